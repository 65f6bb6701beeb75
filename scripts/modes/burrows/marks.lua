-- How the scent is shown: a number by the rat, one on each tile that it has left, and a ring of
-- the tiles that lie just so far away.

local air_of = require("air")

local marks = {}

local INK, PAPER, GOLD, RED = "#24150c", "#fff6dc", "#ffd23c", "#ff6a4d"
local ARROW = { 0.76, 0, 0.6, 0.12, 0.6, -0.12 }
local FAINT = 9 -- tiles, from which on a scent looks no weaker

---@param maze Maze
---@param cell Cell
---@return number[]
local function frame_of(maze, cell)
  local points, x, y = maze:outline(cell), maze:position(cell)
  for i = 1, #points, 2 do
    points[i], points[i + 1] = x + (points[i] - x) * 0.72, y - 0.03 + (points[i + 1] - y) * 0.72
  end
  return points
end

---Joins the tiles that are as far from a reading as the key is, and frames those face down.
---@param run mw.Run
---@param view mw.View
---@param reading { cell: Cell, tiles: integer }
---@param cover string The kind that keeps a tile face down.
function marks.ring(run, view, reading, cover)
  local maze, band, suspects = run.maze, {}, {}
  local air = air_of(maze)(reading.cell)
  for cell = 1, maze.cells do
    if air[cell] == reading.tiles then
      local x, y = maze:position(cell)
      table.move({ x, y - 0.025, x, y - 0.025 }, 1, 4, #band + 1, band)
      for _, other in ipairs(maze:neighbours(cell)) do
        local dx, dy = maze:offset(cell, other)
        local half = { x, y - 0.025, x + dx / 2, y + dy / 2 - 0.025 }
        if air[other] == reading.tiles then table.move(half, 1, 4, #band + 1, band) end
      end
      if run:thing_at(cell, cover) then suspects[#suspects + 1] = frame_of(maze, cell) end
    end
  end
  view:segments(band, view:fade(GOLD, 0.5), 0.34)
  view:polygon(suspects, INK, 0.13)
  view:polygon(suspects, GOLD, 0.085)
end

---A number on a disc, which is the larger and the yellower for a stronger scent.
---@param run mw.Run
---@param view mw.View
---@param reading { cell: Cell, tiles: integer }
function marks.stamp(run, view, reading)
  local tiles, x, y = reading.tiles, run.maze:position(reading.cell)
  local strength = math.max(0, 1 - tiles / FAINT)
  local radius = 0.22 + 0.07 * strength
  for _, other in ipairs(run.maze:links(reading.cell)) do
    local _, _, dx, dy, kind = run.maze:passage(reading.cell, other)
    -- It makes way for a tunnel's letter.
    if kind == "portal" then
      x, y, radius = x - 0.22 * dx, y - 0.22 * dy, 0.2
    end
  end
  view:circle(x, y - 0.025, radius + 0.03, INK)
  view:circle(x, y - 0.025, radius, view:mix(PAPER, GOLD, strength))
  view:text(tostring(tiles), x, y - 0.025, {
    font = "bold",
    size = radius * (tiles < 10 and 1.6 or 1.3),
    colour = INK,
    align = "centre",
    valign = "middle",
  })
end

---Points out of the rat's tile wherever it may go, since it stands before its own walls.
---@param run mw.Run
---@param view mw.View
function marks.ways(run, view)
  local cell, arrows = run:player(1).cell, {}
  local x, y = run.maze:position(cell)
  for _, other in ipairs(run:ways(1)) do
    local _, _, dx, dy, kind = run.maze:passage(cell, other)
    if kind ~= "portal" then arrows[#arrows + 1] = view:turn(ARROW, x, y - 0.025, dx, dy) end
  end
  view:polygon(arrows, INK, 0.06)
  view:polygon(arrows, RED)
end

---What a rat at this place smells now. It is dark, so as not to pass for the next tile's number.
---@param view mw.View
---@param tiles integer
---@param x number
---@param y number
function marks.thought(view, tiles, x, y)
  x, y = x + 0.33, y + 0.16
  view:rect(x - 0.22, y - 0.2, 0.44, 0.4, PAPER, 0.12)
  view:rect(x - 0.195, y - 0.175, 0.39, 0.35, INK, 0.1)
  view:text(tostring(tiles), x, y, {
    font = "bold",
    size = tiles < 10 and 0.34 or 0.28,
    colour = GOLD,
    align = "centre",
    valign = "middle",
  })
end

return marks
