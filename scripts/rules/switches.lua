-- Whoever steps on a switch opens the shut shutters of its colour, and shuts the open ones.

local mw = require("mazewright")
local pieces = require("pieces")

local GREEN = { colour = "green" }
mw.kind({ id = "switch", fields = GREEN, sprite = pieces.sprite("switch", "on", "switch_on") })
mw.kind({
  id = "shutter",
  fields = GREEN,
  sprite = pieces.sprite("shutter", "open", "shutter_open"),
})

---@param run mw.Run
---@param colour string?
local function flip(run, colour)
  for _, switch in ipairs(run:things("switch")) do
    if switch.colour == colour then switch.on = not switch.on or nil end
  end
  for _, shutter in ipairs(run:things("shutter")) do
    if shutter.colour == colour then
      pieces.swing(run, shutter, shutter.ajar or not shutter.open)
    end
  end
end

mw.rule({
  id = "switches",
  legend = { ["/"] = "switch", ["="] = "shutter", _ = { kind = "shutter", open = true } },
  events = { "flip" },
  creatures = { "allows", "on_enter" },
  trusted = true,

  on_start = function(_, run)
    for _, shutter in ipairs(run:things("shutter")) do
      pieces.swing(run, shutter, shutter.open)
    end
  end,

  allows = pieces.bars("shutter"),

  on_enter = function(_, run, event)
    local left = run:thing_at(event.from, "shutter")
    if left and left.ajar then pieces.swing(run, left, false) end
    local switch = event.thing and run:thing_at(event.cell, "switch")
    if not switch then return end
    flip(run, switch.colour)
    run:emit("flip", { thing = switch, cell = event.cell })
  end,

  effects = function(_, _, fx, event)
    if event.name == "flip" then fx:sound("click") end
  end,
})
