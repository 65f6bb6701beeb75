-- A position is the part of a run that decides what can happen next. Whatever is not named here is
-- part of it, so a new field is safe until someone proves that it does not matter.

local data = require("native.data")
local tables = require("lib.tables")

---More fields to leave out, for a caller who knows that no rule depends on them.
---@class Omissions
---@field run string[]? Of the run's state, such as "vision".
---@field actors string[]? Of players and things, such as "facing".
---@field rules table<string, string[]>? Of each rule's `state` and `run_state`, by its name.

---All that makes a position, in one table that holds good until the maze is replaced.
---@class Outline
---@field parts table
---@field mask Mask
---@field rules RuleInstance[]
---@field omit Omissions?
---@field maze Maze
---@field stamp integer? The maze's, when its walls were put among the parts.

local OF_RUN = { "seed", "tick", "score", "mazes", "last_id", "things_move" }
local OF_PLAYER = { "name", "steps", "last_x", "last_y" }
local OF_SELF = { name = true, options = true, random = true }
local OF_MOTION = { onward = true }
local NONE = {}

---@param own string[]
---@param more string[]?
---@return Mask
local function leave_out(own, more)
  return tables.merge(tables.set(own), tables.set(more or NONE))
end

---@param actor Actor
local function when_finished(actor)
  return actor.motion.step >= actor.motion.span or OF_MOTION
end

---Where moves take turns, an actor is there at once and only its picture is on the way.
---@param actor Actor
local function when_there(actor)
  local motion = actor.motion
  return motion.to == actor.cell or motion.onward ~= nil or OF_MOTION
end

---@param world World
---@param omit Omissions
---@return Mask
local function state_mask(world, omit)
  local mask = leave_out(OF_RUN, omit.run)
  local actor = { spot = not world.listeners.on_touch }
  actor.motion = world.style.turns and when_there or when_finished
  mask.things = { [0] = tables.merge(actor, leave_out({ "id" }, omit.actors)) }
  mask.players = {}
  for seat in ipairs(world.state.players) do
    mask.players[seat] = tables.merge(actor, leave_out(OF_PLAYER, omit.actors))
  end
  return mask
end

---@param world World
---@param omit Omissions?
---@return Outline
local function outline_of(world, omit)
  local parts = { world.state, false, world.resting }
  local mask = { state_mask(world, omit or NONE) }
  for _, rule in ipairs(world.rules) do
    local own = omit and omit.rules and omit.rules[rule.name]
    own = own and tables.set(own)
    tables.append(parts, { rule.stream, rule.self })
    mask[#parts] = tables.merge(OF_SELF, { state = own, run_state = own })
  end
  return { parts = parts, mask = mask, rules = world.rules, omit = omit, maze = world.maze }
end

---16 bytes, equal for equal positions of one run. They leave out the tick, score, steps, animation,
---the maze's revision, the ids of things and their order.
---@param world World
---@param omit Omissions? Give the same table each time, and do not change it.
---@return string
return function(world, omit)
  local outline, maze = world.outline, world.maze
  if
    not outline
    or outline.rules ~= world.rules
    or outline.maze ~= maze
    or outline.omit ~= omit
  then
    outline = outline_of(world, omit)
    world.outline = outline
  end
  if outline.stamp ~= maze.stamp then
    outline.parts[2], outline.stamp = data.fingerprint(maze:export().state), maze.stamp
  end
  return data.fingerprint(outline.parts, outline.mask)
end
