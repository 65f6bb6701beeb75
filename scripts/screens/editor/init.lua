local Autosave = require("screens.editor.work.autosave")
local Bars = require("screens.editor.bars")
local Button = require("ui.widgets.button")
local Camera = require("screens.editor.camera")
local Dialog = require("ui.widgets.dialog")
local Gestures = require("screens.editor.gestures")
local Hand = require("screens.editor.hand")
local Note = require("ui.widgets.note")
local Picture = require("screens.editor.picture")
local Referee = require("screens.editor.referee")
local Shelf = require("screens.editor.shelf")
local backdrop = require("screens.backdrop")
local bind = require("lib.bind")
local brushes = require("screens.editor.edits.brushes")
local gfx = require("native.gfx")
local guests = require("screens.editor.guests")
local library = require("screens.library")
local marks = require("screens.editor.marks")
local properties = require("screens.editor.properties")
local rehearsal = require("screens.editor.rehearsal")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local wording = require("screens.editor.wording")

--- The level editor. It outlives being closed, so it is the same when a game of its level ends. Its
--- parts each look at the document when they are wanted, and so follow whoever changes it.
---@class Editor: Screen
---@field document Document
---@field autosave Autosave
---@field palette ThingPalette
---@field brushes Brush[]
---@field hand Hand
---@field gestures Gestures
---@field camera EditorCamera
---@field picture EditorPicture
---@field referee Referee
---@field bars Bars
---@field shelf BrushShelf
---@field board Box where the level is, in units
---@field shows_way? boolean
---@field private stocked { catalog: Catalog?, mode: string?, shape: MazeShape? } what brushes suit
---@field private sat_out? boolean the verdict got none of the last frame
---@field private sounded number when an edit was last heard
local Editor = { title = "Level editor", dim = 0, hints = false }
Editor.__index = Editor

-- Shares of a frame. The verdict gets what drawing leaves of the work.
local PAINTING, WORK, LEAST_THOUGHT = 0.18, 0.55, 0.15
local QUIET = 0.07 -- seconds between the sounds of a stroke

--- Raises a problem if the document's mode cannot begin.
---@param document Document
---@return Editor
function Editor.new(document)
  local self = setmetatable({ document = document, stocked = {}, sounded = 0 }, Editor)
  self.autosave = Autosave.new(document)
  self.hand = Hand.new(document, {
    on_edit = bind(self.sound, self),
    inspect = bind(properties.offer, self),
  })
  self.camera, self.picture, self.referee = Camera.new(), Picture.new(), Referee.new()
  self.gestures, self.bars, self.shelf = Gestures.new(self), Bars.new(self), Shelf.new(self)
  self:follow()
  return self
end

--- Keeps up with the document, and with the mods.
function Editor:follow()
  local old, mode, shape = self.stocked, self.document.mode, self.document:level().shape
  if old.catalog ~= library.catalog then self.referee:forget() end
  self.referee:follow(self.document)
  local same_mode = old.catalog == library.catalog and old.mode == mode
  if same_mode and old.shape == shape then return end
  if not same_mode then self.palette = guests.palette(mode) end
  self.stocked = { catalog = library.catalog, mode = mode, shape = shape }
  self.brushes = brushes.all(shape, self.palette)
  self.hand:take_brush(self.brushes[1])
  self.hand:take_tool("pencil")
end

---@param made boolean
function Editor:sound(made)
  if made and system.clock() - self.sounded < QUIET then return end
  self.sounded = system.clock()
  sounds.play(made and "type" or "error")
end

---@param action EditorAction
function Editor:act(action)
  if action.enabled and not action.enabled(self) then return sounds.play("error") end
  self.gestures:release()
  sounds.play("move")
  action.run(self)
end

---@param brush Brush
function Editor:take_brush(brush)
  sounds.play("move")
  self.hand:take_brush(brush)
  self.shelf:reveal(brush)
end

--- Gives the whole of the verdict, with the engine's own account, and looks at what it blames.
function Editor:explain()
  local verdict = self.referee.settled and self.referee.verdict
  if not verdict or verdict.outcome == "won" then return end
  local title, detail = wording.of(verdict, self.palette.labels)
  local cell = verdict.cells and verdict.cells[1]
  if cell then
    local x, y = self.hand:draft().maze:position(cell)
    self.camera:reveal({ x = x, y = y })
  end
  local account = verdict.cause ~= "refused" and not verdict.kind and verdict.words
  local note = account and Note.new({ label = text.plain(account), role = "small", boxed = true })
  local footer = { Button.new({ label = "Back", sound = "back", action = stack.pop }) }
  stack.push(Dialog.new({ title = title, text = detail, body = { note or nil }, footer = footer }))
end

--- Plays the level, unless it lacks what any run needs.
function Editor:play()
  local verdict = self.referee.settled and self.referee.verdict
  if verdict and verdict.kind then return self:explain() end
  rehearsal.start(self)
end

--- A file that is dropped on the window is opened.
---@param path string
function Editor:take_drop(path)
  require("screens.editor.opening").file(self.document.mode, path)
end

function Editor:enter()
  backdrop.play_music()
  self.gestures:release()
end

function Editor:secure()
  self.autosave:secure()
end

function Editor:close()
  self:secure()
  self.picture:close()
  self.referee:close()
end

---@param width number
---@param height number
function Editor:layout(width, height)
  self:follow()
  local scale, left, top = style.fit(gfx.size()), Shelf.WIDTH, Bars.TOP + Bars.HINT
  self.bars:layout(width, height, left)
  self.shelf:layout({ x = 0, y = Bars.TOP, w = left, h = height - Bars.TOP - Bars.FOOT })
  self.board = { x = left, y = top, w = width - left, h = height - top - Bars.FOOT }
  local x, y = math.floor(left * scale), math.floor(top * scale)
  local right, bottom = math.ceil(width * scale), math.ceil((height - Bars.FOOT) * scale)
  self.camera:frame({ x = x, y = y, w = right - x, h = bottom - y }, self.hand:draft().maze)
end

---@param event ScreenEvent
function Editor:handle(event)
  self:follow()
  self.gestures:handle(event)
end

--- All of it is the scene, so that it stays in sight under its dialogs.
---@param _alpha number
---@param dt number
function Editor:scene(_alpha, dt)
  self.autosave:update()
  local scale, width, height = style.fit(gfx.size())
  self:layout(width, height)
  local began, frame = system.clock(), math.max(dt, 1 / 60)
  local notes =
    tables.pick(self.referee.verdict or {}, "unreached", self.shows_way and "way" or nil)
  self.picture:draw(self.document, self.camera:outlook(), notes, PAINTING * frame)
  marks.draw(self, scale)
  gfx.push()
  gfx.scale(scale)
  self.shelf:draw(scale)
  self.bars:draw()
  gfx.pop()
  -- The verdict sits out a heavy frame, but never two together.
  local left = WORK / 60 - (system.clock() - began)
  self.sat_out = left < 0 and not self.sat_out
  if not self.sat_out then self.referee:think(math.max(LEAST_THOUGHT * frame, left)) end
end

function Editor.draw() end

return Editor
