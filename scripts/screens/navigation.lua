--- Reads input as menu commands, repeats a held direction, and knows what the player used last.
local bindings = require("screens.bindings")

local navigation = {}

--- An input event whose position is in units.
---@class ScreenEvent: InputEvent
---@field command? "up"|"down"|"left"|"right"|"confirm"|"back"
---@field scale_to_pixels number

local FIRST_REPEAT, NEXT_REPEAT = 24, 5 -- ticks
local REPEATS = { up = true, down = true, left = true, right = true }

---@type "keys"|"pad"|"mouse"|"touch"
navigation.device = "keys"

--- The pad that was used last.
navigation.pad = 1

local held ---@type ScreenEvent?
local wait = 0

--- Completes an event from the queue.
---@param event InputEvent
---@param scale number pixels per unit
---@return ScreenEvent
function navigation.read(event, scale)
  ---@cast event ScreenEvent
  event.x, event.y, event.scale_to_pixels = event.x / scale, event.y / scale, scale
  event.dx = event.dx / scale
  if event.type ~= "wheel" then event.dy = event.dy / scale end

  if event.type == "press" and not event.repeated then
    navigation.device = event.pad > 0 and "pad" or "keys"
    if event.pad > 0 then navigation.pad = event.pad end
    event.command = bindings.COMMANDS[event.control]
    if event.control == "key:Tab" then
      event.command = not event.alt and (event.shift and "up" or "down") or nil
    end
    held, wait = REPEATS[event.command] and event or nil, FIRST_REPEAT
  elseif event.type == "release" then
    if held and held.control == event.control then held = nil end
  elseif event.type == "down" or event.type == "hover" then
    navigation.device = event.touch and "touch" or "mouse"
  end
  return event
end

--- Call once a tick.
---@return ScreenEvent? event the held direction again, when it is due
function navigation.repetition()
  if not held then return nil end
  wait = wait - 1
  if wait > 0 then return nil end
  wait, held.repeated = NEXT_REPEAT, true
  return held
end

---@return boolean
function navigation.is_repeating()
  return held ~= nil
end

--- Stops repeating, so that a key held on one screen does not run on into the next.
function navigation.reset()
  held = nil
end

return navigation
