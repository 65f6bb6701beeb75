-- A mode with `pack = true`.

local cli = require("support.cli")

local GAME = [[
local mw = require("mazewright")
local bonus = mw.rule({ id = "bonus", on_start = function(_, run) run:add_score(1000) end })
mw.mode({ id = "halls", move = { style = "step" }, rules = { mw.rules.exit() },
  places = { { maze = { size = 9 } } }, stages = { { add = { bonus() } }, {}, {} } })
]]

local function sim(definition)
  local mods = cli.mods({
    ["lab/init.lua"] = GAME .. ("mw.mode({ id = 'few', pack = true, %s })"):format(definition),
    ["lab/a.txt"] = "####\n#SE#\n####\n",
  })
  return cli.run({ "sim", "lab:few", "--bot", mods = mods })
end

describe("a pack", function()
  it("plays each of its files by the rules of its game's first level", function()
    local stage = "{ maze = { file = 'a.txt' } }"
    local result = sim(("extends = 'halls', stages = { %s, %s }"):format(stage, stage)).json
    assert.same({ "won", 2, 2000 }, { result.outcome, result.level, result.score })
    assert.is_true(result.ticks < 60)
  end)

  it("needs a game and stages", function()
    for _, definition in ipairs({ "extends = 'halls'", "stages = { {} }" }) do
      assert.matches("a pack needs a mode that it extends", sim(definition).stderr)
    end
  end)
end)
