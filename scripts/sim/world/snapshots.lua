-- Turns a world into the bytes that files hold, and those into a world.

local Ledger = require("sim.ledger")
local data = require("native.data")
local faults = require("sim.faults")
local native = require("native.maze")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local rules = require("sim.rules")
local tables = require("lib.tables")
local vision = require("sim.vision")

local snapshots = {}

---A run as it is kept in a file, or handed to another guest.
---@class Stored
---@field snapshot string
---@field cleared Cleared?

---What a snapshot holds.
---@class Decoded
---@field run RunState
---@field maze table
---@field rules table<string, SavedRule>

---Encodes part of the run. If it is not plain data, the error blames the rule that holds it.
---@param world World
---@param value table
---@return string
function snapshots.encode(world, value)
  local ok, result = pcall(data.encode, value, "")
  if not ok then error(faults.in_data(world, result), 0) end
  return result
end

---The whole run as bytes, which are equal for equal runs.
---@param world World
---@return string
function snapshots.take(world)
  for _, thing in ipairs(world.state.things) do
    if not world.kinds[thing.kind] then problem.raise(assert(faults.in_things(world))) end
  end
  return world:encode({ run = world.state, maze = world.maze:export(), rules = rules.save(world) })
end

---@param world World
---@param into table Gains the fields of a `Stored`.
---@return any into
function snapshots.store(world, into)
  into.snapshot, into.cleared = world:snapshot(), rules.cleared(world)
  return into
end

---The world's own maze with these walls, if it is the same one, so that a view keeps its caches.
---@param world World
---@param saved Decoded
---@return Maze
local function maze_for(world, saved)
  local function layout(exported)
    return data.encode(tables.pick(exported, "shape", "size", "stagger", "wrap"))
  end
  local maze, own = native.restore(saved.maze), world.maze
  local same = own and world.state.mazes == saved.run.mazes
  if not same or layout(own:export()) ~= layout(saved.maze) then return maze end
  native.load(own, native.save(maze))
  return own
end

---@param world World
---@param saved Decoded Is used up.
local function take_up(world, saved)
  local maze = maze_for(world, saved)
  world.state = saved.run
  world:follow_recipe()
  world:set_maze(maze)
  rules.install(world, world.recipe.uses, saved.rules, world.state.seed)
end

---Makes the world what a decoded snapshot says, under the rules as they are written now.
---@param world World
---@param saved Decoded Is used up.
function snapshots.become(world, saved)
  take_up(world, saved)
  for _, player in ipairs(world.state.players) do
    if world.style.place and not player.x then world.style.place(world, player) end
  end
  rules.catch_up(world, saved.rules)
  vision.update(world)
  world:settle()
end

---@param world World A blank one.
---@param from Stored
---@return World world
function snapshots.restore(world, from)
  local saved = data.decode(from.snapshot)
  world.ledger = Ledger.new(world, saved.run.saved)
  for _, thing in ipairs(saved.run.things) do
    registry.find("kind", thing.kind)
  end
  rules.join(saved.rules, from.cleared)
  world:become(saved)
  return world
end

---@param twin World A blank one.
---@param world World
---@return World twin
function snapshots.copy(twin, world)
  local saved = data.decode(world:snapshot())
  twin.ledger = Ledger.new(twin, saved.run.saved)
  twin.ledger.stored, twin.ledger.consulted = world.ledger.stored, world.ledger.consulted
  rules.join(saved.rules, rules.cleared(world))
  take_up(twin, saved)
  return twin
end

return snapshots
