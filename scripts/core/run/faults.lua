-- A rule can spoil the run's tables, and the engine trips over that only later. This finds the
-- cause after the fact, so that a sound run pays nothing for it.

local data = require("native.data")
local problem = require("core.problem")
local schema = require("core.schema")
local tables = require("core.tables")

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

---Says which player or thing has been given a cell or a kind that cannot be, if any has.
---@param world World
---@return string?
function faults.in_movers(world)
  local state = world.state
  for i, mover in ipairs(tables.append(tables.append({}, state.players), state.things)) do
    local is_player, cell = i <= #state.players, rawget(mover, "cell")
    local name = is_player and "player " .. i or "thing " .. schema.show(rawget(mover, "id"))
    if math.type(cell) ~= "integer" or cell < 1 or cell > world.maze.cells then
      return ("a rule set the cell of %s to %s: use run:move"):format(name, schema.show(cell))
    end
    if not is_player and not world.kinds[rawget(mover, "kind")] then
      return ("a rule changed the kind of %s: remove it, and spawn another"):format(name)
    end
  end
  return nil
end

return faults
