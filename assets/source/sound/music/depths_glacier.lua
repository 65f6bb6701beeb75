-- Cold and wide, in B minor: chimes in threes against bars of eight, and slow bells over strings.
local over = require("notation").over
local play = require("instruments")

local Bm, G, Em = "B1 F#3 B4 D5 F#5 C#6", "G1 D3 B4 D5 F#5 A5", "E2 G3 B4 E5 G5 F#5"
local D, A, Fs = "D2 F#3 A4 D5 F#5 E5", "A1 E3 A4 C#5 E5 B5", "F#2 C#3 A#4 C#5 F#5 E5"
local VERSE, BRIDGE = { Bm, Bm, G, G, Em, D, A, Fs }, { G, A, D, Bm, Em, G, Fs, Fs }

local BELLS = [[
  F#5:6 D5:2 | B4:8 | r:2 D5 F#5 A5 | G5:8 | E5:6 G5:2 | F#5:4 D5 | C#5:4 E5 | C#5:8 |
]]

local WIND = [[
  B4:4 D5:2 G5 | E5:6 C#5:2 | D5:3 F#5:1 A5:4 | F#5:8 |
  G5:4 F#5:2 E5 | D5:4 B4 | C#5:4 A#4 | F#4:6 r:2 |
]]

local FROST = "$3:1 ~$4 ~$5 $6 ~$4 ~$5 $3 ~$5"

---@type Piece
return {
  step = 0.31,
  bar = 8,
  bars = 24,
  room = { seconds = 4, wet = 0.34 },
  loudness = -23,
  parts = {
    { play.chime, over(FROST, VERSE), bars = { 1 }, gain = 0.2, pan = -0.4 },
    { play.harp, over("$3:3 $4 $5:2", BRIDGE), bars = { 9 }, gain = 0.3, pan = -0.3 },
    { play.marimba, over(FROST, VERSE), bars = { 17 }, gain = 0.2, pan = -0.4 },
    { play.bell, BELLS, bars = { 1, 17 }, gain = 0.4, pan = 0.25 },
    { play.flute, WIND, bars = { 9 }, gain = 0.3, pan = 0.2 },
    { play.pad, over("$1+$2:8", VERSE), bars = { 1, 17 }, gain = 0.24 },
    { play.pad, over("$1+$2:8", BRIDGE), bars = { 9 }, gain = 0.24 },
    { play.bass, over("$1:3 ~$1 $1:2", VERSE), bars = { 17 }, gain = 0.4 },
  },
}
