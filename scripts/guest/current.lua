-- The run that this guest holds, shared by the files that answer the host.

---@class Current
---@field driver Driver
---@field mode Mode? Known before there is a run, so that a failure to build one can be explained.
---@field adjusted boolean? The player has given options or a level, which may be at fault.
---@field view View?
---@field opening Happening[] What happened before the view could open.
local current = { opening = {} }

---Turns a step's events into sounds and effects, if the run is on show.
---@param happened Happening[]
function current.show(happened)
  local view = current.view
  if not view or not happened[1] then return end
  current.driver.world:recount(happened, function(event)
    view:event(event)
  end)
end

return current
