-- The tile numbers of a layer, from any of Tiled's encodings.

local codec = require("native.codec")
local native = require("native.maze")
local problem = require("lib.problem")
local properties = require("levels.tiled.properties")
local schema = require("lib.schema")

local layer_data = {}

local COMPRESSIONS = { zlib = true, gzip = true, zstd = true }
local FARTHEST = 1 << 30 -- tiles, which keeps sums from overflowing

---@param layer table
---@param text string
---@param count integer
---@return integer[]
local function from_base64(layer, text, count)
  local bytes, method = codec.base64(text), layer.compression or ""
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
---@param data any Its own, or a chunk's.
---@param count integer How many tiles that must have.
---@return integer[] numbers With their flags; 0 where there is no tile.
function layer_data.decode(layer, data, count)
  local numbers = schema.expect(data, "string|list", "its data")
  if type(numbers) == "string" then
    if layer.encoding ~= "base64" and layer.encoding ~= "csv" then
      problem.raise(("the encoding %s is not supported"):format(schema.show(layer.encoding)))
    end
    numbers = layer.encoding == "csv" and from_csv(numbers) or from_base64(layer, numbers, count)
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

---@param chunk table
---@param name string
---@return integer
local function measure(chunk, name)
  local value = math.tointeger(schema.expect(chunk[name], "integer", "a chunk's " .. name))
  return math.max(-FARTHEST, math.min(value or 0, FARTHEST))
end

---@param chunk table Part of a layer of an infinite map.
---@return integer count Of its tiles.
function layer_data.chunk_size(chunk)
  local width, height = measure(chunk, "width"), measure(chunk, "height")
  if width > 0 and height > 0 and width * height <= native.max_cells then return width * height end
  return problem.raise(("a chunk has from 1 to %d tiles"):format(native.max_cells))
end

---Calls `visit` for each tile in a layer of an infinite map.
---@param layer table
---@param visit fun(column: integer, row: integer, number: integer)
---@return integer count Of the cells of its chunks.
function layer_data.each_chunked(layer, visit)
  local count = 0
  for _, chunk in ipairs(properties.list(layer, "chunks")) do
    local size, width = layer_data.chunk_size(chunk), measure(chunk, "width")
    local left, top = measure(chunk, "x"), measure(chunk, "y")
    count = count + size
    if count > 2 * native.max_cells then problem.raise("its chunks hold too many tiles") end
    for i, number in ipairs(layer_data.decode(layer, chunk.data, size)) do
      if number ~= 0 then visit(left + (i - 1) % width, top + (i - 1) // width, number) end
    end
  end
  return count
end

---@param layer table
---@param grid TiledGrid
---@return integer[] numbers One for each cell.
function layer_data.of(layer, grid)
  if not grid.infinite then return layer_data.decode(layer, layer.data, grid.cells) end
  local numbers = {}
  for cell = 1, grid.cells do
    numbers[cell] = 0
  end
  layer_data.each_chunked(layer, function(column, row, number)
    numbers[(row - grid.top) * grid.width + column - grid.left + 1] = number
  end)
  return numbers
end

return layer_data
