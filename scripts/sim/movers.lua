-- An actor's way from cell to cell, once it has been decided. An actor counts as being in its
-- `cell` until it arrives in the next. For touching, it is in its `spot`, the cell nearest to it.

local bars = require("sim.bars")
local directions = require("lib.directions")
local events = require("sim.events")
local things = require("sim.things")

local movers = {}

---@alias Actor mw.Player|mw.Thing

---@alias Motion mw.Motion

---@class (partial) mw.Motion
---@field walk boolean? A rule set the actor walking, so its keys cannot turn it round.
---@field drift Drift? How it will slide on from the end.
---@field onward Motion[]? It has already moved farther: the rest of what is to be drawn.
---@field dx number? With `dy`, where the end is drawn from the start, across a seam or a portal.
---@field dy number?

local CATCH_UP_TICKS = 6 -- for the picture of an actor, after a jump next door

---Whether an actor is between two cells.
---@param actor Actor
---@return boolean
function movers.on_way(actor)
  local motion = actor.motion
  return motion ~= nil and (motion.step < motion.span or motion.onward ~= nil)
end

---@param world World
---@param actor Actor
---@param cell Cell
local function shift(world, actor, cell)
  local left, listeners = world.left, world.listeners
  if listeners.on_touch and not left[actor] then
    left[actor] = actor.spot or actor.cell
    world.shifted[#world.shifted + 1] = actor
  end
  actor.spot = cell
end

---Raises an event about what an actor did. That of a creature is only for the rules that asked.
---@param world World
---@param actor Actor
---@param name "enter"|"pickup"|"bump"
---@param event table
function movers.tell(world, actor, name, event)
  if actor.kind then
    event.creature, name = actor, "creature:" .. name
  else
    event.player = actor.id
  end
  events.raise(world, name, event)
end

---@param world World
---@param actor Actor
---@param cell Cell
---@param takes true|table<string, true> Every pickup, or these kinds.
local function pick_up(world, actor, cell, takes)
  for _, thing in ipairs(things.select(world, nil, cell)) do
    local kind = thing.kind
    if
      thing ~= actor
      and (takes == true and world.kinds[kind].pickup or takes ~= true and takes[kind])
    then
      things.remove(world, thing)
      movers.tell(world, actor, "pickup", { thing = thing, cell = cell })
    end
  end
end

---Puts an actor in a cell, and raises what follows from its coming.
---@param world World
---@param actor Actor
---@param cell Cell
---@param carried boolean? It is a thing that did not walk there, and so notices nothing.
function movers.enter(world, actor, cell, carried)
  local from, kind, listeners = actor.cell, world.kinds[actor.kind], world.listeners
  local heard = not kind
    or not carried and (listeners["on_creature:enter"] or listeners["creature:effects"])
  local first = heard and things.at(world, cell)
  if actor.spot ~= cell then shift(world, actor, cell) end
  actor.cell = cell
  if not kind then
    actor.steps, world.sight.stale, world.sight.visible = actor.steps + 1, true, nil
    if first then pick_up(world, actor, cell, true) end
  elseif kind.taken and not carried then
    pick_up(world, actor, cell, kind.taken)
  end
  if heard then movers.tell(world, actor, "enter", { cell = cell, from = from, thing = first }) end
end

local judged, judged_stamp, plain

---Whether a maze has neither seams nor portals, and so spares every move a look at its passage.
---@param maze Maze
---@return boolean
function movers.is_plain(maze)
  if maze ~= judged or maze.stamp ~= judged_stamp then
    judged, judged_stamp, plain = maze, maze.stamp, not (maze.wrap or maze:portals()[1])
  end
  return plain
end

---A motion to a neighbour, wall or no wall, or through a portal. It has yet to be given its span.
---@param maze Maze
---@param from Cell
---@param to Cell
---@return Motion motion
---@return number length
---@return Direction? facing
local function passage(maze, from, to)
  local motion = { from = from, to = to, step = 0, span = CATCH_UP_TICKS }
  local direction, length, dx, dy, kind
  if not movers.is_plain(maze) then
    direction, length, dx, dy, kind = maze:passage(from, to)
  end
  if not direction then
    dx, dy = maze:offset(from, to)
    kind = maze.wrap and "seam" or "side"
  end
  if kind ~= "side" then
    motion.dx, motion.dy = dx, dy
  end
  if kind == "portal" then return motion, length, direction end
  return motion, math.sqrt(dx * dx + dy * dy), directions.of(dx, dy)
end

---@param length number
---@param speed number
---@return integer
local function ticks(length, speed)
  local span = math.floor(length * 60 / speed + 0.5)
  return span > 1 and span or 1
end

---Starts an actor toward the next cell.
---@param world World
---@param actor Actor
---@param to Cell
---@param speed number Corridor widths a second.
---@return Motion
function movers.depart(world, actor, to, speed)
  local motion, length, facing = passage(world.maze, actor.cell, to)
  motion.span = ticks(length, speed)
  actor.motion, actor.facing, actor.spot = motion, facing, actor.spot or actor.cell
  return actor.motion
end

---Has an actor go the rest of its way at another speed.
---@param world World
---@param actor Actor
---@param speed number
function movers.hurry(world, actor, speed)
  local motion = actor.motion --[[@as Motion]]
  local span = ticks(select(2, passage(world.maze, motion.from, motion.to)), speed)
  motion.step, motion.span = motion.step * span // motion.span, span
end

---@param motion Motion
local function flip(motion)
  motion.from, motion.to, motion.step = motion.to, motion.from, motion.span - motion.step
  if motion.dx then
    motion.dx, motion.dy = 0 - motion.dx, 0 - motion.dy
  end
  motion.walk, motion.slide, motion.drift = nil, nil, nil
end

---Turns an actor round between two cells, if the way back is open to it.
---@param world World
---@param actor Actor
---@return boolean turned
function movers.reverse(world, actor)
  local motion, maze = actor.motion, world.maze
  ---@cast motion Motion
  local ahead, back = motion.to, motion.from
  if not (maze:linked(ahead, back) or bars.ghostly(world, actor)) then return false end
  if back ~= actor.cell and not bars.allowed(world, actor, back) then return false end
  flip(motion)
  actor.facing = maze:direction(ahead, back)
  if actor.kind and back ~= actor.cell then motion.walk = true end
  return true
end

---Puts an actor in any cell at once. If that is next door, its picture takes a moment to follow.
---@param world World
---@param actor Actor
---@param cell Cell
---@param walks boolean? A thing goes on its own feet.
function movers.jump(world, actor, cell, walks)
  local from, facing = actor.cell, world.maze:direction(actor.cell, cell)
  actor.motion = facing and (passage(world.maze, from, cell))
  if facing and facing ~= actor.facing then actor.facing = facing end
  if actor.x and not actor.kind then
    actor.x, actor.y = world.maze:position(cell)
    actor.last_x, actor.last_y, actor.motion = actor.x, actor.y, nil
  end
  if from ~= cell then movers.enter(world, actor, cell, not walks) end
  if actor.spot ~= cell then actor.spot = cell end
end

---Whether a wall has risen in an actor's way. It is not sent back to a cell that is now rock.
---@param world World
---@param actor Actor
---@param motion Motion
---@return boolean
local function walled_in(world, actor, motion)
  local maze = world.maze
  if maze:linked(motion.from, motion.to) or bars.ghostly(world, actor) then return false end
  return maze:is_floor(motion.from) or not maze:is_floor(motion.to)
end

---Sends an actor back to the cell that it set out from, still facing what stopped it.
---@param actor Actor
---@param motion Motion
local function recoil(actor, motion)
  flip(motion)
  actor.cell = motion.to
end

---Ends a walk in its new cell, unless something has come to bar that since it began. Only a wall
---turns back a player who went by the keys: the rules were asked, once, as they set out.
---@param world World
---@param actor Actor
---@param motion Motion
local function arrive(world, actor, motion)
  local to = motion.to
  if actor.cell == to then
    -- A solid thing has held the cell since it set out. Whoever leant on it may push afresh.
    actor.cell = motion.from
    for _, player in ipairs(world.state.players) do
      if world.maze:linked(player.cell, to) then player.bumped = nil end
    end
  end
  if walled_in(world, actor, motion) or motion.walk and not bars.allowed(world, actor, to) then
    return recoil(actor, motion)
  end
  movers.enter(world, actor, to)
end

---Takes an actor one tick along its way. A finished motion stays for that tick, for drawing.
---@param world World
---@param actor Actor
---@param motion Motion? Its own.
function movers.advance(world, actor, motion)
  if not motion then return end
  local step, span = motion.step + 1, motion.span
  if step > span then
    local onward = motion.onward
    local leg = onward and table.remove(onward, 1)
    if onward and leg then
      leg.step, leg.onward = 1, onward[1] and onward
    end
    actor.motion = leg
    return
  end
  motion.step = step
  if step * 2 < span then return end

  local to = motion.to
  local crossing = actor.spot ~= to
  if not (crossing or step == span) or motion.onward then return end
  local walking = motion.walk or not actor.kind and actor.cell ~= to
  if crossing then
    if walking and walled_in(world, actor, motion) then return recoil(actor, motion) end
    shift(world, actor, to)
  end
  if step < span then return end
  if walking then
    arrive(world, actor, motion)
  elseif actor.cell ~= to then
    movers.enter(world, actor, to, true)
  end
end

---A point of a motion. Across a seam or a portal, it goes half way out and comes half way in.
---@param maze Maze
---@param motion Motion
---@param share number From 0 to 1.
---@return number x
---@return number y
function movers.along(maze, motion, share)
  local x0, y0 = maze:position(motion.from)
  local x1, y1 = maze:position(motion.to)
  local dx, dy = motion.dx, motion.dy
  if not dx then return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share end
  if share < 0.5 then return x0 + dx * share, y0 + dy * share end
  return x1 - dx * (1 - share), y1 - dy * (1 - share)
end

---@param world World
---@param actor Actor
---@param alpha number How far through the last tick, from 0 to 1.
---@return number x
---@return number y
function movers.position(world, actor, alpha)
  if actor.x and not actor.kind then
    return actor.last_x + (actor.x - actor.last_x) * alpha,
      actor.last_y + (actor.y - actor.last_y) * alpha
  end
  local motion = actor.motion
  if not motion then return world.maze:position(actor.cell) end
  return movers.along(world.maze, motion, math.max(0, motion.step - 1 + alpha) / motion.span)
end

return movers
