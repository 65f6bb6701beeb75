-- The things in a maze: one list, in the order of their ids. There is no index by cell, which
-- would be state outside the run; a scan happens only when someone enters a cell.

local events = require("sim.events")
local limits = require("lib.limits")
local problem = require("lib.problem")

local things = {}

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
  state.things[#state.things + 1] = thing
  return thing
end

---@param world World
---@param id integer
---@return mw.Thing?
---@return integer index
function things.find(world, id)
  local list = world.state.things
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
  return nil, 0
end

---@param world World
---@param thing mw.Thing
function things.remove(world, thing)
  local found, index = things.find(world, thing.id)
  if found then table.remove(world.state.things, index) end
end

---@param world World
---@param kind string? A full name.
---@param cell Cell?
---@return mw.Thing[]
function things.select(world, kind, cell)
  local list, chosen, count = world.state.things, {}, 0
  for i = 1, #list do
    local thing = list[i]
    if (not cell or thing.cell == cell) and (not kind or thing.kind == kind) then
      count = count + 1
      chosen[count] = thing
    end
  end
  return chosen
end

---The first thing on a cell.
---@param world World
---@param cell Cell
---@param kind string? A full name.
---@return mw.Thing?
function things.at(world, cell, kind)
  local list = world.state.things
  for i = 1, #list do
    local thing = list[i]
    if thing.cell == cell and (not kind or thing.kind == kind) then return thing end
  end
  return nil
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
  local maze, taken, free = world.maze, {}, {}
  for _, thing in ipairs(world.state.things) do
    taken[thing.cell] = true
  end
  for i = 1, among and #among or maze.cells do
    local cell = among and among[i] or i
    if not taken[cell] and maze:is_floor(cell) then free[#free + 1] = cell end
  end
  return free
end

return things
