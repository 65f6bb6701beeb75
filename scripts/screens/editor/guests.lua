--- The guests in which the editor has a mode's code run.
local Catalog = require("host.catalog")
local library = require("screens.library")
local problem = require("lib.problem")
local request = require("host.request")
local tables = require("lib.tables")

local guests = {}

---@return native.Guest
function guests.open()
  return problem.must(Catalog.open_guest(library.catalog.plugins))
end

--- Asks one thing of a guest of its own, and raises its problem if it fails.
---@param name string
---@param ... any
---@return any
function guests.ask(name, ...)
  local guest <close> = guests.open()
  return (problem.relay(guest:call(name, ...)))
end

--- The request for a run of a level, with a seat for each of its starts.
---@param mode string
---@param level Level
---@return Request
function guests.request(mode, level)
  local range = library.catalog:find(mode).players
  local starts = #tables.where(level.things, "kind", "start")
  local players = math.max(range.min, math.min(range.max, starts))
  return { mode = mode, seed = "1", draft = level, players = players }
end

---@param asked Request
---@return RunSpec
function guests.spec(asked)
  return request.spec(library.catalog, asked)
end

local palettes = setmetatable({}, { __mode = "k" }) ---@type table<CatalogMode, ThingPalette>

--- What a mode's levels can hold.
---@param mode string
---@return ThingPalette
function guests.palette(mode)
  local found = library.catalog:find(mode)
  palettes[found] = palettes[found]
    or guests.ask("editor.palette.describe", guests.spec({ mode = mode }))
  return palettes[found]
end

return guests
