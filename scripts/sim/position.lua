-- A position is the part of a run that decides what can happen next. Whatever is not named here is
-- part of it, so a new field is safe until someone proves that it does not matter.

local data = require("native.data")
local tables = require("lib.tables")

local position = {}

---Changes to what a position holds, for a caller who knows what the rules depend on. In each table
---a field is true to be left out, false to be kept, or a function of its holder that says which.
---@class Omissions
---@field run table? Of the run's state, such as "vision".
---@field players table?
---@field things table?
---@field rules table<string, table|true>? By name: of its `state` and `run_state`, or all of it.
---@field ordered boolean? The order of the things counts.

---All that makes a position, in one table that holds good until the maze is replaced.
---@class Outline
---@field parts table
---@field mask Mask
---@field scene Mask The same, but it leaves out the actors.
---@field player Mask
---@field thing Mask
---@field rules RuleInstance[]
---@field omit Omissions
---@field maze Maze
---@field stamp integer? The maze's, when its walls were put among the parts.

local OF_RUN = tables.set({ "seed", "tick", "score", "mazes", "last_id", "things_move" })
local OF_PLAYER = tables.set({ "name", "steps", "last_x", "last_y" })
local OF_SELF = { name = true, options = true, random = true }
local OF_MOTION = { onward = true }
local NONE = {}

---@param actor Actor
local function when_finished(actor)
  local motion = actor.motion --[[@as Motion]]
  return (motion.step >= motion.span and not motion.drift) or OF_MOTION
end

---Where moves take turns, an actor is there at once and only its picture is on the way.
---@param actor Actor
local function when_there(actor)
  local motion = actor.motion --[[@as Motion]]
  return motion.to == actor.cell or motion.onward ~= nil or OF_MOTION
end

---@param thing Mask
---@param ordered boolean?
---@return Mask
local function list_mask(thing, ordered)
  if not ordered then return { [0] = thing } end
  return setmetatable({}, {
    __index = function(_, place)
      return place > 0 and thing or nil
    end,
  })
end

---@param world World
---@param omit Omissions
---@return Outline
local function new_outline(world, omit)
  local actor = { spot = not world.listeners.on_touch }
  actor.motion = world.style.turns and when_there or when_finished
  local thing = tables.merge(actor, { id = true }, omit.things)
  local player = tables.merge(actor, OF_PLAYER, omit.players)
  local run = tables.merge(OF_RUN, omit.run, { players = true, things = true })

  local parts = { world.state, false, world.resting }
  local scene = { run } ---@type (table|boolean)[]
  for _, rule in ipairs(world.rules) do
    local own = omit.rules and omit.rules[rule.name]
    if own ~= true then own = tables.merge(rule.rule.tallies, own) end
    tables.append(parts, { rule.stream, rule.self })
    scene[#parts - 1] = own == true or own.random
    scene[#parts] = tables.merge(OF_SELF, { state = own, run_state = own })
  end
  local actors = { players = list_mask(player, true), things = list_mask(thing, omit.ordered) }
  return {
    parts = parts,
    mask = tables.merge(scene, { tables.merge(run, actors) }),
    scene = scene,
    player = player,
    thing = thing,
    rules = world.rules,
    omit = omit,
    maze = world.maze,
  }
end

---@param world World
---@param omit Omissions Give the same table each time, and do not change it.
---@return Outline
function position.outline(world, omit)
  local outline, maze = world.outline, world.maze
  if
    not outline
    or outline.rules ~= world.rules
    or outline.maze ~= maze
    or outline.omit ~= omit
  then
    outline = new_outline(world, omit)
    world.outline = outline
  end
  if outline.stamp ~= maze.stamp then
    outline.parts[2], outline.stamp = data.fingerprint(maze:export().state), maze.stamp
  end
  return outline
end

---16 bytes, equal for equal positions of one run. They leave out the tick, score, steps, animation,
---the maze's revision, the ids of things and their order.
---@param world World
---@param omit Omissions? Give the same table each time, and do not change it.
---@return string
function position.whole(world, omit)
  local outline = position.outline(world, omit or NONE)
  return data.fingerprint(outline.parts, outline.mask)
end

return position
