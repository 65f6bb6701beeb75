-- The methods of `run` that read and move players and creatures.

local arguments = require("sim.arguments")
local bars = require("sim.bars")
local move = require("sim.movement.move")
local movers = require("sim.movers")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local routes = require("sim.routes")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local turns = require("sim.movement.turns")

---@type Methods, Methods
local reads, changes = {}, {}

function reads.player(world, player)
  return sandbox.view(arguments.player(world, player or 1))
end

function reads.position(world, actor, alpha)
  -- A thing that was just picked up still has a place, for its effects.
  local gone = type(actor) == "table" and actor.kind and not arguments.thing(world, actor)
  if gone then return world.maze:position(actor.cell) end
  return movers.position(world, arguments.mover(world, actor), alpha or 1)
end

function reads.route(world, player, steps)
  steps = steps and math.floor(schema.expect(steps, "integer", "a count of steps"))
  return world:route(arguments.player(world, player or 1), steps)
end

function reads.ways(world, actor)
  return bars.ways(world, arguments.mover(world, actor))
end

function reads.distance(world, from, to)
  local steps = routes.steps(world, arguments.cell(world, to))[arguments.cell(world, from)]
  return steps >= 0 and steps or nil
end

function reads.held(world, player, action)
  player = arguments.player(world, player or 1)
  if action == nil then return type(player.push) == "string" and player.push or nil end
  local _, name = registry.find("action", action, world:plugin())
  return player.actions ~= nil and player.actions[name] == true
end

function changes.move(world, actor, cell, speed)
  actor, cell = arguments.mover(world, actor), arguments.cell(world, cell)
  if actor.kind then world.state.things_move = true end
  if not speed then return movers.jump(world, actor, cell) end
  if not actor.kind or not world.maze:direction(actor.cell, cell) then
    problem.raise("run:move takes a speed only for a thing that goes to a neighbouring cell")
  end
  movers.depart(world, actor, cell, arguments.speed(speed))
end

function changes.walk(world, actor, way, speed)
  local direction, target = arguments.way(world, way, "where to walk")
  actor = arguments.mover(world, actor)
  return move.walk(world, actor, direction, target, speed and arguments.speed(speed))
end

function changes.slide(world, actor, direction, cells)
  actor = arguments.mover(world, actor)
  if cells ~= nil then cells = schema.whole(cells, 0, world.maze.cells, "the cells to slide") end
  move.slide(world, actor, arguments.direction(direction or actor.facing), cells)
end

function changes.face(world, actor, direction)
  actor = arguments.mover(world, actor)
  actor.facing = arguments.direction(direction)
  if not actor.kind and actor.heading then actor.heading = direction end
end

function changes.set_speed(world, actor, speed)
  actor = arguments.mover(world, actor)
  local before = move.speed(world, actor)
  actor.pace = speed and arguments.speed(speed) or nil
  local now = move.speed(world, actor)
  if now ~= before and movers.on_way(actor) and not world.style.turns then
    movers.hurry(world, actor, now)
  end
end

function changes.take_turn(world, player)
  player = arguments.player(world, player)
  if world.style.turns then turns.take(world, player, false) end
end

function changes.freeze(world, player, ticks)
  player = arguments.player(world, player)
  ticks = math.floor(schema.expect(ticks, "integer", "the ticks to freeze for"))
  player.frozen, player.queued = ticks > 0 and ticks or nil, nil
end

return { reads = reads, changes = changes }
