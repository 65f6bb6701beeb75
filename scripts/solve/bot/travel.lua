-- In a level of several places, turns the wish to be in another into a goal in this one. The bot
-- knows the ways out of each place that has been visited, and no others.

local things = require("sim.things")

---Where to go next on the way to `target`; if no way there is known, to the nearest new place.
---@param world World
---@param ways mw.Thing[]
---@param target PlaceId?
---@return PlaceId?
local function next_place(world, ways, target)
  local waiting, queue, unvisited = world.state.places or {}, {}, nil
  local first_leg = { [world.state.place] = false }
  local function reach(id, by)
    if first_leg[id] == nil then
      first_leg[id], queue[#queue + 1] = by, id
    end
  end
  for _, way in ipairs(ways) do
    reach(way.leads_to, way.leads_to)
  end
  for _, id in ipairs(queue) do
    local parked = waiting[tostring(id)]
    unvisited = unvisited or (not parked and id)
    for _, beyond in ipairs(parked and parked.leads_to or {}) do
      reach(beyond, first_leg[id])
    end
  end
  return first_leg[target] or first_leg[unvisited]
end

---@param world World
---@param wanted Demands
return function(world, wanted)
  local ways, target = {}, wanted.place
  for _, thing in ipairs(things.select(world)) do
    if thing.leads_to then ways[#ways + 1] = thing end
  end
  local staying = target == world.state.place or (not target and wanted.goals[1])
  local onward = not staying and next_place(world, ways, target)
  if not staying then wanted.goals = {} end
  -- A trip to the wrong place is no way round something solid, which would still be there.
  local shunned = wanted.solid[1] and wanted.blocked or wanted.avoid
  for _, way in ipairs(ways) do
    table.insert(way.leads_to == onward and wanted.goals or shunned, way.cell)
  end
end
