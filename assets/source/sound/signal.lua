-- The parts that instruments are made of. A signal is a list of samples, nominally -1 to 1.
local signal = { RATE = 44100 }

local RATE, TAU = signal.RATE, 2 * math.pi

---@alias Signal number[]
---@alias Curve number|fun(time: number): number a value, fixed or changing over seconds

---@param value Curve
---@return fun(time: number): number
local function curve(value)
  if type(value) == "function" then return value end
  return function()
    return value
  end
end

---@param seconds number
---@param at fun(time: number): number
---@return Signal
function signal.make(seconds, at)
  local samples = {}
  for i = 1, math.floor(seconds * RATE) do
    samples[i] = at((i - 1) / RATE)
  end
  return samples
end

--- White noise, the same each time for one seed.
---@param seconds number
---@param seed? integer
---@return Signal
function signal.noise(seconds, seed)
  local state = seed or 1
  return signal.make(seconds, function()
    state = state * 6364136223846793005 + 1442695040888963407
    return state / math.maxinteger
  end)
end

--- A pitched wave with the given strength for each harmonic.
---@param seconds number
---@param hertz Curve
---@param harmonics? number[] a pure sine by default
---@return Signal
function signal.tone(seconds, hertz, harmonics)
  local STEPS = 2048
  local cycle = {}
  for step = 0, STEPS do
    cycle[step] = 0
    for n, strength in ipairs(harmonics or { 1 }) do
      cycle[step] = cycle[step] + strength * math.sin(TAU * n * step / STEPS)
    end
  end

  local pitch, phase = curve(hertz), 0
  return signal.make(seconds, function(time)
    phase = (phase + pitch(time) * STEPS / RATE) % STEPS
    local step = phase // 1
    return cycle[step] + (cycle[step + 1] - cycle[step]) * (phase - step)
  end)
end

--- A curve that moves from one value to another by equal ratios, then stays there.
---@param from number
---@param to number
---@param seconds number
---@return fun(time: number): number
function signal.glide(from, to, seconds)
  return function(time)
    return from * (to / from) ^ math.min(1, time / seconds)
  end
end

--- Fades a signal in and out, in place.
---@param samples Signal
---@param shape {attack: number?, decay: number?, release: number?} seconds; `decay` is to 1/e
---@return Signal
function signal.envelope(samples, shape)
  local attack, release = (shape.attack or 0.002) * RATE, (shape.release or 0.01) * RATE
  local fall, level = shape.decay and math.exp(-1 / (shape.decay * RATE)) or 1, 1
  local count = #samples
  for i = 1, count do
    local edge = math.min(1, (i - 1) / attack, (count - i) / release)
    samples[i] = samples[i] * level * edge * edge * (3 - 2 * edge)
    level = level * fall
  end
  return samples
end

--- A two-pole state-variable filter, in place.
---@param samples Signal
---@param pass "low"|"band"|"high"
---@param hertz Curve
---@param resonance? number the filter's Q
---@return Signal
function signal.filter(samples, pass, hertz, resonance)
  local cutoff, damping = curve(hertz), 1 / (resonance or 0.707)
  local first, second, gain = 0, 0, 0
  for i = 1, #samples do
    if i % 32 == 1 then gain = math.tan(math.pi * cutoff(i / RATE) / RATE) end
    local high = (samples[i] - (damping + gain) * first - second) / (1 + gain * (damping + gain))
    local band = gain * high + first
    local low = gain * band + second
    first, second = gain * high + band, gain * band + low
    samples[i] = pass == "low" and low or pass == "high" and high or band * damping
  end
  return samples
end

--- Adds `other` to `samples`, which grows to hold it.
---@param samples Signal
---@param other Signal
---@param gain? number
---@param delay? number seconds
---@return Signal
function signal.add(samples, other, gain, delay)
  local offset = math.floor((delay or 0) * RATE)
  for i = #samples + 1, offset + #other do
    samples[i] = 0
  end
  for i = 1, #other do
    samples[offset + i] = samples[offset + i] + other[i] * (gain or 1)
  end
  return samples
end

--- Overdrives a signal, in place.
---@param samples Signal
---@param drive number
---@return Signal
function signal.distort(samples, drive)
  for i, sample in ipairs(samples) do
    samples[i] = sample * drive / (1 + math.abs(sample * drive))
  end
  return samples
end

return signal
