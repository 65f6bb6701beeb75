--- The cells and sides that a gesture takes in, on any shape. Points are in the maze's coordinates.
local directions = require("lib.directions")
local tables = require("lib.tables")

local reach = {}

---@alias XY { x: number, y: number }

local STEP = 0.1 -- corridors between two looks along a line
local FRINGE = 1 -- how far past a wrapped edge the cells of the other side can be reached

-- A stroke through the very middle of a cell must pass on one side of it or the other.
local NUDGE_X, NUDGE_Y = 1.1e-4, 1.7e-4

---@param maze Maze
---@param cell Cell
---@return XY
function reach.centre(maze, cell)
  local x, y = maze:position(cell)
  return { x = x, y = y }
end

---@param maze Maze
---@param point XY
---@return Cell?
function reach.cell(maze, point)
  local x0, y0, x1, y1 = maze:bounds()
  local beyond = math.max(x0 - point.x, y0 - point.y, point.x - x1, point.y - y1)
  return beyond < FRINGE and maze:cell_at(point.x, point.y) or nil
end

---@param maze Maze
---@param a Cell
---@param b Cell
---@return boolean
function reach.adjacent(maze, a, b)
  return tables.index(maze:neighbours(a), b) ~= nil
end

--- Points close together along a line, with both its ends.
---@param from XY
---@param to XY
---@return XY[]
function reach.along(from, to)
  local dx, dy, points = to.x - from.x, to.y - from.y, {}
  local count = math.max(1, math.ceil(math.sqrt(dx * dx + dy * dy) / STEP))
  for i = 0, count do
    points[i + 1] = { x = from.x + dx * i / count + NUDGE_X, y = from.y + dy * i / count + NUDGE_Y }
  end
  return points
end

--- The cells between two that meet only at a corner, at most `depth` of them.
---@param maze Maze
---@param from Cell
---@param to Cell
---@param depth integer
---@return Cell[]?
local function round_corner(maze, from, to, depth)
  if reach.adjacent(maze, from, to) then return {} end
  local best
  for _, cell in ipairs(depth > 0 and maze:neighbours(from) or {}) do
    local rest = round_corner(maze, cell, to, depth - 1)
    if rest and (not best or #rest + 1 < #best) then best = tables.append({ cell }, rest) end
  end
  return best
end

--- The cells under a line, each a neighbour of the last unless the line left the maze.
---@param maze Maze
---@param from XY
---@param to XY
---@return Cell[]
function reach.trail(maze, from, to)
  local cells, last = {}, nil
  for _, point in ipairs(reach.along(from, to)) do
    local cell = reach.cell(maze, point)
    if cell and cell ~= last then
      tables.append(cells, last and round_corner(maze, last, cell, 2))
      cells[#cells + 1] = cell
    end
    last = cell
  end
  return cells
end

--- Whether the line from `p` to `q` crosses that from the origin to (dx, dy).
---@param p XY
---@param q XY
---@param dx number
---@param dy number
---@return boolean
local function crosses(p, q, dx, dy)
  local before, after = p.x * dy - p.y * dx, q.x * dy - q.y * dx
  if (before < 0) == (after < 0) then return false end
  local share = before / (before - after)
  local along = (p.x + (q.x - p.x) * share) * dx + (p.y + (q.y - p.y) * share) * dy
  return along >= 0 and along <= dx * dx + dy * dy
end

--- The sides that a line follows: those whose cells' centres it passes between. So walls on them
--- have no gap, however unsteady the hand.
---@param maze Maze
---@param from XY
---@param to XY
---@return Cell[][] sides as pairs of cells, some more than once
function reach.fence(maze, from, to)
  local sides, points = {}, reach.along(from, to)
  for i = 2, #points do
    local p, q = points[i - 1], points[i]
    local here = reach.cell(maze, p) or reach.cell(maze, q)
    local x, y = maze:fold(p.x, p.y)
    for _, cell in ipairs(here and tables.append({ here }, maze:neighbours(here)) or {}) do
      local cell_x, cell_y = maze:position(cell)
      local start = { x = x - cell_x, y = y - cell_y }
      local finish = { x = start.x + q.x - p.x, y = start.y + q.y - p.y }
      for _, other in ipairs(maze:neighbours(cell)) do
        if crosses(start, finish, maze:offset(cell, other)) then
          sides[#sides + 1] = { cell, other }
        end
      end
    end
  end
  return sides
end

--- The side of a point's cell that is nearest to it.
---@param maze Maze
---@param point XY
---@param within? number
---@return Cell? cell
---@return Cell other
function reach.side(maze, point, within)
  local cell = reach.cell(maze, point)
  for distance = STEP / 2, cell and (within or 2) or 0, STEP / 2 do
    for _, name in ipairs(directions.NAMES) do
      local dx, dy = table.unpack(directions.VECTORS[name])
      local other = maze:cell_at(point.x + dx * distance, point.y + dy * distance)
      if cell and other and other ~= cell and reach.adjacent(maze, cell, other) then
        return cell, other
      end
    end
  end
  return nil, 0
end

--- The cells under two corners, and those whose centres lie between them.
---@param maze Maze
---@param a XY
---@param b XY
---@return Cell[] cells in order
function reach.box(maze, a, b)
  local x0, y0, x1, y1 = math.huge, math.huge, -math.huge, -math.huge
  local function include(x, y)
    x0, y0 = math.min(x0, x - 0.01), math.min(y0, y - 0.01)
    x1, y1 = math.max(x1, x + 0.01), math.max(y1, y + 0.01)
  end
  for _, corner in ipairs({ a, b }) do
    local cell = maze:cell_at(corner.x, corner.y)
    local x, y = maze:fold(corner.x, corner.y)
    include(corner.x, corner.y)
    if cell and x == corner.x and y == corner.y then include(maze:position(cell)) end
  end
  local cells = {}
  for _, cell in ipairs(maze:cells_in(x0, y0, x1, y1)) do
    local x, y = maze:position(cell)
    if x >= x0 and x <= x1 and y >= y0 and y <= y1 then cells[#cells + 1] = cell end
  end
  return cells
end

--- The corners of the box round some cells, as x, y, x, y...
---@param maze Maze
---@param cells Cell[]
---@return number[]
function reach.corners(maze, cells)
  local x0, y0, x1, y1 = math.huge, math.huge, -math.huge, -math.huge
  for _, cell in ipairs(cells) do
    local x, y = maze:position(cell)
    x0, y0, x1, y1 =
      math.min(x0, x - 0.5), math.min(y0, y - 0.5), math.max(x1, x + 0.5), math.max(y1, y + 0.5)
  end
  return { x0, y0, x1, y0, x1, y1, x0, y1 }
end

--- The floor that can be walked to from a cell without a portal, or the solid mass that it is in.
---@param maze Maze
---@param first Cell
---@return Cell[]
function reach.region(maze, first)
  local cells, met, floor = { first }, { [first] = true }, maze:is_floor(first)
  for _, cell in ipairs(cells) do
    for _, other in ipairs(maze:neighbours(cell)) do
      if
        not met[other]
        and (floor and maze:linked(cell, other) or not (floor or maze:is_floor(other)))
      then
        cells[#cells + 1], met[other] = other, true
      end
    end
  end
  return cells
end

return reach
