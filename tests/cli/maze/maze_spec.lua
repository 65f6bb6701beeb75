local cli = require("support.cli")
local scratch = require("support.scratch")

local SHAPES = { "square", "hex", "polar", "triangle" }

local function maze(...)
  return cli.ok({ "maze", ... })
end

local function count(text, pattern)
  return select(2, text:gsub(pattern, ""))
end

describe("mazewright maze", function()
  it("prints a level without things, the same for the same seed", function()
    local function level(seed)
      return maze("--size", "4x3", "--seed", seed, "--format", "json").json
    end
    local first = level("a")
    assert.same(first, level("a"))
    assert.not_same(first.links, level("b").links)
    assert.equal(11, #first.links)
    first.links = nil
    assert.same({ format = 1, shape = "square", size = { 4, 3 }, cells = 12 }, first)
  end)

  it("draws text, with the solution on request", function()
    assert.equal("#######\n#S   E#\n#######\n", maze("--size", "3x1").stdout)
    assert.equal(
      "#######\n#E...S#\n#######\n",
      maze("--size", "3x1", "--to", "1", "--solution").stdout
    )
  end)

  for _, shape in ipairs(SHAPES) do
    it("draws a " .. shape .. " maze in text that plays as a level", function()
      local file = scratch.folder() .. "/maze.txt"
      maze("--shape", shape, "--size", "3", "--solution", "-o", file)
      assert.equal("won", cli.json({ "sim", "dungeon", "--bot", "--level", file }).outcome)
    end)

    it("gives a " .. shape .. " maze's solution and analysis", function()
      local level = maze("--shape", shape, "--format", "json", "--solution").json
      local analysis = maze("--shape", shape, "--format", "analysis").json
      assert.same(level.links, analysis.bridges)
      assert.equal(level.cells, #analysis.cut_cells + #analysis.dead_ends)
      assert.equal(#level.solution - 1, analysis.solution)
      for step, cell in ipairs(level.solution) do
        assert.equal(step - 1, analysis.distances[cell])
      end
    end)
  end

  it("wraps, and leaves each seam open on both edges", function()
    local level = maze("--size", "6x4", "--wrap", "torus", "--format", "json").json
    assert.same({ 2, "torus", 23 }, { level.format, level.wrap, #level.links })
    local seams = 0
    for _, link in ipairs(level.links) do
      seams = seams + (link[2] - link[1] == 5 and 1 or 0)
    end
    local text = maze("--size", "6x4", "--wrap", "torus").stdout
    assert.is_true(seams > 0)
    assert.same({ seams, seams }, { count(text, "\n "), count(text:sub(15, -15), " \n") })
    assert.equal(maze("--size", "4").stdout, maze("--size", "4", "--wrap", "none").stdout)
  end)

  it("makes an A4 page with every wall, and true arcs", function()
    local page = maze("--size", "6x2", "--format", "svg").stdout
    assert.matches('width="297mm" height="210mm"', page)
    assert.equal(7 * 3, count(page, "L"))
    assert.not_matches("solution", page)
    page = maze("--algorithm", "rings", "--format", "svg", "--solution").stdout
    assert.equal(8 - 1, count(page, "A1.5 1.5 "))
    assert.equal(32 - 6, count(page, "A6.5 6.5 "))
    assert.matches('id="solution"', page)
  end)

  it("makes a PNG, and takes the dark parts of one as a mask", function()
    local picture = scratch.folder() .. "/MAZE.PNG"
    maze("--size", "2x1", "-o", picture)
    local width, height = (">I4I4"):unpack(scratch.read(picture), 17)
    assert.same({ 128, 96 }, { width, height })
    local masked = maze("--mask", picture, "--size", "128", "--format", "analysis").json
    assert.equal(128 * 96, masked.cells)
    assert.equal(3, masked.components) -- the border, the start and the goal
  end)

  it("follows a mask drawn in text", function()
    local mask = scratch.file("l.txt", "\u{feff}\u{2588} \r\n\u{2588}\u{2588}\r\n")
    assert.equal("###  \n#S#  \n# ###\n#  E#\n#####\n", maze("--mask", mask).stdout)
  end)

  it("reaches a difficulty, or says how near it came", function()
    local reached = maze("--difficulty", "40", "--format", "analysis")
    assert.same({ 40, "" }, { reached.json.difficulty, reached.stderr })
    local missed = maze("--size", "4", "--difficulty", "900", "--format", "none")
    assert.equal("", missed.stdout)
    assert.matches("nearest difficulty found is %d+; for 900, try a larger size", missed.stderr)
  end)

  for _, case in ipairs({
    { "--shape", "hexx", says = 'did you mean "hex"?' },
    { "--algorithm", "?", says = "use one of backtracker, wilson" },
    { "--shape", "hex", "--algorithm", "eller", says = "makes only square mazes" },
    { "--shape", "hex", "--size", "3x4", says = "takes one whole number" },
    { "--shape", "hex", "--wrap", "torus", says = "a hex maze cannot wrap" },
    { "--shape", "triangle", "--size", "5", "--wrap", "cylinder", says = "an even number" },
    { "--size", "9x2", "--wrap", "torus", says = "height of a torus must be at least 3" },
    { "--level", "any.txt", "--rooms", "2", says = "--rooms is for generating" },
    { "--level", "any.txt", "--format", "none", says = "--level exports json" },
    { "--size", "3x", says = "takes N or WxH" },
    { "--size", "0", says = "at least 1" },
    { "--size", "99999999999999999999", says = "too large" },
    { "--braid", "101", says = "from 0 to 100" },
    { "--braid", "nan", says = "from 0 to 100" },
    { "--size", "3", "--from", "10", says = "from 1 to 9" },
    { "--mask", "missing.png", says = "missing.png", status = 1 },
    { "-o", "missing/maze.svg", says = "missing", status = 1 },
    { "--size", "5000x1", "--format", "png", says = "export it as SVG", status = 1 },
  }) do
    it("refuses " .. table.concat(case, " "), function()
      local result = cli.run({ "maze", table.unpack(case) })
      assert.same({ case.status or 2, "" }, { result.status, result.stdout })
      assert.matches(case.says, result.stderr, 1, true)
    end)
  end
end)
