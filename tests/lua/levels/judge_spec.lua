local judge = require("levels.judge")
local level = require("levels.level")
local levels = require("levels")
local support = require("support.levels")

local function read(text)
  return (levels.read(text:gsub("|", "\n"), "a.txt", support.LEGEND))
end

describe("reading", function()
  it("gives plain data, and needs no start", function()
    local bare = read("###|#.#")
    assert.same(bare, require("native.data").copy(bare))
    assert.same({ "tiles", { 3, 2 }, {}, {} }, { bare.shape, bare.size, bare.things, bare.skipped })
  end)

  it("lists the passages that it could not make, with their places", function()
    local skipped = read("S.1.|.>#E").skipped
    assert.same({ 6, 2, 2 }, { skipped[1].cell, skipped[1].line, skipped[1].column })
    assert.matches("points into a wall", skipped[1].message)
    assert.matches("no partner", skipped[2].message)
  end)
end)

describe("two levels", function()
  it("are the same whatever the order of the things in a cell", function()
    local maze, coin, key =
      level.maze(read("..")), { kind = "coin", cell = 1 }, { kind = "key", cell = 1 }
    assert.is_true(level.same(level.of(maze, { coin, key }), level.of(maze, { key, coin })))
    assert.is_false(level.same(level.of(maze, { coin, key }), level.of(maze, { coin, coin })))
    assert.is_false(level.same(level.of(maze, {}), level.of(maze)))
    assert.is_false(level.same(read(".."), read(".#")))
  end)
end)

describe("judging", function()
  local function found(judged, demands)
    local all = {}
    for i, each in ipairs(judge.findings(judged, demands or { goals = { exit = "exit" } })) do
      all[i] = ("%s %s(%s)"):format(each.id, each.kind, table.concat(each.cells, ","))
    end
    return table.concat(all, "; ")
  end

  for text, expected in pairs({
    ["S.E"] = "",
    ["..."] = "missing start(); missing exit()",
    ["..E"] = "missing start()",
    ["E#SE#E"] = "cut_off exit(1,6)",
    ["S#E"] = "cut_off exit(3); shut_in exit(1)",
    ["SE>.S"] = "shut_in exit(5)",
  }) do
    it("finds in " .. text .. " " .. expected, function()
      assert.equal(expected, found(read(text)))
    end)
  end

  it("marks a thing in a wall", function()
    local things = { { kind = "start", cell = 1 }, { kind = "coin", cell = 2 } }
    assert.equal("buried coin(2)", found(level.of(level.maze(read(".#")), things), {}))
  end)

  it("leaves reach alone where rules may make ways of their own", function()
    assert.equal("", found(read("S#E"), { goals = { exit = "exit" }, warped = true }))
  end)
end)
