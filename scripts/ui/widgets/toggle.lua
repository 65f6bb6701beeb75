local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local motion = require("ui.motion")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")

--- A switch.
---@class Toggle: Widget
---@field new fun(fields: table): Toggle
---@field get fun(): boolean
---@field set fun(on: boolean)
---@field knob? number from 0, off, to 1, on
local Toggle = Widget.class()

function Toggle:activate()
  sounds.play(self.get() and "back" or "select")
  self.set(not self.get())
end

---@param step -1|1
function Toggle:adjust(step)
  if self.get() ~= (step > 0) then self:activate() end
end

---@param dt number
function Toggle:draw(dt)
  local colours, on = style.colours, self.get()
  local target = on and 1 or 0
  self.knob = motion.step(self.knob or target, target, dt, 0.1)

  local x, y = self.x + self.w - 66, self.y + self.h / 2
  local word = { x = x - 72, y = self.y, w = 60, h = self.h }
  self:draw_row(word)
  paint.line(on and "On" or "Off", word, "label", { align = "right" })
  gfx.rect(x, y - 13, 50, 26, gfx.mix(colours.backdrop, colours.accent, self.knob), 13)
  gfx.rect(x, y - 13, 50, 26, gfx.mix(colours.edge, colours.accent, self.knob), 13, 1.5)
  gfx.circle(x + 13 + 24 * self.knob, y, 9, gfx.mix(colours.muted, colours.on_accent, self.knob))
end

return Toggle
