local play = require("support.play")

local STYLES = { "glide", "hop", "cruise", "step", "free" }
local KINDS = [[mw.kind({ id = "rat" }) mw.kind({ id = "ice" })
  mw.kind({ id = "block", solid = true }) ]]
local ENTERS = "on_enter = function(self, _, event) log(self, event.cell) end,"

---Plays a rule in a style. `asked.kinds` declares more of them.
local function game_of(style, fields, level, inputs, asked)
  asked = asked or {}
  asked.level, asked.inputs, asked.before = level, inputs, KINDS .. (asked.kinds or "")
  asked.more, asked.kinds = ('move = { style = "%s" }'):format(style), nil
  asked.no_exit = not level:find("E")
  return play.rule(fields, asked)
end

local function cells_of(game, kind)
  return play.cells(game.run, kind:find("^%u") and kind:lower() or "test:" .. kind)
end

local function spawn(kind, ...)
  local source =
    'setup = function(_, run) for _, c in ipairs({ %s }) do run:spawn("%s", c) end end,'
  return source:format(table.concat({ ... }, ", "), kind)
end

local function drive(kind, answer)
  return ('drives = "%s", drive = function(self, run, it) return %s end,'):format(kind, answer)
end

local function turns(count)
  return ("1 wait/11 none/"):rep(count)
end

describe("a creature", function()
  for _, style in ipairs(STYLES) do
    it("chases a player by the same rule in " .. style, function()
      local touch = "on_touch = function(self, _, e) log(self, e.player, e.kind, e.cell) end,"
      local fields = spawn("rat", 11) .. drive("rat", "run:player(1).cell") .. touch
      assert.equal("1 test:rat 1", game_of(style, fields, "S..#./##.##/...##", turns(24)).log)
    end)

    it("is stopped by walls, solid things, rules and gates in " .. style, function()
      local function reaches(level, more, with)
        local fields = drive("rat", '"right"')
          .. 'on_start = function(_, run) run:spawn("rat", 2) end,'
        return cells_of(game_of(style, fields .. more, level, turns(18), { with = with }), "rat")[1]
      end
      local refusing = "allows = function(_, _, action) return action.cell ~= 5 end,"
      assert.equal(4, reaches("S...#..", ""))
      assert.equal(4, reaches("S......", spawn("block", 5)))
      assert.equal(4, reaches("S......", "creatures = true," .. refusing))
      assert.equal(7, reaches("S......", refusing))
      assert.equal(4, reaches("S......", spawn("gate", 5), "rules.key_gate(),"))
    end)
  end

  it("passes what its kind ignores", function()
    local fields = drive("ghost", "7")
      .. spawn("block", 5)
      .. [[on_start = function(_, run) run:spawn("ghost", 2) end, creatures = true,
        allows = function() return false end]]
    for ignores, cell in pairs({
      ['"walls", "solid", "allows"'] = 7,
      ['"solid", "allows"'] = 2,
      ['"walls", "solid"'] = 2,
    }) do
      local kinds = ('mw.kind({ id = "ghost", ignores = { %s } })'):format(ignores)
      local game = game_of("step", fields, "S.#....", turns(9), { kinds = kinds })
      assert.same({ cell }, cells_of(game, "ghost"))
    end
  end)

  it("goes round what bars its way", function()
    local fields = spawn("block", 3, 9)
      .. drive("rat", "1")
      .. 'on_start = function(_, run) run:spawn("rat", 5) end'
    assert.same({ 1 }, cells_of(game_of("step", fields, "S...../.#...#/.....#", turns(8)), "rat"))
  end)

  it("picks up what its kind takes, and is heard only by the rules that ask", function()
    local fields = spawn("coin", 3, 4)
      .. drive("thief", '"right"')
      .. [[
      on_start = function(_, run) run:spawn("thief", 2) run:spawn("key", 3) end,
      on_pickup = function(self, _, e) log(self, e.creature.kind, e.kind, e.player) end,
      on_enter = function(self, _, e) log(self, e.from, e.cell) end,
      on_bump = function(self, _, e) log(self, e.direction) end,]]
    local function played(more)
      local kinds = 'mw.kind({ id = "thief", takes = { "coin" } })'
      return game_of("step", fields .. more, "S...#.", turns(3), { kinds = kinds })
    end
    local deaf = played("")
    assert.same({ "", {}, { 3 } }, { deaf.log, cells_of(deaf, "Coin"), cells_of(deaf, "Key") })
    assert.equal("test:thief coin 2 3 test:thief coin 3 4 right", played("creatures = true").log)
    assert.equal("right", played('creatures = { "on_bump" }').log)
  end)

  it("that is solid bumps a player, and shares no cell with another", function()
    for _, style in ipairs({ "step", "glide" }) do
      local fields = spawn("block", 3, 4)
        .. drive("block", "1")
        .. [[creatures = true,
        on_bump = function(self, _, e) if e.other then log(self, e.other) end end]]
      local game = game_of(style, fields, "S....", turns(2))
      assert.same({ 2, 3 }, cells_of(game, "block"))
      assert.matches("^1", game.log)
    end
  end)

  it("keeps its speed, and rests for a step when it stays", function()
    local kinds = 'mw.kind({ id = "slug", speed = 0.5 })'
    local fields = spawn("slug", 2)
      .. drive("slug", 'log(self, run.tick) or it.cell < 4 and "right"')
    assert.equal(
      "1 121 241 361",
      game_of("glide", fields, "S....", "400 none", { kinds = kinds }).log
    )
    assert.equal("1 25 49 73", game_of("step", fields, "S....", turns(7), { kinds = kinds }).log)
  end)

  it("follows the last rule that answers, and knows the cell behind it", function()
    local kinds = [[local first = mw.rule({ id = "first",
      options = { kind = { type = "kind", default = "rat" } },
      drive = function() return "right" end })]]
    local fields = spawn("rat", 2)
      .. [[drives = true,
      drive = function(self, _, it) log(self, it.cell)
        return it.cell == 4 and it.behind or nil end]]
    local game = game_of("step", fields, "S....", turns(5), { kinds = kinds, with = "first()," })
    assert.equal("2 3 4 3 4", game.log)
  end)

  it("touches another only for a rule that asks, so a crowd is no storm", function()
    local function touches(count, more)
      local fields = drive("rat", "2")
        .. more
        .. ([[
        setup = function(_, run) for i = 1, %d do run:spawn("rat", 3 + i %% 2) end end,
        on_touch = function(self, _, event) log(self, event.other.kind) end]]):format(count)
      return game_of("glide", fields, "S....", "40 none").log
    end
    assert.equal("", touches(600, ""))
    assert.equal("test:rat", touches(2, "creatures = true,"))
  end)

  it("does not move after the turn that ends the maze", function()
    local fields = spawn("rat", 3) .. drive("rat", "log(self, run.tick)")
    assert.equal("", game_of("step", fields, "SE.", "1 right").log)
  end)
end)

describe("walking and sliding", function()
  local PUSH = [[on_bump = function(_, run, e)
    if e.thing and run:walk(e.thing, e.direction) then run:walk(e.player, e.direction) end end,]]
  local ICE = [[on_enter = function(self, run, e)
    log(self, e.cell)
    if run:thing_at(e.cell, "ice") then run:slide(e.player or e.creature, nil, 1) end end,]]

  for _, style in ipairs(STYLES) do
    local function right(count)
      return style == "step" and ("1 right/1 none/"):rep(count) or count * 20 .. " right/"
    end

    it("pushes a block up to a wall in " .. style, function()
      local game = game_of(style, spawn("block", 3) .. PUSH, "S....#.", right(6))
      assert.same({ 4, { 5 } }, { game.cell, cells_of(game, "block") })
    end)

    it("crosses ice cell by cell, whatever is pressed, in " .. style, function()
      local inputs = style == "step" and "1 right" or "12 right/14 left/1 goto:6/90 goto:6"
      local game = game_of(style, spawn("ice", 2, 3, 4, 5) .. ICE, "S......#.", inputs)
      assert.equal("2 3 4 5 6", game.log)
    end)

    it("slides up to a bump in " .. style, function()
      local fields = ENTERS
        .. [[on_start = function(_, run) run:slide(1, "right") end,
        on_bump = function(self, _, event) log(self, event.direction) end]]
      assert.equal("2 3 4 right", game_of(style, fields, "S...#.", "90 none").log)
    end)
  end

  it("are over before on_turn, and drawn afterwards through each cell", function()
    local fields = spawn("ice", 2, 3)
      .. ICE
      .. [[
      on_turn = function(self, _, event) log(self, "turn", event.cell) end,
      on_tick = function(self, run)
        if run.tick % 4 == 2 and run.tick > 2 then log(self, (run:position(1))) end
      end]]
    assert.equal("2 3 4 turn 4 1.5 2.5 3.5 3.5", game_of("step", fields, "S.....", "18 right").log)
  end)

  it("make a push one turn, in which the player moved", function()
    local fields = spawn("block", 2)
      .. PUSH
      .. "on_turn = function(self, _, event) log(self, event.moved, event.cell) end"
    assert.equal("true 2 false 2", game_of("step", fields, "S..#.", "1 right/1 none/1 right").log)
  end)

  it("stop at the exit, and touch what they pass", function()
    local fields = spawn("ghost", 3)
      .. [[
      on_turn = function(_, run) run:slide(1, "right") end,
      on_touch = function(self, _, event) log(self, event.cell) end]]
    local kinds = 'mw.kind({ id = "ghost", mover = true })'
    local game = game_of("step", fields, "S...E..", "1 wait", { kinds = kinds })
    assert.same({ "won", 5, "3" }, { game.outcome, game.cell, game.log })
  end)
end)

describe("a rule", function()
  it("reads what a player holds", function()
    local fields =
      'on_tick = function(self, run) log(self, run:held(1) or "-", run:held(1, "dash")) end'
    local kinds = 'mw.action({ id = "dash" })'
    local game = game_of("glide", fields, "S...", "1 up/2 dash/1 goto:2", { kinds = kinds })
    assert.equal("up false - true - true - false", game.log)
  end)

  it("sets a speed, also between two cells, and a facing", function()
    local fields = [[on_enter = function(self, run) log(self, run.tick) end,
      on_tick = function(_, run)
        if run.tick == 3 then run:set_speed(1, 2) end
        if run.tick == 53 then run:set_speed(1, nil) end
        if run.tick == 90 then run:face(1, "up") end
      end]]
    local game = game_of("glide", fields, "S...#.", "70 right/20 none")
    assert.same({ "23 53 62", "up" }, { game.log, game.run.players[1].facing })
  end)

  it("lists an actor's ways, and measures distances", function()
    local fields = spawn("block", 2)
      .. [[on_start = function(self, run)
      log(self, table.concat(run:ways(1), ","))
      log(self, run:distance(1, 6), run:distance(1, 3) or "none") end]]
    assert.equal("4 3 none", game_of("glide", fields, "S.#/...", "1 none").log)
  end)

  it("is told what is wrong", function()
    for fields, message in pairs({
      ['on_start = function(_, run) run:walk(1, "rihgt") end'] = 'no direction "rihgt".*"right"',
      ["on_start = function(_, run) run:walk(1) end"] = "must be a direction or a cell, not nil",
      ["on_start = function(_, run) run:set_speed(1, 0) end"] = "a speed must be from 0.01 to 600",
      ["on_start = function(_, run) run:slide(1, 'up', -1) end"] = "cells to slide must be from 0",
      ['on_start = function(_, run) run:held(1, "nap") end'] = 'there is no action "nap"',
      ["drive = function() end"] = 'say which kind it "drives"',
      ['drives = "rat"'] = "has no drive hook",
      ['creatures = { "on_tick" }'] = 'cannot list "on_tick"',
      [drive("mouse", "1")] = 'there is no kind "mouse"',
      [spawn("rat", 2) .. drive("rat", "true")] = "answer of drive must be a direction or a cell",
    }) do
      local problem = play.problem(game_of, "glide", fields, "S...", "1 none")
      assert.matches(message, problem.message)
      assert.matches("test%.lua$", problem.file)
    end
  end)
end)

describe("a turn", function()
  local TURNS = "on_turn = function(self, run, event) log(self, run.tick, event.moved) end,"

  it("is taken by waiting, once a press, and only in step", function()
    assert.equal("1 false 7 false", game_of("step", TURNS, "S..", "5 wait/1 none/1 .").log)
    for _, style in ipairs({ "glide", "cruise", "free" }) do
      assert.equal("", game_of(style, TURNS, "S..", "5 wait").log)
    end
  end)

  it("is taken by an action whose rule says so", function()
    local fields = TURNS
      .. spawn("rat", 4)
      .. drive("rat", '"left"')
      .. [[
      on_action = function(_, run, event) if run.tick > 1 then run:take_turn(event.player) end end]]
    local kinds = 'mw.action({ id = "sip" })'
    local game = game_of("step", fields, "S....", "1 sip/1 none/1 sip", { kinds = kinds })
    assert.same({ "3 false", { 3 } }, { game.log, cells_of(game, "rat") })
  end)

  it("leaves the word wait to an action of that name", function()
    local fields = TURNS .. "on_action = function(self, _, event) log(self, event.action) end"
    local game =
      game_of("step", fields, "S..", "1 wait/1 .", { kinds = 'mw.action({ id = "wait" })' })
    assert.equal("test:wait 2 false", game.log)
  end)
end)

describe("cruising", function()
  -- Cells count row by row: 1 to 6, 7 to 12, 13 to 18.
  local function entered(inputs, fields)
    return game_of("cruise", ENTERS .. (fields or ""), "S...../###.##/.#....", inputs).log
  end

  it("stands until a press, and then keeps going up to a wall", function()
    assert.equal("", entered("60 none"))
    assert.equal("2 3 4 5 6", entered("1 right/99 none"))
  end)

  it("keeps an early turn until it can be taken, unless another press replaces it", function()
    assert.equal("2 3 4 10 16", entered("1 right/3 none/1 down/99 none"))
    assert.equal("2 3 4 10 16", entered("4 right/1 down/99 right"):sub(1, 11))
    assert.equal("2 3 4 5 6", entered("1 right/3 none/1 down/1 none/1 right/99 none"))
  end)

  it("takes a turn that is pressed a little late", function()
    assert.equal("2 3 4 10 16", entered("1 right/28 none/1 down/99 none"))
    assert.equal("2 3 4 5 6", entered("1 right/31 none/1 down/99 none"))
  end)

  it("reverses at once", function()
    assert.equal("2 3 2 1", entered("1 right/23 none/1 left/99 none"))
  end)

  it("stops at a cell that is named, and when frozen or put elsewhere", function()
    assert.equal("2 3", entered("99 goto:3"))
    local at_2 = "on_tick = function(_, run) if run.tick == 9 then %s end end"
    assert.equal("2", entered("1 right/99 none", at_2:format("run:freeze(1, 20)")))
    assert.equal("2 15", entered("1 right/99 none", at_2:format("run:move(1, 15)")))
  end)

  it("is played by the bot on every shape", function()
    for _, shape in ipairs({ "square", "hex", "polar", "triangle" }) do
      local set = { "move.style=cruise", "maze.shape=" .. shape, "levels.count=1" }
      assert.equal(
        "won",
        play.run(play.catalog(), { mode = "dungeon", bot = true, set = set }).outcome
      )
    end
  end)
end)

describe("a way that is shut after an actor has set out", function()
  local SHUTS = {
    rock = "run.maze:set_floor(3, false)",
    wall = "run.maze:unlink(2, 3)",
    block = 'run:spawn("block", 3)',
    bar = "self.state.shut = true",
  }
  local BAR = "allows = function(self, _, a) return not (self.state.shut and a.cell == 3) end,"

  local function at(tick, source)
    return ("on_tick = function(self, run) if run.tick == %d then %s end end,"):format(tick, source)
  end

  for name, shut in pairs(SHUTS) do
    it(
      "by a " .. name .. " sends it back, unless the rules let a player's own move begin",
      function()
        for _, tick in ipairs({ 1, 5, 8 }) do
          local walk = 'on_start = function(_, run) run:walk(1, "right") end,'
          local is_wall = name == "rock" or name == "wall"
          for _, style in ipairs({ "glide", "hop", "cruise", "free" }) do
            local fields = ENTERS .. BAR .. at(tick, shut)
            assert.equal("", game_of(style, fields .. walk, ".S...", "60 none").log, style)
            local by_keys = (is_wall or style == "free") and "" or "3 4 5"
            assert.equal(by_keys, game_of(style, fields, ".S...", "60 right").log, style)
          end
          for _, kind in ipairs({ "rat", "ogre" }) do
            local fields = "creatures = true," .. ENTERS .. BAR .. at(tick, shut) .. spawn(kind, 2)
            local kinds = 'mw.kind({ id = "ogre", solid = true })'
            fields = fields .. drive(kind, '"right"')
            local game = game_of("glide", fields, "S....", "60 none", { kinds = kinds })
            assert.same({ "", { 2 } }, { game.log, cells_of(game, kind) })
          end
        end
      end
    )
  end

  it("does not send it back to a cell that has become rock", function()
    local fields = at(2, "run.maze:set_floor(2, false)")
    assert.equal(3, game_of("glide", fields, ".S...", "1 right/20 none").cell)
  end)

  it(
    "puts a player beside rock that rises under them, after the rules have had their say",
    function()
      local rise = "run.maze:set_floor(2, false) self.state.shut = true "
      for _, style in ipairs({ "glide", "step", "free" }) do
        local game = game_of(style, ENTERS .. BAR .. at(2, rise), ".S...", "20 none")
        assert.same({ 1, "1" }, { game.cell, game.log })
      end
      assert.equal(2, game_of("glide", BAR .. at(2, rise), "#S...", "20 none").cell)
      assert.equal(2, game_of("glide", at(2, rise .. "run:eliminate(1)"), ".S...", "20 none").cell)
      assert.equal(1, game_of("glide", at(2, "run:move(1, 1)"), "#S...", "20 none").cell)
    end
  )

  it("is not taken by turning round, after a jump or a first turn", function()
    for _, style in ipairs({ "glide", "cruise" }) do
      local jump = at(1, "run:move(1, 4) self.state.shut = true")
      assert.equal("4", game_of(style, ENTERS .. BAR .. jump, "..S...", "2 none/30 left").log)
      local shut = at(7, SHUTS.bar)
      assert.equal(
        "",
        game_of(style, ENTERS .. BAR .. shut, "#S...", "6 right/2 left/30 right").log
      )
    end
  end)

  it("is still taken by run:move", function()
    local fields = spawn("rat", 2) .. at(1, 'run:move(run:things("rat")[1], 3, 6)')
    assert.same({ 3 }, cells_of(game_of("glide", fields, "S.#..", "20 none"), "rat"))
  end)
end)
