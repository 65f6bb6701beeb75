-- --number: a run that starts at a later level.

local cli = require("support.cli")
local scratch = require("support.scratch")

local TWO = "; One\n####\n#SE#\n####\n\n; Two\n######\n#S..E#\n######\n"

local MODS = {
  ["days.lua"] = [[
    local mw = require("mazewright")
    local tell = mw.rule({
      id = "tell",
      on_start = function(_, run)
        if run.level == 1 and run:stage().par ~= 7 then run:set_levels(4) end
        run:add_score(run:stage().par or 0)
      end,
    })
    mw.mode({
      id = "days",
      move = { style = "step" },
      rules = { mw.rules.exit(), tell() },
      stages = { { maze = { size = 2 } }, { maze = { size = 3 }, par = 100 } },
      daily = { maze = { size = 4 }, par = 7, add = { mw.rules.levels() } },
    })
  ]],
}

describe("--number", function()
  local mods = scratch.folder(MODS)

  it("starts at that level, with no score for those before it", function()
    local result = cli.json({ "sim", "dungeon", "--number", 4, "--ticks", 1 })
    assert.same({ 4, 0 }, { result.level, result.score })
  end)

  it("changes nothing when it is 1", function()
    local call = { "sim", "dungeon", "--bot", "--ticks", 60 }
    local plain = cli.json(call)
    assert.same(plain, cli.json({ "sim", "dungeon", "--bot", "--ticks", 60, "--number", 1 }))
  end)

  it("is carried by a save and by a replay", function()
    local folder = scratch.folder()
    local save, replay = folder .. "/a.save", folder .. "/a.replay"
    local function sim(...)
      return cli.json({ "sim", "days", "--bot", mods = mods, ... })
    end
    local whole = sim("--number", 2, "--record", replay)
    assert.same({ "won", 2, 100 }, { whole.outcome, whole.level, whole.score })
    assert.same(whole, cli.json({ "replay", replay, "--verify" }))
    sim("--number", 2, "--ticks", 1, "--save", save)
    assert.same(whole, sim("--resume", save))
  end)

  it("reaches levels that a rule adds in the first, and none past them", function()
    local result = cli.json({ "sim", "days", "--bot", "--number", 3, mods = mods })
    assert.same({ "won", 4, 0 }, { result.outcome, result.level, result.score })
    for _, command in ipairs({ "sim", "check", "solve", "level" }) do
      local refused = cli.run({ command, "days", "--number", 5, mods = mods })
      assert.equal(2, refused.status, command)
      assert.matches("past the last level of days:days, which is 4", refused.stderr)
    end
  end)

  it("takes that level of a file", function()
    local file = scratch.file("two.txt", TWO)
    local answer = cli.json({ "solve", "days", "--level", file, "--number", 2, mods = mods })
    assert.equal(3, answer.moves)
    local maze = cli.json({ "maze", "--level", file, "--number", 2, "--format", "json" })
    assert.equal(18, maze.cells)
    assert.equal(2, cli.run({ "maze", "--number", 2 }).status)
  end)
end)

describe("a daily seed", function()
  it("plays the daily stage, alone", function()
    local mods = scratch.folder(MODS)
    local call = { "level", "days", "--seed", "daily-2031-07-04", mods = mods }
    assert.equal(16, cli.json(call).cells)
    local result = cli.json({ "sim", "days", "--bot", "--seed", "daily-2031-07-04", mods = mods })
    assert.same({ "won", 1 }, { result.outcome, result.level })
  end)
end)
