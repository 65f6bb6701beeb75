-- A rule can spoil the run's tables, and the engine trips over that only later. This finds the
-- cause after the fact, so that a sound run pays nothing for it.

local data = require("native.data")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")

local faults = {}

---@param value table
---@return string? message Why it is not plain data.
local function not_plain(value)
  local ok, raised = pcall(data.encode, value, "")
  return not ok and (problem.from(raised).message:gsub("^%.", "")) or nil
end

---The problem to raise when the run could not be encoded.
---@param world World
---@param raised any
---@return Problem
function faults.in_data(world, raised)
  local message = not_plain({ run = world.state })
  for _, instance in ipairs(message and {} or world.rules) do
    local self, rule = instance.self, instance.rule
    local own = { state = rawget(self, "state"), run_state = rawget(self, "run_state") }
    -- Keys are taken in order, so a table that is in both is reported in the rule.
    message = not_plain({ run = world.state, self = own })
    if message then
      return tables.merge(rule.site, {
        message = ("in rule %s, %s"):format(instance.name, message),
        mod = not rule.plugin.bundled and rule.plugin.id or nil,
        status = problem.BAD_CONTENT,
      })
    end
  end
  message = message or problem.from(raised).message:gsub("^%.", "")
  return { message = message, status = problem.BAD_CONTENT }
end

---@param world World
---@param cell any
---@return boolean
local function is_cell(world, cell)
  return math.type(cell) == "integer" and cell >= 1 and cell <= world.maze.cells
end

---@param world World
---@param motion any
---@return boolean
local function is_motion(world, motion)
  return type(motion) == "table"
    and is_cell(world, rawget(motion, "from"))
    and is_cell(world, rawget(motion, "to"))
    and math.type(rawget(motion, "step")) == "integer"
    and math.type(rawget(motion, "span")) == "integer"
end

---A field of a thing that is the engine's to keep, and holds what it cannot.
---@param world World
---@param thing mw.Thing
---@return string?
local function spoilt_field(world, thing)
  local spot, motion = rawget(thing, "spot"), rawget(thing, "motion")
  return (math.type(rawget(thing, "id")) ~= "integer" and "id")
    or (not world.kinds[rawget(thing, "kind")] and "kind")
    or (not is_cell(world, rawget(thing, "cell")) and "cell")
    or (spot and not is_cell(world, spot) and "spot")
    or (motion and not is_motion(world, motion) and "motion")
    or nil
end

---Says how a rule has spoilt a thing, if one has.
---@param world World
---@return string?
function faults.in_things(world)
  for _, thing in ipairs(world.state.things) do
    local field = spoilt_field(world, thing)
    if field then
      local message = "a rule set the %s of a thing to %s: leave that field to the engine, and "
        .. "use run:move, run:spawn or run:remove"
      return message:format(field, schema.show(rawget(thing, field)))
    end
  end
  return nil
end

return faults
