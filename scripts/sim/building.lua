-- Builds a world's next maze: carves or reads it, then has the rules furnish it.

local Budget = require("sim.budget")
local braid = require("sim.braid")
local carve = require("sim.carving")
local context = require("plugins.context")
local data = require("native.data")
local events = require("sim.events")
local level_files = require("sim.level_files")
local problem = require("lib.problem")
local random = require("plugins.random")
local rules = require("sim.rules")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")
local things = require("sim.things")
local vision = require("sim.vision")

local building = {}

---@alias Rejection { reason: string, tries: integer? }

---One end of a longest path.
---@param maze Maze
---@param seed integer
---@return Cell
local function far_end(maze, seed)
  local stream = random.new(seed)
  local cell
  repeat
    cell = stream:int(maze.cells)
  until maze:is_floor(cell)
  return (maze:farthest(cell))
end

---The start with a player's number, or else one of the level's in turn.
---@param placed table[]
---@param seat integer
---@return Cell?
local function start_of(placed, seat)
  local starts = {}
  for _, thing in ipairs(placed) do
    if thing.kind == "start" and thing.player == seat then return thing.cell end
    if thing.kind == "start" then starts[#starts + 1] = thing.cell end
  end
  return starts[1] and starts[(seat - 1) % #starts + 1]
end

---Where players stand in a room that has no start.
---@param placed table[]
---@return Cell?
local function first_way(placed)
  for _, thing in ipairs(placed) do
    if thing.leads_to then return thing.cell end
  end
  return nil
end

---Puts the players at their starts, and a hand-made level's things in their cells.
---@param world World
---@param placed table[]?
---@param seed integer
local function furnish(world, placed, seed)
  placed = placed or { { kind = "start", cell = far_end(world.maze, seed) } }
  for seat, player in ipairs(world.state.players) do
    local start = start_of(placed, seat)
    player.cell = start or first_way(placed) or far_end(world.maze, seed)
    player.spot = player.cell
    if start then things.add(world, { kind = "start", cell = start, player = seat }) end
  end
  for _, thing in ipairs(placed) do
    if thing.kind ~= "start" then things.add(world, data.copy(thing)) end
  end
end

---@param world World
---@param budget Budget
---@param among RuleInstance[]
---@return Rejection?
local function set_up(world, budget, among)
  world.setting_up, world.rejection = true, nil
  for _, rule in ipairs(among) do
    context.rule, context.hook = rule, rule.hooks.setup
    budget:spend(rule.rule.plugin.bundled, rule.hooks.setup, rule.self, world.run)
    if world.rejection then break end
  end
  world.setting_up, context.hook = false, nil
  return world.rejection
end

---@param world World
---@param lasting table<string, SavedRule>
---@param budget Budget
---@return Rejection?
local function attempt(world, lasting, budget)
  local state, level = world.state, level_files.current(world)
  -- Each maze's seed stands alone, so it is the same whichever were played before it.
  local seed =
    table.concat({ state.seed, state.level, state.detours, budget.attempts + 1, state.place }, "/")
  state.things, state.vision, state.hand_made = {}, nil, (level and level.things) ~= nil
  world:set_maze(level and level.maze or carve(world, random.seed(seed), budget))
  furnish(world, level and level.things, random.seed(seed, "start"))
  rules.install(world, world.recipe.uses, lasting, seed)
  world.braid_seed = not level and world.recipe.maze.braid > 0 and random.seed(seed, "braid") or nil

  local rejection = set_up(world, budget, world.listeners.setup or {})
  if rejection and level then problem.raise("this level will not do: " .. rejection.reason) end
  if not rejection then braid.finish(world) end
  return rejection
end

---Replaces the world's maze with a new one for its level, place and difficulty. The players keep
---all but their cells, and have not looked round yet.
---@param world World
function building.make(world)
  world.state.mazes = world.state.mazes + 1
  world:follow_recipe()
  local before = world:encode({ run = world.state, rules = rules.lasting(world) })
  local budget = Budget.new()
  world.budget = budget
  while true do
    local restored = data.decode(before)
    world.state, world.queue, world.claims, world.raised = restored.run, {}, nil, 0
    events.raise(world, "start", {})
    local rejection = attempt(world, restored.rules, budget)
    if not rejection then break end
    if budget:reject(rejection.tries) then
      local tried = budget.attempts > 1 and ("none of %d mazes would do: "):format(budget.attempts)
      problem.raise((tried or "") .. rejection.reason)
    end
    sandbox.renew()
  end

  for _, player in ipairs(world.state.players) do
    if world.style.place then world.style.place(world, player) end
  end
  world.shifted, world.left = {}, {}
end

---Does for a twin all that is left of beginning its original's maze, bar settling.
---@param twin World
---@param world World
---@param last RuleInstance Whose `setup` or `on_start` is in progress.
---@return Rejection?
function building.finish_for(twin, world, last)
  local hook = world.setting_up and "setup" or "on_start"
  local listeners = twin.listeners[hook]
  local done = tables.index(world.listeners[hook], last)
  local later = table.move(listeners, done + 1, #listeners, 1, {})
  for i = 1, #world.queue, 2 do
    if world.queue[i] ~= true then -- which has been delivered
      local event = tables.merge(world.queue[i + 1])
      event.thing = event.thing and things.find(twin, event.thing.id)
      events.raise(twin, world.queue[i], event)
    end
  end
  if world.setting_up then
    twin.braid_seed = world.braid_seed
    return set_up(twin, twin.budget, later) or braid.finish(twin)
  end
  for _, rule in ipairs(later) do
    context.rule, context.hook = rule, rule.hooks.on_start
    rule.hooks.on_start(rule.self, twin.run, {})
  end
end

---Begins a new maze, with the players afresh.
---@param world World
function building.build(world)
  for seat, old in ipairs(world.state.players) do
    world.state.players[seat] = {
      id = seat,
      name = old.name,
      wins = old.wins,
      out = not world.mode.coop and old.out or nil,
      cell = old.cell,
      facing = "down",
      steps = 0,
      actions = old.actions,
    }
  end
  building.make(world)
  vision.update(world)
end

return building
