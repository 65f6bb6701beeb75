-- Notes as text: "D4:2 F#4 r:1 D4+A4:3 | ...". After the colon comes the length in steps, which
-- holds until changed. "r" is a rest, "x" a drum stroke, "+" joins a chord, "~" before a note
-- softens it, and "|" ends a bar.
local notation = {}

local SEMITONES = { C = 0, D = 2, E = 4, F = 5, G = 7, A = 9, B = 11 }
local ACCIDENTALS = { [""] = 0, ["#"] = 1, b = -1 }

---@param name string such as "Bb3"
---@return number
function notation.hertz(name)
  local letter, accidental, octave = name:match("^([A-G])([#b]?)(%d)$")
  assert(letter, "not a note: " .. name)
  return 440 * 2 ^ ((SEMITONES[letter] + ACCIDENTALS[accidental] - 9) / 12 + tonumber(octave) - 4)
end

---@param text string
---@param bar? number steps to a bar, which every "|" is checked against
---@return {hertz: number, step: number, length: number, gain: number}[] notes
---@return number steps
function notation.parse(text, bar)
  local notes, step, length = {}, 0, 1
  for word in text:gmatch("%S+") do
    if word == "|" then
      assert(step % bar == 0, ("bar %d has the wrong length: %s"):format(step // bar + 1, text))
    else
      local soft, names, steps = word:match("^(~?)([^:]+):?(.*)$")
      length = tonumber(steps) or length
      for name in names:gmatch("[^+r]+") do
        local hertz = name == "x" and 0 or notation.hertz(name)
        local gain = soft == "~" and 0.5 or 1
        table.insert(notes, { hertz = hertz, step = step, length = length, gain = gain })
      end
      step = step + length
    end
  end
  return notes, step
end

--- Repeats a figure over a chord a bar. In the figure, "$2" stands for the chord's second note.
---@param figure string
---@param chords string[] each a list of notes, as "D3 F3 A3"
---@return string
function notation.over(figure, chords)
  local bars = {}
  for i, chord in ipairs(chords) do
    local notes = {}
    for name in chord:gmatch("%S+") do
      table.insert(notes, name)
    end
    bars[i] = figure:gsub("%$(%d)", function(n)
      return notes[tonumber(n)]
    end)
  end
  return table.concat(bars, " | ") .. " |"
end

return notation
