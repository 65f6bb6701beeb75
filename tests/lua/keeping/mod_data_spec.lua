-- What `run:saved()` keeps, as games are left, continued, retried and played side by side.

local Editor = require("host.hot_reload")
local Playback = require("host.playback")
local data = require("native.data")
local play = require("support.play")
local replays = require("host.keeping.replays")
local saves = require("host.keeping.saves")
local scratch = require("support.scratch")
local store = require("host.keeping.store")
local tables = require("lib.tables")
local window = require("native.window")

assert(window.open({ offscreen = true, width = 160, height = 120 }))

-- It counts every tenth tick, scores the count, and lets the player move only while it is odd.
local COUNTER = [[
  local count = mw.rule({ id = "count", options = { every = { default = 10 } },
    on_tick = function(self, run)
      if run.tick % self.options.every > 0 then return end
      local saved = run:saved()
      saved.count = (saved.count or 0) + 1
      run:add_score(saved.count)
    end,
    allows = function(_, run) return (run:saved().count or 0) % 2 == 1 end,
  })
  mw.mode({ id = "test", rules = { count() } })
  mw.mode({ id = "other", extends = "test" })]]

local function start(catalog, asked)
  return play.start(catalog, tables.merge({ headless = false, level = "S........." }, asked))
end

local function tick(session, count)
  for _ = 1, count do
    session:tick({ { direction = "right" } })
  end
  assert.is_nil(session.problem)
  return session
end

local function file(catalog, mod)
  return store.file(catalog.options, "mod-data/" .. (mod or "test"))
end

local function continue(catalog)
  for _, save in ipairs((saves.list(catalog.options))) do
    if save.spec.mode == "test:test" then
      return play.start(catalog, { save_game = save, headless = false })
    end
  end
end

---Closes a session, and holds its replay to the result, played through and from each snapshot.
local function close_and_replay(session)
  local result = session:result()
  session:close()
  local replay = replays.read(session.keeper.replay_path)
  local playback <close> = Playback.open(replay)
  assert.is_nil(playback:verify())
  assert.same({ 0, result }, { playback.first_tick, playback:result() })
  for index = 1, #replay.keyframes do
    playback:jump(index)
    playback:run()
    assert.same({ nil, result }, { playback.diverged, playback:result() })
  end
  return replay
end

describe("a mod's saved data", function()
  it("lasts from one game to the next", function()
    local catalog = play.catalog(COUNTER)
    for games = 1, 3 do
      local session = tick(start(catalog), 10)
      assert.equal(games, session.status.score)
      close_and_replay(session)
    end
  end)

  for name, ticks in pairs({ ["only read it"] = 5, ["changed it"] = 15 }) do
    it("keeps what was stored while a game that had " .. name .. " was left", function()
      local catalog = play.catalog(COUNTER)
      tick(start(catalog), ticks):close()
      tick(start(catalog, { mode = "other" }), 30):close()
      local before = file(catalog):read().count
      close_and_replay(tick(continue(catalog), 10))
      assert.equal(before + 1, file(catalog):read().count)
    end)
  end

  it("is not rolled back by a rule that sets itself up as a save is continued", function()
    local catalog = play.catalog(COUNTER)
    tick(start(catalog), 15):close()
    file(catalog):write({ count = 50 })
    local edited = play.catalog(
      COUNTER
        .. [[mw.patch("test", { add = { mw.rule({ id = "bonus",
      setup = function(_, run) run:saved().count = (run:saved().count or 0) + 100 end })() } })]]
    )
    edited.options.user = catalog.options.user
    tick(continue(edited), 1):close()
    assert.equal(150, file(catalog):read().count)
  end)

  it("keeps what an edited rule stores as the level is rebuilt", function()
    local catalog = play.catalog(COUNTER)
    local session = tick(start(catalog), 25)
    local edited = play.catalog((COUNTER:gsub(
      "on_tick =",
      [[setup = function(_, run)
      run:saved().began = run:saved().count end, %0]]
    )))
    edited.options.user = catalog.options.user
    local function load()
      return edited
    end
    assert.is_nil(Editor.new(session):reload(load, true))
    tick(session, 10):close()
    assert.same({ began = 2, count = 3 }, (file(catalog):read()))
  end)

  it("is stored at once by a file that is first required in play", function()
    local catalog = play.catalog({
      ["test/init.lua"] = [[local mw = require("mazewright")
        mw.mode({ id = "test", rules = { mw.rule({ id = "r",
          on_tick = function(_, run) require("count")(run) end })() } })]],
      ["test/count.lua"] = "return function(run) run:saved().count = run.tick end",
    })
    local _ <close> = tick(start(catalog), 3)
    assert.same({ count = 3 }, (file(catalog):read()))
  end)

  it("is not rolled back by a retry", function()
    local catalog = play.catalog(COUNTER)
    local session = tick(start(catalog), 25)
    session:retry()
    close_and_replay(tick(session, 10))
    assert.equal(3, file(catalog):read().count)
  end)

  it("loses no change when two games run at once, and both replay", function()
    local catalog = play.catalog(COUNTER)
    local one, two = start(catalog), start(catalog, { mode = "other", set = { "count.every=1" } })
    for _ = 1, 30 do
      tick(one, 1)
      tick(two, 1)
    end
    close_and_replay(one)
    close_and_replay(two)
    assert.equal(33, file(catalog):read().count)
  end)

  it("joins the changes of two games where it is too large to compare each tick", function()
    local catalog = play.catalog([[mw.mode({ id = "test", rules = { mw.rule({ id = "r",
      on_tick = function(_, run) run:saved()[run.seed] = run.tick end })() } })]])
    file(catalog):write({ ballast = ("x"):rep(300000) })
    local one, two = start(catalog, { seed = "a" }), start(catalog, { seed = "b" })
    for _ = 1, 7 do
      tick(one, 1)
      tick(two, 2)
    end
    close_and_replay(one)
    close_and_replay(two)
    local stored = file(catalog):read()
    assert.same({ 7, 14, 300000 }, { stored.a, stored.b, #stored.ballast })
  end)

  it("does not fill the memory with snapshots when another game keeps changing it", function()
    local catalog = play.catalog(COUNTER)
    local session = start(catalog)
    for count = 1, 35 do
      file(catalog):write({ count = count, ballast = ("x"):rep(900000) }, true)
      tick(session, 1)
    end
    session:close()
    local playback <close> = Playback.open(replays.read(session.keeper.replay_path))
    assert.is_nil(playback:verify())
    assert.is_true(playback.first_tick > 0)
    assert.equal(35, playback.last_tick)
  end)

  it("stops growing at its limit, and says so once", function()
    local catalog = play.catalog([[mw.mode({ id = "test", rules = { mw.rule({ id = "r",
      on_tick = function(_, run) run:saved().log = ("x"):rep(run.tick * 100000) end })() } })]])
    local session = tick(start(catalog), 40)
    session:close()
    assert.equal(1, #session.notices)
    assert.matches("mod test: .* limit of 1 MiB", session.notices[1].words)
    local size = #file(catalog):read().log
    assert.is_true(size > 0 and size <= 1 << 20)
  end)

  it("does not get past its limit by way of a retry", function()
    local catalog = play.catalog(
      [[mw.mode({ id = "test", rules = { mw.rule({ id = "r",
      setup = function(_, run) run:saved().log = ("x"):rep(2 << 20) .. 0 end,
      on_tick = function(_, run) run:saved().log = ("x"):rep(2 << 20) .. run.tick end })() } })]]
    )
    local session = start(catalog)
    session:retry()
    tick(session, 1):close()
    assert.is_true(file(catalog):read() == nil)
  end)

  it("is still read and changed when it is over the limit already", function()
    local catalog = play.catalog(COUNTER)
    file(catalog):write({ count = 4, ballast = ("x"):rep(3 << 20) })
    local session = tick(start(catalog), 10)
    session:close()
    assert.same({ 5, 5, {} }, { session.status.score, file(catalog):read().count, session.notices })
  end)
end)

describe("what another mod has", function()
  local HEADER = 'local mw = require("mazewright") '
  local MODS = {
    ["diary.lua"] = HEADER .. [[-- private words
      mw.mode({ id = "diary", rules = { mw.rule({ id = "r",
        setup = function(_, run) run:saved().n = 1 end })() } })
      mw.replace({ sprite = "coin", with = "token" })]],
    ["gems.lua"] = HEADER .. [[mw.kind({ id = "gem", pickup = true })]],
    ["ground.lua"] = HEADER .. [[mw.mode({ id = "base", rules = { mw.rules.exit() } })]],
    ["patch.lua"] = HEADER .. [[mw.patch("keygate", { set = { key_gate = { pairs = 2 } } })]],
    ["test.lua"] = HEADER .. [[mw.mode({ id = "test", extends = "ground:base", rules = {
      mw.rule({ id = "r", on_tick = function(_, run)
        if run.tick == 2 then run:remove(run:spawn("gems:gem", 2)) end
      end })() } })]],
  }

  local function ids(replay)
    local list = {}
    for i, plugin in ipairs(replay.plugins) do
      list[i] = plugin.id
    end
    return list
  end

  it("is in neither the save nor the replay of a game, and nor is the path of its level", function()
    local catalog = play.catalog(MODS)
    file(catalog, "diary"):write({ secret = "private data" })
    local session = tick(start(catalog, { mode = "dungeon", level = "S.........E" }), 5)
    window.begin_frame()
    session:draw(1, 0.1)
    local replay = close_and_replay(session)
    assert.same({ { "dungeon" }, "level.txt" }, { ids(replay), replay.spec.level.name })
    local bytes = scratch.read(session.keeper.replay_path)
    assert.is_nil(bytes:find("private") or bytes:find(session.spec.level.name, 1, true))
    assert.is_nil(data.encode((saves.list(catalog.options))):find("private"))
  end)

  it("is in a replay whose run used it, in this sitting or an earlier one", function()
    local catalog = play.catalog(MODS)
    tick(start(catalog, { level = "S.........E" }), 5):close()
    assert.same({ "gems", "ground", "test" }, ids(close_and_replay(tick(continue(catalog), 5))))
    local patched = tick(play.start(catalog, { mode = "keygate", headless = false }), 5)
    assert.same({ "keygate", "patch" }, ids(close_and_replay(patched)))
  end)

  ---Records a run that nobody watches, and then watches it. Gives the ids of its replay's plugins.
  local function record_and_watch(files, asked)
    for name, text in pairs(files) do
      files[name] = name:find("/mod%.lua$") and text or HEADER .. text
    end
    local path = scratch.folder() .. "/replay"
    asked = tables.merge({ level = "S....", ticks = 5, record = path }, asked)
    local session <close> = play.start(play.catalog(files), asked)
    session:run()
    session:write_files()
    local playback <close> = Playback.open(replays.read(path))
    assert.is_nil(playback:verify())
    window.begin_frame()
    playback:draw(1, 0.1)
    assert.is_nil(playback.problem)
    return ids(playback.replay)
  end

  it("is in a replay whose run only draws it", function()
    local used = record_and_watch({
      ["zoo.lua"] = [[mw.sprite({ id = "owl", file = "sprites/coin.png" })]],
      ["test.lua"] = [[mw.mode({ id = "test", rules = { mw.rule({ id = "r",
        draw = function(_, _, view) view:sprite("zoo:owl", 1, 1) end })() } })]],
    })
    assert.same({ "test", "zoo" }, used)
  end)

  it("is in a replay whose inputs name its action", function()
    local files = { ["moves.lua"] = [[mw.action({ id = "hop", label = "Hop", keys = { "h" } })]] }
    local used = record_and_watch(files, { mode = "dungeon", level = "S..E", inputs = "5 hop" })
    assert.same({ "dungeon", "moves" }, used)
  end)

  it("is in a replay if it added to the run's mod, and not if it only made use of it", function()
    local used = record_and_watch({
      ["test/init.lua"] = [[local loot = require("loot")
        mw.mode({ id = "test", rules = { mw.rule({ id = "r",
          on_tick = function(_, run) run:add_score(loot.worth()) end })() } })]],
      ["test/loot.lua"] = [[local items = { 1 }
        return {
          add = function(worth) table.insert(items, worth) end,
          worth = function() return #items end,
          rule = function(id) return mw.rule({ id = string.lower(id) .. math.floor(1.5) }) end,
        }]],
      ["extra/mod.lua"] = [[return { depends = { "test" } }]],
      ["extra/init.lua"] = [[require("test:loot").add(5)]],
      ["user/mod.lua"] = [[return { depends = { "test" } }]],
      ["user/init.lua"] = [[local loot = require("test:loot") loot.rule("R" .. loot.worth())]],
    })
    assert.same({ "test", "extra" }, used)
  end)

  it("is in a replay if a library patched the run's mode for it", function()
    local used = record_and_watch({
      ["lib/init.lua"] = "",
      ["lib/hurry.lua"] = [[return function(mode) mw.patch(mode, { move = { speed = 9 } }) end]],
      ["user/mod.lua"] = [[return { depends = { "lib" } }]],
      ["user/init.lua"] = [[require("lib:hurry")("dungeon")]],
    }, { mode = "dungeon", level = "S...E", inputs = "5 right" })
    assert.same({ "dungeon", "lib", "user" }, used)
  end)

  it("may be a broken picture, which a replay does without", function()
    local catalog = play.catalog({
      ["test/init.lua"] = HEADER .. [[mw.sprite({ id = "s", file = "s.png" })
        mw.mode({ id = "test", rules = { mw.rule({ id = "r",
          draw = function(_, _, view) view:sprite("s", 1, 1) end })() } })]],
      ["test/s.png"] = "no picture",
    })
    local playback <close> =
      Playback.open(close_and_replay(tick(start(catalog), 1)), catalog.plugins)
    window.begin_frame()
    playback:draw(1, 0.1)
    assert.same({ nil, "s.png" }, { playback.problem, playback.notices[1].file })
  end)
end)
