-- Finds a slip that raises no error: comparing a full name from the engine with a mod's bare one.

local naming = require("lib.naming")
local registry = require("plugins.registry")
local sources = require("plugins.sources")

local MOST = 10

---@param plugin Plugin
---@param path string
---@param found Problem[]
local function search(plugin, path, found)
  local source, number = sources.read[path], 0
  if not (source:find(".kind", 1, true) or source:find(".action", 1, true)) then return end
  for line in source:gmatch("([^\n]*)\n?") do
    number = number + 1
    for field, name in line:gmatch("%.(%l+) *[=~]= *[\"']([%w_-]+)[\"']") do
      local full = (field == "kind" or field == "action")
        and (not registry.lookup(field, name) or registry.yields(field, name))
        and select(2, registry.lookup(field, name, plugin))
      if full and full ~= name and not line:find(full, 1, true) and #found < MOST then
        local message = 'this %s goes by "%s", never "%s": compare with what mw.%s returns'
        message = message:format(field, full, name, field)
        found[#found + 1] = { message = message, mod = plugin.id, file = path, line = number }
      end
    end
  end
end

---@return Problem[]
return function()
  local found = {}
  for _, plugin in ipairs(registry.all("plugin")) do
    for path in pairs(sources.read) do
      if naming.is_file_of(plugin, path) then search(plugin, path, found) end
    end
  end
  return found
end
