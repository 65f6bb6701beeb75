-- Each instrument turns a pitch and a length into a signal. Drums ignore both.
local signal = require("signal")

local RATE, TAU = signal.RATE, 2 * math.pi
local add, envelope, filter = signal.add, signal.envelope, signal.filter
local glide, noise, tone = signal.glide, signal.noise, signal.tone

---@alias Instrument fun(hertz: number, seconds: number): Signal

local instruments = {}

--- A plucked string (Karplus-Strong): a pulse goes round a delay line, losing treble as it does.
---@param ring number seconds in which the fundamental falls to 1/e
---@param brightness number cutoff of the pluck, in hertz
local function pluck(hertz, seconds, ring, brightness)
  -- Averaging delays by half a sample, and an all-pass makes up the fraction that keeps it in tune.
  local period = RATE / hertz - 0.5
  local length = math.floor(period - 0.1)
  local tuning = (1 - (period - length)) / (1 + (period - length))
  local loss = math.exp(-1 / (ring * hertz))

  local line = {}
  for i = 1, length do
    line[i] = 0
    for n = 1, math.min(40, length // 3) do
      local strength = math.sin(math.pi * n * 0.17) / n / (1 + (n * hertz / brightness) ^ 2)
      line[i] = line[i] + strength * math.sin(TAU * n * i / length + n * n)
    end
  end

  local at, previous, pass_in, pass_out = 0, 0, 0, 0
  local samples = signal.make(seconds, function()
    at = at % length + 1
    local sample = line[at]
    local averaged = (sample + previous) * 0.5 * loss
    pass_out = tuning * (averaged - pass_out) + pass_in
    previous, pass_in, line[at] = sample, averaged, pass_out
    return sample
  end)
  return envelope(samples, { release = math.min(0.2, seconds / 3) })
end

--- Something struck, as a sum of modes: each is {ratio to the pitch, strength, seconds to 1/e}.
local function strike(hertz, modes)
  local samples = {}
  for _, mode in ipairs(modes) do
    local ratio, strength, decay = table.unpack(mode)
    if hertz * ratio < 14000 then
      local shape = { attack = 0.001, decay = decay, release = decay }
      add(samples, envelope(tone(decay * 6, hertz * ratio), shape), strength)
    end
  end
  return samples
end

--- A pitch whose vibrato sets in as the note is held.
local function vibrato(hertz, depth)
  return function(time)
    return hertz * (1 + depth * math.min(1, time / 0.5) * math.sin(TAU * 5.2 * time))
  end
end

--- A burst of noise around one pitch.
---@param hertz Curve
---@param decay number
---@param resonance? number
---@return Signal
function instruments.burst(hertz, decay, resonance)
  local samples = filter(noise(decay * 6, math.floor(decay * 1e4)), "band", hertz, resonance)
  return envelope(samples, { attack = 0.001, decay = decay, release = decay })
end

local burst = instruments.burst

function instruments.harp(hertz, seconds)
  return pluck(hertz, seconds + 1.4, 0.7, 1500)
end

function instruments.pizzicato(hertz)
  return pluck(hertz, 0.5, 0.11, 1100)
end

function instruments.bass(hertz, seconds)
  return pluck(hertz, seconds + 0.06, 0.45, 520)
end

--- Two steel strings a hair apart in pitch and time. A long note is played tremolo.
function instruments.bouzouki(hertz, seconds)
  local STROKE = 0.085
  local course = add(pluck(hertz, 0.5, 0.2, 5000), pluck(hertz * 1.004, 0.5, 0.2, 3500), 0.7, 0.004)
  local samples = add({}, course, 0.8)
  if seconds > 0.4 then
    for stroke = 1, math.floor(seconds / STROKE - 0.9) do
      add(samples, course, stroke % 2 == 0 and 0.5 or 0.36, stroke * STROKE)
    end
  end
  return samples
end

function instruments.marimba(hertz)
  return strike(hertz, { { 1, 0.7, 0.2 }, { 4, 0.25, 0.05 }, { 9.8, 0.08, 0.012 } })
end

function instruments.chime(hertz)
  return strike(hertz, { { 1, 0.6, 0.24 }, { 2.76, 0.16, 0.09 }, { 5.4, 0.06, 0.035 } })
end

function instruments.bell(hertz)
  return strike(hertz, {
    { 0.5, 0.14, 1 },
    { 1, 0.4, 0.9 },
    { 1.003, 0.15, 0.9 },
    { 2, 0.16, 0.5 },
    { 3.01, 0.09, 0.3 },
    { 4.17, 0.06, 0.16 },
    { 5.43, 0.03, 0.08 },
  })
end

function instruments.iron(hertz)
  local modes = { { 1, 0.4, 0.09 }, { 1.59, 0.3, 0.08 }, { 2.31, 0.3, 0.06 }, { 3.93, 0.2, 0.04 } }
  return add(strike(hertz, modes), burst(3000, 0.006), 0.8)
end

function instruments.wood(hertz)
  local modes = { { 1, 0.7, 0.018 }, { 2.4, 0.3, 0.009 }, { 4.1, 0.12, 0.005 } }
  return add(strike(hertz, modes), burst(2400, 0.002), 0.4)
end

function instruments.flute(hertz, seconds)
  local samples = tone(seconds + 0.08, vibrato(hertz, 0.005), { 0.5, 0.13, 0.07, 0.02, 0.01 })
  add(samples, filter(noise(seconds + 0.08), "band", hertz * 2, 3), 0.07)
  return envelope(samples, { attack = math.min(0.06, seconds / 4), decay = 3, release = 0.12 })
end

--- The double reed of ancient Greece.
function instruments.aulos(hertz, seconds)
  local harmonics = { 0.24, 0.12, 0.2, 0.08, 0.11, 0.04, 0.04, 0.015, 0.01 }
  local samples = tone(seconds + 0.03, vibrato(hertz, 0.009), harmonics)
  return envelope(samples, { attack = 0.025, decay = 2, release = 0.06 })
end

function instruments.horn(hertz, seconds)
  local harmonics = { 0.4, 0.3, 0.22, 0.16, 0.11, 0.08, 0.05, 0.03 }
  local samples = tone(seconds + 0.1, vibrato(hertz, 0.003), harmonics)
  filter(samples, "low", glide(hertz, hertz * 6, 0.08))
  return envelope(samples, { attack = 0.02, decay = 1.2, release = 0.14 })
end

--- Bowed strings: three voices slightly apart, slow to swell.
function instruments.pad(hertz, seconds)
  local samples = {}
  for _, detune in ipairs({ 0.9965, 1, 1.0041 }) do
    add(samples, tone(seconds + 1, hertz * detune, { 0.2, 0.1, 0.06, 0.035, 0.02, 0.012, 0.008 }))
  end
  return envelope(samples, { attack = 0.9, release = 1.3 })
end

function instruments.drum()
  local skin = envelope(tone(0.5, glide(150, 62, 0.07), { 0.8, 0.2, 0.08 }), { decay = 0.09 })
  return add(skin, burst(500, 0.014), 1.2)
end

function instruments.rim()
  return add(strike(410, { { 1, 0.35, 0.03 }, { 1.7, 0.2, 0.02 } }), burst(2600, 0.016), 1.1)
end

function instruments.tambourine()
  return add(burst(6800, 0.04, 5), burst(9300, 0.03, 7), 1, 0.006)
end

function instruments.shaker()
  return envelope(burst(6000, 0.025), { attack = 0.012 })
end

--- Water falling into a pool.
function instruments.drip(hertz)
  return envelope(tone(0.12, glide(hertz * 0.7, hertz * 1.3, 0.06)), { decay = 0.018 })
end

return instruments
