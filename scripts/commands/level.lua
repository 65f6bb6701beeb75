-- mazewright level: prints one level of a run as JSON.

local Catalog = require("host.catalog")
local Session = require("host.session")
local data = require("native.data")
local request = require("host.request")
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

  local session <close> = Session.start(catalog, request.headless(catalog, options))
  -- A save keeps its own level, so another of its run is made from the start.
  if options.resume and options.number and options.number ~= session.status.level then
    session.spec.number = options.number > 1 and options.number or nil
    session:revive()
  end
  if options.place then session:ask("inspect.visit", options.place) end
  local level = session:ask("inspect.level")
  session:write_files()
  if options.screenshot then
    require("screens.screenshot").write(session, options.screenshot, options.window)
  end
  system.write(data.to_json(level, FIELDS) .. "\n")
  return 0
end
