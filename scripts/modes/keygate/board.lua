-- All that stays still: the table, the board on it, its tiles, and the walls of those face up.

local tiles = require("tiles")

local board = {}

local RIM = 0.36 -- of the board, beyond the outermost tiles
local OVERHANG = 0.1 -- of a tile's picture, beyond its cell
local WALL = 0.085
local DOTS = { 0.22, 0.38 } -- of the way to the next tile

-- What lies on the table: beside which edge of the board, and where from that edge's middle.
local THINGS = {
  { frame = 1, size = 3.9, edge = { 1, 0 }, offset = { 2.6, -2.4 } },
  { frame = 2, size = 3.4, edge = { 1, 0 }, offset = { 2, 2.8 } },
  { frame = 3, size = 3.9, edge = { -1, 0 }, offset = { -2.5, 2.1 } },
  { frame = 4, size = 2.9, edge = { -1, 0 }, offset = { -2.4, -1.3 } },
  { frame = 4, size = 2.9, edge = { 0, -1 }, offset = { 3.5, -4.2 } },
  { frame = 2, size = 3.4, edge = { 0, 1 }, offset = { -1.5, 3 } },
}

---@param maze Maze
---@param view mw.View
---@param area mw.Area
---@param varnish Colour?
local function paint_table(maze, view, area, varnish)
  for _, coat in ipairs({ { pattern = "table_wood", size = 11 }, varnish }) do
    view:rect(area.x0 - 1, area.y0 - 1, area.x1 - area.x0 + 2, area.y1 - area.y0 + 2, coat)
  end
  local x0, y0, x1, y1 = maze:bounds()
  for _, thing in ipairs(THINGS) do
    local x = (x0 + x1 + thing.edge[1] * (x1 - x0)) / 2 + thing.offset[1]
    local y = (y0 + y1 + thing.edge[2] * (y1 - y0)) / 2 + thing.offset[2]
    view:sprite("table_things", x, y, { frame = thing.frame, size = thing.size })
  end
end

---Past a seam there are cells, but they lie at the other side of the board.
---@param maze Maze
---@param x number
---@param y number
---@return boolean
local function is_off_board(maze, x, y)
  local cell = maze:cell_at(x, y)
  if not (cell and maze.wrap) then return not cell end
  local cell_x, cell_y = maze:position(cell)
  return math.abs(cell_x - x) > 1 or math.abs(cell_y - y) > 1
end

---@param maze Maze
---@param view mw.View
---@param cells Cell[]
---@param colours table<string, Colour>
local function paint_mat(maze, view, cells, colours)
  local outlines, outermost = {}, {}
  for i, cell in ipairs(cells) do
    outlines[i] = maze:outline(cell)
    local x, y = maze:position(cell)
    for corner = 1, #outlines[i], 2 do
      if is_off_board(maze, 2 * outlines[i][corner] - x, 2 * outlines[i][corner + 1] - y) then
        outermost[#outermost + 1] = outlines[i]
        break
      end
    end
  end
  ---@param drop number
  ---@param reach number
  ---@param paint mw.Paint
  local function edge(drop, reach, paint)
    view:group({ y = drop }, function()
      view:polygon(outermost, paint, 2 * reach)
    end)
  end

  for spread = 1, 4 do
    edge(0.18, RIM + 0.05 * spread, "#12080226")
  end
  edge(0.09, RIM, view:mix(colours.rim, colours.ink, 0.55))
  edge(0, RIM, { pattern = "table_card", size = 4, tint = colours.rim })
  edge(0, RIM - 0.1, "#a2482c")
  edge(0, RIM - 0.135, { pattern = "table_card", size = 4, tint = colours.rim })
  edge(0, 0.1, colours.mat)
  view:polygon(outlines, colours.mat)
end

---A space is printed on each tile, and a dotted path to each that it opens on to.
---@param maze Maze
---@param view mw.View
---@param cells Cell[] Those face up.
---@param colours table<string, Colour>
local function paint_track(maze, view, cells, colours)
  local spaces, dots = {}, {}
  for _, cell in ipairs(cells) do
    local x, y = maze:position(cell)
    table.move({ x, y, x, y }, 1, 4, #spaces + 1, spaces)
    for _, other in ipairs(maze:links(cell)) do
      local _, _, dx, dy, kind = maze:passage(cell, other)
      for _, along in ipairs(kind == "portal" and {} or DOTS) do
        local dot_x, dot_y = x + dx * along, y + dy * along
        table.move({ dot_x, dot_y, dot_x, dot_y }, 1, 4, #dots + 1, dots)
      end
    end
  end
  view:group({ y = -0.025 }, function()
    local ink = view:fade(colours.ink, view.high_contrast and 1 or 0.3)
    view:segments(spaces, ink, 0.21)
    view:segments(spaces, colours.track, 0.17)
    view:segments(dots, ink, 0.1)
    view:segments(dots, colours.track, 0.07)
  end)
end

---The walls that have a face-up tile on either side.
---@param maze Maze
---@param walls number[]
---@param face_up fun(cell: Cell): boolean
---@return number[]
local function known_walls(maze, walls, face_up)
  local known = {}
  for i = 1, #walls, 4 do
    local x0, y0, x1, y1 = table.unpack(walls, i, i + 3)
    local aside = 0.1 / math.sqrt((x1 - x0) ^ 2 + (y1 - y0) ^ 2)
    local x, y, dx, dy = (x0 + x1) / 2, (y0 + y1) / 2, (y1 - y0) * aside, (x0 - x1) * aside
    local left, right = maze:cell_at(x + dx, y + dy), maze:cell_at(x - dx, y - dy)
    if left and face_up(left) or right and face_up(right) then
      table.move(walls, i, i + 3, #known + 1, known)
    end
  end
  return known
end

---Walls are wooden rails that stand a little above the tiles.
---@param view mw.View
---@param walls number[]
---@param colours table<string, Colour>
local function paint_walls(view, walls, colours)
  ---@param drop number
  ---@param width number
  ---@param colour Colour
  local function layer(drop, width, colour)
    view:group({ y = drop }, function()
      view:segments(walls, colour, width)
    end)
  end

  if view.high_contrast then return layer(0, WALL + 0.08, "#000000") end
  layer(0.06, WALL + 0.07, view:fade(colours.ink, 0.25))
  layer(0, WALL + 0.04, colours.ink)
  layer(-0.06, WALL + 0.04, colours.ink)
  layer(-0.06, WALL, colours.wall)
  layer(-0.075, WALL / 3, view:mix(colours.wall, "#ffd9a0", 0.3))
end

---Whether any of a cell's tile lies in the area. Many of the cells that come with it are beyond.
---@param maze Maze
---@param cell Cell
---@param area mw.Area
---@return boolean
local function reaches(maze, cell, area)
  local points, left, right, above, below = maze:outline(cell), true, true, true, true
  for i = 1, #points, 2 do
    local x, y = points[i], points[i + 1]
    left, right = left and x < area.x0 - OVERHANG, right and x > area.x1 + OVERHANG
    above, below = above and y < area.y0 - OVERHANG, below and y > area.y1 + OVERHANG
  end
  return not (left or right or above or below)
end

---@param run mw.Run
---@param view mw.View
---@param area mw.Area
---@param colours table<string, Colour>
---@param face_up fun(cell: Cell): boolean
---@param held table<Cell, true> Tiles that lie face down, but whose ways are no secret.
function board.paint(run, view, area, colours, face_up, held)
  local maze, open = run.maze, {}
  local function is_known(cell)
    return face_up(cell) or held[cell] == true
  end
  if not view.high_contrast then paint_table(maze, view, area, colours.varnish) end
  if #area.cells == 0 then return end

  paint_mat(maze, view, area.cells, colours)
  for _, cell in ipairs(area.cells) do
    -- Solid cells stay face down for good, so that they give nothing away.
    local shown = maze:is_floor(cell) and face_up(cell)
    if reaches(maze, cell, area) then tiles.draw(maze, view, cell, shown, colours) end
    if shown or held[cell] then open[#open + 1] = cell end
  end
  paint_track(maze, view, open, colours)
  paint_walls(view, known_walls(maze, area.walls, is_known), colours)
end

return board
