-- Gathers what the rules demand of a player. This is all that the bot knows of a mode.

local events = require("sim.events")
local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local demands = {}

---@class Errand
---@field cells Cell[]
---@field count integer How many of them must be visited.

---@class Demands
---@field errands Errand[]
---@field goals Cell[]
---@field blocked Cell[] Barred or fatal.
---@field fatal Cell[]
---@field avoid Cell[]
---@field solid Cell[] Where solid things stand.
---@field locks mw.Lock[]
---@field deadline integer? Ticks left.
---@field changeable boolean? Some rule may bar cells, or make them fatal, at any moment.

local FIELDS = {
  fetch = "table",
  count = "number",
  goal = "table",
  barred = "table",
  fatal = "table",
  avoid = "table",
  locks = "table",
  deadline = "number",
}

local LOCK = { cell = "integer", key = "integer" }

---@param world World
---@param field string
---@param list any[]
---@param what string
local function check_cells(world, field, list, what)
  for _, item in ipairs(schema.expect(list, "list", what)) do
    local lock = field == "locks" and schema.check(item, LOCK, "each of " .. what)
    for _, cell in ipairs(lock and { lock.cell, lock.key } or { item }) do
      if type(cell) ~= "number" or cell % 1 ~= 0 or cell < 1 or cell > world.maze.cells then
        local message = "%s takes cells, from 1 to %d, not %s"
        problem.raise(message:format(what, world.maze.cells, schema.show(cell)))
      end
    end
  end
end

---The bundled rules' cells are not looked at, since the bot asks often.
---@param world World
---@param rule RuleInstance
---@param given table
local function check(world, rule, given)
  for field, value in next, given do
    if FIELDS[field] ~= type(value) and not (field == "goal" and type(value) == "number") then
      local what = ("%s in the demands of rule %s"):format(schema.show(field), rule.name)
      if FIELDS[field] then schema.expect(value, FIELDS[field], what) end
      problem.raise(what .. " means nothing" .. spelling.choices(field, tables.names(FIELDS)))
    end
    if FIELDS[field] == "table" and not rule.rule.plugin.bundled then
      local what = ('"%s" in the demands of rule %s'):format(field, rule.name)
      check_cells(world, field, type(value) == "table" and value or { value }, what)
    end
  end
end

---@param world World
---@param player mw.Player
---@return Demands
function demands.gather(world, player)
  local all = { errands = {}, goals = {}, blocked = {}, fatal = {}, avoid = {}, locks = {} }
  local append, kinds, list = tables.append, world.kinds, world.state.things
  all.solid = {}
  for i = 1, #list do
    if kinds[list[i].kind].solid then table.insert(all.solid, list[i].cell) end
  end
  events.ask(world, "demands", function(rule, given)
    if not given then return end
    check(world, rule, type(given) == "table" and given or schema.expect(given, "table", "demands"))
    local count = math.ceil(given.count or (given.fetch and #given.fetch) or 0)
    if count > 0 then
      all.errands[#all.errands + 1] = { cells = given.fetch or {}, count = count }
    end
    append(all.goals, type(given.goal) == "number" and { given.goal } or given.goal)
    append(append(all.blocked, given.barred), given.fatal)
    all.changeable = all.changeable or (given.barred or given.fatal) ~= nil
    append(all.fatal, given.fatal)
    append(all.avoid, given.avoid)
    append(all.locks, given.locks)
    if given.deadline then all.deadline = math.min(given.deadline, all.deadline or math.huge) end
  end, player.id)
  if world.on_demands then world.on_demands(all) end
  return all
end

return demands
