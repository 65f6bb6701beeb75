-- Two keys make a diagonal, but fingers never press or lift them in the same tick. Where diagonals
-- are ways of their own, a lone key is held back for a moment, in case it is half of a pair.

local chords = {}

local PRESS_TICKS = 4 -- for a second key to join the first
local LIFT_TICKS = 7 -- for the second key to follow the first up

---@class Chord
---@field held Direction? What is pressed now.
---@field wait integer? Ticks until it counts.
---@field remnant boolean? It is what is left of a diagonal.

---Whether a maze has passages that run diagonally.
---@param maze Maze
---@return boolean
function chords.matter(maze)
  return not (maze.shape == "square" or maze.shape == "tiles" and not maze.stagger)
end

---@param direction Direction?
---@return boolean
local function is_diagonal(direction)
  return direction ~= nil and direction:find("-", 1, true) ~= nil
end

---Takes this tick's direction, and gives the one to act on.
---@param chord Chord Kept from tick to tick.
---@param direction Direction?
---@return Direction?
function chords.settle(chord, direction)
  local before = chord.held
  if direction ~= before then
    local tapped = before and chord.wait > 0 and not chord.remnant and not is_diagonal(direction)
    chord.held, chord.remnant = direction, is_diagonal(before)
    chord.wait = is_diagonal(direction) and 0 or chord.remnant and LIFT_TICKS or PRESS_TICKS
    if tapped then return before end
  elseif direction and chord.wait > 0 then
    chord.wait = chord.wait - 1
  end
  return chord.wait == 0 and direction or nil
end

return chords
