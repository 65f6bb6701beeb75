--- Small marks of what has been won, each an icon and a few words, and the widgets that wear them.
local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local stars = require("screens.stars")
local style = require("ui.style")

local badges = {}

---@class Badge
---@field icon? Grade|"star"|"flame"
---@field label Text

local RADIUS, GAP = 9, 9

-- The pips tell the medals apart without their colours.
local METALS = {
  gold = { face = "#f3c64f", rim = "#a8761c", pips = 3 },
  silver = { face = "#d9dee6", rim = "#7d8794", pips = 2 },
  bronze = { face = "#d38b52", rim = "#82481f", pips = 1 },
}

---@param grade Grade
---@param x number
---@param y number
---@param radius number
function badges.draw_medal(grade, x, y, radius)
  local metal, unit = METALS[grade], radius / 22
  gfx.circle(x, y, radius, metal.rim)
  gfx.circle(x, y, radius - 2 * unit, metal.face)
  gfx.circle(x, y, radius - 5 * unit, gfx.alpha(metal.rim, 0.5), unit)
  for pip = 1, metal.pips do
    local offset = 10 * (pip - (metal.pips + 1) / 2)
    paint.diamond(x + offset * unit, y, (8 - metal.pips) * unit, metal.rim)
  end
end

---@param x number
---@param y number
local function draw_flame(x, y)
  for i, colour in ipairs({ "#f0703c", "#ffd66b" }) do
    local r = RADIUS * 0.75 / i
    local low = y + RADIUS - r - i + 1
    gfx.circle(x, low, r, colour)
    gfx.polygon(
      { x - 0.9 * r, low - 0.4 * r, x + 0.3 * r, low - 2 * r, x + r, low - 0.2 * r },
      colour
    )
  end
end

---@param badge Badge
---@return number
local function width_of(badge)
  return paint.measure(badge.label, "caption") + (badge.icon and 2 * RADIUS + 4 or 0)
end

---@param list Badge[]
---@return number
local function row_width(list)
  local width = -GAP
  for _, badge in ipairs(list) do
    width = width + width_of(badge) + GAP
  end
  return math.max(0, width)
end

---@param list Badge[]
---@param x number where the row begins
---@param y number its middle
local function draw_row(list, x, y)
  for _, badge in ipairs(list) do
    if badge.icon == "star" then
      stars.draw(x + RADIUS, y, RADIUS + 1, true)
    elseif badge.icon == "flame" then
      draw_flame(x + RADIUS, y)
    elseif badge.icon then
      badges.draw_medal(badge.icon --[[@as Grade]], x + RADIUS, y, RADIUS)
    end
    x = x + width_of(badge)
    paint.text(badge.label, x, y, "caption", { align = "right", valign = "middle" })
    x = x + GAP
  end
end

--- A row with badges at its end. With an action, it leads somewhere.
---@class BadgeRow: Widget
---@field new fun(fields: table): BadgeRow
---@field badges fun(): Badge[]
badges.Row = Widget.class()

--- A little lower than other rows, so that six ways fit on the smallest page.
---@param width number
---@return number
function badges.Row:measure(width)
  return Widget.measure(self, width) - (self.detail and 6 or 0)
end

function badges.Row:draw()
  local list, middle = self.badges(), self.y + self.h / 2
  local left = self.x + self.w - (self.action and 48 or style.space.medium) - row_width(list)
  self:draw_row({ x = left, y = self.y, w = 0, h = self.h })
  draw_row(list, left, middle)
  if not self.action then return end
  local arrow = gfx.mix(style.colours.muted, style.colours.accent, self.glow)
  paint.chevron(self.x + self.w - 28, middle, 1, arrow)
end

--- Sets badges on a dark patch at the foot of a picture, smaller if they would not fit.
---@param list Badge[]
---@param box Box
function badges.draw_over(list, box)
  if not list[1] then return end
  local width, height = row_width(list) + 16, style.size("caption") + 14
  gfx.push()
  gfx.translate(box.x + 4, box.y + box.h - 4)
  gfx.scale(math.min(1, (box.w - 8) / width))
  gfx.rect(0, -height, width, height, gfx.alpha(style.colours.backdrop, 0.88), style.radius.small)
  draw_row(list, 8, -height / 2)
  gfx.pop()
end

return badges
