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
---@field stream Stream Behind it.
---@field options integer
---@field self mw.Rule What its hooks are given.

---@class SavedRule
---@field state table?
---@field run_state table?
---@field random integer?
---@field options integer? A hash of them, to notice when they change.
---@field state_lacks any[]? The declared keys that it has set to nil. They are in no snapshot.
---@field run_state_lacks any[]? Likewise.

---What a snapshot cannot say without changing its hash: the `_lacks` of each rule that has any.
---@alias Cleared table<string, SavedRule>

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

---The declared keys that a rule has cleared, if any.
---@param initial table
---@param present any
---@return any[]?
local function lacks(initial, present)
  if type(present) ~= "table" then return nil end
  local keys = {}
  for key in pairs(initial) do
    if rawget(present, key) == nil then keys[#keys + 1] = key end
  end
  return keys[1] and keys
end

---A saved table, with any field that an edit has since given the rule.
---@param initial table
---@param saved any
---@param cleared any[]?
---@return any
local function restore(initial, saved, cleared)
  if saved == nil then return data.copy(initial) end
  if type(saved) ~= "table" or saved[1] ~= nil then return saved end
  local gained = data.copy(initial)
  for _, key in ipairs(cleared or {}) do
    gained[key] = nil
  end
  return tables.merge(gained, saved)
end

---@param use Use
---@param saved SavedRule
---@param seed string Names the maze, so that each has streams of its own.
---@return RuleInstance
local function instantiate(use, saved, seed)
  local rule = use.rule
  local state = saved.random or random.seed(seed, "rule", naming.bare(use.name))
  local dice = random.new(state)
  local values = data.copy(tables.merge(rule.defaults, use.values))
  local self = setmetatable({
    name = use.name,
    options = strict(values, "self.options", rule.options),
    state = restore(rule.state, saved.state, saved.state_lacks),
    run_state = restore(rule.run_state, saved.run_state, saved.run_state_lacks),
    random = dice,
  }, guard)
  return {
    name = use.name,
    rule = rule,
    hooks = rule.hooks,
    random = dice,
    stream = random.stream(dice),
    options = data.hash(data.encode(values)),
    self = self,
  }
end

local HELP = tables.set({ "estimate", "hopeless" })
local OUT_OF_PLAY = tables.set({ "on_start", "on_clear", "on_ending" })

---Whether a rule might open a way to win that another knows nothing of.
---@param rule Rule
---@return boolean
local function may_open_ways(rule)
  if rule.trusted then return rule.hooks.demands ~= nil or rule.assumes ~= nil end
  for key in next, rule.hooks do
    if key == "drive" or key:find("^on_") and not OUT_OF_PLAY[key] then return true end
  end
  return false
end

---Whether a rule's help to the solver holds among the others.
---@param use Use
---@param list Use[]
---@return boolean
local function is_sure(use, list)
  local assumes = use.rule.assumes
  if not assumes then return true end
  for _, other in ipairs(list) do
    if other ~= use and not assumes[other.rule.name] and may_open_ways(other.rule) then
      return false
    end
  end
  return true
end

---Puts the rules of `list` in place of the world's.
---@param world World
---@param list Use[]
---@param saved table<string, SavedRule>
---@param seed string
function rules.install(world, list, saved, seed)
  world.rules, world.listeners, world.resting = {}, {}, {}
  for name, kept in pairs(saved) do
    world.resting[name] = { run_state = kept.run_state, run_state_lacks = kept.run_state_lacks }
  end
  local namesakes = {}
  for i, use in ipairs(list) do
    local instance = instantiate(use, saved[use.name] or {}, seed)
    world.rules[i], world.resting[use.name] = instance, nil
    local bare = naming.bare(use.name)
    namesakes[bare] = namesakes[bare] or {}
    random.keep_apart(instance.stream, use.name, namesakes[bare])
    for key in next, instance.hooks do
      if not HELP[key] or is_sure(use, list) then
        world.listeners[key] = tables.append(world.listeners[key] or {}, { instance })
      end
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
      context.rule, context.hook, world.setting_up = instance, instance.hooks[hook], hook == "setup"
      if instance.hooks[hook] then
        world.ledger:freshen()
        instance.hooks[hook](instance.self, world.run, {})
      end
    end
  end
  world.setting_up, context.hook = false, nil
  if limits and limits == world.state.vision and not present[limits.rule] then
    world.state.vision = nil
  end
end

---The state of every rule, by name. A rule that this stage lacks keeps its `run_state`.
---@param world World
---@return table<string, SavedRule>
function rules.save(world)
  local saved = {}
  for name, kept in next, world.resting do
    saved[name] = { run_state = kept.run_state }
  end
  for _, instance in ipairs(world.rules) do
    saved[instance.name] = {
      state = rawget(instance.self, "state"),
      run_state = rawget(instance.self, "run_state"),
      random = instance.stream.state,
      options = instance.options,
    }
  end
  return saved
end

---@param world World
---@return Cleared? cleared Nil if no rule has cleared a field.
function rules.cleared(world)
  local cleared = {}
  local function note(name, found)
    cleared[name] = next(found) and data.copy(found)
  end
  for name, kept in next, world.resting do
    note(name, { run_state_lacks = kept.run_state_lacks })
  end
  for _, instance in ipairs(world.rules) do
    local rule, self = instance.rule, instance.self
    note(instance.name, {
      state_lacks = lacks(rule.state, rawget(self, "state")),
      run_state_lacks = lacks(rule.run_state, rawget(self, "run_state")),
    })
  end
  return next(cleared) and cleared
end

---Adds to saved rules what they had cleared.
---@param saved table<string, SavedRule>
---@param cleared Cleared?
---@return table<string, SavedRule> saved
function rules.join(saved, cleared)
  for name, kept in pairs(saved) do
    saved[name] = tables.merge(kept, cleared and cleared[name])
  end
  return saved
end

---What outlasts a maze, and what is that maze's own.
---@param world World
---@return table<string, SavedRule> lasting
---@return table<string, SavedRule> passing
local function divide(world)
  local lasting, passing = {}, rules.join(rules.save(world), rules.cleared(world))
  for name, saved in pairs(passing) do
    lasting[name] = { run_state = saved.run_state, run_state_lacks = saved.run_state_lacks }
    saved.run_state, saved.run_state_lacks = nil, nil
    passing[name] = next(saved) and saved
  end
  return lasting, passing
end

---What outlasts a maze.
---@param world World
---@return table<string, SavedRule>
function rules.lasting(world)
  return (divide(world))
end

---What stays with a maze.
---@param world World
---@return table<string, SavedRule>
function rules.passing(world)
  return (select(2, divide(world)))
end

return rules
