-- A dirge in D minor that leans on the flattened second: bells over a drone and a slow heartbeat.
local over = require("notation").over
local play = require("instruments")

local Dm, Bb, Gm = "D2 D3 A3 D4 F4", "Bb1 D3 Bb3 D4 F4", "G1 D3 Bb3 D4 G4"
local Eb, A = "Eb2 Eb3 Bb3 Eb4 G4", "A1 E3 A3 C#4 E4"
local CHORDS = { Dm, Dm, Bb, Eb, Dm, Gm, Eb, A, Dm, Bb, Gm, Eb, A, A }

local BELLS = [[
  D5:4 A4:2 F5 | E5:3 D5:1 A4:4 | F5:4 D5:2 Bb4 | G4:4 Bb4:2 Eb5 |
  D5:6 A4:2 | Bb4:3 D5:1 G5:4 | G5:2 F5 Eb5:4 | C#5:8 |
]]

local LAMENT = [[
  r:2 A4 F4 E4:1 D4 | F4:6 D4:2 | G4:3 A4:1 Bb4:4 | Bb4:2 G4 Eb4:4 | E4:4 F4:2 E4 | C#4:6 r:2 |
]]

local DRIPS = "r:5 A6:9.5 ~E6:12 D7:1.5 ~A6:17 F6:11 |"

---@type Piece
return {
  step = 0.48,
  bar = 8,
  bars = 14,
  room = { seconds = 4, wet = 0.3 },
  loudness = -24,
  parts = {
    { play.bell, BELLS, bars = { 1 }, gain = 0.42, pan = 0.25 },
    { play.flute, LAMENT, bars = { 9 }, gain = 0.36, pan = 0.2 },
    { play.harp, over("$2:1 ~$3 ~$4:2 ~$3:1 $5 ~$4:2", CHORDS), gain = 0.5, pan = -0.35 },
    { play.pad, over("$1:8", CHORDS), gain = 0.36 },
    { play.pad, over("$2+$3+$5:8", CHORDS), gain = 0.13, pan = 0.35 },
    { play.drum, "x:0.6875 ~x:3.3125 x:0.6875 ~x:3.3125 |", gain = 0.3 },
    { play.drip, DRIPS, gain = 0.09, pan = -0.7 },
  },
}
