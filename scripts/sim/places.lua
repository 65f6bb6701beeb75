-- The floors and rooms of a level. One is in play; each that has been left waits as bytes, in a
-- table that is replaced and never changed, so that saving the run need not look into it.

local building = require("sim.building")
local context = require("plugins.context")
local data = require("native.data")
local events = require("sim.events")
local native = require("native.maze")
local problem = require("lib.problem")
local rules = require("sim.rules")
local tables = require("lib.tables")
local things = require("sim.things")
local vision = require("sim.vision")

local places = {}

---@class Parked
---@field bytes string
---@field leads_to PlaceId[] Where its ways lead.

---@class Trip
---@field to Place
---@field way { pair: any, rank: integer }? Which of the ways there was taken.
---@field at (Cell|string)? Where to arrive: a cell, or the full name of a kind.
---@field with integer[] The ids of the things that come along.
---@field hook function? That asked for it.

---The fields of a run's state that are a place's own.
local OWN = { "things", "vision", "hand_made", "difficulty", "detours", "strayed" }

---Stops an actor, which is about to leave its maze.
---@param actor Actor
local function halt(actor)
  actor.motion, actor.queued = nil, nil
  if actor.kind then
    actor.behind, actor.detour = nil, nil
  else
    actor.x, actor.y, actor.last_x, actor.last_y = nil, nil, nil, nil
  end
end

---Sets a player down, with none of the events of walking there.
---@param world World
---@param player mw.Player
---@param cell Cell
local function stand(world, player, cell)
  halt(player)
  player.cell, player.spot = cell, cell
  if world.style.place then world.style.place(world, player) end
end

---The things that lead to a place, in the order of their cells.
---@param world World
---@param id PlaceId
---@param pair any Only those of this pair, or with nil, of none.
---@return mw.Thing[]
function places.ways(world, id, pair)
  local ways = {}
  for _, thing in ipairs(things.select(world)) do
    if thing.leads_to == id and thing.pair == pair then ways[#ways + 1] = thing end
  end
  table.sort(ways, function(a, b)
    return a.cell < b.cell
  end)
  return ways
end

---The place in play, as it will wait.
---@param world World
---@return Parked
function places.park(world)
  local state, stood = world.state, {}
  for seat, player in ipairs(state.players) do
    stood[seat] = tables.pick(player, "cell", "pace")
  end
  local bytes = world:encode({
    own = tables.pick(state, table.unpack(OWN)),
    stood = stood,
    maze = world.maze:export(),
    rules = rules.passing(world),
  })
  return { bytes = bytes, leads_to = tables.pluck(state.things, "leads_to") }
end

---Puts a waiting place back in play, with the players where they stood.
---@param world World
---@param name string
---@param parked Parked
function places.unpark(world, name, parked)
  local state, whole, saved = world.state, data.decode(parked.bytes), rules.lasting(world)
  for rule, kept in pairs(whole.rules) do
    saved[rule] = tables.merge(saved[rule], kept)
  end
  for _, field in ipairs(OWN) do
    state[field] = whole.own[field]
  end
  state.things = things.surviving(world, state.things)
  state.place, state.mazes = name, state.mazes + 1
  world:follow_recipe()
  world:set_maze(native.restore(whole.maze))
  for seat, player in ipairs(state.players) do
    player.pace = whole.stood[seat].pace
    stand(world, player, whole.stood[seat].cell)
  end
  rules.install(world, world.recipe.uses, saved, state.seed)
  rules.catch_up(world, saved)
end

---Makes a place on the first visit. Its rules never learn by which way the players come, so it is
---the same whatever the order of visits.
---@param world World
---@param place Place
local function found(world, place)
  local state = world.state
  state.place, state.detours, state.strayed = place.id, 0, nil
  state.difficulty = state.level + place.depth - 1
  for _, player in ipairs(state.players) do
    player.pace = nil
    halt(player)
  end
  building.make(world)
  events.flush(world)
end

---The cell that a trip asks for.
---@param world World
---@param trip Trip
---@return Cell
local function landmark(world, trip)
  local at, maze = trip.at, world.maze
  if type(at) == "number" and at >= 1 and at <= maze.cells and maze:is_floor(at) then return at end
  local thing = type(at) == "string" and things.select(world, at)[1]
  if thing then return thing.cell end
  context.hook = trip.hook
  local lacking = type(at) == "number" and "floor in cell " .. at or at
  return problem.raise(
    ("run:go_to cannot arrive: place %s has no %s"):format(trip.to.name, lacking)
  )
end

---The cell of the way back, if there is one.
---@param world World
---@param trip Trip
---@param from PlaceId
---@return Cell?
local function way_back(world, trip, from)
  local way = trip.way or { rank = 1 }
  local back = places.ways(world, from, way.pair)
  local chosen = back[math.min(way.rank, #back)]
  return chosen and chosen.cell
end

---With no way back, a player is where it stood; or at its start, if it left by another way.
---@param world World
---@param player mw.Player
---@return Cell
local function foothold(world, player)
  for _, thing in ipairs(things.select(world, nil, player.cell)) do
    for _, start in ipairs(thing.leads_to and things.select(world, "start") or {}) do
      if start.player == player.id then return start.cell end
    end
  end
  return player.cell
end

---Sets things down in the free cells nearest to the first player.
---@param world World
---@param carried mw.Thing[]
local function set_down(world, carried)
  local here = world.state.players[1].cell
  local steps, near = world.maze:distances(here), {}
  for _, cell in ipairs(things.free_cells(world)) do
    if steps[cell] > 0 then near[#near + 1] = cell end
  end
  table.sort(near, function(a, b)
    return steps[a] < steps[b] or (steps[a] == steps[b] and a < b)
  end)
  for i, thing in ipairs(carried) do
    halt(thing)
    thing.cell = near[i] or here
    thing.spot = thing.spot and thing.cell
  end
  -- They keep their ids, by which rules know them.
  local all = tables.append(things.select(world), carried)
  table.sort(all, function(a, b)
    return a.id < b.id
  end)
  world.state.things = all
end

---Takes the players to another place.
---@param world World
---@param trip Trip
function places.go(world, trip)
  local from, carried = assert(world.state.place), {}
  for _, id in ipairs(trip.with) do
    local thing = things.find(world, id)
    carried[#carried + 1] = thing and data.copy(thing)
    if thing then things.remove(world, thing) end
  end

  local waiting = tables.merge(world.state.places, { [tostring(from)] = places.park(world) })
  local parked = waiting[trip.to.name]
  waiting[trip.to.name] = nil
  world.state.places = waiting
  if parked then
    places.unpark(world, trip.to.name, parked)
  else
    found(world, trip.to)
  end

  local cell = trip.at and landmark(world, trip) or way_back(world, trip, from)
  for _, player in ipairs(world.state.players) do
    stand(world, player, cell or foothold(world, player))
  end
  if carried[1] then set_down(world, carried) end
  world.shifted, world.left = {}, {}
  vision.update(world)
  local event = { place = trip.to.id, from = from, first = not parked, with = carried }
  events.raise(world, "arrive", tables.merge(event, { cell = world.state.players[1].cell }))
end

return places
