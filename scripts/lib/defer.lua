-- Calls a function as a block ends, even by an error: `local _ <close> = defer(f, a)`.

---@param action function
---@param argument any
---@return table
return function(action, argument)
  return setmetatable({}, {
    __close = function()
      action(argument)
    end,
  })
end
