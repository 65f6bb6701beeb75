-- Earlier versions showed a medal and did not store it. This has the bot play each such win's maze
-- again, a little at a time, and awards the medal as it went then: by the clock.

local Catalog = require("host.catalog")
local cards = require("host.cards")
local grades = require("host.keeping.grades")
local honours = require("host.keeping.honours")
local judging = require("host.judging")
local records = require("host.keeping.records")
local replays = require("host.keeping.replays")
local system = require("native.system")
local tables = require("lib.tables")

local arrears = {}

local SLICE = 0.008 -- seconds of each call

---Only its ghost tells all that a run was played with, so one without any is written off.
---@param catalog Catalog
---@param mode CatalogMode
---@param win OldWin
local function pay(catalog, mode, win)
  local path = records.ghost_path(catalog.options, win.fingerprint, win.seed)
  local found, ghost = pcall(replays.read, path)
  local guest = found and not mode.campaign and Catalog.open_guest(catalog.plugins)
  local par = guest and judging.par(guest, ghost.spec, win.ticks, "time") or nil
  local medal = grades.earned("time", win.ticks, par)
  honours.update(catalog.options, function(all)
    for place, owed in ipairs(all.owed) do
      if owed.fingerprint == win.fingerprint and owed.seed == win.seed then
        table.remove(all.owed, place)
      end
    end
    if not found then return end
    local feat = { won = true, measure = "time", ticks = win.ticks, medal = medal }
    feat.score = ghost.result.score
    honours.enter_day(honours.of(all, mode.id), cards.day_of(mode, ghost.spec), feat)
    local best = tables.merge(feat, { score = win.score })
    honours.enter(all, ghost.spec, win.fingerprint, best, mode.timed)
  end)
end

---A function to call each tick, which says whether the honours have changed. A win in a mode that
---is not installed waits until it is.
---@param catalog Catalog
---@return fun(): boolean
function arrears.worker(catalog)
  local work = coroutine.create(function()
    for _, win in ipairs(honours.read(catalog.options).owed) do
      local mode = tables.where(catalog.modes, "id", win.mode)[1]
      if mode then coroutine.yield((pcall(pay, catalog, mode, win))) end
    end
  end)
  return function()
    local deadline, paid = system.clock() + SLICE, false
    while not paid and coroutine.status(work) == "suspended" and system.clock() < deadline do
      paid = select(2, assert(coroutine.resume(work))) == true
    end
    return paid
  end
end

return arrears
