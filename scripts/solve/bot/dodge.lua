-- Chooses the bot's next step among creatures that must not touch it. It takes only a step from
-- which it could get away whatever they did. Of those it takes the one that would reach its target
-- soonest if they did as expected, which is how it comes to wait for a patrol or to lure a hunter.

local Forecast = require("solve.bot.forecast")
local tables = require("lib.tables")

---Where the bot is going, and by which steps it may.
---@class Aim
---@field steps integer[] To the nearest target, from each cell; -1 where there is no way.
---@field final boolean Reaching one ends the maze.
---@field open fun(from: Cell, to: Cell): boolean
---@field caution number From 1, which falls to 0 as the bot gets nowhere.
---@field behind Cell? The cell that it last left.

---A moment of a future that is being tried.
---@class Prospect
---@field cell Cell
---@field time number
---@field scene Whereabouts
---@field first Cell? The step with which this future begins.
---@field reached number? When it came to a target.

---@class Dodge: Aim
---@field forecast Forecast
---@field hunted boolean
---@field patrolled table<Cell, true>

-- These count the player's steps.
local WARY = 8 -- how long it wants to be sure of staying free
local CLEAR = 4 -- how long it must expect to live after reaching a target
local FAR = 60 -- how far it looks ahead
local RESOLVE = 150 -- the most that it would walk rather than turn back

local MOST_MOMENTS = 1200
local HASTE = 1.25 -- above 1, a search is quicker and its answer a little less than the best
local RANKS_PER_STEP = 2 -- a short arc must cost a rank too, or the bot may pace along it for ever

---Calls `found` with each moment that can follow from one.
---@param self Dodge
---@param moment Prospect
---@param found fun(moment: Prospect, from: Cell)
local function expand(self, moment, found)
  local forecast, from, now = self.forecast, moment.cell, moment.time
  local ways = forecast.ground.ways[from]
  for i = 1, #ways + 1 do
    local to = ways[i] or from
    if to == from or self.open(from, to) then
      local time = now + forecast:time(from, to, forecast.speed)
      local scene = forecast:advance(moment.scene, from, to, now, time)
      if scene then
        local first, reached = moment.first or to, moment.reached
        reached = reached or self.steps[to] == 0 and time or nil
        found({ cell = to, time = time, scene = scene, first = first, reached = reached }, from)
      end
    end
  end
end

---Tries futures, the most promising first, until one will do.
---@param self Dodge
---@param start Prospect
---@param rank fun(moment: Prospect, from: Cell): number? In steps; nil rules it out.
---@param will_do fun(moment: Prospect): boolean
---@return Prospect?
local function search(self, start, rank, will_do)
  local forecast, beat = self.forecast, self.forecast.beat
  local ranks, seen, lowest, waiting = { [0] = { start } }, {}, 0, 1
  local function found(moment, from)
    -- A future must go on for a while after it has reached a target, so that tells it apart too.
    local age = moment.reached and math.min(CLEAR, (moment.time - moment.reached) // beat) or -1
    local name = forecast:name(moment.scene, moment.time, moment.cell * (CLEAR + 2) + age | 0)
    local number = (seen[name] or math.huge) > moment.time and rank(moment, from)
    if not number then return end
    number = math.floor(number * RANKS_PER_STEP)
    ranks[number] = ranks[number] or {}
    table.insert(ranks[number], moment)
    seen[name], lowest, waiting = moment.time, math.min(lowest, number), waiting + 1
  end

  for _ = 1, MOST_MOMENTS do
    if waiting == 0 then break end
    while not (ranks[lowest] and ranks[lowest][1]) do
      lowest = lowest + 1
    end
    local moment = table.remove(ranks[lowest])
    if will_do(moment) then return moment end
    waiting = waiting - 1
    expand(self, moment, found)
  end
  return nil
end

---Steps from a cell to one from which a hunter can be outrun.
---@param self Dodge
---@param cell Cell
---@return integer
local function cornered(self, cell)
  return self.hunted and math.max(0, self.forecast.ground.to_loop[cell]) or 0
end

---How sure each first step is of an escape, from 0 to 1. A step that meets a patrol is left out.
---@param self Dodge
---@param cell Cell
---@return table<Cell, number>
local function safeties(self, cell)
  local forecast, safety = self.forecast, {}
  local enough = math.max(1.5, WARY * self.caution) * forecast.beat
  local soonest, margin = forecast:soonest(), forecast.margin

  local function rank(moment, from)
    local middle = moment.time - forecast:time(from, moment.cell, forecast.speed) / 2
    local caught = soonest[from] <= middle + margin or soonest[moment.cell] <= moment.time + margin
    return not caught and moment.time / forecast.beat + cornered(self, moment.cell) or nil
  end

  local start = { cell = cell, time = 0, scene = forecast.patrols }
  expand(self, start, function(first)
    -- Even a step that could be fatal is better the later the creature can come.
    local best = math.min(1, math.max(0, soonest[first.cell]) / enough) / 100
    local function is_sure(moment)
      local lasts = self.patrolled[moment.cell] and moment.time or soonest[moment.cell]
      local sure = math.min(1, lasts / enough) / (cornered(self, moment.cell) > 0 and 2 or 1)
      best = math.max(best, self.final and moment.reached and 1 or sure)
      return best == 1
    end
    if rank(first, cell) then search(self, first, rank, is_sure) end
    safety[first.cell] = best
  end)
  return safety
end

---The first step of the quickest future that is expected to reach a target and get away again.
---@param self Dodge
---@param cell Cell
---@param allowed table<Cell, true> First steps.
---@return Cell?
local function quickest(self, cell, allowed)
  local forecast, beat = self.forecast, self.forecast.beat
  -- A hunter that is not quite as expected can keep the bot dithering, until it will not turn back.
  local resolve = self.hunted and (1 - self.caution) * RESOLVE or 0
  local function rank(moment)
    local first, reached, steps = moment.first, moment.reached, self.steps[moment.cell]
    if not allowed[first] or (steps < 0 and not reached) then return nil end
    local time = reached and reached + (moment.time - reached) / 8 or moment.time
    local dithers = first == cell or first == self.behind
    return time / beat + (reached and 0 or HASTE * steps) + (dithers and resolve or 0)
  end
  local function will_do(moment)
    local here, reached = moment.cell, moment.reached
    if not reached then return moment.time > FAR * beat end
    local lasted = (moment.time - reached) / beat
    return self.final
      or (lasted >= CLEAR and cornered(self, here) == 0 and not self.patrolled[here])
      or lasted >= FAR / 2
  end
  local start = { cell = cell, time = 0, scene = forecast.foreseen }
  local found = search(self, start, rank, will_do)
  return found and found.first
end

---@param world World
---@param player mw.Player
---@param dangers mw.Danger[]
---@param aim Aim
---@return Cell? next The player's own cell, to wait; nil if every step is fatal.
---@return integer? ticks How long a wait is, unless it is a turn.
return function(world, player, dangers, aim)
  local forecast, cell = Forecast.new(world, player, dangers), player.cell
  local self = tables.merge(aim, { forecast = forecast, patrolled = {} })
  self.hunted = #forecast.foreseen > #forecast.patrols
  for _, patrol in ipairs(forecast.patrols) do
    for _, passed in ipairs(patrol.threat.route) do
      self.patrolled[passed] = true
    end
  end

  local safety, most, allowed, nearest = safeties(self, cell), 0, {}, nil
  local choices = tables.append({ cell }, forecast.ground.ways[cell])
  for _, to in ipairs(choices) do
    most = math.max(most, safety[to] or 0)
  end
  for _, to in ipairs(choices) do
    allowed[to] = safety[to] == most or nil
    if allowed[to] and (not nearest or math.ult(aim.steps[to], aim.steps[nearest])) then
      nearest = to
    end
  end
  local to = nearest and quickest(self, cell, allowed) or nearest
  return to, not forecast.in_turns and math.tointeger(forecast.beat) or nil
end
