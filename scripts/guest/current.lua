-- The run that this guest holds, shared by the files that answer the host.

---@class Current
---@field driver Driver
---@field mode Mode? Known before there is a run, so that a failure to build one can be explained.
---@field adjusted boolean? The player has given options or a level, which may be at fault.
---@field view View?
---@field opening mw.Event[] What happened before the view could open.
local current = { opening = {} }

return current
