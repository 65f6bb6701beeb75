-- Carves the maze that a recipe asks for.

local context = require("plugins.context")
local layout = require("plugins.compose.layout")
local native = require("native.maze")
local problem = require("lib.problem")
local random = require("plugins.random")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")

---A mask may have several parts. Only the largest is played, as nobody could reach the rest.
---@param maze Maze
local function fill_islands(maze)
  for cell, steps in ipairs(maze:distances((maze:farthest_pair()))) do
    if steps < 0 and maze:is_floor(cell) then maze:set_floor(cell, false) end
  end
end

---@param world World
---@param seed integer
---@param budget Budget
---@return Maze
return function(world, seed, budget)
  local chosen = world.recipe.maze
  local generator = registry.lookup("generator", chosen.algorithm)
  local size = layout.size(chosen, world.state.difficulty)
  local plan = { shape = chosen.shape, size = size, mask = chosen.mask, wrap = chosen.wrap }
  if generator and ((chosen.rooms or 0) > 0 or chosen.difficulty) then
    local message = "maze.rooms and maze.difficulty need one of the engine's algorithms, not %s"
    problem.raise(message:format(chosen.algorithm), world.settings.maze and problem.WRONG_USAGE)
  elseif not generator then
    plan.algorithm, plan.seed, plan.difficulty = chosen.algorithm, seed, chosen.difficulty
    plan.rooms, plan.room_size = chosen.rooms, chosen.room_size
  end
  local make = generator and native.new or native.generate_counted
  local made, maze, effort = sandbox.unhurried(math.huge, pcall, make, plan)
  if not made then
    local message = ("the maze of %s cannot be made: %s"):format(
      world.mode.name,
      sandbox.problem(maze).message
    )
    problem.raise(message, world.settings.maze and problem.WRONG_USAGE)
  end

  sandbox.allow_for(maze)
  budget:count(maze, effort or 0)
  if generator then
    context.rule, context.carving = nil, random.new(seed)
    budget:spend(false, generator.carve, maze, context.carving)
  end
  if chosen.mask then fill_islands(maze) end
  return maze
end
