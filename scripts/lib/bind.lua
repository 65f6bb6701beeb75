-- Fixes the first arguments of a function: `bind(f, a)(b)` is `f(a, b)`.

---@param action function
---@param ... any
---@return function
local function bind(action, ...)
  if select("#", ...) == 0 then return action end
  local first = ...
  return bind(function(...)
    return action(first, ...)
  end, select(2, ...))
end

return bind
