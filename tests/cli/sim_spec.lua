local cli = require("support.cli")
local scratch = require("support.scratch")

local CORRIDOR = scratch.file("corridor.txt", "S.C.E\n")

describe("sim", function()
  it("prints one line of JSON, with its fields in order", function()
    local inputs = scratch.file("inputs.txt", "# to the exit\n\n600 right\n")
    local line = cli.ok({ "sim", "dungeon", "--level", CORRIDOR, "--inputs", inputs }).stdout
    local expected = '^{"mode":"dungeon","seed":"1","outcome":"won","winners":%[1%],'
      .. '"reason":"exit","score":%d+,"ticks":36,"level":1,"hash":"%x+"}\n$'
    assert.matches(expected, line)
  end)

  it("counts a lost game as done, and stops at --ticks", function()
    assert.equal("timeout", cli.json({ "sim", "dungeon" }).reason)
    assert.matches(
      '"reason":null,"score":0,"ticks":7,',
      cli.ok({ "sim", "dungeon", "--ticks", 7 }).stdout
    )
  end)

  it("takes any text as a seed, and a shared code in place of the mode", function()
    local result = cli.json({ "sim", "dungeon", "--seed", 'é "x"', "--ticks", 1 })
    assert.equal('é "x"', result.seed)
    local by_code = cli.json({ "sim", "--code", "dungeon,7,maze.size=5,2f", "--bot" })
    assert.same(
      cli.json({ "sim", "dungeon", "--seed", 7, "--set", "maze.size=5", "--bot" }),
      by_code
    )
  end)

  it("plays a masked maze from its JSON", function()
    local mask, maze = scratch.file("mask.txt", "###\n#..\n###\n"), scratch.folder() .. "/a.json"
    cli.ok({ "maze", "--mask", mask, "--size", 12, "-o", maze })
    assert.equal("won", cli.json({ "sim", "dungeon", "--level", maze, "--bot" }).outcome)
  end)

  it("finds fair starts in a maze with an even side", function()
    local set = { "--set", "maze.shape=square", "--set", "maze.size=12x9" }
    assert.equal(108, cli.json({ "level", "race", table.unpack(set) }).cells)
  end)

  for _, case in ipairs({
    { { "dungon" }, 2, '"dungeon"' },
    { {}, 2, "which mode" },
    { { "dungeon", "--set", "quota.precent=5" }, 2, '"percent"' },
    { { "dungeon", "--set", "quota.percent=lots" }, 2, "whole number" },
    { { "dungeon", "--set", "quota" }, 2, "RULE.OPTION=VALUE" },
    { { "dungeon", "--set", "maze.size=0" }, 2, "maze.size" },
    { { "dungeon", "--set", "maze.size=99999" }, 2, "cells" },
    { { "dungeon", "--set", "maze.shape=hex", "--set", "maze.algorithm=eller" }, 2, "eller" },
    { { "dungeon", "--save", "a", "--record", "a" }, 2, "the same file" },
    { { "dungeon", "--level", scratch.file("a.json", '{"format":1,"thing":[]}') }, 1, '"things"' },
    { { "dungeon", "--players", 2 }, 2, "1 player" },
    { { "dungeon", "--set", "coins.count=500" }, 1, "cells are free" },
    { { "dungeon", "--level", "missing.txt" }, 1, "missing.txt" },
    { { "dungeon", "--inputs", scratch.file("in.txt", "5 up\n5 rihgt\n") }, 1, "in.txt:2" },
  }) do
    it("explains " .. table.concat(case[1], " "):gsub("/.*/", ""), function()
      local result = cli.run({ "sim", table.unpack(case[1]) })
      assert.same({ case[2], "" }, { result.status, result.stdout })
      assert.matches(case[3], result.stderr, 1, true)
      assert.not_matches("scripts/", result.stderr)
    end)
  end
end)

describe("a mod's error", function()
  local mods = cli.mods({
    ["faulty.lua"] = [[local mw = require("mazewright")
      local function fail() return nil + 1 end
      mw.mode({ id = "faulty", rules = { mw.rule({ id = "r", on_tick = function() fail() end })
      } })]],
    ["unreadable.lua"] = "this is not Lua",
    ["sequel.lua"] = 'mode({ id = "race2" ',
  })

  it("shows its mod, file, line and traceback", function()
    local result = cli.run({ "sim", "faulty", mods = mods })
    assert.equal(1, result.status)
    assert.matches("mod faulty: [^\n]*faulty.lua:2: attempt.*faulty.lua:3", result.stderr)
  end)

  it("fails only the modes that need the mod", function()
    local result = cli.ok({ "sim", "dungeon", "--ticks", 1, mods = mods })
    assert.matches("unreadable.lua:1", result.stderr)
    assert.equal(1, cli.run({ "sim", "unreadable", mods = mods }).status)
    local missing = cli.run({ "sim", "race2", mods = mods })
    assert.equal(1, missing.status)
    assert.matches('did you mean "race"%?%); it may be in .*sequel.lua', missing.stderr)
    assert.equal(2, cli.run({ "sim", "race2" }).status)
  end)
end)

describe("the loose scripts", function()
  it("change the game with no rebuild", function()
    local copy = scratch.folder()
    assert(os.execute(("cp -r scripts assets %s"):format(scratch.quote(copy))))
    local path = copy .. "/scripts/modes/dungeon/init.lua"
    assert.equal(9, cli.json({ "level", "dungeon", data = copy }).quota)
    scratch.write(path, (scratch.read(path):gsub("percent = 90", "percent = 30")))
    assert.equal(3, cli.json({ "level", "dungeon", data = copy }).quota)
  end)
end)
