local Draft = require("screens.editor.edits.draft")
local Labour = require("screens.editor.labour")
local bind = require("lib.bind")
local brushes = require("screens.editor.edits.brushes")
local carve = require("screens.editor.edits.carve")
local layouts = require("screens.editor.edits.layouts")
local reach = require("screens.editor.edits.reach")
local regions = require("screens.editor.edits.regions")
local tables = require("lib.tables")

---@alias Tool "pencil"|"box"|"fill"|"select"|"pan"

--- A press that has begun to move.
---@class Gesture
---@field kind "stroke"|"box"|"span"|"choose"|"move"|"carry"
---@field brush Brush
---@field from XY
---@field to XY

--- Turns gestures into edits of a document, each of which is one step to undo. It does not know
--- what makes them: a mouse, a finger, or a cursor that keys move.
---@class Hand
---@field document Document
---@field tool Tool
---@field brush Brush
---@field gesture? Gesture
---@field selection? Cell[]
---@field corners number[] of the box round the selection
---@field labour Labour a sweeping edit of a large level takes several frames
---@field first_end? Cell of a portal that is being made by two taps
---@field copying? boolean what is moved stays where it was as well
---@field on_edit fun(made: boolean) a gesture has changed the level, or could not
---@field inspect fun(cell: Cell, unasked: boolean?): boolean offers the fields of what is there
---@field private drafted? Draft
---@field private layout? string that of the draft
---@field private goes_on? boolean this gesture has changed the level already
local Hand = {}
Hand.__index = Hand

local LARGE = 1600 -- cells

---@param document Document
---@param listeners { on_edit: function, inspect: function }
---@return Hand
function Hand.new(document, listeners)
  local self = { document = document, tool = "pencil", brush = brushes.ERASER }
  self.labour = Labour.new()
  return setmetatable(tables.assign(self, listeners), Hand)
end

--- The current level, opened up.
---@return Draft
function Hand:draft()
  local level = self.document:level()
  if not self.drafted or self.drafted.made ~= level then
    self.drafted, self.gesture, self.first_end = Draft.of(level), nil, nil
  end
  if layouts.key(level) ~= self.layout then
    self.layout, self.selection = layouts.key(level), nil
  end
  return self.drafted
end

---@private
---@param goes_on? boolean as for `Document:change`
---@param work fun(draft: Draft)
function Hand:perform(goes_on, work)
  local draft = self:draft()
  self.labour:begin(bind(work, draft), function()
    self.drafted = draft
    if not self.document:put(draft:level(), goes_on) then return end
    self.goes_on = true
    self.on_edit(true)
  end, draft.maze.cells > LARGE)
  -- Nobody sees a half-made edit.
  if self.labour:is_under_way() then self.drafted = Draft.of(self.document:level()) end
end

--- Calls `work` with the draft, and puts the result in the document: at the latest, before the
--- next edit or gesture.
---@param work fun(draft: Draft, ...)
---@param ... any
function Hand:edit(work, ...)
  self.labour:finish()
  local more = table.pack(...)
  self:perform(self.gesture and self.goes_on, function(draft)
    work(draft, table.unpack(more, 1, more.n))
  end)
end

---@param layout LevelLayout
---@param goes_on? boolean as for `Document:change`
function Hand:resize(layout, goes_on)
  self:perform(goes_on, function(draft)
    layouts.change(draft, layout)
  end)
end

---@private
---@param find fun(draft: Draft): Cell[]
function Hand:select(find)
  self:edit(function(draft)
    local cells = find(draft)
    self.corners = reach.corners(draft.maze, cells)
    self.selection = cells[1] and cells
  end)
end

---@param tool Tool
function Hand:take_tool(tool)
  self.labour:finish()
  self.tool, self.gesture, self.first_end = tool, nil, nil
  if self:is_drawing() then self.selection = nil end
end

---@param brush Brush
function Hand:take_brush(brush)
  self.brush = brush
  self:take_tool(
    brush.area and (self.tool == "box" or self.tool == "fill") and self.tool or "pencil"
  )
end

--- Whether the tool is one that uses the brush.
---@return boolean
function Hand:is_drawing()
  return self.tool ~= "select" and self.tool ~= "pan"
end

---@param at XY
---@return Cell?
function Hand:cell(at)
  return reach.cell(self:draft().maze, at)
end

--- As `edit`, for work that says whether it could be done.
---@private
---@param work fun(draft: Draft, ...): boolean
---@param ... any
function Hand:attempt(work, ...)
  self:edit(function(...)
    if not work(...) then self.on_edit(false) end
  end, ...)
end

---@private
---@param from? Cell
---@param to? Cell
function Hand:span(from, to)
  self.first_end = nil
  if not (from and to) then return self.on_edit(false) end
  self:attempt(self.brush.span, from, to)
end

--- A tap on a thing with its own brush offers its fields, or if it has none, takes it away.
---@private
---@param at XY
---@param cell Cell
function Hand:tap_thing(at, cell)
  local model = assert(self.brush.entry).thing
  local there = tables.where(self:draft():things(cell), "kind", model.kind)[1]
  if not there or not self.brush.is_like(there) then
    self:edit(self.brush.tap, at)
    self.labour:finish()
    self.inspect(cell, true)
  elseif not self.inspect(cell) then
    self:edit(brushes.remove, cell, model.kind)
  end
end

---@param at XY
function Hand:tap(at)
  self.labour:finish()
  local brush, cell, draft = self.brush, self:cell(at), self:draft()
  if self.tool == "select" then
    self.selection = cell and not self.selection and { cell } or nil
    if cell and self.selection then self.inspect(cell) end
  elseif not cell or self.tool == "pan" then
    self.first_end = nil
  elseif self.tool == "fill" and brush.area then
    self:edit(function()
      brush.area(draft, reach.region(draft.maze, cell), false)
    end)
  elseif brush.entry then
    self:tap_thing(at, cell)
  elseif brush.tap then
    self:edit(brush.tap, at)
  elseif self.first_end and self.first_end ~= cell then
    self:span(self.first_end, cell)
  elseif not (draft:portals(cell)[1] and self.inspect(cell)) then
    self.first_end = not self.first_end and cell or nil
  end
end

---@private
---@param at XY
---@return string
function Hand:gesture_at(at)
  if self.tool ~= "select" then
    return self.brush.span and "span"
      or self.tool == "box" and self.brush.area and "box"
      or "stroke"
  end
  local cell = self:cell(at)
  if cell and self.selection and self.selection[2] and tables.index(self.selection, cell) then
    return "move"
  end
  return cell and self:draft():things(cell)[1] and "carry" or "choose"
end

--- Begins a drag.
---@param at XY
---@param erasing? boolean whatever the tool and the brush
function Hand:begin(at, erasing)
  self.labour:finish()
  self:draft()
  local kind = erasing and "stroke" or self:gesture_at(at)
  self.gesture =
    { kind = kind, brush = erasing and brushes.ERASER or self.brush, from = at, to = at }
  self.goes_on = false
  if kind ~= "move" then self.selection = nil end
end

---@param at XY
---@param leap? boolean it gets there without drawing, as over a wrapped edge
function Hand:drag(at, leap)
  local gesture = self:draft() and self.gesture
  if not gesture then return end
  if gesture.kind == "stroke" and not leap then self:edit(gesture.brush.stroke, gesture.to, at) end
  gesture.to = at
end

--- Ends the drag, if there is one.
function Hand:finish()
  self.labour:finish()
  local maze, gesture = self:draft().maze, self.gesture
  if not gesture then return end
  self.gesture = nil
  local kind, from, to = gesture.kind, self:cell(gesture.from), self:cell(gesture.to)
  local boxed, chosen, copying =
    bind(reach.box, maze, gesture.from, gesture.to), self.selection, self.copying
  if kind == "box" then
    self:edit(function(draft)
      gesture.brush.area(draft, boxed(), true)
    end)
  elseif kind == "choose" then
    self:select(boxed)
  elseif kind == "span" then
    self:span(from, to)
  elseif kind == "move" and chosen and from and to then
    self:select(function(draft)
      return regions.move(draft, chosen, from, to, copying)
    end)
  elseif kind == "carry" and to and to ~= from then
    self:attempt(regions.move_things, from, to, copying)
  end
end

---@param draft Draft
---@return Cell[]
local function all_cells(draft)
  return draft.maze:cells_in(draft.maze:bounds())
end

function Hand:select_all()
  self:take_tool("select")
  self:select(all_cells)
end

function Hand:clear()
  self:edit(function(draft)
    regions.clear(draft, self.selection or {})
  end)
end

--- Carves the selection, or else the whole level.
---@param seed integer
function Hand:carve(seed)
  self:edit(function(draft)
    carve(draft, self.selection or all_cells(draft), seed)
  end)
end

--- Lets go of the selection, or of half a portal.
---@return boolean held anything
function Hand:let_go()
  self.labour:finish()
  local held = (self.gesture or self.selection or self.first_end) ~= nil
  self.gesture, self.selection, self.first_end = nil, nil, nil
  return held
end

return Hand
