-- Hearts, which each floor fills again. Other rules take one by raising `depths_strike`.

local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local GRACE = 120 -- ticks

---@param held depths.Pack
---@return integer
local function hearts_left(held)
  return held.terms.hearts + pack.rank(held, "heart") - held.haul.wounds
end

return mw.rule({
  id = "depths_hearts",
  state = { safe_until = 0 },
  events = { "depths_strike", "depths_wound", "depths_warning" },

  on_depths_strike = function(self, run, event)
    local held, cell = pack.of(run), run:player(1).cell
    if run.tick < self.state.safe_until or run:is_over() then return end
    self.state.safe_until = run.tick + GRACE
    if site.is_safe(run) then return run:emit("depths_warning", {}) end
    held.haul.wounds = held.haul.wounds + 1
    run:emit("depths_wound", { player = 1, cell = cell })
    if hearts_left(held) < 1 then run:eliminate(1, event.reason) end
  end,

  hud = function(_, run, ui)
    local count = math.max(0, hearts_left(pack.of(run)))
    ui:stat({ label = "Hearts", icon = "heart", value = count, alert = count == 1 })
  end,

  -- A bubble, for as long as nothing can hurt again.
  draw_over = function(self, run, view)
    local left = (self.state.safe_until - run.tick) / GRACE
    if left <= 0 or run:is_over() or not pack.of(run).begun then return end
    local x, y = run:position(1, view.alpha)
    view:circle(x, y - 0.1, 0.52, view:fade("#ffffff", 0.25 * left))
    view:arc(x, y - 0.1, 0.52, -math.pi / 2, math.pi * (2 * left - 0.5), "#ffffffd0", 0.04)
  end,

  effects = function(_, run, fx, event)
    if event.name == "depths_warning" then
      fx:sound("denied")
      fx:float({ run:position(1) }, "That would cost a heart", "#ffb0a0")
    elseif event.name == "depths_wound" then
      fx:sound("stun")
      fx:shake(0.6)
      fx:flash("#ff403050")
      fx:burst(event.cell, { colour = "#ff7a6a", count = 24, reach = 1.2 })
    end
  end,
})
