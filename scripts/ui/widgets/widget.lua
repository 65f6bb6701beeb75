--- What all widgets share. A Menu measures them, places them and hands them input. A widget
--- can take the focus if it has `activate`.
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")

---@class Widget: Box
---@field glow number from 0, at rest, to 1, in focus
---@field id? string by which its screen finds it again
---@field label? Text
---@field detail? Text a second line under a row's label
---@field wide? boolean takes a whole row of a grid
---@field action? fun() makes it a thing to choose
---@field sound? "select"|"back"|false of choosing it, in place of the usual one
---@field draw fun(self: Widget, dt: number)
---@field activate? fun(self: Widget) confirmed, or tapped if it has no `tap`
---@field adjust? fun(self: Widget, step: -1|1) left or right was pressed
---@field tap? fun(self: Widget, x: number)
---@field slide? fun(self: Widget, x: number) dragged sideways
local Widget = { x = 0, y = 0, w = 0, h = 0, glow = 0 }
Widget.__index = Widget

---@param self Widget
local function act(self)
  if self.sound ~= false then sounds.play(self.sound or "select") end
  self.action()
end

--- Makes a class of widgets, whose `new` takes the table of fields as the widget itself.
---@return any
function Widget.class()
  local class = setmetatable({}, Widget) --[[@as table]]
  class.__index = class
  function class.new(fields)
    fields.activate = fields.action and act
    return setmetatable(fields, class)
  end
  return class
end

--- The height that it needs at a width.
---@param _width number
---@return number
function Widget:measure(_width)
  return style.size("label") + 26 + (self.detail and style.size("small") + 4 or 0)
end

--- The right-hand part of a row, where a setting shows its value.
---@return Box
function Widget:value_box()
  local width = math.min(self.w * 0.48, 270)
  return { x = self.x + self.w - width - style.space.small, y = self.y, w = width, h = self.h }
end

--- Draws a setting's plate and label.
---@param value Box what the label must keep clear of
function Widget:draw_row(value)
  paint.plate(self, self.glow)
  local left = self.x + style.space.medium
  local box = { x = left, y = self.y, w = value.x - left - style.space.small, h = self.h }
  if not self.detail then return paint.line(self.label or "", box, "body") end
  local height = math.min(self.h, Widget.measure(self, self.w))
  box.y, box.h = box.y + (self.h - height) / 2 + 7, height / 2 - 5
  paint.line(self.label or "", box, "label")
  box.y = box.y + box.h - 2
  paint.line(self.detail, box, "small", { colour = style.colours.muted })
end

return Widget
