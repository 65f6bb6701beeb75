-- Opens a new maze's dead ends, once. That waits until the rules have placed their things, and
-- never leads round one that must keep its place in the maze.

local things = require("sim.things")

local braid = {}

local NEAREST_EXIT = 2 / 3 -- of the greatest distance from the start

---Moves an exit that the new shortcuts have brought near, unless it has to stay behind a gate.
---@param world World
---@param exit mw.Thing
---@param keep Cell[]
local function keep_far(world, exit, keep)
  local steps = world.maze:distances(world.state.players[1].cell, { blocked = keep })
  local best = exit.cell
  if steps[best] < 0 then return end
  for _, cell in ipairs(things.free_cells(world)) do
    if steps[cell] > steps[best] then best = cell end
  end
  if steps[exit.cell] < NEAREST_EXIT * steps[best] then exit.cell = best end
end

---Braids, if that is still to do, and moves nothing.
---@param world World
---@return Cell[] keep
function braid.now(world)
  local keep = {}
  if not world.braid_seed then return keep end
  for _, thing in ipairs(world.state.things) do
    if world.kinds[thing.kind].keep then keep[#keep + 1] = thing.cell end
  end
  world.maze:braid(world.recipe.maze.braid, world.braid_seed, { keep = keep })
  world.braid_seed = nil
  return keep
end

---Braids once every rule has set up. An exit that was as far away as can be stays far.
---@param world World
function braid.finish(world)
  if not world.braid_seed then return end
  local exit = things.at(world, (world.maze:farthest(world.state.players[1].cell)), "exit")
  local keep = braid.now(world)
  if exit then keep_far(world, exit, keep) end
end

return braid
