-- What a mode's levels can hold, found from what it declares: its legend, its rules' options and
-- its kinds. The author need say nothing for the editor's sake.

local STOCK = require("levels.legend")
local Theme = require("view.theme")
local World = require("solve.world")
local data = require("native.data")
local directions = require("lib.directions")
local legends = require("plugins.legends")
local level_files = require("sim.level_files")
local naming = require("lib.naming")
local registry = require("plugins.registry")
local tables = require("lib.tables")

local palette = {}

---@class PaletteEntry
---@field thing table Has no cell.
---@field label Text
---@field most integer? How many of its kind a level can use.

---@class ThingPalette
---@field entries PaletteEntry[]
---@field flat table<string, true> The kinds that others can stand on.
---@field labels table<string, Text> By kind.
---@field fields table<string, ThingField[]> By kind.
---@field goals string[] The kinds that a level must have.
---@field layout LevelLayout That of the mode's first level.
---@field generates boolean That level is no file.
---@field players integer The fewest.

---@class ThingField
---@field key string
---@field type "integer"|"number"|"boolean"|"text"|"choice"
---@field default any
---@field choices string[]?
---@field min integer?

---What a field is, where no value shows it. False for one that the rules work out.
local UNSHOWN = { pair = "integer", player = "integer", shift = "integer", route = false }
local LEAST = { pair = 1, player = 1 }
local LEAST_ROOM = { 13, 9 } -- in tiles; a game's first level may be tiny
local AIMS = tables.set({ "direction", "facing" })

---The things of a legend, but for those of the characters that are `ignored`.
---@param legend Legend
---@param ignored table<string, any>
---@return table[]
local function things_of(legend, ignored)
  local things = {}
  for _, character in ipairs(tables.names(legend)) do
    for _, thing in ipairs(not ignored[character] and legend[character] or {}) do
      things[#things + 1] = thing.kind and thing or nil
    end
  end
  return things
end

---Everything that the mode is seen to use, most needed first, and some of it more than once.
---@param world World
---@param theme Theme
---@param goals string[]
---@return table[]
local function used_things(world, theme, goals)
  local things, own = { { kind = "start" } }, {}
  -- Every mode has the stock characters, whether or not its rules know what they place.
  for character, entry in pairs(world.mode.legend) do
    own[character] = entry ~= STOCK[character] and entry or nil
  end
  local function add(kind)
    things[#things + 1] = { kind = kind }
  end
  for _, goal in ipairs(goals) do
    add(goal)
  end
  for _, use in ipairs(world.recipe.uses) do
    local rule = use.rule
    for _, name in ipairs(tables.names(rule.options)) do
      local value = rule.options[name].type == "kind" and (use.values[name] or rule.defaults[name])
      local kind = registry.lookup("kind", value, rule.plugin)
      if kind then add(kind.name) end
    end
    tables.append(things, things_of(legends.read(rule.legend or {}, rule.plugin), own))
  end
  tables.append(things, things_of(own, {}))
  for _, thing in ipairs(world.state.things) do
    -- One that hides itself is a rule's own bookkeeping.
    local hidden = world.kinds[thing.kind].sprite and not palette.sprite(world, theme, thing)
    if not hidden then add(thing.kind) end
  end
  -- A mod's other kinds may be for its later levels.
  for _, name in ipairs(tables.names(world.kinds)) do
    local kind, thing = world.kinds[name], { kind = name }
    local is_own = kind.plugin == world.mode.plugin and not tables.where(things, "kind", name)[1]
    if is_own and palette.sprite(world, theme, tables.merge(kind.fields, thing)) then add(name) end
  end
  return things
end

---@param key string
---@param default any
---@param seen any[] The values that the field is known to take.
---@return ThingField?
local function field_of(key, default, seen)
  local field, sample = { key = key, default = default }, seen[1]
  if AIMS[key] or directions.VECTORS[sample] then
    field.type, field.choices = "choice", directions.NAMES
  elseif type(sample) == "string" and seen[2] then
    field.type, field.choices = "choice", seen
  elseif type(sample) == "number" or type(sample) == "boolean" then
    field.type = math.type(sample) == "integer" and "integer" or type(sample)
  elseif type(sample) ~= "table" then
    field.type = UNSHOWN[key] == nil and "text" or UNSHOWN[key]
  end
  field.min = LEAST[key]
  return field.type and field or nil
end

---The fields that a level may give each kind: those that it declares or that a legend sets.
---@param world World
---@param used table[]
---@return table<string, ThingField[]>
local function fields_by_kind(world, used)
  local keys, values, fields = {}, {}, {}
  for name, kind in pairs(world.kinds) do
    keys[name] = tables.merge(tables.set(kind.exports), kind.fields)
  end
  for _, thing in ipairs(used) do
    for key, value in pairs(tables.merge(world.kinds[thing.kind].fields, thing)) do
      keys[thing.kind][key], values[key] = true, values[key] or {}
      if not tables.index(values[key], value) then table.insert(values[key], value) end
    end
  end
  keys.start.player = world.mode.players.max > 1 or nil
  keys.teleporter.shift = true -- not exported, as that would change what `level` prints
  for name, kind in pairs(world.kinds) do
    fields[name], keys[name].kind = {}, nil
    for _, key in ipairs(tables.names(keys[name])) do
      local default = (kind.fields or {})[key]
      fields[name][#fields[name] + 1] = field_of(key, default, values[key] or { default })
    end
  end
  return fields
end

---@param world World
---@param theme Theme
---@param thing table
---@return Sprite?
function palette.sprite(world, theme, thing)
  local kind = world.kinds[thing.kind]
  local name = kind.sprite
  if type(name) == "function" then
    -- It may count on what only a run in play has.
    local named, found = pcall(name, tables.merge({ cell = 1, id = 0 }, thing), world.run)
    name = named and found or nil
  end
  return name and theme:sprite(name, kind.plugin) or nil
end

---A kind's id as words, less the name of the mode that it may be marked with.
---@param kind string
---@param mode string
---@return string
local function label_of(kind, mode)
  local words, owner = naming.bare(kind):gsub("[-_]", " "), naming.bare(mode):gsub("[-_]", " ")
  if words:sub(1, #owner + 1) == owner .. " " then words = words:sub(#owner + 2) end
  return (words:gsub("^%l", string.upper))
end

---@param spec RunSpec
---@return ThingPalette
function palette.describe(spec)
  local world = World.start(tables.merge(spec, { portrait = true }))
  local theme, demanded = Theme.new(world), level_files.demands(world.recipe).goals or {}
  local found = { entries = {}, flat = {}, labels = {}, goals = {} }
  found.layout = tables.pick(world.maze:export(), "shape", "size", "stagger")
  found.generates, found.players = not world.recipe.maze.file, world.mode.players.min
  for axis, least in ipairs(world.maze.shape == "tiles" and LEAST_ROOM or {}) do
    found.layout.size[axis] = math.max(found.layout.size[axis], least)
  end
  for i, goal in ipairs(tables.names(demanded)) do
    found.goals[i] = demanded[goal]
  end
  for name in pairs(world.kinds) do
    found.labels[name] = label_of(name, world.mode.name)
  end

  local used, listed = used_things(world, theme, found.goals), {}
  for _, given in ipairs(used) do
    local thing = tables.merge(world.kinds[given.kind].fields, given)
    local key, sprite = data.encode(thing), palette.sprite(world, theme, thing)
    local most = thing.kind == "start" and world.mode.players.max or nil
    if not listed[key] then
      table.insert(found.entries, { thing = thing, label = found.labels[thing.kind], most = most })
    end
    listed[key], found.flat[thing.kind] = true, sprite and sprite.flat or nil
  end
  found.fields = fields_by_kind(world, used)
  return found
end

return palette
