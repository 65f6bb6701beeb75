-- A wrapped maze on screen. Along an axis that fits, it is drawn once, and what leaves by one edge
-- comes in at the other. Along one that scrolls it is endless: drawn lap after lap, with no seam.

local gfx = require("native.gfx")

---One showing of the maze: the camera, moved by whole periods.
---@class Lap: Camera
---@field dx? number by how much
---@field dy? number
---@field edges? number[] the pixels that are this lap's, as x0, y0, x1, y1

---@class Axis
---@field period number 0 if the maze does not wrap this way
---@field middle number

---@class Laps
---@field list Lap[] those on or near the screen
---@field jagged boolean their edges are not straight
---@field private maze Maze
---@field private camera Lap
---@field private across Axis
---@field private down Axis
local Laps = {}
Laps.__index = Laps

---@param maze Maze
---@param camera Camera
---@return Laps
function Laps.new(maze, camera)
  local period_x, period_y = maze:period()
  local x0, y0, x1, y1 = maze:bounds()
  return setmetatable({
    list = { camera },
    maze = maze,
    camera = camera,
    across = { period = period_x, middle = (x0 + x1) / 2 },
    down = { period = period_y, middle = (y0 + y1) / 2 },
    jagged = maze.shape == "triangle" or maze.stagger ~= nil,
  }, Laps)
end

---A distance along an axis, taken the short way round.
---@param distance number
---@param period number
---@return number
function Laps.around(distance, period)
  return period > 0 and (distance + period / 2) % period - period / 2 or distance
end

---The whole periods that bring a point between `low` and `high`.
---@param at number
---@param period number
---@param low number
---@param high number
---@return number[]
local function shifts(at, period, low, high)
  if period == 0 then return { 0 } end
  local found = {}
  for lap = math.ceil((low - at) / period), math.floor((high - at) / period) do
    found[#found + 1] = lap * period
  end
  return found
end

---Where a lap begins and ends along an axis, in whole pixels, so that laps meet without a gap.
---@param origin integer the camera's
---@param scale number
---@param middle number the lap's
---@param period number 0 unless the axis is endless
---@param length integer the screen's
---@return number, number
local function ends(origin, scale, middle, period, length)
  if period == 0 then return 0, length end
  return origin + ((middle - period / 2) * scale + 0.501) // 1,
    origin + ((middle + period / 2) * scale + 0.501) // 1
end

---Finds this frame's laps.
---@param margin number corridors beyond the screen from which a lap may reach into it
function Laps:update(margin)
  local camera = self.camera
  local period_x, period_y, scale = camera.period_x, camera.period_y, camera.scale
  if period_x + period_y == 0 then
    if self.list[1] ~= camera then self.list = { camera } end
    return
  end
  local x, y, x0, y0, x1, y1 = self.across.middle, self.down.middle, camera:box(margin)
  local as_camera = { __index = camera }
  self.list = {}
  for _, dy in ipairs(shifts(y, period_y, y0 - period_y / 2, y1 + period_y / 2)) do
    local top, bottom = ends(camera.top, scale, y + dy, period_y, camera.height)
    for _, dx in ipairs(shifts(x, period_x, x0 - period_x / 2, x1 + period_x / 2)) do
      local left, right = ends(camera.left, scale, x + dx, period_x, camera.width)
      self.list[#self.list + 1] = setmetatable({
        dx = dx,
        dy = dy,
        left = camera.left + math.floor(dx * scale + 0.5),
        top = camera.top + math.floor(dy * scale + 0.5),
        edges = { left, top, right, bottom },
      }, as_camera)
    end
  end
end

---The cells on screen in any lap, and those within `margin` of it, each once.
---@param margin number
---@return Cell[]
function Laps:cells(margin)
  if not self.list[2] then return self.maze:cells_in(self.list[1]:box(margin)) end
  local cells, listed = {}, {}
  for _, lap in ipairs(self.list) do
    for _, cell in ipairs(self.maze:cells_in(lap:box(margin))) do
      if not listed[cell] then
        cells[#cells + 1], listed[cell] = cell, true
      end
    end
  end
  return cells
end

---Calls `draw` for each lap, in the maze's coordinates.
---@param draw fun(lap: Lap)
function Laps:each(draw)
  local depth = gfx.depth()
  for _, lap in ipairs(self.list) do
    gfx.push()
    lap:apply()
    draw(lap)
    gfx.unwind(depth)
  end
end

---The part of a box that belongs to the lap in whose coordinates it is, and a little more.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return number x0, number y0, number x1, number y1
function Laps:own(x0, y0, x1, y1)
  local x, y = self.across.middle, self.down.middle
  local half_x, half_y = self.camera.period_x / 2 + 0.1, self.camera.period_y / 2 + 0.1
  if half_x > 0.1 then
    x0, x1 = math.max(x0, x - half_x), math.min(x1, x + half_x)
  end
  if half_y > 0.1 then
    y0, y1 = math.max(y0, y - half_y), math.min(y1, y + half_y)
  end
  return x0, y0, x1, y1
end

---The other laps that reach into a box, each as the dx and dy by which it is moved.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return number[][]
function Laps:neighbours(x0, y0, x1, y1)
  local found, left, top, right, bottom = {}, self.maze:bounds()
  for _, dy in ipairs(shifts(0, self.camera.period_y, y0 - bottom, y1 - top)) do
    for _, dx in ipairs(shifts(0, self.camera.period_x, x0 - right, x1 - left)) do
      if dx ~= 0 or dy ~= 0 then found[#found + 1] = { dx, dy } end
    end
  end
  return found
end

---The walls in a box, whichever lap they belong to.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return number[]
function Laps:walls(x0, y0, x1, y1)
  local walls = self.maze:walls(x0, y0, x1, y1)
  for _, shift in ipairs(self.maze.wrap and self:neighbours(x0, y0, x1, y1) or {}) do
    local dx, dy = table.unpack(shift)
    for i, value in ipairs(self.maze:walls(x0 - dx, y0 - dy, x1 - dx, y1 - dy)) do
      walls[#walls + 1] = value + (i % 2 == 1 and dx or dy)
    end
  end
  return walls
end

---How far a point lies past the edges of a maze that is drawn once; 0 or less within them.
---@param x number
---@param y number
---@return number
function Laps:beyond(x, y)
  local across, down, camera, far = self.across, self.down, self.camera, 0
  if across.period > camera.period_x then far = math.abs(x - across.middle) - across.period / 2 end
  if down.period > camera.period_y then
    far = math.max(far, math.abs(y - down.middle) - down.period / 2)
  end
  return far
end

---Keeps drawing from going far past those edges.
---@param margin number
function Laps:clip(margin)
  local x0, y0, x1, y1 = self.camera:box(margin)
  local left, top, right, bottom = self.maze:bounds()
  if self.across.period > self.camera.period_x then
    x0, x1 = left - margin, right + margin
  end
  if self.down.period > self.camera.period_y then
    y0, y1 = top - margin, bottom + margin
  end
  gfx.clip(x0, y0, x1 - x0, y1 - y0)
end

---Calls `show` for each place where something at a point is seen, with the way from the point to
---that place, and how much of it is left there.
---@param x number
---@param y number
---@param reach number how far from the point it can be seen
---@param show fun(dx: number, dy: number, opacity: number)
function Laps:images(x, y, reach, show)
  local x0, y0, x1, y1 = self.camera:box(reach)
  local fringe = self.jagged and 0.25 or 0.5 -- from an edge to the nearest centre beyond it
  for _, dy in ipairs(shifts(y, self.down.period, y0, y1)) do
    for _, dx in ipairs(shifts(x, self.across.period, x0, x1)) do
      local beyond = math.max(0, self:beyond(x + dx, y + dy))
      if beyond < reach then show(dx, dy, math.max(0, 1 - beyond / fringe)) end
    end
  end
end

---The square of the distance between two points, the short way round.
---@param a { x: number, y: number }
---@param b { x: number, y: number }
---@return number
function Laps:apart(a, b)
  local dx = Laps.around(a.x - b.x, self.across.period)
  local dy = Laps.around(a.y - b.y, self.down.period)
  return dx * dx + dy * dy
end

return Laps
