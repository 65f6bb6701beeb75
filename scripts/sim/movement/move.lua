-- The one move. Whether keys or a rule drive an actor, this finds the passage, asks whether it may
-- be taken, and takes it or bumps.

local bars = require("sim.bars")
local movers = require("sim.movers")
local routes = require("sim.routes")
local turns = require("sim.movement.turns")

local move = {}

---What is left of a slide.
---@alias Drift { direction: Direction, cells: integer? }

local SLIDE_TICKS = 4 -- for the picture of each cell of a slide, in `step`

---Corridor widths a second: as set, or as last driven, or its kind's, or the players'.
---@param world World
---@param actor Actor
---@return number
function move.speed(world, actor)
  local kind = actor.kind
  return actor.pace or kind and (actor.gait or world.kinds[kind].speed) or world.speed
end

---Raises `bump`: for a player, once for as long as they keep pushing the same way.
---@param world World
---@param actor Actor
---@param event table
function move.bump(world, actor, event)
  actor.facing = event.direction or actor.facing
  if not actor.kind then
    if actor.bumped then return end
    actor.bumped = true
  end
  movers.tell(world, actor, "bump", event)
end

---The cell that lies in a direction, unless a wall does.
---@param world World
---@param actor Actor
---@param direction Direction
---@return Cell?
local function ahead(world, actor, direction)
  local maze, cell = world.maze, actor.cell
  return bars.ghostly(world, actor) and maze:facing(cell, direction) or maze:toward(cell, direction)
end

---Takes an actor to the next cell: at once in `step`, and otherwise at its speed.
---@param world World
---@param actor Actor
---@param to Cell
---@param speed number?
local function take(world, actor, to, speed)
  local kind = world.kinds[actor.kind]
  if kind then
    world.state.things_move = true
  else
    actor.bumped = nil
  end
  if world.style.turns then return movers.jump(world, actor, to, true) end
  local motion = movers.depart(world, actor, to, speed or move.speed(world, actor))
  if not kind then return end
  motion.walk = true
  -- So that nobody else sets out for its new cell, and whoever pushed it can follow.
  if kind.solid then actor.cell = to end
end

---Moves an actor in a direction, or else toward a cell. Pushing at a wall or a bar is a bump.
---@param world World
---@param actor Actor
---@param direction Direction?
---@param target Cell?
---@param speed number? For this move alone.
---@return boolean moved
function move.go(world, actor, direction, target, speed)
  local to
  if direction then
    to = ahead(world, actor, direction)
    if not to then
      move.bump(world, actor, { cell = actor.cell, direction = direction, wall = true })
    end
  elseif target and target ~= actor.cell and target <= world.maze.cells then
    to = routes.next_cell(world, actor, target)
  end
  if not to then return false end

  local allowed, reason, thing, other = bars.allowed(world, actor, to)
  if allowed then
    take(world, actor, to, speed)
  else
    direction = world.maze:direction(actor.cell, to)
    local event =
      { cell = to, direction = direction, thing = thing, reason = reason, other = other }
    move.bump(world, actor, event)
  end
  return allowed
end

---Turns a player round between two cells, if a key points back.
---@param world World
---@param player mw.Player
---@param direction Direction
---@return boolean turned
function move.turn_back(world, player, direction)
  local motion = player.motion --[[@as Motion]]
  return world.maze:toward(motion.to, direction) == motion.from and movers.reverse(world, player)
end

---Moves an actor as a rule asks. One that is between two cells can only be turned round.
---@param world World
---@param actor Actor
---@param direction Direction?
---@param target Cell?
---@param speed number?
---@return boolean moved
function move.walk(world, actor, direction, target, speed)
  local before = actor.motion --[[@as Motion?]]
  if world.style.turns then
    if not move.go(world, actor, direction, target) then return false end
    turns.extend(world, actor, before)
  elseif before and before.step < before.span then
    local back = direction and world.maze:toward(before.to, direction) or target
    local holds_cell = before.walk and actor.cell == before.to
    return back == before.from and not holds_cell and movers.reverse(world, actor)
  elseif move.go(world, actor, direction, target, speed) then
    actor.motion.walk = true
    if not actor.kind then
      actor.queued, actor.heading = nil, actor.heading and actor.facing
    end
  else
    return false
  end
  return true
end

---Takes an actor over the next cell of a slide, which keeps straight on where a walk would veer.
---@param world World
---@param actor Actor
---@param drift Drift
---@return boolean moved
function move.drift(world, actor, drift)
  local maze, cell, direction = world.maze, actor.cell, drift.direction
  local to = ahead(world, actor, direction)
  if to and to ~= maze:facing(cell, direction) and maze:direction(cell, to) ~= direction then
    move.bump(world, actor, { cell = cell, direction = direction, wall = true })
    return false
  end
  if not move.walk(world, actor, direction) then return false end

  local motion = actor.motion --[[@as Motion]]
  local leg = motion.onward and motion.onward[#motion.onward] or motion
  leg.slide = true
  if world.style.turns then leg.span = SLIDE_TICKS end
  move.slide(world, actor, direction, drift.cells and drift.cells - 1)
  return true
end

---Has an actor slide on from the cell that it is in or is making for, in place of any other slide.
---@param world World
---@param actor Actor
---@param direction Direction
---@param cells integer? How far at most.
function move.slide(world, actor, direction, cells)
  local drift = cells ~= 0 and { direction = direction, cells = cells } or nil
  if world.style.turns then
    turns.slide(world, actor, drift)
  elseif actor.motion then
    actor.motion.drift = drift
  elseif drift then
    move.drift(world, actor, drift)
  end
end

return move
