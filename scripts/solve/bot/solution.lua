-- Has the bot play the solver's solution, in a mode whose aids say that it can be searched.

local inputs = require("sim.inputs")
local movers = require("sim.movers")

local solution = {}

local POSITIONS = 500000
local IDLE = {}

---The next press, which is then spent.
---@param world World
---@param memory BotMemory
---@return Input? input
---@return integer? choice
local function take(world, memory)
  local word = table.remove(memory.presses, 1)
  if word then return inputs.read_seat(word, world.mode.plugin) end
end

---Whether there is a solution to go on with. It is looked for once in each level.
---@param world World
---@param memory BotMemory
---@return boolean
local function has_one(world, memory)
  local aids = world.recipe.aids
  if not (aids and (aids.moves or aids.hint)) or world.listeners.bot_input then return false end
  if memory.solved ~= world.state.level then
    memory.solved, memory.presses = world.state.level, world:search(POSITIONS).solution
  end
  return memory.presses ~= nil and memory.presses[1] ~= nil
end

---@param world World
---@param memory BotMemory
---@return Input? input Nil if it has no solution.
function solution.input(world, memory)
  if not has_one(world, memory) then return nil end
  local player = world.state.players[1]
  if player.push or player.actions or movers.on_way(player) then return IDLE end
  return (take(world, memory))
end

---@param world World
---@param memory BotMemory
---@return integer? choice For the dialog that is showing.
function solution.choice(world, memory)
  return has_one(world, memory) and select(2, take(world, memory)) or nil
end

return solution
