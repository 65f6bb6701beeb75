-- mazewright sim: plays without a window, and prints the result.

local Catalog = require("host.catalog")
local Session = require("host.session")
local request = require("host.request")
local system = require("native.system")

---@param options table
---@return integer status
return function(options)
  local catalog = Catalog.load(options)
  catalog:report()
  local asked = request.headless(catalog, options)
  asked.ticks = asked.ticks or request.MOST_TICKS

  local session <close> = Session.start(catalog, asked)
  session:run()
  local result = session:result()
  session:write_files()
  if options.screenshot then
    require("screens.screenshot").write(session, options.screenshot, options.window)
  end
  system.write(Session.format_result(result))
  return 0
end
