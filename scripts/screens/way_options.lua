--- The options that stand beside the ways to play, such as a difficulty, and what was last chosen.
local fields = require("screens.fields")
local preferences = require("screens.preferences")
local tables = require("lib.tables")

local way_options = {}

--- The options that a mode's ways leave to the player.
---@param mode CatalogMode
---@return CatalogOption[]
function way_options.of(mode)
  local asked, options = {}, {}
  for _, way in ipairs(mode.ways) do
    tables.append(asked, way.options)
  end
  for _, option in ipairs(mode.options) do
    options[#options + 1] = tables.index(asked, option.key) and option or nil
  end
  return options
end

--- Their values: the usual ones, but for the choices of the last game.
---@param mode CatalogMode
---@return table<string, any>
function way_options.values(mode)
  local values, kept = {}, preferences.values.ways[mode.id] or {}
  for _, option in ipairs(way_options.of(mode)) do
    values[option.key] = option.default
    for _, choice in ipairs(option.choices or {}) do
      if fields.spell(choice) == kept[option.key] then values[option.key] = choice end
    end
  end
  return values
end

---@param mode CatalogMode
---@param values table<string, any>
function way_options.keep(mode, values)
  local kept = {}
  for key, value in pairs(values) do
    kept[key] = fields.spell(value)
  end
  preferences.set("ways", tables.merge(preferences.values.ways, { [mode.id] = kept }))
end

--- A way's settings, with those of its options that have been changed.
---@param way Way
---@param values? table<string, any> by default, as they were last
---@return string[]
function way_options.settings(way, values)
  values = values or way_options.values(way.mode)
  local set = tables.append({}, way.set)
  for _, option in ipairs(way_options.of(way.mode)) do
    local value = fields.spell(values[option.key])
    if tables.index(way.options or {}, option.key) and value ~= fields.spell(option.default) then
      set[#set + 1] = option.key .. "=" .. value
    end
  end
  return set
end

return way_options
