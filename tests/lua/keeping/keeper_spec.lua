-- What a watched run leaves in the user's folder.

local Catalog = require("host.catalog")
local Playback = require("host.playback")
local play = require("support.play")
local records = require("host.keeping.records")
local replays = require("host.keeping.replays")
local saves = require("host.keeping.saves")
local scratch = require("support.scratch")
local tables = require("lib.tables")
local window = require("native.window")

assert(window.open({ offscreen = true, width = 160, height = 120 }))

local RIGHT = { { direction = "right" } }
local CORRIDOR = "S.........E"

local function new_catalog(files)
  return Catalog.load({ mods = scratch.folder(files), user = scratch.folder() })
end

local function start(catalog, asked)
  return play.start(catalog, tables.merge({ mode = "dungeon", headless = false }, asked))
end

local function tick(session, count, controls)
  for _ = 1, count do
    session:tick(controls or {})
  end
  return session
end

---Wins the corridor after standing still for a while.
local function win(catalog, wait, set)
  local session <close> = start(catalog, { level = CORRIDOR, set = set })
  tick(tick(session, wait), 90, RIGHT)
  assert.equal("won", session.status.outcome)
  session.keeper:judge_on(true)
  return session.keeper.standing
end

describe("the bot's run for par", function()
  it("is shared out over the ticks after a win, and is finished for one who leaves", function()
    local session = start(play.catalog(), { level = CORRIDOR })
    while session.status.outcome == "running" do
      tick(session, 1, RIGHT)
    end
    assert.is_nil(session.keeper.standing)
    session:close()
    assert.is_number(session.keeper.standing.par)
  end)
end)

describe("the autosave", function()
  it("is written every few seconds and on quitting, and carries on exactly", function()
    local catalog = new_catalog()
    local session = tick(start(catalog), 299, RIGHT)
    assert.same({}, saves.list(catalog.options))
    assert.equal(1, #saves.list(tick(session, 1).catalog.options))

    local before = tick(session, 7, RIGHT):result()
    session:close()
    local resumed <close> = start(catalog, { save_game = saves.list(catalog.options)[1] })
    assert.same(before, resumed:result())
  end)

  it("of a vast maze leaves its recording for when the player quits", function()
    local catalog = new_catalog()
    local set = { "maze.size=1000", "timer.seconds=99", "coins.count=0" }
    local session = tick(start(catalog, { set = set }), 301)
    assert.is_nil(saves.list(catalog.options)[1].progress.recording)
    session:close()
    assert.is_table(saves.list(catalog.options)[1].progress.recording)
  end)

  it("is removed when the run ends", function()
    local catalog = new_catalog()
    win(catalog, 310)
    assert.same({}, saves.list(catalog.options))
  end)

  it("stands as it was when a script fails", function()
    local catalog = new_catalog({
      ["a.lua"] = [[local mw = require("mazewright")
        mw.patch("dungeon", { add = { mw.rule({ id = "bad", on_tick = function(_, run)
          if run.tick == 310 then error("broken") end
        end })() } })]],
    })
    local session = tick(start(catalog), 320)
    assert.matches("broken", session.problem.message)
    session:close()
    local resumed <close> = start(catalog, { save_game = saves.list(catalog.options)[1] })
    assert.equal(300, resumed.status.ticks)
  end)

  it("tells the player, and plays on, when it cannot be written", function()
    local catalog =
      Catalog.load({ mods = scratch.folder(), user = scratch.file("file", "") .. "/x" })
    local session <close> = tick(start(catalog), 301)
    assert.same({ 301, nil }, { session.status.ticks, session.problem })
    assert.is_table(session.notices[1])
  end)
end)

describe("records", function()
  it("keep the best time for each set of rules, with a medal against the bot's par", function()
    local catalog = new_catalog()
    local slow, quick = win(catalog, 120), win(catalog, 10)
    assert.same({ 90, 210, "bronze" }, { slow.par, slow.best, slow.medal })
    assert.same({ 100, "gold", true }, { quick.best, quick.medal, quick.new_time })
    assert.same({ 100, false }, { win(catalog, 50).best, win(catalog, 50).new_time })

    assert.equal(140, win(catalog, 50, { "quota.percent=50" }).best)
    assert.equal(100, win(catalog, 50, { "quota.percent=90" }).best)
    assert.equal(2, #tables.names(records.all(catalog.options)))
  end)

  it("are not set after a retry", function()
    local catalog = new_catalog()
    local session <close> = tick(start(catalog, { level = CORRIDOR }), 5)
    session:retry()
    assert.equal("won", tick(session, 90, RIGHT).status.outcome)
    assert.same({}, records.all(catalog.options))
  end)
end)

describe("a run from a later level", function()
  local MOD = {
    ["two/init.lua"] = [[local mw = require("mazewright")
      local rules = { mw.rules.exit(), mw.rules.levels({ count = 2 }) }
      mw.mode({ id = "two", maze = { file = "a.txt" }, rules = rules })]],
    ["two/a.txt"] = CORRIDOR,
  }

  it("takes no record or medal, and has a ghost of its own", function()
    local catalog = new_catalog(MOD)
    local session <close> = tick(start(catalog, { mode = "two", number = 2 }), 90, RIGHT)
    assert.equal("won", session.status.outcome)
    assert.is_nil(session.keeper.standing.medal)
    assert.same({}, records.all(catalog.options))
    local whole <close> = start(catalog, { mode = "two" })
    local again <close> = start(catalog, { mode = "two", number = 2 })
    assert.same({ false, true }, { whole.ghost ~= nil, again.ghost ~= nil })
  end)

  it("goes back to that level on a retry and on a rebuild", function()
    local catalog = new_catalog(MOD)
    local session <close> = start(catalog, { mode = "two", number = 2 })
    local first = session:result().hash
    tick(session, 20, RIGHT):retry()
    assert.equal(first, session:result().hash)
    local reloader = require("host.hot_reload").new(tick(session, 20, RIGHT))
    assert.is_nil(reloader:reload(function()
      return catalog
    end, true))
    assert.equal(first, session:result().hash)
  end)
end)

describe("the ghost", function()
  it("walks the best run beside a new one, and leaves that run's hash alone", function()
    local catalog = new_catalog()
    win(catalog, 0)
    local haunted <close> = tick(start(catalog, { level = CORRIDOR }), 45)
    assert.equal(6, haunted.ghost:whereabouts().player.cell)
    window.begin_frame()
    haunted:draw(1, 0.1)
    local alone <close> = tick(start(new_catalog(), { level = CORRIDOR }), 45)
    assert.equal(alone:result().hash, haunted:result().hash)
  end)
end)

describe("the replay of a watched run", function()
  it("verifies, after a retry and a click too, and seeks both ways", function()
    local catalog = new_catalog()
    local session = tick(start(catalog, { set = { "fog.radius=9" } }), 50, RIGHT)
    session:retry()
    tick(session, 1, { { go = session:ask("ghosts.locate").player.cell + 1 } })
    local midway = tick(session, 649, { { direction = "up" } }):result()
    local last = tick(session, 100, { { direction = "down" } }):result()
    session:close()

    local playback <close> = Playback.open(replays.read(replays.list(catalog.options)[1]))
    assert.is_nil(playback:verify())
    assert.same(last, playback:result())
    playback:seek(650)
    assert.same(midway, playback:result())
  end)

  it("names the first tick that differs, and carries on from the next snapshot", function()
    local catalog = new_catalog()
    local session = tick(start(catalog), 700)
    local last = session:result()
    session:close()

    local replay = replays.read(replays.list(catalog.options)[1])
    local path = "scripts/rules/timer.lua"
    replay.sources[path] =
      replay.sources[path]:gsub("state.left %- 1", "state.left - (run.tick == 123 and 2 or 1)")
    local playback <close> = Playback.open(replay)
    assert.same({ 123, 123 }, { playback:verify(), playback.status.ticks })
    playback:run()
    assert.same(last, playback:result())
  end)
end)
