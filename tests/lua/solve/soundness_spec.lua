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

  it("the facing in a turn is solved, by bumping", function()
    local look = [[on_turn = function(self, run)
      self.state.open = self.state.open or run:player(1).facing == "down" end]]
    is_fewest("down right", rule(exit_if("self.state.open") .. look, "SE"))
  end)

  it("the score only at the exit is solved", function()
    local toll = [[on_enter = function(_, run) if on(run, PAD) then run:add_score(1) end end,
      on_clear = function(_, run) if run.score < 2 then run:lose("too poor") end end]]
    is_fewest(5, rule(toll, "PSE"))
  end)

  it("the score in an event is solved", function()
    local pay = [[on_enter = function(_, run) if on(run, PAD) then run:add_score(1) end end,
      on_score = function(self, run) self.state.open = run.score >= 2 end]]
    is_fewest(5, rule(exit_if("self.state.open") .. pay, "PSE"))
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

  it("a thing's motion gets no proof", function()
    local calm = "allows = function(_, _, action) return not (action.thing or {}).motion end"
    assert.is_not.equal("unsolvable", rule(calm, "S$E..", PUSH).verdict)
  end)

  it("held keys gets no proof, as they can be held together", function()
    local sprint = "allows = function(_, run) return run:held(1, USE) end"
    is_unknown("keys are held together", rule(sprint, "SE", { before = USE }))
  end)

  it("the tick only after a loss gets its proof", function()
    local trap = [[on_enter = function(_, run) if on(run, PAD) then run:lose("trap") end end,
      on_ending = function(self, run) self.state.at = run.tick end]]
    is_unsolvable(rule(trap, "SPE"))
  end)

  -- Three crates come round to the same cells in each of six orders. Only at the far end of a
  -- corridor does any rule look.
  local SHUFFLE = [[on_action = function(_, run)
    local a, b, c = table.unpack(run:things(CRATE))
    if on(run, LEVER) then a.cell, b.cell = b.cell, a.cell end
    if on(run, PAD) then b.cell, c.cell = c.cell, b.cell end
  end,]]
  local HALL = "S" .. ("."):rep(30) .. "E/L" .. ("#"):rep(31) .. "/P#$$$" .. ("#"):rep(27)

  it("the order of things, rarely, is solved", function()
    local test =
      "run:cells(CRATE)[3] < run:cells(CRATE)[1] and run:cells(CRATE)[1] < run:cells(CRATE)[2]"
    is_fewest(37, rule(SHUFFLE .. exit_if(test), HALL, { before = USE }))
  end)

  it("the order of things, rarely, gets the shorter way", function()
    local jump = [[on_bump = function(_, run, event)
      local a, b, c = table.unpack(run:cells(CRATE))
      if event.cell == run:cells(LEVER)[1] and a < c and c < b then run:clear_level() end
    end]]
    is_fewest(5, rule(SHUFFLE .. jump, HALL, { before = USE }))
  end)

  it("the order of unlike things in one cell is solved", function()
    local renew = [[on_action = function(_, run)
      local pad = on(run, PAD)
      if pad then run:remove(pad); run:spawn(PAD, pad.cell) end
    end, on_start = function(_, run) run:spawn(LEVER, run:cells(PAD)[1]) end]]
    local test = exit_if("run:thing_at(run:cells(PAD)[1]).kind == LEVER")
    is_fewest("left use right right", rule(test .. renew, "PSE", { before = USE }))
  end)

  it("the id of a new thing is solved", function()
    local renew = [[on_action = function(_, run)
      local pad = run:things(PAD)[1]
      run:remove(pad); run:spawn(PAD, pad.cell)
    end]]
    local answer = rule(
      exit_if("run:things(PAD)[1].id == run:things('exit')[1].id + 4") .. renew,
      "PSE",
      { before = USE }
    )
    is_fewest("use use use use right", answer)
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

  it("with math.random is solved too", function()
    local dice = "on_action = function(self) self.state.open = math.random(20) == 1 end"
    local answer = rule(exit_if("self.state.open") .. dice, "SE", { before = USE })
    assert.same({ "solved", true }, { answer.verdict, answer.fewest })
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

  it("gets no proof from a toggle that is nearly always back as it was", function()
    local blink = [[on_bump = function(_, run, event)
      if event.direction == "down" and open then run:clear_level() end
      open = on(run, LEVER) ~= nil and event.direction == "left"
    end, on_enter = function() open = false end]]
    local level = "S" .. ("."):rep(40) .. "E/#" .. ("#"):rep(37) .. "L###"
    local answer = rule(
      exit_if("false") .. blink:gsub('"down"', '"right"'),
      level,
      { before = "local open = false" }
    )
    is_unknown(OUTSIDE, answer)
  end)

  it("gets no proof from a coroutine, its options, or a view of the player", function()
    local count =
      "local count = coroutine.wrap(function() for i = 1, 1e9 do coroutine.yield(i) end end)"
    is_unknown(OUTSIDE, rule(exit_if("count() > 50"), "SE", { before = count }))
    local tamper = [[options = { n = { default = 0 } },
      on_enter = function(self) self.options.n = self.options.n + 1 end]]
    is_unknown(OUTSIDE, rule(exit_if("self.options.n > 50") .. tamper, "SE"))
    local keep = "on_start = function(_, run) me = run:player(1) end"
    is_unknown(OUTSIDE, rule(exit_if("me.steps > 50") .. keep, "SE", { before = "local me" }))
  end)

  it("gets its proof if only its advice has a cache", function()
    local memo = "estimate = function(_, run) memo[run:player(1).cell] = 0; return 0 end"
    is_fewest(3, rule(memo, "S..E", { before = "local memo = {}" }))
  end)

  it("gets its proof if only what it shows keeps any", function()
    local count = "local frame = coroutine.wrap(function() while true do coroutine.yield() end end)"
    for _, hook in ipairs({ "hud", "draw", "draw_over", "effects", "summary" }) do
      is_fewest(3, rule(hook .. " = function() frame() end", "S..E", { before = count }))
    end
  end)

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

  it("is bought with a pickup, if the shortest way takes too long", function()
    local refill = [[on_enter = function(_, run)
      local pad = on(run, PAD)
      if pad then run:remove(pad); run:emit("timer_add", { seconds = 5 }) end
    end]]
    local answer =
      rule(refill, "PS" .. ("."):rep(40) .. "E", { with = "rules.timer({ seconds = 1 })," })
    is_unproven("time limit", answer)
    assert.equal(43, answer.moves)
  end)

  it("spoils the proof if a rule hears the timer", function()
    local hurry = "on_timer_warning = function(self) self.state.open = true end"
    local answer =
      rule(exit_if("self.state.open") .. hurry, "SE", { with = "rules.timer({ seconds = 2 })," })
    is_unproven("between moves", answer)
  end)

  it("does not matter to a limit on moves", function()
    local limit = [[time_limit = true, state = { left = 3 }, on_turn = function(self, run)
      self.state.left = on(run, PAD) and 6 or self.state.left - 1
      if self.state.left == 0 then run:lose("tired") end
    end]]
    is_fewest(6, rule(limit, "PS...E"))
    is_unsolvable(rule(limit, ".S...E"))
  end)

  it("passes in a countdown or a freeze at no cost in moves", function()
    local countdown = { with = "rules.countdown()," }
    is_fewest(2, rule("", "S.E", countdown))
    is_unsolvable(rule(exit_if("false"), "S.E", countdown))
    is_fewest(3, rule("on_enter = function(_, run) run:freeze(1, 20) end", "S..E"))
  end)

  it("does not matter to an on_tick that only looks", function()
    local look =
      "on_tick = function(self, run) self.state.open = self.state.open or on(run, LEVER) ~= nil end"
    is_fewest(3, rule("state = { open = false }," .. exit_if("self.state.open") .. look, "LSE"))
  end)

  it("spoils the proof if on_tick changes the run", function()
    local fuse = [[state = { n = 0 },
      on_tick = function(self) self.state.n = math.min(self.state.n + 1, 50) end,]]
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

  it("is left out with the undo that reads it", function()
    local undo = [[on_action = function(self, run)
      table.remove(self.state.trail)
      if self.state.trail[1] then run:move(1, table.remove(self.state.trail)) end
    end]]
    local room = "S......./......../......../.......E"
    local answer = rule(TRAIL .. undo, room, { positions = 500, before = USE })
    is_unproven("self.state.trail", answer)
    assert.equal(10, answer.moves)
  end)

  it("gives no false answer if it does decide something", function()
    local long = "allows = exit_if(function(self) return #self.state.trail >= 12 end)"
    local room = "S......./......../......../.......E"
    local answer = rule(TRAIL .. long, room, { positions = 500 })
    assert.is_not.equal("unsolvable", answer.verdict)
    assert.matches("self.state.trail", answer.reason, 1, true)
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
