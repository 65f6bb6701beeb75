-- The methods of `run` that find, make and take away things.

local arguments = require("sim.arguments")
local data = require("native.data")
local schema = require("lib.schema")
local things = require("sim.things")

---@type Methods, Methods
local reads, changes = {}, {}

function reads.things(world, kind, cell)
  return things.select(world, arguments.kind(world, kind), cell and arguments.cell(world, cell))
end

function reads.thing(world, id)
  return arguments.thing(world, id)
end

function reads.thing_at(world, cell, kind)
  return things.at(world, arguments.cell(world, cell), arguments.kind(world, kind))
end

function reads.cells(world, kind)
  local list = things.select(world, arguments.kind(world, kind)) --[[@as any[] ]]
  for i = 1, #list do
    list[i] = list[i].cell
  end
  return list
end

function reads.free_cells(world, among)
  return things.free_cells(world, schema.expect(among, "table?", "the cells to choose among"))
end

function changes.spawn(world, kind, cell, fields)
  if type(kind) == "table" then
    kind, cell, fields = kind.kind, kind.cell, kind
  elseif type(cell) == "table" and cell.cell and not fields then
    cell, fields = cell.cell, cell
  end
  local thing = data.copy(schema.expect(fields or {}, "table", "a thing's fields"), "fields")
  thing.kind = arguments.kind(world, schema.expect(kind, "string", "a kind"))
  thing.cell = arguments.cell(world, cell)
  return things.add(world, thing)
end

function changes.remove(world, thing)
  thing = arguments.thing(world, thing)
  if thing then things.remove(world, thing) end
end

function changes.pick_up(world, thing, player)
  thing = arguments.thing(world, thing)
  if thing then things.pick_up(world, thing, arguments.player(world, player)) end
end

return { reads = reads, changes = changes }
