-- Tells "cannot be won" from "the bot did not win". It reasons from the rules' demands, and claims
-- nothing that the bot's own play has contradicted.

local bounds = require("solve.bounds")
local demands = require("solve.bot.demands")
local events = require("sim.events")
local one_way = require("solve.bot.one_way")
local tables = require("lib.tables")

local proof = {}

local lengths = bounds.lengths

---The hooks that a player cannot set off, or only once it is too late.
local UNPROMPTED = tables.set({ "on_start", "on_tick", "on_clear", "on_ending" })

---What a maze was like at one moment.
---@class Position
---@field cells Cell[] Where each player was.
---@field tick integer
---@field head_start integer The most ticks that anyone had spent on the way to the next cell.
---@field speed number Of the fastest player.
---@field revision integer
---@field last_id integer
---@field wanted Demands Of the first player.

---@param world World
---@return number
local function top_speed(world)
  local speed = world.speed
  for _, player in ipairs(world.state.players) do
    speed = math.max(speed, player.pace or 0)
  end
  return speed
end

---@param world World
---@param head_start integer?
---@return Position
function proof.note(world, head_start)
  local state, cells = world.state, {}
  for i, player in ipairs(state.players) do
    cells[i] = player.cell
  end
  return {
    cells = cells,
    tick = state.tick,
    head_start = head_start or 0,
    speed = top_speed(world),
    revision = world.maze.revision,
    last_id = state.last_id,
    wanted = demands.gather(world, state.players[1]),
  }
end

---A listener that strikes from a position each cell that is later found open. A creature or a trap
---that comes and goes is no wall, even if it ends where it began.
---@param position Position
---@return fun(wanted: Demands)?
function proof.follow_barriers(position)
  local opening = position.wanted
  return opening.blocked[1]
    and function(wanted)
      local still, kept = tables.set(wanted.blocked), {}
      for _, cell in ipairs(opening.blocked) do
        kept[#kept + 1] = still[cell] and cell or nil
      end
      opening.blocked = kept
    end
end

---Distances from `starts`, with every lock open whose key can be reached.
---@param maze Maze
---@param starts Cell[]
---@param locks mw.Lock[]
---@param barred Cell[]
---@return integer[] steps
---@return mw.Lock[] shut The locks that never open.
function proof.reach(maze, starts, locks, barred)
  while true do
    local blocked, opened, shut = tables.append({}, barred), {}, {}
    for _, lock in ipairs(locks) do
      blocked[#blocked + 1] = lock.cell
    end
    local steps = maze:distances(starts, { blocked = blocked })
    for _, lock in ipairs(locks) do
      if steps[lock.key] >= 0 then opened[lock.cell] = true end
    end
    for _, lock in ipairs(locks) do
      if not opened[lock.cell] then shut[#shut + 1] = lock end
    end
    if #shut == #locks then return steps, shut end
    locks = shut
  end
end

---No route that meets the demands has fewer steps than this.
---@param walks Walks
---@param wanted Demands
---@return number
local function fewest_steps(walks, wanted)
  local fewest = lengths(wanted.goals, walks.steps)[1] or 0
  for _, errand in ipairs(wanted.errands) do
    fewest = math.max(fewest, bounds.fewest_steps(walks, errand.cells, errand.count))
  end
  for _, lock in ipairs(wanted.goals[1] and wanted.locks or {}) do
    local without, keys = walks.maze:distances(walks.starts, { blocked = { lock.cell } }), {}
    for _, other in ipairs(lengths(wanted.goals, without)[1] and {} or wanted.locks) do
      if other.cell == lock.cell then keys[#keys + 1] = other.key end
    end
    if lengths(keys, walks.steps)[1] then
      fewest = math.max(fewest, bounds.fewest_steps(walks, keys, 1))
    end
  end
  return fewest
end

---The fewest ticks in which the movement style can take any step of this maze.
---@param world World
---@param speed number
---@return number
local function quickest_step(world, speed)
  local maze, style = world.maze, world.recipe.move.style
  if style == "step" then return 1 end
  local shortest = math.huge
  for _, pair in ipairs(maze:passages()) do
    local _, there = maze:passage(pair[1], pair[2])
    local _, back = maze:passage(pair[2], pair[1])
    shortest = math.min(shortest, there or back, back or there)
  end
  local ticks = shortest * 60 / speed
  -- A free mover cuts corners.
  return style == "free" and ticks / 4 or math.max(1, math.floor(ticks + 0.5))
end

---@param wanted Demands
---@param steps integer[]
---@param shut mw.Lock[]
---@param barred Cell[]
---@return string?
local function out_of_reach(wanted, steps, shut, barred)
  local locked = ": the key in cell %d, for the gate in cell %d, is locked away itself"
  local cause = shut[1] and locked:format(shut[1].key, shut[1].cell)
    or barred[1]
      and (" while cell %d is barred%s"):format(barred[1], barred[2] and ", among others" or "")
  for _, errand in ipairs(wanted.errands) do
    local reachable = #lengths(errand.cells, steps)
    if reachable < errand.count then
      local message = "%d things must be collected, but only %d can be reached%s"
      return message:format(errand.count, reachable, cause or "")
    end
  end
  if wanted.goals[1] and not lengths(wanted.goals, steps)[1] then
    return ("the exit in cell %d cannot be reached%s"):format(wanted.goals[1], cause or "")
  end
  return nil
end

---Whether the player could get to an untrusted thing that no demand mentions. It might be a lever,
---or a clock that buys time.
---@param world World
---@param wanted Demands
---@param steps integer[]
---@return boolean
local function has_unknown_thing(world, wanted, steps)
  local known = tables.join(wanted.goals, wanted.avoid)
  for _, errand in ipairs(wanted.errands) do
    tables.append(known, errand.cells)
  end
  for _, lock in ipairs(wanted.locks) do
    tables.append(known, { lock.cell, lock.key })
  end
  local is_known = tables.set(known)
  for _, thing in ipairs(world.state.things) do
    local strange = not world.kinds[thing.kind].trusted and not is_known[thing.cell]
    if strange and steps[thing.cell] >= 0 then return true end
  end
  return false
end

---Whether an untrusted rule answers to what a player does.
---@param instance RuleInstance
---@return boolean
local function reacts(instance)
  if instance.rule.trusted then return false end
  for hook in next, instance.hooks do
    if hook:find("^on_") and not UNPROMPTED[hook] then return true end
  end
  return false
end

---Whether a mod's rule might give a way that the bot never tried: buy time, dig, or lift what it
---bars. It is taken at its word only for the errands and the deadline that it declares.
---@param world World
---@param about_time boolean The proof rests on the deadline.
---@return boolean
local function has_unknown_rule(world, about_time)
  local given = {}
  events.ask(world, "demands", function(instance, wanted)
    given[instance] = wanted
  end, 1)
  for _, instance in ipairs(world.rules) do
    local wanted = given[instance] or {}
    local bars = (wanted.barred or {})[1] or (wanted.fatal or {})[1]
    local explained = instance.hooks.demands and not bars and (wanted.deadline or not about_time)
    if reacts(instance) and not explained then return true end
  end
  return false
end

---Why the demands could not be met from a position in the maze that a failed run ended in.
---@param world World
---@param position Position
---@return string? reason
---@return boolean? certain Nothing in the maze could have changed that.
function proof.hopeless(world, position)
  local maze, starts, wanted = world.maze, position.cells, position.wanted
  if maze.revision ~= position.revision or world.state.last_id ~= position.last_id then
    return nil
  end

  -- What was barred then and is not now may have opened for anyone.
  local now, barred = demands.gather(world, world.state.players[1]), {}
  for _, cell in ipairs(wanted.blocked) do
    if tables.index(now.blocked, cell) then barred[#barred + 1] = cell end
  end
  local steps, shut = proof.reach(maze, starts, wanted.locks, barred)
  local reason, deadline = out_of_reach(wanted, steps, shut, barred), wanted.deadline
  if not reason and not starts[2] and one_way.any(maze) then
    local can_finish =
      one_way.can_finish(maze, starts[1], tables.merge(wanted, { blocked = barred }))
    reason = not can_finish and "every way round the one-way passages leaves something out" or nil
  end
  local about_time = not reason
  if about_time and deadline and world.state.tick - position.tick <= deadline then
    local walks = { maze = maze, starts = starts, steps = steps, goals = wanted.goals }
    local speed = math.max(position.speed, top_speed(world))
    local ticks = fewest_steps(walks, wanted) * quickest_step(world, speed)
    local given = deadline + position.head_start
    local message = "the timer gives %.1f s, but every route takes at least %.1f s"
    reason = ticks >= given and message:format(given / 60, ticks / 60) or nil
  end
  if not reason then return nil end
  -- Another place may hold another way in, or more time.
  if world.state.place then return reason, false end
  return reason,
    not (has_unknown_thing(world, wanted, steps) or has_unknown_rule(world, about_time))
end

return proof
