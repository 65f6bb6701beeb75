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

---Adds the items of `more` to the end of `list`.
---@generic T
---@param list T[]
---@param more T[]?
---@return T[] list
function tables.append(list, more)
  return more and table.move(more, 1, #more, #list + 1, list) or list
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

return tables
