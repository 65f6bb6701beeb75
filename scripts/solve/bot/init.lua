-- The bot: a source of ordinary inputs for one seat. It knows no mode, only what rules demand.

local demands = require("solve.bot.demands")
local errands = require("solve.bot.errands")
local events = require("sim.events")
local explorer = require("solve.bot.explorer")
local hands = require("solve.bot.hands")
local inputs = require("sim.inputs")
local one_way = require("solve.bot.one_way")
local planner = require("solve.bot.planner")
local refusals = require("solve.bot.refusals")
local solution = require("solve.bot.solution")
local tables = require("lib.tables")
local wariness = require("solve.bot.wariness")

---What a bot carries from tick to tick. It is plain data, saved beside the run and not in it, so
---that a replay of the bot's inputs gives the same hash.
---@class BotMemory
---@field maze integer? Which of the run's mazes the rest is about.
---@field path Cell[]?
---@field index integer? Where on the path it expects to be.
---@field things integer? Changes when a thing comes or goes: a reason to ask the rules again.
---@field ask_at integer? The tick at which to ask them anyway.
---@field rest_until integer? The tick before which it will not look for a way again.
---@field mapping boolean? It has met a rule that bars steps, and so asks about them all.
---@field headway Headway? Kept among danger.
---@field solved integer? The level in which it has asked the solver.
---@field presses string[]? What is left of the solution.
---@field [string] any Whatever its hands keep.

---@class Bot
---@field world World
---@field seat integer
---@field skill "easy"|"normal"|"hard"|"explorer"
---@field memory BotMemory
---@field solutions table<string, string[]>? Those that it has been given, by level.
local Bot = {}
Bot.__index = Bot

local REST_TICKS = 10
local ASK_TICKS = 120 -- asking the rules is most of a bot's work, and their answers seldom change
local MOST_THINGS = 1 << 20
local IDLE = {}

---@param world World
---@param seat integer
---@param skill string
---@param memory BotMemory?
---@return Bot
function Bot.new(world, seat, skill, memory)
  return setmetatable({ world = world, seat = seat, skill = skill, memory = memory or {} }, Bot)
end

---Moves along the path in memory.
---@param self Bot
---@param cell Cell
---@return Cell? ahead The next cell, if the bot is on the path and no wall has cut it.
local function follow(self, cell)
  local memory = self.memory
  local path, index = memory.path, memory.index
  if not path or self.skill == "explorer" then return nil end
  if path[index + 1] == cell then index = index + 1 end
  local ahead = path[index + 1]
  if path[index] ~= cell or not ahead or not self.world.maze:linked(cell, ahead) then return nil end
  memory.index = index
  return ahead
end

---Whether a path still leads, by its next step, to something wanted.
---@param path Cell[]
---@param ahead Cell
---@param wanted Demands
---@return boolean
local function still_good(path, ahead, wanted)
  local closed, keys = errands.obstacles(wanted)
  local last = path[#path]
  return not (wanted.fatal[1] or wanted.danger)
    and not tables.index(closed, ahead)
    and (tables.index(errands.targets(wanted), last) or tables.index(keys, last)) ~= nil
end

---A step away from danger, or out of a cell that must be entered again.
---@param maze Maze
---@param cell Cell
---@param wanted Demands
---@return Cell[]?
local function step_aside(maze, cell, wanted)
  local closed = errands.obstacles(wanted)
  local safety = maze:distances(wanted.fatal[1] and wanted.fatal or cell)
  local best = cell
  for _, neighbour in ipairs(maze:links(cell)) do
    if safety[neighbour] > safety[best] and not tables.index(closed, neighbour) then
      best = neighbour
    end
  end
  return best ~= cell and { cell, best } or nil
end

---The path to the next place to be, with no regard to danger.
---@param self Bot
---@param player mw.Player
---@param wanted Demands
---@return Cell[]? path
---@return Maze maze As the bot takes it to be.
local function plan(self, player, wanted)
  local world, memory = self.world, self.memory
  local function plan_with(leg, maze)
    return refusals.plan(world, player, wanted, function(asked)
      return one_way.plan(leg, maze, player.cell, asked, world)
    end)
  end
  local function plan_on(maze)
    if self.skill == "explorer" then
      local path, is_refused = plan_with(explorer.leg, maze)
      if path then return path, is_refused end
    end
    return plan_with(planner.leg, maze)
  end

  local direct, is_refused = plan_on(world.maze)
  if memory.mapping or (direct and refusals.bar_steps(world, player, direct, is_refused)) then
    local map = refusals.map(world, player, wanted)
    local round = plan_on(map)
    memory.mapping = round and true or memory.mapping
    if round then return round, map end
  end
  return direct, world.maze
end

---The path that the bot means to walk, and its place on it. A cell given twice is a turn's wait.
---@return Cell[]? path
---@return integer index
function Bot:path()
  local world, memory = self.world, self.memory
  if world.state.tick < (memory.rest_until or 0) then return nil, 0 end
  local player = world.state.players[self.seat]
  local cell, things = player.cell, world.state.last_id * MOST_THINGS + #world.state.things
  local ahead = follow(self, cell)
  local quiet = things == memory.things and world.state.tick < memory.ask_at and not player.bumped
  -- A free mover is asked many times within a cell, and holds to the dodge that it has begun.
  local dodging = memory.headway and ahead and not memory.path[3] and not player.bumped
  if ahead and (quiet or dodging) then return memory.path, memory.index end

  local wanted = demands.gather(world, player)
  memory.things, memory.ask_at = things, world.state.tick + (wanted.changeable and 0 or ASK_TICKS)
  if ahead and not player.bumped and still_good(memory.path, ahead, wanted) then
    return memory.path, memory.index
  end

  local path, maze = plan(self, player, wanted)
  if (path and #path == 1) or (not path and wanted.fatal[1]) then
    path = step_aside(world.maze, cell, wanted)
  end
  local rest = not path and REST_TICKS or nil
  if wanted.danger and wanted.danger[1] then
    memory.headway = memory.headway or {}
    path, rest = wariness(world, player, wanted, { maze = maze, path = path }, memory.headway)
  end
  memory.path, memory.index, memory.rest_until = path, 1, rest and world.state.tick + rest
  return path, 1
end

---@return Cell?
function Bot:next_cell()
  local path, index = self:path()
  return path and path[index + 1]
end

---The input that a rule supplies in the bot's place, if one does.
---@param self Bot
---@return Input?
local function supplied_input(self)
  local supplied = nil
  events.ask(self.world, "bot_input", function(rule, words)
    supplied = words and inputs.read_seat(words, rule.rule.plugin)
    return supplied ~= nil
  end, self.seat)
  return supplied
end

---@return Input
function Bot:input()
  local world = self.world
  local player = world.state.players[self.seat]
  if player.out or player.frozen then return IDLE end
  local pressed = (world.recipe.aids or self.solutions) and solution.input(self)
  if pressed then return pressed end
  if self.memory.maze ~= world.state.mazes then
    self.memory = { maze = world.state.mazes, solved = self.memory.solved }
  end
  return world.listeners.bot_input and supplied_input(self)
    or hands[world.recipe.move.style](world, player, self)
end

---@return integer? choice For the dialog that is showing; nil leaves it to the default.
function Bot:choice()
  return solution.choice(self)
end

return Bot
