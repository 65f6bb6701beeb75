-- On tiptoe in A minor: plucked strings and a marimba, then a flute with a tune of its own.
local over = require("notation").over
local play = require("instruments")

local Am, Dm, E, F = "A1 E2 A3 C4 E4", "D2 A2 A3 D4 F4", "E2 B1 G#3 B3 E4", "F2 C2 A3 C4 F4"
local C, G = "C2 G2 G3 C4 E4", "G1 D2 G3 B3 D4"
local VERSE, BRIDGE = { Am, Am, Dm, E, Am, F, E, Am }, { F, C, Dm, Am, F, G, E, E }

local CREEP = [[
  A4:1 r C5 r E5 D#5 E5:2 | r:1 C5 B4 A4 B4:2 E4 | D5:1 r F5 r A5 G#5 A5:2 | G#5:1 F5 E5 D5 B4:4 |
  A4:1 r C5 r E5 D#5 E5:2 | r:1 F5 E5 C5 A4:2 C5 | B4:1 r E5 r G#4 A4 B4:2 | A4:4 r |
]]

local AIR = [[
  A5:3 G5:1 F5:2 C5 | E5:6 G5:2 | F5:3 E5:1 D5:2 A4 | C5:6 r:2 |
  A4:2 C5 F5 A5 | B5:3 A5:1 G5:2 D5 | E5:4 F5:2 D5 | B4:6 r:2 |
]]

local ANSWER = "E5:8 | r:4 C5:2 E5 | F5:8 | E5:4 G#5 | A5:8 | r:4 A5:2 F5 | E5:4 D5 | C5:6 r:2 |"

local WALK, OFFBEAT = "$1:2 $2 $1 $2:1 ~$2", "r:1 $3+$4 r ~$4+$5 r $3+$4 r ~$5"

---@type Piece
return {
  step = 0.3,
  bar = 8,
  bars = 24,
  swing = 0.18,
  room = { seconds = 1.8, wet = 0.22 },
  loudness = -24,
  parts = {
    { play.marimba, CREEP, bars = { 1, 17 }, gain = 0.45, pan = 0.25 },
    { play.flute, AIR, bars = { 9 }, gain = 0.3, pan = 0.15 },
    { play.flute, ANSWER, bars = { 17 }, gain = 0.2, pan = -0.2 },
    { play.bass, over(WALK, VERSE), bars = { 1, 17 }, gain = 0.55 },
    { play.bass, over("$1:4 $2", BRIDGE), bars = { 9 }, gain = 0.55 },
    { play.pizzicato, over(OFFBEAT, VERSE), bars = { 1, 17 }, gain = 0.3, pan = -0.35 },
    {
      play.harp,
      over("$3:1 ~$4 $5 ~$4 $3 ~$4 $5 ~$4", BRIDGE),
      bars = { 9 },
      gain = 0.3,
      pan = -0.3,
    },
    { play.wood, "r:2 A5:4 ~E5:2 |", gain = 0.1, pan = 0.6 },
  },
}
