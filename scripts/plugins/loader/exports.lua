-- What a mod gets of another's module: a copy of its own. That is an ordinary table, to hand to the
-- engine or to use as a metatable, and nothing done to it reaches the owner.

local sandbox = require("lib.sandbox")

local exports = {}

---@param value any
---@param copies table<table, any> Those made for this mod so far, so that each table has one.
---@return any
function exports.copy(value, copies)
  if type(value) ~= "table" then return value end
  if copies[value] then return copies[value] end

  -- A table that hides its metatable, such as a mod's globals, means nothing without it.
  local metatable = debug.getmetatable(value)
  if metatable and rawget(metatable, "__metatable") ~= nil then return sandbox.view(value) end

  local copy = {}
  copies[value] = copy
  for key, item in next, value do
    copy[exports.copy(key, copies)] = exports.copy(item, copies)
  end
  return metatable and sandbox.setmetatable(copy, exports.copy(metatable, copies)) or copy
end

return exports
