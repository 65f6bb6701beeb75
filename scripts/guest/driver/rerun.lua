-- Plays a recording's inputs toward its next keyframe, checking each tick against its digest.

local recorder = require("guest.driver.recorder")
local sandbox = require("lib.sandbox")

local rerun = {}

local goal ---@type Keyframe

---@param driver Driver
---@param keyframe Keyframe? The one to play toward; nil to go on as before.
---@param tick integer? Where to pause.
---@param hear fun(happened: Happening[]) Gets the events of each step.
---@return "differs"|"arrived"|nil outcome Nil if it has only paused.
function rerun.play(driver, keyframe, tick, hear)
  if keyframe then
    goal = keyframe
    driver:follow({ name = "the replay's inputs", text = keyframe.inputs, recorded = true })
  end

  local world = driver.world
  while not driver:stopped() do
    local before = world.state.tick
    if tick and before >= tick then return nil end
    hear(driver:step({}))
    local now = world.state.tick
    if now > before then
      local first = #goal.digests - 2 * (goal.tick - now) - 1
      if first < 1 or goal.digests:sub(first, first + 1) ~= recorder.digest(world) then
        return "differs"
      end
      sandbox.renew()
    end
  end
  world.ledger:adopt(goal.saved or {})
  return world:snapshot() == goal.snapshot and "arrived" or "differs"
end

return rerun
