-- mazewright level: prints one level of a run as JSON.

local Catalog = require("core.catalog")
local data = require("native.data")
local request = require("core.request")
local system = require("native.system")

-- stylua: ignore
local FIELDS = {
  "format", "shape", "size", "cells", "links", "quota", "time_limit", "things", "kind", "cell",
}

---@param options table
---@return integer status
return function(options)
  local catalog = Catalog.load(options)
  catalog:report()
  local spec = request.spec(catalog, request.headless(options))

  local guest <close>, found = Catalog.open_guest(catalog.plugins)
  if not guest then error(found, 0) end
  local ok, level = guest:call("level", spec, options.number or 1)
  if not ok then error(level, 0) end
  system.write(data.to_json(level, FIELDS) .. "\n")
  return 0
end
