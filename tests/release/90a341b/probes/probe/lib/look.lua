-- Every call that draws or plays something.
local mw = require("mazewright")

mw.sprite({
  id = "gem",
  file = "sprites/coin.png",
  columns = 2,
  facings = { "right" },
  animations = { idle = { 1, 2, fps = 3 } },
  glow = "#40c0ff",
})
mw.sound({ id = "ping", file = "sounds/coin.ogg", volume = 0.5, pitch = 1.5, vary = 0.1 })
mw.skin({ id = "moss", title = "Moss", colours = { accent = "#8fd46a" } })
mw.translation({ language = "pl", name = "Polski", strings = { Play = "Graj" } })

local function in_place(_, _, view, mover, x, y)
  if mover.kind then return view:thing(mover, x, y) end
  view:player(mover, x, y)
end

mw.theme({
  id = "plain",
  extends = "stone",
  music = "music/race.ogg",
  colours = { floor = "#b0e0a0" },
  sprites = { coin = "gem" },
  sounds = { step = false },
  camera = { style = "fit", margin = 1 },
  background = function(_, _, view)
    view:rect(0, 0, view.width, view.height, { "#000000", "#203040", linear = { 0, 0, 0, 99 } })
  end,
  terrain = function(self, run, view, area)
    for _, cell in ipairs(area.cells) do
      view:polygon(
        run.maze:outline(cell),
        view:mix(self.colours.floor, "#000000", view:noise(cell))
      )
    end
    view:segments(area.walls, "#ffffff", 0.1)
  end,
  floor = function(_, _, view)
    view:glow(1, 1, 1, view:fade("#ffcc00", 0.5))
  end,
  thing = in_place,
  player = in_place,
  overlay = function(_, _, view, hud)
    view:text({ text = "{n} {n|stat|stats}", n = #hud.stats }, 4, 4, { size = 12 * view.unit })
  end,
  scene_length = function()
    return 1
  end,
  scene = function(_, _, view, seconds)
    view:circle(20, 20, 5 + seconds, "#ffffff")
  end,
  effects = function(_, _, fx, event)
    if event.name == "ending" then fx:flash("#ffffff") end
  end,
})

return mw.rule({
  id = "look",
  hud = function(_, run, ui)
    ui:stat({ label = "Ticks", value = run.tick, icon = "clock", progress = 0.5 })
    ui:goal("Leave", false)
    ui:item({ sprite = "gem", label = "Gem" })
    ui:banner("Probe")
    ui:hint("A hint")
    ui:widget({
      width = 40,
      height = 20,
      draw = function(view)
        view:ellipse(20, 10, 18, 8, "#808080", 1)
      end,
    })
  end,
  draw = function(_, run, view)
    local x, y = run:position(1, view.alpha)
    view:group({ alpha = 0.5 }, function()
      view:arc(x, y, 0.4, 0, 3, "#ff5040", 0.05)
      view:line({ x, y, x + 1, y }, "#ff5040", 0.05)
      view:sprite("gem", x, y, { size = 0.3, frame = 2, flip = true })
    end)
    assert(view:to_screen(x, y) and view:measure("m") > 0 and view:shows(view:cells()[1]) ~= nil)
    if run.tick == 1 then view:redraw() end
  end,
  effects = function(_, _, fx, event)
    if event.name ~= "pickup" and event.name ~= "start" then return end
    fx:sound("ping", { volume = 0.5 })
    fx:burst({ 1, 1 }, { count = 3 })
    fx:float({ 1, 1 }, "Gem")
    fx:shake(0.2)
  end,
})
