-- A picture that is painted in square chunks, as many in each frame as there is time for. Unlike a
-- run's terrain, it may be out of date for a moment, so an edit or a zoom never holds a frame up.

local gfx = require("native.gfx")
local sandbox = require("lib.sandbox")

---Where the maze lies on a part of the window, in whole pixels.
---@class Outlook: Box
---@field left integer The pixel of the maze's origin, from the box's corner.
---@field top integer
---@field scale number Pixels to a corridor.

---@class SheetChunk
---@field column integer
---@field row integer
---@field canvas Canvas?
---@field need integer? How soon it must be painted.

---@class EditorSheet
---@field private ground Colour?
---@field private chunks table<integer, SheetChunk>
---@field private side integer A chunk's, in pixels.
---@field private outlook Outlook? That of the last frame.
---@field private under { canvas: Canvas, left: integer, top: integer }? Stands in after a zoom.
local Sheet = {}
Sheet.__index = Sheet

local STALE, MISSING, SOILED = 1, 2, 3

---@param ground Colour?
---@return EditorSheet
function Sheet.new(ground)
  return setmetatable({ ground = ground, chunks = {}, side = 1 }, Sheet)
end

---@private
---@param kept table<integer, SheetChunk>
function Sheet:keep_only(kept)
  for key, chunk in next, self.chunks do
    if chunk.canvas and not kept[key] then chunk.canvas:release() end
  end
  self.chunks = kept
end

---@private
function Sheet:drop_under()
  if self.under then self.under.canvas:release() end
  self.under = nil
end

function Sheet:release()
  self:keep_only({})
  self:drop_under()
end

---Has everything painted again, when nothing is more pressing.
function Sheet:refresh()
  for _, chunk in next, self.chunks do
    chunk.need = chunk.need or STALE
  end
end

---Has the surroundings of a point of the maze painted again, before all else.
---@param x number
---@param y number
---@param reach number
function Sheet:soil(x, y, reach)
  local per = self.outlook and self.outlook.scale / self.side or 0
  for row = math.floor((y - reach) * per), math.floor((y + reach) * per) do
    for column = math.floor((x - reach) * per), math.floor((x + reach) * per) do
      local chunk = self.chunks[(row << 32) + column]
      if chunk then chunk.need = SOILED end
    end
  end
end

---Draws what there is, from the corner of the outlook's box.
---@private
---@param outlook Outlook
function Sheet:show(outlook)
  local under = self.under
  if under then gfx.draw(under.canvas, outlook.left - under.left, outlook.top - under.top) end
  for _, chunk in next, self.chunks do
    local x, y = outlook.left + chunk.column * self.side, outlook.top + chunk.row * self.side
    if chunk.canvas then gfx.draw(chunk.canvas, x, y) end
  end
end

---Turns to another scale. A stretched picture of the last stands in until it has been painted.
---@private
---@param old Outlook
---@param new Outlook
function Sheet:rescale(old, new)
  local before, after = gfx.canvas(old.w, old.h, self.ground), gfx.canvas(new.w, new.h, self.ground)
  gfx.push(before)
  self:show(old)
  gfx.pop()
  local stretch = new.scale / old.scale
  local x, y = new.left - old.left * stretch, new.top - old.top * stretch
  gfx.push(after)
  gfx.draw(before, x, y, old.w * stretch, old.h * stretch)
  gfx.pop()
  before:release()
  self:release()
  self.under = { canvas = after, left = new.left, top = new.top }
end

---Keeps just the chunks that are in sight, and lists those to paint, most pressing first.
---@private
---@param outlook Outlook
---@return SheetChunk[]
function Sheet:survey(outlook)
  local side, seen, wanted, rank = self.side, {}, {}, {}
  local middle_x, middle_y = outlook.w / 2 - outlook.left, outlook.h / 2 - outlook.top
  for row = -outlook.top // side, (outlook.h - outlook.top - 1) // side do
    for column = -outlook.left // side, (outlook.w - outlook.left - 1) // side do
      local key = (row << 32) + column
      local chunk = self.chunks[key] or { column = column, row = row, need = MISSING }
      seen[key] = chunk
      if chunk.need then
        local away = math.abs(column * side - middle_x) + math.abs(row * side - middle_y)
        wanted[#wanted + 1], rank[chunk] = chunk, away - chunk.need * 1e6
      end
    end
  end
  self:keep_only(seen)
  table.sort(wanted, function(a, b)
    return rank[a] < rank[b]
  end)
  return wanted
end

---@param outlook Outlook
---@param side integer The size of a chunk. It may change only with the scale.
---@param seconds number How long it may paint for. Given any time at all, it paints a chunk.
---@param paint fun(outlook: Outlook) Paints a chunk, which is the target.
---@return boolean finished
function Sheet:draw(outlook, side, seconds, paint)
  local old, deadline = self.outlook, sandbox.clock() + seconds
  local zooming = old and (old.scale ~= outlook.scale or side ~= self.side)
  if old and zooming then self:rescale(old, outlook) end
  self.outlook, self.side = outlook, side

  local finished, whole, began, cost = true, true, sandbox.clock(), 0
  for _, chunk in ipairs(self:survey(outlook)) do
    finished = finished and not zooming and (cost == 0 and seconds > 0 or began + cost < deadline)
    if finished then
      local left, top, depth = -chunk.column * side, -chunk.row * side, gfx.depth()
      chunk.canvas, chunk.need = chunk.canvas or gfx.canvas(side, side, self.ground), nil
      gfx.push(chunk.canvas)
      gfx.clear(self.ground or 0)
      paint({ x = 0, y = 0, w = side, h = side, left = left, top = top, scale = outlook.scale })
      gfx.unwind(depth)
      -- The next is likely to take as long.
      cost = math.max(1e-6, sandbox.clock() - began)
      began = began + cost
    end
    whole = whole and chunk.canvas ~= nil
  end
  if whole then self:drop_under() end
  if self.ground and not whole then gfx.clear(self.ground) end
  self:show(outlook)
  return finished
end

return Sheet
