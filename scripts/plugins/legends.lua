-- The characters of hand-made levels, which a mode and its rules declare.

local data = require("native.data")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local tables = require("lib.tables")

local legends = {}

local TERRAIN = { wall = true, floor = true }

---Brings each entry to one form: a list of things.
---@param given table<string, string|table>
---@param plugin Plugin
---@return Legend
function legends.read(given, plugin)
  local legend, marks = {}, require("levels.marks")
  for _, character in ipairs(tables.names(given)) do
    local what = ('"%s" in the legend'):format(character)
    if utf8.len(character) ~= 1 then problem.raise(what .. " must be one character") end
    local entry = schema.expect(given[character], "string|table", what)
    legend[character] = {}
    local alone = type(entry) == "string" or entry.kind or marks.is(entry)
    local items = alone and { entry } or entry
    -- A mod's own kind of either name comes first.
    if TERRAIN[entry] and not registry.lookup("kind", entry, plugin) then
      if character == "#" and entry == "floor" then problem.raise(what .. " is always a wall") end
      legend[character].wall, items = entry == "wall" or nil, {}
    end
    for i, item in ipairs(items) do
      local thing = type(item) == "table" and data.copy(item, what) or { kind = item }
      if marks.is(thing) then
        marks.check(thing, what)
      else
        thing.kind = select(2, registry.find("kind", thing.kind, plugin))
      end
      legend[character][i] = thing
    end
  end
  return legend
end

---All that a level may use: what its rules offer, unless the mode has another meaning for it.
---@param mode Mode
---@param made Recipe
---@return Legend
function legends.of(mode, made)
  local legend = {}
  for _, use in ipairs(made.uses) do
    local rule = use.rule
    if rule.legend then tables.assign(legend, legends.read(rule.legend, rule.plugin)) end
  end
  return tables.merge(legend, mode.legend)
end

return legends
