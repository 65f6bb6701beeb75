-- The Minotaur circles in from the rim, and takes whoever is left outside his circle.

local mw = require("mazewright")

local HEAD_START = 240 -- ticks
local LAP_SPEED = 4.5 -- corridors a second
local BORDER = 0.8 -- corridors beyond the rim that are sure to be in the window

---@param x number
---@param y number
---@return number
local function from_centre(x, y)
  return math.sqrt(x * x + y * y)
end

return mw.rule({
  id = "closing_in",
  options = {
    pace = { default = 0.45, min = 0.1, max = 1, hidden = true },
    nearest = { default = 1.2, min = 1, max = 20, hidden = true },
  },
  state = { radius = 0, stops = {}, ticks = 0, angle = 0 },
  events = { "minotaur_comes" },
  endings = {
    overtaken = {
      rivals = "The Minotaur caught the one who lagged.",
      draw = "The Minotaur takes them both.",
    },
  },

  -- He comes to each ring just after a runner has left it for good, who takes the shortest way at
  -- `pace` times full speed. So the danger is as near on a winding course as on a straight one.
  on_start = function(self, run)
    local maze, state = run.maze, self.state
    local route = maze:path(run:player(1).cell, run:cells("exit")) or {}
    local pace, outermost = self.options.pace * run.speed / 60, 0
    state.radius = select(3, maze:bounds()) + 0.4
    for i = #route - 1, 1, -1 do
      local edge = from_centre(maze:position(route[i])) + 0.5
      if edge > outermost + 0.5 then
        local ticks = maze:length(table.move(route, 1, i + 1, 1, {})) / pace + HEAD_START
        table.insert(state.stops, 1, { radius = edge, ticks = math.ceil(ticks) })
        outermost = edge
      end
    end
  end,

  on_tick = function(self, run)
    local state = self.state
    if state.ticks == 0 and run:player(1).frozen then return end -- the countdown
    state.ticks = state.ticks + 1
    if state.ticks == 1 then run:emit("minotaur_comes") end
    local stop = state.stops[1] or { radius = 0, ticks = state.ticks + 120 * state.radius }
    local step = (state.radius - stop.radius) / math.max(1, stop.ticks - state.ticks + 1)
    if state.ticks >= stop.ticks then table.remove(state.stops, 1) end
    state.radius = math.max(self.options.nearest, state.radius - step)
    state.angle = state.angle + LAP_SPEED / 60 / state.radius
    for id = 1, run.players do
      local caught = from_centre(run:position(id)) > state.radius
      if caught and not run:player(id).out then run:eliminate(id, "overtaken") end
    end
  end,

  draw = function(self, run, view)
    local radius, rim = self.state.radius, select(3, run.maze:bounds())
    if radius < rim then view:circle(0, 0, (radius + rim) / 2, "#a3180c90", rim - radius) end
    view:circle(0, 0, radius + 0.04, "#17100d", 0.16)
    view:circle(0, 0, radius + 0.04, "#ff4a2a", 0.08)
  end,

  draw_over = function(self, run, view)
    local state = self.state
    local room = select(3, run.maze:bounds()) + BORDER - state.radius
    local size, angle = math.max(0.6, math.min(0.95, room / 2 + 0.2)), state.angle + 0.9
    for id = 1, run.players do
      local x, y = run:position(id)
      -- He stands beside whoever he has caught.
      if run:player(id).out then angle = math.atan(y, x) + (size + 0.7) / state.radius end
    end
    local far = state.radius + math.min(0.55, room - size - 0.03)
    local x, y = far * math.cos(angle), far * math.sin(angle)
    local running = state.ticks > 0 and run.outcome == "running"
    view:circle(x, y, size, "#17100de0")
    view:circle(x, y, size, "#ff4a2a", 0.05)
    view:sprite("minotaur_portrait", x, y + 0.84 * size, {
      size = 2.1 * size,
      animation = running and "walk" or "idle",
      flip = y > 0,
    })
  end,

  effects = function(_, _, fx, event)
    if
      event.name == "minotaur_comes" or event.reason == "overtaken" and event.name == "eliminate"
    then
      fx:sound("roar")
      fx:shake(0.25)
    end
  end,
})
