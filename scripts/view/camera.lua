-- Decides which part of the maze is on screen, and how large.

local around = require("view.laps").around
local gfx = require("native.gfx")

local MOST_SPAN, LEAST_SPAN = 64, 4 -- corridors across the shorter side, at either end of zooming
local SMALLEST_FIT = 0.4 -- a maze without fog is shown whole down to this share of the usual scale
local LARGEST_FIT = 1.5
local TORCH_SPAN = 1.7 -- radii of a torch kept on screen; its rim is too dim to be missed
local CLOSEST = 0.7
local PARTY_MARGIN = 2.5 -- corridors kept in view round several players
local PARTY_STEP = 1.25 -- the scale for a party moves in steps, since each one repaints the terrain
local EASE = 7 -- per second
local LONGEST_PAN = 3 -- corridors; after a player who has gone further by a portal, it cuts

---@class Camera
---@field scale number pixels to a corridor
---@field left integer the pixel on which the maze's origin lands
---@field top integer
---@field width integer
---@field height integer
---@field period_x number after which the board repeats across the screen; 0 if it does not
---@field period_y number
---@field private settings mw.Camera
---@field private x? number the point of the maze in the middle; nil until the first frame
---@field private y number
---@field private centre number the pixel column of that point
---@field private middle number and its row
---@field zoomed number the player's own zoom
---@field private pan_x number the player's own offset, in corridors
---@field private pan_y number
---@field private party number the scale's present step down, to hold every player
local Camera = {}
Camera.__index = Camera

---@param value number
---@param low number
---@param high number
---@return number
local function clamp(value, low, high)
  return math.max(low, math.min(high, value))
end

---@param from number?
---@param to number
---@param share number
---@return number
local function approach(from, to, share)
  return from and math.abs(to - from) > 0.5 and from + (to - from) * share or to
end

---Keeps a view of half-length `reach` within `low` to `high`, or centres it if it is longer.
---@param centre number
---@param reach number
---@param low number
---@param high number
---@return number
local function confine(centre, reach, low, high)
  if high - low <= 2 * reach then return (low + high) / 2 end
  return clamp(centre, low + reach, high - reach)
end

---@param settings mw.Camera
---@return Camera
function Camera.new(settings)
  local self = setmetatable({ settings = settings, zoomed = 1, period_x = 0, period_y = 0 }, Camera)
  self.scale, self.left, self.top, self.width, self.height = 1, 0, 0, 0, 0
  self:cut()
  return self
end

---Makes the next frame jump straight to its target.
function Camera:cut()
  self.x, self.pan_x, self.pan_y, self.party = nil, 0, 0, 1
end

---@class Shot
---@field width integer
---@field height integer
---@field unit number
---@field maze Maze
---@field players number[] the box round them, as x0, y0, x1, y1
---@field moving boolean
---@field leapt boolean one of them has just come out of a portal
---@field fog boolean
---@field torch? number its radius, if all beyond it is dark
---@field stage? Box the pixels, from the top left corner, that a panel leaves
---@field whole? boolean all the maze is to show

---The scale at which every player stays in view, in steps and slow to step back.
---@private
---@param shot Shot
---@param usual number
---@param room number the height left by the HUD
---@return number
function Camera:party_scale(shot, usual, room)
  local x0, y0, x1, y1 = table.unpack(shot.players)
  local across, down = x1 - x0 + 2 * PARTY_MARGIN, y1 - y0 + 2 * PARTY_MARGIN
  local width = shot.stage and shot.stage.w or shot.width
  local most = (x0 == x1 and y0 == y1) and math.huge or math.min(width / across, room / down)
  while usual * self.party > most do
    self.party = self.party / PARTY_STEP
  end
  while self.party < 0.99 and usual * self.party * PARTY_STEP * 1.15 < most do
    self.party = self.party * PARTY_STEP
  end
  return usual * self.party
end

---@private
---@param shot Shot
---@param room number
---@return number scale
function Camera:target_scale(shot, room)
  local x0, y0, x1, y1 = shot.maze:bounds()
  local border = 2 * self.settings.margin
  local across = shot.stage and shot.stage.w or shot.width
  local fit = math.min(across / (x1 - x0 + border), room / (y1 - y0 + border))
  if self.settings.style == "fit" then return fit end

  local side = math.min(shot.width, shot.height)
  if shot.whole then
    return clamp(fit, side / MOST_SPAN, LARGEST_FIT * side / self.settings.span)
  end
  local span = self.settings.span
  -- By torchlight alone there is less to see, so the camera comes closer.
  if shot.torch then span = clamp(TORCH_SPAN * shot.torch, CLOSEST * span, 1.5 * span) end
  local scale = side / span
  if fit >= scale * (shot.fog and 1 or SMALLEST_FIT) then
    scale = math.min(fit, scale * LARGEST_FIT)
  else
    scale = math.max(self:party_scale(shot, scale, room), fit, side / MOST_SPAN)
  end
  local least = math.min(scale, math.max(fit, side / MOST_SPAN))
  self.zoomed = clamp(self.zoomed, least / scale, math.max(1, side / LEAST_SPAN / scale))
  return scale * self.zoomed
end

---Follows the players along one axis. If that is endless, it takes the short way round.
---@param from number?
---@param home number
---@param pan number
---@param reach number
---@param low number
---@param high number
---@param period number
---@return number from
---@return number to
---@return number pan
local function aim(from, home, pan, reach, low, high, period)
  if period > 0 then
    pan = around(pan, period)
    return home + pan + around((from or home + pan) - home - pan, period), home + pan, pan
  end
  home = confine(home, reach, low, high)
  local to = confine(home + pan, reach, low, high)
  return confine(from or to, reach, low, high), to, to - home
end

---@param shot Shot
---@param dt number
---@return boolean cut whether it has jumped, where a pan would have been a blur
function Camera:update(shot, dt)
  local above, below = self.settings.top * shot.unit, self.settings.bottom * shot.unit
  local stage = shot.stage or { w = shot.width, h = shot.height }
  if shot.stage then below = 0 end
  local room = math.max(stage.h - above - below, stage.h / 4)
  local resized = shot.width ~= self.width or shot.height ~= self.height
  if resized or shot.stage and dt == 0 then self:cut() end
  self.width, self.height = shot.width, shot.height

  local eased = self.x and 1 - math.exp(-EASE * dt) or 1
  self.centre = approach(self.centre, stage.w / 2, eased)
  self.middle = approach(self.middle, above + room / 2, eased)
  if shot.moving or shot.stage then
    self.pan_x, self.pan_y = self.pan_x * (1 - eased), self.pan_y * (1 - eased)
  end

  local scale = self:target_scale(shot, room)
  local near = math.abs(scale / self.scale - 1) < 0.004
  self.scale = (near or eased == 1) and scale or self.scale + (scale - self.scale) * eased

  local box, margin = shot.players, self.settings.margin
  local home_x, home_y = (box[1] + box[3]) / 2, (box[2] + box[4]) / 2
  local x0, y0, x1, y1 = shot.maze:bounds()
  -- A torch stays in the middle of the dark; otherwise no room is wasted beyond the maze's edge.
  local reach_x, reach_y = stage.w / 2 / self.scale - margin, room / 2 / self.scale - margin
  if shot.torch and (x1 - x0 > 2 * reach_x or y1 - y0 > 2 * reach_y) then
    reach_x, reach_y = 0, 0
  end
  local period_x, period_y = shot.maze:period()
  self.period_x = x1 - x0 > 2 * reach_x + 0.01 and period_x or 0
  self.period_y = y1 - y0 > 2 * reach_y + 0.01 and period_y or 0

  local from_x, x, pan_x = aim(self.x, home_x, self.pan_x, reach_x, x0, x1, self.period_x)
  local from_y, y, pan_y =
    aim(self.x and self.y, home_y, self.pan_y, reach_y, y0, y1, self.period_y)
  local cut = shot.leapt and math.max(math.abs(x - from_x), math.abs(y - from_y)) > LONGEST_PAN
  if cut then eased = 1 end
  self.x, self.y = from_x + (x - from_x) * eased, from_y + (y - from_y) * eased
  self.pan_x, self.pan_y = pan_x, pan_y
  self.left = math.floor(self.centre - self.x * self.scale + 0.5)
  self.top = math.floor(self.middle - self.y * self.scale + 0.5)
  return cut
end

---@param dx number pixels by which the picture moves
---@param dy number
function Camera:pan(dx, dy)
  if not self.x or self.settings.style == "fit" then return end
  dx, dy = dx / self.scale, dy / self.scale
  self.pan_x, self.pan_y = self.pan_x - dx, self.pan_y - dy
  self.x, self.y = self.x - dx, self.y - dy
end

---Zooms about a pixel, by default the middle.
---@param factor number
---@param px? number
---@param py? number
function Camera:zoom(factor, px, py)
  if not self.x or self.settings.style == "fit" then return end
  local side = math.min(self.width, self.height)
  local least, most = side / MOST_SPAN / self.scale, side / LEAST_SPAN / self.scale
  factor = clamp(factor, math.min(1, least), math.max(1, most))
  self.zoomed = self.zoomed * factor
  local shift = (1 - 1 / factor) / self.scale
  self.pan_x = self.pan_x + (px and px - self.centre or 0) * shift
  self.pan_y = self.pan_y + (py and py - self.middle or 0) * shift
end

---Makes `gfx` take the maze's coordinates.
function Camera:apply()
  gfx.translate(self.left, self.top)
  gfx.scale(self.scale)
end

---@param x number
---@param y number
---@return number px
---@return number py
function Camera:to_screen(x, y)
  return self.left + x * self.scale, self.top + y * self.scale
end

---Of the places where an endless board shows a point, the one nearest the middle of the screen.
---@param x number
---@param y number
---@return number x
---@return number y
function Camera:nearest(x, y)
  if self.period_x > 0 and self.x then x = self.x + around(x - self.x, self.period_x) end
  if self.period_y > 0 and self.x then y = self.y + around(y - self.y, self.period_y) end
  return x, y
end

---@param px number
---@param py number
---@return number x
---@return number y
function Camera:to_maze(px, py)
  return (px - self.left) / self.scale, (py - self.top) / self.scale
end

---What is on screen, in the maze's coordinates.
---@param margin number
---@return number x0
---@return number y0
---@return number x1
---@return number y1
function Camera:box(margin)
  local x0, y0 = self:to_maze(0, 0)
  local x1, y1 = self:to_maze(self.width, self.height)
  return x0 - margin, y0 - margin, x1 + margin, y1 + margin
end

return Camera
