-- Brings a run into line with files that were edited while it was played.

local World = require("solve.world")
local building = require("sim.building")
local data = require("native.data")
local movers = require("sim.movers")
local places = require("sim.places")
local remodel = require("guest.live.remodel")
local tables = require("lib.tables")

local adapt = {}

---@param world World
---@return World world With its maze made afresh.
local function renewed(world)
  world.state.dialogs = {}
  world.ledger:freshen()
  building.build(world)
  world:settle()
  return world
end

---The level as it would begin under the present files.
---@param spec RunSpec
---@param checkpoint Checkpoint
---@return World
function adapt.rebuilt(spec, checkpoint)
  if checkpoint.level == (spec.number or 1) then return (World.start(spec)) end
  return renewed(World.restore(spec, checkpoint))
end

---Puts each player where it stood in the old maze, if there is floor there now.
---@param world World
---@param old World
local function keep_positions(world, old)
  for seat, player in ipairs(world.state.players) do
    local cell = world.maze:cell_at(old.maze:position(old.state.players[seat].cell))
    if cell and world.maze:is_floor(cell) then
      movers.jump(world, player, cell)
      player.motion = nil
    end
  end
  world.sight = { stale = true }
  world:settle()
end

---Carries the edits of their files into the rooms that have been left. One that has changed too
---much is forgotten, and so made afresh on the next visit.
---@param world World
---@param mark Mark
local function remodel_rooms(world, mark)
  local now = remodel.rooms(world)
  for _, name in ipairs(tables.names(world.state.places or {})) do
    local old, new, parked = mark.rooms[name], now[name], nil
    if data.encode({ old }) ~= data.encode({ new }) then
      if old and new then
        local visited = World.restore(world.spec, mark)
        places.unpark(visited, name, world.state.places[name])
        parked = remodel.apply(visited, old, new) and places.park(visited) or nil
      end
      world.state.places = tables.merge(world.state.places)
      world.state.places[name] = parked
    end
  end
end

---Whether the place that a snapshot is in is still one of its level's.
---@param world World Restored from it.
---@param snapshot string
---@return boolean
function adapt.has_place(world, snapshot)
  local place = data.decode(snapshot).run.place
  return place == nil or place == world.state.place
end

---The mark from which the run carries on. It keeps the maze, unless `rebuild` is set or the level's
---own file has changed too much.
---@param spec RunSpec
---@param mark Mark
---@param rebuild boolean
---@return Progress
function adapt.mark(spec, mark, rebuild)
  local fresh = adapt.rebuilt(spec, mark.checkpoint)
  -- A retry goes back to the level as the present files make it.
  local checkpoint = fresh:store({ level = fresh.state.level })
  local function carry_on(world)
    world:store(mark)
    mark.changes, mark.checkpoint, mark.journal = world.ledger:changes(true), checkpoint, nil
    return mark
  end
  local world = not rebuild and World.restore(spec, mark)
  if not world or not adapt.has_place(world, mark.snapshot) then
    mark.bots, mark.cursor = {}, nil
    return carry_on(fresh)
  end

  remodel_rooms(world, mark)
  local old, new = mark.blueprint, remodel.blueprint(world)
  if data.encode({ old }) ~= data.encode({ new }) then
    mark.bots = {}
    if not (old and new and remodel.apply(world, old, new)) then
      -- Of a level with several places, only this one starts again.
      local remade = world.state.place and renewed(World.restore(spec, mark)) or fresh
      if remade ~= fresh then remade.state.places = world.state.places end
      keep_positions(remade, world)
      return carry_on(remade)
    end
  end
  -- A rule that has been taken out cannot lift its own fog.
  local began_dark = data.decode(mark.checkpoint.snapshot).run.vision
  if began_dark and not fresh.state.vision and not world.state.place then
    world.state.vision = nil
  end
  return carry_on(world)
end

return adapt
