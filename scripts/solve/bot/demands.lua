-- Gathers what the rules demand of a player. This is all that the bot knows of a mode.

local arguments = require("sim.arguments")
local events = require("sim.events")
local places = require("plugins.compose.places")
local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")
local things = require("sim.things")
local travel = require("solve.bot.travel")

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
---@field solid Cell[] Where solid things stand, in no order.
---@field locks mw.Lock[]
---@field danger mw.Danger[]?
---@field deadline integer? Ticks left.
---@field place PlaceId? Where to be.
---@field changeable boolean? Some rule may bar cells, or make them fatal, at any moment.

local FIELDS = {
  fetch = "table",
  count = "number",
  goal = "table",
  barred = "table",
  fatal = "table",
  avoid = "table",
  locks = "table",
  danger = "table",
  deadline = "number",
  place = "string",
}

---@type table<World, fun(wanted: Demands)>
local listeners = setmetatable({}, { __mode = "k" })

local RECORDS = { locks = true, danger = true }
local LOCK = { cell = "integer", key = "integer" }
local DANGER = {
  thing = "table",
  route = "list?",
  hunts = "boolean?",
  speed = "number?",
  delay = "number?",
  dozes = "boolean?",
}

---@param world World
---@param list any[]
---@param what string
local function check_cells(world, list, what)
  for _, cell in ipairs(list) do
    if type(cell) ~= "number" or cell % 1 ~= 0 or cell < 1 or cell > world.maze.cells then
      local message = "%s takes cells, from 1 to %d, not %s"
      problem.raise(message:format(what, world.maze.cells, schema.show(cell)))
    end
  end
end

---@param world World
---@param danger mw.Danger
---@param what string
local function check_danger(world, danger, what)
  schema.check(danger, DANGER, "each of " .. what)
  if not danger.thing.kind or not arguments.thing(world, danger.thing) then
    problem.raise(('each of %s needs a "thing" that is in the maze'):format(what))
  end
  schema.within(danger.speed, 0.01, 600, "a speed in " .. what)
  check_cells(world, danger.route or {}, "a route in " .. what)
end

---Whether a value is a list of cells, told quickly, since the bot asks often.
---@param list table
---@param cells integer How many the maze has.
---@return boolean
local function are_cells(list, cells)
  local count = 0
  for _ in next, list do
    count = count + 1
    local cell = list[count]
    if math.type(cell) ~= "integer" or cell < 1 or cell > cells then return false end
  end
  return true
end

---@param world World
---@param rule RuleInstance
---@param field any
---@param value any
local function check_field(world, rule, field, value)
  local what = ("%s in the demands of rule %s"):format(schema.show(field), rule.name)
  if not FIELDS[field] then
    problem.raise(what .. " means nothing" .. spelling.choices(field, tables.names(FIELDS)))
  end
  if field == "place" then return schema.expect(value, "string|integer", what) end
  if field == "goal" and type(value) == "number" then value = { value } end
  schema.expect(schema.expect(value, FIELDS[field], what), "list", what)
  for _, item in ipairs(value) do
    if field == "danger" then
      check_danger(world, item, what)
    elseif field == "locks" then
      schema.check(item, LOCK, "each of " .. what)
      check_cells(world, { item.cell, item.key }, what)
    else
      check_cells(world, { item }, what)
    end
  end
end

---@param world World
---@param rule RuleInstance
---@param given table
local function check(world, rule, given)
  for field, value in next, given do
    local plain = FIELDS[field] == type(value)
    if plain and type(value) == "table" then
      plain = next(value) == nil or (not RECORDS[field] and are_cells(value, world.maze.cells))
    end
    if not plain then check_field(world, rule, field, value) end
  end
end

---@param world World
---@param player mw.Player
---@return Demands
function demands.gather(world, player)
  local all = { errands = {}, goals = {}, blocked = {}, fatal = {}, avoid = {}, locks = {} }
  local append = tables.append
  all.solid = {}
  for name, kind in next, world.kinds do
    if kind.solid then append(all.solid, tables.pluck(things.select(world, name), "cell")) end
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
    all.changeable = all.changeable or (given.barred or given.fatal or given.danger) ~= nil
    append(all.fatal, given.fatal)
    append(all.avoid, given.avoid)
    append(all.locks, given.locks)
    if given.danger then all.danger = append(all.danger or {}, given.danger) end
    if given.deadline then all.deadline = math.min(given.deadline, all.deadline or math.huge) end
    if given.place then
      all.place = all.place or places.find(world.recipe.places, given.place).id
    end
  end, player.id)
  if world.state.place then travel(world, all) end
  if listeners[world] then listeners[world](all) end
  return all
end

---Passes on all that is gathered in a world from now on.
---@param world World
---@param listener fun(wanted: Demands)? Nil stops that.
function demands.listen(world, listener)
  listeners[world] = listener
end

return demands
