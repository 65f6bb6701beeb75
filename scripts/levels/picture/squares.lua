-- Finds a square grid in a picture: thin walls between cells, or else solid tiles.

local native = require("native.maze")

local squares = {}

local MISFITS = 0.03 -- the share of edges, or of walls, that may disagree with a grid

---A maze that was found in a picture.
---@class PictureTracing
---@field maze Maze
---@field pitch number Pixels from one cell to the next.
---@field cell_at fun(x: number, y: number): Cell? By pixels.
---@field openings Cell[] Those at the gaps in its rim, in order.
---@field unclear Cell[] Those that are, or are beside, what is partly wall.
---@field ends? { start: Cell?, exit: Cell? } Those that are marked in colour.
---@field joined? number The share of its floor that is in its largest region.

---Places along one side of a box, which a grid's lines should pass through.
---@class PictureAxis
---@field places number[]
---@field span number

---@param axis PictureAxis
---@param count integer How many parts it is cut into.
---@return boolean
local function fits(axis, count)
  local pitch, spare = axis.span / count, MISFITS * #axis.places
  local slack = math.min(math.max(1.05, 0.12 * pitch), 0.3 * pitch)
  for _, place in ipairs(axis.places) do
    if math.abs((place + pitch / 2) % pitch - pitch / 2) > slack then spare = spare - 1 end
    if spare < 0 then return false end
  end
  return true
end

---The coarsest grid of square cells that fits; failing that, one that was stretched.
---@param across PictureAxis
---@param down PictureAxis
---@param least number The smallest pitch.
---@return integer? columns
---@return integer? rows
local function fit(across, down, least)
  local coarsest = nil
  for columns = 1, math.floor(across.span / least) do
    if fits(across, columns) then
      local pitch = across.span / columns
      local rows = math.max(1, math.floor(down.span / pitch + 0.5))
      if math.abs(down.span / rows / pitch - 1) < 0.1 and fits(down, rows) then
        return columns, rows
      end
      if not coarsest and columns > 3 then
        coarsest = columns
        for other = math.max(4, rows // 2), math.min(2 * rows, math.floor(down.span / least)) do
          if fits(down, other) then return columns, other end
        end
      end
    end
  end
  return nil
end

---How much of a rectangle is inked, by a few points well inside it.
---@param sheet PictureSheet
---@param x number Its middle.
---@param y number
---@param dx number How far to look on either side.
---@param dy number
---@return number share
local function inked(sheet, x, y, dx, dy)
  local count = sheet:inked(x, y) and 1 or 0
  if dx < 1 and dy < 1 then return count end
  for corner = 0, 3 do
    if sheet:inked(x + (corner % 2 * 2 - 1) * dx, y + (corner // 2 * 2 - 1) * dy) then
      count = count + 1
    end
  end
  return count / 5
end

---The middle cell of each stretch of open ones along the rim.
---@param columns integer
---@param rows integer
---@param is_open fun(cell: Cell, side: integer): boolean Sides are top, bottom, left and right.
---@return Cell[]
local function openings(columns, rows, is_open)
  local found = {}
  for side, first in ipairs({ 1, (rows - 1) * columns + 1, 1, columns }) do
    local step, count, length = side > 2 and columns or 1, side > 2 and rows or columns, 0
    for i = 0, count do
      if i < count and is_open(first + i * step, side) then
        length = length + 1
      elseif length > 0 then
        found[#found + 1], length = first + (i - 1 - length // 2) * step, 0
      end
    end
  end
  table.sort(found)
  return found
end

---@param maze Maze
---@param x0 number Where its first cell begins, in pixels.
---@param y0 number
---@param width number A cell's.
---@param height number
---@return PictureTracing
local function tracing_of(maze, x0, y0, width, height)
  return {
    maze = maze,
    pitch = math.max(width, height),
    cell_at = function(x, y)
      local column = math.max(0, math.min(maze.size[1] - 1, (x - x0) // width))
      local row = math.max(0, math.min(maze.size[2] - 1, (y - y0) // height))
      return math.tointeger(row * maze.size[1] + column + 1)
    end,
    openings = {},
    unclear = {},
  }
end

---@param sheet PictureSheet
---@param box PictureBox
---@param columns integer
---@param rows integer
---@param wrap MazeWrap?
---@return PictureTracing?
local function read_tiles(sheet, box, columns, rows, wrap)
  if columns * rows > native.max_cells or columns < 3 or rows < 3 then return nil end
  local width, height = (box.x1 - box.x0) / columns, (box.y1 - box.y0) / rows
  local floors, unclear = {}, {}
  for row = 0, rows - 1 do
    for column = 0, columns - 1 do
      local x, y = box.x0 + (column + 0.5) * width, box.y0 + (row + 0.5) * height
      local share = inked(sheet, x, y, width / 4.1, height / 4.1)
      floors[#floors + 1] = share > 0.5 and "#" or "."
      if share > 0.3 and share < 0.7 then unclear[#unclear + 1] = #floors end
    end
  end
  if #unclear > MISFITS * #floors then return nil end

  local maze = native.tiles(columns, rows, table.concat(floors), nil, wrap)
  local tracing = tracing_of(maze, box.x0, box.y0, width, height)
  tracing.unclear = unclear
  tracing.openings = openings(columns, rows, function(cell)
    return floors[cell] == "."
  end)
  return tracing
end

---@param sheet PictureSheet
---@param box PictureBox
---@param columns integer
---@param rows integer
---@param thick number[] A wall's width, across and down.
---@param wrap MazeWrap?
---@return PictureTracing?
local function read_walls(sheet, box, columns, rows, thick, wrap)
  if columns * rows > native.max_cells or columns * rows < 2 then return nil end
  local x0, y0 = box.x0 + thick[1] / 2, box.y0 + thick[2] / 2
  local width, height = (box.x1 - thick[1] / 2 - x0) / columns, (box.y1 - thick[2] / 2 - y0) / rows
  local dx, dy = (width - thick[1]) / 4.1, (height - thick[2]) / 4.1
  -- A hairline may be a pixel off its place.
  local stray = math.min(thick[1], thick[2]) < 3 and math.min(dx, dy) > 0.7 and 0.9 or 0
  local maze = native.new({ size = { columns, rows }, wrap = wrap })
  local tracing = tracing_of(maze, x0, y0, width, height)

  local function middle(cell)
    return x0 + ((cell - 1) % columns + 0.5) * width, y0 + ((cell - 1) // columns + 0.5) * height
  end
  local function is_open(cell, side)
    local x, y = middle(cell)
    local nx, ny, count = side > 2 and 2 * side - 7 or 0, side > 2 and 0 or 2 * side - 3, 0
    for along = -1, 1 do
      local px, py = x + nx * width / 2 + ny * along * dx, y + ny * height / 2 + nx * along * dy
      local hit = sheet:inked(px, py)
        or stray > 0
          and (sheet:inked(px + nx * stray, py + ny * stray) or sheet:inked(
            px - nx * stray,
            py - ny * stray
          ))
      count = count + (hit and 1 or 0)
    end
    if count % 3 ~= 0 then table.insert(tracing.unclear, cell) end
    return count < 2
  end

  local solid = {}
  for cell = 1, maze.cells do
    local x, y = middle(cell)
    solid[cell] = sheet:inked(x, y) and inked(sheet, x, y, 1.6 * dx, 1.6 * dy) == 1
    if solid[cell] then maze:set_floor(cell, false) end
  end
  for cell = 1, maze.cells do
    for side = 2, solid[cell] and 0 or 4, 2 do
      local other = maze:facing(cell, side == 2 and "down" or "right")
      if other and not solid[other] and is_open(cell, side) then maze:link(cell, other) end
    end
  end
  tracing.openings = openings(columns, rows, function(cell, side)
    return not solid[cell] and is_open(cell, side)
  end)
  return #tracing.unclear <= 2 * MISFITS * maze.cells and tracing or nil
end

---@param runs PictureRuns
---@param span number
---@return PictureAxis middles Of the walls that the lines cross, from that of the first.
---@return PictureAxis edges
---@return number thickness
local function axes_of(runs, span)
  local thick, middles, edges = runs.wall, {}, {}
  for i, length in ipairs(runs.lengths) do
    local start = runs.starts[i]
    if length > 0.75 * thick - 0.6 then -- or else it is a crumb of a ragged edge
      edges[#edges + 1], edges[#edges + 2] = start, start + length
      if length <= 1.3 * thick + 1 then middles[#middles + 1] = start + (length - thick) / 2 end
    end
  end
  return { places = middles, span = span - thick }, { places = edges, span = span }, thick
end

---@param sheet PictureSheet
---@param box PictureBox
---@param wrap MazeWrap?
---@return PictureTracing?
function squares.trace(sheet, box, wrap)
  local along_rows, along_columns = sheet:runs(box, false), sheet:runs(box, true)
  local walls_x, edges_x, thick_x = axes_of(along_rows, box.x1 - box.x0)
  local walls_y, edges_y, thick_y = axes_of(along_columns, box.y1 - box.y0)
  local gap = math.min(along_rows.corridor, along_columns.corridor)

  -- Pixels may be tiles, and then every grid of them would fit.
  local wall, traced = math.min(thick_x, thick_y), nil
  if wall < 2 and gap < 2 and sheet.greys == 0 then
    return read_tiles(sheet, box, math.floor(edges_x.span), math.floor(edges_y.span), wrap)
  end

  local columns, rows = fit(walls_x, walls_y, wall + 0.9)
  if columns and rows then
    local pitch = walls_x.span / columns
    if math.abs(thick_x - pitch / 2) <= math.max(0.07 * pitch, pitch > 5.5 and 0.45 or 0.3) then
      traced = read_tiles(sheet, box, 2 * columns + 1, 2 * rows + 1, wrap)
    else
      traced = read_walls(sheet, box, columns, rows, { thick_x, thick_y }, wrap)
    end
  end
  if traced and not traced.unclear[1] then return traced end
  columns, rows = fit(edges_x, edges_y, math.max(2, 0.7 * math.min(wall, gap), gap / 4.5))
  local tiled = columns and rows and read_tiles(sheet, box, columns, rows, wrap)
  return traced and not (tiled and gap < 1.5 * tiled.pitch) and traced or tiled or nil
end

return squares
