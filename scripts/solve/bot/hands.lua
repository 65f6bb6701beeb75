-- The bot's hands: the keys that take it along its path, in each style of movement.

local movers = require("sim.movers")
local pilot = require("sim.movement.pilot")
local random = require("plugins.random")

---Each gives the bot's input for a tick.
---@type table<string, fun(world: World, player: mw.Player, bot: Bot): Input>
local hands = {}

local MOST_HELD_TICKS = 4
local IDLE = {}
local WAIT = { wait = true }

---Everyone runs at one speed, so a weaker bot is one that stops to think: how often on entering a
---cell, and for how many ticks at most. Only a bot with a rival does so.
local HESITATION = {
  easy = { chance = 0.75, ticks = 130 },
  normal = { chance = 0.5, ticks = 70 },
  hard = { chance = 0.15, ticks = 12 },
}

---The input that leads a player into a neighbouring cell.
---@param world World
---@param player mw.Player
---@param to Cell?
---@return Input
local function input_toward(world, player, to)
  local direction = to and world.maze:direction(player.cell, to)
  if direction and world.maze:toward(player.cell, direction) == to then
    return { direction = direction }
  end
  return { target = to }
end

function hands.glide(world, player, bot)
  local motion = player.motion
  if motion and motion.step < motion.span then return IDLE end
  return input_toward(world, player, bot:next_cell())
end

hands.hop = hands.glide

function hands.cruise(world, player, bot)
  if movers.on_way(player) then return IDLE end
  -- To name its own cell is the only way to stop.
  return input_toward(world, player, bot:next_cell() or player.cell)
end

function hands.step(world, player, bot)
  if player.push or movers.on_way(player) then return IDLE end
  local to = bot:next_cell()
  return to == player.cell and WAIT or input_toward(world, player, to)
end

---How many ticks a bot waits in the cell that it has just entered.
---@param world World
---@param player mw.Player
---@param bot Bot
---@return integer
local function hesitation(world, player, bot)
  local habit = HESITATION[bot.skill]
  if not habit or #world.state.players == 1 or world.mode.coop then return 0 end
  local stream = random.new(random.seed(world.state.seed, "bot", player.id, player.steps))
  return stream:chance(habit.chance) and stream:int(habit.ticks) or 0
end

---Like a person, it holds a key for a few ticks before it looks again.
function hands.free(world, player, bot)
  local memory, tick = bot.memory, world.state.tick
  -- A rule may have moved the player or a wall since the key was chosen.
  local undisturbed = memory.steps == player.steps and memory.revision == world.maze.revision
  if undisturbed and tick < memory.hold_until then return memory.held end

  if memory.steps ~= player.steps then
    memory.think_until = tick + hesitation(world, player, bot)
  end
  memory.steps, memory.revision, memory.held = player.steps, world.maze.revision, {}
  memory.hold_until = memory.think_until
  if tick < memory.think_until then return IDLE end

  local path, index = bot:path()
  if not path then return IDLE end
  local stride = (player.pace or world.speed) / 60
  if stride > pilot.LONGEST_STRIDE then return { target = path[index + 1] } end

  local ticks = math.min(MOST_HELD_TICKS, math.floor(pilot.LONGEST_STRIDE / stride))
  memory.held.direction = pilot.heading(world.maze, player, path, index, ticks * stride)
  memory.hold_until = tick + ticks
  return memory.held
end

return hands
