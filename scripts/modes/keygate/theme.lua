-- A board game on a table.

local board = require("board")
local mw = require("mazewright")
local pieces = require("pieces")
local turning = require("turning")

mw.sprite({
  id = "rat",
  file = "sprites/rat.png",
  facings = { "down", "right", "up" },
  anchor = { 0.5, 0.85 },
})
mw.sprite({ id = "burrow", file = "sprites/burrow.png", size = 1.05, anchor = { 0.49, 0.66 } })
mw.sprite({ id = "tile_marks", file = "sprites/tile_marks.png", columns = 5 })
mw.sprite({ id = "table_things", file = "sprites/table_things.png", columns = 4 })
mw.sprite({ id = "table_wood", file = "sprites/table_wood.png" })
mw.sprite({ id = "table_card", file = "sprites/table_card.png" })

mw.theme({
  id = "tabletop",
  music = { "music/keygate.ogg", "music/depths_garden.ogg", "music/vault.ogg" },
  colours = {
    mat = "#7d6140",
    rim = "#dcc48e",
    back = "#3b6a5f",
    track = "#fff6dc",
    wall = "#5c2f16",
    ink = "#24150c",
    panel = "#f6ead0f2",
    edge = "#7a5a36",
    text = "#33200f",
    muted = "#73593c",
    accent = "#2f6b45",
    alert = "#b0301c",
  },
  sprites = { exit_open = "burrow" },
  sounds = { step = "hop", denied = false },
  camera = { span = 16, margin = 0.7, top = 54 },
  light = false,
  ground = "#1c120a",

  terrain = function(self, run, view, area)
    local held = turning.held_down(run)
    board.paint(run, view, area, self.colours, turning.of(self):faces(view, held), held)
  end,

  floor = function(self, run, view)
    turning.of(self):draw(run, view, self.colours)
  end,

  thing = function(self, run, view, thing, x, y)
    local shown = turning.of(self):progress(view, thing.cell)
    if shown > 0.5 then pieces.thing(self, run, view, thing, x, y, 2 * shown - 1) end
  end,

  player = pieces.player,

  effects = function(self, run, fx, event)
    if event.name == "pickup" then
      fx:burst(event.cell, { colour = "#ffd95a", count = 18 })
    elseif event.name == "gate_open" then
      fx:burst(event.cell, { colour = "#f2e2bc", count = 14, reach = 0.9 })
    elseif event.name == "bump" and event.player then
      pieces.bump(self, event.player, fx.time)
      if event.reason then fx:shake(0.15) end
    elseif event.name == "ending" and run.outcome == "won" then
      for _, colour in ipairs({ "#ffd95a", "#e8573f", "#8fd672" }) do
        fx:burst({ run:position(1) }, { colour = colour, count = 18, reach = 2.4 })
      end
    end
  end,
})
