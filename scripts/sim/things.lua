-- The things in a maze: one list, in the order of their ids.

local events = require("sim.events")
local index = require("sim.index")
local limits = require("lib.limits")
local problem = require("lib.problem")

local things = { before = index.before }

---@param world World
---@param thing table Has its kind and cell, and gains its id.
---@return mw.Thing
function things.add(world, thing)
  local state = world.state
  if #state.things >= limits.THINGS then
    problem.raise(("a maze can hold at most %d things"):format(limits.THINGS))
  end
  state.last_id = state.last_id + 1
  thing.id = state.last_id
  if world.kinds[thing.kind].mover then thing.spot = thing.cell end
  index.add(world, thing)
  return thing
end

---@param world World
---@param id integer
---@return mw.Thing?
---@return integer? position In the list of things.
function things.find(world, id)
  local list = index.of(world).list
  local low, high = 1, #list
  while low <= high do
    local middle = (low + high) // 2
    local found = list[middle].id
    if found == id then return list[middle], middle end
    if found < id then
      low = middle + 1
    else
      high = middle - 1
    end
  end
  return nil
end

things.remove = index.remove

---Those of some stored things whose kinds there still are. The mod may have been edited since.
---@param world World
---@param stored mw.Thing[]
---@return mw.Thing[]
function things.surviving(world, stored)
  local kept = {}
  for _, thing in ipairs(stored) do
    kept[#kept + 1] = world.kinds[thing.kind] and thing
  end
  return kept
end

---@param world World
---@param kind string? A full name.
---@param cell Cell?
---@return mw.Thing[] chosen A new list, oldest first.
function things.select(world, kind, cell)
  local list = cell and index.find(world, "cell", cell)
    or kind and index.find(world, "kind", kind)
    or index.of(world).list
  local chosen, count = {}, 0
  for i = 1, #list do
    local thing = list[i]
    if not (kind and cell) or thing.kind == kind then
      count = count + 1
      chosen[count] = thing
    end
  end
  return chosen
end

---The thing that stands for all those on a cell. Places put stairs on their starts, which nobody
---sees, so there a start gives way.
---@param world World
---@param list mw.Thing[]
---@return mw.Thing?
function things.foremost(world, list)
  for i = 1, list[2] and world.state.place and #list or 0 do
    if list[i].kind ~= "start" then return list[i] end
  end
  return list[1]
end

---The first thing on a cell.
---@param world World
---@param cell Cell
---@param kind string? A full name.
---@return mw.Thing?
function things.at(world, cell, kind)
  local list = index.find(world, "cell", cell)
  local i, thing = 1, list[1]
  if thing and not kind then return things.foremost(world, list) end
  while thing and thing.kind ~= kind do
    i = i + 1
    thing = list[i]
  end
  return thing
end

---The things that can be touched in a cell, oldest first. Do not change the list, or keep it.
---@param world World
---@param spot Cell
---@return mw.Thing[]
function things.near(world, spot)
  return index.find(world, "spot", spot)
end

---@param world World
---@param thing mw.Thing
---@param player mw.Player
function things.pick_up(world, thing, player)
  things.remove(world, thing)
  events.raise(world, "pickup", { player = player.id, thing = thing, cell = thing.cell })
end

---The floor cells that hold no thing, in order.
---@param world World
---@param among Cell[]?
---@return Cell[]
function things.free_cells(world, among)
  local maze, free, taken = world.maze, {}, {}
  -- Among all the cells, one pass over the things is cheaper than a look at each cell.
  for _, thing in ipairs(among and {} or world.state.things) do
    taken[thing.cell] = true
  end
  for i = 1, among and #among or maze.cells do
    local cell = among and among[i] or i
    if not taken[cell] and maze:is_floor(cell) and not (among and things.at(world, cell)) then
      free[#free + 1] = cell
    end
  end
  return free
end

return things
