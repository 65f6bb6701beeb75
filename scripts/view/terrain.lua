-- Keeps what the theme paints as terrain in square chunks at the screen's scale. A frame copies
-- the few that it shows, so its cost depends on neither the maze's size nor the theme's detail.

local gfx = require("native.gfx")
local splice = require("view.splice")

local CHUNK = 256 -- pixels
local REACH = 1 -- corridors by which a cell's or a wall's picture may overhang
local KEPT = 2 -- rings of chunks kept beyond the screen
local MOST_STRETCH = 1.5 -- while the scale is changing, chunks are stretched up to this

---@class Chunk
---@field column integer
---@field row integer
---@field canvas Canvas
---@field walls number[] those that it shows
---@field stamp? integer the maze's, when `walls` was last found right
---@field dirty? number[] the pixels to paint again, as x0, y0, x1, y1

---@class Terrain
---@field private maze Maze
---@field private laps Laps
---@field private ground? Colour
---@field private paint_area fun(area: mw.Area)
---@field private margin number how far from the maze translucent terrain is painted
---@field private chunks table<integer, Chunk>
---@field private rested? integer about where the camera was when nothing was left to paint ahead
---@field private grown? boolean since they were last tidied
---@field private scale? number the one that the chunks were painted at
---@field private periods? number the camera's, as one number, when they were painted
---@field private last_scale? number the camera's, a frame ago
local Terrain = {}
Terrain.__index = Terrain

---@param column integer
---@param row integer
---@return integer
local function key(column, row)
  return (row << 32) + column
end

---@param a number[]
---@param b number[]
---@return boolean
local function same(a, b)
  if #a ~= #b then return false end
  for i = 1, #a do
    if a[i] ~= b[i] then return false end
  end
  return true
end

---@param maze Maze
---@param laps Laps
---@param theme ThemeRecord
---@param paint_area fun(area: mw.Area)
---@return Terrain
function Terrain.new(maze, laps, theme, paint_area)
  local self = { maze = maze, ground = theme.ground, paint_area = paint_area, chunks = {} }
  self.laps, self.margin = laps, theme.camera.margin + REACH
  return setmetatable(self, Terrain)
end

---Frees every chunk; they are painted again as they are needed.
function Terrain:clear()
  for _, chunk in next, self.chunks do
    chunk.canvas:release()
  end
  self.chunks = {}
end

---The corners, in the maze's coordinates, of some of a chunk's pixels.
---@private
---@param chunk Chunk
---@param pixels number[]
---@param margin number
---@return number x0, number y0, number x1, number y1
function Terrain:box(chunk, pixels, margin)
  local left, top, scale = chunk.column * CHUNK, chunk.row * CHUNK, self.scale
  return (left + pixels[1]) / scale - margin,
    (top + pixels[2]) / scale - margin,
    (left + pixels[3]) / scale + margin,
    (top + pixels[4]) / scale + margin
end

local WHOLE = { 0, 0, CHUNK, CHUNK }

---@private
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return mw.Area
function Terrain:area(x0, y0, x1, y1)
  local area = { x0 = x0, y0 = y0, x1 = x1, y1 = y1 }
  area.cells = self.maze:cells_in(x0 - REACH, y0 - REACH, x1 + REACH, y1 + REACH)
  area.walls = self.laps:walls(x0 - REACH, y0 - REACH, x1 + REACH, y1 + REACH)
  return area
end

---Paints the cells that other laps put in a box.
---@private
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
function Terrain:paint_neighbours(x0, y0, x1, y1)
  local depth = gfx.depth()
  for _, shift in ipairs(self.laps:neighbours(x0, y0, x1, y1)) do
    local dx, dy = table.unpack(shift)
    local area, outlines = self:area(x0 - dx, y0 - dy, x1 - dx, y1 - dy), {}
    for i, cell in ipairs(area.cells) do
      outlines[i] = self.maze:outline(cell)
    end
    gfx.push()
    gfx.translate(dx, dy)
    if self.ground then
      splice(CHUNK, outlines, function()
        gfx.clear(self.ground)
        self.paint_area(area)
      end)
    else
      self.paint_area(area)
    end
    gfx.unwind(depth)
  end
end

---@private
---@param chunk Chunk
---@param pixels number[]
function Terrain:paint(chunk, pixels)
  local depth = gfx.depth()
  gfx.push(chunk.canvas)
  gfx.clip(pixels[1], pixels[2], pixels[3] - pixels[1], pixels[4] - pixels[2])
  gfx.clear(self.ground or 0)
  gfx.translate(-chunk.column * CHUNK, -chunk.row * CHUNK)
  gfx.scale(self.scale)
  gfx.push()
  self.paint_area(self:area(self:box(chunk, pixels, 0)))
  gfx.unwind(depth + 1)
  if self.laps.jagged then self:paint_neighbours(self:box(chunk, pixels, 0)) end
  gfx.unwind(depth)
end

---A chunk, painted if it is new or out of date.
---@private
---@param column integer
---@param row integer
---@return Chunk
function Terrain:chunk(column, row)
  local chunk = self.chunks[key(column, row)]
  if not chunk then
    local canvas = gfx.canvas(CHUNK, CHUNK, self.ground)
    chunk = { column = column, row = row, canvas = canvas, walls = {}, dirty = WHOLE }
    self.chunks[key(column, row)], self.grown = chunk, true
  end
  if chunk.stamp ~= self.maze.stamp then
    local walls = self.laps:walls(self:box(chunk, WHOLE, REACH))
    if not same(walls, chunk.walls) then chunk.dirty = WHOLE end
    chunk.walls, chunk.stamp = walls, self.maze.stamp
  end
  local dirty = chunk.dirty
  if dirty then
    chunk.dirty = nil
    self:paint(chunk, dirty)
  end
  return chunk
end

---Has the surroundings of a cell painted again.
---@param cell Cell
function Terrain:redraw(cell)
  local x, y = self.maze:position(cell)
  if not self.scale then return end
  self:soil(x, y)
  for _, shift in ipairs(self.laps:neighbours(x - 2, y - 2, x + 2, y + 2)) do
    self:soil(x - shift[1], y - shift[2])
  end
end

---Marks the pixels round a point as dirty.
---@private
---@param x number
---@param y number
function Terrain:soil(x, y)
  local reach = REACH * self.scale
  x, y = x * self.scale, y * self.scale
  for row = math.floor((y - reach) / CHUNK), math.floor((y + reach) / CHUNK) do
    for column = math.floor((x - reach) / CHUNK), math.floor((x + reach) / CHUNK) do
      local chunk = self.chunks[key(column, row)]
      if chunk then
        local left, top = x - column * CHUNK, y - row * CHUNK
        local dirty = chunk.dirty or { CHUNK, CHUNK, 0, 0 }
        chunk.dirty = {
          math.min(dirty[1], math.max(0, math.floor(left - reach))),
          math.min(dirty[2], math.max(0, math.floor(top - reach))),
          math.max(dirty[3], math.min(CHUNK, math.ceil(left + reach))),
          math.max(dirty[4], math.min(CHUNK, math.ceil(top + reach))),
        }
      end
    end
  end
end

---The chunks that cover the screen and `margin` corridors more.
---@private
---@param camera Camera
---@param margin number
---@return integer left, integer top, integer right, integer bottom
function Terrain:range(camera, margin)
  local x0, y0, x1, y1 = self.laps:own(camera:box(margin))
  if not self.ground then
    local left, top, right, bottom = self.maze:bounds()
    x0, y0 = math.max(x0, left - self.margin), math.max(y0, top - self.margin)
    x1, y1 = math.min(x1, right + self.margin), math.min(y1, bottom + self.margin)
  end
  local per = self.scale / CHUNK
  return math.floor(x0 * per), math.floor(y0 * per), math.floor(x1 * per), math.floor(y1 * per)
end

---Frees the chunks that every lap has left far behind.
---@private
function Terrain:tidy()
  local kept = {}
  for _, lap in ipairs(self.laps.list) do
    local left, top, right, bottom = self:range(lap, KEPT * CHUNK / self.scale)
    for at, chunk in next, self.chunks do
      local column, row = chunk.column, chunk.row
      if column >= left and column <= right and row >= top and row <= bottom then
        kept[at], self.chunks[at] = chunk, nil
      end
    end
  end
  self:clear()
  self.chunks, self.grown = kept, false
end

---Paints one chunk that is about to scroll into view, so that no frame has to paint a whole row.
---@private
---@return boolean painted
function Terrain:look_ahead()
  for _, lap in ipairs(self.laps.list) do
    local left, top, right, bottom = self:range(lap, CHUNK / self.scale)
    for row = top, bottom do
      for column = left, right do
        if not self.chunks[key(column, row)] then
          self:chunk(column, row)
          return true
        end
      end
    end
  end
  return false
end

---@private
---@param lap Lap
---@param size number a chunk's, on screen
---@param lit? number[]
function Terrain:draw_lap(lap, size, lit)
  local left, top, right, bottom = self:range(lap, 0)
  for row = top, bottom do
    local y0, y1 = lap.top + (row * size) // 1, lap.top + ((row + 1) * size) // 1
    for column = left, right do
      local x0, x1 = lap.left + (column * size) // 1, lap.left + ((column + 1) * size) // 1
      if not lit or (x1 > lit[1] and y1 > lit[2] and x0 < lit[3] and y0 < lit[4]) then
        gfx.draw(self:chunk(column, row).canvas, x0, y0, x1 - x0, y1 - y0)
      end
    end
  end
end

---Draws in pixels.
---@param camera Camera
---@param lit? number[] the only part worth drawing, as x0, y0, x1, y1 in pixels
function Terrain:draw(camera, lit)
  local stretch = camera.scale / (self.scale or camera.scale)
  local settled = camera.scale == self.last_scale or math.max(stretch, 1 / stretch) > MOST_STRETCH
  local periods = camera.period_x + 2 * camera.period_y
  if camera.scale ~= self.scale and settled or periods ~= self.periods then
    self:clear()
    self.scale, self.periods, stretch = camera.scale, periods, 1
  end
  self.last_scale = camera.scale

  for _, lap in ipairs(self.laps.list) do
    local edges = lap.edges
    gfx.push()
    if edges then gfx.clip(edges[1], edges[2], edges[3] - edges[1], edges[4] - edges[2]) end
    self:draw_lap(lap, CHUNK * stretch, lit)
    gfx.pop()
  end
  local place = key(camera.left // (CHUNK // 2), camera.top // (CHUNK // 2))
  if stretch ~= 1 or (place == self.rested and not self.grown) then return end
  self.rested = not self:look_ahead() and place or nil
  if self.grown then self:tidy() end
end

return Terrain
