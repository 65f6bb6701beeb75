local directions = require("lib.directions")
local bindings = require("screens.bindings")
local gfx = require("native.gfx")
local navigation = require("screens.navigation")
local paint = require("ui.paint")
local style = require("ui.style")

--- The controls that are drawn over a game for mouse and touch: a pause button, a button for each
--- of the mode's actions, and a thumb stick. With keys or a pad, a reminder stands for the buttons.
---@class Pointer
---@field controls PlayerControls
---@field buttons { x: number, y: number, w: number, h: number, action: string }[]
---@field prices table<string, number> in points, by action
---@field pause Box
---@field corner { x: number, y: number } where the reminder ends
---@field stick { x: number, y: number }
---@field origin? { x: number, y: number } the stick's centre, for a swipe that began elsewhere
---@field thumb? { x: number, y: number } while the stick is held, from its centre
---@field direction? string
---@field aim? number[] the pixel of the board on which it is held, in a game where that steers
---@field captured? boolean the gesture began on one of these controls
local Pointer = {}
Pointer.__index = Pointer

local REACH, REST = 64, 14 -- the stick's radius, and how far it moves before it steers
local INSET, BUTTON = 12, 44

---@param controls PlayerControls
---@param actions string[]
---@return Pointer
function Pointer.new(controls, actions)
  local buttons = {}
  for i, action in ipairs(controls.seats[1] and actions or {}) do
    buttons[i] = { action = action, x = 0, y = 0, w = 0, h = 0 }
  end
  local self = { controls = controls, buttons = buttons, prices = {} }
  self.pause = { x = 0, y = 0, w = 0, h = 0 } -- an event may come before the first layout
  return setmetatable(self, Pointer)
end

---@param action string
---@return Text
function Pointer:label(action)
  local title, price = bindings.title(action), self.prices[action] or 0
  if price == 0 then return title end
  local name = type(title) == "table" and title or { text = title }
  return { text = "{action} ({count} {count|point|points})", action = name, count = price }
end

---@param width number
---@param height number
function Pointer:layout(width, height)
  local side = math.max(BUTTON, style.finger)
  self.pause = { x = width - INSET - side, y = INSET, w = side, h = side }
  self.corner = { x = width - 24, y = height - 30 }
  self.stick = { x = REACH + 36, y = height - REACH - 36 }
  for i, button in ipairs(self.buttons) do
    button.w = math.min(240, paint.measure(self:label(button.action), "label") + 36)
    button.x, button.y = width - INSET - button.w, height - 28 - i * (side + 8)
    button.h = side
  end
end

---@param at? { x: number, y: number } where the thumb is, unless it has lifted
function Pointer:steer(at)
  local centre = self.origin or self.stick
  local x, y, direction = at and at.x - centre.x or 0, at and at.y - centre.y or 0, nil
  local push = math.sqrt(x * x + y * y)
  if push > REST then direction = directions.of(x, y) end
  local shorten = REACH / math.max(push, REACH)
  self.thumb = at and { x = x * shorten, y = y * shorten }
  -- It trails a long swipe, which then has no long way back to turn.
  self.origin = at and self.origin and { x = at.x - x * shorten, y = at.y - y * shorten }
  if direction == self.direction then return end

  if self.direction then self.controls:simulate("stick " .. self.direction, {}, false) end
  if direction then self.controls:simulate("stick " .. direction, { move = direction }, true) end
  self.direction = direction
end

--- Makes a stick of a finger that has begun to move over the board.
---@param event ScreenEvent
function Pointer:swipe(event)
  self.origin, self.captured = { x = event.x - event.dx, y = event.y - event.dy }, true
  self:steer(event)
end

--- Lets go of the stick and of any button.
function Pointer:release()
  self.aim = nil
  self:steer(nil)
  self.controls:simulate("button", {}, false)
end

---@param event ScreenEvent
---@return boolean captured
function Pointer:press(event)
  local x, y = event.x - self.stick.x, event.y - self.stick.y
  if event.touch and self.controls.seats[1] and x * x + y * y < (1.4 * REACH) ^ 2 then
    self:steer(event)
    return true
  end
  for _, button in ipairs(self.buttons) do
    if paint.contains(button, event) then
      self.controls:simulate("button", { action = button.action }, true)
      return true
    end
  end
  return false
end

--- Takes the parts of a gesture that began on the stick or an action's button.
---@param event ScreenEvent
---@return boolean taken
function Pointer:handle(event)
  if event.type == "down" then
    self.captured = self:press(event)
  elseif event.type == "drag" and self.thumb then
    self:steer(event)
  elseif event.type == "up" then
    self:release()
  elseif event.type ~= "drag" and event.type ~= "tap" then
    return false
  end
  return self.captured or false
end

function Pointer:draw_stick()
  local colours, x, y = style.colours, self.stick.x, self.stick.y
  local thumb = self.thumb or { x = 0, y = 0 }
  gfx.circle(x, y, REACH, gfx.alpha(colours.panel, 0.55))
  gfx.circle(x, y, REACH, gfx.alpha(colours.text, 0.5), 2)
  local knob = gfx.alpha(self.thumb and colours.accent or colours.text, 0.75)
  gfx.circle(x + thumb.x * 0.6, y + thumb.y * 0.6, REACH * 0.42, knob)
end

--- Names a lone player's key or button for each action.
---@return { key: string, label: Text }[]
function Pointer:reminder()
  local set = navigation.device == "pad" and "pad" or bindings.KEY_SETS[1]
  local hints = {}
  for _, button in ipairs(#self.controls.seats == 1 and self.buttons or {}) do
    local key = bindings.labels(set, { button.action }, navigation.pad)[1]
    hints[#hints + 1] = key and { key = key, label = self:label(button.action) }
  end
  return hints
end

--- All that it draws on the device in use.
---@return Box[]
function Pointer:boxes()
  local device, boxes = navigation.device, { self.pause }
  if device == "keys" or device == "pad" then
    local hints = self:reminder()
    return { self.pause, hints[1] and paint.key_strip(hints, self.corner.x, self.corner.y) }
  end
  table.move(self.buttons, 1, #self.buttons, 2, boxes)
  if device == "touch" and self.controls.seats[1] then
    local x, y = self.stick.x - REACH, self.stick.y - REACH
    boxes[#boxes + 1] = { x = x, y = y, w = 2 * REACH, h = 2 * REACH }
  end
  return boxes
end

function Pointer:draw()
  local pause, device = self.pause, navigation.device
  gfx.push()
  gfx.fade(0.85)
  paint.plate(pause, 0)
  local bar = pause.w / 9
  for left = 3, 5, 2 do
    gfx.rect(pause.x + left * bar, pause.y + 2.6 * bar, bar, 3.8 * bar, style.colours.text, 1.5)
  end
  for _, button in ipairs((device == "mouse" or device == "touch") and self.buttons or {}) do
    paint.plate(button, 0)
    paint.line(self:label(button.action), button, "label", { align = "centre" })
  end
  gfx.pop()
  -- Its words are faint already, and would be lost over a bright board.
  if device == "keys" or device == "pad" then
    paint.key_hints(self:reminder(), self.corner.x, self.corner.y)
  end
  if device == "touch" and self.controls.seats[1] then self:draw_stick() end
end

return Pointer
