-- A calypso in F major: marimba over a bass that leans on the off-beat.
local over = require("notation").over
local play = require("instruments")

local F, Bb, C = "F2 C3 A3 C4 F4", "Bb2 F2 Bb3 D4 F4", "C3 G2 Bb3 C4 E4"
local Dm, Gm = "D3 A2 A3 D4 F4", "G2 D3 Bb3 D4 G4"
local CHORDS = { F, Bb, C, F, Dm, Gm, C, F, Bb, F, Gm, C }

local TUNE = [[
  A5:1 r F5 C5 r F5 A5:2 | Bb5:1 r F5 D5 r F5 G5:2 | E5:1 G5 r C6 r Bb5 G5 E5 | F5:3 A5:1 F5:2 r |
  A5:1 r F5 D5 r F5 A5:2 | Bb5:1 A5 r G5 r D5 G5:2 | C5:1 E5 G5 Bb5 r A5 G5:2 | F5:3 C5:1 F5:2 r |
  D6:3 Bb5 F5:2 | C6:3 A5 F5:2 | G5:1 A5 Bb5 D6 r Bb5 G5:2 | C6:1 r C5 E5 r G5 Bb5:2 |
]]

---@type Piece
return {
  step = 0.2,
  swing = 0.08,
  bar = 8,
  bars = 12,
  room = { seconds = 1.2, wet = 0.15 },
  loudness = -24,
  parts = {
    { play.marimba, TUNE, gain = 0.6, pan = 0.15 },
    { play.bass, over("$1:3 $2 $1:2", CHORDS), gain = 0.7 },
    {
      play.pizzicato,
      over("r:1 $3+$4+$5:2 $3+$4+$5:3 $3+$4+$5:2", CHORDS),
      gain = 0.3,
      pan = -0.35,
    },
    { play.wood, "G5:3 G5 D5:2 | r:2 G5 D5:4 |", gain = 0.15, pan = 0.5 },
    { play.shaker, "x:1 ~x ~x x ~x ~x x ~x |", gain = 0.14, pan = -0.55 },
  },
}
