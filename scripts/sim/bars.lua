-- What keeps an actor out of a cell: walls, the rules' `allows`, and whatever is solid.

local events = require("sim.events")
local index = require("sim.index")
local tables = require("lib.tables")
local things = require("sim.things")

local bars = {}

local CROWD = 8 -- things in one cell, which are dearer to look through than the kinds

---@param world World
---@return boolean
local function has_solids(world)
  for name, kind in next, world.kinds do
    if kind.solid and index.find(world, "kind", name)[1] then return true end
  end
  return false
end

---What an actor would meet in a cell: the last solid thing there, or else the first thing.
---@param world World
---@param actor Actor
---@param cell Cell
---@return mw.Thing? thing
---@return boolean? solid
local function occupant(world, actor, cell)
  local all, kinds = index.find(world, "cell", cell), world.kinds
  if not all[1] then return nil end
  for i = all[CROWD] and not has_solids(world) and 0 or #all, 1, -1 do
    if kinds[all[i].kind].solid and all[i] ~= actor then return all[i], true end
  end
  return things.foremost(world, all)
end

---A move, as `allows` is asked about it.
---@param world World
---@param actor Actor
---@param from Cell
---@param to Cell
---@return mw.Action action
---@return boolean? solid Its thing is.
function bars.action(world, actor, from, to)
  local thing, solid = occupant(world, actor, to)
  local kind = thing and thing.kind
  if actor.kind then
    return { type = "move", creature = actor, from = from, cell = to, thing = thing, kind = kind },
      solid
  end
  return { type = "move", player = actor.id, from = from, cell = to, thing = thing, kind = kind },
    solid
end

---@param world World
---@param cell Cell
---@return integer? player One who is in the cell, or on the way there.
local function player_in(world, cell)
  for _, player in ipairs(world.state.players) do
    local there = player.cell == cell or (player.motion and player.motion.to == cell)
    if there and not player.out then return player.id end
  end
  return nil
end

---Whether an actor may move into a cell, walls aside.
---@param world World
---@param actor Actor
---@param to Cell
---@param from Cell? If not where it is.
---@return boolean allowed
---@return Text? reason
---@return mw.Thing? thing What stands there.
---@return integer? other The player who stands in the way of a solid creature.
function bars.allowed(world, actor, to, from)
  local kind = world.kinds[actor.kind]
  local hook = kind and "creature:allows" or "allows"
  local allowed, reason = true, nil
  local thing, solid
  if world.listeners[hook] and not (kind and kind.ignored.allows) then
    local action
    action, solid = bars.action(world, actor, from or actor.cell, to)
    thing = action.thing
    allowed, reason = events.allows(world, action, hook)
  else
    thing, solid = occupant(world, actor, to)
  end
  if not kind then return allowed and not solid, reason, thing end
  if kind.ignored.solid then return allowed, reason, thing end
  local other = kind.solid and player_in(world, to) or nil
  return allowed and not (solid or other), reason, thing, other
end

---@param world World
---@param actor Actor
---@return boolean? ghostly Whether it walks through walls.
function bars.ghostly(world, actor)
  local kind = actor.kind
  return kind and world.kinds[kind].ignored.walls
end

---The cells that no wall parts from an actor.
---@param world World
---@param actor Actor
---@return Cell[]
function bars.open(world, actor)
  local maze, cell = world.maze, actor.cell
  if not bars.ghostly(world, actor) then return maze:links(cell) end
  local cells = maze:neighbours(cell)
  for _, far in ipairs(maze:links(cell)) do
    if not tables.index(cells, far) then cells[#cells + 1] = far end
  end
  return cells
end

---The cells that an actor could move into now.
---@param world World
---@param actor Actor
---@return Cell[]
function bars.ways(world, actor)
  local ways = bars.open(world, actor)
  for i = #ways, 1, -1 do
    if not bars.allowed(world, actor, ways[i]) then table.remove(ways, i) end
  end
  return ways
end

return bars
