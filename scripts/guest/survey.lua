-- The guest in which `pack` learns what plugins declare, and which of the engine's assets they use.

local assets = require("plugins.assets")
local loader = require("plugins.loader")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")

local inside = {}

local CATEGORIES = { "mode", "theme", "sprite", "sound", "rule", "kind", "generator" }

---@param list Plugin[]
---@return table<string, string> declarers For each full name, the id of its plugin.
---@return table<string, true> assets
function inside.survey(list)
  local declarers = {}
  local function credit(id)
    for _, category in ipairs(CATEGORIES) do
      for _, name in ipairs(registry.names(category)) do
        declarers[name] = declarers[name] or id
      end
    end
  end
  loader.load_bundled()
  credit("")
  for _, plugin in ipairs(list) do
    sandbox.renew()
    loader.load(plugin)
    credit(plugin.id)
  end
  return declarers, assets.shared
end

return inside
