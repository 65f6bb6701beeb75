-- Brings a run into line with files that were edited while it was played.

local World = require("solve.world")
local building = require("sim.building")
local data = require("native.data")
local movers = require("sim.movers")
local remodel = require("guest.live.remodel")

local adapt = {}

---The level as it would begin under the present files.
---@param spec RunSpec
---@param checkpoint Checkpoint
---@return World
function adapt.rebuilt(spec, checkpoint)
  if checkpoint.level == 1 then return (World.start(spec)) end
  local world = World.restore(spec, checkpoint.snapshot)
  world.state.dialogs = {}
  world.ledger:freshen()
  building.build(world)
  world:settle()
  return world
end

---Puts each player where it stood in the old maze, if there is floor there now.
---@param world World
---@param old World
local function keep_places(world, old)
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

---The mark from which the run carries on. It keeps the maze, unless `rebuild` is set or the level's
---own file has changed too much.
---@param spec RunSpec
---@param mark Mark
---@param rebuild boolean
---@return Progress
function adapt.mark(spec, mark, rebuild)
  local fresh = adapt.rebuilt(spec, mark.checkpoint)
  -- A retry goes back to the level as the present files make it.
  local checkpoint = { snapshot = fresh:snapshot(), level = fresh.state.level }
  local function carry_on(world)
    mark.snapshot, mark.changes = world:snapshot(), world.ledger:changes(true)
    mark.checkpoint = checkpoint
    return mark
  end
  if rebuild then
    mark.bots, mark.cursor = {}, nil
    return carry_on(fresh)
  end

  local world = World.restore(spec, mark.snapshot)
  local old, new = mark.blueprint, remodel.blueprint(world)
  if data.encode({ old }) ~= data.encode({ new }) then
    mark.bots = {}
    if not (old and new and remodel.apply(world, old, new)) then
      keep_places(fresh, world)
      return carry_on(fresh)
    end
  end
  -- A rule that has been taken out cannot lift its own fog.
  local began_dark = data.decode(mark.checkpoint.snapshot).run.vision
  if began_dark and not fresh.state.vision then world.state.vision = nil end
  return carry_on(world)
end

return adapt
