-- The difference between two values of plain data, itself plain data. A whole number is changed by
-- adding to it, so like changes have equal patches.

local data = require("native.data")

local patch = {}

---A number to add; `{}` to remove; `{ value }` to replace; `{ kept, dropped, added, patch? }` to
---splice a string, or a list that is then patched; or a patch for each key, written as a string.
---@alias Patch integer|table

local SHORT = 32 -- bytes, in a string that is replaced whole

local between

---The greatest count, up to `most`, of which something holds.
---@param most integer
---@param holds fun(count: integer): boolean
---@return integer
local function longest(most, holds)
  local least = 0
  while least < most do
    local middle = (least + most + 1) // 2
    if holds(middle) then
      least = middle
    else
      most = middle - 1
    end
  end
  return least
end

---@param from string
---@param to string
---@return Patch
local function of_strings(from, to)
  local shorter = math.min(#from, #to)
  local head = longest(shorter, function(count)
    return from:sub(1, count) == to:sub(1, count)
  end)
  local tail = longest(shorter - head, function(count)
    return from:sub(-count) == to:sub(-count)
  end)
  return { head, #from - head - tail, to:sub(head + 1, #to - tail) }
end

---@param from table
---@param to table
---@return Patch?
local function of_fields(from, to)
  local changes = {}
  for key, value in next, from do
    local change = between(value, to[key])
    if change then changes[tostring(key)] = change end
  end
  for key, value in next, to do
    if from[key] == nil then changes[key] = { value } end
  end
  return next(changes) and changes
end

---@param list any[]
---@param kept integer
---@param dropped integer
---@param added any[]
---@return any[]
local function spliced(list, kept, dropped, added)
  local new = table.move(added, 1, #added, kept + 1, table.move(list, 1, kept, 1, {}))
  return table.move(list, kept + dropped + 1, #list, #new + 1, new)
end

---Adds or drops items at the place which leaves most of the others as they are.
---@param from any[]
---@param to any[]
---@return Patch
local function of_lists(from, to)
  local dropped, gained = math.max(0, #from - #to), math.max(0, #to - #from)
  local kept, best, score = 0, 0, 0
  for i = 1, #from - dropped do
    if not between(from[i], to[i]) then score = score + 1 end
    if not between(from[i + dropped], to[i + gained]) then score = score - 1 end
    if score >= best then
      kept, best = i, score
    end
  end
  local added = table.move(to, kept + 1, kept + gained, 1, {})
  return { kept, dropped, added, of_fields(spliced(from, kept, dropped, added), to) }
end

---@param from any
---@param to any
---@return Patch? patch Nil if they are equal. It may share tables with `to`.
function between(from, to)
  local sort = math.type(from) or type(from)
  if sort ~= (math.type(to) or type(to)) then return { to } end
  if from == to then return nil end
  if sort == "integer" then return to - from end
  if sort == "string" and #to > SHORT then return of_strings(from, to) end
  if sort ~= "table" or (#from == 0) ~= (#to == 0) then return { to } end
  return (#from == #to and of_fields or of_lists)(from, to)
end
patch.between = between

---@param value any Its tables are changed in place.
---@param change any A `Patch` from that value, or nil.
---@return any
function patch.apply(value, change)
  if type(change) ~= "table" then return change and value + change or value end
  if #change > 1 then
    local kept, dropped, added = change[1], change[2], change[3]
    if type(added) == "string" then
      return value:sub(1, kept) .. added .. value:sub(kept + dropped + 1)
    end
    return patch.apply(spliced(value, kept, dropped, data.copy(added)), change[4])
  end
  if #change == 1 or not next(change) then return data.copy(change)[1] end
  local is_list = #value > 0
  for name, part in next, change do
    local key = is_list and math.tointeger(tonumber(name)) or name
    value[key] = patch.apply(value[key], part)
  end
  return value
end

return patch
