--- The widgets of the level picker: a tile for each level, and a heading for each room.
local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local stars = require("screens.stars")
local style = require("ui.style")
local text = require("lib.text")

local INSET, STAR, BADGE = 5, 8, 24
local PROPORTION = 0.7

---@class Tile: Widget
---@field new fun(fields: table): Tile
---@field number integer
---@field stars? integer once it is cleared
---@field locked boolean
---@field picture fun(tile: Tile, box: Box) draws it
local Tile = Widget.class()

---@param width number
---@return number
function Tile:measure(width)
  return INSET + (width - 2 * INSET) * PROPORTION + style.size("small") + 16
end

---@param x number
---@param y number
local function draw_padlock(x, y)
  local colours = style.colours
  gfx.rect(x - 7, y - 15, 14, 22, colours.muted, 7, 3)
  gfx.rect(x - 12, y - 4, 24, 19, colours.muted, 4)
  gfx.circle(x, y + 5, 3, colours.backdrop)
end

--- A dark patch, on which a mark shows over any picture.
---@param box Box
---@return Box
local function patch(box)
  gfx.rect(box.x, box.y, box.w, box.h, style.colours.raised, style.radius.small)
  return box
end

function Tile:draw()
  local colours = style.colours
  paint.plate(self, self.glow)
  local box = { x = self.x + INSET, y = self.y + INSET, w = self.w - 2 * INSET }
  box.h = box.w * PROPORTION
  gfx.rect(box.x, box.y, box.w, box.h, colours.backdrop)
  self:picture(box)
  if self.locked then draw_padlock(box.x + box.w / 2, box.y + box.h / 2) end

  local number = text.plain(tostring(self.number))
  local width = math.max(BADGE, paint.measure(number, "caption") + 12)
  local ink = gfx.mix(self.locked and colours.muted or colours.text, colours.accent, self.glow)
  local corner = patch({ x = box.x - 2, y = box.y - 2, w = width, h = BADGE })
  paint.line(number, corner, "caption", { align = "centre", colour = ink })
  if self.stars then
    local span = self.stars > 0 and 7.6 * STAR or BADGE
    corner = patch({ x = box.x + box.w - span + 2, y = box.y - 2, w = span, h = BADGE })
    stars.draw_row(corner.x + span / 2, corner.y + BADGE / 2, STAR, self.stars)
  end
  local top = box.y + box.h
  local line = { x = box.x + 2, y = top, w = box.w - 4, h = self.y + self.h - top - 2 }
  paint.line(self.label, line, "small", { align = "centre", colour = ink })
end

---@class RoomHeading: Widget
---@field new fun(fields: table): RoomHeading
---@field tally Tally
local Heading = Widget.class()
Heading.wide = true

---@return number
function Heading:measure()
  return style.size("label") + 6
end

--- Writes how many levels are cleared, and their stars, at the right end of a box.
---@param tally Tally
---@param box Box
---@return number width
local function draw_tally(tally, box)
  local x, y = box.x + box.w, box.y + box.h / 2
  local look = { align = "right", valign = "middle", colour = style.colours.muted }
  if tally.stars > 0 then
    x = x - paint.text(text.plain(tostring(tally.stars)), x, y, "label", look) - 2 * STAR
    stars.draw(x, y, STAR + 2, true)
    x = x - style.space.large - STAR
  end
  local cleared = text.plain(("%d / %d"):format(tally.cleared, tally.levels))
  return box.x + box.w - x + paint.text(cleared, x, y, "label", look)
end

function Heading:draw()
  local line = { x = self.x, y = self.y + 6, w = self.w, h = self.h }
  line.w = line.w - draw_tally(self.tally, line) - style.space.medium
  paint.line(self.label, line, "label", { colour = style.colours.accent })
end

return { Tile = Tile, Heading = Heading, draw_tally = draw_tally }
