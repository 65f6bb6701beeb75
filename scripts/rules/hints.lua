-- On request, and at a price, shows the next few steps of a good route.

local mw = require("mazewright")

local SHOWN_TICKS, FADE_TICKS = 240, 40

local HINT = mw.action({ id = "hint", label = "Hint", keys = { "H" }, button = "y", aid = true })

mw.rule({
  id = "hints",
  options = {
    steps = { default = 8, min = 1, max = 100, label = "Steps in a hint" },
    cost = { default = 30, min = 0, max = 1000, label = "Cost of a hint" },
  },
  state = { cells = {}, ends = 0 },
  events = { "hint" },
  trusted = true,

  on_action = function(self, run, event)
    if event.action ~= HINT then return end
    local route = run:route(event.player, self.options.steps)
    if not route or not route[2] then return run:say("There is no hint to give.") end
    local cells = table.move(route, 2, #route, 1, {})
    local again = table.concat(cells, " ") == table.concat(self.state.cells, " ")
    self.state = { cells = cells, ends = run.tick + SHOWN_TICKS }
    if not again then run:add_score(-self.options.cost, event.cell) end
    run:emit("hint", { player = event.player })
  end,

  hud = function(self, _, ui)
    ui:price(HINT, self.options.cost)
  end,

  draw = function(self, run, view)
    local strength = math.min(1, (self.state.ends - run.tick) / FADE_TICKS)
    if strength <= 0 then return end
    view:route(self.state.cells, view:fade("#7fe6ff", 0.8 * strength), 0.06)
    for i, cell in ipairs(self.state.cells) do
      local x, y = run.maze:position(cell)
      -- A wave runs along the trail, so that its direction shows.
      local wave = view.reduced_motion and 0 or math.max(0, math.sin(view.time * 6 - i * 0.7))
      view:glow(x, y, 0.5, view:fade("#7fe6ff", 0.5 * strength))
      view:circle(x, y, 0.11 + 0.04 * wave, view:fade("#0b2430", strength))
      view:circle(x, y, 0.08 + 0.04 * wave, view:fade("#e9fbff", strength))
    end
  end,

  effects = function(_, _, fx, event)
    if event.name == "hint" then fx:sound("hint") end
  end,
})
