local sandbox = require("native.sandbox")

--- Work that may be too much for one frame, and is then done a slice in each.
---@class Labour
---@field private work? thread
---@field private done fun()
local Labour = {}
Labour.__index = Labour

local FIRST_SLICE = 0.003 -- seconds

---@return Labour
function Labour.new()
  return setmetatable({}, Labour)
end

---@return boolean
function Labour:is_under_way()
  return self.work ~= nil
end

---@param seconds number
---@return boolean worked there was something to do
function Labour:advance(seconds)
  local work = self.work
  if not work then return false end
  self.work = nil
  sandbox.ration(work, seconds)
  local ok, raised = coroutine.resume(work)
  if not ok then error(raised, 0) end
  self.work = coroutine.status(work) == "suspended" and work or nil
  if not self.work then self.done() end
  return true
end

function Labour:finish()
  self:advance(math.huge)
end

--- Begins some work, once any before it is finished.
---@param work fun() may be suspended anywhere
---@param done fun() is not
---@param may_wait boolean without this, it is all done now
function Labour:begin(work, done, may_wait)
  self:finish()
  self.work, self.done = coroutine.create(work), done
  self:advance(may_wait and FIRST_SLICE or math.huge)
end

return Labour
