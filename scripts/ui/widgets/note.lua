local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")

--- A paragraph.
---@class Note: Widget
---@field new fun(fields: table): Note
---@field role? TextRole "body" by default
---@field tone? string the name of its colour
---@field align? "left"|"centre"
---@field bullet? boolean
---@field boxed? boolean set in a dark well, as for source code
---@field above? number extra room over it
local Note = Widget.class()
Note.wide = true

--- The heading of a group of widgets.
---@param label Text
---@return Note
function Note.heading(label)
  return Note.new({ label = label, role = "label", tone = "accent", above = style.space.small })
end

---@param width number
---@return number indent, number padding, TextStyle
function Note:shape(width)
  local padding = self.boxed and 12 or 0
  local indent = self.bullet and 24 or padding
  local colour = style.colours[self.tone or "text"]
  return indent, padding, { width = width - indent - padding, align = self.align, colour = colour }
end

---@param width number
---@return number
function Note:measure(width)
  local _, padding, fields = self:shape(width)
  local _, height = paint.measure(self.label, self.role or "body", fields)
  return height + 2 * padding + (self.above or 0)
end

function Note:draw()
  local indent, padding, fields = self:shape(self.w)
  local role, above = self.role or "body", self.above or 0
  local top = self.y + above
  if self.boxed then
    gfx.rect(self.x, top, self.w, self.h - above, style.colours.backdrop, style.radius.small)
  end
  if self.bullet then
    paint.diamond(self.x + 7, top + style.size(role) * 0.66, 4.5, style.colours.accent)
  end
  paint.text(self.label, self.x + indent, top + padding, role, fields)
end

return Note
