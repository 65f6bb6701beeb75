-- Traps that all strike on one beat: thorns, icicles or fire, as the region has them.

local mw = require("mazewright")
local site = require("site")

-- In ticks of each period: it rests, then warns, and then strikes.
local PERIOD, WARNS, STRIKES = 120, 54, 78
local SENSED = 3 -- corridors
local CROSSING = 22 -- the ticks that the bot allows for getting over one

---@param run mw.Run
---@return integer
local function phase(run)
  return run.tick % PERIOD
end

---@param run mw.Run
---@return string sprite
local function look(_, run)
  local now = phase(run)
  if now >= STRIKES then return "depths_trap_up" end
  return now >= WARNS and "depths_trap_ready" or "depths_trap"
end

local TRAP = mw.kind({ id = "depths_trap", sprite = look })

---Whether there is safe ground to wait on, all round a cell.
---@param run mw.Run
---@param cell Cell
---@return boolean
local function has_room(run, cell)
  for _, beside in ipairs(run.maze:neighbours(cell)) do
    if site.use(run, beside) or run:thing_at(beside, TRAP) then return false end
  end
  return #run.maze:links(cell) > 1
end

---@param run mw.Run
---@return boolean
local function is_by_trap(run)
  for _, cell in ipairs(run.maze:links(run:player(1).cell)) do
    if run:thing_at(cell, TRAP) then return true end
  end
  return false
end

return mw.rule({
  id = "depths_traps",
  legend = { X = TRAP },
  events = { "depths_strike", "depths_snap" },

  setup = site.furnish(function(self, run, count, lesson)
    local shown = lesson and site.landing(run)[1]
    if shown then run:spawn(TRAP, shown) end
    for _, cell in ipairs(self.random:shuffle(site.spare(run))) do
      if count > 0 and has_room(run, cell) then
        run:spawn(TRAP, cell)
        count = count - 1
      end
    end
  end),

  -- A hand-made level may have some too.
  on_start = function(self, run)
    self.state.armed = run:things(TRAP)[1] and true
  end,

  on_tick = function(self, run)
    if not self.state.armed then return end
    local now = phase(run)
    if now == STRIKES then run:emit("depths_snap", {}) end
    if now >= STRIKES and run:thing_at(run:player(1).cell, TRAP) then
      run:emit("depths_strike", { reason = "A trap took your last heart." })
    end
  end,

  -- The bot stops short of one until the next rest.
  bot_input = function(self, run, player)
    if not self.state.armed or phase(run) < STRIKES - CROSSING then return nil end
    return is_by_trap(run) and not run:thing_at(run:player(player).cell, TRAP) and "none" or nil
  end,

  -- One round a corner shows faintly, or it could not be stopped for.
  draw = function(self, run, view)
    if not self.state.armed then return end
    local x, y = run:position(1, view.alpha)
    for _, cell in ipairs(run:cells(TRAP)) do
      local tx, ty = run.maze:position(cell)
      local near = 1 - ((tx - x) ^ 2 + (ty - y) ^ 2) / SENSED ^ 2
      if near > 0 and not view:shows(cell) then
        view:sprite(look(nil, run), tx, ty, { alpha = math.min(0.5, 1.5 * near) })
      end
    end
  end,

  effects = function(_, run, fx, event)
    if event.name ~= "depths_snap" then return end
    for _, cell in ipairs(run:cells(TRAP)) do
      if run:visible(cell) then return fx:sound("slide", { pitch = 1.3, volume = 0.7 }) end
    end
  end,
})
