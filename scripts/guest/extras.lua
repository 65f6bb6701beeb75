--- What the loaded plugins add to the menus, as plain data for the host's catalog.
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")

local extras = {}

---@alias ExtraScreen { name: string, title: Text, mod: string }

---@class Extras
---@field actions Action[]
---@field translations Translation[]
---@field skins { name: string, title: Text, colours: table<string, string> }[]
---@field screens ExtraScreen[]

---@return Extras
function extras.describe()
  local described = { actions = {}, screens = {} }
  described.translations, described.skins = registry.all("translation"), registry.all("skin")
  for i, action in ipairs(registry.all("action")) do
    described.actions[i] =
      { name = action.name, label = action.label, keys = action.keys, button = action.button }
  end
  for i, screen in ipairs(registry.all("screen")) do
    described.screens[i] = { name = screen.name, title = screen.title, mod = screen.plugin.id }
  end
  return described
end

--- The actions that a mode listens to: those declared beside it, or beside a rule that hears them.
---@param mode Mode
---@return string[] names
function extras.actions_of(mode)
  local names, listeners = {}, recipe.plugins(mode, "on_action")
  for _, action in ipairs(registry.all("action")) do
    if listeners[action.plugin] then names[#names + 1] = action.name end
  end
  return names
end

return extras
