-- Scores the steps taken against par: the length of the shortest route that meets every demand.

local mw = require("mazewright")

---@param steps integer
---@param par integer
---@return Text
local function against_par(steps, par)
  local over = { text = "{count} {count|step|steps} over par", count = steps - par }
  return steps > par and over or "Par! There is no shorter way."
end

return mw.rule({
  id = "par",
  options = { points = { default = 1000, min = 0, max = 100000, label = "Points for making par" } },
  state = { par = 0 },

  -- Not in `setup`: dead ends are opened after that, and may shorten the route.
  on_start = function(self, run)
    local route = run:route(1)
    self.state.par = route and #route - 1 or 0
  end,

  on_clear = function(self, run, event)
    local par, steps = self.state.par, run:player(event.player).steps
    run:add_score(steps <= par and self.options.points or self.options.points * par // steps)
    if par > 0 then run:say(against_par(steps, par)) end
  end,

  summary = function(self, run)
    local par, steps = self.state.par, run:player(1).steps
    if par == 0 or run.outcome == "lost" then return nil end
    return against_par(steps, par)
  end,

  hud = function(self, run, ui)
    local par, steps = self.state.par, run:player(1).steps
    ui:stat({ label = "Steps", icon = "steps", value = steps })
    if par == 0 then return end
    local value = steps > par and { text = "{par}  (+{over})", par = par, over = steps - par }
      or par
    ui:stat({ label = "Par", icon = "burrow", value = value, progress = steps / par })
  end,
})
