--- Widgets for the options that rules declare, and for lines of text.
local Link = require("ui.widgets.link")
local Stepper = require("ui.widgets.stepper")
local Toggle = require("ui.widgets.toggle")
local stack = require("screens.stack")
local text = require("lib.text")

local fields = {}

local AUTO = "Auto"

--- A row that opens a keyboard.
---@param label Text
---@param get fun(): string
---@param set fun(words: string)
---@param options { limit: integer, empty?: Text }
---@return Widget
function fields.text(label, get, set, options)
  return Link.new({
    label = label,
    show = function()
      if get() == "" then return options.empty or "", "muted" end
      return text.plain(get())
    end,
    action = function()
      stack.open("entry", label, get(), options.limit, set)
    end,
  })
end

--- A value as `--set` takes it.
---@param value any
---@return string
function fields.spell(value)
  if type(value) == "table" then return table.concat(value, "x") end
  return type(value) == "number" and text.format(value) or tostring(value)
end

--- A round step that crosses the option's range in a bearable number of presses.
---@param option CatalogOption
---@param value number
---@return number
local function stride(option, value)
  local range = (option.max or math.huge) - (option.min or 0)
  if option.type == "number" and range <= 2 then return 0.1 end
  if option.type == "number" and range <= 20 then return 0.5 end
  return value >= 200 and 20 or value >= 30 and 5 or 1
end

---@param option CatalogOption
---@param value number
---@return number
local function clamp(option, value)
  local limit = 1e9 -- keeps it printable as a whole number
  value = math.max(option.min or -limit, math.min(option.max or limit, value))
  return option.type == "number" and tonumber(("%.4f"):format(value)) or math.floor(value)
end

--- The next value up or down. Below its least, an option without a default is left to the rule.
---@param option CatalogOption
---@param value? number|number[]
---@param step -1|1
---@return number|number[]|nil
local function stepped(option, value, step)
  if type(value) == "table" then
    local sides = {}
    for i, side in ipairs(value) do
      sides[i] = clamp(option, math.max(1, side + step))
    end
    return sides
  end
  local least = option.min or (option.type == "size" and 2 or 0)
  if not value then return step > 0 and clamp(option, least) or nil end
  if step < 0 and value <= least and option.default == nil then return nil end
  return clamp(option, value + step * stride(option, step < 0 and value - 1 or value))
end

--- What typed words stand for; the default if they are no number.
---@param option CatalogOption
---@param words string
---@return number|number[]|nil
local function parsed(option, words)
  local width, height = words:match("^(%d+)%s*[xX]%s*(%d+)$")
  if width and option.type == "size" then
    return { clamp(option, tonumber(width) or 0), clamp(option, tonumber(height) or 0) }
  end
  local number = tonumber((words:gsub(",", ".")))
  return number and clamp(option, number) or option.default
end

--- Makers of widgets by an option's type. Each reads and writes `values[option.key]`.
---@type table<string, fun(option: CatalogOption, label: Text, values: table<string, any>): Widget>
local MAKERS = {}

function MAKERS.boolean(option, label, values)
  return Toggle.new({
    label = label,
    get = function()
      return values[option.key] or false
    end,
    set = function(on)
      values[option.key] = on
    end,
  })
end

function MAKERS.choice(option, label, values)
  local choices = { option.default == nil and { label = AUTO } or nil }
  for _, choice in ipairs(option.choices) do
    local words = fields.spell(choice):gsub("[-_]", " "):gsub("^%l", string.upper)
    choices[#choices + 1] = { value = choice, label = words }
  end
  return Stepper.among(label, choices, values[option.key], function(choice)
    values[option.key] = choice
  end)
end

function MAKERS.number(option, label, values)
  local function spelt()
    return values[option.key] and fields.spell(values[option.key]) or ""
  end
  return Stepper.new({
    label = label,
    show = function()
      return values[option.key] and text.plain((spelt():gsub("x", " × "))) or AUTO
    end,
    step = function(step)
      local before = spelt()
      values[option.key] = stepped(option, values[option.key], step)
      return spelt() ~= before
    end,
    edit = function()
      stack.open("entry", label, spelt(), 12, function(words)
        values[option.key] = parsed(option, words)
      end)
    end,
  })
end

MAKERS.integer, MAKERS.size = MAKERS.number, MAKERS.number

function MAKERS.text(option, label, values)
  return fields.text(label, function()
    return values[option.key] or ""
  end, function(words)
    values[option.key] = words ~= "" and words or option.default
  end, { limit = 200, empty = option.empty or AUTO })
end

--- The widget for an option, if a player can set one of its type.
---@param option CatalogOption
---@param values table<string, any> by key
---@return Widget?
function fields.option(option, values)
  local make = MAKERS[option.type]
  return make and make(option, option.label or text.plain(option.key), values)
end

return fields
