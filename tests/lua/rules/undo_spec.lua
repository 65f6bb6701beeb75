local Playback = require("host.playback")
local data = require("native.data")
local play = require("support.play")
local random = require("plugins.random")
local replays = require("host.keeping.replays")
local saves = require("host.keeping.saves")
local scratch = require("support.scratch")
local tables = require("lib.tables")

-- A rule that changes all that it can, by the dice and the tick.
local MOD = [[
local USE = mw.action({ id = "use" })
mw.kind({ id = "trap" }); mw.kind({ id = "lever" }); mw.kind({ id = "crumb" })
local busy = mw.rule({ id = "busy", state = { log = {}, fresh = true }, run_state = { uses = 0 },
  setup = function(_, run) run:set_vision(2, true) end,
  on_enter = function(self, run, event)
    if run:thing_at(event.cell, "trap") then return run:lose("trapped") end
    self.state.fresh = nil
    table.insert(self.state.log, self.random:int(1, 1000) + run.tick)
    run:add_score(1)
    local crumb = run:thing_at(event.cell, "crumb")
    if crumb then run:remove(crumb) else run:spawn("crumb", event.from) end
    if run:thing_at(event.cell, "lever") then run:dialog({ text = "?", choices = { "a", "b" } }) end
  end,
  on_choice = function(self, _, event) self.state.chose = event.choice end,
  on_action = function(self, run)
    self.run_state.uses = self.run_state.uses + 1
    local a, b = 1, 2
    if run.maze:linked(a, b) then run.maze:unlink(a, b) else run.maze:link(a, b) end
  end })
local plain = { id = "test", move = { style = "step" }, legend = { T = "trap", L = "lever" },
  rules = { rules.blocks(), busy(), rules.undo() } }
%s
mw.mode(plain)
]]
local ROOM = "......./.S.$..T/..L..../......x"

local function catalog(changes)
  return play.catalog(MOD:format(changes or ""))
end

---A script in which each word is pressed for a tick, and then let go for `rest`.
local function taps(words, rest)
  return (words:gsub("%S+", "1 %0/" .. (rest or 12) .. " none/"))
end

---All of a run but its tick.
local function state(session)
  local inside = play.inside(session)
  inside.run.tick = nil
  return inside
end

local function after(mods, words, asked)
  local session <close> =
    play.start(mods, tables.merge({ level = ROOM, inputs = taps(words) }, asked))
  session:run()
  return state(session), session.status
end

local function press(session, controls)
  session.status = session:ask("run.step", { controls })
  for _ = 1, 12 do
    session.status = session:ask("run.step", {})
  end
end

describe("undo", function()
  local mods
  before_each(function()
    mods = catalog()
  end)

  it("takes back all that a move did, while the tick runs on", function()
    local undone, status = after(mods, "right use right down undo undo undo")
    assert.same(after(mods, "right"), undone)
    assert.equal(7 * 13, status.ticks)
    assert.same(after(mods, "none"), (after(mods, "right undo undo undo")))
  end)

  it("passes over a bump that came to nothing", function()
    assert.same(after(mods, "none"), (after(mods, "up up up undo")))
  end)

  it("takes an answer back with the move that asked", function()
    assert.equal(1, after(mods, "right down").rules["test:busy"].state.chose)
    assert.same(after(mods, "right"), (after(mods, "right down undo")))
  end)

  it("restarts, and takes a restart back", function()
    assert.same(after(mods, "none"), (after(mods, "right use right restart")))
    assert.same(after(mods, "right use"), (after(mods, "right use restart restart undo")))
    assert.same(after(mods, "right"), (after(mods, "right use restart up undo undo undo")))
  end)

  it("takes back a loss, during which no time passes", function()
    local way = "up right right right right right"
    local _, lost = after(mods, way .. " down left left")
    assert.same({ "lost", 6 * 13 + 1, "undo" }, { lost.outcome, lost.ticks, lost.undo })
    assert.same(after(mods, way), (after(mods, way .. " down left undo")))
    assert.same(after(mods, "none"), (after(mods, way .. " down restart")))
    assert.same(after(mods, way), (after(mods, way .. " down restart undo")))
  end)

  it("goes back into an earlier maze, but not an earlier level, nor from a win", function()
    local exits = play.catalog([[local leap = mw.rule({ id = "leap", on_action = function(_, run)
        run:new_maze({ difficulty = 3 }) end })
      mw.action({ id = "use" })
      mw.mode({ id = "test", move = { style = "step" }, maze = { size = { 2, 1 } },
        rules = { rules.exit(), leap(), rules.undo() }, stages = { {}, {} } })]])
    local function go(words)
      local session <close> = play.start(exits, { seed = "1", inputs = taps(words) })
      session:run()
      return state(session), session.status
    end
    assert.same(go("none"), (go("use undo")))
    local way = go("left").run.level == 2 and "left" or "right"
    assert.same(go(way), (go(way .. " undo restart")))
    assert.equal("won", select(2, go("left right left right undo")).outcome)
  end)

  it("leaves a mod's saved data as it is", function()
    local counting = catalog([[table.insert(plain.rules, mw.rule({ id = "count",
      on_enter = function(_, run) run:saved().steps = (run:saved().steps or 0) + 1 end }))]])
    assert.same({ test = { steps = 2 } }, after(counting, "up right undo restart").run.saved)
  end)

  it("takes a mod's own actions, which its rules then do not hear", function()
    local own = catalog([[plain.rules[3] = rules.undo({ undo = mw.action({ id = "back" }) })]])
    assert.same({ "restart", "test:use", "test:back" }, own:find("test").actions)
    assert.same(after(own, "none"), (after(own, "right back back")))
    assert.same({ "hint" }, own:find("dungeon").actions)
  end)

  it("leaves its words to a mod that had them first", function()
    local older = play.catalog([[mw.action({ id = "undo" })
      mw.patch("dungeon", { add = { mw.rule({ id = "older", on_action = function(_, run, event)
        run:lose(event.action) end }) } })]])
    assert.equal("test:undo", play.run(older, { mode = "dungeon", inputs = "1 undo" }).reason)
  end)

  it("repeats while a person holds its key", function()
    local session <close> = play.start(mods, { level = ROOM })
    local start = state(session)
    for _, direction in ipairs({ "up", "right", "right", "right" }) do
      press(session, { direction = direction })
    end
    local scores = {}
    for tick = 1, 40 do
      scores[tick] = session:ask("run.step", { { actions = { "undo" } } }).score
    end
    assert.same({ 3, 3, 0 }, { scores[1], scores[15], scores[40] })
    assert.same(start, state(session))
  end)

  it("works across a save, even of a lost game", function()
    local path, way = scratch.folder() .. "/game.save", "up right right right right right"
    local first <close> = play.start(mods, { level = ROOM, inputs = taps(way .. " down") })
    first:run()
    saves.write(path, first)
    local function resumed(words)
      local session <close> = play.start(mods, { resume = path, inputs = taps(words) })
      session:run()
      return state(session)
    end
    assert.same(after(mods, "up right"), resumed("undo undo undo undo undo"))
    assert.same(after(mods, "none"), resumed("restart"))
  end)

  it("only restarts in a save that was made without it", function()
    local path = scratch.folder() .. "/game.save"
    local first <close> =
      play.start(catalog("plain.rules[3] = nil"), { level = ROOM, inputs = taps("up right") })
    first:run()
    saves.write(path, first)
    mods = catalog()
    local session <close> = play.start(mods, { resume = path })
    assert.same({ nil, "restart" }, { session.status.undo, session.status.restart })
    press(session, { actions = { "restart" } })
    assert.same(after(mods, "none"), state(session))
  end)

  it("is exact in a replay, wherever that seeks to", function()
    local dice, words = random.new(5), {}
    local choices = { "up", "down", "left", "right", "right", "use", "undo", "undo" }
    for i = 1, 150 do
      words[i] = i % 40 == 0 and "restart" or dice:pick(choices)
    end
    local path = scratch.folder() .. "/game.replay"
    local inputs = taps(table.concat(words, " "))
    local session <close> = play.start(mods, { level = ROOM, inputs = inputs, record = path })
    local hashes = {}
    for tick = 100, 1700, 400 do
      session:run(tick)
      hashes[tick] = session:result().hash
    end
    session:run()
    replays.write(path, session)
    local playback <close> = Playback.open(replays.read(path))
    assert.is_nil(playback:verify())
    for _, tick in ipairs({ 1300, 100, 1700, 900, 500 }) do
      playback:seek(tick)
      assert.equal(hashes[tick], playback:result().hash)
    end
    assert.is_nil(playback.diverged)
  end)

  it("keeps a thousand moves in a few kilobytes", function()
    local plain = catalog("table.remove(plain.rules, 2)")
    local circle = ("up right down left "):rep(250)
    local session <close> = play.start(plain, { level = ROOM, inputs = taps(circle, 1) })
    session:run()
    local journal = session:ask("run.progress").journal
    assert.equal(1000, journal.moves)
    assert.is_true(#data.encode(journal) < 5000)
  end)
end)
