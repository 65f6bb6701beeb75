-- A Tiled map's grid, and which cell a position in pixels falls in.

local native = require("native.maze")
local problem = require("lib.problem")
local schema = require("lib.schema")

---@class TiledGrid
---@field width integer
---@field height integer
---@field cells integer
---@field left integer Tiled's number for the first column, which is 0 unless the map is infinite.
---@field top integer
---@field infinite boolean
---@field isometric boolean Its objects are placed in a square grid, which is drawn askew.
---@field tile_width integer
---@field tile_height integer
---@field side? integer The length of a hexagon's straight sides.
---@field stagger? MazeStagger
---@field evened? boolean Whether the Tiled that saved it made a hexagon's length even.
local Grid = {}
Grid.__index = Grid

local ORIENTATIONS = { orthogonal = true, hexagonal = true, isometric = true }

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
---@param extent integer[]? Of the tiles of an infinite map: left, top, right and bottom.
---@return TiledGrid
function Grid.new(map, extent)
  if not ORIENTATIONS[map.orientation] then
    local message = "the orientation %s is not supported; use orthogonal or hexagonal"
    problem.raise(message:format(schema.show(map.orientation)))
  end

  local grid = setmetatable({
    left = 0,
    top = 0,
    infinite = map.infinite == true,
    isometric = map.orientation == "isometric",
    tile_width = positive(map, "tilewidth"),
    tile_height = positive(map, "tileheight"),
  }, Grid)
  if grid.isometric then grid.tile_width = grid.tile_height end
  if map.orientation == "hexagonal" then
    grid.side = math.max(0, schema.expect(map.hexsidelength or 0, "integer", "the side length"))
    grid.stagger = { axis = map.staggeraxis or "y", index = map.staggerindex or "odd" }
    grid.evened = is_before_1_10_1(map.tiledversion)
  end

  if extent then
    local keep = grid.stagger and ~1 or ~0 -- so that the same lines are shifted
    grid.left, grid.top = extent[1] & keep, extent[2] & keep
    grid.width, grid.height = extent[3] - grid.left + 1, extent[4] - grid.top + 1
  else
    grid.width, grid.height = positive(map, "width"), positive(map, "height")
  end
  if grid.width > native.max_cells // grid.height then
    local message = "the map is %d by %d tiles, and the limit is %d in all"
    problem.raise(message:format(grid.width, grid.height, native.max_cells))
  end
  grid.cells = grid.width * grid.height
  return grid
end

---A hexagon's measures, which Tiled keeps to whole pixels. Lines are the rows or columns that are
---shifted.
---@return integer breadth From flat side to flat side.
---@return integer length From point to point.
---@return integer pitch From line to line.
function Grid:hexagon()
  local breadth, length = self.tile_width, self.tile_height
  if self.stagger.axis ~= "y" then
    breadth, length = length, breadth
  end
  local point = ((self.evened and length & ~1 or length) - self.side) // 2
  length = self.evened and length & ~1 or 2 * point + self.side
  return math.max(2, breadth & ~1), length, math.max(1, point + self.side)
end

---The middle of a hexagon, in pixels.
---@private
---@param place number Along its line. Both count from 0.
---@param line number
---@return number along
---@return number across
function Grid:hex_centre(place, line)
  local breadth, length, pitch = self:hexagon()
  local shifted = line % 2 == (self.stagger.index == "odd" and 1 or 0)
  return (place + (shifted and 1 or 0.5)) * breadth, line * pitch + length / 2
end

---@private
---@param along number Pixels.
---@param across number
---@return number place
---@return number line
function Grid:nearest_hex(along, across)
  local breadth, _, pitch = self:hexagon()
  local best_place, best_line, least = math.huge, math.huge, math.huge
  for line = across // pitch - 1, across // pitch do
    local place = (along - self:hex_centre(0, line) + breadth / 2) // breadth
    local x, y = self:hex_centre(place, line)
    if (along - x) ^ 2 + (across - y) ^ 2 < least then
      best_place, best_line, least = place, line, (along - x) ^ 2 + (across - y) ^ 2
    end
  end
  return best_place, best_line
end

---The column and row at a position, counted from the first, and perhaps outside the map.
---@param x number
---@param y number
---@return number column
---@return number row
function Grid:locate(x, y)
  local column, row = x // self.tile_width, y // self.tile_height
  if self.stagger and math.abs(x) + math.abs(y) < 1 << 40 then
    if self.stagger.axis == "y" then
      column, row = self:nearest_hex(x, y)
    else
      row, column = self:nearest_hex(y, x)
    end
  end
  return column - self.left, row - self.top
end

---@param x number
---@param y number
---@return Cell? cell Nil outside the map.
function Grid:cell_at(x, y)
  local column, row = self:locate(x, y)
  if not (column >= 0 and column < self.width and row >= 0 and row < self.height) then
    return nil
  end
  return math.tointeger(row * self.width + column + 1)
end

---A cell's middle, in pixels.
---@param cell Cell
---@return number x
---@return number y
function Grid:centre(cell)
  local column, row = self.left + (cell - 1) % self.width, self.top + (cell - 1) // self.width
  if not self.stagger then
    return (column + 0.5) * self.tile_width, (row + 0.5) * self.tile_height
  elseif self.stagger.axis == "y" then
    return self:hex_centre(column, row)
  end
  local y, x = self:hex_centre(row, column)
  return x, y
end

---A cell as Tiled's status bar shows it.
---@param cell Cell
---@return string
function Grid:show(cell)
  local column, row = (cell - 1) % self.width, (cell - 1) // self.width
  return ("tile %d, %d"):format(self.left + column, self.top + row)
end

return Grid
