local actions = require("screens.editor.actions")
local input = require("native.input")
local navigation = require("screens.navigation")
local paint = require("ui.paint")
local reach = require("screens.editor.edits.reach")
local tables = require("lib.tables")

--- Reads the mouse, the touch screen, the keys and the pads for the editor. Keys and pads move a
--- cursor from cell to cell, and the button that confirms is then the mouse's.
---@class Gestures
---@field pointer? XY where the mouse is, in units
---@field cursor? XY in the maze
---@field by_keys? boolean keys or a pad put it there
---@field private editor Editor
---@field private pressed? { at: XY, on: string, moved: boolean?, control: Control? }
---@field private erasing? boolean the right button is held
local Gestures = {}
Gestures.__index = Gestures

local ZOOM_PER_NOTCH, SCROLL_PER_NOTCH = 1.25, 48
local PAN_STEP = 60 -- units
local PANS = { up = { 0, 1 }, down = { 0, -1 }, left = { 1, 0 }, right = { -1, 0 } }
local POINTING = tables.set({ "hover", "down", "drag", "up", "tap", "pinch", "wheel" })

---@param editor Editor
---@return Gestures
function Gestures.new(editor)
  return setmetatable({ editor = editor }, Gestures)
end

---@return string?
function Gestures.pad_label()
  return input.label("pad:a", navigation.pad)
end

--- Ends whatever is held, as another screen will hear it being let go.
function Gestures:release()
  self.pressed, self.erasing, self.editor.hand.copying = nil, nil, nil
  self.editor.hand:finish()
end

--- Moves what is pressed on the board.
---@private
---@param to XY
function Gestures:pull(to)
  local pressed, hand = assert(self.pressed), self.editor.hand
  if not pressed.moved then hand:begin(pressed.at) end
  pressed.moved = true
  hand:drag(to)
end

---@private
---@param event ScreenEvent
---@param at XY
function Gestures:hover(event, at)
  local hand, scale, last = self.editor.hand, event.scale_to_pixels, self.pointer
  if event.middle and last then
    self.editor.camera:pan((event.x - last.x) * scale, (event.y - last.y) * scale)
  end
  local erasing = event.right and (self.erasing or self.cursor ~= nil)
  if erasing and not self.erasing then hand:begin(at, true) end
  if erasing then hand:drag(at) end
  if self.erasing and not erasing then hand:finish() end
  self.erasing = erasing
end

---@private
---@param event ScreenEvent
---@param at XY
function Gestures:drag(event, at)
  local editor, on, scale = self.editor, self.pressed and self.pressed.on, event.scale_to_pixels
  if on == "shelf" then editor.shelf:scroll(-event.dy) end
  if on ~= "board" then return end
  if editor.hand.tool == "pan" then return editor.camera:pan(event.dx * scale, event.dy * scale) end
  self:pull(at)
end

---@private
---@param event ScreenEvent
---@param at XY
function Gestures:tap(event, at)
  local editor = self.editor
  local button, brush = editor.bars:button_at(event), editor.shelf:brush_at(event)
  if button then return editor:act(actions.ALL[button.name]) end
  if brush then return editor:take_brush(brush) end
  if paint.contains(editor.board, event) then return editor.hand:tap(at) end
  if paint.contains(editor.bars.foot, event) then editor:explain() end
end

--- Nothing is drawn until a press moves or lifts, since a second finger may yet make it a pinch.
---@private
---@param event ScreenEvent
function Gestures:point(event)
  local editor, kind, scale = self.editor, event.type, event.scale_to_pixels
  local at = editor.camera:to_maze(event.x * scale, event.y * scale)
  local on = paint.contains(editor.board, event) and "board"
    or paint.contains(editor.shelf.box, event) and "shelf"
    or "bars"
  self.cursor, self.by_keys = on == "board" and not event.touch and at or nil, false
  if kind == "hover" then
    self:hover(event, at)
  elseif kind == "down" then
    self.pressed = { at = at, on = on }
  elseif kind == "drag" then
    self:drag(event, at)
  elseif kind == "up" then
    self.pressed = nil
    editor.hand:finish()
  elseif kind == "tap" then
    self:tap(event, at)
  elseif kind == "pinch" then
    editor.camera:zoom(event.scale, at)
    editor.camera:pan(event.dx * scale, event.dy * scale)
  elseif on == "shelf" then
    editor.shelf:scroll(-event.dy * SCROLL_PER_NOTCH)
  else
    editor.camera:zoom(ZOOM_PER_NOTCH ^ event.dy, self.cursor)
  end
  self.pointer = not event.touch and { x = event.x, y = event.y } or nil
end

--- Puts the cursor in the middle of its cell, or of the one in the middle of the board.
---@private
---@return Cell
function Gestures:take_cursor()
  local editor = self.editor
  local maze, box = editor.hand:draft().maze, editor.camera.box
  local cell = self.cursor and reach.cell(maze, self.cursor)
    or reach.cell(maze, editor.camera:to_maze(box.x + box.w / 2, box.y + box.h / 2))
    or 1
  self.cursor, self.by_keys, self.pointer = reach.centre(maze, cell), true, nil
  return cell
end

---@private
---@param event ScreenEvent
function Gestures:steer(event)
  local hand, camera, direction = self.editor.hand, self.editor.camera, event.command
  if hand.tool == "pan" then
    local step = PAN_STEP * event.scale_to_pixels
    return camera:pan(PANS[direction][1] * step, PANS[direction][2] * step)
  end
  local maze, cell = hand:draft().maze, self:take_cursor()
  local to, from = maze:facing(cell, direction --[[@as Direction]]), assert(self.cursor)
  if not to then return end
  local dx, dy = maze:offset(cell, to)
  if self.pressed and hand.brush.on_sides and hand.tool == "pencil" then
    self.pressed.moved = true
    if not event.repeated then hand:tap({ x = from.x + dx * 0.45, y = from.y + dy * 0.45 }) end
    return
  end
  self.cursor = reach.centre(maze, to)
  if self.pressed then
    self:pull({ x = from.x + dx, y = from.y + dy })
    hand:drag(self.cursor, true)
  end
  camera:reveal(self.cursor)
end

---@private
---@param event ScreenEvent
function Gestures:press(event)
  local editor, command = self.editor, event.command
  if command == "back" and editor.hand:let_go() then return end
  local action = actions.of(event)
  local brush = not event.ctrl and editor.brushes[tonumber(event.control:match("^key:(%d)$"))]
  if action then
    -- The menus repeat Tab, which they take for a direction.
    if action.repeats or not event.repeated then editor:act(action) end
  elseif brush then
    editor:take_brush(brush)
  elseif PANS[command] and not event.ctrl then
    self:steer(event)
  elseif command == "confirm" then
    self:take_cursor()
    self.pressed = { at = assert(self.cursor), on = "board", control = event.control }
  end
end

---@param event ScreenEvent
function Gestures:handle(event)
  local kind, pressed, hand = event.type, self.pressed, self.editor.hand
  if event.control and event.control:find(" Shift$") then
    hand.copying = kind == "press"
  elseif kind == "press" then
    self:press(event)
  elseif kind == "release" then
    if not (pressed and pressed.control == event.control) then return end
    self.pressed = nil
    if pressed.moved then return hand:finish() end
    hand:tap(pressed.at)
  elseif kind == "blur" then
    self:release()
  elseif POINTING[kind] then
    self:point(event)
  end
end

return Gestures
