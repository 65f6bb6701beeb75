-- A countdown for each maze. At zero the game is lost.

local mw = require("mazewright")

local TICKS = 60 -- in a second
local HURRY = 10 -- seconds left at which the clock starts to tick aloud

-- Someone who cannot see the whole maze walks the shortest route and much of the rest besides.
local ROUTE_SHARE, MAZE_SHARE, SECONDS_TO_THINK = 0.7, 1.7, 6
-- With more than these, planning the route would be a noticeable wait.
local PLANNED_CELLS, PLANNED_THINGS = 40000, 1000

---A limit that an explorer in the dark can just about count on beating.
---@param run mw.Run
---@return integer
local function fair_seconds(run)
  local vast = run.maze.cells > PLANNED_CELLS
  local route = not vast and #run:things() <= PLANNED_THINGS and run:route()
  local floor = vast and run.maze.cells or #run:free_cells() + #run:things()
  local stride = route and #route > 1 and run.maze:length(route) / (#route - 1) or 1
  local steps = ROUTE_SHARE * (route and #route or 2 * floor) + MAZE_SHARE * floor
  return math.ceil(steps * stride / run.speed) + SECONDS_TO_THINK
end

---@param seconds any
---@return integer
local function to_ticks(seconds)
  local ticks = type(seconds) == "number" and math.tointeger(math.ceil(seconds * TICKS))
  return ticks or error("the timer's events take a number, as in { seconds = 30 }")
end

mw.rule({
  id = "timer",
  options = {
    seconds = { type = "number", min = 1, max = 86400, label = "Seconds for each maze" },
    paused = { default = false, label = "Clock starts stopped" },
  },
  state = { limit = 0, left = 0, running = false }, -- in ticks
  events = { "timer_start", "timer_stop", "timer_add", "timer_warning" },
  trusted = true,
  time_limit = true,
  endings = { timeout = { lost = "Time ran out." } },

  on_start = function(self, run)
    local limit = to_ticks(self.options.seconds or fair_seconds(run))
    self.state = { limit = limit, left = limit, running = not self.options.paused }
  end,

  retune = function(self)
    local state, seconds = self.state, self.options.seconds
    if not seconds then return end
    state.limit, state.left = to_ticks(seconds), state.left + to_ticks(seconds) - state.limit
  end,

  on_timer_start = function(self, _, event)
    local state = self.state
    if event.seconds then
      state.limit = to_ticks(event.seconds)
      state.left = state.limit
    end
    state.running = true
  end,

  on_timer_stop = function(self)
    self.state.running = false
  end,

  on_timer_add = function(self, _, event)
    self.state.left = self.state.left + to_ticks(event.seconds)
  end,

  on_tick = function(self, run)
    local state = self.state
    if not state.running then return end
    local left = state.left - 1
    state.left = left
    if left <= 0 then
      run:lose("timeout")
    elseif left <= HURRY * TICKS and left % TICKS == 0 then
      run:emit("timer_warning", { seconds = left // TICKS })
    end
  end,

  on_clear = function(self, run)
    if self.state.running then run:add_score(self.state.left // TICKS) end
  end,

  demands = function(self)
    return self.state.running and { deadline = self.state.left } or nil
  end,

  describe = function(self, _, level)
    level.time_limit = self.state.limit / TICKS
  end,

  summary = function(self, run)
    local spare = self.state.left // TICKS
    local cleared = run.outcome == "running" or run.reason == "exit" and run.outcome == "won"
    if not (cleared and self.state.running) then return nil end
    return { text = "{count} {count|second|seconds} to spare: +{count}", count = spare }
  end,

  hud = function(self, _, ui)
    local state = self.state
    if not state.running and state.left == state.limit then return end
    local seconds = math.max(0, math.ceil(state.left / TICKS))
    ui:stat({
      label = "Time",
      icon = "clock",
      value = ("%d:%02d"):format(seconds // 60, seconds % 60),
      progress = math.max(0, math.min(1, state.left / math.max(1, state.limit))),
      alert = state.running and seconds <= HURRY,
    })
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "timer_warning" then return end
    local urgency = math.max(0, 1 - (tonumber(event.seconds) or HURRY) / HURRY)
    fx:sound("tick", { pitch = 1 + 0.5 * urgency })
    fx:sound("bump", { pitch = 0.5, volume = 0.4 + 0.6 * urgency }) -- a heartbeat
    fx:pulse("#e02818", 0.45 + 0.55 * urgency)
  end,
})
