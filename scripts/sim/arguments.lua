-- Turns what a plugin passes to the methods of `run` into the world's own values.

local data = require("native.data")
local directions = require("lib.directions")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local tables = require("lib.tables")
local things = require("sim.things")

local arguments = {}

---Full names, by the plugin that asks and the name that it gives. Rules ask at every step.
local kind_names = tables.lazy(function(plugin)
  return tables.lazy(function(kind)
    return (select(2, registry.find("kind", kind, plugin)))
  end)
end)

---@param value any
---@return boolean actor Whether it is a thing, or what `run:player` gives.
local function is_actor(value)
  value = sandbox.unwrap(value)
  return type(value) == "table" and value.id ~= nil and value.cell ~= nil
end

---@param world World
---@param cell any
---@return Cell
function arguments.cell(world, cell)
  if math.type(cell) == "integer" and cell >= 1 and cell <= world.maze.cells then return cell end
  if is_actor(cell) then
    problem.raise("a cell must be a number, not a player or thing: add .cell")
  end
  if schema.expect(cell, "integer", "a cell") < 1 or cell > world.maze.cells then
    problem.raise(("there is no cell %d: this maze has %d"):format(cell, world.maze.cells))
  end
  return math.floor(cell)
end

---@param world World
---@param player any A number, or what `run:player` gives.
---@return mw.Player
function arguments.player(world, player)
  local players = world.state.players
  local given = sandbox.unwrap(player)
  local found = players[type(given) == "table" and not given.kind and given.id or given]
  if not found then
    local message = "a player must be a number from 1 to %d, not %s"
    problem.raise(message:format(#players, schema.show(player)))
  end
  return found
end

---@param world World
---@param thing any A thing, or its id.
---@return mw.Thing? thing Nil if it has left the maze.
function arguments.thing(world, thing)
  local id = type(thing) == "table" and thing.kind and thing.id or thing
  return (things.find(world, schema.expect(id, "integer", "a thing or its id")))
end

---@param world World
---@param mover any A thing, or a player.
---@return Actor
function arguments.mover(world, mover)
  if type(mover) == "number" and not world.state.players[mover] and things.find(world, mover) then
    problem.raise(("there is no player %d: for a thing, give run:thing(id)"):format(mover))
  end
  if type(mover) ~= "table" or not mover.kind then return arguments.player(world, mover) end
  return arguments.thing(world, mover)
    or problem.raise(("that %s is no longer in the maze"):format(mover.kind))
end

---@param world World
---@param kind any
---@return string? name The full name; nil for nil.
function arguments.kind(world, kind)
  if kind == nil then return nil end
  if type(kind) ~= "string" then schema.expect(kind, "string", "a kind") end
  return kind_names[world:plugin()][kind]
end

---@param value any
---@param what string
---@return Text?
function arguments.optional_text(value, what)
  return value and data.copy(schema.expect(value, "text", what), what) or nil
end

---@param speed any
---@return number
function arguments.speed(speed)
  if type(speed) == "number" and speed >= 0.01 and speed <= 600 then return speed end
  return schema.number(speed, 0.01, 600, "a speed")
end

---@param name any
---@return Direction
function arguments.direction(name)
  if directions.VECTORS[name] then return name end
  schema.expect(name, "string", "a direction")
  return schema.among(name, directions.NAMES, "there is no direction")
end

---@param world World
---@param way any A direction, a cell, or an actor to make for.
---@param what string
---@return Direction?
---@return Cell?
function arguments.way(world, way, what)
  if type(way) == "number" then return nil, arguments.cell(world, way) end
  if type(way) == "string" then return arguments.direction(way) end
  if is_actor(way) then return nil, arguments.cell(world, way.cell) end
  return problem.raise(("%s must be a direction or a cell, not %s"):format(what, schema.show(way)))
end

return arguments
