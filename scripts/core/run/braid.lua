-- Opens a new maze's dead ends, once. That waits until the rules have placed their things, and
-- never leads round one that must keep its place in the maze.

---@param world World
return function(world)
  if not world.braid_seed then return end
  local keep = {}
  for _, thing in ipairs(world.state.things) do
    if world.kinds[thing.kind].keep then keep[#keep + 1] = thing.cell end
  end
  world.maze:braid(world.recipe.maze.braid, world.braid_seed, { keep = keep })
  world.braid_seed = nil
end
