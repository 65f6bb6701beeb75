-- A tsamiko, the leaping dance in three, in E Dorian: a harp, a reed, and a horn from far off.
local over = require("notation").over
local play = require("instruments")

local Em, A, Bm = "E2 B2 E3 G3 B3", "A2 E2 E3 A3 C#4", "B2 F#2 F#3 B3 D4"
local D, G = "D2 A2 F#3 A3 D4", "G2 D2 G3 B3 D4"
-- stylua: ignore
local CHORDS = {
  Em, Em, A, Em,   G, D, Bm, Em,
  G, D, A, Em,     G, D, A, Bm,
  Em, Em, A, Em,   G, D, Bm, Em,
  A, A, Em, Em,    G, A, Bm, Bm,
}

local TUNE = [[
  B4:1.5 E5:0.5 E5:2 F#5:1 G5 | F#5:1.5 E5:0.5 B4:4 | C#5:1.5 E5:0.5 A5:2 G5:1 F#5 | G5 F#5 E5:4 |
  D5:1.5 G5:0.5 B5:2 A5:1 G5 | A5:1.5 F#5:0.5 D5:2 E5:1 F#5 | F#5 D5 B4:2 C#5:1 D5 | E5:5 r:1 |
]]

local ANSWER = [[
  G4:1 A4 B4 D5 B4 G4 | A4:1.5 B4:0.5 A4:1 F#4 D4:2 | E4:1 A4 C#5 E5 C#5 A4 | B4:3 G4:1 E4:2 |
  G4:1 B4 D5 G5 F#5 E5 | F#5:1.5 E5:0.5 D5:1 A4 F#4:2 | A4:1 B4 C#5 D5 E5 C#5 | B4:6 |
]]

local CALL = [[
  A3:2 E4:4 | C#4:2 B3:1 A3:3 | B3:2 G4:4 | F#4:2 E4:4 |
  D4:2 G4:4 | E4:2 A4:3 G4:1 | F#4:4 D4:2 | B3:5 r:1 |
]]

---@type Piece
return {
  step = 0.26,
  bar = 6,
  bars = 32,
  room = { seconds = 1.6, wet = 0.16 },
  loudness = -23,
  parts = {
    { play.aulos, TUNE, bars = { 1 }, gain = 0.46, pan = 0.2 },
    { play.bouzouki, ANSWER, bars = { 9 }, gain = 0.62, pan = -0.2 },
    { play.flute, TUNE, bars = { 17 }, gain = 0.45, pan = -0.1 },
    { play.horn, CALL, bars = { 25 }, gain = 0.5, pan = 0.15 },
    { play.harp, over("~$3:1 ~$4 $5 ~$4 $5 ~$4", CHORDS), gain = 0.42, pan = 0.4 },
    { play.bass, over("$1:4 $2:2", CHORDS), gain = 0.58 },
    { play.drum, "x:1.5 ~x:0.5 ~x:2 x |", gain = 0.42 },
    { play.tambourine, "r:2 x:1 ~x x ~x | r:2 x r:1 ~x |", gain = 0.26, pan = -0.5 },
  },
}
