-- Declared options. One declaration gives validation, `--set` and the setup screen.

local data = require("native.data")
local problem = require("lib.problem")
local naming = require("lib.naming")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local options = {}

local HIDDEN = { hand_made = true, staged = true }

local DECLARATION = {
  type = "string?",
  default = "any?",
  min = "number?",
  max = "number?",
  choices = "list?",
  label = "text?",
  hidden = "boolean|string?",
}

local SWITCHES = {
  ["true"] = true,
  yes = true,
  on = true,
  ["1"] = true,
  ["false"] = false,
  no = false,
  off = false,
  ["0"] = false,
}

---@param value any
---@param option mw.Option
---@param what string
---@return integer
local function whole(value, option, what)
  return schema.whole(value, option.min, option.max, what)
end

---@class OptionType
---@field read (fun(text: string): any)? Gives the value that typed text stands for.
---@field check fun(value: any, option: mw.Option, what: string): any Gives the value, tidied.

---@type table<string, OptionType>
local TYPES = {
  boolean = {
    read = function(text)
      return SWITCHES[text:lower()]
    end,
    check = function(value, _, what)
      return schema.expect(value, "boolean", what)
    end,
  },
  integer = { read = tonumber, check = whole },
  number = {
    read = tonumber,
    check = function(value, option, what)
      return schema.number(value, option.min, option.max, what)
    end,
  },
  choice = {
    check = function(value, option, what)
      local names = {}
      for i, choice in ipairs(option.choices or {}) do
        names[i] = tostring(choice)
        if names[i] == tostring(value) then return choice end
      end
      local hint = spelling.choices(value, names)
      problem.raise(("%s cannot be %s%s"):format(what, schema.show(value), hint))
    end,
  },
  size = {
    check = function(value, option, what)
      if type(value) == "string" then
        local width, height = value:match("^(%d+)[xX](%d+)$")
        value = width and { tonumber(width), tonumber(height) } or tonumber(value) or value
      end
      local sides = type(value) == "table" and { value[1], value[2], value[3] } or { value }
      if #sides < 1 or #sides > 2 or type(sides[1]) ~= "number" then
        problem.raise(("%s must be N or WxH, not %s"):format(what, schema.show(value)))
      end
      for i, side in ipairs(sides) do
        sides[i] = whole(side, option, what)
      end
      return sides
    end,
  },
  table = {
    check = function(value, _, what)
      return data.copy(schema.expect(value, "table", what), what)
    end,
  },
  text = {
    check = function(value, _, what)
      return schema.expect(value, "string", what)
    end,
  },
}

---Types whose values are names in the registry.
local NAMED = { kind = true, action = true }
local TYPE_NAMES = tables.append(tables.names(TYPES), tables.names(NAMED))

---@param option mw.Option
---@return string?
local function infer_type(option)
  if option.choices then return "choice" end
  local default = option.default
  if math.type(default) == "integer" then
    return (option.min or 0) % 1 == 0 and (option.max or 0) % 1 == 0 and "integer" or "number"
  end
  if default == nil then return (option.min or option.max) and "number" or nil end
  return type(default) == "string" and "text" or type(default)
end

---Checks and tidies one value.
---@param option mw.Option
---@param value any
---@param what string As "quota.percent".
---@param plugin Plugin? Who gave the value, for bare names. Nil for the command line.
---@return any
function options.check(option, value, what, plugin)
  local category = option.type --[[@as string]]
  if not NAMED[category] then return TYPES[category].check(value, option, what) end
  schema.expect(value, "string", what)
  if not plugin then
    local names = {}
    for _, name in ipairs(registry.names(category)) do
      if not registry.yields(category, name) then names[#names + 1] = name end
    end
    value = naming.match(value, names, category) or value
  end
  return (select(2, registry.find(category, value, plugin)))
end

---Checks a rule's declarations, and gives a copy in which each has its type.
---@param declared table<string, mw.Option>
---@param owner string
---@return table<string, mw.Option>
function options.declare(declared, owner)
  local checked = {}
  for _, name in ipairs(tables.names(declared)) do
    local what = ("option %s.%s"):format(owner, name)
    if name == "name" then problem.raise(what .. ' needs another name: "name" names the rule') end
    if type(declared[name]) ~= "table" then
      local shown = schema.show(declared[name])
      problem.raise(("%s must be a table, such as { default = %s }"):format(what, shown))
    end
    local option = data.copy(schema.check(declared[name], DECLARATION, what), what)
    option.type = option.type == "string" and "text" or option.type or infer_type(option)
    if not option.type then problem.raise(what .. " needs a default or a type") end
    schema.among(option.type, TYPE_NAMES, what .. " cannot have the type")
    if type(option.hidden) == "string" and not HIDDEN[option.hidden] then
      problem.raise(('"hidden" of %s must be true, false, "hand_made" or "staged"'):format(what))
    end
    if option.default ~= nil and not NAMED[option.type] then
      option.default = options.check(option, option.default, "the default of " .. what)
    end
    checked[name] = option
  end
  return checked
end

---@param declared table<string, mw.Option>
---@param name any
---@param owner string
---@return mw.Option
function options.find(declared, name, owner)
  return declared[name] or schema.among(name, tables.names(declared), owner .. " has no option")
end

---Checks a table of values, and gives them tidied.
---@param declared table<string, mw.Option>
---@param given table<string, any>
---@param owner string
---@param plugin Plugin?
---@return table<string, any>
function options.check_all(declared, given, owner, plugin)
  local values = {}
  if schema.expect(given, "table", "the options of " .. owner)[1] ~= nil then
    problem.raise(("the options of %s need names: write each as name = value"):format(owner))
  end
  for _, name in ipairs(tables.names(given)) do
    local option = options.find(declared, name, owner)
    values[name] = options.check(option, given[name], owner .. "." .. name, plugin)
  end
  return values
end

---The value that typed text stands for. Text that stands for none is left for `check` to refuse.
---@param option mw.Option
---@param text string
---@return any
function options.read(option, text)
  local read = TYPES[option.type] and TYPES[option.type].read
  local value = read and read(text)
  if value == nil then return text end
  return value
end

---@param declared table<string, mw.Option>
---@param plugin Plugin? Who declared them.
---@return table<string, any>
function options.defaults(declared, plugin)
  local values = {}
  for _, name in ipairs(tables.names(declared)) do
    local option = declared[name]
    if option.default ~= nil then
      values[name] = options.check(option, option.default, "the default of " .. name, plugin)
    end
  end
  return values
end

return options
