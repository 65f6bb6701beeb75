-- Checks the values that plugins hand to the engine.

local problem = require("lib.problem")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local schema = {}

---@type table<string, fun(value: any): boolean>
local TESTS = {
  any = function(value)
    return value ~= nil
  end,
  number = function(value)
    return type(value) == "number" and value - value == 0
  end,
  integer = function(value)
    return type(value) == "number" and math.tointeger(value) ~= nil
  end,
  list = function(value)
    if type(value) ~= "table" then return false end
    local count = 0
    for _ in pairs(value) do
      count = count + 1
      if value[count] == nil then return false end
    end
    return true
  end,
  colour = function(value)
    return type(value) == "string" and value:find("^#%x+$") ~= nil and (#value == 7 or #value == 9)
  end,
  text = function(value)
    return type(value) == "string" or (type(value) == "table" and type(value.text) == "string")
  end,
}

local PHRASES = {
  any = "given",
  boolean = "true or false",
  colour = 'a colour like "#ffc83a"',
  integer = "a whole number",
  text = "text",
  userdata = "an object of the engine",
}

---A value as an error message shows it.
---@param value any
---@return string
function schema.show(value)
  local kind = type(value)
  if kind == "string" then return '"' .. value:sub(1, 60) .. '"' end
  if kind == "number" or kind == "boolean" or kind == "nil" then return tostring(value) end
  return "a " .. kind
end

---For each way of writing types, their names.
---@type table<string, string[]>
local names_in = tables.lazy(function(types)
  local names = {}
  for name in types:gmatch("%a+") do
    names[#names + 1] = name
  end
  return names
end)

---@param value any
---@param types string
---@return boolean
local function fits(value, types)
  if value == nil then return types:find("?", 1, true) ~= nil end
  local names = names_in[types]
  for i = 1, #names do
    local test = TESTS[names[i]]
    if (test and test(value)) or (not test and type(value) == names[i]) then return true end
  end
  return false
end

---Raises unless `value` has one of `types`: Lua's own, or "any", "colour", "integer", "list" or
---"text", joined by "|". A "?" anywhere allows nil. A "number" is finite.
---@generic T
---@param value T
---@param types string
---@param what string Names the value in the message.
---@return T value
function schema.expect(value, types, what)
  if fits(value, types) then return value end
  local wanted = {}
  for i, name in ipairs(names_in[types]) do
    wanted[i] = PHRASES[name] or ("a " .. name)
  end
  local phrase = table.concat(wanted, " or ")
  return problem.raise(("%s must be %s, not %s"):format(what, phrase, schema.show(value)))
end

---Raises unless `value` is nil, or a number within whichever bounds are given.
---@generic T
---@param value T
---@param low number?
---@param high number?
---@param what string
---@return T value
function schema.within(value, low, high, what)
  if not schema.expect(value, "number?", what) then return value end
  if value >= (low or value) and value <= (high or value) then return value end
  local range = (low and high and ("from %s to %s"):format(low, high))
    or (low and ("at least %s"):format(low))
    or ("at most %s"):format(high)
  return problem.raise(("%s must be %s, not %s"):format(what, range, value))
end

---The same for a number that must be given.
---@param value any
---@param low number?
---@param high number?
---@param what string
---@return number
function schema.number(value, low, high, what)
  return schema.within(schema.expect(value, "number", what), low, high, what)
end

---The same for a whole number, which it gives as an integer.
---@param value any
---@param low number?
---@param high number?
---@param what string
---@return integer
function schema.whole(value, low, high, what)
  return schema.within(math.floor(schema.expect(value, "integer", what)), low, high, what)
end

---Raises unless `name` is one of `names`, and then offers the nearest of them.
---@generic T
---@param name T
---@param names string[]
---@param complaint string What the message says before the name.
---@return T name
function schema.among(name, names, complaint)
  if tables.index(names, name) then return name end
  local hint = spelling.choices(name, names)
  return problem.raise(("%s %s%s"):format(complaint, schema.show(name), hint))
end

---Spares a sound table the sorting by which the same fault is always reported first.
---@param given table
---@param fields table<string, string>
---@return boolean
local function is_sound(given, fields)
  for key in next, given do
    if not fields[key] then return false end
  end
  for name, types in next, fields do
    if not fits(given[name], types) then return false end
  end
  return true
end

---Raises unless `given` is a table with no field but those of `fields`, each of its types.
---@generic T
---@param given T
---@param fields table<string, string>
---@param what string Names the table in the message.
---@return T given
function schema.check(given, fields, what)
  schema.expect(given, "table", what)
  if is_sound(given, fields) then return given end
  local names = tables.names(fields)
  for _, key in ipairs(tables.names(given)) do
    if not fields[key] then
      problem.raise(('%s has no field "%s"%s'):format(what, key, spelling.choices(key, names)))
    end
  end
  for key in pairs(given) do
    if type(key) ~= "string" then
      problem.raise(what .. " has a value without a name: write each as name = value")
    end
  end
  for _, name in ipairs(names) do
    schema.expect(given[name], fields[name], ('"%s" of %s'):format(name, what))
  end
  return given
end

return schema
