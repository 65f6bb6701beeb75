--- Which part of the level is in the editor's window, and how large. It works in pixels.
---@class EditorCamera
---@field box Box
---@field scale number pixels to a corridor
---@field private x number the point of the maze in the middle
---@field private y number
---@field private bounds number[] the maze's
---@field private fitted boolean it shows the whole level, and will go on doing so
local Camera = {}
Camera.__index = Camera

local MARGIN = 0.7 -- corridors round a level that is shown whole
local LEAST_SPAN, LEAST_FITTED_SPAN = 3, 7 -- corridors across the shorter side

---@param value number
---@param low number
---@param high number
---@return number
local function clamp(value, low, high)
  return math.max(low, math.min(high, value))
end

---@return EditorCamera
function Camera.new()
  local box = { x = 0, y = 0, w = 1, h = 1 }
  local self = { box = box, scale = 1, x = 0, y = 0, bounds = { 0, 0, 1, 1 }, fitted = true }
  return setmetatable(self, Camera)
end

---@private
---@return number
function Camera:whole_scale()
  local box, x0, y0, x1, y1 = self.box, table.unpack(self.bounds)
  local scale = math.min(box.w / (x1 - x0 + 2 * MARGIN), box.h / (y1 - y0 + 2 * MARGIN))
  return math.min(scale, math.min(box.w, box.h) / LEAST_FITTED_SPAN)
end

function Camera:fit()
  local x0, y0, x1, y1 = table.unpack(self.bounds)
  self.scale, self.x, self.y, self.fitted = self:whole_scale(), (x0 + x1) / 2, (y0 + y1) / 2, true
end

--- Keeps up with the window and the maze.
---@param box Box
---@param maze Maze
function Camera:frame(box, maze)
  local bounds = { maze:bounds() }
  local resized = bounds[3] ~= self.bounds[3] or bounds[4] ~= self.bounds[4]
  self.box, self.bounds = box, bounds
  if self.fitted or resized then self:fit() end
end

---@param dx number by which the picture moves
---@param dy number
function Camera:pan(dx, dy)
  local x0, y0, x1, y1 = table.unpack(self.bounds)
  self.x, self.y = clamp(self.x - dx / self.scale, x0, x1), clamp(self.y - dy / self.scale, y0, y1)
  self.fitted = false
end

---@param factor number above 1 goes closer
---@param still? XY the one that stays where it is
function Camera:zoom(factor, still)
  local most = math.min(self.box.w, self.box.h) / LEAST_SPAN
  local scale = clamp(self.scale * factor, self:whole_scale(), most)
  if scale <= self:whole_scale() and factor < 1 then return self:fit() end
  local shift = scale - self.scale
  self.scale = scale
  self:pan(still and (self.x - still.x) * shift or 0, still and (self.y - still.y) * shift or 0)
end

--- Pans until a point is in sight, with a corridor round it.
---@param point XY
function Camera:reveal(point)
  if self.fitted then return end
  local across, down = self.box.w / 2 / self.scale - 1, self.box.h / 2 / self.scale - 1
  self.x = clamp(self.x, point.x - across, point.x + across)
  self.y = clamp(self.y, point.y - down, point.y + down)
end

---@return Outlook
function Camera:outlook()
  local box, scale = self.box, self.scale
  local left, top = math.floor(box.w / 2 - self.x * scale), math.floor(box.h / 2 - self.y * scale)
  return { x = box.x, y = box.y, w = box.w, h = box.h, left = left, top = top, scale = scale }
end

---@param x number
---@param y number
---@return XY
function Camera:to_maze(x, y)
  local at = self:outlook()
  return { x = (x - at.x - at.left) / at.scale, y = (y - at.y - at.top) / at.scale }
end

---@param point XY
---@return number x, number y
function Camera:to_pixels(point)
  local at = self:outlook()
  return at.x + at.left + point.x * at.scale, at.y + at.top + point.y * at.scale
end

return Camera
