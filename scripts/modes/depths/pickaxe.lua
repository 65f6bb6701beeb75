-- The boon that breaks walls. It takes two knocks, as anyone in a hurry runs into a wall once.

local mw = require("mazewright")
local pack = require("backpack")

local BLOWS, BETWEEN_KNOCKS = 2, 45 -- walls a floor for each rank; ticks
local RUBBLE = "#d8c8b0"

---@param run mw.Run
---@return integer
local function blows_left(run)
  local held = pack.of(run)
  return BLOWS * pack.rank(held, "pickaxe") - (held.haul.dug or 0)
end

return mw.rule({
  id = "depths_pickaxe",
  events = { "depths_knock" },

  on_bump = function(self, run, event)
    local from, last = event.cell, self.state
    local to = event.wall and blows_left(run) > 0 and run.maze:facing(from, event.direction)
    if not (to and run.maze:is_floor(to)) then return end
    local breaks = last.from == from and last.to == to and run.tick <= last.tick + BETWEEN_KNOCKS
    self.state = { from = from, to = to, tick = run.tick }
    if breaks then
      local haul = pack.of(run).haul
      haul.dug = (haul.dug or 0) + 1
      run.maze:link(from, to)
    end
    run:emit("depths_knock", { cell = from, to = to, breaks = breaks })
  end,

  hud = function(_, run, ui)
    for _ = 1, blows_left(run) do
      ui:item({ sprite = "depths_pickaxe" })
    end
  end,

  effects = function(_, run, fx, event)
    if event.name ~= "depths_knock" then return end
    local x, y = run.maze:position(event.cell)
    local dx, dy = run.maze:offset(event.cell, event.to)
    local wall = { x + dx / 2, y + dy / 2 }
    fx:burst(wall, { colour = RUBBLE, count = event.breaks and 36 or 6 })
    if not event.breaks then return fx:sound("tick", { pitch = 1.6 }) end
    fx:sound("gate", { pitch = 0.6 })
    fx:shake(0.4)
  end,
})
