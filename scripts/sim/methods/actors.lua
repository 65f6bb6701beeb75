-- The methods of `run` that read and move players and creatures.

local arguments = require("sim.arguments")
local movers = require("sim.movers")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")

---@type Methods, Methods
local reads, changes = {}, {}

function reads.player(world, player)
  return sandbox.view(arguments.player(world, player or 1))
end

function reads.position(world, mover, alpha)
  -- A thing that was just picked up still has a place, for its effects.
  local gone = type(mover) == "table" and mover.kind and not arguments.thing(world, mover)
  if gone then return world.maze:position(mover.cell) end
  return movers.position(world, arguments.mover(world, mover), alpha or 1)
end

function reads.route(world, player, steps)
  steps = steps and math.floor(schema.expect(steps, "integer", "a count of steps"))
  return world:route(arguments.player(world, player or 1), steps)
end

function changes.move(world, mover, cell, speed)
  mover, cell = arguments.mover(world, mover), arguments.cell(world, cell)
  if mover.kind then world.state.things_move = true end
  if not speed then return movers.jump(world, mover, cell) end
  if not mover.kind or not world.maze:direction(mover.cell, cell) then
    problem.raise("run:move takes a speed only for a thing that goes to a neighbouring cell")
  end
  movers.depart(world, mover, cell, arguments.within(speed, 0.01, 600, "a speed"))
end

function changes.freeze(world, player, ticks)
  player = arguments.player(world, player)
  ticks = math.floor(schema.expect(ticks, "integer", "the ticks to freeze for"))
  player.frozen, player.queued = ticks > 0 and ticks or nil, nil
end

return { reads = reads, changes = changes }
