-- A round maze as rings of cells, each of which has a twin straight across the centre.

local rings = {}

---The cells of each ring, clockwise from north; the centre is in none.
---@param maze Maze
---@return Cell[][]
function rings.of(maze)
  local all = {}
  for cell = 2, maze.cells do
    local x, y = maze:position(cell)
    local ring = math.floor(math.sqrt(x * x + y * y) - 0.5)
    all[ring] = all[ring] or {}
    table.insert(all[ring], cell)
  end
  return all
end

---@param maze Maze
---@param cell Cell
---@return Cell
function rings.twin(maze, cell)
  local x, y = maze:position(cell)
  return maze:cell_at(-x, -y) --[[@as Cell]]
end

---The neighbour on the side of the centre.
---@param maze Maze
---@param cell Cell
---@return Cell
function rings.inward(maze, cell)
  return math.min(table.unpack(maze:neighbours(cell)))
end

---Opens a wall and its twin.
---@param maze Maze
---@param a Cell
---@param b Cell
function rings.open(maze, a, b)
  maze:link(a, b)
  maze:link(rings.twin(maze, a), rings.twin(maze, b))
end

---How far out a ring's inner wall is.
---@param ring integer
---@return number
function rings.inner_radius(ring)
  return ring + 0.5
end

return rings
