-- tests/formats/N holds a file of each kind as format N wrote it. Never remake those: every later
-- build must open them as they are.

local Playback = require("host.playback")
local play = require("support.play")
local records = require("host.keeping.records")
local replays = require("host.keeping.replays")
local saves = require("host.keeping.saves")
local scratch = require("support.scratch")
local store = require("host.keeping.store")

describe("format 1", function()
  local folder = scratch.folder()
  assert(os.execute("cp -r tests/formats/1/. " .. scratch.quote(folder)))
  local options = { user = folder .. "/user" }

  it("of a save carries on to a win", function()
    local asked = { mode = "dungeon", resume = folder .. "/dungeon.save", bot = true }
    local session <close> = play.start(play.catalog(), asked)
    assert.same({ 2000, 2 }, { session.status.ticks, session.status.level })
    session:run()
    assert.equal("won", session.status.outcome)
  end)

  it("of a replay plays to its recorded result", function()
    local replay = replays.read(folder .. "/keygate.replay")
    local playback <close> = Playback.open(replay)
    assert.is_nil(playback:verify())
    assert.same({ "won", replay.result }, { playback.status.outcome, playback:result() })
  end)

  it("of an autosave is offered, and carries on", function()
    local found, messages = saves.list(options)
    assert.same({ 1, {} }, { #found, messages })
    local asked = { mode = "dungeon", save_game = found[1], bot = true }
    local session <close> = play.start(play.catalog(), asked)
    assert.equal(40, session.status.ticks)
    session:run()
    assert.equal("won", session.status.outcome)
  end)

  it("of the records is read whole", function()
    local _, record = next((records.all(options)))
    assert.same({ "keygate", 130, { ["1"] = 130 } }, { record.mode, record.ticks, record.seeds })
  end)

  it("of the honours is read whole", function()
    local kept = require("host.keeping.honours").read(options).modes
    assert.same({ score = 2900, ticks = 9000, medal = "gold" }, kept.dungeon.bests["1 "])
    assert.same({ 3, "silver" }, { kept.race.matches, kept.keygate.days["2026-12-30"].medal })
  end)

  it("of a campaign's progress is read whole", function()
    local stars = { ["title Porch"] = 3, ["id last"] = 0, ["daily-2031-07-04"] = 2 }
    assert.same({ stars }, { require("host.keeping.progress").read(options, "halls:halls") })
  end)

  it("of the settings and of a mod's data is read whole", function()
    local settings = store.file(options, "settings.json"):read()
    assert.same({ 35, 120 }, { settings.music, settings.text_size })
    assert.same({ kept = "as it was" }, store.file(options, "mod-data/ariadne"):read())
  end)

  it("of the choice of mods keeps one turned off", function()
    options.mods = scratch.folder({ ["candle.lua"] = "" })
    assert.is_true(select(2, require("host.mods").discover(options))[1].disabled)
  end)
end)
