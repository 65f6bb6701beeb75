-- Bats, which do no harm but knock coins from your hand. They roost until the landing is left, and
-- then the stock `wander` and `chase` fly them.

local foes = require("things.foes")
local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local BAT = mw.kind({ id = "depths_bat", mover = true, sprite = "chaser" })
local SPEED, FAIR_STEPS = 3.8, 8
local HEAD_START, SATED = 120, 600 -- ticks

---@type depths.Furnisher
local function scatter(self, run, count, lesson)
  local steps, roosts = run.maze:distances(run:player(1).cell), {}
  for _, cell in ipairs(self.random:shuffle(site.spare(run))) do
    if steps[cell] >= FAIR_STEPS and #roosts < count then roosts[#roosts + 1] = cell end
  end
  roosts[#roosts + 1] = lesson and site.landing(run)[1] or nil
  for _, cell in ipairs(roosts) do
    run:spawn(BAT, cell)
  end
end

return mw.rule({
  id = "depths_bats",
  legend = { A = BAT },
  events = { "depths_begin", "depths_spill" },

  setup = site.furnish(scatter, function(run)
    for _, bat in ipairs(run:things(BAT)) do
      bat.grips, bat.wakes = true, foes.never(run)
      run:set_speed(bat, SPEED * pack.of(run).terms.haste)
    end
  end),

  on_depths_begin = function(_, run)
    for _, bat in ipairs(run:things(BAT)) do
      bat.wakes = run.tick + HEAD_START
    end
  end,

  on_touch = function(_, run, event)
    local bat = event.thing
    if not (event.player and event.kind == BAT) or bat.wakes or site.is_safe(run) then return end
    bat.wakes = run.tick + SATED
    run:emit("depths_spill", { player = event.player })
  end,

  draw_over = foes.footsteps(BAT, "#c080ff"),
})
