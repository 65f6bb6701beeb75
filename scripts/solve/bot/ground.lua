-- A maze as a race is run on it: how long each step takes, and where one can run in circles.

local tables = require("lib.tables")

---@class Ground
---@field maze Maze
---@field stamp integer
---@field ways table<Cell, Cell[]> The ways out of each cell.
---@field lengths table<Cell, table<Cell, number>> Of the steps from one cell to another.
---@field to_loop integer[] Steps to the nearest cell in no blind alley; -1 if there is none.

---@type table<Maze, Ground>
local known = setmetatable({}, { __mode = "k" })

---The cells that are left once every blind alley has been filled in from its end.
---@param maze Maze
---@return Cell[]
local function outside_alleys(maze)
  local filled, left = {}, {}
  for _, cell in ipairs(maze:dead_ends()) do
    while not filled[cell] do
      local open = {}
      for _, link in ipairs(maze:links(cell)) do
        if not filled[link] then open[#open + 1] = link end
      end
      if open[2] then break end
      filled[cell], cell = true, open[1] or cell
    end
  end
  for cell = 1, maze.cells do
    if not filled[cell] and maze:is_floor(cell) then left[#left + 1] = cell end
  end
  return left
end

---@param maze Maze
---@return Ground
return function(maze)
  local stamp = maze.stamp
  if known[maze] and known[maze].stamp == stamp then return known[maze] end
  local loops = outside_alleys(maze)
  known[maze] = {
    maze = maze,
    stamp = stamp,
    ways = tables.lazy(function(cell)
      return maze:links(cell)
    end),
    lengths = tables.lazy(function(from)
      return tables.lazy(function(to)
        local _, length = maze:passage(from, to)
        return length or 1
      end)
    end),
    to_loop = maze:distances(loops, { backward = true }),
  }
  return known[maze]
end
