local play = require("support.play")
local solving = require("support.solving")

local STEP = 'move = { style = "step" }'
local GENERATOR = [[
local scatter = mw.rule({ id = "scatter", setup = function(self, run)
  local cells = self.random:shuffle(run:free_cells())
  run:spawn("block", cells[1]); run:spawn("goal", cells[2])
end })
mw.mode({ id = "test", move = { style = "step" }, stages = { {}, {} },
  maze = { size = { 4, 4 }, braid = 100, rooms = 2 },
  rules = { scatter(), rules.blocks(), rules.solvable({ %s }), rules.moves() } })]]

describe("run:solve", function()
  it("generates puzzles of the wanted length, the same each time", function()
    local mods = play.catalog(GENERATOR:format("least = 6, most = 9"))
    for seed = 1, 3 do
      local asked = { seed = tostring(seed), ticks = 0 }
      local game, answer = play.run(mods, asked), solving.solve(mods, { seed = asked.seed })
      assert.is_true(answer.moves >= 6 and answer.moves <= 9)
      assert.equal(answer.moves, game.rules.moves.run_state.par)
      assert.equal(game.hash, play.run(mods, asked).hash)
    end
  end)

  it("sees the rules after its own, and leaves no trace of its moves", function()
    local ask = [[setup = function(self, run)
      log(self, table.concat(run:solve().solution, ","))
      log(self, run:player(1).cell, run.tick) end,
      on_enter = function(_, run) run:saved().moved = true end]]
    local late = [[add = { mw.rule({ id = "late",
      on_start = function(_, run) run:move(1, 2) end }) }]]
    local game = play.rule(
      ask,
      { level = "S..E", ticks = 0, more = STEP .. ", stages = { { " .. late .. " } }" }
    )
    local first = play.rule("", { level = "S..E", ticks = 0 }).cell
    assert.matches("^[%a,]+ " .. first .. " 0$", game.log)
    assert.is_not.equal("right,right,right", game.log:match("%S+"))
  end)

  it("says why it cannot, and checks its budget", function()
    local ask = "setup = function(self, run) log(self, run:solve(%s).reason) end"
    assert.matches("step", play.rule(ask:format(""), { level = "S.E", ticks = 0 }).log)
    local asked = { level = "S....E", ticks = 0, more = STEP }
    assert.matches("bound of 2", play.rule(ask:format("{ positions = 2 }"), asked).log)
    local raised = play.problem(play.rule, ask:format("{ positions = 0 }"), asked)
    assert.matches("the positions of run:solve", raised.message, 1, true)
  end)

  it("stops a rule that calls it for ever", function()
    local raised = play.problem(
      play.rule,
      "setup = function(_, run) while true do run:solve() end end",
      { level = "S.E" }
    )
    assert.matches("without end", raised.message, 1, true)
    assert.matches("test.lua", raised.file, 1, true)
  end)
end)
