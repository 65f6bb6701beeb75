-- Small table helpers whose results never depend on the order of `pairs`.

local tables = {}

---The string keys of `map`, sorted.
---@param map table
---@return string[]
function tables.names(map)
  local names = {}
  for key in pairs(map) do
    if type(key) == "string" then names[#names + 1] = key end
  end
  table.sort(names)
  return names
end

---A new table with the fields of each argument; later ones win, and nil ones are skipped.
---@param ... table?
---@return table
function tables.merge(...)
  local merged = {}
  for i = 1, select("#", ...) do
    for key, value in pairs(select(i, ...) or {}) do
      merged[key] = value
    end
  end
  return merged
end

---Gives `into` every field that `from` itself holds.
---@generic T: table
---@param into T
---@param from table
---@return T into
function tables.assign(into, from)
  for key, value in next, from do
    into[key] = value
  end
  return into
end

---A new table with only these fields of `from`.
---@param from table
---@param ... string
---@return table
function tables.pick(from, ...)
  local picked = {}
  for _, field in ipairs({ ... }) do
    picked[field] = from[field]
  end
  return picked
end

---Adds the items of `more` to the end of `list`.
---@generic T
---@param list T[]
---@param more T[]?
---@return T[] list
function tables.append(list, more)
  return more and table.move(more, 1, #more, #list + 1, list) or list
end

---A new list with the items of each argument in turn; nil ones are skipped.
---@generic T
---@param ... T[]?
---@return T[]
function tables.join(...)
  local joined = {}
  for i = 1, select("#", ...) do
    tables.append(joined, (select(i, ...)))
  end
  return joined
end

---@generic T
---@param list T[]
---@param value T
---@return integer?
function tables.index(list, value)
  for i = 1, #list do
    if list[i] == value then return i end
  end
  return nil
end

---The items of `list` whose `field` is `value`.
---@generic T
---@param list T[]
---@param field string
---@param value any
---@return T[]
function tables.where(list, field, value)
  local found = {}
  for _, item in ipairs(list) do
    if item[field] == value then found[#found + 1] = item end
  end
  return found
end

---The `field` of each item of `list` that has one.
---@param list table[]
---@param field string
---@return any[]
function tables.pluck(list, field)
  local values = {}
  for _, item in ipairs(list) do
    values[#values + 1] = item[field]
  end
  return values
end

---@generic T
---@param list T[]
---@return table<T, true>
function tables.set(list)
  local set = {}
  for i = 1, #list do
    set[list[i]] = true
  end
  return set
end

---A table that works out each entry when it is first wanted.
---@param work fun(key: any): any
---@return table
function tables.lazy(work)
  return setmetatable({}, {
    __index = function(self, key)
      self[key] = work(key)
      return self[key]
    end,
  })
end

return tables
