local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")

--- A value between two arrows.
---@class Stepper: Widget
---@field new fun(fields: table): Stepper
---@field show fun(): Text
---@field step fun(step: -1|1): boolean whether the value changed
---@field edit? fun() on confirming; without it, confirming steps forward
local Stepper = Widget.class()

local ARROW = 40

--- A stepper that goes round a list.
---@generic T
---@param label Text
---@param choices { value: T, label: Text }[]
---@param value T
---@param change fun(value: T)
---@return Stepper
function Stepper.among(label, choices, value, change)
  local index = 1
  for i, choice in ipairs(choices) do
    if choice.value == value then index = i end
  end
  return Stepper.new({
    label = label,
    show = function()
      return choices[index].label
    end,
    step = function(step)
      if #choices == 1 then return false end
      index = (index + step - 1) % #choices + 1
      change(choices[index].value)
      return true
    end,
  })
end

---@param step -1|1
function Stepper:adjust(step)
  sounds.play(self.step(step) and "move" or "error")
end

function Stepper:activate()
  if not self.edit then return self:adjust(1) end
  sounds.play("select")
  self.edit()
end

---@param x number
function Stepper:tap(x)
  local box, reach = self:value_box(), math.max(ARROW, style.finger) / 2
  if x >= box.x + box.w - ARROW / 2 - reach then return self:adjust(1) end
  if math.abs(x - box.x - ARROW / 2) <= reach then return self:adjust(-1) end
  self:activate()
end

function Stepper:draw()
  local box, colours = self:value_box(), style.colours
  self:draw_row(box)
  local arrows, middle = gfx.mix(colours.muted, colours.accent, self.glow), box.y + box.h / 2
  paint.chevron(box.x + ARROW / 2, middle, -1, arrows)
  paint.chevron(box.x + box.w - ARROW / 2, middle, 1, arrows)
  box.x, box.w = box.x + ARROW - 6, box.w - 2 * (ARROW - 6)
  paint.line(self.show(), box, "label", { align = "centre" })
end

return Stepper
