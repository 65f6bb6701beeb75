-- A stage is an edit for one level of a mode, and what a campaign says of that level.

local data = require("native.data")
local edits = require("plugins.compose.edits")
local places = require("plugins.compose.places")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local tables = require("lib.tables")

local stages = {}

---@class Stage: Edit
---@field about mw.Stage
---@field theme string?

local ABOUT = { id = "string?", title = "text?", room = "text?", par = "integer?" }
local FIELDS = tables.merge(edits.FIELDS, ABOUT, { places = "list?", theme = "string?" })

---@param def mw.StageDef
---@param plugin Plugin
---@param what string
---@return Stage
function stages.read_one(def, plugin, what)
  local stage = edits.read(schema.check(def, FIELDS, what), plugin, what) --[[@as Stage]]
  stage.places = def.places and places.read(def.places, plugin)
  stage.theme = def.theme and select(2, registry.find("theme", def.theme, plugin))
  stage.about = data.copy(tables.pick(def, table.unpack(tables.names(ABOUT))), what)
  return stage
end

---@param given mw.StageDef[]|fun(level: integer): mw.StageDef?
---@param plugin Plugin
---@return Stage[]|fun(level: integer): Stage?
function stages.read(given, plugin)
  if type(given) == "function" then
    return function(level)
      local def = given(level)
      return def and stages.read_one(def, plugin, "stage " .. level)
    end
  end
  local list = {}
  for level, def in ipairs(given) do
    list[level] = stages.read_one(def, plugin, "stage " .. level)
  end
  return list
end

---@param mode Mode
---@param level integer
---@return Stage?
function stages.of(mode, level)
  local all = mode.stages
  if type(all) == "function" then return all(level) end
  return all and all[math.min(level, #all)]
end

---What is said of a level. A last stage that is played again says nothing the second time.
---@param mode Mode
---@param level integer
---@return mw.Stage
function stages.about(mode, level)
  local repeated = type(mode.stages) == "table" and level > #mode.stages
  local stage = not repeated and stages.of(mode, level)
  return stage and stage.about or {}
end

---A mode with its daily stage for its only level.
---@param mode Mode
---@return Mode
function stages.daily(mode)
  return tables.merge(mode, { stages = { mode.daily }, is_daily = true })
end

---The mode as a run plays it.
---@param mode Mode
---@param spec RunSpec
---@return Mode
function stages.for_run(mode, spec)
  local daily = mode.daily and not spec.level and spec.seed:find("^daily%-")
  return daily and stages.daily(mode) or mode
end

return stages
