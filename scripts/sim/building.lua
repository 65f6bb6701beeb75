-- Builds a world's next maze: carves or reads it, then has the rules furnish it.

local assets = require("plugins.assets")
local braid = require("sim.braid")
local compat = require("plugins.compat")
local context = require("plugins.context")
local data = require("native.data")
local events = require("sim.events")
local layout = require("plugins.compose.layout")
local native = require("native.maze")
local problem = require("lib.problem")
local random = require("plugins.random")
local registry = require("plugins.registry")
local rules = require("sim.rules")
local sandbox = require("lib.sandbox")
local sources = require("plugins.sources")
local tables = require("lib.tables")
local things = require("sim.things")
local vision = require("sim.vision")

local building = {}

-- The game's own work is counted and not timed, so that every machine gives up at the same maze.
local MOST_ATTEMPTS = 200
local MOST_EFFORT = 5e8 -- cells looked at
local FURNISHING_EFFORT = 2 -- for each cell
local PATIENCE = 5 -- seconds of CPU time in mods' code, after which no further attempt is made
local BUNDLED_SETUP_SECONDS = 30 -- many times what any options need

---@alias Rejection { reason: string, tries: integer? }
---@alias Spent { effort: integer, seconds: number, share: number } By the attempts at one maze.

---@param spent Spent
---@return boolean
local function is_exhausted(spent)
  -- Ten tenths may add up to a hair under 1.
  return spent.effort > MOST_EFFORT or spent.seconds > PATIENCE or spent.share > 1 - 1e-9
end

---@param spent Spent
---@param bundled boolean? Whether `work` is the game's own.
---@param work function
local function spend(spent, bundled, work, ...)
  if bundled then return sandbox.unhurried(BUNDLED_SETUP_SECONDS, work, ...) end
  local began = sandbox.clock()
  work(...)
  spent.seconds = spent.seconds + sandbox.clock() - began
end

---A mask may have several parts. Only the largest is played, as nobody could reach the rest.
---@param maze Maze
local function fill_islands(maze)
  for cell, steps in ipairs(maze:distances((maze:farthest_pair()))) do
    if steps < 0 and maze:is_floor(cell) then maze:set_floor(cell, false) end
  end
end

---@param world World
---@param seed integer
---@param spent Spent
---@return Maze
local function carve(world, seed, spent)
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
  spent.effort = spent.effort + (effort or 0) + FURNISHING_EFFORT * maze.cells
  if generator then
    context.rule, context.carving = nil, random.new(seed)
    spend(spent, false, generator.carve, maze, context.carving)
  end
  if chosen.mask then fill_islands(maze) end
  return maze
end

---Reads a hand-made level as the mode would play it.
---@param mode Mode
---@param stage Recipe
---@param given table? A run's own level, in place of the stage's file.
---@return { maze: Maze, things: table[] }
function building.parse_level(mode, stage, given)
  local chosen = stage.maze
  local text, message = given and given.text, nil
  if not given then
    text, message = sources.text(chosen.file)
  end
  if not text then return problem.raise(message or "the level has no text") end

  local goals = {}
  for _, use in ipairs(stage.uses) do
    local goal = use.rule.goal
    if goal then goals[goal] = select(2, registry.find("kind", goal, use.rule.plugin)) end
  end
  local levels = require("levels")
  local name = given and given.name or chosen.file or ""
  local level = levels.parse(text, name, mode.legend, {
    goals = goals,
    wrap = chosen.wrap,
    read = function(path)
      if given then return given.files[path] end
      local own = levels.beside(chosen.file:sub(#chosen.plugin.root + 2), path)
      return sources.text(assets.resolve(chosen.plugin, own))
    end,
  })
  problem.with({ file = name }, function()
    for i, thing in ipairs(level.things or {}) do
      local kind = registry.find("kind", thing.kind, mode.plugin)
      local fields = kind.fields or compat.FIELDS[thing.kind]
      level.things[i] = tables.merge(fields, thing, { kind = kind.name })
    end
  end)
  return level
end

---The hand-made level that this maze is, if it is one.
---@param world World
---@return { maze: Maze, things: table[] }?
function building.read_level(world)
  -- A level from the command line is played once: a new maze after it is the mode's own.
  local given = world.state.detours == 0 and world.spec.level or nil
  if not given and (not world.recipe.maze.file or world.state.strayed) then return nil end
  return building.parse_level(world.mode, world.recipe, given)
end

---Gives each player a start: that of its number in a hand-made level, else one of the level's in
---turn, or one end of a longest path.
---@param world World
---@param placed table[]?
---@param seed integer
local function furnish(world, placed, seed)
  local maze, starts, seats = world.maze, {}, {}
  for _, thing in ipairs(placed or {}) do
    if thing.kind == "start" then
      starts[#starts + 1], seats[thing.player] = thing.cell, seats[thing.player] or thing.cell
    end
  end
  if not placed then
    local stream = random.new(seed)
    local cell
    repeat
      cell = stream:int(maze.cells)
    until maze:is_floor(cell)
    starts[1] = maze:farthest(cell)
  end

  for i, old in ipairs(world.state.players) do
    local cell = seats[i] or starts[(i - 1) % #starts + 1]
    world.state.players[i] = {
      id = i,
      name = old.name,
      wins = old.wins,
      out = not world.mode.coop and old.out or nil,
      cell = cell,
      spot = cell,
      facing = "down",
      steps = 0,
      actions = old.actions,
    }
    things.add(world, { kind = "start", cell = cell, player = i })
  end
  for _, thing in ipairs(placed or {}) do
    if thing.kind ~= "start" then things.add(world, data.copy(thing)) end
  end
end

---@param world World
---@param lasting table<string, SavedRule>
---@param attempt integer
---@param spent Spent
---@return Rejection?
local function try(world, lasting, attempt, spent)
  local state = world.state
  -- Each level's seed stands alone, so `level --number` need not play those before it.
  local seed = table.concat({ state.seed, state.level, state.detours, attempt }, "/")
  local level = building.read_level(world)
  state.things, state.vision, state.hand_made = {}, nil, (level and level.things) ~= nil
  world:set_maze(level and level.maze or carve(world, random.seed(seed), spent))
  furnish(world, level and level.things, random.seed(seed, "start"))
  rules.install(world, world.recipe.uses, lasting, seed)

  world.setting_up, world.rejection = true, nil
  world.braid_seed = not level and world.recipe.maze.braid > 0 and random.seed(seed, "braid") or nil
  for _, rule in ipairs(world.listeners.setup or {}) do
    context.rule, context.hook = rule, rule.hooks.setup
    spend(spent, rule.rule.plugin.bundled, rule.hooks.setup, rule.self, world.run)
    if world.rejection then break end
  end
  world.setting_up, context.hook = false, nil

  if not world.rejection then braid.finish(world) end
  return world.rejection
end

---Replaces the world's maze with a new one for its level and difficulty.
---@param world World
function building.build(world)
  world.state.mazes = world.state.mazes + 1
  world:follow_recipe()
  local before = world:encode({ run = world.state, rules = rules.lasting(world) })
  local spent = { effort = 0, seconds = 0, share = 0 }
  for attempt = 1, MOST_ATTEMPTS do
    local restored = data.decode(before)
    world.state, world.queue, world.claims, world.raised = restored.run, {}, nil, 0
    events.raise(world, "start", {})
    local rejection = try(world, restored.rules, attempt, spent)
    if not rejection then break end
    local reason = rejection.reason
    if building.read_level(world) then problem.raise("this level will not do: " .. reason) end
    spent.share = spent.share + 1 / (rejection.tries or math.huge)
    if attempt == MOST_ATTEMPTS or is_exhausted(spent) then
      problem.raise(
        attempt == 1 and reason or ("none of %d mazes would do: %s"):format(attempt, reason)
      )
    end
    sandbox.renew()
  end

  for _, player in ipairs(world.state.players) do
    if world.style.place then world.style.place(world, player) end
  end
  world.shifted, world.left = {}, {}
  vision.update(world)
end

return building
