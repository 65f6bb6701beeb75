--- What the editor draws over the level: the cursor, the selection, a gesture under way, and the
--- cells that a verdict blames.
local gfx = require("native.gfx")
local reach = require("screens.editor.edits.reach")
local regions = require("screens.editor.edits.regions")
local tables = require("lib.tables")

local marks = {}

local MOST_OUTLINED = 700 -- cells; any more show as the box round them
local MOST_BLAMED = 60
local INK = "#000000b0"
local CHOSEN = "#38b6ff" -- no theme has walls or floor of this colour, as some have of the accent

--- The sides of some cells that no two of them share, as segments.
---@param outlines number[][]
---@return number[]
local function border(outlines)
  local sides, order, segments = {}, {}, {}
  for _, points in ipairs(outlines) do
    for i = 1, #points, 2 do
      local j = (i + 1) % #points + 1
      local key = ((points[i] + points[j]) * 64 + 0.37) // 1 * 1e6
        + ((points[i + 1] + points[j + 1]) * 64 + 0.37) // 1
      sides[key] = sides[key] == nil and { points[i], points[i + 1], points[j], points[j + 1] }
      order[#order + 1] = key
    end
  end
  for _, key in ipairs(order) do
    if sides[key] then table.move(sides[key], 1, 4, #segments + 1, segments) end
  end
  return segments
end

---@param outlines number[][]
---@param pixel number
local function highlight(outlines, pixel)
  local edge = border(outlines)
  gfx.polygon(outlines, gfx.alpha(CHOSEN, 0.22))
  gfx.segments(edge, "#000000", 5.5 * pixel)
  gfx.segments(edge, CHOSEN, 3 * pixel)
end

---@param maze Maze
---@param cells Cell[]
---@return number[][]
local function outlines_of(maze, cells)
  local outlines = {}
  for i, cell in ipairs(cells) do
    outlines[i] = maze:outline(cell)
  end
  return outlines
end

---@param hand Hand
---@return number[][] outlines of its selection, or of the first end of a portal
local function chosen_by(hand)
  local cells = hand.selection or { hand.first_end }
  return #cells > MOST_OUTLINED and { tables.append({}, hand.corners) }
    or outlines_of(hand:draft().maze, cells)
end

---@param hand Hand
---@param gesture Gesture
---@param pixel number
local function draw_gesture(hand, gesture, pixel)
  local maze, a, b = hand:draft().maze, gesture.from, gesture.to
  local kind, from, to = gesture.kind, hand:cell(a), hand:cell(b)
  if kind == "box" or kind == "choose" then
    local large = math.abs((a.x - b.x) * (a.y - b.y)) > MOST_OUTLINED
    local corners = { { a.x, a.y, b.x, a.y, b.x, b.y, a.x, b.y } }
    highlight(large and corners or outlines_of(maze, reach.box(maze, a, b)), pixel)
  elseif kind == "move" and from and to then
    local outlines, motion = chosen_by(hand), regions.motion(maze, from, to)
    for _, points in ipairs(outlines) do
      for i = 1, #points, 2 do
        points[i], points[i + 1] = motion(points[i], points[i + 1])
      end
    end
    highlight(outlines, pixel)
  elseif kind ~= "stroke" and from then
    local x, y = maze:position(from)
    highlight(outlines_of(maze, { from, to ~= from and to or nil }), pixel)
    gfx.line({ x, y, b.x, b.y }, INK, 5 * pixel)
    gfx.line({ x, y, b.x, b.y }, CHOSEN, 2.5 * pixel)
  end
end

--- The cell that a click would change; or the side, with a brush that works between cells.
---@param hand Hand
---@param at XY
---@param by_keys boolean?
---@param pixel number
local function draw_cursor(hand, at, by_keys, pixel)
  local maze, cell = hand:draft().maze, hand:cell(at)
  if not cell or (hand.tool == "pan" and not by_keys) then return end
  local on_side = hand.brush.on_sides and hand.tool == "pencil" and not by_keys
  local near, other = reach.side(maze, at, on_side and 2 or 0)
  local points = maze:outline(cell)
  local segments, shared = border({ points }), {}
  for i = 1, near and #segments or 0, 4 do
    local x0, y0, x1, y1 = table.unpack(segments, i, i + 3)
    local aside = 0.05 / math.max(1e-6, math.sqrt((x1 - x0) ^ 2 + (y1 - y0) ^ 2))
    local beyond =
      maze:cell_at((x0 + x1) / 2 + (y1 - y0) * aside, (y0 + y1) / 2 - (x1 - x0) * aside)
    if beyond == other then table.move(segments, i, i + 3, #shared + 1, shared) end
  end
  local width = (near and 5 or 2) * pixel
  gfx.segments(near and shared or segments, INK, width + 2.5 * pixel)
  gfx.segments(near and shared or segments, "#ffffff", width)
end

---@param maze Maze
---@param cells Cell[]
---@param pixel number
local function draw_blame(maze, cells, pixel)
  local radius = math.max(0.56, 9 * pixel)
  for i = 1, math.min(#cells, MOST_BLAMED) do
    local x, y = maze:position(cells[i])
    gfx.circle(x, y, radius, INK, 6 * pixel)
    gfx.circle(x, y, radius, "#ff5d4d", 3 * pixel)
  end
end

--- Draws in pixels.
---@param editor Editor
---@param scale number pixels to a unit
function marks.draw(editor, scale)
  local hand, gestures, at = editor.hand, editor.gestures, editor.camera:outlook()
  local maze, pixel, verdict = hand:draft().maze, scale / at.scale, editor.referee.verdict
  gfx.push()
  gfx.clip(at.x, at.y, at.w, at.h)
  gfx.translate(at.x + at.left, at.y + at.top)
  gfx.scale(at.scale)
  draw_blame(maze, verdict and verdict.cells or {}, pixel)
  local gesture = hand.gesture
  if not (gesture and gesture.kind == "move") then highlight(chosen_by(hand), pixel) end
  if gesture then draw_gesture(hand, gesture, pixel) end
  if gestures.cursor then draw_cursor(hand, gestures.cursor, gestures.by_keys, pixel) end
  gfx.pop()
end

return marks
