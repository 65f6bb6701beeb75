local Widget = require("ui.widgets.widget")
local paint = require("ui.paint")
local style = require("ui.style")

--- An action and the keys or buttons that do it.
---@class Keys: Widget
---@field new fun(fields: table): Keys
---@field labels fun(): string[] what is printed on each
local Keys = Widget.class()

---@param width number
---@return number
function Keys:measure(width)
  return Widget.measure(self, width) - (self.activate and 0 or 8)
end

function Keys:draw()
  local labels, gap = self.labels(), 6
  local x = self.x + self.w - style.space.small
  for _, label in ipairs(labels) do
    x = x - paint.keycap_width(label) - gap
  end
  self:draw_row({ x = x, y = self.y, w = 0, h = self.h })
  for _, label in ipairs(labels) do
    x = x + paint.keycap(label, x, self.y + self.h / 2 - 1) + gap
  end
end

return Keys
