-- The run that this guest holds, shared by the files that answer the host.

local Interlude = require("guest.interlude")

---@class Current
---@field driver Driver
---@field mode Mode? Known before there is a run, so that a failure to build one can be explained.
---@field adjusted boolean? The player has given options or a level, which may be at fault.
---@field view View?
---@field interlude Interlude?
---@field opening Happening[] What happened before the view could open.
local current = { opening = {} }

---@param happened Happening[]
local function pass_on(happened)
  current.driver.world:recount(happened, function(event)
    current.view:event(event)
  end)
end

---Turns a step's events into sounds and effects, if the run is on show.
---@param happened Happening[]
function current.show(happened)
  if not current.view then return end
  if current.interlude then pass_on(current.interlude.rest) end
  current.interlude = nil
  if not happened[1] then return end
  if current.driver.drive.attended then
    happened, current.interlude = Interlude.part(current.driver.world, happened)
  end
  pass_on(happened)
end

return current
