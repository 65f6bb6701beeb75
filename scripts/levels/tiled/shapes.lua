-- Where the objects of a map are, as Tiled draws them.

local problem = require("lib.problem")
local properties = require("levels.tiled.properties")
local schema = require("lib.schema")

---Where a tile object's position is on it, as fractions of its width and height.
-- stylua: ignore
local ANCHORS = {
  topleft = { 0, 0 }, top = { 0.5, 0 }, topright = { 1, 0 },
  left = { 0, 0.5 }, center = { 0.5, 0.5 }, right = { 1, 0.5 },
  bottomleft = { 0, 1 }, bottom = { 0.5, 1 }, bottomright = { 1, 1 },
}

---A box that is turned about the point `x`, `y`, from which `left` and `top` are measured.
---@class TiledShape
---@field x number
---@field y number
---@field left number
---@field top number
---@field width number
---@field height number
---@field angle number Radians, clockwise.
---@field number integer Its tile's, or 0.
---@field points? table[] The corners of a polygon within the box.
---@field round? boolean It is the ellipse within the box.
local Shape = {}
Shape.__index = Shape

---@param owner table
---@param field string
---@return number
local function number_in(owner, field)
  return schema.expect(owner[field] or 0, "number", '"' .. field .. '"') + 0.0
end

---@param object table
---@param layer { x: number, y: number } Its offset.
---@return TiledShape
local function plain(object, layer)
  local shape = setmetatable({
    x = layer.x + number_in(object, "x"),
    y = layer.y + number_in(object, "y"),
    left = 0,
    top = 0,
    width = number_in(object, "width"),
    height = number_in(object, "height"),
    angle = math.rad(number_in(object, "rotation") % 360),
    number = math.tointeger(schema.expect(object.gid or 0, "integer", '"gid"')),
    round = object.ellipse and true,
  }, Shape)
  if object.polygon or object.polyline then
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    shape.points = {}
    for i, point in ipairs(properties.list(object, object.polygon and "polygon" or "polyline")) do
      local x, y = number_in(point, "x"), number_in(point, "y")
      left, top = math.min(left, x), math.min(top, y)
      right, bottom = math.max(right, x), math.max(bottom, y)
      shape.points[i] = { x, y }
    end
    if shape.points[1] then
      shape.left, shape.top, shape.width, shape.height = left, top, right - left, bottom - top
    end
  end
  return shape
end

---@param map TiledMap
---@param layer TiledLayer
---@param object table
---@return TiledShape
function Shape.of(map, layer, object)
  local shape, grid, tilesets = plain(object, layer), map.grid, map.tilesets
  if shape.number == 0 then return shape end

  local width, height = tilesets:size(shape.number)
  local _, tileset = tilesets:tile(shape.number)
  local anchor = tileset and ANCHORS[tileset.node.objectalignment] or ANCHORS.bottomleft
  if grid.isometric then -- it stands upright on the near corner of its cell
    shape.width, shape.height, anchor = grid.tile_width, grid.tile_height, ANCHORS.bottomright
  end
  if shape.width == 0 then shape.width = width or grid.tile_width end
  if shape.height == 0 then shape.height = height or grid.tile_height end
  -- The tileset's offset stretches as the tile does.
  local dx, dy = tilesets:shift(shape.number)
  shape.left = dx * shape.width / (width or shape.width) - anchor[1] * shape.width
  shape.top = dy * shape.height / (height or shape.height) - anchor[2] * shape.height
  return shape
end

---A point of the box, by fractions of its width and height, in the map's pixels.
---@param across number
---@param down number
---@return number x
---@return number y
function Shape:point(across, down)
  local dx, dy = self.left + across * self.width, self.top + down * self.height
  local cos, sin = math.cos(self.angle), math.sin(self.angle)
  return self.x + dx * cos - dy * sin, self.y + dx * sin + dy * cos
end

---@param points number[][]
---@param x number
---@param y number
---@return boolean
local function encloses(points, x, y)
  local inside, last = false, points[#points]
  for _, point in ipairs(points) do
    if (point[2] > y) ~= (last[2] > y) then
      local crossing = point[1] + (y - point[2]) / (last[2] - point[2]) * (last[1] - point[1])
      if x < crossing then inside = not inside end
    end
    last = point
  end
  return inside
end

---Whether a point is in it or on the edge of its box.
---@param x number
---@param y number
---@return boolean
function Shape:holds(x, y)
  local cos, sin = math.cos(self.angle), math.sin(self.angle)
  x, y = (x - self.x) * cos + (y - self.y) * sin, (y - self.y) * cos - (x - self.x) * sin
  local across, down = (x - self.left) / self.width - 0.5, (y - self.top) / self.height - 0.5
  if self.round then return across ^ 2 + down ^ 2 <= 0.25 end
  if not (math.abs(across) <= 0.5 and math.abs(down) <= 0.5) then return false end
  -- A slope from corner to corner passes through the very middle of its tile.
  return not self.points or encloses(self.points, x - 0.01, y) or encloses(self.points, x + 0.01, y)
end

---The box that holds it however it is turned, in the map's pixels.
---@return number left, number top, number right, number bottom
function Shape:bounds()
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for corner = 0, 3 do
    local x, y = self:point(corner % 2, corner // 2)
    left, top, right, bottom =
      math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
  end
  return left, top, right, bottom
end

---The cells whose middles it holds.
---@param grid TiledGrid
---@param budget { tests: number } What is left of the work that one map may ask for.
---@return Cell[]
function Shape:cells(grid, budget)
  local left, top, right, bottom = self:bounds()
  local function kept(column, row, margin)
    return math.floor(math.max(0, math.min(grid.width - 1, column + margin))),
      math.floor(math.max(0, math.min(grid.height - 1, row + margin)))
  end
  local x0, y0 = grid:locate(left, top)
  local x1, y1 = grid:locate(right, bottom)
  local margin = grid.stagger and 1 or 0
  x0, y0 = kept(x0, y0, -margin)
  x1, y1 = kept(x1, y1, margin)
  budget.tests = budget.tests - (x1 - x0 + 1) * (y1 - y0 + 1) * (1 + #(self.points or {}) / 8)
  if budget.tests < 0 then
    problem.raise("the map's objects cover too much; paint them as tiles")
  end

  local cells = {}
  for row = y0, y1 do
    for cell = row * grid.width + x0 + 1, row * grid.width + x1 + 1 do
      if self:holds(grid:centre(cell)) then cells[#cells + 1] = cell end
    end
  end
  return cells
end

---What Tiled's collision editor has put on a tile.
---@param map TiledMap
---@param number integer
---@return "middle"|"edge"|nil covers
function Shape.collision(map, number)
  local group =
    schema.expect(map.tilesets:tile(number).objectgroup or {}, "table", "a tile's shapes")
  local width, height = map.tilesets:size(number)
  width, height = width or map.grid.tile_width, height or map.grid.tile_height
  -- A large tile belongs to the cell at its bottom left.
  local x = math.min(width, map.grid.tile_width) / 2
  local y = height - math.min(height, map.grid.tile_height) / 2
  local covers = nil
  for _, object in ipairs(properties.list(group, "objects")) do
    local shape = plain(object, { x = 0, y = 0 })
    if shape:holds(x, y) then return "middle" end
    if shape.width + shape.height > 0 then covers = "edge" end
  end
  return covers
end

return Shape
