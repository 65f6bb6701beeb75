-- A daylit strongroom, seen whole.

local mw = require("mazewright")
local pieces = require("pieces")
local strongroom = require("strongroom")

local PIECES = "sprites/vault_pieces.png"

mw.sprite({ id = "vault_pieces", file = PIECES, columns = 10, rows = 6, size = 1 })
mw.sprite({ id = "vault_figures", file = "sprites/vault_figures.png", columns = 4 })

-- The HUD and the editor's palette show these by name.
-- stylua: ignore
local FRAMES = {
  block = 1, goal = 3, exit_open = 9, exit_closed = 9,
  glass_key_red = 16, glass_key_blue = 26, glass_key_yellow = 36,
}
local icons = {}
for name, frame in pairs(FRAMES) do
  icons[name] = "vault_" .. name
  local animations = { idle = { frame, frame } }
  mw.sprite({ id = icons[name], file = PIECES, columns = 10, rows = 6, animations = animations })
end

mw.theme({
  id = "vault_rooms",
  music = { "music/vault.ogg", "music/depths_glacier.ogg", "music/depths_garden.ogg" },
  colours = {
    tile = "#f8f2e2",
    brass = "#e6bd5c",
    ink = "#2c2630",
    panel = "#fffbf0f2",
    edge = "#b5852e",
    text = "#33281a",
    muted = "#6e5c40",
    accent = "#1f6f78",
    alert = "#b0301c",
  },
  sprites = icons,
  sounds = { denied = false },
  camera = { style = "fit", margin = 0.25, top = 64, bottom = 56 },
  light = false,

  background = strongroom.background,
  terrain = strongroom.terrain,
  passage = strongroom.passage,
  floor = pieces.floor,
  thing = pieces.thing,
  player = pieces.player,

  effects = function(_, run, fx, event)
    if event.name ~= "clear" then return end
    for _, colour in ipairs({ "#e6bd5c", "#a45ee0", "#3fb0b0" }) do
      fx:burst({ run:position(1) }, { colour = colour, count = 14, reach = 1.8 })
    end
  end,
})
