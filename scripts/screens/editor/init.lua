local Autosave = require("screens.editor.work.autosave")
local Bars = require("screens.editor.bars")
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
local collector = require("lib.collector")
local gfx = require("native.gfx")
local guests = require("screens.editor.guests")
local library = require("screens.library")
local marks = require("screens.editor.marks")
local motion = require("ui.motion")
local properties = require("screens.editor.properties")
local reach = require("screens.editor.edits.reach")
local rehearsal = require("screens.editor.rehearsal")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local ways = require("screens.editor.ways")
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
---@field private spent number seconds of this frame that its events have taken
---@field private sounded number when an edit was last heard
local Editor = { title = "Level editor", dim = 0, hints = false }
Editor.__index = Editor

-- Shares of a frame. An edit that is under way, or else the verdict, gets what is left of the work.
local PAINTING, WORK = 0.2, 0.5
local QUIET = 0.07 -- seconds between the sounds of a stroke

--- Raises a problem if the document's mode cannot begin.
---@param document Document
---@return Editor
function Editor.new(document)
  local self = setmetatable({ document = document, stocked = {}, sounded = 0, spent = 0 }, Editor)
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
  self.referee:follow(mode, self.document:level())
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
  self.hand.labour:finish()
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
  local blamed = cell and reach.centre(self.hand:draft().maze, cell)
  if blamed then self.camera:reveal(blamed) end
  local account = verdict.cause ~= "refused" and not verdict.kind and verdict.words
  local note = account and Note.new({ label = text.plain(account), role = "small", boxed = true })
  local body, footer = { note or nil }, { ways.back() }
  local dialog = Dialog.new({ title = title, text = detail, body = body, footer = footer })
  if blamed then
    local _, y = self.camera:to_pixels(blamed)
    dialog.edge, dialog.dim = y > select(2, gfx.size()) / 2 and "top" or "side", 0.3
  end
  stack.push(dialog)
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
  self.gestures:release()
  require("screens.editor.opening").file(self.document.mode, path)
end

function Editor:enter()
  collector.go_by_age()
  backdrop.play_music()
  self.gestures:release()
end

function Editor:secure()
  self.hand.labour:finish()
  self.autosave:secure()
end

function Editor:close()
  self:secure()
  self.picture:close()
  self.referee:close()
  collector.as_usual()
end

---@param width number
---@param height number
function Editor:layout(width, height)
  self:follow()
  local scale, below = style.fit(gfx.size()), height - Bars.FOOT
  local room = self.shelf:layout({ x = 0, y = Bars.TOP, w = width, h = below - Bars.TOP })
  self.bars:layout(width, height, room.x)
  self.board = { x = room.x, y = room.y + Bars.HINT, w = room.w, h = room.h - Bars.HINT }
  local x, y = math.floor(room.x * scale), math.floor(self.board.y * scale)
  local right, bottom = math.ceil(width * scale), math.ceil((room.y + room.h) * scale)
  self.camera:frame({ x = x, y = y, w = right - x, h = bottom - y }, self.hand:draft().maze)
end

---@param event ScreenEvent
function Editor:handle(event)
  local began = system.clock()
  self:follow()
  self.gestures:handle(event)
  self.spent = self.spent + system.clock() - began
end

--- All of it is the scene, so that it stays in sight under its dialogs.
---@param _alpha number
---@param dt number
function Editor:scene(_alpha, dt)
  local began, frame = system.clock() - self.spent, math.max(dt, 1 / 60)
  self.spent = 0
  self.autosave:update()
  if stack.hides_scene() then return end
  local scale, width, height = style.fit(gfx.size())
  self:layout(width, height)
  local notes =
    tables.pick(self.referee.verdict or {}, "unreached", self.shows_way and "way" or nil)
  local busy = self.picture:draw(self.document, self.camera:outlook(), notes, PAINTING * frame)
  marks.draw(self, scale)
  gfx.push()
  gfx.scale(scale)
  self.shelf:draw(scale)
  self.bars:draw()
  gfx.pop()

  local left = WORK / 60 - (system.clock() - began)
  -- Where frames are slow anyway, a third of each is not missed.
  local share = math.max(left, frame / 3 - 0.004)
  if self.hand.labour:advance(share) then return motion.stir() end
  if share == left or not busy then self.referee:think(share) end
end

function Editor.draw() end

return Editor
