-- A swung tiptoe in G major: marimba and a whistling flute over plucked strings.
local over = require("notation").over
local play = require("instruments")

local G, Em, Am = "G2 D3 G3 B3 D4", "E2 B2 G3 B3 E4", "A2 E3 A3 C4 E4"
local D, C, Cm = "D3 A2 F#3 C4 D4", "C3 G2 G3 C4 E4", "C3 G2 G3 C4 Eb4"
local B, A = "B2 F#2 A3 B3 D#4", "A2 E2 G3 C#4 E4"
-- stylua: ignore
local CHORDS = {
  G, Em, Am, D,   G, Em, D, G,
  C, Cm, G, B,    Em, A, D, D,
  G, Em, Am, D,   G, Em, D, G,
}

local TUNE = [[
  B4:1 D5 G5:2 F#5:1 G5 D5:2 | E5:1 G5 B5:2 G5 r:1 E5 | C5:1 E5 A5:2 G5:1 E5 C5:2 |
  D5:1 C#5 D5 F#5 A5:2 r | B4:1 D5 G5:2 F#5:1 G5 B5:2 | G5:1 E5 B4:2 E5 r:1 G5 |
  A5:1 F#5 D5 C5 A4:2 F#5 | G5:2 D5 G4 r |
]]

local BRIDGE = [[
  E5:3 G5:1 C6:2 G5 | Eb5:3 G5:1 C6:2 A5 | B5:3 G5:1 D5:2 G5 | F#5:3 D#5:1 B4:3 r:1 |
  E5:1 F#5 G5:2 B5 G5 | A5:1 G5 E5:2 C#5 E5 | D5:2 F#5 A5 C6 | A5:1 G5 F#5 E5 D5:2 r |
]]

local DESCANT =
  "D5:6 B4:2 | G4:6 B4:2 | C5:4 E5 | F#5:6 r:2 | G5:6 D5:2 | E5:8 | D5:4 C5 | B4:6 r:2 |"

---@type Piece
return {
  step = 0.25,
  swing = 0.22,
  bar = 8,
  bars = 24,
  room = { seconds = 1.1, wet = 0.13 },
  loudness = -23,
  parts = {
    { play.marimba, TUNE, bars = { 1, 17 }, gain = 0.6, pan = 0.15 },
    { play.flute, BRIDGE, bars = { 9 }, gain = 0.42, pan = 0.1 },
    { play.flute, DESCANT, bars = { 17 }, gain = 0.17, pan = -0.4 },
    { play.bass, over("$1:2 r $2 r", CHORDS), gain = 0.7 },
    { play.pizzicato, over("r:2 $3+$4+$5:4 $3+$4+$5:2", CHORDS), gain = 0.4, pan = -0.35 },
    { play.wood, "r:2 G5:4 D5:2 | r:2 G5:3 ~G5:1 D5:2 |", gain = 0.17, pan = 0.5 },
    { play.shaker, "x:1 ~x x ~x x ~x x ~x |", gain = 0.14, pan = -0.55 },
  },
}
