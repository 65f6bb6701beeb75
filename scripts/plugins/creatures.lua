-- What rules and kinds declare about creatures.

local plugins = require("plugins")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local tables = require("lib.tables")

local creatures = {}

---The hooks that can hear creatures too, and the keys under which they then do.
local HEARING = {
  allows = "creature:allows",
  effects = "creature:effects",
  on_bump = "on_creature:bump",
  on_enter = "on_creature:enter",
  on_pickup = "on_creature:pickup",
  on_touch = "on_creature:touch",
}

local BARS = { "walls", "solid", "allows" }

---@param given any A list.
---@param known string[]
---@param what string
---@return table<string, true>
local function set_of(given, known, what)
  for _, word in ipairs(given) do
    schema.among(word, known, what .. " cannot list")
  end
  return tables.set(given)
end

---@param names any One, or a list.
---@param plugin Plugin
---@return string[] full
local function kinds_named(names, plugin)
  local full = {}
  for i, name in ipairs(type(names) == "table" and names or { names }) do
    full[i] = select(2, registry.find("kind", name, plugin))
  end
  return full
end

---To be called once the rule's hooks are on their way.
---@param rule Rule
---@param def mw.RuleDef
function creatures.declare_rule(rule, def)
  local by_option = rule.options.kind and rule.options.kind.type == "kind"
  if def.drive and not (def.drives or by_option) then
    problem.raise(('rule %s has a drive hook, so say which kind it "drives"'):format(rule.name))
  elseif def.drives and not def.drive then
    problem.raise(('rule %s "drives" a kind, but has no drive hook'):format(rule.name))
  elseif not (def.drives or def.creatures) then
    return
  end
  local all, what = tables.names(HEARING), ('"creatures" of rule %s'):format(rule.name)
  local hearing = set_of(def.creatures == true and all or def.creatures or {}, all, what)
  plugins.defer(function()
    rule.drives = def.drives == true or def.drives and kinds_named(def.drives, rule.plugin)
    for _, hook in ipairs(all) do
      if hearing[hook] then rule.hooks[HEARING[hook]] = rule.hooks[hook] end
    end
  end)
end

---@param kind Kind
function creatures.declare_kind(kind)
  schema.within(kind.speed, 0.01, 600, '"speed" of a kind')
  kind.ignored = set_of(kind.ignores or {}, BARS, '"ignores" of a kind')
  kind.taken = kind.takes == true or nil
  if type(kind.takes) ~= "table" then return end
  plugins.defer(function()
    kind.taken = tables.set(kinds_named(kind.takes, kind.plugin))
  end)
end

return creatures
