-- How the scent is shown: a number by the rat, one on each tile that it has left, and a ring of
-- the tiles that lie just so far away.

local air_of = require("air")

local marks = {}

local INK, PAPER, GOLD = "#24150c", "#fff6dc", "#ffd23c"
local FAINT = 9 -- tiles, from which on a scent looks no weaker

---Outlines the tiles that are as far from a reading as the key is, and boldly those face down.
---@param run mw.Run
---@param view mw.View
---@param reading { cell: Cell, tiles: integer }
---@param cover string The kind that keeps a tile face down.
function marks.ring(run, view, reading, cover)
  local maze, plain, suspects = run.maze, {}, {}
  for cell, tiles in pairs(air_of(maze)(reading.cell)) do
    if tiles == reading.tiles then
      local points, x, y = maze:outline(cell), maze:position(cell)
      for i = 1, #points, 2 do
        points[i], points[i + 1] = x + (points[i] - x) * 0.72, y - 0.03 + (points[i + 1] - y) * 0.72
      end
      table.insert(run:thing_at(cell, cover) and suspects or plain, points)
    end
  end
  view:polygon(plain, view:fade(GOLD, 0.4))
  view:polygon(plain, "#8a5a00a0", 0.03)
  view:polygon(suspects, INK, 0.13)
  view:polygon(suspects, GOLD, 0.085)
end

---A number on a disc, which is the larger and the yellower for a stronger scent.
---@param view mw.View
---@param tiles integer
---@param x number
---@param y number
function marks.stamp(view, tiles, x, y)
  local strength = math.max(0, 1 - tiles / FAINT)
  local radius = 0.22 + 0.07 * strength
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
