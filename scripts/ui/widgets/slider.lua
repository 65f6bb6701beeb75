local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")

--- A percentage, in steps of ten.
---@class Slider: Widget
---@field new fun(fields: table): Slider
---@field get fun(): integer
---@field set fun(percent: integer)
local Slider = Widget.class()

local STEP = 10

---@return number x, number width
function Slider:track()
  local box = self:value_box()
  return box.x + 12, box.w - 36 - style.size("label") * 2.6
end

---@param percent number
---@return boolean changed
function Slider:move_to(percent)
  local snapped = math.max(0, math.min(100, math.floor(percent / STEP + 0.5) * STEP))
  if snapped == self.get() then return false end
  self.set(snapped)
  sounds.play("move")
  return true
end

---@param step -1|1
function Slider:adjust(step)
  if not self:move_to(self.get() + step * STEP) then sounds.play("error") end
end

function Slider:activate()
  self:move_to(self.get() < 100 and self.get() + STEP or 0)
end

---@param x number
function Slider:slide(x)
  local left, width = self:track()
  self:move_to(100 * (x - left) / width)
end

---@param x number
function Slider:tap(x)
  if x >= self:value_box().x then self:slide(x) end
end

function Slider:draw()
  local box, colours = self:value_box(), style.colours
  self:draw_row(box)
  local left, width = self:track()
  local knob, y = left + width * self.get() / 100, self.y + self.h / 2
  gfx.line({ left, y, left + width, y }, colours.edge, 6)
  gfx.line({ left, y, knob, y }, colours.accent, 6)
  gfx.circle(knob, y, 8 + 2 * self.glow, colours.text)
  box.w = box.w - style.space.small
  paint.line({ text = "{percent}%", percent = self.get() }, box, "label", { align = "right" })
end

return Slider
