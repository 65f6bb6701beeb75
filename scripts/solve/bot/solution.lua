-- Has the bot play the solver's solution: one that it is given, or one that it asks for, in a mode
-- whose aids say that it can be searched.

local inputs = require("sim.inputs")
local movers = require("sim.movers")
local tables = require("lib.tables")

local solution = {}

local POSITIONS = 500000
local IDLE = {}

---@param made Recipe
---@return boolean
function solution.is_sought(made)
  return made.aids ~= nil and (made.aids.moves or made.aids.hint) ~= nil
end

---The next press, which is then spent.
---@param bot Bot
---@return Input? input
---@return integer? choice
local function take(bot)
  return inputs.read_seat(table.remove(bot.memory.presses, 1), bot.world.mode.plugin)
end

---Whether there is a solution to go on with. It is looked for once in each level.
---@param bot Bot
---@return boolean
local function has_one(bot)
  local world, memory = bot.world, bot.memory
  local level = world.state.level
  if memory.solved ~= level then
    local given = bot.solutions and bot.solutions[tostring(level)]
    local seeks = solution.is_sought(world.recipe) and not world.listeners.bot_input
    if not (given or seeks) then return false end
    memory.solved = level
    memory.presses = given and tables.append({}, given) or world:search(POSITIONS).solution
  end
  return memory.presses ~= nil and memory.presses[1] ~= nil
end

---@param bot Bot
---@return Input? input Nil if it has no solution.
function solution.input(bot)
  if not has_one(bot) then return nil end
  local player = bot.world.state.players[1]
  if player.push or player.actions or movers.on_way(player) then return IDLE end
  return (take(bot))
end

---@param bot Bot
---@return integer? choice For the dialog that is showing.
function solution.choice(bot)
  return has_one(bot) and select(2, take(bot)) or nil
end

return solution
