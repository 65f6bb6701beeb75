-- The aids that a rule can turn on, which the engine then gives. See sim/world/aids.lua.

local problem = require("lib.problem")
local schema = require("lib.schema")

local aids = {}

---@alias Aid "undo"|"restart"|"hint"|"moves"

---The full name of the action that asks for each; for `moves`, true.
---@alias Aids table<Aid, any>

local NAMES = { "undo", "restart", "hint", "moves" }

---@param rule Rule
---@param names any[]?
function aids.declare(rule, names)
  rule.aids = {}
  for i, name in ipairs(names or {}) do
    schema.among(name, NAMES, "there is no aid")
    if name ~= "moves" and (rule.options[name] or {}).type ~= "action" then
      problem.raise(
        ('the aid "%s" needs an option of that name, of the type "action"'):format(name)
      )
    end
    rule.aids[i] = name
  end
end

---@param uses Use[]
---@return Aids? aids Nil if they give none.
function aids.of(uses)
  local given
  for _, use in ipairs(uses) do
    for _, name in ipairs(use.rule.aids) do
      given = given or {}
      given[name] = name == "moves" or use.values[name] or use.rule.defaults[name]
    end
  end
  return given
end

return aids
