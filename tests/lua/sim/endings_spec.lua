local play = require("support.play")

---The ending when a rule does `deeds` in the first tick.
local function ending(deeds, players, more)
  local game = play.rule(("on_tick = function(_, run) %s end"):format(deeds), {
    more = "players = { 1, 4 }, " .. (more or ""),
    players = players,
    ticks = 1,
  })
  return { game.outcome, game.winners, game.reason }
end

describe("the end of a tick", function()
  it("lets a loss beat a win, in either order", function()
    assert.same({ "lost", {}, "no" }, ending('run:win(1); run:lose("no")', 1))
    assert.same({ "lost", {}, "no" }, ending('run:lose("no"); run:clear_level(1)', 1))
  end)

  it("does not let an eliminated player win", function()
    assert.same({ "won", { 2 }, "wall" }, ending('run:win(1); run:eliminate(1, "wall")', 2))
    assert.same({ "lost", {}, "wall" }, ending('run:win(1); run:eliminate(1, "wall")', 1))
  end)

  it("gives the win to the last rival standing, and plays on until then", function()
    assert.same({ "running", {} }, ending("run:eliminate(1)", 3))
    assert.same({ "won", { 2 } }, ending("run:eliminate(1); run:eliminate(3)", 3))
  end)

  it("calls a dead heat, or nobody standing, a draw", function()
    assert.same({ "draw", {}, "exit" }, ending("run:clear_level(1); run:clear_level(2)", 2))
    assert.same({ "draw", {} }, ending("run:eliminate(1); run:eliminate(2)", 2))
  end)

  it("lets a list of players win together", function()
    assert.same({ "won", { 1, 3 } }, ending("run:win({ 3, 1 })", 3))
  end)

  it("has partners win and lose together", function()
    local coop = "coop = true"
    assert.same({ "won", { 1, 2 }, "exit" }, ending("run:clear_level(2)", 2, coop))
    assert.same({ "running", {} }, ending("run:eliminate(1)", 2, coop))
    assert.same({ "lost", {} }, ending("run:eliminate(1); run:eliminate(2)", 2, coop))
  end)
end)

describe("levels", function()
  local COUNT = [[state = { n = 0 },
    setup = function(self, run)
      self.state.n = self.state.n + 1; log(self, run.level, self.state.n)
    end,]]

  it("follow one another, with fresh state and lasting run_state, and the last wins", function()
    local game = play.rule(COUNT .. "on_tick = function(_, run) run:clear_level(1) end", {
      with = "rules.levels({ count = 3 }),",
    })
    assert.same({ "won", 3, 3, "1 1 2 1 3 1" }, { game.outcome, game.level, game.ticks, game.log })
  end)

  it("do not advance with a new maze", function()
    local game = play.rule(COUNT .. "on_tick = function(_, run) run:new_maze() end", { ticks = 2 })
    assert.same({ "running", "1 1 1 1 1 1" }, { game.outcome, game.log })
  end)
end)
