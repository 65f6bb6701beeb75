-- The tile numbers of a layer, from any of Tiled's encodings.

local codec = require("native.codec")
local problem = require("lib.problem")
local schema = require("lib.schema")

local COMPRESSIONS = { zlib = true, gzip = true, zstd = true }

---@param layer table
---@param count integer
---@return integer[]
local function from_base64(layer, count)
  local bytes, method = codec.base64(layer.data), layer.compression or ""
  if method ~= "" and not COMPRESSIONS[method] then
    problem.raise(("the compression %s is not supported"):format(schema.show(method)))
  end
  local refusal = nil
  if bytes and method ~= "" then
    bytes, refusal = codec.decompress(bytes, method, 4 * count)
  end
  if not bytes or #bytes % 4 ~= 0 then return problem.raise(refusal or "its data is damaged") end

  local numbers = {}
  for i = 1, #bytes // 4 do
    numbers[i] = string.unpack("<I4", bytes, 4 * i - 3)
  end
  return numbers
end

---@param text string
---@return (number|false)[]
local function from_csv(text)
  local numbers = {}
  for word in text:gmatch("[^,%s]+") do
    numbers[#numbers + 1] = tonumber(word) or false
  end
  return numbers
end

---@param layer table
---@param count integer How many tiles the map has.
---@return integer[] numbers With their flags; 0 where there is no tile.
return function(layer, count)
  local numbers = schema.expect(layer.data, "string|list", "its data")
  if type(numbers) == "string" then
    if layer.encoding ~= "base64" and layer.encoding ~= "csv" then
      problem.raise(("the encoding %s is not supported"):format(schema.show(layer.encoding)))
    end
    numbers = layer.encoding == "csv" and from_csv(numbers) or from_base64(layer, count)
  end

  if #numbers ~= count then
    problem.raise(("it has %d tiles, where the map has %d"):format(#numbers, count))
  end
  for i, number in ipairs(numbers) do
    local whole = type(number) == "number" and math.tointeger(number)
    if not whole or whole < 0 then problem.raise(("its tile %d is no tile's number"):format(i)) end
    numbers[i] = whole
  end
  return numbers
end
