-- The methods of `run` that tell of the player's moves, and of what the solver finds.

local context = require("plugins.context")
local data = require("native.data")
local hooks = require("plugins.hooks")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")

---@type Methods, Methods
local reads, changes = {}, {}

local POSITIONS = 20000

---@param hook string
---@return boolean
local function is_in(hook)
  return context.hook ~= nil and context.hook == context.rule.hooks[hook]
end

-- A search counts no moves, so no move may depend on them.
function reads.moves(world)
  if not (hooks.SHOWING[context.reading] or is_in("on_start") or is_in("on_clear")) then
    problem.raise("run:moves belongs in hud, draw, effects, on_start or on_clear")
  end
  local journal = world.journal or world.finished
  return journal and journal.level == world.state.level and journal.moves or 0
end

-- How much has been found depends on the machine, so nothing in the run may.
function reads.advice(world)
  if not hooks.SHOWING[context.reading] then
    problem.raise("run:advice belongs in hud, draw or effects")
  end
  return tables.merge(data.copy(world.advice or { verdict = "thinking" }), { asked = world.hinted })
end

function changes.solve(world, options)
  if not (world.setting_up or is_in("on_start")) then
    problem.raise("run:solve belongs in setup or on_start")
  end
  options = schema.check(options or {}, { positions = "integer?" }, "the options of solve")
  if world.inner or world.spec.portrait and not world.setting_up then
    world.inner = world.inner and "refused"
    return { verdict = "unknown", positions = 0, reason = "this is only a copy of the level" }
  end
  return world.budget:search(world, math.floor(options.positions or POSITIONS), context.rule)
end

return { reads = reads, changes = changes }
