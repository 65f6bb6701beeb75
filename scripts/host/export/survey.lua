-- Asks guest.survey about some plugins.

local guests = require("native.guest")

---@param plugins Plugin[]
---@return table<string, string> declarers For each full name, the id of its plugin.
---@return table<string, true> assets The paths of the engine's that they or its own rules name.
return function(plugins)
  local guest <close> = guests.new("guest.survey")
  local ok, declarers, assets = guest:call("survey", plugins)
  if not ok then error(declarers, 0) end
  return declarers, assets
end
