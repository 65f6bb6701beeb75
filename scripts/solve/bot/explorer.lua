-- Plans as a player in the dark must: from the cells that have been seen, and the passages that
-- lead out of them.

local errands = require("solve.bot.errands")
local tables = require("lib.tables")
local vision = require("sim.vision")

local explorer = {}

---The path to the nearest known thing that is wanted, or else to the nearest unseen cell.
---@param maze Maze
---@param from Cell
---@param wanted Demands
---@param world World
---@return Cell[]?
function explorer.leg(maze, from, wanted, world)
  local targets, closed, keys = errands.targets(wanted), errands.obstacles(wanted)
  local is_wanted = tables.set(tables.append(keys, targets))
  local is_closed = tables.set(tables.join(closed, wanted.avoid, wanted.solid))

  local came_from, queue, found, unseen = { [from] = from }, { from }, nil, nil
  for _, cell in ipairs(queue) do
    if not vision.seen(world, cell) then
      unseen = unseen or cell
    elseif is_wanted[cell] and cell ~= from then
      found = cell
      break
    else
      for _, neighbour in ipairs(maze:links(cell)) do
        local known_closed = is_closed[neighbour] and vision.seen(world, neighbour)
        if not came_from[neighbour] and not known_closed then
          came_from[neighbour], queue[#queue + 1] = cell, neighbour
        end
      end
    end
  end

  local backward, path = { found or unseen }, {}
  if not backward[1] then return nil end
  while backward[#backward] ~= from do
    backward[#backward + 1] = came_from[backward[#backward]]
  end
  for i = #backward, 1, -1 do
    path[#path + 1] = backward[i]
  end
  return path
end

return explorer
