-- Moving between cells, for players and things alike. A mover counts as being in its `cell` until
-- it arrives in the next. For touching, it is in its `spot`, the cell that it is nearest to.

local directions = require("lib.directions")
local events = require("sim.events")
local things = require("sim.things")

local movers = {}

---@alias Mover mw.Player|mw.Thing

local SLIDE_TICKS = 6 -- how long the picture of a mover takes to catch up with a jump next door

---Whether the mover is between two cells.
---@param mover Mover
---@return boolean
function movers.on_way(mover)
  local motion = mover.motion
  return motion ~= nil and motion.step < motion.span
end

---@param world World
---@param mover Mover
---@param cell Cell
local function shift(world, mover, cell)
  local left = world.left
  if world.listeners.on_touch and not left[mover] then
    left[mover] = mover.spot or mover.cell
    world.shifted[#world.shifted + 1] = mover
  end
  mover.spot = cell
end

---Puts a mover in a cell, and raises what follows from a player's coming.
---@param world World
---@param mover Mover
---@param cell Cell
function movers.enter(world, mover, cell)
  local from = mover.cell
  if mover.spot ~= cell then shift(world, mover, cell) end
  mover.cell = cell
  if mover.kind then return end

  local player = mover --[[@as mw.Player]]
  player.steps, world.sight.stale, world.sight.visible = player.steps + 1, true, nil
  local first = things.at(world, cell)
  if first then
    for _, thing in ipairs(things.select(world, nil, cell)) do
      if world.kinds[thing.kind].pickup then things.pick_up(world, thing, player) end
    end
  end
  events.raise(world, "enter", { player = player.id, cell = cell, from = from, thing = first })
end

---Starts a mover toward a neighbour.
---@param world World
---@param mover Mover
---@param to Cell
---@param speed number Corridor widths a second.
function movers.depart(world, mover, to, speed)
  local x0, y0 = world.maze:position(mover.cell)
  local x1, y1 = world.maze:position(to)
  local dx, dy = x1 - x0, y1 - y0
  local span = math.floor(math.sqrt(dx * dx + dy * dy) * 60 / speed + 0.5)
  mover.motion = { from = mover.cell, to = to, step = 0, span = span > 1 and span or 1 }
  mover.facing, mover.spot = directions.of(dx, dy), mover.spot or mover.cell
end

---Turns a mover round between two cells.
---@param world World
---@param mover Mover
function movers.reverse(world, mover)
  local motion = mover.motion --[[@as mw.Motion]]
  motion.from, motion.to, motion.step = motion.to, motion.from, motion.span - motion.step
  mover.facing = world.maze:direction(motion.from, motion.to)
end

---Puts a mover in any cell at once.
---@param world World
---@param mover Mover
---@param cell Cell
function movers.jump(world, mover, cell)
  local from, facing = mover.cell, world.maze:direction(mover.cell, cell)
  mover.motion = facing and { from = from, to = cell, step = 0, span = SLIDE_TICKS }
  mover.facing = facing or mover.facing
  if mover.x and not mover.kind then
    mover.x, mover.y = world.maze:position(cell)
    mover.last_x, mover.last_y, mover.motion = mover.x, mover.y, nil
  end
  if from ~= cell then movers.enter(world, mover, cell) end
  mover.spot = cell
end

---Takes a mover one tick along its way. A finished motion stays for that tick, for drawing.
---@param world World
---@param mover Mover
function movers.advance(world, mover)
  local motion = mover.motion
  if not motion then return end
  local step, span, to = motion.step + 1, motion.span, motion.to
  if step > span then
    mover.motion = nil
    return
  end
  motion.step = step
  if step * 2 >= span and mover.spot ~= to then shift(world, mover, to) end
  if step == span and mover.cell ~= to then movers.enter(world, mover, to) end
end

---@param world World
---@param mover Mover
---@param alpha number How far through the last tick, from 0 to 1.
---@return number x
---@return number y
function movers.position(world, mover, alpha)
  if mover.x and not mover.kind then
    return mover.last_x + (mover.x - mover.last_x) * alpha,
      mover.last_y + (mover.y - mover.last_y) * alpha
  end
  local motion = mover.motion
  if not motion then return world.maze:position(mover.cell) end
  local share = math.max(0, motion.step - 1 + alpha) / motion.span
  local x0, y0 = world.maze:position(motion.from)
  local x1, y1 = world.maze:position(motion.to)
  return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
end

---@param world World
---@param first Mover
---@param second Mover
local function raise_touch(world, first, second)
  if first.kind and not second.kind then
    first, second = second, first
  end
  local event = { cell = first.spot }
  if first.kind then
    event.thing, event.other = first, second
  elseif second.kind then
    event.player, event.thing = first.id, second
  else
    event.player, event.other = math.min(first.id, second.id), math.max(first.id, second.id)
  end
  events.raise(world, "touch", event)
end

---@param world World
---@param mover Mover
---@return boolean
local function present(world, mover)
  if mover.kind then return things.find(world, mover.id) ~= nil end
  return not mover.out
end

---Raises `touch` for each two movers that have met or swapped cells since the last call.
---@param world World
function movers.touch(world)
  local shifted, left, done = world.shifted, world.left, {}
  world.shifted, world.left = {}, {}

  ---@param mover Mover
  ---@param others Mover[]
  local function compare(mover, others)
    for i = 1, #others do
      local other = others[i]
      local spot = other.spot
      local met = spot
        and (spot == mover.spot or (spot == left[mover] and left[other] == mover.spot))
      if met and not done[other] and present(world, other) and present(world, mover) then
        raise_touch(world, mover, other)
      end
    end
  end

  for _, mover in ipairs(shifted) do
    done[mover] = true
    compare(mover, world.state.players)
    compare(mover, world.state.things)
  end
end

return movers
