--- Easing for menus. It notes whether anything moved, so that a still screen is not drawn again.
local style = require("ui.style")

local motion = {}

local moved = false

--- Asks for another frame.
function motion.stir()
  moved = true
end

--- Whether anything has asked for another frame since the last `take`.
---@return boolean
function motion.is_stirred()
  return moved
end

--- Whether anything has moved since this was last asked.
---@return boolean
function motion.take()
  local answer = moved
  moved = false
  return answer
end

--- Moves a value toward a target at an even pace, of 1 in `seconds`.
---@param value number
---@param target number
---@param dt number
---@param seconds number
---@return number
function motion.step(value, target, dt, seconds)
  if value == target then return value end
  moved = true
  if value < target then return math.min(target, value + dt / seconds) end
  return math.max(target, value - dt / seconds)
end

--- Moves a position toward a target, quickly at first; with reduced motion, at once.
---@param value number
---@param target number
---@param dt number
---@return number
function motion.glide(value, target, dt)
  if value == target then return value end
  moved = true
  if style.reduced_motion or math.abs(target - value) < 0.5 then return target end
  return value + (target - value) * math.min(1, 16 * dt)
end

--- Eases progress from 0 to 1 so that it starts fast and settles.
---@param progress number
---@return number
function motion.ease(progress)
  local left = 1 - math.max(0, math.min(1, progress))
  return 1 - left * left * left
end

return motion
