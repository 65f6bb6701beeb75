-- What the host can ask of a guest. The request "run.step" is the function `step` of guest/run.lua,
-- and only plain data comes in or goes out. A file is loaded when it is first asked for something,
-- so listing the modes, which every launch does, loads nothing that only a run needs.

local context = require("plugins.context")
local current = require("guest.current")

local guest = {}

---Improves on a failure's account of whose it is. The engine asks this after any request fails.
---@param found Problem
---@return Problem
function guest.explain(found)
  local driver = current.driver
  local scene = { hook = context.hook, mode = current.mode, world = driver and driver.world }
  scene.loading, scene.adjusted = context.plugin, current.adjusted
  context.hook, context.reading = nil, nil
  return require("plugins.blame").explain(found, scene)
end

return setmetatable(guest, {
  __index = function(_, request)
    local job, name = request:match("^(.+)%.(.+)$")
    guest[request] = job and require("guest." .. job)[name]
    return rawget(guest, request)
  end,
})
