-- Every sound effect: its loudness in decibels, the room it sounds in, and how it is made. What is
-- heard often is quiet and short.
local play = require("instruments")
local signal = require("signal")
local phrase = require("studio").phrase

local add, envelope, filter = signal.add, signal.envelope, signal.filter
local burst, glide, noise, tone = play.burst, signal.glide, signal.noise, signal.tone

local CHAMBER = { seconds = 0.5, wet = 0.12 }
local HALL = { seconds = 1.3, wet = 0.2 }

---@type {name: string, loudness: number, room: Room?, make: fun(): Signal}[]
local effects = {}

local function effect(name, loudness, room, make)
  table.insert(effects, { name = name, loudness = loudness, room = room, make = make })
end

local function tune(name, loudness, room, instrument, step, notes)
  effect(name, loudness, room, function()
    return phrase(instrument, step, notes)
  end)
end

local function thud(from, to, decay)
  return envelope(tone(decay * 6, glide(from, to, decay), { 1, 0.3, 0.1 }), { decay = decay })
end

--- A chain running over a wheel.
local function ratchet(clicks, gap)
  local samples = {}
  for click = 1, clicks do
    add(samples, play.iron(520 + click * 23 + click % 3 * 90), 0.3, (click - 1) * gap)
  end
  return samples
end

-- Moving about

effect("step", -33, CHAMBER, function()
  return add(add(burst(900, 0.012), thud(170, 100, 0.015), 0.25), burst(2200, 0.008), 0.4, 0.03)
end)

effect("hop", -28, nil, function()
  return add(play.wood(520), play.wood(610), 0.3, 0.035)
end)

effect("bump", -26, CHAMBER, function()
  return add(thud(190, 85, 0.04), burst(420, 0.025), 2)
end)

effect("slide", -30, nil, function()
  return add(
    envelope(filter(noise(0.2), "band", 700, 1.5), { attack = 0.03, decay = 0.05 }),
    burst(1500, 0.006),
    0.3,
    0.1
  )
end)

effect("stairs", -26, CHAMBER, function()
  local samples = {}
  for tread = 0, 3 do
    local footfall = add(burst(1000 - 150 * tread, 0.012), thud(210 - 25 * tread, 100, 0.02), 0.4)
    add(samples, footfall, 0.8 ^ tread, 0.085 * tread)
  end
  return samples
end)

-- The dungeon

tune("coin", -21, CHAMBER, play.chime, 0.06, "~D6 A6")
tune("denied", -21, CHAMBER, play.horn, 0.11, "Eb3+A3 r:0.4 D3+Ab3:2")
tune("tick", -25, CHAMBER, play.wood, 0.1, "C6")

effect("unlock", -18, HALL, function()
  return add(ratchet(5, 0.06), phrase(play.bell, 0.11, "D5 A5 D6+F#5"), 0.7, 0.3)
end)

effect("teleport", -19, HALL, function()
  local rise = glide(180, 1700, 0.7)
  local swirl = tone(0.9, function(time)
    return rise(time) * (1 + 0.12 * math.sin(time * 90))
  end, { 0.3, 0.1, 0.05 })
  add(swirl, filter(noise(0.9), "band", glide(300, 7000, 0.8), 3), 1.2)
  envelope(swirl, { attack = 0.2, release = 0.5 })
  return add(swirl, phrase(play.chime, 0.06, "A5 D6 E6 A6"), 0.3, 0.45)
end)

-- Keys and gates

effect("key", -18, CHAMBER, function()
  local jingle = phrase(play.iron, 0.04, "~A6 ~C7 ~G6")
  return add(jingle, phrase(play.chime, 0.08, "G5 B5 D6 G6"), 0.9, 0.12)
end)

effect("gate", -19, CHAMBER, function()
  local samples = add(play.iron(330), ratchet(11, 0.055), 1, 0.14)
  add(samples, envelope(filter(noise(0.7), "band", glide(200, 520, 0.7), 4), { attack = 0.2 }), 2)
  return add(add(samples, play.iron(196), 1.1, 0.78), thud(130, 70, 0.06), 0.5, 0.78)
end)

tune("locked", -20, CHAMBER, play.iron, 0.075, "G3+D4 ~A3 r:0.6 F#3+C4:1 ~G3")

-- The race

effect("count", -19, CHAMBER, function()
  return add(phrase(play.horn, 0.14, "D4"), play.drum(), 0.5)
end)

effect("go", -16, HALL, function()
  return add(add(phrase(play.horn, 0.5, "D4+A4+D5"), play.drum(), 1), play.tambourine(), 2)
end)

effect("crash", -16, CHAMBER, function()
  local samples = add(thud(180, 60, 0.07), burst(1800, 0.05), 3)
  for shard = 1, 14 do -- pottery, landing piece by piece
    local landing = 0.02 + shard * 0.014 + shard ^ 2 * 0.0016
    add(samples, play.wood(1500 + shard * 1237 % 2300), 0.9 * 0.87 ^ shard, landing)
  end
  return samples
end)

effect("stun", -20, CHAMBER, function()
  local stars = phrase(play.chime, 0.075, "A6 F#6 G6 Eb6 F#6 D6")
  return add(add(thud(260, 110, 0.05), play.wood(380)), stars, 0.25, 0.08)
end)

effect("roar", -16, HALL, function()
  local SECONDS = 1.5
  local harmonics, jitter = {}, filter(noise(SECONDS + 0.1, 7), "low", 45)
  for n = 1, 40 do
    harmonics[n] = 1 / n
  end
  local throat = tone(SECONDS, function(time)
    local shake = jitter[math.floor(time * signal.RATE) + 1]
    return (62 + 46 * math.sin(math.pi * (time / SECONDS) ^ 0.6)) * (1 + 5 * shake)
  end, harmonics)
  signal.distort(add(throat, noise(SECONDS), 0.5), 2)

  local samples = filter(add({}, throat), "low", 240)
  for _, formant in ipairs({ 520, 950, 2300 }) do -- the jaws open, then close
    local function mouth(time)
      return formant * (0.6 + 0.6 * math.sin(math.pi * (time / SECONDS) ^ 0.7))
    end
    add(samples, filter(add({}, throat), "band", mouth, 4), 2)
  end
  return envelope(samples, { attack = 0.1, release = 0.7 })
end)

-- Endings

effect("clear", -17, HALL, function()
  local run = phrase(play.harp, 0.07, "D4 F#4 A4 D5 F#5 A5")
  return add(run, phrase(play.chime, 0.1, "D6+A5"), 0.6, 0.42)
end)

effect("win", -16, HALL, function()
  local call = "A3+D4 ~D4 ~F#4 F#4+A4:3 G4+B4:1.5 A4+C#5 D4+F#4+A4+D5:8"
  local samples = add(phrase(play.horn, 0.12, call), phrase(play.drum, 0.12, "x:3 x ~x x"), 0.6)
  return add(samples, phrase(play.chime, 0.07, "D6 F#6 A6 D7"), 0.5, 1.08)
end)

effect("lose", -18, HALL, function()
  local samples = phrase(play.horn, 0.3, "F4+A4 E4+G4 Eb4+G3 D4+F3+D3:4")
  return add(samples, phrase(play.bell, 0.3, "D3"), 1, 0.9)
end)

-- Dialogs and menus

tune("dialog", -23, CHAMBER, play.harp, 0.05, "~G4 ~D5 G5")
tune("hint", -23, HALL, play.chime, 0.07, "~E6 ~A5 ~B5 E6")
tune("ui_move", -30, nil, play.wood, 0.1, "A5")
tune("ui_select", -23, CHAMBER, play.marimba, 0.06, "~D5 A5")
tune("ui_back", -25, CHAMBER, play.marimba, 0.06, "A4 ~D4")
tune("ui_type", -33, nil, play.wood, 0.1, "E6")
tune("ui_error", -23, nil, play.marimba, 0.11, "Bb3+E4 Bb3+E4")

-- The example mod `barrow`

effect("barrow/hit", -22, CHAMBER, function()
  local swish = envelope(filter(noise(0.08), "band", glide(900, 3800, 0.08), 3), { attack = 0.05 })
  return add(add(swish, play.wood(760), 0.7, 0.06), thud(240, 120, 0.02), 0.4, 0.06)
end)

effect("barrow/hurt", -20, CHAMBER, function()
  return add(thud(210, 60, 0.06), burst(600, 0.04), 2)
end)

tune("barrow/potion", -21, CHAMBER, play.drip, 0.08, "D5 F5 A5 D6")
tune("barrow/scroll", -20, HALL, play.harp, 0.04, "D4 A4 D5 E5 A5 D6 E6")

effect("barrow/bomb", -16, CHAMBER, function()
  local roar = envelope(filter(noise(0.8), "low", glide(2600, 120, 0.5)), { decay = 0.18 })
  return add(roar, thud(130, 38, 0.12), 0.6)
end)

-- The example mod `reef`

effect("reef/gulp", -28, nil, function()
  return envelope(tone(0.09, glide(380, 900, 0.07), { 1, 0.15 }), { attack = 0.005, decay = 0.03 })
end)

effect("reef/puff", -18, CHAMBER, function()
  local breath = filter(noise(0.4), "band", glide(300, 2400, 0.4), 4)
  add(breath, tone(0.4, glide(130, 520, 0.4), { 0.3, 0.2, 0.1 }))
  envelope(breath, { attack = 0.15, release = 0.08 })
  return add(breath, phrase(play.marimba, 0.06, "F5 A5 C6"), 0.8, 0.32)
end)

effect("reef/pop", -17, CHAMBER, function()
  return add(thud(700, 140, 0.03), phrase(play.marimba, 0.05, "C5 F5 A5 F6"), 0.8, 0.05)
end)

return effects
