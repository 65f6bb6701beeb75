-- A lilt in E Dorian, six to the bar: a harp under a flute, then a reed, and water dripping.
local over = require("notation").over
local play = require("instruments")

local Em, A, G = "E2 E3 B3 E4 G4", "A1 E3 A3 C#4 E4", "G2 D3 B3 D4 G4"
local D, Bm = "D2 D3 A3 D4 F#4", "B1 F#3 B3 D4 F#4"
local VERSE, BRIDGE = { Em, A, Em, D, G, A, Bm, Em }, { G, D, A, Em, G, D, A, Bm }

local TUNE = [[
  E5:2 F#5:1 G5:2 B5:1 | A5:3 E5:2 C#5:1 | B4:2 E5:1 G5:2 E5:1 | F#5:6 |
  G5:2 A5:1 B5:2 D6:1 | C#6:3 A5 | B5:2 F#5:1 D5:2 F#5:1 | E5:6 |
]]

local REED = [[
  B4:3 D5:2 B4:1 | A4:3 F#4 | E4:2 A4:1 C#5:2 E5:1 | B4:6 |
  D5:3 G5:2 E5:1 | F#5:3 D5 | E5:2 C#5:1 A4:2 C#5:1 | B4:6 |
]]

local RIPPLE = "$2:1 ~$3 ~$4 $5 ~$4 ~$3"

---@type Piece
return {
  step = 0.29,
  bar = 6,
  bars = 32,
  room = { seconds = 2.6, wet = 0.28 },
  loudness = -23,
  parts = {
    { play.flute, TUNE, bars = { 1 }, gain = 0.32, pan = 0.2 },
    { play.aulos, REED, bars = { 9 }, gain = 0.3, pan = 0.3 },
    { play.marimba, TUNE, bars = { 17 }, gain = 0.42, pan = 0.2 },
    { play.flute, REED, bars = { 25 }, gain = 0.34, pan = 0.1 },
    { play.chime, over("r:3 $4:1 $5:2", BRIDGE), bars = { 25 }, gain = 0.2, pan = 0.5 },
    { play.harp, over(RIPPLE, VERSE), bars = { 1, 17 }, gain = 0.4, pan = -0.35 },
    { play.harp, over(RIPPLE, BRIDGE), bars = { 9, 25 }, gain = 0.4, pan = -0.35 },
    { play.bass, over("$1:5 ~$1:1", VERSE), bars = { 1, 17 }, gain = 0.5 },
    { play.bass, over("$1:3 ~$2", BRIDGE), bars = { 9, 25 }, gain = 0.5 },
    { play.shaker, "x:2 ~x:1 x:2 ~x:1 |", gain = 0.06, pan = 0.5 },
    { play.drip, "r:4 B6:9 ~E6:7 G6:1 ~D7:3 |", gain = 0.08, pan = -0.7 },
  },
}
