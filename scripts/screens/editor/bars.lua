local Still = require("screens.editor.still")
local actions = require("screens.editor.actions")
local bind = require("lib.bind")
local gfx = require("native.gfx")
local icons = require("screens.editor.icons")
local library = require("screens.library")
local navigation = require("screens.navigation")
local paint = require("ui.paint")
local stack = require("screens.stack")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")
local wording = require("screens.editor.wording")

---@class BarButton: Box
---@field name string its action's
---@field icon? string
---@field worded? boolean it shows its label

--- The strips round the board: tools above it, a hint under those, and the verdict below.
---@class Bars
---@field buttons BarButton[]
---@field top Box
---@field hint Box
---@field foot Box
---@field private editor Editor
---@field private still Still
---@field private caption Box
---@field private words_end number where the buttons of the hint's strip begin
---@field private verdict_end number
local Bars = { TOP = 56, HINT = 36, FOOT = 64 }
Bars.__index = Bars

local SIDE, GAP, GROUP = 42, 4, 14
local STALE_FRAMES = 20 -- for which the last verdict stands while the next is worked out

local TOOL_HINTS = {
  box = "Drag from corner to corner.",
  fill = "Click a region to fill it.",
  select = "Drag to select, or to move a thing. Click a thing to change it.",
  pan = "Drag to look around. The wheel or a pinch zooms.",
}

---@param editor Editor
---@return Bars
function Bars.new(editor)
  return setmetatable({ editor = editor, buttons = {}, still = Still.new() }, Bars)
end

--- Adds a button with words, to the left of `right`.
---@private
---@param name string
---@param strip Box
---@param right number
---@param height number
---@return number left
function Bars:add_worded(name, strip, right, height)
  local icon = name == "play" and name or nil
  local role = icon and "label" or "small"
  local width = math.min(190, paint.measure(actions.ALL[name].label, role) + (icon and 58 or 28))
  local button = { x = right - width, y = strip.y + (strip.h - height) / 2, w = width, h = height }
  button.name, button.icon, button.worded = name, icon, true
  table.insert(self.buttons, button)
  return button.x - 8
end

---@param width number
---@param height number
---@param left number where the board begins
function Bars:layout(width, height, left)
  self.top = { x = 0, y = 0, w = width, h = Bars.TOP }
  self.hint = { x = left, y = Bars.TOP, w = width - left, h = Bars.HINT }
  self.foot = { x = 0, y = height - Bars.FOOT, w = width, h = Bars.FOOT }
  self.buttons = {}
  local x, zoom = 8, width >= 800 and { "farther", "fit", "closer" } or { "fit" }
  for _, group in ipairs({ { "menu" }, actions.TOOLS, { "undo", "redo" }, zoom }) do
    for _, name in ipairs(group) do
      table.insert(self.buttons, { x = x, y = 7, w = SIDE, h = SIDE, name = name, icon = name })
      x = x + SIDE + GAP
    end
    x = x + GROUP - GAP
  end
  local right = self:add_worded("play", self.top, width - 8, SIDE)
  self.caption = { x = x, y = 0, w = right - x - 8, h = Bars.TOP }

  local editor = self.editor
  self.words_end, self.verdict_end = width - 8, width - 12
  for _, name in ipairs(editor.hand.selection and { "clear", "carve" } or {}) do
    self.words_end = self:add_worded(name, self.hint, self.words_end, Bars.HINT - 6)
  end
  -- A dialog has its reminder of the keys in this corner.
  if editor.referee.verdict and editor.referee.verdict.way and stack.top() == editor then
    self.verdict_end = self:add_worded("way", self.foot, self.verdict_end, SIDE)
  end
end

---@param point? XY
---@return BarButton?
function Bars:button_at(point)
  for _, button in ipairs(point and self.buttons or {}) do
    if paint.contains(button, assert(point)) then return button end
  end
  return nil
end

---@private
---@param button BarButton
---@return boolean enabled, boolean lit
function Bars:state_of(button)
  local action, editor = actions.ALL[button.name], self.editor
  return (not action.enabled or action.enabled(editor)) and true or false,
    button.name == "play" or (action.active and action.active(editor)) or false
end

---@private
---@param button BarButton
---@param hovered boolean
function Bars:draw_button(button, hovered)
  local action, colours, enabled, lit =
    actions.ALL[button.name], style.colours, self:state_of(button)
  paint.plate(button, hovered and enabled and 1 or 0)
  if lit then
    local fill = gfx.mix(colours.accent, "#ffffff", hovered and 0.25 or 0)
    gfx.rect(button.x, button.y, button.w, button.h, fill, style.radius.medium)
  end
  local ink = lit and colours.on_accent or gfx.alpha(colours.text, enabled and 1 or 0.3)
  if button.icon then icons.draw(button.icon, button.x + SIDE / 2, button.y + button.h / 2, ink) end
  if not button.worded then return end
  local indent = button.icon and 30 or 6
  local box = { x = button.x + indent, y = button.y, w = button.w - indent - 6, h = button.h }
  paint.line(
    action.label,
    box,
    button.icon and "label" or "small",
    { align = "centre", colour = ink }
  )
end

--- What is under the pointer and its key; or else what a gesture would do now.
---@private
---@param hovered? BarButton
---@return Text name, Text? words, string? key
function Bars:advice(hovered)
  local editor, device = self.editor, navigation.device
  local hand, brush = editor.hand, editor.shelf:brush_at(editor.gestures.pointer)
  if hovered then
    local action = actions.ALL[hovered.name]
    return action.label, nil, actions.key_label(action)
  elseif brush then
    return brush.label, brush.hint, editor.shelf:key_of(brush)
  end
  local name = (hand:is_drawing() and hand.brush or actions.ALL[hand.tool]).label
  if hand.labour:is_under_way() then return name, "Working it out…" end
  if hand.first_end then return name, "Now choose the other end." end
  if hand.selection then return name, "Drag to move it, or with Shift to copy it." end
  if editor.gestures.by_keys then
    local aims = hand.brush.on_sides and hand.tool == "pencil"
    local words = aims and "Hold this, and press toward a wall."
      or "Press this, or hold it and move."
    return name, words, device == "pad" and editor.gestures:pad_label() or text.format("Space")
  end
  return name, TOOL_HINTS[hand.tool] or hand.brush.hint
end

---@private
---@param hovered? BarButton
function Bars:draw_hint(hovered)
  local strip, colours = self.hint, style.colours
  local name, words, key = self:advice(hovered)
  local x, middle = strip.x + 14, strip.y + strip.h / 2
  local look = { font = "bold", valign = "middle", colour = colours.accent }
  x = x + paint.text(name, x, middle, "small", look) + 12
  if key then x = x + paint.keycap(key, x, middle - 1) + 10 end
  local room = { x = x, y = strip.y, w = self.words_end - x, h = strip.h }
  if words and room.w > 90 then paint.line(words, room, "small", { colour = colours.muted }) end
end

---@private
function Bars:draw_verdict()
  local referee, foot, colours = self.editor.referee, self.foot, style.colours
  local verdict = (referee.settled or referee.waited < STALE_FRAMES) and referee.verdict
  local x, y, headline, detail =
    foot.x + 34, foot.y + foot.h / 2, wording.thinking(referee.positions)
  local colour = colours.text ---@type Colour
  if verdict then
    headline, detail = wording.of(verdict, self.editor.palette.labels)
    colour = icons.draw_outcome(verdict.outcome, x, y, 18)
  else
    local turn = style.reduced_motion and 0 or referee.waited / 9
    gfx.circle(x, y, 15, colours.edge, 4)
    gfx.arc(x, y, 15, turn, turn + 1.8, colours.accent, 4)
  end
  local box = { x = x + 32, y = foot.y + 7, w = self.verdict_end - x - 32, h = 28 }
  paint.line(headline, box, "label", { colour = colour })
  box.y, box.h = foot.y + 33, 24
  paint.line(detail, box, "small", { colour = colours.muted })
end

---@private
function Bars:draw_caption()
  local document = self.editor.document
  local words, title = library.catalog:find(document.mode).title, document:level().title
  if title then
    words = { text = "{title}  ·  {game}", title = title, game = text.format(words) }
  end
  if document.levels[2] then
    local place = ("%d / %d"):format(document.current, #document.levels)
    words = { text = "{title}  ·  {game}", title = place, game = text.format(words) }
  end
  local look = { align = "centre", colour = style.colours.muted }
  if self.caption.w > 100 then paint.line(words, self.caption, "small", look) end
end

---@private
---@param buttons BarButton[]
---@param hovered? BarButton
function Bars:draw_top(buttons, hovered)
  gfx.rect(0, self.top.h - 1.5, self.top.w + 1, 3, style.colours.edge)
  for _, button in ipairs(buttons) do
    self:draw_button(button, button == hovered)
  end
  self:draw_caption()
end

function Bars:draw()
  local editor, colours, hint, foot = self.editor, style.colours, self.hint, self.foot
  local hovered, document, on_top = self:button_at(editor.gestures.pointer), editor.document, {}
  gfx.rect(hint.x, hint.y, hint.w + 1, hint.h, colours.backdrop)
  gfx.rect(foot.x, foot.y, foot.w + 1, foot.h + 1, colours.panel)
  gfx.rect(foot.x, foot.y, foot.w + 1, 1.5, colours.edge)
  self:draw_hint(hovered)
  self:draw_verdict()

  local shows =
    { document.mode, document:level().title or false, hovered and hovered.name or false }
  tables.append(shows, { document.current, #document.levels })
  for _, button in ipairs(self.buttons) do
    if button.y < Bars.TOP then
      on_top[#on_top + 1] = button
      tables.append(shows, { self:state_of(button) })
    else
      self:draw_button(button, button == hovered)
    end
  end
  self.still:draw(self.top, shows, bind(self.draw_top, self, on_top, hovered))
end

return Bars
