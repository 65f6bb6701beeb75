-- Finds a hex, polar or triangle maze in a picture, by trying each size until the ink lies on the
-- borders of its cells.

local native = require("native.maze")

local shapes = {}

local SAMPLES = 300
local MOST_CELLS = 100000
local LEAST_SCALE = 3.9 -- pixels to a corridor

---A maze laid over a picture: its origin is at the pixel `x`, `y`.
---@alias PictureOverlay { maze: Maze, scale: number, x: number, y: number }

---Points in the middle of the ink, from all over a box.
---@param sheet PictureSheet
---@param box PictureBox
---@return number[][]
local function samples_of(sheet, box)
  local points, width, height = {}, box.x1 - box.x0, box.y1 - box.y0
  for i = 1, 200 * SAMPLES do
    local x, y = box.x0 + i * 0.7548776662 % 1 * width, box.y0 + i * 0.5698402910 % 1 * height
    if sheet:inked(x, y) then points[#points + 1] = { x // 1 + 0.5, y // 1 + 0.5 } end
    if #points == SAMPLES then break end
  end
  return points
end

---@param overlay PictureOverlay
---@param points number[][]
---@param reach number Pixels.
---@return boolean
local function explains(overlay, points, reach)
  local maze, spare, near = overlay.maze, 0.02 * #points, reach / overlay.scale
  for _, point in ipairs(points) do
    local x, y = (point[1] - overlay.x) / overlay.scale, (point[2] - overlay.y) / overlay.scale
    local cell, bordered = maze:cell_at(x, y), false
    for eighth = 0, 7 do
      local angle = eighth * math.pi / 4
      bordered = bordered
        or maze:cell_at(x + near * math.cos(angle), y + near * math.sin(angle)) ~= cell
    end
    spare = spare - (bordered and 0 or 1)
    if spare < 0 then return false end
  end
  return near <= 0.3
end

---The places where a maze may lie: filling the ink, or with a corridor's margin as in an export,
---whose ink a mask may have cut back.
---@param maze Maze
---@param sheet PictureSheet
---@param box PictureBox
---@param wall number
---@return PictureOverlay[]
local function overlays_of(maze, sheet, box, wall)
  local left, top, right, bottom = maze:bounds()
  local overlays = {}
  local function add(scale, x, y, height)
    if math.abs((bottom - top) * scale - height) <= 2 + wall / 2 and scale >= LEAST_SCALE then
      overlays[#overlays + 1] =
        { maze = maze, scale = scale, x = x - left * scale, y = y - top * scale }
    end
  end
  local whole = sheet.width // (right - left + 2)
  if sheet.width - whole * (right - left + 2) < 1 then
    local corner = whole + (wall < 1.9 and 0.5 or 0)
    add(whole, corner, corner, sheet.height - 2 * whole)
  end
  local scale = (box.x1 - box.x0 - wall) / (right - left)
  add(scale, box.x0 + wall / 2, box.y0 + wall / 2, box.y1 - box.y0 - wall)
  return overlays
end

---@param sheet PictureSheet
---@param overlay PictureOverlay
---@param wall number
---@return PictureTracing
local function read(sheet, overlay, wall)
  local maze, scale = overlay.maze, overlay.scale
  local function is_walled(from, to)
    local x0, y0 = maze:position(from)
    local x1, y1 = maze:position(to)
    local dx, dy = (x1 - x0) * scale, (y1 - y0) * scale
    local length = math.sqrt(dx * dx + dy * dy)
    -- One line could slip between two pixels of a hairline, so a second goes beside it.
    local aside = wall < 2.5 and 0.6 / length or 0
    for along = 0.2, 0.8, wall * 0.6 / length do
      local x, y = overlay.x + x0 * scale + dx * along, overlay.y + y0 * scale + dy * along
      if sheet:inked(x, y) or aside > 0 and sheet:inked(x + dy * aside, y - dx * aside) then
        return true
      end
    end
    return false
  end
  for cell = 1, maze.cells do
    for _, other in ipairs(maze:neighbours(cell)) do
      if other > cell and not is_walled(cell, other) then maze:link(cell, other) end
    end
  end
  return {
    maze = maze,
    pitch = scale,
    cell_at = function(x, y)
      return maze:cell_at((x - overlay.x) / scale, (y - overlay.y) / scale)
    end,
    openings = {},
    unclear = {},
  }
end

---The layouts that are `size` rings, or rows of triangles, and may have a picture's proportions.
---@param size integer
---@param sheet PictureSheet
---@param box PictureBox
---@param wall number
---@return MazeLayout[]
local function layouts_of(size, sheet, box, wall)
  local layouts, height = {}, 1.5 * size
  if 3 * size * size < MOST_CELLS then
    layouts = { { shape = "hex", size = size }, { shape = "polar", size = size } }
  end
  for _, width in ipairs({
    (box.x1 - box.x0 - wall) / (box.y1 - box.y0 - wall) * height,
    sheet.width / sheet.height * (height + 2) - 2,
  }) do
    local columns = width / (math.sqrt(3) / 2) - 0.5
    if columns >= 2 and columns * size < MOST_CELLS then
      layouts[#layouts + 1] = { shape = "triangle", size = { math.floor(columns), size } }
    end
  end
  return layouts
end

---@param sheet PictureSheet
---@param box PictureBox
---@return PictureTracing?
function shapes.trace(sheet, box)
  local wall, points = sheet:thickness(box), samples_of(sheet, box)
  for size = 1, #points < 20 and 0 or math.floor(sheet.height / (1.5 * LEAST_SCALE)) do
    for _, layout in ipairs(layouts_of(size, sheet, box, wall)) do
      for _, overlay in ipairs(overlays_of(native.new(layout), sheet, box, wall)) do
        local reach = math.min(wall / 2 + 1.2, math.max(0.29 * overlay.scale, wall / 2 + 0.3))
        if explains(overlay, points, reach) then return read(sheet, overlay, wall) end
      end
    end
  end
  return nil
end

return shapes
