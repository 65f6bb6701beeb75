-- Writes Base64, without the padding. `native.codec` reads it.

local DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

local digit_pairs = {}
for n = 0, 4095 do
  local high, low = (n >> 6) + 1, (n & 63) + 1
  digit_pairs[n] = DIGITS:sub(high, high) .. DIGITS:sub(low, low)
end

---@param bytes string
---@return string
return function(bytes)
  local parts = {}
  for at = 1, #bytes, 3 do
    local a, b, c = bytes:byte(at, at + 2)
    local n = a << 16 | (b or 0) << 8 | (c or 0)
    parts[#parts + 1] = digit_pairs[n >> 12] .. digit_pairs[n & 4095]
  end
  return table.concat(parts):sub(1, (#bytes * 4 + 2) // 3)
end
