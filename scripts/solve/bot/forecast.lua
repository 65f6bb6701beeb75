-- Where the creatures that the rules call dangerous will be, or might be. Time counts from now, in
-- ticks, or in turns in the style `step`.

local ground = require("solve.bot.ground")
local move = require("sim.movement.move")
local tables = require("lib.tables")

---One step of a creature's, or a rest.
---@class Stride
---@field threat Threat
---@field from Cell
---@field to Cell
---@field crosses number When it passes from one to the other.
---@field ends number When it chooses its next.
---@field count integer How many it has begun since now.
---@field harmless boolean? Until it ends.

---@class Threat
---@field speed number As it is expected to go.
---@field fastest number
---@field route Cell[]?

---The strides of some creatures at one moment.
---@alias Whereabouts Stride[]

---@class Forecast
---@field ground Ground
---@field in_turns boolean
---@field speed number The player's.
---@field beat number The time that an ordinary step takes the player.
---@field margin number The time to spare, by which the player must miss a creature.
---@field patrols Whereabouts Those that keep to a route.
---@field foreseen Whereabouts Those and the hunters.
---@field loose Whereabouts All but the patrols.
---@field toward table<integer, Cell> A hunter's next cell, by its own and its prey's.
local Forecast = {}
Forecast.__index = Forecast

local MOST_THREATS = 8 -- of a crowd, the nearest decide
local AFTER_PLAYER = 0.75 -- when in a turn the creatures move; the player does halfway
local SHORTEST_ARC = 0.75 -- of the steps of a polar maze

---@param world World
---@param cell Cell
---@param dangers mw.Danger[]
---@return mw.Danger[]
local function nearest(world, cell, dangers)
  if #dangers <= MOST_THREATS then return dangers end
  local steps, order, kept = world.maze:distances(cell, { backward = true }), {}, {}
  for i, danger in ipairs(dangers) do
    local away = steps[danger.thing.cell]
    if away >= 0 then order[#order + 1] = away * #dangers + i - 1 end
  end
  table.sort(order)
  for i = 1, math.min(#order, MOST_THREATS) do
    kept[i] = dangers[order[i] % #dangers + 1]
  end
  return kept
end

---What a creature is doing now.
---@param self Forecast
---@param danger mw.Danger
---@param fastest number
---@return Stride
local function track(self, danger, fastest)
  local thing, route = danger.thing, danger.route
  local motion, rest = thing.motion, danger.delay or thing.resting or 0
  local threat = { speed = fastest, fastest = fastest, route = route and route[1] and route }
  local stride = { threat = threat, from = thing.cell, to = thing.cell, crosses = 0, count = 0 }
  stride.ends = self.in_turns and rest + AFTER_PLAYER or rest
  stride.harmless = danger.dozes and rest > 0
  if motion and not self.in_turns then
    local left = motion.span - motion.step
    stride.from, stride.to, stride.crosses = motion.from, motion.to, left - motion.span / 2
    stride.ends = math.max(left, rest)
    local going = self.ground.lengths[motion.from][motion.to] * 60 / motion.span
    threat.speed = math.min(fastest, going)
  end
  return stride
end

---@param world World
---@param player mw.Player
---@param dangers mw.Danger[]
---@return Forecast
function Forecast.new(world, player, dangers)
  local self = setmetatable({ patrols = {}, foreseen = {}, loose = {}, toward = {} }, Forecast)
  self.ground, self.in_turns = ground(world.maze), world.style.turns == true
  self.speed = self.in_turns and 1 or move.speed(world, player)
  self.beat = self:time(player.cell, player.cell, self.speed)
  -- A free mover is seldom in the middle of its cell.
  self.margin = self.in_turns and 0.1 or 2 + (player.x and self.beat / 2 or 0)

  for _, danger in ipairs(nearest(world, player.cell, dangers)) do
    local speed = math.max(danger.speed or move.speed(world, danger.thing), danger.thing.pace or 0)
    local stride = track(self, danger, self.in_turns and math.min(1, speed) or speed)
    table.insert(stride.threat.route and self.patrols or self.loose, stride)
    if stride.threat.route or danger.hunts then table.insert(self.foreseen, stride) end
  end
  return self
end

---How long a step takes. One from a cell to itself is a rest of an ordinary step.
---@param from Cell
---@param to Cell
---@param speed number
---@return number
function Forecast:time(from, to, speed)
  local time = self.in_turns and 1 or self.ground.lengths[from][to] * 60
  time = (time / speed + 0.5) // 1
  return time > 1 and time or 1
end

---@param self Forecast
---@param last Stride
---@param prey Cell
---@return Stride
local function next_stride(self, last, prey)
  local threat, from, start = last.threat, last.to, last.ends
  local route, key = threat.route, from << 32 | prey
  local to = route and route[last.count % #route + 1] or self.toward[key]
  if not to then
    to = (self.ground.maze:path(from, prey) or {})[2] or from
    self.toward[key] = to
  end
  local time = self:time(from, to, threat.speed)
  local crosses, count = self.in_turns and start or start + time / 2, last.count + 1
  return {
    threat = threat,
    from = from,
    to = to,
    crosses = crosses,
    ends = start + time,
    count = count,
  }
end

---The scene after the player's step or wait.
---@param scene Whereabouts
---@param from Cell
---@param to Cell
---@param start number
---@param finish number
---@return Whereabouts? scene Nil if the player would be caught.
function Forecast:advance(scene, from, to, start, finish)
  local after, middle = {}, (start + finish) / 2
  local early, late, prey = middle - self.margin, middle + self.margin, self.in_turns and to or from
  for i = 1, #scene do
    local stride, since = scene[i], start
    while true do
      local crosses, ends, left, entered = stride.crosses, stride.ends, stride.from, stride.to
      local meets_leaving = crosses > start
        and ((left == from and since <= late) or (left == to and crosses >= early))
      local meets_entering = crosses <= finish
        and ((entered == from and crosses <= late) or (entered == to and ends >= early))
      if (meets_leaving or meets_entering) and not stride.harmless then return nil end
      if ends >= finish then break end
      stride, since = next_stride(self, stride, prey), ends
    end
    after[i] = stride
  end
  return after
end

---A name that scenes share if they will go on alike.
---@param scene Whereabouts
---@param now number
---@param name integer What else tells them apart.
---@return integer
function Forecast:name(scene, now, name)
  for i = 1, #scene do
    local stride = scene[i]
    local route = stride.threat.route
    local place = route and stride.count % #route or stride.to
    name = (name * 1000003 + place) * 1009 + ((stride.ends - now) // self.beat | 0)
  end
  return name
end

---The soonest that a creature with no route could be in each cell, whatever way it took.
---@return table<Cell, number>
function Forecast:soonest()
  local maze, loose, steps, times = self.ground.maze, self.loose, {}, {}
  for i, stride in ipairs(loose) do
    steps[i], times[i] = maze:distances(stride.to), self:time(1, 1, stride.threat.fastest)
    if maze.shape == "polar" and not self.in_turns then times[i] = times[i] * SHORTEST_ARC end
  end
  local lead = self.in_turns and 1 or 0.5 -- how much of a step is left when it crosses
  return tables.lazy(function(cell)
    local soonest = math.huge
    for i, stride in ipairs(loose) do
      local away = steps[i][cell]
      if cell == stride.from and stride.crosses > 0 and not stride.harmless then return 0 end
      local there = stride.harmless and stride.ends or stride.crosses
      if away == 0 then soonest = math.min(soonest, there) end
      if away > 0 then soonest = math.min(soonest, stride.ends + (away - lead) * times[i]) end
    end
    return soonest
  end)
end

return Forecast
