local cli = require("support.cli")
local scratch = require("support.scratch")

-- Cells 1 to 9, round a wall in cell 5.
local RING = scratch.file("ring.txt", "S.E\n.#.\n...\n")

describe("path on a level file", function()
  it("goes from the start to the exit", function()
    local found = cli.json({ "path", RING, "--sight", 2 })
    assert.same({ 2, { 1, 2, 3 } }, { found.length, found.route })
    assert.same({ 0, 1, 2, 1, -1, 3, 2, 3, 4 }, found.distances)
    assert.same({ 1, 2, 3, 4, 7 }, found.sight)
  end)

  it("goes round what is blocked or dear, and says when there is no way", function()
    assert.equal(6, cli.json({ "path", RING, "--blocked", 2 }).length)
    assert.equal(3.5, cli.json({ "path", RING, "--cost", "2=2.5" }).length)
    assert.equal(6, cli.json({ "path", RING, "--cost", "2=50" }).length)
    assert.equal(-1, cli.json({ "path", RING, "--blocked", "2,8" }).length)
  end)

  it("starts from the nearest of several cells", function()
    assert.same({ 9, 6 }, cli.json({ "path", RING, "--from", "1,9", "--to", 6 }).route)
  end)

  it("goes through a tunnel if told to wrap, and never against an arrow", function()
    local lane = scratch.file("lane.txt", "#####\nS.>.E\n#####\n")
    assert.same({ 6, 10 }, cli.json({ "path", lane, "--wrap", "cylinder" }).route)
    assert.equal(-1, cli.json({ "path", lane, "--from", 10, "--to", 6 }).length)
  end)

  it("refuses a cell that is a wall", function()
    local result = cli.run({ "path", RING, "--to", 5 })
    assert.equal(2, result.status)
    assert.matches("floor cells", result.stderr)
  end)
end)

describe("a file of two maps", function()
  it("is played once one is chosen", function()
    local asked = { "level", "dungeon", "--level", scratch.file("two.txt", "S.E\n###\n\nSE\n##\n") }
    assert.matches("holds 2 levels", cli.run(asked).stderr)
    asked[5], asked[6] = "--number", 1
    assert.same({ 3, 2 }, cli.json(asked).size)
  end)
end)

describe("maze --level", function()
  it("needs no start and no way out, and lists what it skipped", function()
    local result =
      cli.ok({ "maze", "--level", scratch.file("half.txt", "E#.1\n"), "--format", "json" })
    assert.matches('"links":[[3,4]]', result.stdout, 1, true)
    assert.matches("half.txt:1:4: skipped: portal 1 has no partner", result.stderr, 1, true)
    local rock = cli.run({ "maze", "--level", scratch.file("rock.txt", "##\n") })
    assert.matches("rock.txt has no floor\n$", rock.stderr)
  end)

  it("reads back what maze wrote, and exports it with its solution", function()
    local path = scratch.folder() .. "/hex.json"
    cli.ok({ "maze", "--shape", "hex", "--size", 3, "-o", path })
    assert.equal(scratch.read(path), cli.ok({ "maze", "--level", path, "--format", "json" }).stdout)
    assert.same(
      { 1, 2, 3 },
      cli.json({ "maze", "--level", RING, "--solution", "--format", "json" }).solution
    )
    assert.matches("<svg", cli.ok({ "maze", "--level", RING, "--format", "svg" }).stdout)
  end)

  it("reads back a wrapped maze, from JSON and from text", function()
    local folder, torus = scratch.folder(), { "maze", "--size", "7x5", "--wrap", "torus", "-o" }
    for _, name in ipairs({ "/torus.json", "/torus.txt" }) do
      torus[7] = folder .. name
      cli.ok(torus)
    end
    local again = cli.ok({ "maze", "--level", folder .. "/torus.json", "--format", "json" })
    assert.equal(scratch.read(folder .. "/torus.json"), again.stdout)
    assert.is_true(cli.json({ "path", folder .. "/torus.txt", "--wrap", "torus" }).length > 0)
  end)
end)
