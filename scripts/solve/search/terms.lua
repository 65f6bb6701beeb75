-- What a search takes to be one position, from what the rules have been seen to depend on.

local counters = require("solve.search.counters")
local naming = require("lib.naming")
local sources = require("plugins.sources")
local tables = require("lib.tables")

---What a search has learnt of the rules.
---@class Findings
---@field reads Reads
---@field ordered boolean? They tell things of one kind apart.
---@field counters Counter[]

local RELEASED = { push = true, bumped = true, actions = true } -- before any next press

---A rule holds the very things, so its reading of one cannot be tapped. But it has to name the
---field, and to keep one needlessly only costs time.
---@param world World
---@return boolean
local function may_read_facing(world)
  for _, instance in ipairs(world.rules) do
    for path, text in pairs(instance.rule.trusted and {} or sources.read) do
      if naming.is_file_of(instance.rule.plugin, path) and text:find("[.\"']facing%f[%W]") then
        return true
      end
    end
  end
  return false
end

---@param world World At the position that the search starts from.
---@param found Findings
---@return PuzzleTerms
return function(world, found)
  local reads, last_id, rules = found.reads, world.state.last_id, {}
  for _, instance in ipairs(world.rules) do
    rules[instance.name] = instance.rule.time_limit or nil
  end
  local omit = {
    run = { score = not reads.score, vision = not reads.vision },
    players = tables.merge(RELEASED, { steps = not reads.steps, facing = not reads.facing }),
    things = { facing = not (reads.facing or world.listeners.drive or may_read_facing(world)) },
    rules = rules,
    ordered = found.ordered,
  }
  if found.ordered then
    -- A new thing's id counts all that came before it, so its place in the order must do.
    function omit.things.id(thing)
      return thing.id > last_id
    end
  end
  local fussy = (reads.held or reads.facing) ~= nil
  return { omit = counters.leave_out(omit, found.counters), fussy = fussy }
end
