-- Everything that plugins have declared in this state, by category and full name.

local context = require("plugins.context")
local naming = require("lib.naming")
local problem = require("lib.problem")
local reliance = require("plugins.reliance")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local registry = {}

---@class Shelf
---@field names string[]
---@field values table<string, any>
---@field owners table<string, Plugin>
---@field yielding table<string, boolean>

---@type table<string, Shelf>
local categories = {}

-- A run may be shown with any mod's stand-ins for these, and is the same run without them.
local LOOKS = { sprite = true, sound = true, theme = true }

-- What a script can name at any time, and not only while it loads.
local NAMED = tables.set({ "mode", "theme", "sprite", "sound", "rule", "kind", "generator" })

---For each full name of those, the id of the first plugin to declare it.
---@type table<string, string>
registry.declarers = {}

---How many names each category had at the last `mark`.
---@type table<string, integer>
local marked = {}

---@param category string
local function shelf(category)
  categories[category] = categories[category]
    or { names = {}, values = {}, owners = {}, yielding = {} }
  return categories[category]
end

---The full name of something of `plugin`'s: "mod:name", or the bare name if it is bundled.
---@param plugin Plugin?
---@param id string
---@return string
function registry.qualify(plugin, id)
  return (plugin and not plugin.bundled) and plugin.id .. ":" .. id or id
end

---@param plugin Plugin?
---@param home string
---@return boolean
local function is_from(plugin, home)
  return plugin ~= nil and plugin.bundled == true and plugin.entry:sub(1, #home) == home
end

---Files a value under a name that needs no checking.
---@param category string
---@param name string
---@param value any
function registry.add(category, name, value)
  local own = shelf(category)
  -- A game may take a name of the engine's, or each new stock name would break some game.
  local taken_over = own.yielding[name] and not context.newer
    or is_from(own.owners[name], "scripts/") and is_from(context.plugin, "game/")
  if own.values[name] == nil then
    own.names[#own.names + 1] = name
  elseif not taken_over then
    problem.raise(('there is already a %s "%s": give this one another id'):format(category, name))
  end
  own.values[name], own.owners[name], own.yielding[name] = value, context.plugin, context.newer
end

---Whether a bundled name is newer than some mods, so that a mod's namesake is meant before it.
---@param category string
---@param name string
---@return boolean
function registry.yields(category, name)
  return shelf(category).yielding[name] == true
end

---@param category string
---@param plugin Plugin
---@param id string
---@param value any
---@return string name The full name.
function registry.define(category, plugin, id, value)
  naming.check_id(id, ("the id of a %s"):format(category))
  local name = registry.qualify(plugin, id)
  registry.add(category, name, value)
  registry.declarers[name] = registry.declarers[name] or NAMED[category] and plugin.id or nil
  return name
end

---Notes what has been declared so far.
function registry.mark()
  for category, own in next, categories do
    marked[category] = #own.names
  end
end

---Forgets what has been declared since the last `mark`.
---@return table<string, string[]> forgotten The names, by category.
function registry.revert()
  local forgotten = {}
  for category, own in next, categories do
    local kept = marked[category] or 0
    forgotten[category] = table.move(own.names, kept + 1, #own.names, 1, {})
    for i = #own.names, kept + 1, -1 do
      local name = table.remove(own.names, i)
      own.values[name], own.owners[name] = nil, nil
    end
  end
  return forgotten
end

---What `name` means to `plugin`: its own first, then a bundled one.
---@param category string
---@param name any
---@param plugin Plugin?
---@return any value
---@return string? name The full name.
function registry.lookup(category, name, plugin)
  if type(name) ~= "string" then return nil end
  local own, full = shelf(category), registry.qualify(plugin, name)
  if own.values[full] == nil then full = name end
  if own.values[full] == nil then return nil end
  local owner = own.owners[full]
  if owner and (context.plugin or not LOOKS[category]) then reliance.note(owner) end
  return own.values[full], full
end

---Words to end the message about a name that is not known.
---@param category string
---@param name any
---@param plugin Plugin?
---@return string
local function advise(category, name, plugin)
  if type(name) == "string" then
    local mod = name:match("^([%w_%-]+):")
    if mod and plugin and mod ~= plugin.id and not registry.lookup("plugin", mod) then
      return ('; "%s" must be installed, and among the "depends" of mod.lua'):format(mod)
    end
  end
  local names = shelf(category).names
  if category == "sprite" or category == "sound" then -- too many to list
    local advice = "%s; declare a file of your own with mw.%s, and give its id here"
    return advice:format(spelling.hint(name, names), category)
  end
  local is_of_game = plugin and plugin.entry and plugin.entry:find("^game/modes/")
  local advice = '; to build on one of Mazewright\'s games, list it under "uses" in game.lua'
  local might_be_bundled = is_of_game and (category == "mode" or category == "theme")
  return spelling.choices(name, names) .. (might_be_bundled and advice or "")
end

---Like `lookup`, but raises with the nearest name.
---@param category string
---@param name any
---@param plugin Plugin?
---@return any value
---@return string name The full name.
function registry.find(category, name, plugin)
  local value, full = registry.lookup(category, name, plugin)
  if not full then
    local hint = advise(category, name, plugin)
    problem.raise(("there is no %s %s%s"):format(category, schema.show(name), hint))
  end
  return value, full --[[@as string]]
end

---The full names of a category, in the order of their declaration.
---@param category string
---@return string[]
function registry.names(category)
  return shelf(category).names
end

---The values of a category, in the order of their declaration.
---@param category string
---@return any[]
function registry.all(category)
  local own, list = shelf(category), {}
  for i, name in ipairs(own.names) do
    list[i] = own.values[name]
  end
  return list
end

return registry
