-- Rules that depend on what a position leaves out, each trying to get a wrong answer.

local solving = require("support.solving")

local rule, is_fewest, is_unsolvable = solving.rule, solving.is_fewest, solving.is_unsolvable
local is_unknown, is_unproven = solving.is_unknown, solving.is_unproven

local USE = 'local USE = mw.action({ id = "use", label = "Use", keys = { "U" } })'
local PUSH = { with = "push()," }

local function exit_if(test)
  return ("allows = exit_if(function(self, run) return %s end),"):format(test)
end

describe("a rule that reads", function()
  it("the score is solved", function()
    local pay = "on_enter = function(_, run) if on(run, PAD) then run:add_score(1) end end"
    is_fewest(7, rule(exit_if("run.score >= 3") .. pay, "PSE"))
  end)

  it("the steps is solved", function()
    is_fewest(7, rule(exit_if("run:player(1).steps >= 6"), "SE"))
  end)

  it("the facing is solved, by turning to a wall", function()
    local look =
      [[on_action = function(self, run) self.state.open = run:player(1).facing == "up" end]]
    is_fewest("up use right", rule(exit_if("self.state.open") .. look, "SE", { before = USE }))
  end)

  it("the facing of a thing is solved", function()
    local test =
      exit_if('run:things(CRATE)[1].facing == "left" and run:cells(CRATE)[1] == self.state.at')
    local note = "on_start = function(self, run) self.state.at = run:cells(CRATE)[1] end"
    is_fewest(9, rule(test .. note, "S$../E...", PUSH))
  end)

  it("what was seen is solved", function()
    local dark = "on_start = function(_, run) run:set_vision(1, true) end"
    is_fewest(7, rule(exit_if("run:seen(run:cells(PAD)[1])") .. dark, "P...SE"))
  end)

  it("the tick gets no proof", function()
    is_unknown("rule test:own depends on the time", rule(exit_if("run.tick > 500"), "S.E"))
    is_unproven(
      "depends on the time",
      rule("allows = function(_, run) return run.tick < 500 end", "S.E")
    )
  end)

  it("the tick only to score the win gets its proof", function()
    is_fewest(2, rule("on_clear = function(_, run) run:add_score(1000 - run.tick) end", "S.E"))
  end)

  it("the player's motion gets no proof", function()
    local calm = "allows = function(_, run) return not run:player(1).motion end"
    is_unknown("depends on the time", rule(calm, "S.E"))
  end)

  it("the order of things is solved", function()
    -- Only the second crate counts, and the pad is in the first one's way.
    local second = exit_if("run:thing_at(run:cells(CRATE)[2], PAD)")
    is_fewest(6, rule(second, "S$P../.$.../..E..", PUSH))
  end)

  it("the ids of things is solved", function()
    local test = exit_if("run:thing_at(run:thing(self.state.id).cell, PAD)")
    local note = "on_start = function(self, run) self.state.id = run:things(CRATE)[2].id end"
    is_fewest(6, rule(test .. note, "S$P../.$.../..E..", PUSH))
  end)
end)

describe("a rule that draws random numbers", function()
  it("is solved for its seed", function()
    local dice = [[on_action = function(self)
      self.state.open = self.state.open or self.random:int(1, 20) == 1 end]]
    local answer = rule(exit_if("self.state.open") .. dice, "SE", { before = USE })
    assert.same(
      { "solved", true, "use" },
      { answer.verdict, answer.fewest, answer.solution[1], answer.reason }
    )
    assert.is_true(answer.moves > 2)
  end)

  it("in allows, where they go by the tick, gets no proof", function()
    is_unknown("depends on the time", rule(exit_if("self.random:chance(0.001)"), "S.E"))
  end)
end)

describe("a rule that keeps state outside the run", function()
  local OUTSIDE = "rule test:own keeps state outside self.state"
  for where, name in pairs({
    ["local open"] = "open",
    ["open = false"] = "open",
    ["local M = {}"] = "M.open",
  }) do
    it("gets no false solution from " .. where, function()
      local pull = ("on_enter = function(_, run) if on(run, LEVER) then %s = true end end"):format(
        name
      )
      is_unknown(OUTSIDE, rule(exit_if(name) .. pull, "LS..E", { before = where }))
    end)
  end

  it("is solved, if that is only a cache", function()
    local memo = "on_enter = function(_, _, event) memo[event.cell] = event.cell * 2 end"
    is_unproven(OUTSIDE, rule(memo, "S..E", { before = "local memo = {}" }))
  end)

  it("is solved if it is in run:saved(), which tried moves leave alone", function()
    local pull =
      "on_enter = function(_, run) if on(run, LEVER) then run:saved().open = true end end"
    is_fewest(5, rule(exit_if("run:saved().open") .. pull, "LS..E"))
  end)
end)

describe("time", function()
  it("does not matter to a timer that is long enough", function()
    local timer = { with = "rules.timer({ seconds = 5 })," }
    is_fewest(3, rule("", "S..E", timer))
    is_unsolvable(rule(exit_if("false"), "S..E", timer))
  end)

  it("gives no solution that a timer cuts short", function()
    local answer = rule("", "S" .. ("."):rep(70) .. "E", { with = "rules.timer({ seconds = 1 })," })
    is_unknown("time limit", answer)
  end)

  it("does not matter to an on_tick that only looks", function()
    local look =
      "on_tick = function(self, run) self.state.open = self.state.open or on(run, LEVER) ~= nil end"
    is_fewest(3, rule("state = { open = false }," .. exit_if("self.state.open") .. look, "LSE"))
  end)

  it("spoils the proof if on_tick changes the run", function()
    local fuse =
      [[state = { n = 0 }, on_tick = function(self) self.state.n = math.min(self.state.n + 1, 50) end,]]
    is_unproven("between moves", rule(fuse .. exit_if("self.state.n == 50"), "SE"))
  end)
end)

describe("a field that makes every position new", function()
  local COUNT = "state = { n = 0 }, on_enter = function(self) self.state.n = self.state.n + 1 end,"
  local TRAIL = [[state = { trail = {} },
    on_enter = function(self, _, event) table.insert(self.state.trail, event.cell) end,]]
  local SHUT, FEW = exit_if("false"), { positions = 500 }

  it("is named", function()
    is_unknown("self.state.n of rule test:own", rule(COUNT .. SHUT, "S..E", FEW))
    is_unknown("self.state.trail of rule test:own", rule(TRAIL .. SHUT, "S..E", FEW))
  end)

  it("is left out, to find a solution", function()
    local answer = rule(TRAIL, "S......./......../......../.......E", FEW)
    is_unproven("self.state.trail", answer)
    assert.equal(10, answer.moves)
  end)

  it("is no obstacle among the rule's tallies", function()
    is_unsolvable(rule(COUNT .. SHUT .. 'tallies = { "n" }', "S..E", FEW))
    is_fewest(
      10,
      rule(TRAIL .. 'tallies = { "trail" }', "S......./......../......../.......E", FEW)
    )
  end)

  it("still counts where the search is small", function()
    is_fewest(9, rule(COUNT .. exit_if("self.state.n >= 8"), "SE"))
  end)
end)
