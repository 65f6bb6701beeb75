-- Lists the modes as a launch does, and gives the names of the modules which that loaded.

local guest = require("guest")
local tables = require("lib.tables")

local function list(plugins)
  guest["loading.begin"]()
  for _, plugin in ipairs(plugins) do
    guest["loading.load"](plugin)
  end
  guest["catalog.describe"]()
  guest["catalog.slips"]()
  return tables.names(debug.getregistry()._LOADED)
end

return { list = list }
