-- A mode's ways to play, and the card of the menus that they sit under.

local data = require("native.data")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local tables = require("lib.tables")

local ways = {}

local WAY = {
  title = "text",
  line = "text?",
  set = "list?",
  options = "list?",
  seats = "list?",
  daily = "boolean?",
}
local SITTERS = { "person", "easy", "normal", "hard" }

---@param way mw.WayDef
---@param mode Mode
local function check_seats(way, mode)
  for _, sitter in ipairs(way.seats) do
    schema.among(sitter, SITTERS, "a seat cannot be")
  end
  schema.within(#way.seats, mode.players.min, mode.players.max, "the number of a way's seats")
end

---Names each option by its full key, which a mod need not write out.
---@param way mw.WayDef
---@param mode Mode
local function resolve_options(way, mode)
  local keys = tables.pluck(recipe.options(mode), "key")
  for i, key in ipairs(way.options) do
    local own = registry.qualify(mode.plugin, schema.expect(key, "string", 'each of "options"'))
    way.options[i] = tables.index(keys, own) and own
      or schema.among(key, keys, "the mode has no option")
  end
end

---@param way mw.WayDef
---@param mode Mode
local function check_settings(way, mode)
  for _, setting in ipairs(way.set) do
    schema.expect(setting, "string", 'each of a way\'s "set"')
  end
  local fits, raised = pcall(recipe.settings, mode, way.set)
  if not fits then problem.raise((problem.from(raised).message:gsub("^%-%-set", "a way sets"))) end
end

---@param given mw.WayDef[]
---@param mode Mode Complete but for these.
---@return mw.WayDef[]
function ways.read(given, mode)
  local list = data.copy(given, "ways")
  for _, way in ipairs(list) do
    schema.check(way, WAY, "a way")
    if way.set then check_settings(way, mode) end
    if way.options then resolve_options(way, mode) end
    if way.seats then check_seats(way, mode) end
    if way.daily and way.options then
      problem.raise('a daily way is the same for everyone, so it cannot have "options"')
    elseif way.daily and mode.campaign and not mode.daily then
      problem.raise('a campaign needs a "daily" stage to have a daily way')
    end
  end
  return list
end

---The full name of the mode whose card is meant. A game's modes load in any order, and it may ship
---without the one that is named, so only a mod is held to it.
---@param name string
---@param plugin Plugin
---@return string
function ways.card(name, plugin)
  return plugin.bundled and name or select(2, registry.find("mode", name, plugin))
end

return ways
