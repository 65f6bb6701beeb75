-- A turn in `step` is played out within its tick: the move, whatever the rules walk or slide
-- because of it, then `on_turn`, and last the creatures. This notes what is left of it.

local events = require("sim.events")

local turns = {}

---@class Turn
---@field maze Maze Where it is being played.
---@field slides { actor: Actor, cell: Cell, drift: Drift }[]
---@field slid table<string, true> The steps that slides have taken, since one may come full circle.
---@field held table[] The `turn` events that wait for the moves to end.
---@field owed integer How many moves the creatures have to make.

---@param world World
---@return Turn
local function current(world)
  if not world.turn or world.turn.maze ~= world.maze then
    world.turn = { maze = world.maze, slides = {}, slid = {}, held = {}, owed = 0 }
  end
  return world.turn
end

---Holds back `on_turn`, so that it is told where the player ended up.
---@param world World
---@return Turn
local function postpone(world)
  local turn = current(world)
  events.withdraw(world, "turn", turn.held)
  return turn
end

---@param world World
---@param player mw.Player
---@param moved boolean
function turns.take(world, player, moved)
  events.raise(world, "turn", { player = player.id, cell = player.cell, moved = moved })
  if world.turn then postpone(world) end
  if world.listeners.drive then current(world).owed = current(world).owed + 1 end
end

---Notes that a rule has walked an actor. Moves that come together are drawn one after another.
---@param world World
---@param actor Actor
---@param before Motion? Its motion until now.
function turns.extend(world, actor, before)
  postpone(world)
  if not before or before.step > (actor.kind and 0 or 1) then return end
  local leg = actor.motion
  before.onward, actor.motion = before.onward or {}, before
  table.insert(before.onward, leg)
end

---@param world World
---@param actor Actor
---@param drift Drift? Nil ends its slide.
function turns.slide(world, actor, drift)
  local slides = postpone(world).slides
  for i = #slides, 1, -1 do
    if slides[i].actor == actor then table.remove(slides, i) end
  end
  slides[#slides + 1] = drift and { actor = actor, cell = actor.cell, drift = drift }
end

return turns
