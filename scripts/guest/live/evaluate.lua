-- Evaluates a line from the console. It has what a mod has, and `run` and `rules` as globals.

local context = require("plugins.context")
local log = require("plugins.log")
local problem = require("lib.problem")
local random = require("plugins.random")
local naming = require("lib.naming")
local sandbox = require("lib.sandbox")
local strict = require("lib.strict")

local MOST_ENTRIES, DEEPEST, LONGEST = 24, 3, 4000

local stream = random.new(0)
local environment = sandbox.environment({
  print = log.print,
  random = function(low, high)
    return stream(low, high)
  end,
})

---A value much as it would be written in Lua.
---@param value any
---@param depth integer
---@return string
local function show(value, depth)
  if type(value) == "string" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
  value = sandbox.unwrap(value)
  if type(value) ~= "table" then return sandbox.tostring(value) end
  if next(value) == nil then return "{}" end
  if depth > DEEPEST then return "{...}" end

  local entries = {}
  for key, item in pairs(value) do
    if #entries == MOST_ENTRIES then
      entries[#entries + 1] = "..."
      break
    end
    local is_name = type(key) == "string" and key:find("^[%a_][%w_]*$")
    local label = is_name and key .. " = " or ("[%s] = "):format(show(key, depth + 1))
    entries[#entries + 1] = (key == #entries + 1 and "" or label) .. show(item, depth + 1)
  end
  return "{ " .. table.concat(entries, ", ") .. " }"
end

---The `self` of each rule, by its bare name, or its full one if that is taken.
---@param world World
local function rules_of(world)
  local rules = {}
  for _, rule in ipairs(world.rules) do
    local bare = naming.bare(rule.name)
    rules[rules[bare] and rule.name or bare] = rule.self
  end
  return strict(rules, "rules")
end

---@param line string An expression, or statements.
---@return string
local function answer(line)
  local is_expression, chunk = pcall(sandbox.load, "return " .. line, "console", environment)
  -- A file's first line is skipped if it begins with "#".
  if not is_expression then chunk = sandbox.load(line:gsub("^#", " #"), "console", environment) end
  local results = table.pack(chunk())
  for i = 1, results.n do
    results[i] = show(results[i], 1)
  end
  return table.concat(results, ", "):sub(1, LONGEST)
end

---@param world World
---@param line string
---@return string answer
---@return boolean ok
return function(world, line)
  rawset(environment, "run", world.run)
  rawset(environment, "rules", rules_of(world))
  context.rule = nil
  local ok, result = xpcall(answer, sandbox.problem, line)
  context.hook, context.reading = nil, nil
  if ok then return result, true end
  local found = problem.from(result)
  local place = found.file ~= "console" and problem.place(found)
  return place and place .. ": " .. found.message or found.message, false
end
