local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")

--- A row that leads to another screen, and may show the value that is changed there.
---@class Link: Widget
---@field new fun(fields: table): Link
---@field show? fun(): Text, string? the value, and the name of its colour
local Link = Widget.class()

--- A `show` for a value that does not change.
---@param value Text
---@param tone string
---@return fun(): Text, string
function Link.saying(value, tone)
  return function()
    return value, tone
  end
end

function Link:draw()
  local colours, value, tone = style.colours, "", nil ---@type Palette, Text, string?
  if self.show then
    value, tone = self.show()
  end
  local width = math.min(paint.measure(value, "label") + 2, self.w / 2 - 24)
  local box = { x = self.x + self.w - 48 - width, y = self.y, w = width, h = self.h }
  self:draw_row(box)
  paint.line(value, box, "label", { align = "right", colour = colours[tone or "text"] })
  local arrow = gfx.mix(colours.muted, colours.accent, self.glow)
  paint.chevron(self.x + self.w - 28, self.y + self.h / 2, 1, arrow)
end

return Link
