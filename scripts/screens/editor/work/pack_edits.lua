--- Changes to a document's list of levels. Each can be undone.
local tables = require("lib.tables")

local pack_edits = {}

--- Adds levels after the one at `place`, and turns to the first of them.
---@param document Document
---@param more Level[]
---@param place? integer by default the last
function pack_edits.add(document, more, place)
  local old = document.levels
  place = place or #old
  local levels = tables.append(table.move(old, 1, place, 1, {}), more)
  table.move(old, place + 1, #old, #levels + 1, levels)
  document:change({ levels = levels, current = place + 1 })
end

--- The last level that is left stays.
---@param document Document
---@param number integer
---@return boolean removed
function pack_edits.remove(document, number)
  if not document.levels[2] then return false end
  local levels, current = tables.append({}, document.levels), document.current
  table.remove(levels, number)
  current = math.min(number < current and current - 1 or current, #levels)
  document:change({ levels = levels, current = current })
  return true
end

--- The level that is being edited stays the same one.
---@param document Document
---@param from integer
---@param to integer
---@param goes_on? boolean as for `Document:change`
---@return boolean moved
function pack_edits.move(document, from, to, goes_on)
  if from == to or not document.levels[to] then return false end
  local levels, current = tables.append({}, document.levels), document.current
  table.insert(levels, to, table.remove(levels, from))
  if current == from then
    current = to
  elseif math.min(from, to) <= current and current <= math.max(from, to) then
    current = current + (from < to and -1 or 1)
  end
  document:change({ levels = levels, current = current }, goes_on)
  return true
end

return pack_edits
