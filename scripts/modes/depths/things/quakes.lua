-- Walls that shift every few seconds, near the player. Each that falls makes a loop, and the one
-- that rises is on that loop, so nothing is ever cut off.

local floors = require("floors")
local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local PERIOD, WARNING, REACH = 270, 100, 4 -- ticks, ticks and corridors

---@alias depths.Shift { falls: Cell[], rises: Cell[] }

---@param maze Maze
---@param falls Cell[]
---@param rises Cell[]
local function shift(maze, falls, rises)
  maze:link(falls[1], falls[2])
  maze:unlink(rises[1], rises[2])
end

---@param self mw.Rule
---@param run mw.Run
---@return depths.Shift[]
local function plan(self, run)
  local maze, shifts, closed, moved = run.maze, {}, { blocked = site.closed(run) }, {}
  local x, y = maze:position(run:player(1).cell)
  local reach = pack.of(run).begun and REACH or 1
  for _, cell in ipairs(closed.blocked) do
    moved[cell] = true
  end
  local near = maze:cells_in(x - reach, y - reach, x + reach, y + reach)
  for _, a in ipairs(self.random:shuffle(near)) do
    if #shifts == floors.count(run.level, "quakes") then break end
    local b = self.random:pick(maze:neighbours(a)) or a
    local loop = not (moved[a] or moved[b]) and maze:path(a, b, closed) or {}
    local step = #loop > 2 and self.random:int(#loop - 1) or 0
    local c, d = loop[step], loop[step + 1]
    if c and not (moved[c] or moved[d] or site.use(run, c) and site.use(run, d)) then
      shifts[#shifts + 1] = { falls = { a, b }, rises = { c, d } }
      moved[a], moved[b], moved[c], moved[d] = true, true, true, true
      shift(maze, { a, b }, { c, d })
    end
  end
  -- Each had to see those before it. Take them all back until it is time.
  for i = #shifts, 1, -1 do
    shift(maze, shifts[i].rises, shifts[i].falls)
  end
  return shifts
end

---@param run mw.Run
---@param view mw.View
---@param cells Cell[] On either side of a wall.
---@param colour Colour
---@param dashed boolean
local function mark(run, view, cells, colour, dashed)
  if not (run:visible(cells[1]) or run:visible(cells[2])) then return end
  local x, y = run.maze:position(cells[1])
  local dx, dy = run.maze:offset(cells[1], cells[2])
  local line = {}
  for _, along in ipairs(dashed and { -0.34, -0.24, -0.05, 0.05, 0.24, 0.34 } or { -0.34, 0.34 }) do
    line[#line + 1] = x + dx / 2 + dy * along
    line[#line + 1] = y + dy / 2 - dx * along - (dashed and 0.1 or 0)
  end
  local pulse = view.reduced_motion and 1 or 0.8 + 0.2 * math.sin(view.time * 14)
  view:segments(line, "#101828", 0.18)
  view:segments(line, view:fade(colour, pulse), 0.11)
end

return mw.rule({
  id = "depths_quakes",
  state = { shifts = {} },
  events = { "depths_quake" },

  setup = site.furnish(function(self)
    self.state.ticks = PERIOD - WARNING - 1
  end),

  on_tick = function(self, run)
    local state = self.state
    if not state.ticks then return end
    state.ticks = state.ticks + 1
    if state.ticks == PERIOD - WARNING then state.shifts = plan(self, run) end
    if state.ticks < PERIOD then return end
    for _, each in ipairs(state.shifts) do
      shift(run.maze, each.falls, each.rises)
    end
    run:emit("depths_quake", {})
    self.state = { ticks = 0, shifts = {} }
  end,

  draw = function(self, run, view)
    for _, each in ipairs(self.state.shifts) do
      mark(run, view, each.rises, "#ff5a3c", false)
      mark(run, view, each.falls, "#5dff98", true)
    end
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "depths_quake" then return end
    fx:sound("gate", { pitch = 0.7 })
    fx:shake(0.35)
  end,
})
