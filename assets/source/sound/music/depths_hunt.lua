-- The Minotaur's floors, in C minor: hooves on a drum, a bass that never rests, and horns.
local over = require("notation").over
local play = require("instruments")

local Cm, Db, Ab = "C2 G2 C4 Eb4 G4", "Db2 Ab2 Db4 F4 Ab4", "Ab1 Eb2 C4 Eb4 Ab4"
local G, Fm = "G1 D2 B3 D4 G4", "F2 C2 C4 F4 Ab4"
local VERSE, BRIDGE = { Cm, Cm, Db, Cm, Ab, Fm, G, G }, { Fm, Cm, Db, Ab, Fm, Db, G, G }

local HORNS = [[
  C4:3 G4:5 | r:2 G4:1 Ab4 G4:2 Eb4 | F4:3 Ab4:5 | G4:8 |
  Ab4:3 C5:5 | C5:2 Bb4 Ab4 F4 | G4:3 B4 D5:2 | G4:8 |
]]

local FLIGHT = [[
  F5:1 G5 Ab5:2 F5 C5 | Eb5:1 F5 G5:2 Eb5 C5 | Db5:1 Eb5 F5:2 Ab5 F5 | Eb5:8 |
  F5:1 G5 Ab5:2 C6 Ab5 | Ab5:1 G5 F5:2 Db5 F5 | G5:3 F5 D5:2 | B4:8 |
]]

local GALLOP, STABS = "$1:1 ~$1 $2 $1 ~$1 $2 $1 $2", "$3+$5:3 $4+$5 ~$3+$4:2"

---@type Piece
return {
  step = 0.2,
  bar = 8,
  bars = 24,
  room = { seconds = 1.6, wet = 0.18 },
  loudness = -24,
  parts = {
    { play.horn, HORNS, bars = { 1, 17 }, gain = 0.32, pan = 0.15 },
    { play.aulos, FLIGHT, bars = { 9 }, gain = 0.3, pan = 0.3 },
    { play.bass, over(GALLOP, VERSE), bars = { 1, 17 }, gain = 0.55 },
    { play.bass, over(GALLOP, BRIDGE), bars = { 9 }, gain = 0.55 },
    { play.pizzicato, over(STABS, BRIDGE), bars = { 9 }, gain = 0.35, pan = -0.35 },
    {
      play.bouzouki,
      over("$3:1 $4 $5 $3 $4 $5 $4 $5", VERSE),
      bars = { 17 },
      gain = 0.16,
      pan = -0.4,
    },
    { play.drum, "x:2 ~x:1 x x:2 ~x:1 x |", gain = 0.36 },
    { play.rim, "r:2 x:4 x:2 |", gain = 0.1, pan = 0.5 },
  },
}
