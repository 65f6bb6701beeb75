-- A work song in seven, on D with a flattened second: anvils, a horn, and a bouzouki's answer.
local over = require("notation").over
local play = require("instruments")

local D, Eb, Cm, Gm = "D2 A2 D3 F#3 A3", "Eb2 Bb2 Eb3 G3 Bb3", "C2 G2 C3 Eb3 G3", "G1 D2 D3 G3 Bb3"
local VERSE, BRIDGE = { D, D, Eb, D, Gm, Cm, Eb, D }, { Gm, Gm, Cm, D, Gm, Eb, Cm, D }

local CALL = [[
  D4:4 F#4:3 | A4:7 | Bb4:2 A4 G4:3 | F#4:7 | G4:4 Bb4:3 | C5:2 Bb4 G4:3 | G4:2 F#4 Eb4:3 | D4:7 |
]]

local DANCE = [[
  G4:1 A4 Bb4:2 D5:3 | C5:1 Bb4 A4 Bb4 G4:3 | Eb5:2 D5 C5:1 Bb4 C5 | A4:7 |
  D5:1 Eb5 D5:2 G5:3 | G5:1 F#5 Eb5:2 Bb4:3 | C5:2 Eb5 D5:1 C5 Bb4 | A4:7 |
]]

local TREAD = "$1:2 ~$1 $2:1 ~$1 $2"

---@type Piece
return {
  step = 0.24,
  bar = 7,
  bars = 32,
  room = { seconds = 2, wet = 0.2 },
  loudness = -24,
  parts = {
    { play.horn, CALL, bars = { 1 }, gain = 0.3, pan = 0.15 },
    { play.bouzouki, DANCE, bars = { 9 }, gain = 0.3, pan = 0.3 },
    { play.bell, CALL, bars = { 17 }, gain = 0.4, pan = 0.15 },
    { play.aulos, DANCE, bars = { 25 }, gain = 0.3, pan = 0.3 },
    { play.bass, over(TREAD, VERSE), bars = { 1, 17 }, gain = 0.55 },
    { play.bass, over(TREAD, BRIDGE), bars = { 9, 25 }, gain = 0.55 },
    { play.pad, over("$3+$4+$5:7", VERSE), bars = { 1, 17 }, gain = 0.1, pan = -0.3 },
    {
      play.pizzicato,
      over("$3:2 $4 $5:1 ~$4:2", BRIDGE),
      bars = { 9, 25 },
      gain = 0.4,
      pan = -0.3,
    },
    { play.drum, "x:4 ~x:3 |", gain = 0.34 },
    { play.iron, "r:2 A5:5 | r:2 A5:3 ~D6:1 ~D6 |", gain = 0.1, pan = -0.6 },
  },
}
