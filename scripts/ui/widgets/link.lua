local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")

--- A row that leads to another screen, and may show the value that is changed there.
---@class Link: Widget
---@field new fun(fields: table): Link
---@field action fun()
---@field show? fun(): Text, string? the value, and the name of its colour
local Link = Widget.class()

function Link:activate()
  sounds.play("select")
  self.action()
end

function Link:draw()
  local box, colours = self:value_box(), style.colours
  self:draw_row(box)
  local arrow = gfx.mix(colours.muted, colours.accent, self.glow)
  paint.chevron(box.x + box.w - 20, box.y + box.h / 2, 1, arrow)
  if not self.show then return end

  local value, tone = self.show()
  box.w = box.w - 40
  paint.line(value, box, "label", { align = "right", colour = colours[tone or "text"] })
end

return Link
