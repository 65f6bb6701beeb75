--- What the menus have to offer: the command line's options, and the catalog of modes and mods.
local catalog = require("core.host.catalog")
local files = require("native.files")
local mods = require("core.mods")
local notices = require("screens.notices")
local system = require("native.system")

local library = {}

local LOOK_EVERY = 0.2 -- seconds

local stamp, looked = 0, 0

---@return integer
local function current_stamp()
  local own = files.stamp("scripts/modes") ~ files.stamp("scripts/rules") ~ files.stamp("assets")
  return own ~ mods.stamp(library.options)
end

--- Reads the modes and mods, or reads them again.
---@param options? table the command line's, the first time
function library.load(options)
  library.options = options or library.options
  stamp, looked = current_stamp(), system.clock()
  library.catalog = catalog.load(library.options)
end

--- Whether a mod, mode or asset has been added, removed or edited since the last `load`.
--- It is cheap to ask often.
---@return boolean
function library.is_stale()
  if system.clock() - looked < LOOK_EVERY then return false end
  looked = system.clock()
  return current_stamp() ~= stamp
end

--- Says, once, whose picture could not be drawn.
---@param path string
function library.report_picture(path)
  local notice = require("core.media.reports").of_picture(library.catalog, path)
  if notice then notices.show(notice) end
end

return library
