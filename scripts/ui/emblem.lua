--- A maze as a picture, for whatever has none of its own. One name always gives the same maze.
local data = require("native.data")
local gfx = require("native.gfx")
local mazes = require("native.maze")

local emblem = {}

---@class Emblem
---@field hash integer of its name, for whatever else should follow from that
---@field maze Maze
---@field walls number[]

---@param name string
---@param plans { shape: MazeShape, size: integer|integer[] }[] one of which it follows
---@return Emblem
function emblem.new(name, plans)
  local hash = data.hash(name) >> 8
  local plan = plans[hash % #plans + 1]
  local maze =
    mazes.generate({ shape = plan.shape, size = plan.size, algorithm = "backtracker", seed = hash })
  return { hash = hash, maze = maze, walls = maze:walls(maze:bounds()) }
end

---@param made Emblem
---@param x number its centre
---@param y number
---@param width number
---@param colour Colour
---@param stroke number in cells
function emblem.draw(made, x, y, width, colour, stroke)
  local x0, y0, x1, y1 = made.maze:bounds()
  gfx.push()
  gfx.translate(x, y)
  gfx.scale(width / (x1 - x0))
  gfx.translate(-(x0 + x1) / 2, -(y0 + y1) / 2)
  gfx.segments(made.walls, colour, stroke, "round")
  gfx.pop()
end

return emblem
