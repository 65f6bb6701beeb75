-- A position does not say which crate is which. That is wrong if a rule tells things of one kind
-- apart, by their ids or their order, and this finds out by having them change places.

local context = require("plugins.context")
local tables = require("lib.tables")

local likeness = {}

---Where each thing stands, by its id.
---@param world World
---@return table<integer, Cell>
function likeness.places(world)
  local places = {}
  for _, thing in ipairs(world.state.things) do
    places[thing.id] = thing.cell
  end
  return places
end

---The things of each kind that has several, one of which has moved or is new.
---@param world World
---@param places table<integer, Cell> Of the things at the start.
---@return mw.Thing[][]
function likeness.groups(world, places)
  local by_kind, stirred, groups = {}, {}, {}
  for _, thing in ipairs(world.state.things) do
    by_kind[thing.kind] = tables.append(by_kind[thing.kind] or {}, { thing })
    stirred[thing.kind] = stirred[thing.kind] or places[thing.id] ~= thing.cell or nil
  end
  for _, kind in ipairs(tables.names(stirred)) do
    if by_kind[kind][2] then groups[#groups + 1] = by_kind[kind] end
  end
  return groups
end

---Gives each thing all that another has, bar its id.
---@param group mw.Thing[]
---@param shift integer
local function rotate(group, shift)
  local contents = {}
  for i, thing in ipairs(group) do
    contents[i] = tables.merge(thing)
  end
  for i, thing in ipairs(group) do
    local taken = contents[(i + shift % (#group - 1)) % #group + 1]
    for field in pairs(tables.merge(contents[i], taken)) do
      if field ~= "id" then thing[field] = taken[field] end
    end
  end
end

---What each move leads to from here.
---@param puzzle Puzzle
---@return string
local function outcomes(puzzle)
  local here, found = puzzle.save(), {}
  for i, move in ipairs(puzzle.moves()) do
    puzzle.load(here)
    found[i] = puzzle.play(move) or puzzle.position()
  end
  puzzle.load(here)
  return table.concat(found)
end

---Whether the next move would go otherwise if like things changed places. The world stays as it is.
---@param puzzle Puzzle
---@param groups mw.Thing[][]
---@param shift integer Each gives another way of changing them.
---@return boolean
function likeness.matters(puzzle, groups, shift)
  local here, expected = puzzle.save(), outcomes(puzzle)
  for _, group in ipairs(groups) do
    rotate(group, shift)
  end
  -- A rule that tells them apart may well trip over the change.
  local played, found = pcall(outcomes, puzzle)
  context.hook, context.reading = nil, nil
  puzzle.load(here)
  return not played or found ~= expected
end

return likeness
