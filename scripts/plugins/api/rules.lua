-- mw.rule, mw.rules and mw.kind.

local aids = require("plugins.aids")
local compat = require("plugins.compat")
local creatures = require("plugins.creatures")
local data = require("native.data")
local hooks = require("plugins.hooks")
local legends = require("plugins.legends")
local options = require("plugins.options")
local plugins = require("plugins")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local tables = require("lib.tables")
local uses = require("plugins.uses")

---@class Rule
---@field name string
---@field plugin Plugin
---@field options table<string, mw.Option>
---@field site Site Where it is declared.
---@field defaults table<string, any>
---@field state table
---@field run_state table
---@field events string[] Full names.
---@field goal string? A kind, as its plugin names it.
---@field time_limit boolean?
---@field trusted boolean?
---@field tallies table<string, true> Fields of its state that are no part of a position.
---@field aids Aid[]
---@field endings table<string, mw.EndingWords>
---@field assumes table<string, true>? By full name, the rules that its help allows for.
---@field legend table? As it was declared.
---@field drives string[]|true? Full names; true for every kind that is driven.
---@field hooks table<string, function> By the keys of `hooks.key`.

---@class Kind: mw.KindDef
---@field ignored table<string, true>
---@field taken true|table<string, true>?
---@field name string
---@field plugin Plugin

local RULE = {
  id = "string",
  options = "table?",
  state = "table?",
  run_state = "table?",
  events = "list?",
  drives = "string|list|boolean?",
  creatures = "boolean|list?",
  goal = "string?",
  time_limit = "boolean?",
  trusted = "boolean?",
  endings = "table?",
  legend = "table?",
  tallies = "list?",
  assumes = "list?",
  aids = "list?",
}

local KIND = {
  id = "string",
  pickup = "boolean?",
  solid = "boolean?",
  mover = "boolean?",
  speed = "number?",
  ignores = "list?",
  takes = "boolean|list?",
  keep = "boolean?",
  far = "boolean?",
  trusted = "boolean?",
  fields = "table?",
  exports = "list?",
  sprite = "string|function?",
  sound = "string?",
  label = "function?",
}

local WORDS = { won = "text?", lost = "text?", rivals = "text?", draw = "text?" }

---@param rule Rule
---@param def mw.RuleDef
local function declare_traits(rule, def)
  rule.goal, rule.time_limit, rule.trusted = def.goal, def.time_limit, def.trusted
  rule.tallies = {}
  for _, field in ipairs(def.tallies or {}) do
    rule.tallies[schema.expect(field, "string", "each of a rule's tallies")] = true
  end
  rule.endings = data.copy(def.endings or {}, "endings")
  for _, reason in ipairs(tables.names(rule.endings)) do
    schema.check(rule.endings[reason], WORDS, ('the ending "%s"'):format(reason))
  end
  rule.legend = def.legend and data.copy(def.legend, "legend")
  -- The engine's own are sound, and every run would pay for reading them.
  if rule.legend and rule.plugin.id ~= "scripts/rules" then
    plugins.defer(function()
      legends.read(rule.legend, rule.plugin)
    end)
  end
  if def.assumes then
    local names = data.copy(def.assumes, "assumes") --[[@as string[] ]]
    rule.assumes = {}
    plugins.defer(function()
      for _, name in ipairs(names) do
        rule.assumes[select(2, registry.find("rule", name, rule.plugin))] = true
      end
    end)
  end
  if def.goal then
    plugins.defer(function()
      registry.find("kind", def.goal, rule.plugin)
    end)
  end
end

---@param rule Rule
---@param field string
---@param hook any
local function add_hook(rule, field, hook)
  local written = type(hook) == "function" and debug.getinfo(hook, "S")
  local site = written
    and written.linedefined > 0
    and { file = written.source:sub(2), line = written.linedefined }
  plugins.defer(function()
    local key = hooks.key(field, rule.plugin, tables.names(RULE))
    schema.expect(hook, "function", ('"%s" of rule %s'):format(field, rule.name))
    if key then rule.hooks[key] = hook end
  end, site or nil)
end

---@param mw mw
---@param plugin Plugin
return function(mw, plugin)
  function mw.rule(def)
    plugins.declaring("mw.rule")
    schema.expect(def, "table", "a rule")
    local rule = { plugin = plugin, hooks = {}, events = {}, site = sandbox.site() }
    rule.name = registry.define("rule", plugin, def.id, rule)

    for _, field in ipairs(tables.names(def)) do
      if RULE[field] then
        schema.expect(def[field], RULE[field], ('"%s" of rule %s'):format(field, rule.name))
      else
        add_hook(rule, field, def[field])
      end
    end
    for i, event in ipairs(def.events or {}) do
      hooks.declare_event(schema.expect(event, "string", "each event of a rule"), plugin)
      rule.events[i] = registry.qualify(plugin, event)
    end
    rule.state = data.copy(def.state or {}, "state")
    rule.run_state = data.copy(def.run_state or {}, "run_state")
    rule.options = options.declare(def.options or {}, rule.name)
    creatures.declare_rule(rule, def)
    aids.declare(rule, def.aids)
    declare_traits(rule, compat.rule(def, plugin))
    plugins.defer(function()
      rule.defaults = options.defaults(rule.options, plugin)
    end)
    return uses.maker(rule, plugin)
  end

  mw.rules = sandbox.seal(setmetatable({}, {
    __index = function(_, name)
      return uses.maker(registry.find("rule", name, plugin), plugin)
    end,
  }))

  function mw.kind(def)
    plugins.declaring("mw.kind")
    schema.check(def, KIND, "a kind")
    local kind = tables.merge(compat.kind(def, plugin), { plugin = plugin })
    kind.fields = def.fields and data.copy(def.fields, "fields")
    kind.exports = data.copy(def.exports or {}, "exports")
    creatures.declare_kind(kind)
    kind.name = registry.define("kind", plugin, def.id, kind)
    -- The engine's kinds are declared before the art that they name.
    if not plugin.bundled or (plugin.root or ""):find("^game/modes/") then
      plugins.defer(function()
        if type(kind.sprite) == "string" then registry.find("sprite", kind.sprite, plugin) end
        if kind.sound then registry.find("sound", kind.sound, plugin) end
      end)
    end
    return kind.name
  end
end
