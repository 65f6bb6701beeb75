-- The two ends of advice. The run's guest asks and is told; another guest thinks.

local collector = require("lib.collector")
local current = require("guest.current")
local log = require("plugins.log")

local advice = {}

local adviser ---@type Adviser?

---@return Question? question Nil if this position has been asked about.
---@return boolean? asked The player is waiting for the answer.
function advice.question()
  local world = current.driver.world
  if world.advice then return nil, world.hinted end
  world.advice = { verdict = "thinking" }
  return world:store({ journal = world.journal }), world.hinted
end

---@param found mw.Advice
function advice.tell(found)
  current.driver.world.advice = found
end

---@param seconds number
---@param question Question? Nil goes on with the last.
---@param spec RunSpec?
---@return mw.Advice
---@return boolean done
function advice.think(seconds, question, spec)
  if not adviser then
    log.silent = true
    collector.go_by_age()
    adviser = require("solve.adviser").new(assert(spec))
  end
  return adviser:think(seconds, question)
end

return advice
