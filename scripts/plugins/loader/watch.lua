-- Notices whether one mod changes another through the functions of its module, as an add-on does
-- that registers with a game. One that only makes use of a library leaves it as it was.

local problem = require("lib.problem")
local tables = require("lib.tables")

local MOST_ENTRIES = 100000 -- a module that reaches more is taken to have changed

---A table's entries, or a plugin's function's upvalues.
---@param value table|function
---@return table
local function contents(value)
  local found = {}
  if type(value) == "table" then
    tables.assign(found, value)
    found[contents] = debug.getmetatable(value)
  else
    local about = debug.getinfo(value, "Su")
    local is_engines = about.what == "C" or problem.is_engines(about.source:sub(2))
    for i = 1, is_engines and 0 or about.nups do
      found[i] = select(2, debug.getupvalue(value, i))
    end
  end
  return found
end

---@param a table
---@param b table
---@return boolean
local function is_within(a, b)
  for key, item in next, a do
    if not rawequal(item, b[key]) then return false end
  end
  return true
end

---@param module any
---@return fun(): boolean changed Whether anything that the module reaches has changed since.
return function(module)
  local before, waiting, entries = {}, { module }, 0
  while waiting[1] and entries <= MOST_ENTRIES do
    local value = table.remove(waiting)
    if (type(value) == "table" or type(value) == "function") and not before[value] then
      before[value] = contents(value)
      for key, item in next, before[value] do
        entries = entries + 1
        waiting[#waiting + 1] = key or nil
        waiting[#waiting + 1] = item or nil
      end
    end
  end

  return function()
    if entries > MOST_ENTRIES then return true end
    for value, old in next, before do
      local new = contents(value)
      if not (is_within(old, new) and is_within(new, old)) then return true end
    end
    return false
  end
end
