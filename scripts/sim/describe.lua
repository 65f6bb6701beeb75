-- A world's current maze in the form that `mazewright level` prints.

local events = require("sim.events")
local json = require("levels.json")
local tables = require("lib.tables")

---@param a table
---@param b table
---@return boolean
local function by_cell_then_kind(a, b)
  if a.cell ~= b.cell then return a.cell < b.cell end
  return a.kind < b.kind
end

---@param world World
---@return table
return function(world)
  local listed = {}
  for i, thing in ipairs(world.state.things) do
    listed[i] = { kind = thing.kind, cell = thing.cell }
    for _, field in ipairs(world.kinds[thing.kind].exports) do
      listed[i][field] = thing[field]
    end
  end
  table.sort(listed, by_cell_then_kind)

  local level = {}
  events.ask(world, "describe", nil, level)
  level.stagger = nil -- the engine's field, even where it has none
  return tables.merge(level, json.of_maze(world.maze), { things = listed })
end
