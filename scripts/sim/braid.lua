-- Opens a new maze's dead ends, once. That waits until the rules have placed their things, and
-- never leads round one that must keep its place in the maze.

local things = require("sim.things")

local braid = {}

local NEAREST = 2 / 3 -- of the greatest distance from the start

---Moves a thing that the new shortcuts have brought near, unless it lies behind one that is kept.
---@param world World
---@param thing mw.Thing
---@param keep Cell[]
local function keep_far(world, thing, keep)
  local steps = world.maze:distances(world.state.players[1].cell, { blocked = keep })
  local best = thing.cell
  if steps[best] < 0 then return end
  for _, cell in ipairs(things.free_cells(world)) do
    if steps[cell] > steps[best] then best = cell end
  end
  if steps[thing.cell] < NEAREST * steps[best] then thing.cell = best end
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

---Braids once every rule has set up. A `far` thing that was as far away as can be stays far.
---@param world World
function braid.finish(world)
  if not world.braid_seed then return end
  local farthest = things.select(world, nil, (world.maze:farthest(world.state.players[1].cell)))
  local keep = braid.now(world)
  for _, thing in ipairs(farthest) do
    if world.kinds[thing.kind].far then return keep_far(world, thing, keep) end
  end
end

return braid
