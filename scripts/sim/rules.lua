-- Brings a recipe's rules to life in a world, and takes their state out again.

local context = require("plugins.context")
local data = require("native.data")
local problem = require("lib.problem")
local random = require("plugins.random")
local naming = require("lib.naming")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local strict = require("lib.strict")
local tables = require("lib.tables")

local rules = {}

---@class RuleInstance
---@field name string
---@field rule Rule
---@field hooks table<string, function>
---@field random mw.Random
---@field options integer
---@field self mw.Rule What its hooks are given.

---@class SavedRule
---@field state table?
---@field run_state table?
---@field random integer?
---@field options integer? A hash of them, to notice when they change.

local SELF = { "name", "options", "random", "run_state", "state" }

-- Anything else kept on `self` would be lost by a save.
local guard = {
  __metatable = false,
  __newindex = function(self, key, value)
    if key == "state" or key == "run_state" then return rawset(self, key, value) end
    problem.raise(("self cannot hold %s: keep it in self.state"):format(schema.show(key)))
  end,
  __index = function(_, key)
    problem.raise(("self has no field %s%s"):format(schema.show(key), spelling.hint(key, SELF)))
  end,
}

---A saved table, with any field that the rule has gained since.
---@param initial table
---@param saved table?
---@return table
local function restore(initial, saved)
  if saved and saved[1] ~= nil then return saved end
  return tables.merge(data.copy(initial), saved)
end

---@param use Use
---@param saved SavedRule
---@param seed string Names the maze, so that each has streams of its own.
---@return RuleInstance
local function instantiate(use, saved, seed)
  local rule = use.rule
  local stream = random.new(saved.random or random.seed(seed, "rule", naming.bare(use.name)))
  local values = data.copy(tables.merge(rule.defaults, use.values))
  local self = setmetatable({
    name = use.name,
    options = strict(values, "self.options", rule.options),
    state = restore(rule.state, saved.state),
    run_state = restore(rule.run_state, saved.run_state),
    random = stream,
  }, guard)
  return {
    name = use.name,
    rule = rule,
    hooks = rule.hooks,
    random = stream,
    options = data.hash(data.encode(values)),
    self = self,
  }
end

---Puts the rules of `list` in place of the world's.
---@param world World
---@param list Use[]
---@param saved table<string, SavedRule>
---@param seed string
function rules.install(world, list, saved, seed)
  world.rules, world.listeners, world.resting = {}, {}, {}
  for name, kept in pairs(saved) do
    world.resting[name] = { run_state = kept.run_state }
  end
  for i, use in ipairs(list) do
    local instance = instantiate(use, saved[use.name] or {}, seed)
    world.rules[i], world.resting[use.name] = instance, nil
    for key in next, instance.hooks do
      world.listeners[key] = tables.append(world.listeners[key] or {}, { instance })
    end
  end
end

---Tells the rules of a restored run what has been edited since the snapshot: a rule that is new
---sets itself up, and one whose options differ is retuned.
---@param world World
---@param saved table<string, SavedRule>
function rules.catch_up(world, saved)
  local limits, present = world.state.vision, {}
  for _, instance in ipairs(world.rules) do
    local before = saved[instance.name] and saved[instance.name].options
    local hooks = before and { "retune" } or { "setup", "on_start" }
    present[instance.name] = true
    for _, hook in ipairs(before ~= instance.options and hooks or {}) do
      context.rule, world.setting_up = instance, hook == "setup"
      if instance.hooks[hook] then
        world.ledger:freshen()
        instance.hooks[hook](instance.self, world.run, {})
      end
    end
  end
  world.setting_up = false
  if limits and limits == world.state.vision and not present[limits.rule] then
    world.state.vision = nil
  end
end

---The state of every rule, by name. A rule that this stage lacks keeps its `run_state`.
---@param world World
---@return table<string, SavedRule>
function rules.save(world)
  local saved = tables.merge(world.resting)
  for _, instance in ipairs(world.rules) do
    saved[instance.name] = {
      state = rawget(instance.self, "state"),
      run_state = rawget(instance.self, "run_state"),
      random = random.state(instance.random),
      options = instance.options,
    }
  end
  return saved
end

---What outlasts a maze.
---@param world World
---@return table<string, SavedRule>
function rules.lasting(world)
  local lasting = {}
  for name, saved in pairs(rules.save(world)) do
    lasting[name] = { run_state = saved.run_state }
  end
  return lasting
end

return rules
