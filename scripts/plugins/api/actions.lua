--- `mw.action`: new things for a player to do, with the keys and button that they start on.
local plugins = require("plugins")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local data = require("native.data")

---@class Action
---@field name string
---@field label Text
---@field keys string[] one for each seat
---@field button? string
---@field aid? boolean it is no move, so a search does not try it

local FIELDS =
  { id = "string", label = "text?", keys = "list?", button = "string?", aid = "boolean?" }

local NAMED_KEYS = "Space,Return,Tab,Backspace,Insert,Delete,Home,End,PageUp,PageDown,Up,Down,Left,"
  .. "Right,Left Shift,Right Shift,Left Ctrl,Right Ctrl,Left Alt,Right Alt,Keypad Enter"
local BUTTONS =
  "a,b,x,y,back,leftshoulder,rightshoulder,lefttrigger,righttrigger,leftstick,rightstick"

--- What a line of `--inputs` already gives a meaning to.
local RESERVED = "none,goto,choose,up,down,left,right,up-left,up-right,down-left,down-right"

---@param name string
---@param names string separated by commas
---@return string? found as `names` spells it
---@return string[] all
local function find(name, names)
  local all, found = {}, nil
  for candidate in names:gmatch("[^,]+") do
    all[#all + 1] = candidate
    if candidate:lower() == name:lower() then found = candidate end
  end
  return found, all
end

---@param name any
---@return string
local function key_named(name)
  schema.expect(name, "string", "a key of an action")
  if name:find("^[%w%-=%[%]\\;',./]$") then return name:upper() end
  if name:find("^Keypad [%d/*+.-]$") then return name end
  local found, all = find(name, NAMED_KEYS)
  return found
    or problem.raise(
      ("there is no key %s%s"):format(schema.show(name), spelling.choices(name, all))
    )
end

---@param name string
---@return string
local function button_named(name)
  local found, all = find(name, BUTTONS)
  if not found then
    problem.raise(
      ("there is no button %s%s"):format(schema.show(name), spelling.choices(name, all))
    )
  end
  return (assert(found):gsub("trigger$", "trigger+"))
end

return function(mw, plugin)
  function mw.action(def)
    plugins.declaring("mw.action")
    schema.check(def, FIELDS, "an action")
    if find(def.id, RESERVED) then
      problem.raise(('an action cannot be called "%s": give it another id'):format(def.id))
    end
    local action = { label = data.copy(def.label or def.id, "label"), keys = {}, plugin = plugin }
    for seat, key in ipairs(def.keys or {}) do
      action.keys[seat] = key_named(key)
    end
    action.button = def.button and button_named(def.button)
    action.aid = def.aid
    action.name = registry.define("action", plugin, def.id, action)
    return action.name
  end
end
