-- Notices changes to all that a mod's table or function reaches: whether an add-on has registered
-- with a game or has only made use of it, or whether a hook keeps state in a local.

local problem = require("lib.problem")

local MOST_ENTRIES = 100000 -- a module that reaches more is taken to have changed

local getupvalue, metatable_of, rawequal = debug.getupvalue, debug.getmetatable, rawequal

---@class Seen
---@field tables table<table, { fields: table, count: integer, class: table? }>
---@field upvalues table<userdata, { of: function, index: integer, value: any }> Each once.
---@field stamps table<Maze, integer>

---Notes what a value holds, and passes each thing that it holds to `reach`.
---@param seen Seen
---@param value any
---@param reach fun(value: any)
local function note(seen, value, reach)
  if type(value) == "table" then
    local old = { fields = {}, count = 0, class = metatable_of(value) }
    for key, item in next, value do
      old.fields[key], old.count = item, old.count + 1
      reach(key)
      reach(item)
    end
    seen.tables[value] = old
    reach(old.class)
  elseif type(value) == "function" then
    local about = debug.getinfo(value, "Su")
    local is_engines = about.what == "C" or problem.is_engines(about.source:sub(2))
    for index = 1, is_engines and 0 or about.nups do
      local _, held = getupvalue(value, index)
      seen.upvalues[debug.upvalueid(value, index)] = { of = value, index = index, value = held }
      reach(held)
    end
  elseif type(value) == "userdata" and (metatable_of(value) or {}).__name == "maze" then
    seen.stamps[value] = value.stamp
  end
end

---@param seen Seen
---@return boolean
local function has_changed(seen)
  for value, old in next, seen.tables do
    local fields, left = old.fields, old.count
    for key, item in next, value do
      if not rawequal(item, fields[key]) then return true end
      left = left - 1
    end
    if left ~= 0 or not rawequal(metatable_of(value), old.class) then return true end
  end
  for _, old in next, seen.upvalues do
    local _, held = getupvalue(old.of, old.index)
    if not rawequal(held, old.value) then return true end
  end
  for maze, stamp in next, seen.stamps do
    if maze.stamp ~= stamp then return true end
  end
  return false
end

---@param module any
---@return fun(): boolean changed Whether anything that the module reaches has changed since.
---@return table<any, true> reached All that it reaches, bar numbers.
return function(module)
  local seen = { tables = {}, upvalues = {}, stamps = {} }
  local waiting, reached, entries = { module }, {}, 0
  local function reach(value)
    entries, waiting[#waiting + 1] = entries + 1, value or nil
  end
  while waiting[1] and entries <= 2 * MOST_ENTRIES do
    local value = table.remove(waiting)
    if type(value) ~= "number" and not reached[value] then
      reached[value] = true
      note(seen, value, reach)
    end
  end

  local function changed()
    return entries > 2 * MOST_ENTRIES or has_changed(seen)
  end
  return changed, reached
end
