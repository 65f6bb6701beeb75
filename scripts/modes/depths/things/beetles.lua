-- Golden beetles: coins that run away. The stock `flee` moves them.

local mw = require("mazewright")
local pack = require("backpack")
local site = require("site")

local SPEED, WORTH = 4.2, 2
local BEETLE = mw.kind({
  id = "depths_beetle",
  mover = true,
  sprite = "depths_beetle",
  fields = { worth = WORTH },
})

---@type depths.Furnisher
local function scatter(self, run, count, lesson)
  local cells = self.random:shuffle(site.spare(run))
  if lesson then cells[1] = site.landing(run)[1] or cells[1] end
  for i = 1, math.min(#cells, count) do
    run:spawn(BEETLE, cells[i], { worth = WORTH })
  end
end

return mw.rule({
  id = "depths_beetles",
  legend = { B = BEETLE },

  setup = site.furnish(scatter, function(run)
    for _, beetle in ipairs(run:things(BEETLE)) do
      run:set_speed(beetle, SPEED * pack.of(run).terms.haste)
    end
  end),

  -- The one on show keeps still, or it would be gone before it was seen.
  on_start = function(_, run)
    for _, beetle in ipairs(run:things(BEETLE)) do
      if site.use(run, beetle.cell) == "landing" then beetle.behaviour = "basking" end
    end
  end,

  on_enter = function(_, run, event)
    for _, beetle in ipairs(run:things(BEETLE)) do
      if beetle.behaviour then
        beetle.behaviour, beetle.wakes = nil, nil
      end
      if beetle.cell == event.cell then run:pick_up(beetle, event.player) end
    end
  end,
})
