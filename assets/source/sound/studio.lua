-- Mixing: parts into stereo, a room around them, a set loudness, and a file.
local notation = require("notation")
local signal = require("signal")

local RATE = signal.RATE

local studio = {}

---@class Part
---@field [1] Instrument
---@field [2] string its notes, repeated until the piece ends unless `bars` is given
---@field gain number
---@field pan? number -1 to 1
---@field bars? integer[] the bars at which it comes in, playing its notes once each time

---@class Piece
---@field step number seconds
---@field bar integer steps
---@field bars integer
---@field swing? number how late every second step is, as a fraction of a step
---@field room Room
---@field loudness number in decibels below full scale
---@field parts Part[]

---@alias Room {seconds: number, wet: number} the time to die away, and how much is heard

--- Reverberation, from four delay lines that feed each other.
---@param room Room
---@return fun(sample: number): number, number
local function reverberator(room)
  local function delay(length)
    local line, at = {}, 0
    local loss = 10 ^ (-3 * length / (room.seconds * RATE))
    local dulled = 0
    return function(sample)
      at = at % length + 1
      dulled = dulled + ((line[at] or 0) * loss - dulled) * 0.55
      line[at] = sample
      return dulled
    end
  end
  local function diffuser(length)
    local line, at = {}, 0
    return function(sample)
      at = at % length + 1
      local held = line[at] or 0
      line[at] = sample + 0.62 * held
      return held - 0.62 * line[at]
    end
  end

  local near, middle, far = diffuser(223), diffuser(557), diffuser(941)
  local delay_a, delay_b, delay_c, delay_d = delay(1777), delay(2393), delay(3011), delay(3833)
  local a, b, c, d = 0, 0, 0, 0
  return function(sample)
    local input = far(middle(near(sample * room.wet)))
    a, b, c, d =
      delay_a(input + (a + b + c + d) / 2),
      delay_b(input + (a - b + c - d) / 2),
      delay_c((a + b - c - d) / 2),
      delay_d((a - b - c + d) / 2)
    return a + d, b - c
  end
end

--- Adds a room to a loop. It starts on the last seconds, so that their echo sounds over the first.
local function reverberate_loop(left, right, room)
  local echo, count = reverberator(room), #left
  for i = count - math.floor(2 * room.seconds * RATE), count do
    echo((left[i] + right[i]) / 2)
  end
  for i = 1, count do
    local to_left, to_right = echo((left[i] + right[i]) / 2)
    left[i], right[i] = left[i] + to_left, right[i] + to_right
  end
end

--- The level of the loudest stretch, with the bass discounted as the ear discounts it.
local function loudness(samples, seconds)
  local heard = signal.filter(signal.add({}, samples), "high", 120)
  local window, sum, most = math.floor(seconds * RATE), 0, 0
  for i = 1, #heard do
    sum = sum + heard[i] ^ 2 - (heard[i - window] or 0) ^ 2
    most = math.max(most, sum)
  end
  return math.sqrt(most / window)
end

--- Brings channels to a loudness, or as near as the ceiling allows. The ceiling leaves room for
--- music and effects to sound together.
local function master(channels, decibels, seconds)
  local CEILING = 0.45
  local peak = 0
  for _, samples in ipairs(channels) do
    for _, sample in ipairs(samples) do
      peak = math.max(peak, math.abs(sample))
    end
  end
  local gain = math.min(CEILING / peak, 10 ^ (decibels / 20) / loudness(channels[1], seconds))
  for i, samples in ipairs(channels) do
    channels[i] = signal.add({}, samples, gain)
  end
  return channels
end

---@param piece Piece
---@param part Part
local function play_part(piece, part, left, right)
  local notes, steps = notation.parse(part[2], piece.bar)
  local entries = part.bars or {}
  if not part.bars then
    for bar = 1, piece.bars, steps // piece.bar do
      table.insert(entries, bar)
    end
  end

  local angle = ((part.pan or 0) + 1) * math.pi / 4
  local played, count = {}, #left
  for _, bar in ipairs(entries) do
    for _, note in ipairs(notes) do
      local key = note.hertz .. " " .. note.length
      played[key] = played[key] or part[1](note.hertz, note.length * piece.step)

      -- A player is never exactly on time, and never strikes twice alike.
      local step = (bar - 1) * piece.bar + note.step + (note.step % 2 == 1 and piece.swing or 0)
      local start = math.floor((step * piece.step + 0.03 + math.random() * 0.008) * RATE)
      local gain = part.gain * note.gain * (0.85 + 0.15 * math.random())
      local to_left, to_right = gain * math.cos(angle), gain * math.sin(angle)
      for i, sample in ipairs(played[key]) do
        local at = (start + i) % count + 1 -- what rings past the end is heard at the start
        left[at], right[at] = left[at] + sample * to_left, right[at] + sample * to_right
      end
    end
  end
end

--- Records a piece as a seamless stereo loop.
---@param piece Piece
---@return Signal[] channels
function studio.loop(piece)
  math.randomseed(1)
  local seconds = piece.bars * piece.bar * piece.step
  local left, right = signal.add({}, {}, 0, seconds), signal.add({}, {}, 0, seconds)
  for _, part in ipairs(piece.parts) do
    play_part(piece, part, left, right)
  end
  reverberate_loop(left, right, piece.room)
  return master({ left, right }, piece.loudness, 3)
end

--- Plays a few notes on one instrument.
---@param instrument Instrument
---@param step number seconds
---@param text string
---@return Signal
function studio.phrase(instrument, step, text)
  local samples = {}
  for _, note in ipairs((notation.parse(text))) do
    signal.add(samples, instrument(note.hertz, note.length * step), note.gain, note.step * step)
  end
  return samples
end

--- Finishes an effect in mono, which the game pans as it plays.
---@param samples Signal
---@param decibels number
---@param room? Room
---@return Signal[] channels
function studio.effect(samples, decibels, room)
  if room then
    local echo = reverberator(room)
    for i = 1, #samples + math.floor(room.seconds * RATE) do
      samples[i] = (samples[i] or 0) + echo(samples[i] or 0)
    end
  end
  samples = master({ signal.filter(samples, "high", 35) }, decibels, 0.1)[1]
  while math.abs(samples[#samples]) < 0.001 do
    samples[#samples] = nil
  end
  return { signal.envelope(samples, { attack = 0.001, release = #samples / RATE / 5 }) }
end

--- Writes Ogg Vorbis through oggenc. The fixed serial number makes the same sound the same bytes.
---@param path string
---@param channels Signal[]
---@param quality integer
---@param rate? integer a lower one than it was made at, for a smaller file
function studio.save(path, channels, quality, rate)
  local command = "oggenc --quiet --raw --raw-rate %d --raw-chan %d --serial 1 -q %d %s -o '%s' -"
  local resample = rate and "--resample " .. rate or ""
  local encoder = assert(io.popen(command:format(RATE, #channels, quality, resample, path), "w"))
  local count = #channels[1]
  for i = 1, count do
    -- The resampler takes silence to lie beyond both ends, so a loop has to meet it there.
    local gain = rate and math.min(1, math.min(i - 1, count - i) / (0.014 * RATE)) ^ 2 or 1
    for _, samples in ipairs(channels) do
      encoder:write(string.pack("<i2", math.floor(samples[i] * gain * 32767 + 0.5)))
    end
  end
  assert(encoder:close(), "oggenc failed; it is in the package vorbis-tools")
end

return studio
