-- Notices the writes to a table, whoever makes them. A hollow table holds nothing itself: its
-- fields are in its metatable's `__index`, so a read calls nothing and every write calls
-- `__newindex`. To a mod it is the plain table that it was (see engine/script/hollow.h).

local native = require("native.hollow")

local MARK = native.mark
local metatable_of = debug.getmetatable

local hollow = {}

---The metatable of one hollow table.
---@class Shell
---@field __index any Its fields; or a `Watcher`, while it is being watched.
---@field watched table? Its fields, while it is.
---@field __newindex Writer
---@field __len function
---@field class table? The metatable that it seems to have.
---@field fallback table? Set on its fields, so that a missing one is asked of `class`.

---Stores the value in the shell's fields, and returns the target as `rawset` does.
---@alias Writer fun(target: table, key: any, value: any): table?

---Stands in for `__index`. Called with no key, it must put the fields back in its place.
---@alias Watcher fun(target: table, key: any): any

---@class Handlers
---@field rawset Writer

local THE_SHELLS_OWN = { __index = true, __newindex = true, __len = true }

---The shell of a table that is about to be looked into.
---@param target table
---@return Shell
local function open(target)
  local shell = metatable_of(target)
  if shell.watched then shell.__index(target) end
  return shell
end

local function length(target)
  local shell = open(target)
  local own = shell.class and rawget(shell.class, "__len")
  if own then return own(target) end
  return #shell.__index
end

---@type Writer
local function write_by_class(target, key, value)
  local shell = open(target)
  local own = rawget(shell.__index, key) == nil and rawget(shell.class, "__newindex")
  if type(own) == "function" then return own(target, key, value) end
  if not own then return shell[MARK].rawset(target, key, value) end
  own[key] = value
end

---@param shell Shell
---@param class table?
---@param present boolean
local function set_metamethods(shell, class, present)
  for name, method in next, class or {} do
    if type(name) == "string" and name:find("^__") and not THE_SHELLS_OWN[name] then
      if not present then method = nil end
      shell[name] = method
    end
  end
end

---Has a hollow table behave as if `class` were its metatable.
---@param target table
---@param class table?
---@return table target
local function set_class(target, class)
  local shell = open(target)
  set_metamethods(shell, shell.class, false)
  set_metamethods(shell, class, true)
  shell.class, shell.__newindex = class, class and write_by_class or shell[MARK].rawset
  shell.fallback = shell.fallback
    or {
      __index = function(_, key)
        local own = shell.class and rawget(shell.class, "__index")
        if type(own) == "function" then return own(target, key) end
        return own and own[key]
      end,
    }
  setmetatable(shell.__index, shell.fallback)
  return target
end

local function get_class(target)
  local class = metatable_of(target).class
  local mask = class and rawget(class, "__metatable")
  if mask == nil then return class end
  return mask
end

---What `hollow.make` takes, for tables whose writes go to `write`.
---@param write Writer
---@return Handlers
function hollow.handlers(write)
  return { rawset = write, getmetatable = get_class, setmetatable = set_class }
end

---@param target table
---@return Shell? shell Nil unless it is hollow.
function hollow.shell(target)
  local shell = metatable_of(target)
  return shell and rawget(shell, MARK) and shell or nil
end

---Makes a table hollow where it stands, or gives one that is hollow other handlers.
---@param target table
---@param handlers Handlers
---@return Shell
function hollow.make(target, handlers)
  local shell = hollow.shell(target)
  if shell then
    shell[MARK], shell.__newindex = handlers, shell.class and write_by_class or handlers.rawset
    return shell
  end
  local fields, class = native.copy(target, true), metatable_of(target)
  shell = { __index = fields, __newindex = handlers.rawset, __len = length, [MARK] = handlers }
  debug.setmetatable(target, shell)
  if class then set_class(target, class) end
  return shell
end

return hollow
