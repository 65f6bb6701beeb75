-- A kalamatianos, the Greek dance in seven (3 + 2 + 2), in the Hijaz mode on D.
local over = require("notation").over
local play = require("instruments")

local D, Cm, Gm, Eb = "D2 A2 A3 D4 F#4", "C2 G2 G3 C4 Eb4", "G2 D2 G3 Bb3 D4", "Eb2 Bb2 G3 Bb3 Eb4"
-- stylua: ignore
local CHORDS = {
  D, D, Cm, D,     D, Gm, Cm, D,
  D, D, Cm, D,     D, Gm, Cm, D,
  Gm, Gm, Eb, D,   Gm, Cm, Eb, D,
  Gm, Gm, Eb, D,   Gm, Cm, Eb, D,
}

local TUNE = [[
  D4:2 Eb4:1 F#4 G4 A4:2 | A4:2 Bb4:1 A4 G4 F#4:2 | G4:2 A4:1 G4 F#4 Eb4:2 | F#4:1 Eb4 F#4 D4:4 |
  A4:2 Bb4:1 C5 Bb4 A4:2 | Bb4:2 D5:1 Bb4 A4 G4:2 | Eb4:1 F#4 G4 A4 G4 F#4 Eb4 | D4:3 A3:2 D4 |
]]

local TUNE_ABOVE = [[
  D5:2 Eb5:1 F#5 G5 A5:2 | A5:2 Bb5:1 A5 G5 F#5:2 | G5:2 A5:1 G5 F#5 Eb5:2 | F#5:1 Eb5 F#5 D5:4 |
  A5:2 Bb5:1 C6 Bb5 A5:2 | Bb5:2 D6:1 Bb5 A5 G5:2 | Eb5:1 F#5 G5 A5 G5 F#5 Eb5 | D5:5 r:2 |
]]

local CHORUS = [[
  D5:3 G5:2 A5 | Bb5:3 A5:1 G5 D5:2 | Eb5:3 G5:2 Bb5 | A5:2 G5:1 F#5:4 |
  G5:2 A5:1 Bb5:2 D6 | C6:2 Bb5:1 G5:2 Eb5 | G5:1 F#5 G5 Eb5 D5 Eb5 C5 | D5:6 r:1 |
]]

local CHORUS_BELOW = [[
  Bb4:3 D5:2 F#5 | G5:3 F#5:1 D5 Bb4:2 | Bb4:3 Eb5:2 G5 | F#5:2 Eb5:1 D5:4 |
  D5:2 F#5:1 G5:2 Bb5 | G5:2 G5:1 Eb5:2 C5 | Eb5:1 D5 Eb5 Bb4 A4 Bb4 G4 | F#4:3 A4:1 G4 F#4 Eb4 |
]]

---@type Piece
return {
  step = 0.17,
  bar = 7,
  bars = 32,
  room = { seconds = 1.3, wet = 0.13 },
  loudness = -22,
  parts = {
    { play.bouzouki, TUNE, bars = { 1, 9 }, gain = 0.66, pan = -0.15 },
    { play.aulos, TUNE_ABOVE, bars = { 9 }, gain = 0.32, pan = 0.3 },
    { play.aulos, CHORUS, bars = { 17, 25 }, gain = 0.5, pan = 0.2 },
    { play.bouzouki, CHORUS_BELOW, bars = { 25 }, gain = 0.5, pan = -0.25 },
    { play.pizzicato, over("r:2 ~$3+$4+$5:1 $3+$4+$5:2 $3+$4+$5", CHORDS), gain = 0.36, pan = 0.4 },
    { play.bass, over("$1:3 $2:2 $1", CHORDS), gain = 0.6 },
    { play.drum, "x:3 ~x:2 x | x:3 x:2 r |", gain = 0.45 },
    { play.rim, "r:2 ~x:1 x ~x r ~x | r:1 ~x ~x r ~x x ~x:0.5 ~x |", gain = 0.4, pan = -0.3 },
    { play.tambourine, "x:1 ~x ~x x ~x x ~x |", gain = 0.3, pan = 0.55 },
  },
}
