local Button = require("ui.widgets.button")
local Menu = require("ui.widgets.menu")
local Note = require("ui.widgets.note")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")

--- A panel in the middle of the window, as tall as what it holds.
---@class Dialog: Screen
---@field menu Menu
---@field width number
---@field role TextRole the title's
---@field tone string the name of the title's colour
---@field edge? "top"|"side" sits there
---@field beside? Box what it leaves of the window, from the side
---@field palette? Palette its own colours
---@field box Box
local Dialog = {}
Dialog.__index = Dialog

local PADDING = 28
local ABOVE = 76 -- for the HUD
local MARGIN = 12 -- round one at the side
local MOST_ACROSS, MOST_DOWN = 0.5, 0.62 -- of the window, for one at the side or, if tall, the foot

---@class DialogDefinition
---@field title? Text
---@field text? Text
---@field body? Widget[] under the text
---@field footer? Widget[]
---@field focus? Widget
---@field width? number
---@field role? TextRole
---@field tone? string

---@param definition DialogDefinition
---@return Dialog
function Dialog.new(definition)
  local body = definition.body or {}
  if definition.text then
    table.insert(body, 1, Note.new({ label = definition.text, align = "centre" }))
  end
  return setmetatable({
    title = definition.title,
    menu = Menu.new(body, definition.footer, definition.focus),
    width = definition.width or 520,
    role = definition.role or "heading",
    tone = definition.tone or "accent",
  }, Dialog)
end

--- A question from a run. It cannot be dismissed, only answered.
---@param question { title?: Text, text?: Text, choices?: Text[], default?: integer }
---@param choose fun(choice: integer)
---@return Dialog
function Dialog.ask(question, choose)
  local choices, buttons = question.choices or {}, {}
  for i, label in ipairs(choices[1] and choices or { "Continue" }) do
    buttons[i] = Button.of(label, choose, i)
  end
  -- A long list goes in the body, which scrolls.
  local place = #buttons > 4 and "body" or "footer"
  local focus = buttons[question.default or 1]
  return Dialog.new({
    title = question.title,
    text = question.text,
    [place] = buttons,
    focus = focus,
  })
end

---@return TextStyle
function Dialog:title_style()
  local colour = style.colours[self.tone]
  return { width = self.box.w - 2 * PADDING, lines = 2, align = "centre", colour = colour }
end

---@param width number
---@param height number
function Dialog:layout(width, height)
  local box = { w = math.min(self.width, width - 32) }
  local aside, below =
    self.edge == "side" and width >= height, self.edge == "side" and width < height
  if aside then box.w = math.min(box.w, width * MOST_ACROSS) end
  if below then box.w = math.min(1.3 * self.width, width - 2 * MARGIN) end
  self.box = box
  local inner, header = box.w - 2 * PADDING, 0
  if self.title then
    header = select(2, paint.measure(self.title, self.role, self:title_style())) + 26
  end
  local body, footer = self.menu:measure(inner)
  local margin = (aside or style.finger > 0) and MARGIN or 36
  local tallest = below and height * MOST_DOWN or height - 2 * margin
  box.h = math.min(header + body + footer + 2 * PADDING, tallest)
  box.x, box.y = (width - box.w) / 2, math.max(MARGIN, (height - box.h) / 2 - 12)
  if self.edge == "top" then box.y = math.min(box.y, ABOVE) end
  if aside then
    box.x, box.y = width - box.w - MARGIN, (height - box.h) / 2
    self.beside = { x = 0, y = 0, w = box.x, h = height }
  elseif below then
    box.y = height - box.h - MARGIN
    self.beside = { x = 0, y = 0, w = width, h = box.y }
  end
  local top, room = box.y + PADDING + header, box.h - header - 2 * PADDING
  self.menu:layout({ x = box.x + PADDING, y = top, w = inner, h = room })
end

---@param event ScreenEvent
function Dialog:handle(event)
  if event.command == "back" and self.dismiss then
    sounds.play("back")
    return self.dismiss()
  end
  self.menu:handle(event)
end

---@param dt number
function Dialog:paint(dt)
  local box = self.box
  paint.panel(box)
  if self.title then
    local top = box.y + PADDING - 6
    local _, height = paint.text(self.title, box.x + PADDING, top, self.role, self:title_style())
    paint.ornament(box.x + box.w / 2, top + height + 12, 260, style.colours[self.tone])
  end
  self.menu:draw(dt)
end

---@param dt number
function Dialog:draw(dt)
  style.wearing(self.palette, self.paint, self, dt)
end

return Dialog
