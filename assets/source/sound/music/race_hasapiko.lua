-- A hasapiko, the butchers' dance in four, in A minor: a flute's tune, and two bouzoukis in thirds.
local over = require("notation").over
local play = require("instruments")

local Am, Dm, E = "A2 E2 A3 C4 E4", "D2 A2 A3 D4 F4", "E2 B2 G#3 B3 E4"
local C, F, G = "C2 G2 G3 C4 E4", "F2 C3 A3 C4 F4", "G2 D2 G3 B3 D4"
-- stylua: ignore
local CHORDS = {
  Am, Am, Dm, Am,   Dm, Am, E, Am,
  C, G, G, C,       F, Dm, E, E,
  Dm, G, C, F,      Dm, Am, E, E,
  Am, Am, Dm, Am,   Dm, Am, E, Am,
}

local TUNE = [[
  E5:3 A5:1 C6:2 B5:1 A5 | B5 A5 G#5 A5 E5:4 | F5:3 A5:1 D6:2 C6:1 B5 | C6:2 B5:1 A5:5 |
  D6:2 A5 F5:1 G5 A5 F5 | E5:2 A5 C5:1 D5 E5 C5 | B4:2 E5:1 F5 G#5:2 B5 | A5:6 r:2 |
]]

local WALK = [[
  G4:1 C5 E5:2 E5:1 D5 C5 E5 | D5:3 B4:1 G4:4 | B4:1 D5 F5:2 F5:1 E5 D5 F5 | E5:3 D5:1 C5:4 |
  A5:2 G5:1 F5 E5 F5 C5:2 | F5:2 E5:1 D5 C5 D5 A4:2 | B4:1 C5 D5 E5 F5 E5 D5 C5 | B4:6 r:2 |
]]

local WALK_BELOW = [[
  E4:1 G4 C5:2 C5:1 B4 A4 C5 | B4:3 G4:1 D4:4 | G4:1 B4 D5:2 D5:1 C5 B4 D5 | C5:3 B4:1 G4:4 |
  F5:2 E5:1 D5 C5 C5 A4:2 | D5:2 C5:1 B4 A4 A4 F4:2 | G#4:1 A4 B4 C5 D5 C5 B4 A4 | G#4:6 r:2 |
]]

local BRIDGE = [[
  F4:4 A4:2 D5 | B4:6 G4:2 | E4:4 G4:2 C5 | A4:6 F4:2 |
  D4:2 F4 A4 B4 | C5:4 A4 | G#4:2 B4 D5 C5 | B4:7 r:1 |
]]

---@type Piece
return {
  step = 0.21,
  bar = 8,
  bars = 32,
  room = { seconds = 1.3, wet = 0.13 },
  loudness = -23,
  parts = {
    { play.flute, TUNE, bars = { 1, 25 }, gain = 0.42, pan = 0.2 },
    { play.bouzouki, TUNE, bars = { 25 }, gain = 0.4, pan = -0.25 },
    { play.bouzouki, WALK, bars = { 9 }, gain = 0.58, pan = -0.25 },
    { play.bouzouki, WALK_BELOW, bars = { 9 }, gain = 0.36, pan = 0.3 },
    { play.aulos, BRIDGE, bars = { 17 }, gain = 0.5, pan = 0.1 },
    { play.pizzicato, over("r:2 $3+$4+$5 r $3+$4+$5", CHORDS), gain = 0.34, pan = 0.4 },
    { play.bass, over("$1:4 $2", CHORDS), gain = 0.6 },
    { play.drum, "x:4 ~x | x:4 ~x:2 r |", gain = 0.48 },
    { play.shaker, "r:2 x r x:1 ~x |", gain = 0.25, pan = -0.45 },
  },
}
