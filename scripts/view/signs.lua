-- How passages look unless the theme draws them: pale on dark, to stand out on any floor.

local gfx = require("native.gfx")
local problem = require("lib.problem")
local style = require("ui.style")

local signs = {}

---A portal's radius.
signs.MOUTH = 0.23

local INK, CHALK = "#1d1420", "#fff3d6"
local SWIRLS, SWIRL_SPEED = 3, 1.6

---Turns points given as distances ahead and to the right into those of the maze.
---@param points number[]
---@param x number
---@param y number
---@param dx number which way is ahead
---@param dy number
---@return number[]
function signs.turn(points, x, y, dx, dy)
  local turned, length = {}, math.sqrt(dx * dx + dy * dy)
  dx, dy = dx / length, dy / length
  for i = 1, #points, 2 do
    turned[i] = x + points[i] * dx - points[i + 1] * dy
    turned[i + 1] = y + points[i] * dy + points[i + 1] * dx
  end
  return turned
end

local ARROW = { 0.19, 0, -0.13, 0.17, -0.05, 0, -0.13, -0.17 }
local SPOUT = { 0.36, 0, 0.2, 0.11, 0.2, -0.11 }

---@param passage mw.Passage
---@param shape number[]
---@param colour Colour
local function arrow(passage, shape, colour)
  local points = signs.turn(shape, passage.x, passage.y, passage.dx, passage.dy)
  gfx.polygon(points, INK, 0.07)
  gfx.polygon(points, colour)
end

---@param passage mw.Passage
---@param colour Colour
local function label(passage, colour)
  local size = #passage.label > 1 and 0.2 or 0.27
  local look = { font = "bold", size = size, colour = colour, align = "centre", valign = "middle" }
  gfx.text(passage.label, passage.x, passage.y, look)
end

---@class Sign: mw.Passage
---@field colour Colour

---@type table<string, fun(passage: Sign, time: number)>
local KINDS = {}

function KINDS.one_way(passage)
  arrow(passage, ARROW, CHALK)
end

---Stepping stones, which dwindle as they lead off the board.
function KINDS.seam(passage)
  for stone = 0, 2 do
    local along, radius = 0.2 * stone - 0.04, 0.075 - 0.017 * stone
    local x, y = passage.x + passage.dx * along, passage.y + passage.dy * along
    gfx.circle(x, y, radius + 0.025, INK)
    gfx.circle(x, y, radius, CHALK)
  end
end

function KINDS.portal(passage, time)
  local x, y, colour = passage.x, passage.y, passage.colour
  gfx.circle(x, y, signs.MOUTH + 0.03, INK)
  gfx.circle(x, y, signs.MOUTH - 0.025, colour, 0.05)
  for swirl = 1, SWIRLS do
    local angle = swirl * 2 * math.pi / SWIRLS + (style.reduced_motion and 0 or time * SWIRL_SPEED)
    gfx.arc(x, y, signs.MOUTH - 0.025, angle, angle + 0.6, "#ffffff", 0.05)
    gfx.arc(x, y, signs.MOUTH + 0.08, -angle, 1.1 - angle, colour, 0.035)
  end
  label(passage, colour)
end

---No ring, for there is no way in: a plate that points out into the cell.
function KINDS.arrival(passage)
  arrow(passage, SPOUT, passage.colour)
  gfx.rect(passage.x - 0.19, passage.y - 0.19, 0.38, 0.38, INK, 0.07)
  gfx.rect(passage.x - 0.155, passage.y - 0.155, 0.31, 0.31, passage.colour, 0.045)
  label(passage, INK)
end

function KINDS.prompt(passage, time)
  local nod = style.reduced_motion and 0 or 0.03 * math.sin(5 * time)
  arrow(passage, { 0.55 + nod, 0, 0.4 + nod, 0.12, 0.4 + nod, -0.12 }, passage.colour)
end

---@param passage mw.Passage
---@param time number
function signs.draw(passage, time)
  local draw = KINDS[passage.kind] or problem.raise("give view:passage what the passage hook got")
  draw(passage --[[@as Sign]], time)
end

return signs
