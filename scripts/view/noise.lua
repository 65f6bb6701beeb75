-- Drawing's own randomness: a hash, so that it has no state to share with the run.

local scramble = require("native.data").scramble

---A number from 0 up to 1 that depends only on its arguments (SplitMix64's finaliser).
---@param a integer
---@param b? integer
---@return number
return function(a, b)
  local x = a * 0x9e3779b97f4a7c15 + (b or 0) * 0xd1b54a32d192ed03 + 1
  return (scramble(x) >> 11) * 0x1p-53
end
