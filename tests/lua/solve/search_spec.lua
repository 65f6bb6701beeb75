local play = require("support.play")
local solving = require("support.solving")

local rule, is_fewest, is_unsolvable = solving.rule, solving.is_fewest, solving.is_unsolvable
local is_unknown = solving.is_unknown

local USE = 'local USE = mw.action({ id = "use", label = "Use", keys = { "U" } })'
local WHEN_OPEN = "allows = exit_if(function(self) return self.state.open end),"

describe("the solver", function()
  it("finds the shorter of two ways, and proves that there is none", function()
    is_fewest("right right down", rule("", "S../.#E/..."))
    local answer = rule("allows = exit_if(function() end)", "S../.#E/...")
    is_unsolvable(answer)
    assert.equal(8, answer.positions)
  end)

  it("does not go on from a loss", function()
    local trap = 'on_enter = function(_, run) if on(run, PAD) then run:lose("trap") end end'
    is_fewest(4, rule(trap, "SPE/..."))
    is_unsolvable(rule(trap, "SPE"))
  end)

  it("presses actions, twice running if need be, but no aid", function()
    local crank =
      [[state = { n = 0 }, allows = exit_if(function(self) return self.state.n == 2 end),
      on_action = function(self, run)
        if on(run, LEVER) then self.state.n = (self.state.n + 1) % 3 end
      end]]
    is_fewest("left use use right right", rule(crank, "LSE", { before = USE }))
    is_unsolvable(rule(crank, "LSE", { before = USE:gsub("keys", "aid = true, keys") }))
  end)

  it("answers dialogs, one after another and at the start", function()
    local riddles = WHEN_OPEN
      .. [[on_start = function(_, run) run:dialog({ id = "hello", text = "Hello" }) end,
      on_enter = function(_, run)
        if on(run, LEVER) then run:dialog({ id = "a", text = "?", choices = { "x", "y", "z" } }) end
      end,
      on_choice = function(self, run, event)
        if event.dialog == "a" and event.choice == 3 then
          run:dialog({ id = "b", text = "?", choices = { "x", "y" } })
        end
        self.state.open = event.dialog == "b" and event.choice == 2
      end]]
    is_fewest("choose:1 right choose:3 choose:2 right", rule(riddles, "SLE"))
  end)

  it("waits a turn", function()
    local tide = [[state = { n = 0 }, allows = function(self) return self.state.n == 2 end,
      on_bump = function(_, run) run:lose("ouch") end,
      on_turn = function(self) self.state.n = (self.state.n + 1) % 3 end]]
    is_fewest("wait wait right", rule(tide, "SE"))
  end)

  it("bumps into walls and things where that matters", function()
    local knock =
      [[state = { n = 0 }, allows = exit_if(function(self) return self.state.n == 2 end),
      on_bump = function(self, _, event)
        if event.direction == "up" then self.state.n = math.min(2, self.state.n + 1) end
      end]]
    is_fewest("up up right", rule(knock, "SE"))
    local smash = [[allows = function(_, _, action) return action.kind ~= CRATE end,
      on_bump = function(_, run, event) if event.thing then run:remove(event.thing) end end]]
    is_fewest("right right right", rule(smash, "S$E"))
  end)

  for _, shape in ipairs({ "square", "hex", "polar", "triangle" }) do
    it("takes the shortest path of a " .. shape .. " maze", function()
      local more = ('maze = { shape = "%s", size = 5, braid = 60 }'):format(shape)
      local measure = [[describe = function(_, run, level)
        level.steps = #run.maze:path(run:player(1).cell, run:cells("exit")[1]) - 1 end]]
      local catalog = play.catalog(solving.mod(measure, { more = more }))
      for seed = 1, 3 do
        local asked = { seed = tostring(seed) }
        is_fewest(play.level(catalog, asked).steps, solving.solve(catalog, asked))
      end
    end)
  end

  it("follows portals, seams and one-way passages", function()
    is_fewest(3, rule("", "S1.....1E"))
    is_fewest(4, rule("", "#####/#S<E#/#...#/#####"))
    local wrapped = { more = 'maze = { wrap = "cylinder" }' }
    is_fewest("left left", rule("", "#######/S....E./#######", wrapped))
  end)

  it("goes to another place, and comes back to what it left", function()
    local errand = [[run_state = {}, allows = exit_if(function(self, run)
        return self.run_state.been and run.place == "hall" end),
      on_action = function(_, run) run:go_to(run.place == "hall" and "cellar" or "hall") end,
      on_arrive = function(self) self.run_state.been = true end,
      setup = function(_, run) run:set_start(1, 1) end]]
    local more = 'maze = { size = { 2, 1 } }, places = { { id = "hall" }, { id = "cellar" } }'
    local finish = [[, on_enter = function(self, run, event)
      if event.cell == 2 and run:allows({ type = "exit", player = 1 }) then run:clear_level() end
    end]]
    is_fewest(3, rule(errand .. finish, nil, { before = USE, more = more, no_exit = true }))
  end)

  it("goes through new mazes, which clear no level", function()
    local third = [[run_state = { n = 0 }, on_enter = function(self, run)
      self.run_state.n = self.run_state.n + 1
      if self.run_state.n == 3 then run:clear_level() else run:new_maze() end
    end]]
    is_fewest(3, rule(third, nil, { more = "maze = { size = 3 }", no_exit = true }))
  end)

  it("stops at the end of the level, and not of the run", function()
    local answer = rule("", nil, { more = "maze = { size = { 3, 1 } }, stages = { {}, {} }" })
    is_fewest(2, answer)
  end)

  it("follows walls that change, and takes them back", function()
    local swap = [[on_enter = function(_, run)
      if not on(run, LEVER) then return end
      local exit = run:cells("exit")[1]
      local maze, before = run.maze, exit - 1
      if maze:linked(before, exit) then maze:unlink(before, exit) else maze:link(before, exit) end
    end]]
    is_fewest(5, rule(swap, "SL.E"))
    is_fewest(2, rule(swap, "LS.E"))
  end)

  it("follows things that come and go", function()
    local carry =
      [[allows = exit_if(function(_, run) return run:thing_at(run:cells(PAD)[1], CRATE) end),
      on_action = function(self, run)
        local crate = on(run, CRATE)
        if crate then run:remove(crate)
        elseif self.state.full then run:spawn(CRATE, run:player(1).cell) end
        self.state.full = crate ~= nil
      end]]
    is_fewest("left use right right use right", rule(carry, "$SPE", { before = USE }))
    is_unsolvable(rule(carry, "$SE#P", { before = USE }))
  end)

  it("counts crates that have changed places as one position", function()
    local answer =
      rule("allows = exit_if(function() end)", "S..../.$$../....E", { with = "push()," })
    is_unsolvable(answer)
    assert.is_true(answer.positions <= 15 * 14 * 13 // 2)
  end)

  it("evades a creature", function()
    local catch = [[drives = CRATE, drive = function(_, run) return run:player(1).cell end,
      on_touch = function(_, run) run:lose("caught") end]]
    is_fewest(2, rule(catch, "$.S.E"))
    is_unsolvable(rule(catch, "S...$E"))
  end)

  it("heeds hopeless and estimate, unless it is told not to", function()
    local room = "S......./......../......../.......E"
    local guide = [[estimate = function(_, run)
      return run:distance(run:player(1).cell, run:cells("exit")[1]) end]]
    local guided, blind = rule(guide, room), rule(guide, room, { unaided = true })
    is_fewest(10, guided)
    is_fewest(10, blind)
    assert.is_true(guided.positions < blind.positions)
    local gloom = "hopeless = function(_, run) return on(run, PAD) ~= nil end"
    is_unsolvable(rule(gloom, "SPE"))
    is_fewest(2, rule(gloom, "SPE", { unaided = true }))
  end)

  it("takes no move to win a level that is won at the start", function()
    local first_of_two = { more = "maze = { size = 3 }, stages = { {}, {} }" }
    is_fewest(0, rule("on_start = function(_, run) run:clear_level() end", "S.E"))
    is_fewest(0, rule("on_tick = function(_, run) run:clear_level() end", "S.E"))
    local skip = "on_start = function(_, run) if run.level == 1 then run:clear_level() end end"
    is_fewest(0, rule(skip, nil, first_of_two))
    is_unsolvable(rule('on_start = function(_, run) run:lose("no") end', "S.E"))
  end)

  it("names the line of a rule that fails, and the moves that lead there", function()
    for mistake, words in pairs({
      ["run:move(1, 'x')"] = "cell",
      ["error('oops')"] = "oops",
      ["while true do end"] = "CPU",
    }) do
      local broken = "on_enter = function(_, run)\n if on(run, PAD) then %s end end"
      local answer = rule(broken:format(mistake), "P.S...E")
      is_unknown("a rule failed after left left: mod test", answer)
      assert.matches(words, answer.reason)
      assert.matches("if on(run, PAD)", answer.problem.source, 1, true)
    end
    local guess = "estimate = function(_, run) return on(run, PAD) and 'far' or 0 end"
    is_unknown("after left left", rule(guess, "P.S...E"))
  end)

  it("stores no more positions than it may", function()
    local answer = rule("", "S........E", { positions = 5 })
    is_unknown("bound of 5 positions", answer)
    assert.equal(5, answer.positions)
  end)

  it("does not search other styles, or several players", function()
    is_unknown('not "glide"', solving.solve(play.catalog(), { mode = "dungeon" }))
    local two = { more = "maze = { size = 3 }, players = { min = 2, max = 2 }" }
    is_unknown("one player", rule("", nil, two))
  end)
end)
