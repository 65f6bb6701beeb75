-- Raises as soon as a mod does what could make a run depend on being restored or drawn. Most such
-- things are harmless, so a tripped wire is no fault: only a reason for `check` to look closely.

local data = require("native.data")
local hollow = require("lib.hollow")
local loader = require("plugins.loader")
local registry = require("plugins.registry")
local reliance = require("plugins.reliance")
local ruleset = require("plugins.compose.ruleset")
local watch = require("plugins.loader.watch")

local tripwires = {}

local OF_A_RUN = { "rule", "kind", "mode", "theme", "generator" }

local metatable_of = debug.getmetatable
local tripped = false -- for good, since a mod may catch the error

local function trip()
  tripped = true
  error("this run needs an audit")
end

---@param written function
---@return boolean
function tripwires.is_stock(written)
  local about = debug.getinfo(written, "S")
  return about.what == "C" or about.source:find("^.scripts/") ~= nil
end

---@param value any
---@param seen table<table, true>
---@param found function[] Gains those that `value` holds.
local function find_functions(value, seen, found)
  if type(value) == "function" then found[#found + 1] = value end
  if type(value) ~= "table" or seen[value] then return end
  seen[value] = true
  for _, item in next, value do
    find_functions(item, seen, found)
  end
end

---Whether tables hold nothing that their bytes leave out: a metatable, or being another's too.
---@param value table
---@param foreign table<table, any>
---@return boolean
local function is_plain(value, foreign)
  local shell = hollow.shell(value)
  if foreign[value] or (shell and shell.class) or (not shell and metatable_of(value)) then
    return false
  end
  for _, item in next, shell and shell.__index or value do
    if type(item) == "table" and not is_plain(item, foreign) then return false end
  end
  return true
end

---@param world World
---@param foreign table<table, any> Those of the mods' own variables.
---@return boolean
local function is_all_saved(world, foreign)
  for _, instance in ipairs(world.rules) do
    local self = instance.self
    if data.hash(data.encode(self.options)) ~= instance.options then return false end
    if not is_plain({ rawget(self, "state"), rawget(self, "run_state") }, foreign) then
      return false
    end
  end
  return is_plain(world.state.things, foreign) and is_plain(world.state.saved, foreign)
end

---Starts to watch all that a mode's mods keep outside the run: locals, globals and modules.
---@param mode Mode
---@param stock_too boolean And what the stock rules do.
---@return fun(world: World) check Raises unless a snapshot, which must have been taken without an
---error, holds all that a fresh guest would need.
function tripwires.outside_run(mode, stock_too)
  local involved, functions, seen = reliance.closure(ruleset.plugins(mode)), {}, {}
  for _, category in ipairs(OF_A_RUN) do
    for _, entry in ipairs(registry.all(category)) do
      local matters = stock_too or not entry.plugin or involved[entry.plugin.id]
      if matters then find_functions(entry, seen, functions) end
    end
  end
  local roots = {}
  for _, written in ipairs(functions) do
    if stock_too or not tripwires.is_stock(written) then table.insert(roots, written) end
  end
  for _, plugin in pairs(involved) do
    if not plugin.entry:find("^scripts/") then table.insert(roots, loader.belongings(plugin)) end
  end
  local changed, foreign = watch(roots)
  return function(world)
    if tripped or changed() or not is_all_saved(world, foreign) then trip() end
  end
end

---The tables of the run that the hook in progress has been handed, each with its bytes then.
---@type table<table, string>
local handed = {}

---@param ... any
---@return any ...
local function hand_over(...)
  local value = ...
  if type(value) == "table" and not handed[value] then handed[value] = data.encode(value) end
  return ...
end

---A stand-in for `self`, `run` or an event, through which every table that is reached gets noted.
---@return table spy
---@return { target: table } aim
local function new_spy()
  local aim, methods = {}, {}
  local function index(_, key)
    local value = aim.target[key]
    if type(value) ~= "function" then return hand_over(value) end
    methods[key] = methods[key]
      or function(_, ...)
        return hand_over(aim.target[key](aim.target, ...))
      end
    return methods[key]
  end
  return setmetatable({}, { __index = index, __newindex = trip, __pairs = trip }), aim
end

local own_spy, own = new_spy()
local run_spy, run = new_spy()
local event_spy, event = new_spy()

---Effects are too many to compare the whole run after each, so only what they reach is compared.
---@param effects function
---@param has_scratch boolean? Its `self` is no part of the run.
---@return function
local function spy_on(effects, has_scratch)
  return function(self, real_run, fx, real_event)
    own.target, run.target, event.target = self, real_run, real_event
    effects(has_scratch and self or own_spy, run_spy, fx, event_spy)
    for value, bytes in next, handed do
      handed[value] = nil
      if data.encode(value) ~= bytes then trip() end
    end
  end
end

---Has the `effects` hooks of rules, and of mods' themes, raise if they change the run.
function tripwires.in_effects()
  for _, rule in ipairs(registry.all("rule")) do
    for key, hook in next, rule.hooks do
      local is_effects = key == "effects" or key == "creature:effects"
      if is_effects then rule.hooks[key] = spy_on(hook) end
    end
  end
  for _, theme in ipairs(registry.all("theme")) do
    local hook = theme.hooks.effects
    if hook and not tripwires.is_stock(hook.call) then hook.call = spy_on(hook.call, true) end
  end
end

return tripwires
