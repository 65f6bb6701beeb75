-- What the menus find in the data folder of each frozen release.

local Catalog = require("host.catalog")
local play = require("support.play")
local records = require("host.keeping.records")
local releases = require("support.releases")
local replays = require("host.keeping.replays")
local saves = require("host.keeping.saves")
local scratch = require("support.scratch")
local system = require("native.system")
local window = require("native.window")

assert(window.open({ offscreen = true, width = 160, height = 120 }))

for _, commit in ipairs(releases.list()) do
  describe("the data folder of release " .. commit, function()
    local folder = releases.unpack(commit)
    local options = { user = folder .. "/user", mods = folder .. "/mods" }
    local catalog = Catalog.load(options)

    it("keeps its records, and races their ghosts", function()
      local _, record = next((records.all(options)))
      assert.same({ "tally:tally", { ["1"] = 30, ["2"] = 30 } }, { record.mode, record.seeds })
      local session <close> = play.start(catalog, { mode = "tally", seed = "2", headless = false })
      assert.equal(30, session.ghost.last_tick)
    end)

    it("continues each autosave, into a replay that verifies from the first tick", function()
      local found, messages = saves.list(options)
      assert.same({ 2, {}, 5 }, { #found, messages, #replays.list(options) })
      for _, save in ipairs(found) do
        local asked = { mode = save.spec.mode, save_game = save, headless = false }
        local session = play.start(catalog, asked)
        assert.same({}, session.notices)
        for _ = 1, 20 do
          session:tick({ { direction = "down" } })
        end
        local result = session:result()
        session:close()

        local replay = replays.read(session.keeper.replay_path)
        local playback <close> = require("host.playback").open(replay)
        assert.is_nil(playback:verify())
        assert.same({ 0, result }, { playback.first_tick, playback:result() })
      end
    end)
  end)

  it("the native functions of release " .. commit .. " are there for its games' scripts", function()
    local types, count = releases.unpack(commit) .. "/game/scripts/core/types/", 0
    for _, name in ipairs(system.list(types)) do
      local source = name:find("%.lua$") and scratch.read(types .. name) or ""
      local module, table_name = source:match("^%-%-%-@meta (native%.%w+).*\nreturn (%w+)\n$")
      for field in source:gmatch("\nfunction " .. tostring(table_name) .. "%.([%w_]+)") do
        assert.is_function(require(module)[field], module .. "." .. field)
        count = count + 1
      end
    end
    assert.is_true(count > 100)
  end)
end
