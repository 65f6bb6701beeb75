local Widget = require("ui.widgets.widget")
local emblem = require("ui.emblem")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")
local text = require("lib.text")

--- A picture over a title and a few lines. Without a picture it draws a maze of its own, always
--- the same for one title.
---@class Card: Widget
---@field new fun(fields: table): Card
---@field picture? string
---@field on_bad_picture? fun(path: string)
---@field description? Text
---@field footnote? Text
---@field lines? integer the most that the description may take
---@field overlay? fun(box: Box) draws over the picture
---@field emblem? Emblem
local Card = Widget.class()

local INSET, PADDING = 6, 14
local TINTS = { "#3f7f86", "#7a4f9a", "#a5573c", "#4c7d47", "#4a62ad", "#a04767" }
local EMBLEMS = {
  { shape = "square", size = { 14, 9 } },
  { shape = "hex", size = 7 },
  { shape = "polar", size = 8 },
}

---@param box Box
function Card:draw_emblem(box)
  self.emblem = self.emblem or emblem.new(text.format(self.label), EMBLEMS)
  local tint = TINTS[(self.emblem.hash >> 8) % #TINTS + 1]
  local x, y = box.x + box.w / 2, box.y + box.h / 2
  local ground = { tint, gfx.mix(tint, "#000000", 0.75), radial = { x, y, box.w * 0.62 } }
  gfx.push()
  gfx.clip(box.x, box.y, box.w, box.h)
  gfx.rect(box.x, box.y, box.w, box.h, ground)
  emblem.draw(self.emblem, x, y, 1.08 * box.w, gfx.alpha(gfx.mix(tint, "#ffffff", 0.65), 0.7), 0.16)
  gfx.pop()
end

---@param width number
---@return number
local function picture_height(width)
  return (width - 2 * INSET) * 9 / 16
end

---@param width number
---@return TextStyle
function Card:description_style(width)
  return { width = width - 2 * PADDING, lines = self.lines, colour = style.colours.muted }
end

---@param width number
---@return number
function Card:measure(width)
  local height = picture_height(width) + 2 * INSET
  if not self.description then return height end
  local _, words = paint.measure(self.description, "small", self:description_style(width))
  local footnote = self.footnote and style.size("caption") + 14 or 0
  return height + style.size("heading") + 16 + words + footnote + PADDING
end

function Card:draw()
  local colours = style.colours
  paint.plate(self, self.glow)
  local box = { x = self.x + INSET, y = self.y + INSET }
  box.w, box.h = self.w - 2 * INSET, picture_height(self.w)
  if self.picture and not paint.cover(self.picture, box) then
    if self.on_bad_picture then self.on_bad_picture(self.picture) end
    self.picture = nil
  end
  if not self.picture then self:draw_emblem(box) end
  -- A frame in the plate's own colour rounds the picture's corners.
  local frame = gfx.mix(colours.raised, colours.accent, self.glow * 0.1)
  gfx.rect(box.x - 1, box.y - 1, box.w + 2, box.h + 2, frame, 7, 4)
  if self.overlay then self.overlay(box) end
  if not self.description then return end

  local line = { x = self.x + PADDING, y = box.y + box.h + INSET, w = self.w - 2 * PADDING }
  line.h = style.size("heading") + 14
  local ink = gfx.mix(colours.text, colours.accent, self.glow)
  paint.line(self.label, line, "heading", { colour = ink })
  paint.text(self.description, line.x, line.y + line.h, "small", self:description_style(self.w))
  if self.footnote then
    line.h = style.size("caption") + 4
    line.y = self.y + self.h - PADDING - line.h + 2
    paint.line(self.footnote, line, "caption", { colour = colours.accent })
  end
end

return Card
