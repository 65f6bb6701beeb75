local data = require("native.data")
local play = require("support.play")

local HEADER = [[local mw = require("mazewright"); local rules = mw.rules
  local LEGEND = { [">"] = "stairs_down", ["<"] = "stairs_up" }
  for _, id in ipairs({ "a", "b", "d" }) do LEGEND[id] = { kind = "doorway", leads_to = id } end
  local function room(id) return { id = id, maze = { file = id .. ".txt" } } end
]]

-- A mod with these rooms, in which "/" ends a row, and a mode with these fields.
local function catalog(fields, rooms, before)
  local files = {
    ["test/init.lua"] = ('%s %s mw.mode({ id = "test", legend = LEGEND, %s })'):format(
      HEADER,
      before or "",
      fields
    ),
  }
  for id, rows in pairs(rooms or {}) do
    files["test/" .. id .. ".txt"] = rows:gsub("/", "\n")
  end
  return play.catalog(files)
end

-- Turn-based rooms "a" and "b", with a rule of these fields that may call `log(self, ...)`.
local function rooms(a, b, rule, more)
  local before = ([[local function log(self, ...) for _, word in ipairs({ ... }) do
    table.insert(self.run_state.log, tostring(word)) end end
    local probe = mw.rule({ id = "probe", run_state = { log = {} }, %s })]]):format(rule or "")
  local fields = [[move = { style = "step" }, places = { room("a"), room("b") },
    rules = { rules.stairs(), rules.exit(), probe() }, ]]
  return catalog(fields .. (more or ""), { a = a, b = b }, before)
end

-- An input script of presses: "rrl".
local function presses(letters)
  local words = { r = "right", l = "left", u = "up", d = "down" }
  return (
    letters:gsub(".", function(letter)
      return ("1 %s/1 none/"):format(words[letter])
    end)
  )
end

local function walk(mods, letters, asked)
  asked = asked or {}
  asked.inputs = presses(letters)
  return play.run(mods, asked)
end

local function look(session, expression)
  local answer, ok = session:ask("live.evaluate", expression)
  assert(ok, answer)
  return tonumber(answer) or answer
end

local FLOORS = "rules = { rules.stairs(), rules.coins() }, "
  .. "places = { {}, {}, { add = { rules.exit() } } }"

describe("rooms", function()
  it("are entered at the way back, and not left again at once", function()
    local game = walk(rooms("S.b", "..a."), "rr")
    assert.same({ "b", 3 }, { game.run.place, game.cell })
    game = walk(rooms("S.b", "..a."), "rrlr")
    assert.same({ "a", 3 }, { game.run.place, game.cell })
  end)

  it("match several doors in reading order, or by their pair", function()
    assert.equal(1, walk(rooms("bSb", "a.a"), "l").cell)
    assert.equal(3, walk(rooms("bSb", "a.a"), "r").cell)
    local paired = [[
      for c, to in pairs({ p = "b", q = "a" }) do
        LEGEND[c] = { kind = "doorway", leads_to = to, pair = "round" }
      end]]
    local fields = 'rules = { rules.stairs() }, places = { room("a"), room("b") }, '
      .. 'move = { style = "step" }'
    local mods = catalog(fields, { a = "pSb", b = "a.q" }, paired)
    assert.same({ 3, 1 }, { walk(mods, "l").cell, walk(mods, "r").cell })
  end)

  it("keep their walls, things, what was seen, and each rule's state", function()
    local rule = [[state = { turns = 0 },
      setup = function(_, run) run:set_vision(1, true) end,
      on_turn = function(self, run)
        self.state.turns = self.state.turns + 1
        if run.tick == 1 then run.maze:unlink(1, 2) end
      end,
      on_arrive = function(self, run, event)
        log(self, event.from, event.place, event.first, self.state.turns, #run:things("coin"))
        if event.place == "a" then log(self, run.maze:linked(1, 2), run:seen(1), run:seen(8)) end
      end]]
    local game = walk(rooms("SC..b..C", "a.CCC", rule), "rrrrrl")
    assert.equal("a b true 0 3 b a false 4 1 false true false", game.log)
  end)

  it("show nothing of a start that the players never stood on", function()
    local rule = [[setup = function(_, run) run:set_vision(1, true) end,
      on_arrive = function(self, run) log(self, run:seen(1), run:seen(6)) end]]
    assert.equal("false true", walk(rooms("Sb", "S....a", rule), "r").log)
  end)

  it("take every player along, whoever steps on the way", function()
    local mods = rooms("S.Sb", "..a", nil, "players = { 1, 2 }, coop = true")
    local game = play.run(mods, { players = 2, inputs = "1 none right" })
    assert.same({ "b", 3, 3 }, { game.run.place, game.cell, game.run.players[2].cell })
  end)

  it("do not take a key that is still held for a new press", function()
    assert.equal(1, play.run(rooms("Sb", "a.."), { inputs = "3 right" }).cell)
  end)

  it("put players at the start when no way leads back", function()
    assert.equal(3, walk(rooms("Sb", "..S"), "r").cell)
    local loop = 'move = { style = "step" }, rules = { rules.stairs() }, '
      .. 'places = { room("a"), room("b"), room("d") }'
    local game = walk(catalog(loop, { a = ".S.b", b = "Sd", d = "Sa" }), "rrrr")
    assert.same({ "a", 2 }, { game.run.place, game.cell })
  end)

  it("can each have a style of movement", function()
    local fields = [[rules = { rules.stairs(), rules.exit() }, move = { style = "free" },
      places = { room("a"), { id = "b", maze = { file = "b.txt" }, move = { style = "hop" } },
        room("d") }]]
    local game = play.run(catalog(fields, { a = "S.b", b = "a..d", d = "b..E" }), { bot = true })
    assert.same({ "won", "d" }, { game.outcome, game.run.place })
  end)

  it("each keep the speed that was set in them", function()
    local rule = [[on_start = function(_, run) if run.place == "a" then run:set_speed(1, 2) end end,
      on_arrive = function(self, run) log(self, run:player(1).pace or "usual") end]]
    assert.equal("usual 2", walk(rooms("Sb", "a.", rule), "rrl").log)
  end)

  it("are not left by a player who loses a life, and is put back beside the way in", function()
    local trap = [[local trap = mw.rule({ id = "trap", on_pickup = function(_, run)
      run:eliminate(1) end })]]
    local fields = [[move = { style = "step" }, places = { room("a"), room("b") },
      rules = { rules.stairs(), trap(), rules.lives() }]]
    local mods = catalog(fields, { a = "Sb", b = "a.C" }, trap)
    local game = walk(mods, "rrr")
    assert.same({ "running", "b", 2 }, { game.outcome, game.run.place, game.cell })
    assert.equal("a", walk(mods, "rrrl").run.place)
  end)

  it("stay rooms whatever is set", function()
    local game = walk(rooms("Sb", "a."), "r", { set = { "maze.size=9", "maze.algorithm=prim" } })
    assert.same({ "b", true }, { game.run.place, game.run.hand_made })
  end)
end)

describe("run:go_to", function()
  local function trip(call, more)
    return ([[on_turn = function(self, run) if run.tick == 1 then %s end end, %s]]):format(
      call,
      more or ""
    )
  end

  it("arrives at a cell or a kind", function()
    assert.equal(2, walk(rooms("S.", "a..C", trip('run:go_to("b", { at = 2 })')), "r").cell)
    assert.equal(4, walk(rooms("S.", "a..C", trip('run:go_to("b", { at = "coin" })')), "r").cell)
  end)

  it("returns players to where they stood, when there is no way", function()
    local back = 'on_arrive = function(_, run) if run.place == "b" then run:go_to("a") end end'
    local game = walk(rooms("S..", "..", trip('run:go_to("b")', back)), "r")
    assert.same({ "a", 2, 3 }, { game.run.place, game.cell, game.run.mazes })
  end)

  it("carries things there and back, with their ids and fields", function()
    local rule = [[on_start = function(self, run)
        if run.place == "a" then self.run_state.id = run:spawn("key", 1, { age = 7 }).id end
      end,
      on_enter = function(self, run, event)
        local way = run:thing_at(event.cell, "doorway")
        if way then run:go_to(way, { with = run:things("key") }) end
      end,
      on_arrive = function(self, run)
        local key = run:thing(self.run_state.id)
        log(self, key.cell, key.age, #run:things("key"), run:thing_at(key.cell) == key)
      end]]
    local mods = rooms(".S.b", "a..", rule, 'stages = { { remove = { "stairs" } } }')
    assert.equal("2 7 1 true", walk(mods, "rr").log)
    local fields = [[move = { style = "step" }, places = { room("a"), room("b") },
      rules = { rules.stairs({ bring = "gate" }) }]]
    local game = walk(catalog(fields, { a = "GS.b", b = "a.." }), "rrrl")
    assert.same({ "a", { 3 } }, { game.run.place, play.cells(game.run, "gate") })
  end)

  it("gives way to an ending in the same tick", function()
    local game = walk(rooms("S.", "a.", trip('run:go_to("b") run:lose()')), "r")
    assert.same({ "lost", "a" }, { game.outcome, game.run.place })
  end)

  for call, message in pairs({
    ['run:go_to("bb")'] = 'there is no place "bb"',
    ['run:go_to("b", { at = 3 })'] = "place b has no floor in cell 3",
    ['run:go_to("b", { at = "key" })'] = "place b has no key",
    ['run:go_to("b", { to = 1 })'] = 'has no field "to"',
    ["run:go_to(run:thing_at(1))"] = "that start has no leads_to",
  }) do
    it("refuses " .. call, function()
      local found = play.problem(walk, rooms("S.", "a.#.", trip(call)), "r")
      assert.matches(message, found.message, 1, true)
      assert.matches("init.lua$", found.file)
    end)
  end

  it("stops trips that never end", function()
    local rule = trip('run:go_to("b")', "on_arrive = function(_, run, e) run:go_to(e.from) end")
    assert.matches("does on_arrive call", play.problem(walk, rooms("S.", "a.", rule), "r").message)
  end)
end)

describe("floors", function()
  local function floor(session, ...)
    for _, id in ipairs({ ... }) do
      session:ask("inspect.visit", id)
    end
    return session:ask("inspect.level")
  end

  it("are the same in whatever order they are visited, and grow", function()
    local mods = catalog(FLOORS)
    local one <close>, other = play.start(mods, { seed = "4" }), play.start(mods, { seed = "4" })
    local second, third = floor(one, 2), floor(one, 3)
    assert.same(third, floor(other, 3))
    assert.same(second, floor(other, 1, 2))
    assert.same({ { 14, 11 }, { 16, 13 } }, { second.size, third.size })
    other:close()
  end)

  for _, shape in ipairs({ "square", "hex", "polar", "triangle" }) do
    it("are won by the bot on a " .. shape .. " maze, in every style", function()
      local mods = catalog(FLOORS)
      for seed, style in ipairs({ "glide", "hop", "step", "free" }) do
        local set = { "maze.shape=" .. shape, "move.style=" .. style, "maze.braid=" .. seed * 25 }
        local game = play.run(mods, { bot = true, seed = tostring(seed), set = set })
        assert.same({ "won", 3, 3 }, { game.outcome, game.run.place, game.run.mazes }, style)
      end
    end)
  end

  it("are left behind with their level", function()
    local fields = FLOORS .. ", stages = { {}, { places = { { id = 'top' }, {} } } }"
    local session <close> = play.start(catalog(fields))
    floor(session, 3)
    look(session, "run:clear_level(1)")
    local run = play.inside(session).run
    assert.same({ 2, 2, "top" }, { run.level, run.difficulty, run.place })
    assert.is_nil(run.places)
  end)

  it("lose only the one in play to run:new_maze", function()
    local session <close> = play.start(catalog(FLOORS))
    local first, second = floor(session), floor(session, 2)
    look(session, "run:new_maze()")
    local remade = floor(session)
    assert.are_not.same(second.links, remade.links)
    assert.same(first, floor(session, 1))
    assert.same(remade, floor(session, 2))
  end)

  it("lead the bot down and back up when a rule demands a place", function()
    local quest = [[local quest = mw.rule({ id = "quest", run_state = {},
      on_arrive = function(self, run) if run.place == 3 then self.run_state.done = true end end,
      allows = function(self, _, action) return action.type ~= "exit" or self.run_state.done end,
      demands = function(self) return { place = self.run_state.done and 1 or 3 } end })]]
    local fields = "rules = { rules.stairs(), quest() }, "
      .. "places = { { add = { rules.exit() } }, {}, {}, {} }"
    local game = play.run(catalog(fields, {}, quest), { bot = true })
    assert.same({ "won", 1, 5 }, { game.outcome, game.run.place, game.run.mazes })
  end)

  it("must have the place that a rule demands", function()
    local lost =
      'local lost = mw.rule({ id = "lost", demands = function() return { place = 9 } end })'
    local mods = catalog("rules = { lost() }, places = { {}, {} }", {}, lost)
    assert.matches("there is no place 9", play.problem(play.run, mods, { bot = true }).message)
  end)

  it("show a ghost only in its own place", function()
    local fields = 'rules = { rules.stairs() }, places = { { id = "a" }, { id = "b" } }'
    local session <close> = play.start(catalog(fields))
    local before = session:ask("ghosts.locate").maze
    floor(session, "b")
    assert.are_not.equal(before, session:ask("ghosts.locate").maze)
    floor(session, "a")
    assert.equal(before, session:ask("ghosts.locate").maze)
  end)
end)

describe("a mode without places", function()
  it("has no trace of them in its run", function()
    local game = play.rule(
      "on_start = function(self, run) log(self, run.place == nil, #run:places()) end",
      { ticks = 1 }
    )
    assert.equal("true 0", game.log)
    assert.is_nil(data.to_json(game.run):find("place"))
  end)

  it("may have an event of its own called arrive", function()
    local rule = [[events = { "arrive" }, on_start = function(_, run) run:emit("arrive") end,
      on_arrive = function(self) log(self, "own") end]]
    assert.equal("own", play.rule(rule, { ticks = 1 }).log)
  end)
end)

describe("a list of places", function()
  for places, message in pairs({
    ["{}"] = "places needs at least one",
    ['{ { id = "a" }, { id = "a" } }'] = 'there is already a place "a"',
    ['{ { file = "a.txt" } }'] = 'place 1 has no field "file"',
    ["{ {}, { set = { stair = {} } } }"] = 'has no rule "stair"',
  }) do
    it("is refused as " .. places, function()
      local mods = catalog("rules = { rules.stairs() }, places = " .. places)
      assert.matches(message, play.problem(play.start, mods).message, 1, true)
    end)
  end
end)

describe("a start", function()
  local SEES = [[on_start = function(_, run) run:spawn("doorway", run:player(1).cell) end,
    allows = function(_, _, action) assert(action.cell ~= 1 or action.kind == %q) end,
    on_enter = function(self, run, event)
      if event.cell == 1 then log(self, event.kind, run:thing_at(1).kind) end
    end]]

  it("hides nothing that stands on it", function()
    assert.equal("doorway doorway", walk(rooms("S.b", "a.", SEES:format("doorway")), "rl").log)
  end)

  it("is still the first thing in a level without places", function()
    local asked = { level = "S.E", inputs = presses("rl"), more = 'move = { style = "step" }' }
    assert.equal("start start", play.rule(SEES:format("start"), asked).log)
  end)
end)

describe("stairs", function()
  it("bring the things that follow, and leave the rest of their kind", function()
    local flock = [[on_start = function(_, run)
      if run.place ~= "a" then return end
      run:spawn("key", 4, { follows = true })
      run:spawn("key", 5)
    end]]
    local game = walk(rooms("S.b..", "a..", flock), "rr")
    assert.same({ 2 }, play.cells(game.run, "key"))
  end)
end)

describe("a bot that is stuck among places", function()
  local function trial(mods, ticks)
    local session <close> = play.start(mods, { bot = true, ticks = ticks or 216000 })
    return (session:ask("inspect.trial"))
  end

  it("is soon stopped from going to and fro, and its demand is told", function()
    local fickle =
      'demands = function(_, run) return { place = run.place == "a" and "b" or "a" } end'
    local found = trial(rooms("S.b", "a..", fickle))
    assert.equal("bot_failed", found.verdict)
    assert.matches('got nowhere, in cell 2 of place "b", told to go to place "a"', found.reason)
    assert.is_true(found.ticks < 3000)
  end)

  it("is left to ferry for as long as that counts for something", function()
    local ferry = [[on_arrive = function(self, run)
        log(self, "trip")
        if #self.run_state.log == 80 then run:win(1) end
      end,
      demands = function(_, run) return { place = run.place == "a" and "b" or "a" } end]]
    assert.equal("won", trial(rooms("S.b", "a..", ferry)).verdict)
  end)

  it("says where it was when its time ran out", function()
    assert.matches(
      'in cell 2 of place "a", making for cell 4',
      trial(rooms("S..b", "aE"), 1).reason
    )
  end)

  it("names the stairs rule, if that is missing", function()
    local fields = 'rules = {}, places = { room("a"), { id = "b", add = { rules.exit() } } }'
    local found = trial(catalog(fields, { a = "S.b" }))
    assert.matches('cell 3 of place "a".*this doorway needs the stairs rule', found.reason)
    assert.is_true(found.ticks < 20000)
    found = trial(catalog("rules = {}, places = { {}, { add = { rules.exit() } } }"))
    assert.matches("place 1 has no goal and no way to another: add the stairs rule", found.reason)
  end)
end)
