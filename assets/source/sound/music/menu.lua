-- A slow waltz in D minor for flute and harp, with the raised sixth of the Dorian mode.
local over = require("notation").over
local play = require("instruments")

local Dm, F, C, G = "D3 A3 D4 F4 A4", "F2 F3 C4 F4 A4", "C3 G3 C4 E4 G4", "G2 G3 D4 G4 B4"
local Bb, Gm, A = "Bb2 F3 Bb3 D4 F4", "G2 G3 Bb3 D4 G4", "A2 E3 A3 C#4 E4"
-- stylua: ignore
local CHORDS = {
  Dm, F, C, G,     Dm, F, Bb, A,
  Bb, F, Gm, Dm,   Bb, C, Dm, Dm,
  Dm, F, C, G,     Bb, Gm, A, A,
}

local TUNE = [[
  A4:2 D5:3 E5:1 | F5:3 E5:1 C5:2 | E5:2 G5 E5:1 C5 | D5:4 B4:2 |
  A4:2 D5:3 E5:1 | F5:3 G5:1 A5:2 | F5:2 D5 F5 | E5:5 r:1 |
  F5:2 Bb5:3 A5:1 | A5:3 G5:1 F5:2 | G5:2 F5:1 E5 D5:2 | F5:4 A4:2 |
  D5:2 F5:3 D5:1 | E5:2 C5 E5 | D5:9 r:3 |
]]

local ECHO = [[
  A5:2 D6:3 E6:1 | F6:3 E6:1 C6:2 | E6:2 G6 E6 | D6:4 B5:2 |
  D6:4 F6:2 | D6:4 Bb5:2 | C#6:4 E6:2 | A5:6 |
]]

---@type Piece
return {
  step = 0.32,
  bar = 6,
  bars = 24,
  room = { seconds = 2.4, wet = 0.22 },
  loudness = -23,
  parts = {
    { play.flute, TUNE, bars = { 1 }, gain = 0.5, pan = 0.15 },
    { play.chime, ECHO, bars = { 17 }, gain = 0.42, pan = 0.3 },
    { play.harp, over("$1:1 ~$2 $3 ~$4 $5 ~$4", CHORDS), gain = 0.62, pan = -0.3 },
    { play.pad, over("$2+$3+$4:6", CHORDS), gain = 0.13, pan = 0.3 },
    { play.bass, over("$1:6", CHORDS), gain = 0.35 },
  },
}
