-- Creatures are the things that rules drive. Each is asked about whenever it may move.

local arguments = require("sim.arguments")
local context = require("plugins.context")
local move = require("sim.movement.move")
local tables = require("lib.tables")
local things = require("sim.things")

local creatures = {}

local NOBODY = {}
local USUAL_SHARE = 0.5 -- of the players' speed, so that they can get away

---@type table<RuleInstance[], table<string, RuleInstance[]>>
local known = setmetatable({}, { __mode = "k" })

---@param rule RuleInstance
---@return string[] kinds Those that it drives by name.
local function named(rule)
  local drives = rule.rule.drives
  if type(drives) == "table" then return drives end
  return { rule.rule.options.kind and rule.self.options.kind or nil }
end

---The rules that drive each kind.
---@param world World
---@return table<string, RuleInstance[]>
function creatures.drivers(world)
  local listeners = world.listeners.drive
  if not listeners or known[listeners] then return known[listeners] or NOBODY end
  local drivers = {}
  for _, rule in ipairs(listeners) do
    for _, kind in ipairs(named(rule)) do
      drivers[kind] = {}
    end
  end
  for _, rule in ipairs(listeners) do
    for _, kind in ipairs(rule.rule.drives == true and tables.names(drivers) or named(rule)) do
      table.insert(drivers[kind], rule)
    end
  end
  known[listeners] = drivers
  return drivers
end

---Asks a creature's rules where it goes. The last that answers has its way.
---@param world World
---@param creature mw.Thing
---@param rules RuleInstance[]
---@return Direction? direction
---@return Cell? target
---@return number? speed
local function ask(world, creature, rules)
  local direction, target, speed
  for i = 1, #rules do
    local rule = rules[i]
    context.rule, context.hook = rule, rule.hooks.drive
    local way, pace = rule.hooks.drive(rule.self, world.run, creature)
    if way then
      direction, target = arguments.way(world, way, "the answer of drive")
    elseif way == false then
      direction, target = nil, nil
    end
    if way ~= nil then speed = pace and arguments.speed(pace) end
    if not things.find(world, creature.id) then return nil end
  end
  return direction, target, speed
end

---Sets a creature's speed until it is next driven, so that it slides as fast as it walked.
---@param world World
---@param creature mw.Thing
---@param speed number?
local function set_gait(world, creature, speed)
  if not (speed or world.style.turns or world.kinds[creature.kind].speed) then
    speed = world.speed * USUAL_SHARE
  end
  if creature.gait ~= speed then creature.gait = speed end
end

---Moves a creature as its rules say. One that stays rests for as long as a step would have taken,
---so that a rule is asked as often in real time as in `step`.
---@param world World
---@param creature mw.Thing
---@param rules RuleInstance[]
local function drive(world, creature, rules)
  local from, before = creature.cell, creature.motion
  local direction, target, speed = ask(world, creature, rules)
  local stays = not (direction or target)
  set_gait(world, creature, not stays and speed or nil)
  if not stays then move.walk(world, creature, direction, target) end
  context.hook = nil

  local motion = creature.motion
  local moved = creature.cell ~= from or motion and motion ~= before
  if moved then creature.behind = from end
  if moved and not world.style.turns then return end
  local beats = (world.style.turns and 1 or 60) / (stays and speed or move.speed(world, creature))
  creature.resting = beats >= 1.5 and math.floor(beats - 0.5) or nil
end

---Drives every creature that may move: once a tick, or in `step` once a turn.
---@param world World
function creatures.drive(world)
  local drivers, list, ready = creatures.drivers(world), world.state.things, {}
  local by_turns = world.style.turns
  for i = 1, #list do
    local thing = list[i]
    if drivers[thing.kind] then
      local motion, resting = thing.motion, thing.resting
      if resting then
        thing.resting = resting > 1 and resting - 1 or nil
      elseif by_turns or not motion or (motion.step == motion.span and not motion.drift) then
        ready[#ready + 1] = thing
      end
    end
  end
  for _, creature in ipairs(ready) do
    local rules = things.find(world, creature.id) and drivers[creature.kind]
    if rules then drive(world, creature, rules) end
  end
end

return creatures
