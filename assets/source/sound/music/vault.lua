-- A slow waltz in E flat major: a music box over a harp, to think by.
local over = require("notation").over
local play = require("instruments")

local Eb, Cm, Ab = "Eb2 Bb2 G3 Bb3 D4", "C2 G2 Eb3 G3 Bb3", "Ab2 Eb3 Ab3 C4 G4"
local Bb, Gm, Fm = "Bb1 F3 Bb3 D4 F4", "G2 D3 G3 Bb3 F4", "F2 C3 Ab3 C4 Eb4"
local CHORDS = { Eb, Cm, Ab, Bb, Eb, Gm, Fm, Bb, Ab, Gm, Fm, Cm, Ab, Eb, Fm, Bb }

local TUNE = [[
  G5:4 Bb5:2 | Eb5:6 | C5:2 Eb5 G5 | F5:6 | G5:4 Bb5:2 | D6:4 Bb5:2 | Ab5:3 G5:1 Eb5:2 | F5:4 r:2 |
  r:2 C6 Eb6 | D6:4 Bb5:2 | r:2 Ab5 C6 | G5:6 | Eb5:2 G5 C6 | Bb5:4 G5:2 | Ab5:2 G5 Eb5 | D5:4 r:2 |
]]

---@type Piece
return {
  step = 0.42,
  bar = 6,
  bars = 16,
  room = { seconds = 2.4, wet = 0.25 },
  loudness = -24,
  parts = {
    { play.bell, TUNE, gain = 0.3, pan = 0.2 },
    { play.chime, TUNE, gain = 0.2, pan = 0.3 },
    { play.harp, over("$2:1 ~$3 $4 ~$5 $4 ~$3", CHORDS), gain = 0.4, pan = -0.3 },
    { play.bass, over("$1:6", CHORDS), gain = 0.45 },
    { play.pad, over("$3+$4:6", CHORDS), gain = 0.08 },
  },
}
