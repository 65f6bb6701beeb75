-- Solves a run's level for its rules or its bot, at one go. The search has a world of its own, so
-- the run is not touched.

local Search = require("solve.search")
local building = require("sim.building")
local context = require("plugins.context")
local defer = require("lib.defer")
local tables = require("lib.tables")

local SLICE = 256 -- positions

---@param world World At rest, or else in a rule's `setup` or `on_start`.
---@param positions integer
---@param asker RuleInstance? That rule.
---@return mw.Solution
return function(world, positions, asker)
  local rule, hook = context.rule, context.hook
  local _ <close> = defer(function()
    context.rule, context.hook, context.reading = rule, hook, nil
  end)
  local twin = world:twin()
  twin.trial, twin.inner = true, asker and "searched"
  local rejection = asker and building.finish_for(twin, world, asker)
  if rejection then return { verdict = "unknown", positions = 0, reason = rejection.reason } end
  twin:settle()
  local search, answer = Search.new(twin, { positions = positions }), nil
  while not answer do
    answer = search:advance(SLICE)
  end
  return tables.pick(answer, "verdict", "moves", "fewest", "solution", "positions", "reason")
end
