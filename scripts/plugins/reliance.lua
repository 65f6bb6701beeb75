-- Which plugins rely on which, so that a replay can carry those that its run used and no others.
-- A manifest does not say it all: a mod may name another's rule or kind without depending on it.

local context = require("plugins.context")
local tables = require("lib.tables")

local reliance = {}

---@type table<string, Plugin>
local known = {}

---By a plugin's id, the ids of those that it would not be the same without.
---@type table<string, table<string, true>>
local needs = {}

---Files that are yet to be searched for names: most guests never ask, and most mods are not used.
---@type table<Plugin, string[]>
local unread = {}

---Those whose declarations were used when no plugin was loading.
---@type table<Plugin, true>
local used = {}

---@param user Plugin
---@param id string
function reliance.add(user, id)
  needs[user.id] = needs[user.id] or {}
  needs[user.id][id] = true
end

---Notes that whatever is running now uses something of `plugin`'s.
---@param plugin Plugin
function reliance.note(plugin)
  if context.plugin then return reliance.add(context.plugin, plugin.id) end
  used[plugin] = true
end

---Notes the mods that a file of `plugin`'s names, as in "other:gem". It may only draw what it
---names, and a run can be recorded without being drawn.
---@param plugin Plugin
---@param text string
function reliance.read(plugin, text)
  known[plugin.id] = plugin
  if not plugin.bundled then unread[plugin] = tables.append(unread[plugin] or {}, { text }) end
end

---@param plugin Plugin
---@return table<string, true>
local function needs_of(plugin)
  for _, text in ipairs(unread[plugin] or {}) do
    for id in text:gmatch("[\"']([%w_-]+):%S") do
      reliance.add(plugin, id)
    end
  end
  unread[plugin] = nil
  return needs[plugin.id] or {}
end

---`plugins`, and all that they need.
---@param plugins table<Plugin, true>
---@return table<string, Plugin> by_id
function reliance.closure(plugins)
  local found = {}
  local function add(plugin)
    if not plugin or found[plugin.id] then return end
    found[plugin.id] = plugin
    for id in next, needs_of(plugin) do
      add(known[id])
    end
  end
  for plugin in next, plugins do
    add(plugin)
  end
  return found
end

---Notes that the loading plugin has changed what `owner` does, or what a mod behind that does.
---@param owner Plugin
function reliance.note_change(owner)
  for _, changed in pairs(reliance.closure({ [owner] = true })) do
    if not changed.bundled then reliance.add(changed, context.plugin.id) end
  end
end

---The plugins that this guest's run has used so far, and all that they need.
---@return table<string, Plugin> by_id
function reliance.so_far()
  return reliance.closure(used)
end

return reliance
