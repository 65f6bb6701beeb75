-- A use is a rule with its options, as a mode lists it. Plugins hold only a token for each, so
-- that none can change another's.

local data = require("native.data")
local options = require("plugins.options")
local plugins = require("plugins")
local problem = require("lib.problem")
local naming = require("lib.naming")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local tables = require("lib.tables")

local uses = {}

---@class Use
---@field rule Rule
---@field name string
---@field values table<string, any> The options that were given.

---@type table<any, Use|function>
local meanings = setmetatable({}, { __mode = "k" })

---The function through which `plugin` uses `rule`.
---@param rule Rule
---@param plugin Plugin
---@return mw.RuleMaker
function uses.maker(rule, plugin)
  local function make(given)
    given = tables.merge(schema.expect(given, "table?", "the options of " .. rule.name))
    local use = { rule = rule, name = given.name or rule.name, values = {} }
    if given.name then naming.check_id(given.name, "a rule's name") end
    given.name = nil

    given = data.copy(given, "the options of " .. rule.name)
    plugins.defer(function()
      use.values = options.check_all(rule.options, given, rule.name, plugin)
    end)
    local token = sandbox.seal({})
    meanings[token] = use
    return token
  end
  meanings[make] = make
  return make
end

---The uses behind a list of tokens. A rule that was not called takes its defaults.
---@param tokens any[]?
---@param what string
---@return Use[]
function uses.open(tokens, what)
  local list = {}
  for i, token in ipairs(tokens or {}) do
    local meaning = meanings[token]
    if not meaning then
      local message = "item %d of %s must be a rule, such as mw.rules.exit(), not %s"
      problem.raise(message:format(i, what, schema.show(token)))
    end
    list[i] = type(meaning) == "function" and meanings[meaning()] or meaning
  end
  return list
end

return uses
