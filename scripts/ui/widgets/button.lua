local Widget = require("ui.widgets.widget")
local bind = require("lib.bind")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local style = require("ui.style")

--- Something to do.
---@class Button: Widget
---@field new fun(fields: table): Button
---@field primary? boolean stands out even without the focus
local Button = Widget.class()

---@param label Text
---@param action function
---@param ... any for the action
---@return Button
function Button.of(label, action, ...)
  return Button.new({ label = label, action = bind(action, ...) })
end

function Button:draw()
  local colours, radius = style.colours, style.radius.medium
  paint.plate(self, self.primary and 0.45 or 0)
  if self.glow > 0 then
    gfx.rect(self.x, self.y, self.w, self.h, gfx.alpha(colours.accent, self.glow), radius)
  end

  local ink = gfx.mix(self.primary and colours.accent or colours.text, colours.on_accent, self.glow)
  if self.glow > 0 and paint.measure(self.label, "label") + 68 <= self.w then
    local mark, middle = gfx.alpha(colours.on_accent, self.glow), self.y + self.h / 2
    paint.diamond(self.x + 18, middle, 4.5, mark)
    paint.diamond(self.x + self.w - 18, middle, 4.5, mark)
  end
  local box = { x = self.x + 6, y = self.y, w = self.w - 12, h = self.h }
  paint.line(self.label, box, "label", { align = "centre", colour = ink })
end

return Button
