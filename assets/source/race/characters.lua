-- The cast, in the red-figure style, where a woman's skin is white.
local svg = require("svg")

local shape, line, disc, mirrored = svg.shape, svg.line, svg.disc, svg.mirrored
local BLACK, CLAY, WHITE, GOLD, BLUE = svg.BLACK, svg.CLAY, svg.WHITE, svg.GOLD, svg.BLUE
local PURPLE, HAIR = svg.PURPLE, "#6b3520"

--- A face with the straight Greek nose.
local function profile(skin)
  local outline = "M-6 -3 C-9 -16 5 -19 6.5 -10 L9.6 -4.4 L7.2 -3.6 L7.6 -2.2 L6.6 -1.6 L7.2 -0.6 "
    .. "C7.4 3.4 3 2.6 -1 0.6 Z"
  return shape(outline, skin, 0.7)
    .. shape("M1.6 -7.4 Q3.8 -9.4 6 -7.4 Q3.8 -6.2 1.6 -7.4 Z", WHITE, 0.5)
    .. disc(4.4, -7.6, 0.9, BLACK)
    .. line("M1.4 -9.6 Q4 -10.8 6.2 -9.6 M6.6 -1.6 L4.8 -1.9", BLACK, 0.5)
end

local function full_face(skin)
  return shape("M-6.5 -8 C-7 -19 7 -19 6.5 -8 C6.5 6 -6.5 6 -6.5 -8 Z", skin, 0.7)
    .. mirrored(disc(2.8, -6.6, 1.1, BLACK))
    .. line("M0 -6 V-3.4 M-1.6 -1 Q0 -0.2 1.6 -1", BLACK, 0.6)
end

local function tunic(colour)
  return shape("M-6.5 -5 C-7 -14 -11 -22 -11 -29 Q0 -33 11 -29 C12 -21 7 -14 6.5 -5 Z", colour)
    .. line("M-5 -28 Q0 -23 5 -28 M-5 -23 L-3 -8 M0 -22 V-8 M5 -23 L3 -8", BLACK, 0.45)
end

local characters = {}

local helmet_front = shape("M-2.4 -15 L-3.4 -26 Q0 -29 3.4 -26 L2.4 -15 Z", PURPLE)
  .. line("M0 -17 V-26", WHITE, 0.8)

---@type Character
characters.theseus = {
  skin = CLAY,
  build = 1.05,
  torso = tunic(GOLD),
  skirt = { colour = GOLD, hem = PURPLE, length = 0.5 },
  heads = {
    side = profile(CLAY)
      .. shape("M5 -16 L10 -23 C0 -31 -16 -24 -16 -9 Q-16 -2 -20 3 Q-10 0 -9 -10 Z", PURPLE)
      .. line("M8.4 -22.4 C0 -28.4 -14.4 -23 -14.4 -9", WHITE, 1.1)
      .. line("M3 -18 l2 -5 M-1 -18 l-1 -6 M-5 -17 l-3 -4 M-8 -13 l-4 -3", BLACK, 0.5)
      .. shape("M8.4 -10.6 C7 -22 -11 -20 -8.4 -5 L-10 0 L-3 -1 L1 2 L0.4 -9.6 Z", GOLD)
      .. line("M0.4 -11.6 Q-4 -12 -4 -8 Q-3 -6 -1.6 -8", BLACK, 0.5),
    front = full_face(CLAY)
      .. shape("M-8 0 C-12 -24 12 -24 8 0 L5.4 1 V-9 L0 -10.6 L-5.4 -9 V1 Z", GOLD)
      .. helmet_front,
    back = shape("M-8.6 1 L-7.4 -4 C-12 -23 12 -23 7.4 -4 L8.6 1 Z", GOLD)
      .. shape("M-1.4 4 L-3.4 -26 Q0 -29 3.4 -26 L1.4 4 Z", PURPLE)
      .. line("M0 -2 V-26", WHITE, 0.8),
  },
  trailing = function(sway)
    local cloak = "M-4 -31 Q-18 -30 -30 %g L-24 -14 L-26 %g L-18 -9 L-16 -2 Q-10 -14 -6 -20 Z"
    return shape(cloak:format(-19 - 4 * sway, -7 - 3 * sway), PURPLE)
      .. line("M-9 -27 L-24 -14 M-9 -24 L-18 -9", BLACK, 0.5)
  end,
}

local diadem = line("M-7 -12 Q0 -17 7 -12", WHITE, 1.8)

---@type Character
characters.ariadne = {
  skin = WHITE,
  build = 0.88,
  torso = tunic(BLUE),
  skirt = { colour = BLUE, hem = WHITE, length = 1.12 },
  held = disc(3, -3, 5.4, BLACK)
    .. disc(3, -3, 4.6, "#d8402f")
    .. line("M-1 -5 Q3 -4 6 0 M0 -6.6 Q5 -6 7.4 -2 M-1 -2 Q1 -1 3 1.4", BLACK, 0.45),
  heads = {
    side = profile(WHITE)
      .. shape("M-7 -14 C-17 -20 -18 -4 -8 -7 Z", HAIR)
      .. shape("M7 -11 C5 -22 -11 -19 -8.6 -6 Q-7 0 -3 -1 Q-3 -6 0 -6 Q0 -11 7 -11 Z", HAIR)
      .. line("M5 -14.4 Q-3 -14 -8.4 -8 M-9 -14.6 Q-11 -11 -9.4 -7", BLUE, 1.6)
      .. disc(-1.4, -3, 1, GOLD),
    front = shape("M-9 6 C-15 -26 15 -26 9 6 Z", HAIR)
      .. full_face(WHITE)
      .. shape("M-7.4 -6 C-9 -21 9 -21 7.4 -6 Q4 -11 0 -12 Q-4 -11 -7.4 -6 Z", HAIR, 0)
      .. diadem,
    back = shape("M-7 8 C-16 -26 16 -26 7 8 Q0 13 -7 8 Z", HAIR)
      .. diadem
      .. disc(0, -8, 5, BLUE)
      .. disc(0, -8, 3.8, HAIR),
  },
  trailing = function(sway)
    local scarf = "M-5 -30 C-15 %g -20 -22 -32 %g L-29 -21 C-20 -15 -15 %g -6 -24 Z"
    return shape(scarf:format(-34 - 3 * sway, -28 + 4 * sway, -28 - 3 * sway), BLUE)
  end,
}

--- The bull's head in profile.
local bull = shape("M3 -17 C12 -20 15 -25 13 -32 C21 -24 17 -14 7 -12 Z", WHITE)
  .. shape(
    "M-15 11 C-17 -4 -11 -19 1 -18 C8 -18 11 -11 19 -6 C23 -4 22 2 18 2.6 L12 2 L17 5.4 "
      .. "C14 9 8 7 5 5 C6 9 8 10 8 13 Q-3 8 -15 11 Z",
    CLAY
  )
  .. shape("M-3 -13 C-11 -19 -8 -28 1 -33 C-3 -26 -2 -20 3 -17 Z", WHITE)
  .. shape("M-4 -10 Q-11 -16 -18 -13 Q-12 -5 -4 -8 Z", CLAY)
  .. shape("M3.6 -11 L10 -8.2 Q5 -5.6 3.6 -11 Z", WHITE, 0.6)
  .. disc(7, -8.6, 1.1, PURPLE)
  .. line("M2 -12.6 L10.6 -8.8 M17 -2.6 q1 -1.6 2.4 -0.6 M14 -7.4 Q12 -2 13 1", BLACK, 0.8)
  .. line("M5 5 Q-2 3 -1 -4 M-5 -3 Q-5 4 1 8 M-9 -3 Q-9 4 -4 8 M-13 -2 Q-13 4 -9 8", BLACK, 0.5)
  .. line("M19.6 -1 a2.8 2.8 0 1 1 -0.1 0", GOLD, 0.9)

local labrys = line("M0 16 V-34", BLACK, 3.6)
  .. line("M0 16 V-34", svg.DARK_CLAY, 2)
  .. mirrored(shape("M0 -28 Q7 -28 11 -35 Q17 -25 11 -15 Q7 -22 0 -22 Z", WHITE))

---@type Character
characters.minotaur = {
  skin = CLAY,
  build = 1.42,
  torso = shape("M-8.6 -4 C-9 -13 -17 -20 -15 -31 Q0 -37 14 -31 C18 -20 10 -14 8.6 -4 Z", CLAY)
    .. line("M-7 -21 Q-1 -17 3 -22 Q8 -17 13 -22 M3 -27 L2 -8 M-3 -15 H7 M-3 -11 H6", BLACK, 0.55),
  skirt = { colour = PURPLE, hem = WHITE, length = 0.42 },
  held = svg.at({ 0, 0, turn = 24 }, labrys),
  carrying = { 62, 112 },
  heads = { side = bull },
  trailing = function(sway)
    local tip = -10 - 5 * sway
    return line(("M-8 -2 C-22 6 -22 %g -32 %g"):format(tip, tip), CLAY, 2)
      .. svg.at({ -31, tip }, shape("M0 0 Q-4 -5 -11 1 Q-4 4 0 0 Z", CLAY, 0))
  end,
}

--- The bull's head from the front, as an emblem about 40 units across.
characters.emblem = mirrored(
  shape("M5 -9 C14 -9 17 -13 14 -21 C24 -12 18 -3 7 -3 Z", BLACK, 0)
    .. shape("M7 -3 Q13 -4 17 1 Q11 4 7 1 Z", BLACK, 0)
    .. shape("M-0.2 -10 Q9 -11 8.6 -1 Q8 5 5 10 Q7.4 17 -0.2 17.4 Z", BLACK, 0)
    .. shape("M2.4 1.4 L6.6 -1.6 Q6.6 2.6 2.4 1.4 Z", WHITE, 0)
    .. line("M1.8 13.4 L3.2 12.2 M0 9.4 Q3 9.4 4.6 10.6", CLAY, 0.9)
)

return characters
