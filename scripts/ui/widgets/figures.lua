local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")

--- A row of large values, each over its caption.
---@class Figures: Widget
---@field new fun(fields: table): Figures
---@field [integer] { label: Text, value: Text }
local Figures = Widget.class()
Figures.wide = true

---@return number
function Figures:measure()
  return style.size("heading") + style.size("small") + 44
end

function Figures:draw()
  local colours, width = style.colours, self.w / #self
  local value_height = style.size("heading") + 12
  gfx.rect(self.x, self.y, self.w, self.h, colours.backdrop, style.radius.medium)
  for i, figure in ipairs(self) do
    local x = self.x + (i - 1) * width
    if i > 1 then gfx.rect(x, self.y + 14, 1, self.h - 28, colours.edge) end
    local box = { x = x + 6, y = self.y + 12, w = width - 12, h = value_height }
    paint.line(figure.value, box, "heading", { align = "centre", font = "bold" })
    box.y, box.h = box.y + value_height, style.size("small") + 4
    paint.line(figure.label, box, "small", { align = "centre", colour = colours.muted })
  end
end

return Figures
