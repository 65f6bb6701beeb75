-- What the loaded plugins declare, as plain data for host.catalog.

local offer = require("plugins.compose.offer")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local ruleset = require("plugins.compose.ruleset")
local tables = require("lib.tables")

local catalog = {}

---@alias ExtraScreen { name: string, title: Text, mod: string, card: string? }

---What the plugins add to the menus.
---@class Extras
---@field actions Action[]
---@field translations Translation[]
---@field skins { name: string, title: Text, colours: table<string, string> }[]
---@field screens ExtraScreen[]

---@return Extras
local function extras()
  local described = { actions = {}, screens = {} }
  described.translations, described.skins = registry.all("translation"), registry.all("skin")
  for i, action in ipairs(registry.all("action")) do
    described.actions[i] =
      { name = action.name, label = action.label, keys = action.keys, button = action.button }
  end
  for i, screen in ipairs(registry.all("screen")) do
    described.screens[i] =
      { name = screen.name, title = screen.title, mod = screen.plugin.id, card = screen.card }
  end
  return described
end

---@param rules string[]
---@return boolean
local function has_time_limit(rules)
  for _, name in ipairs(rules) do
    if registry.find("rule", name).time_limit then return true end
  end
  return false
end

---@param mode Mode
---@param style string
---@return boolean
local function moves_in(mode, style)
  for _, level in ipairs(recipe.known(mode)) do
    if level.move.style == style then return true end
  end
  return false
end

---What the menus need to know of everything that has been declared.
---@return table
function catalog.describe()
  local modes = {}
  for i, mode in ipairs(registry.all("mode")) do
    local options, seedless = offer.of(mode)
    local rules = recipe.rules(mode)
    modes[i] = {
      id = mode.name,
      mod = not mode.plugin.bundled and mode.plugin.id or nil,
      mods = ruleset.mods(mode),
      plugin = mode.plugin.id,
      rules = rules,
      timed = has_time_limit(rules),
      turns = moves_in(mode, "step"),
      free = moves_in(mode, "free"),
      title = mode.title,
      description = mode.description,
      help = mode.help or {},
      picture = mode.picture,
      card = mode.card,
      ways = mode.ways,
      measure = mode.measure or "time",
      words = mode.words,
      levels = type(mode.stages) == "table" and #mode.stages or nil,
      players = mode.players,
      coop = mode.coop,
      match = mode.match,
      campaign = mode.campaign,
      pack = mode.pack or nil,
      daily = mode.daily and true,
      options = options,
      seedless = seedless,
      music = registry.find("theme", mode.theme).music,
      actions = recipe.actions(mode),
    }
  end
  return { modes = modes, extras = extras() }
end

---@return Asset[]
---@return string[] mods Those that reach into every mode with `mw.replace`.
function catalog.assets()
  return require("plugins.assets").declared, tables.pluck(registry.all("replacement"), "mod")
end

---@return table<string, true> paths Those of the engine's assets that the plugins have named.
function catalog.stock_assets()
  return require("plugins.assets").shared
end

---@return table<string, string>
function catalog.declarers()
  return registry.declarers
end

---@return Problem[]
function catalog.slips()
  return require("plugins.slips")()
end

return catalog
