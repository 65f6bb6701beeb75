-- What a search takes to be one position, from what the rules have been seen to depend on.

local counters = require("solve.search.counters")
local tables = require("lib.tables")

---What a search has learnt of the rules.
---@class Findings
---@field reads Reads
---@field ordered boolean? They tell things of one kind apart.
---@field counters Counter[] The fields that it leaves out, as they make every position new.
---@field retreats table<string, true>? Actions such as an undo. While it has these, it leaves them
---out, and supposes that the counters decide nothing.
---@field clocks RuleInstance[] The time limits that it sets aside.
---@field timed boolean? A solution has outlasted them, so they run.
---@field strict boolean? It supposes nothing that it could only test by samples.
---@field plain boolean? It plays every move through the rules.
---@field doubt string? Why the search, however far it goes, proves nothing.

local RELEASED = { push = true, bumped = true, actions = true } -- before any next press

---@param case Case With the world at its start.
---@return PuzzleTerms
return function(case)
  local world, found, named = case.world, case.found, case.suspects.named
  local reads, last_id, rules = found.reads, world.state.last_id, {}
  for _, instance in ipairs(found.clocks) do
    rules[instance.name] = true
  end
  local omit = {
    run = { score = not reads.score, vision = not reads.vision },
    players = tables.merge(RELEASED, { steps = not reads.steps, facing = not reads.facing }),
    things = { facing = not (reads.facing or world.listeners.drive or named.facing) },
    rules = rules,
    ordered = found.ordered or found.strict,
  }
  if found.strict and named.id then
    omit.run.last_id, omit.things.id = false, false
  elseif omit.ordered then
    -- A new thing's id counts all that came before it, so its place in the order must do.
    function omit.things.id(thing)
      return thing.id > last_id
    end
  end
  return {
    omit = counters.leave_out(omit, found.counters),
    fussy = (reads.held or reads.facing or reads.bumped) ~= nil,
    skipped = found.retreats,
    unaided = case.options.unaided,
    -- A sketch would not carry a counter along, and it may decide something.
    plain = case.options.plain or found.plain or (found.counters[1] and not found.retreats),
  }
end
