-- The time for a floor. It waits on the landing, and goes on through a teleporter.

local floors = require("floors")
local mw = require("mazewright")
local pack = require("backpack")

local TICKS = 60 -- in a second
local HURRY = 10 * TICKS

-- Someone in the dark walks the bot's route and much of the maze besides, and stops to think.
local SECONDS_A_STEP, SECONDS_A_CELL, SECONDS_TO_THINK = 0.22, 0.26, 18
local LAP_SHARE = 0.7 -- no floor is generous the second time

---@param run mw.Run
---@return integer ticks
local function fair_limit(run)
  local steps = #(run:route() or {})
  local seconds = SECONDS_A_STEP * steps + SECONDS_A_CELL * run.maze.cells + SECONDS_TO_THINK
  local floor, laps = floors.at(run.level)
  local share = laps > 0 and math.min(floor.time, LAP_SHARE) or floor.time
  return math.ceil(seconds * share * pack.of(run).terms.time) * TICKS
end

return mw.rule({
  id = "depths_clock",
  events = { "timer_warning" },
  time_limit = true,
  endings = { timeout = { lost = "Your torch burnt out." } },

  on_start = function(_, run)
    local haul = pack.of(run).haul
    haul.limit = haul.limit or fair_limit(run)
  end,

  on_tick = function(_, run)
    local held = pack.of(run)
    if not held.begun or run:is_over() then return end
    held.haul.ticks = held.haul.ticks + 1
    local left = pack.time_left(held)
    if left <= 0 then
      run:lose("timeout")
    elseif left <= HURRY and left % TICKS == 0 then
      run:emit("timer_warning", { seconds = left // TICKS })
    end
  end,

  demands = function(_, run)
    return { deadline = pack.time_left(pack.of(run)) }
  end,

  describe = function(_, run, level)
    level.time_limit = pack.time_left(pack.of(run)) / TICKS
  end,

  hud = function(_, run, ui)
    local held = pack.of(run)
    local left = math.max(0, pack.time_left(held) or 0)
    local seconds = math.ceil(left / TICKS)
    ui:stat({
      label = "Time",
      icon = "clock",
      value = ("%d:%02d"):format(seconds // 60, seconds % 60),
      progress = left / math.max(1, left + held.haul.ticks),
      alert = left <= HURRY,
    })
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "timer_warning" then return end
    local urgency = 1 - event.seconds * TICKS / HURRY
    fx:sound("tick", { pitch = 1 + 0.5 * urgency })
    fx:sound("bump", { pitch = 0.5 })
    fx:pulse("#e02818", 0.45 + 0.55 * urgency)
    fx:shake(0.1 + 0.25 * urgency)
  end,
})
