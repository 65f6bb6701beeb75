-- The methods of `run` that only read it. Their documentation is in types/mazewright/run.lua.

local arguments = require("sim.arguments")
local data = require("native.data")
local events = require("sim.events")
local movers = require("sim.movers")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local planner = require("solve.bot.planner")
local things = require("sim.things")
local vision = require("sim.vision")

---@type table<string, fun(world: World, ...: any): ...>
local queries = {}

function queries.player(world, player)
  return sandbox.view(arguments.player(world, player or 1))
end

function queries.winners(world)
  return data.copy(world.state.winners)
end

function queries.things(world, kind, cell)
  return things.select(world, arguments.kind(world, kind), cell and arguments.cell(world, cell))
end

function queries.thing(world, id)
  return arguments.thing(world, id)
end

function queries.thing_at(world, cell, kind)
  return things.at(world, arguments.cell(world, cell), arguments.kind(world, kind))
end

function queries.cells(world, kind)
  local list = things.select(world, arguments.kind(world, kind)) --[[@as any[] ]]
  for i = 1, #list do
    list[i] = list[i].cell
  end
  return list
end

function queries.free_cells(world, among)
  return things.free_cells(world, schema.expect(among, "table?", "the cells to choose among"))
end

function queries.position(world, mover, alpha)
  -- A thing that was just picked up still has a place, for its effects.
  local gone = type(mover) == "table" and mover.kind and not arguments.thing(world, mover)
  if gone then return world.maze:position(mover.cell) end
  return movers.position(world, arguments.mover(world, mover), alpha or 1)
end

function queries.visible(world, cell)
  return vision.visible(world, arguments.cell(world, cell))
end

function queries.seen(world, cell)
  return vision.seen(world, arguments.cell(world, cell))
end

function queries.allows(world, action)
  return events.allows(world, schema.expect(action, "table", "an action"))
end

function queries.route(world, player, steps)
  steps = steps and math.floor(schema.expect(steps, "integer", "a count of steps"))
  return planner.route(world, arguments.player(world, player or 1), steps)
end

function queries.saved(world)
  return world.ledger:open(world:plugin().id)
end

return queries
