-- The boon that breaks walls. It takes two knocks, as anyone in a hurry runs into a wall once.

local mw = require("mazewright")
local pack = require("backpack")

local BLOWS = 2 -- walls a floor, for each rank
local RUBBLE = "#d8c8b0"

---@param run mw.Run
---@return integer
local function blows_left(run)
  local held = pack.of(run)
  return BLOWS * pack.rank(held, "pickaxe") - (held.haul.dug or 0)
end

return mw.rule({
  id = "depths_pickaxe",
  run_state = {},
  events = { "depths_knock" },

  on_bump = function(self, run, event)
    local from = event.cell
    local to = event.wall and blows_left(run) > 0 and run.maze:facing(from, event.direction)
    if not (to and run.maze:is_floor(to)) then return end
    local breaks = self.state.knocked == to
    self.state.knocked = to
    if breaks then
      local haul = pack.of(run).haul
      haul.dug, self.run_state.practised = (haul.dug or 0) + 1, true
      run.maze:link(from, to)
    end
    run:emit("depths_knock", { cell = from, to = to, breaks = breaks })
  end,

  on_enter = function(self)
    self.state.knocked = nil
  end,

  hud = function(_, run, ui)
    for _ = 1, blows_left(run) do
      ui:item({ sprite = "depths_pickaxe" })
    end
  end,

  effects = function(self, run, fx, event)
    if event.name ~= "depths_knock" then return end
    local x, y = run.maze:position(event.cell)
    local dx, dy = run.maze:offset(event.cell, event.to)
    local wall = { x + dx / 2, y + dy / 2 }
    fx:burst(wall, { colour = RUBBLE, count = event.breaks and 36 or 6 })
    if event.breaks then
      fx:sound("gate", { pitch = 0.6 })
      fx:shake(0.4)
    else
      fx:sound("tick", { pitch = 1.6 })
      if not self.run_state.practised then fx:float(wall, "Knock again") end
    end
  end,
})
