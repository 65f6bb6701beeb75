-- The rules wander, patrol, chase, flee and lives.

local play = require("support.play")

local LEGEND = [[legend = { w = "wanderer", p = "patroller", h = "chaser", f = "fugitive",
  ["%"] = "rock" }, ]]
local ROCK = 'mw.kind({ id = "rock", solid = true })'
local STEP = 'move = { style = "step" },'

---Input in which each word is one press.
local function presses(words)
  return (words:gsub("(%S+) ?", "1 %1/9 none/"))
end

---Plays some rules in a text level. The log has each cell that a creature walked into.
local function trail(with, level, asked)
  asked = asked or {}
  asked.with, asked.level, asked.ticks = with .. ",", level, asked.ticks or 600
  asked.more, asked.before = LEGEND .. (asked.more or ""), ROCK .. (asked.before or "")
  local watch = [[creatures = { "on_enter" },
    on_enter = function(self, _, event) if event.creature then log(self, event.cell) end end, ]]
  return play.rule(watch .. (asked.hooks or ""), asked)
end

---The same in `step`, for some presses.
local function turns(with, level, words, asked)
  asked = asked or {}
  asked.inputs, asked.more = presses(words), STEP .. (asked.more or "")
  return trail(with, level, asked)
end

local function waits(count)
  return ("wait "):rep(count)
end

local function things(game, kind)
  local found = {}
  for _, thing in ipairs(game.run.things) do
    if thing.kind == kind then found[#found + 1] = thing end
  end
  return found
end

describe("stock creatures", function()
  for _, shape in ipairs({ "square", "hex", "polar", "triangle" }) do
    for _, style in ipairs({ "glide", "step" }) do
      it(("start far off and keep to the passages: %s, %s"):format(shape, style), function()
        local mode = 'maze = { shape = "%s", size = 8, braid = 50 }, move = { style = "%s" }'
        local game = play.rule(
          [[creatures = { "on_enter" }, state = { moved = {} },
          on_start = function(self, run)
            for _, thing in ipairs(run:things()) do
              if thing.home then
                assert(#run.maze:path(thing.cell, run:player(1).cell) > 10, "too near")
              end
            end
          end,
          on_enter = function(self, run, event)
            assert(run.maze:linked(event.from, event.cell))
            self.state.moved[event.creature.kind] = true
          end]],
          {
            with = [[rules.wander({ count = 3, touch = "harmless" }),
              rules.patrol({ touch = "harmless" }), rules.flee({ count = 4 }),
              rules.chase({ touch = "harmless" }),]],
            more = mode:format(shape, style),
            inputs = presses(waits(20)),
            ticks = 200,
          }
        )
        assert.same({ 3, 1 }, { #things(game, "wanderer"), #things(game, "chaser") })
        local all = { wanderer = true, patroller = true, chaser = true, fugitive = true }
        assert.same(all, game.rules["test:probe"].state.moved)
      end)
    end
  end

  it("are a hand-made level's own, unless it has none and a count is given", function()
    local function count(with, level)
      return #things(trail(with, level, { ticks = 0 }), "wanderer")
    end
    assert.equal(1, count("rules.wander({ count = 3 })", "S...w...E"))
    assert.equal(3, count("rules.wander({ count = 3 })", "S.......E"))
    assert.equal(0, count("rules.wander()", "S.......E"))
  end)

  it("are placed once when two rules name a kind", function()
    local with = 'rules.wander({ kind = "bat", count = 2 }), rules.chase({ kind = "bat" }),'
    local game = play.rule("", { before = 'mw.kind({ id = "bat" })', with = with, ticks = 0 })
    assert.equal(2, #things(game, "test:bat"))
  end)

  it("give a head start, which a countdown does not use up", function()
    assert.equal("", trail("rules.chase()", "S.....hE", { ticks = 70 }).log)
    assert.equal("6", trail("rules.chase()", "S.....hE", { ticks = 90 }).log)
    local counted = "rules.chase(), rules.countdown()"
    assert.equal("", trail(counted, "S.....hE", { ticks = 240 }).log)
    assert.equal("caught", trail(counted, "S.....hE").reason)
  end)

  it("change from one behaviour to another, and back", function()
    local game = turns("rules.chase(), rules.flee({ count = 0 })", "S....h...E", waits(6), {
      hooks = [[on_turn = function(self, run)
        self.state.turn = (self.state.turn or 0) + 1
        run:things("chaser")[1].behaviour = self.state.turn // 2 == 1 and "flee" or nil
      end]],
    })
    assert.equal("5 6 7 6 5 4", game.log)
  end)

  it("tell the bot enough to get past them", function()
    local catalog = play.catalog([[mw.mode({ id = "test", maze = { braid = 100 },
      rules = { rules.exit(), rules.wander(), rules.patrol({ count = 2 }), rules.chase() } })]])
    local won = 0
    for seed = 1, 10 do
      local game = play.run(catalog, { bot = true, seed = tostring(seed), ticks = 6000 })
      won = won + (game.outcome == "won" and 1 or 0)
    end
    assert.is_true(won >= 9, won .. " won")
  end)
end)

describe("wander", function()
  it("turns back only at a dead end", function()
    assert.equal("4 3 4 5 4 3", turns("rules.wander()", "##..w/#####/S.E##", waits(6)).log)
  end)
end)

describe("patrol", function()
  it("walks to and fro, round a bend", function()
    local game = turns("rules.patrol({ reach = 2 })", "..p.#/###.#/###.#/SE###", waits(8))
    assert.equal("4 9 4 3 2 1 2 3", game.log)
  end)

  it("walks a route that it is given", function()
    local game = turns("rules.patrol()", "p../.#./.../###/SE#", waits(9), {
      hooks = 'on_start = function(_, run) run:things("patroller")[1].route = { 3, 9, 7, 1 } end',
    })
    assert.equal("2 3 6 9 8 7 4 1 2", game.log)
  end)

  it("turns round at what is solid", function()
    assert.equal("3 2 1 2 3", turns("rules.patrol()", ".p.%./#####/SE###", waits(5)).log)
  end)

  for order, with in pairs({
    after = 'rules.patrol(), rules.chase({ kind = "patroller", sight = 3 })',
    before = 'rules.chase({ kind = "patroller", sight = 3 }), rules.patrol()',
  }) do
    it("gives way to a chase that is listed " .. order .. " it", function()
      local game = turns(with, "p..../##.##/##S##/##E##", waits(4))
      assert.same({ "2 3 8 13", "caught" }, { game.log, game.reason })
    end)
  end
end)

describe("chase", function()
  it("catches a player who waits", function()
    local game = trail("rules.chase()", "S...hE")
    assert.same({ "lost", "caught" }, { game.outcome, game.reason })
  end)

  it("hunts the nearest player, and then the next", function()
    local game = trail("rules.chase()", "S....h..SE", {
      players = 2,
      more = "players = { min = 2, max = 2 }, coop = true",
    })
    assert.same({ "7 8 9 8 7 6 5 4 3 2", "lost" }, { game.log, game.outcome })
  end)

  it("takes a tunnel, and no one-way passage backward", function()
    local wrapped = { more = 'maze = { wrap = "cylinder" }' }
    assert.equal("8 1 2", turns("rules.chase()", ".S.E..h.", waits(3), wrapped).log)
    local game = turns("rules.chase()", "Sh./.#./..E", waits(3), {
      hooks = [[setup = function(_, run)
        run.maze:unlink(1, 2)
        run.maze:link(1, 2, { one_way = true })
      end]],
    })
    assert.equal("3 6 9", game.log)
  end)

  it("goes round what is solid", function()
    assert.equal("6 9 8 7 4 1", turns("rules.chase()", "S%h/.#./.E.", waits(6)).log)
  end)

  it("with sight lurks, and goes only as far as it last saw", function()
    local level = "h..S/###./###./###E"
    assert.equal("", turns("rules.chase({ sight = 2 })", level, waits(3)).log)
    local game = turns("rules.chase({ sight = 3 })", level, "wait down down " .. waits(1))
    assert.equal("2 3 4 8", game.log)
    game = turns(
      "rules.chase({ sight = 3 })",
      "h..S#/###.#/###../####E",
      "wait down down right wait wait"
    )
    assert.equal("2 3 4", game.log:sub(1, 5))
    assert.equal("running", game.outcome)
  end)

  it("heads a player off", function()
    local level = ".S....../.######./.######./..h....E"
    assert.equal("26", turns("rules.chase()", level, "right").log)
    assert.equal("28", turns("rules.chase({ ahead = 5 })", level, "right").log)
  end)

  it("goes for the nearest thing of a kind", function()
    assert.equal("6 7", turns('rules.chase({ target = "coin" })', "SC..h.CE", waits(4)).log)
  end)
end)

describe("flee", function()
  it("runs until it is cornered, and is then picked up", function()
    local with = 'rules.flee(), rules.quota({ kind = "fugitive" })'
    local game = turns(with, "ES.f..", ("right "):rep(4) .. ("left "):rep(5))
    assert.same({ "5 6", "won" }, { game.log, game.outcome })
  end)

  it("is run down by the bot", function()
    local with = 'rules.flee({ count = 3 }), rules.quota({ kind = "fugitive" }),'
    assert.equal("won", play.rule("", { with = with, bot = true }).outcome)
  end)
end)

describe("lives", function()
  local LOST = "on_life_lost = function(self, _, event) log(self, 'left', event.left) end,"

  it("put the player and the creatures back, until there are none", function()
    local game = turns(
      "rules.chase(), rules.lives({ count = 2 })",
      "S...hE",
      "right wait wait " .. waits(4),
      { hooks = LOST }
    )
    assert.equal("4 3 2 left 1 4 3 2 1", game.log)
    assert.same({ "lost", "caught" }, { game.outcome, game.reason })
  end)

  it("answer to any rule that puts a player out, but not twice in a moment", function()
    local game = play.rule(LOST .. [[on_tick = function(_, run) run:eliminate(1, "pit") end]], {
      with = "rules.lives(),",
    })
    assert.same({ "left 2 left 1", "pit", 241 }, { game.log, game.reason, game.ticks })
  end)

  it("last from level to level, and can be won", function()
    local game = play.rule(LOST .. [[
      on_clear = function(_, run) run:emit("lives_add", { count = 5 }) end,
      on_tick = function(_, run)
        if run.tick % 2 == 1 then run:eliminate(1) else run:clear_level() end
      end]], { with = "rules.lives(), rules.levels({ count = 2 })," })
    assert.same({ "left 2 left 6", "won" }, { game.log, game.outcome })
  end)

  it("keep a player on the floor where one was lost", function()
    local game = play.rule(
      [[on_arrive = function(self, run) log(self, run.place) end,
      on_start = function(_, run) if run.place == 1 then run:go_to(2) end end,
      on_tick = function(_, run)
        if run.tick == 5 then run:move(1, run:cells("exit")[1] % run.maze.cells + 1) end
        if run.tick == 9 then run:eliminate(1) end
      end,]] .. LOST,
      { with = "rules.stairs(), rules.lives(),", more = "places = { {}, {} }", ticks = 20 }
    )
    assert.same({ "2 left 2", 2 }, { game.log:match("2.*"), game.run.place })
  end)

  it("are each rival's own", function()
    local game = play.rule("on_tick = function(_, run) run:eliminate(2) end", {
      with = "rules.lives({ count = 2, grace = 0 }),",
      more = "players = { min = 2, max = 2 }",
      players = 2,
    })
    assert.same({ { 1 }, 2 }, { game.winners, game.ticks })
  end)
end)

describe("a mod that had these names first", function()
  local FIRST = [[local mw = require("mazewright")
    mw.kind({ id = "chaser", pickup = true })
    local lives = mw.rule({ id = "lives", events = { "life_lost" },
      on_tick = function(_, run) run:emit("life_lost") end })
    mw.mode({ id = "first", rules = { mw.rules.exit(), mw.rules.coins(), mw.rules.lives() } })]]
  local catalog = play.catalog({
    ["first/init.lua"] = FIRST,
    ["second/mod.lua"] = 'return { depends = { "first" } }',
    ["second/init.lua"] = [[local mw = require("mazewright")
      local hear = mw.rule({ id = "hear", on_life_lost = function(_, run) run:lose("heard") end })
      mw.mode({ id = "second", extends = "first:first", add = { hear() } })]],
  })

  it("still raises its event in a mod that depends on it", function()
    assert.equal("heard", play.run(catalog, { mode = "second", ticks = 5 }).reason)
  end)

  it("still has its kind meant on the command line", function()
    local level = play.level(catalog, { mode = "first", set = { "coins.kind=chaser" } })
    assert.equal(10, #play.cells(level, "first:chaser"))
  end)
end)
