-- Reads the demands as a list of things to do, and strikes out those that get done.

local tables = require("lib.tables")

local errands = {}

---The cells worth walking to next.
---@param wanted Demands
---@return Cell[]
function errands.targets(wanted)
  local targets = {}
  for _, errand in ipairs(wanted.errands) do
    if errand.count > 0 then tables.append(targets, errand.cells) end
  end
  return targets[1] and targets or wanted.goals
end

---@param wanted Demands
---@return Cell[] closed Barred, fatal or locked.
---@return Cell[] keys
function errands.obstacles(wanted)
  local closed, keys = tables.append({}, wanted.blocked), {}
  for _, lock in ipairs(wanted.locks) do
    closed[#closed + 1] = lock.cell
    keys[#keys + 1] = lock.key
  end
  return closed, keys
end

---How many visits are still owed.
---@param wanted Demands
---@return integer
function errands.left(wanted)
  local left = 0
  for _, errand in ipairs(wanted.errands) do
    left = left + math.max(0, errand.count)
  end
  return left
end

---The same demands, for `visit` to strike from.
---@param wanted Demands
---@return Demands
function errands.copy(wanted)
  local copy = tables.merge(wanted, { errands = {}, locks = tables.append({}, wanted.locks) })
  for i, errand in ipairs(wanted.errands) do
    copy.errands[i] = { cells = tables.append({}, errand.cells), count = errand.count }
  end
  return copy
end

---Strikes out what a visit to `cell` would meet.
---@param wanted Demands
---@param cell Cell
---@return boolean met Whether there was anything.
function errands.visit(wanted, cell)
  local met = false
  for _, errand in ipairs(wanted.errands) do
    for i = #errand.cells, 1, -1 do
      if errand.cells[i] == cell then
        table.remove(errand.cells, i)
        errand.count, met = errand.count - 1, true
      end
    end
  end
  if not wanted.locks[1] then return met end

  local opened = {}
  for _, lock in ipairs(wanted.locks) do
    if lock.key == cell then opened[lock.cell] = true end
  end
  for i = #wanted.locks, 1, -1 do
    if opened[wanted.locks[i].cell] then met = table.remove(wanted.locks, i) ~= nil end
  end
  return met
end

---Every cell at which a visit would meet something.
---@param wanted Demands
---@return Cell[]
function errands.stops(wanted)
  local _, stops = errands.obstacles(wanted)
  for _, errand in ipairs(wanted.errands) do
    if errand.count > 0 then tables.append(stops, errand.cells) end
  end
  return stops
end

return errands
