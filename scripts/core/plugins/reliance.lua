-- Which plugins rely on which, so that a replay can carry those that its run used and no others.
-- A manifest does not say it all: a mod may name another's rule or kind without depending on it.

local context = require("core.plugins.context")

local reliance = {}

---By plugin, those whose declarations it used as it loaded.
---@type table<Plugin, table<Plugin, true>>
local needs = {}

---Those whose declarations were used when no plugin was loading.
---@type table<Plugin, true>
local used = {}

---Notes that whatever is running now uses something of `plugin`'s.
---@param plugin Plugin
function reliance.note(plugin)
  local user = context.plugin
  if user then
    needs[user] = needs[user] or {}
    needs[user][plugin] = true
  else
    used[plugin] = true
  end
end

---`plugins`, and all that they cannot load without.
---@param plugins table<Plugin, true>
---@return table<string, Plugin> by_id
function reliance.closure(plugins)
  local found = {}
  local function add(plugin)
    if found[plugin.id] then return end
    found[plugin.id] = plugin
    for other in next, needs[plugin] or {} do
      add(other)
    end
  end
  for plugin in next, plugins do
    add(plugin)
  end
  return found
end

---The plugins that this guest's run has used so far, and all that they need.
---@return table<string, Plugin> by_id
function reliance.so_far()
  return reliance.closure(used)
end

return reliance
