-- A world is one run, alive in this guest: its plain data, its maze and its rules.

local Budget = require("sim.budget")
local Ledger = require("sim.ledger")
local building = require("sim.building")
local context = require("plugins.context")
local events = require("sim.events")
local handle = require("sim.world.handle")
local moments = require("sim.world.moments")
local movement = require("sim.movement")
local position = require("sim.position")
local problem = require("lib.problem")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local snapshots = require("sim.world.snapshots")
local stages = require("plugins.compose.stages")
local stepping = require("sim.world.stepping")

---@class GivenLevel
---@field name string
---@field text string
---@field files table<string, string>
---@field number integer?
---@field value Level? Stands in for the text.

---All that is chosen before a run begins.
---@class RunSpec
---@field mode string A full name.
---@field seed string
---@field set string[]
---@field seats { name: string?, wins: integer? }[]
---@field level GivenLevel? From `--level`.
---@field number integer? The level that it starts at, if not the first.
---@field portrait boolean? It is built only to be drawn.
---@field relaxed boolean? Leaves out the rules that are time limits.
---@field saved SavedData? What its mods have kept from other games.
---@field latest SavedData? The same as it is stored now. Only ever lent to a guest, and not kept.

---@class RunState
---@field seed string
---@field tick integer
---@field level integer
---@field levels integer
---@field difficulty integer
---@field mazes integer How many there have been.
---@field detours integer How many new mazes this level has had.
---@field strayed boolean? It has left this level's file for a maze of another difficulty.
---@field hand_made boolean?
---@field place PlaceId? The one in play, if the level has several.
---@field places table<string, Parked>? Those that have been left.
---@field score number
---@field award Award? The latest.
---@field outcome "running"|"won"|"lost"|"draw"
---@field reason Text?
---@field winners integer[]
---@field players mw.Player[]
---@field things mw.Thing[]
---@field last_id integer
---@field things_move boolean? Spares the ticks of a run without creatures a pass over its things.
---@field vision Vision?
---@field dialogs mw.Dialog[] The first is showing.
---@field saved SavedData The copies of those mods that have asked for theirs.

---@class World
---@field spec RunSpec
---@field mode Mode
---@field settings Edit
---@field recipe Recipe
---@field style MovementStyle
---@field speed number
---@field kinds table<string, Kind>
---@field state RunState
---@field maze Maze
---@field index Index
---@field filing Handlers Tell the index of the writes to a thing.
---@field on_find fun(field: Filed, value: any)? Is told of each look in the index.
---@field history History From the first `save`.
---@field setting Setting That of the last `save` or `load`.
---@field outline Outline? What `position` last looked at.
---@field ledger Ledger
---@field run mw.Run What hooks are given.
---@field shown table The fields behind `run`.
---@field rules RuleInstance[]
---@field resting table<string, SavedRule> Rules of other stages.
---@field titles table<integer, string|false> Of the levels whose files have been read.
---@field listeners table<string, RuleInstance[]> By hook.
---@field queue any[] Each event's name, then the event.
---@field happened Happening[] Those that have left the queue since the run was last at rest.
---@field raised integer Events in this tick.
---@field asked { tick: integer, count: integer }? The dialogs opened in one tick.
---@field storm Problem? Set once there have been too many.
---@field claims Claims?
---@field shifted Actor[] Those whose spot has changed in this tick.
---@field left table<Actor, Cell> The spot that each of them left.
---@field turn Turn? What is left to play of a turn in `step`.
---@field fields Fields?
---@field setting_up boolean?
---@field rejection Rejection?
---@field braid_seed integer? Set while a new maze is still to be braided.
---@field budget Budget That of its maze.
---@field inner "searched"|"refused"? `run:solve` made it, and cannot be asked again in it.
---@field trial boolean? It is being searched, so no level is built after this one.
---@field journal Journal? Once a level with aids is played.
---@field finished { level: integer, moves: integer }? The last such level, which may be on show.
---@field advice mw.Advice? What has been found about its position. It is no part of the run.
---@field hinted boolean? The player has asked to see that.
---@field sight Sight
---@field ghosts { player: mw.Player, x: number, y: number }[]? For the view to draw.
local World = {
  step = stepping.step,
  settle = stepping.settle,
  save = moments.save,
  load = moments.load,
  recount = moments.recount,
  position = position.whole,
  encode = snapshots.encode,
  snapshot = snapshots.take,
  store = snapshots.store,
  become = snapshots.become,
}
World.__index = World

---@param spec RunSpec
---@return World
local function allocate(spec)
  local mode, kinds = registry.find("mode", spec.mode), {}
  for _, kind in ipairs(registry.all("kind")) do
    kinds[kind.name] = kind
  end
  local world = setmetatable({
    spec = spec,
    mode = stages.for_run(mode, spec),
    settings = recipe.settings(mode, spec.set),
    kinds = kinds,
    budget = Budget.new(),
    rules = {},
    resting = {},
    titles = {},
    queue = {},
    happened = {},
    raised = 0,
    shifted = {},
    left = {},
  }, World)
  world.run, world.shown = handle.new(world)
  return world
end

---A run that has no maze yet.
---@param spec RunSpec
---@param level integer
---@param levels integer? How many there are, if not as many as the mode has stages.
---@return World
function World.unbuilt(spec, level, levels)
  local world, players = allocate(spec), {}
  local match = world.mode.match or {}
  local names = match.names or {}
  if match.staged then levels = level end
  for i, seat in ipairs(spec.seats) do
    players[i] = { name = seat.name or names[i], wins = seat.wins or 0 }
  end
  world.state = {
    seed = spec.seed,
    tick = 0,
    level = level,
    levels = levels or (spec.level and 1) or recipe.levels(world.mode),
    difficulty = level,
    mazes = 0,
    detours = 0,
    score = 0,
    outcome = "running",
    winners = {},
    players = players,
    things = {},
    last_id = 0,
    dialogs = {},
    saved = {},
  }
  world.ledger = Ledger.new(world, {})
  return world
end

---@param spec RunSpec
---@param level integer
---@param levels integer?
---@return World
---@return Happening[] opening
local function begin(spec, level, levels)
  local world = World.unbuilt(spec, level, levels)
  building.build(world)
  return world, world:settle()
end

---Begins a run. One that starts at a later level has earned nothing from those before it.
---@param spec RunSpec
---@return World
---@return Happening[] opening
function World.start(spec)
  local number, mode = spec.number or 1, registry.find("mode", spec.mode)
  if mode.match and mode.match.staged then return begin(spec, number) end
  -- Only a rule can add to the stages, and it may do so in the first level alone.
  local beyond = number > 1 and number > recipe.levels(mode)
  local world, opening = begin(spec, beyond and 1 or number)
  local levels = world.state.levels
  if number > levels then
    local message = "--number %d is past the last level of %s, which is %d"
    problem.raise(message:format(number, spec.mode, levels), problem.WRONG_USAGE)
  end
  if beyond then return begin(spec, number, levels) end
  return world, opening
end

---Continues a run.
---@param spec RunSpec
---@param from Stored
---@return World
function World.restore(spec, from)
  return snapshots.restore(allocate(spec), from)
end

---A copy to try things in, even of a world that is not at rest. No rule is told.
---@return World
function World:twin()
  return snapshots.copy(allocate(self.spec), self)
end

---Takes up the maze options, movement and rules of the current level.
function World:follow_recipe()
  self.recipe = recipe.make(self.mode, self.state.level, self.settings, self.state.place)
  self.state.place = self.recipe.place and self.recipe.place.id
  self.style = movement.style(self.recipe.move.style)
  self.speed = self.recipe.move.speed or self.style.speed
  local uses = self.recipe.uses
  for i = self.spec.relaxed and #uses or 0, 1, -1 do
    if uses[i].rule.time_limit then table.remove(uses, i) end
  end
end

---@param maze Maze
function World:set_maze(maze)
  sandbox.allow_for(maze)
  self.maze, self.sight = maze, {}
  handle.refresh(self)
end

---Calls a presentation hook of every rule.
---@param hook string
---@param ... any
function World:present(hook, ...)
  events.ask(self, hook, nil, ...)
end

---The plugin whose bare names are meant just now.
---@return Plugin
function World:plugin()
  local rule = context.rule and context.rule.rule
  return rule and rule.plugin or self.mode.plugin
end

return World
