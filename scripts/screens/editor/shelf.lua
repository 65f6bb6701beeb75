local Still = require("screens.editor.still")
local bind = require("lib.bind")
local gfx = require("native.gfx")
local icons = require("screens.editor.icons")
local paint = require("ui.paint")
local style = require("ui.style")
local tables = require("lib.tables")

--- The brushes, beside the board or, in a tall window, under it. A few have their names; many are
--- packed closer, and any more scroll.
---@class BrushShelf
---@field box Box
---@field tiles Box[] one for each of the editor's brushes
---@field private editor Editor
---@field private still Still
---@field private named boolean
---@field private scrolled number
---@field private extent number
local Shelf = {}
Shelf.__index = Shelf

local WIDTH, INSET, GAP = 164, 8, 4
local NAMED, PACKED, MOST_ROWS = 72, 48, 4 -- the room for a brush; rows of them under the board
local NUMBERED = 9

---@param editor Editor
---@return BrushShelf
function Shelf.new(editor)
  return setmetatable({ editor = editor, scrolled = 0, tiles = {}, still = Still.new() }, Shelf)
end

---@param whole Box
---@return Box rest what it leaves
function Shelf:layout(whole)
  local count, box, rest = #self.editor.brushes, tables.merge(whole), tables.merge(whole)
  local named_across = (math.max(WIDTH, whole.h > whole.w and whole.w or 0) - INSET) // NAMED
  local named_down = math.ceil(count / named_across)
  if whole.h > whole.w then
    box.h = math.min(named_down, MOST_ROWS) * NAMED + 2 * INSET - GAP
    box.y, rest.h = whole.y + whole.h - box.h, whole.h - box.h
  else
    box.w, rest.x, rest.w = WIDTH, whole.x + WIDTH, whole.w - WIDTH
  end
  local room = box.h - 2 * INSET + GAP
  self.box, self.tiles, self.named = box, {}, named_down * 58 <= room
  local columns = self.named and named_across or (box.w - INSET) // PACKED
  local rows, across = (count + columns - 1) // columns, (box.w - 2 * INSET + GAP) / columns
  local down = math.max(42, math.min(self.named and NAMED or across, room / rows))
  self.extent = rows * down + 2 * INSET - GAP
  self.scrolled = math.max(0, math.min(self.extent - box.h, self.scrolled))
  for i = 0, count - 1 do
    local x, y = box.x + INSET + i % columns * across, box.y + INSET + i // columns * down
    self.tiles[i + 1] = { x = x, y = y - self.scrolled, w = across - GAP, h = down - GAP }
  end
  return rest
end

---@param distance number
function Shelf:scroll(distance)
  self.scrolled = self.scrolled + distance
end

--- Scrolls a brush into sight.
---@param brush Brush
function Shelf:reveal(brush)
  local tile = self.tiles[tables.index(self.editor.brushes, brush)]
  if not tile then return end
  local above, below =
    tile.y - INSET - self.box.y, tile.y + tile.h + INSET - self.box.y - self.box.h
  self:scroll(math.min(0, above) + math.max(0, below))
end

---@param point? XY
---@return Brush?
function Shelf:brush_at(point)
  for i, tile in ipairs(point and paint.contains(self.box, point) and self.tiles or {}) do
    if paint.contains(tile, assert(point)) then return self.editor.brushes[i] end
  end
  return nil
end

--- The digit that takes a brush.
---@param brush Brush
---@return string?
function Shelf:key_of(brush)
  local number = assert(tables.index(self.editor.brushes, brush))
  return number <= NUMBERED and tostring(number) or nil
end

--- The middle of a tile's picture, and its size.
---@private
---@param tile Box
---@return number x, number y, number side
function Shelf:picture_in(tile)
  local words = self.named and 18 or 0
  return tile.x + tile.w / 2,
    tile.y + (tile.h - words) / 2 + words / 9,
    math.min(42, tile.h - words - 6)
end

---@private
---@param taken Brush|false
---@param hovered Brush|false
function Shelf:draw_tiles(taken, hovered)
  local box, colours = self.box, style.colours
  if box.w == WIDTH then gfx.rect(box.x + box.w - 1.5, box.y, 3, box.h + 2, colours.edge) end
  for i, tile in ipairs(self.tiles) do
    local brush, x, y = self.editor.brushes[i], self:picture_in(tile)
    paint.plate(tile, brush == taken and 1 or brush == hovered and 0.35 or 0)
    if not brush.entry then icons.draw(brush.id, x, y, colours.text) end
    if self.named then
      local line = { x = tile.x + 3, y = tile.y + tile.h - 22, w = tile.w - 6, h = 20 }
      local ink = brush == taken and colours.accent or colours.muted
      paint.line(brush.label, line, "caption", { align = "centre", colour = ink, spacing = 0 })
    end
  end
  if self.extent > box.h + 1 then
    local share = box.h / self.extent
    gfx.rect(box.x + box.w - 6, box.y + self.scrolled * share, 3, box.h * share, colours.muted, 1.5)
  end
end

---@param scale number pixels to a unit
function Shelf:draw(scale)
  local editor, box, pictures = self.editor, self.box, {}
  local taken = editor.hand:is_drawing() and editor.hand.brush
  local hovered = self:brush_at(editor.gestures.pointer) or false
  local shows = { editor.brushes, taken, hovered, self.scrolled }
  self.still:draw(box, shows, bind(self.draw_tiles, self, taken, hovered))

  for i, tile in ipairs(self.tiles) do
    local entry, x, y, side = editor.brushes[i].entry, self:picture_in(tile)
    pictures[#pictures + 1] = entry and { thing = entry.thing, x = x, y = y, side = side }
  end
  editor.picture:draw_icons(pictures, box, scale)
end

return Shelf
