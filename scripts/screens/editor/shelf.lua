local gfx = require("native.gfx")
local icons = require("screens.editor.icons")
local paint = require("ui.paint")
local style = require("ui.style")
local tables = require("lib.tables")

--- The brushes, in a column beside the board. A few have their names; many are packed closer, and
--- any more scroll.
---@class BrushShelf
---@field box Box
---@field tiles Box[] one for each of the editor's brushes
---@field private editor Editor
---@field private named boolean
---@field private scrolled number
---@field private extent number
local Shelf = { WIDTH = 164 }
Shelf.__index = Shelf

local INSET, GAP = 8, 4
local NUMBERED = 9

---@param editor Editor
---@return BrushShelf
function Shelf.new(editor)
  return setmetatable({ editor = editor, scrolled = 0, tiles = {} }, Shelf)
end

---@param box Box
function Shelf:layout(box)
  local count, room = #self.editor.brushes, box.h - 2 * INSET + GAP
  self.box, self.tiles, self.named = box, {}, (count + 1) // 2 * 58 <= room
  local columns = self.named and 2 or 3
  local rows, across = (count + columns - 1) // columns, (box.w - 2 * INSET + GAP) / columns
  local down = math.max(42, math.min(self.named and 72 or across, room / rows))
  self.extent = rows * down + 2 * INSET - GAP
  self.scrolled = math.max(0, math.min(self.extent - box.h, self.scrolled))
  for i = 0, count - 1 do
    local x, y = box.x + INSET + i % columns * across, box.y + INSET + i // columns * down
    self.tiles[i + 1] = { x = x, y = y - self.scrolled, w = across - GAP, h = down - GAP }
  end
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

---@param point? Point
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

---@param scale number pixels to a unit
function Shelf:draw(scale)
  local editor, box, colours, pictures = self.editor, self.box, style.colours, {}
  local hand, hovered = editor.hand, self:brush_at(editor.gestures.pointer)
  gfx.rect(box.x, box.y, box.w, box.h, colours.panel)
  gfx.rect(box.x + box.w - 1.5, box.y, 1.5, box.h, colours.edge)
  gfx.push()
  gfx.clip(box.x, box.y, box.w, box.h)
  for i, tile in ipairs(self.tiles) do
    local brush, words = editor.brushes[i], self.named and 18 or 0
    local taken = brush == hand.brush and hand.tool ~= "select" and hand.tool ~= "pan"
    local x, y = tile.x + tile.w / 2, tile.y + (tile.h - words) / 2 + (self.named and 2 or 0)
    paint.plate(tile, taken and 1 or brush == hovered and 0.35 or 0)
    if brush.entry then
      local side = math.min(42, tile.h - words - 6) * scale
      pictures[#pictures + 1] =
        { thing = brush.entry.thing, x = x * scale, y = y * scale, side = side }
    else
      icons.draw(brush.id, x, y, colours.text)
    end
    if self.named then
      local line = { x = tile.x + 3, y = tile.y + tile.h - 22, w = tile.w - 6, h = 20 }
      local ink = taken and colours.accent or colours.muted
      paint.line(brush.label, line, "caption", { align = "centre", colour = ink, spacing = 0 })
    end
  end
  if self.extent > box.h + 1 then
    local share = box.h / self.extent
    gfx.rect(box.x + box.w - 6, box.y + self.scrolled * share, 3, box.h * share, colours.muted, 1.5)
  end
  gfx.pop()
  local clip = { x = box.x * scale, y = box.y * scale, w = box.w * scale, h = box.h * scale }
  editor.picture:draw_icons(pictures, clip)
end

return Shelf
