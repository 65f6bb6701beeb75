-- A Tiled map's grid, and which cell a position in pixels falls in.

local native = require("native.maze")
local problem = require("lib.problem")
local schema = require("lib.schema")

---@class TiledGrid
---@field width integer
---@field height integer
---@field tile_width integer
---@field tile_height integer
---@field side? integer The length of a hexagon's straight sides.
---@field stagger? MazeStagger
---@field evened? boolean Whether the Tiled that saved it made a hexagon's length even.
local Grid = {}
Grid.__index = Grid

---@param map table
---@param field string
---@return integer
local function positive(map, field)
  local value =
    math.tointeger(schema.expect(map[field], "integer", ('the map\'s "%s"'):format(field)))
  if value and value >= 1 then return value end
  return problem.raise(('the map\'s "%s" must be 1 or more'):format(field))
end

---@param version any Such as "1.8.2".
---@return boolean
local function is_before_1_10_1(version)
  local minor, patch = tostring(version):match("^1%.(%d+)%.(%d+)")
  return minor ~= nil and tonumber(minor) * 1000 + tonumber(patch) < 10001
end

---@param map table
---@return TiledGrid
function Grid.new(map)
  if map.infinite then
    problem.raise('an infinite map is not supported; untick "Infinite" in the map\'s properties')
  end
  if map.orientation ~= "orthogonal" and map.orientation ~= "hexagonal" then
    local message = "the orientation %s is not supported; use orthogonal or hexagonal"
    problem.raise(message:format(schema.show(map.orientation)))
  end

  local grid = setmetatable({
    width = positive(map, "width"),
    height = positive(map, "height"),
    tile_width = positive(map, "tilewidth"),
    tile_height = positive(map, "tileheight"),
  }, Grid)
  if grid.width > native.max_cells // grid.height then
    local message = "the map is %d by %d tiles, and the limit is %d in all"
    problem.raise(message:format(grid.width, grid.height, native.max_cells))
  end
  if map.orientation == "hexagonal" then
    grid.side = math.max(0, schema.expect(map.hexsidelength or 0, "integer", "the side length"))
    grid.stagger = { axis = map.staggeraxis or "y", index = map.staggerindex or "odd" }
    grid.evened = is_before_1_10_1(map.tiledversion)
  end
  return grid
end

---Finds the nearest hexagon, in terms of lines (the rows or columns that are shifted) and places
---along them. Both count from 0.
---@param along number Pixels.
---@param across number
---@param breadth integer A hexagon's, from flat side to flat side.
---@param length integer From point to point.
---@return number place
---@return number line
function Grid:nearest_hex(along, across, breadth, length)
  -- Tiled keeps the two halves of a hexagon, and its two points, to whole pixels.
  local point = ((self.evened and length & ~1 or length) - self.side) // 2
  breadth, length = math.max(2, breadth & ~1), self.evened and length & ~1 or 2 * point + self.side
  local pitch = math.max(1, point + self.side)
  local shifted = self.stagger.index == "odd" and 1 or 0

  local best_place, best_line, least = -1, -1, math.huge
  local last = across // pitch
  for _, line in ipairs({ last - 1, last }) do
    local shift = line % 2 == shifted and breadth / 2 or 0
    local place = (along - shift) // breadth
    local dx, dy = along - shift - (place + 0.5) * breadth, across - line * pitch - length / 2
    if dx * dx + dy * dy < least then
      best_place, best_line, least = place, line, dx * dx + dy * dy
    end
  end
  return best_place, best_line
end

---@param x number
---@param y number
---@return Cell? cell Nil outside the map.
function Grid:cell_at(x, y)
  local column, row = x // self.tile_width, y // self.tile_height
  if self.stagger and self.stagger.axis == "y" then
    column, row = self:nearest_hex(x, y, self.tile_width, self.tile_height)
  elseif self.stagger then
    row, column = self:nearest_hex(y, x, self.tile_height, self.tile_width)
  end
  if not (column >= 0 and column < self.width and row >= 0 and row < self.height) then
    return nil
  end
  return math.tointeger(row * self.width + column + 1)
end

---A cell as Tiled's status bar shows it.
---@param cell Cell
---@return string
function Grid:show(cell)
  return ("tile %d, %d"):format((cell - 1) % self.width, (cell - 1) // self.width)
end

return Grid
