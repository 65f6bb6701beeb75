-- One tile of the board: a piece of thick card cut to its cell's outline, whatever the shape.

local tiles = {}

local INSET = 0.065 -- from the cell's outline to the corners that are then rounded
local ROUNDING = 0.09
local THICKNESS = 0.05
local EARTHS = { "#e6c98c", "#d9b06e", "#b9bf78", "#dba678", "#cfc08a" }
local MARKS, MARKED_SHARE = 4, 0.55

---The cell's outline, drawn in from its edges, and squeezed sideways to `width` (0 to 1).
---@param maze Maze
---@param cell Cell
---@param width number
---@return number[]
local function cut(maze, cell, width)
  local points, x, y = maze:outline(cell), maze:position(cell)
  -- A triangle's corners lie twice as far out as its edges, and move twice as far.
  local inset = #points == 6 and 2 * INSET or #points == 8 and 1.4 * INSET or 1.15 * INSET
  for i = 1, #points, 2 do
    local dx, dy = points[i] - x, points[i + 1] - y
    local kept = math.max(0, 1 - inset / math.sqrt(dx * dx + dy * dy))
    points[i], points[i + 1] = x + dx * kept * width, y + dy * kept
  end
  return points
end

---@param view mw.View
---@param points number[]
---@param paint mw.Paint
local function card(view, points, paint)
  view:polygon(points, paint, ROUNDING)
  view:polygon(points, paint)
end

---@param view mw.View
---@param cell Cell
---@param face_up boolean
---@param colours table<string, Colour>
---@return Colour
local function colour_of(view, cell, face_up, colours)
  if view.high_contrast then return face_up and "#ffffff" or "#3c4a48" end
  if face_up then return EARTHS[1 + math.floor(view:noise(cell, 1) * #EARTHS)] end
  return view:mix(colours.back, colours.ink, 0.16 * view:noise(cell, 1))
end

---@param view mw.View
---@param cell Cell
---@param x number
---@param y number
local function print_mark(view, cell, x, y)
  if view:noise(cell, 2) > MARKED_SHARE then return end
  local angle = (math.floor(view:noise(cell, 3) * 6) + 0.5) * math.pi / 3
  local pose = { frame = 2 + math.floor(view:noise(cell, 4) * MARKS), size = 0.27, alpha = 0.8 }
  view:sprite("tile_marks", x + 0.3 * math.cos(angle), y + 0.3 * math.sin(angle), pose)
end

---@param maze Maze
---@param view mw.View
---@param cell Cell
---@param face_up boolean
---@param colours table<string, Colour>
---@param width? number Less than 1 while it turns over.
function tiles.draw(maze, view, cell, face_up, colours, width)
  local points, x, y = cut(maze, cell, width or 1), maze:position(cell)
  local colour = colour_of(view, cell, face_up, colours)
  if width then colour = view:mix(colours.ink, colour, 0.55 + 0.45 * width) end
  view:group({ y = THICKNESS / 2 }, function()
    view:polygon(points, view:mix(colour, colours.ink, 0.5), ROUNDING)
  end)
  view:group({ y = -THICKNESS / 2 }, function()
    if view.high_contrast then return card(view, points, colour) end
    view:polygon(points, view:mix(colour, "#ffffff", face_up and 0.3 or 0.1), ROUNDING)
    view:polygon(points, { pattern = "table_card", size = 4, tint = colour })
    if not face_up then
      local size = maze.shape == "triangle" and 0.4 or 0.52
      local pose = { frame = 1, size = size * (width or 1), height = size, alpha = 0.6 }
      view:sprite("tile_marks", x, y, pose)
    elseif not width then
      print_mark(view, cell, x, y)
    end
  end)
end

---The hollow that a tile leaves while it is lifted.
---@param maze Maze
---@param view mw.View
---@param cell Cell
---@param colours table<string, Colour>
function tiles.draw_gap(maze, view, cell, colours)
  view:polygon(maze:outline(cell), colours.mat)
end

return tiles
