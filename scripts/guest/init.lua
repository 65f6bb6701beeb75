-- What the host can ask of a guest. The request "run.step" is the function `step` of guest/run.lua,
-- and only plain data comes in or goes out. A file is loaded when it is first asked for something,
-- so listing the modes, which every launch does, loads nothing that only a run needs.

local guest = {}

---Improves on a failure's account of whose it is. The engine asks this after any request fails.
---@param found Problem
---@return Problem
function guest.explain(found)
  return require("guest.blame")(found)
end

return setmetatable(guest, {
  __index = function(_, request)
    local job, name = request:match("^(.+)%.(.+)$")
    guest[request] = job and require("guest." .. job)[name]
    return rawget(guest, request)
  end,
})
