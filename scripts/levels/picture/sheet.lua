-- A picture as ink on paper: where the ink is, and how it lies along rows and columns.

local gfx = require("native.gfx")
local problem = require("lib.problem")
local tables = require("lib.tables")

local MOST_LINES = 160 -- that are looked along, each way
local GOLDEN = 0.6180339887498949 -- steps of this never fall in with a maze's own

---From `x0` and `y0`, which count from 0, up to `x1` and `y1`, which are outside it.
---@alias PictureBox { x0: number, y0: number, x1: number, y1: number }

---The stretches of ink that some lines of a box cross.
---@class PictureRuns
---@field starts integer[] From the box's edge.
---@field lengths integer[]
---@field gaps integer[] The lengths of the paper between them.
---@field wall number The width of the thinnest walls, in pixels.
---@field corridor number
---@field lines integer How many lines were looked along.

---@class PictureSheet
---@field width integer
---@field height integer
---@field greys number The share of its pixels that are of a middle tone.
---@field ink string The letter of walls: "#" unless they are the light part.
---@field private letters string
---@field private known table<string, PictureRuns>
local Sheet = {}
Sheet.__index = Sheet

---@param bytes string
---@param threshold number
---@param ink string
---@return PictureSheet
function Sheet.new(bytes, threshold, ink)
  local letters, width, greys = gfx.ink(bytes, threshold)
  if not letters then return problem.raise(tostring(width)) end
  local sheet = { letters = letters, width = width, height = #letters // width }
  sheet.greys, sheet.ink, sheet.known = greys, ink, {}
  return setmetatable(sheet, Sheet)
end

---The same picture, with its paper taken for ink.
---@return PictureSheet
function Sheet:negative()
  local other = tables.merge(self, { ink = self.ink == "#" and "." or "#", known = {} })
  return setmetatable(other, Sheet)
end

---The same picture less a frame that stands well clear of what is in it, if it has one.
---@return PictureSheet
function Sheet:unframed()
  local box = self:bounds()
  if not box or self:breaks(box) > 0 then return self end
  local inset = #self:line(box, true, (box.x1 - box.x0) // 2):match("^[" .. self.ink .. "]*") + 1
  local inside = { x0 = box.x0 + inset, y0 = box.y0 + inset, x1 = box.x1 - inset }
  local rows = {}
  for row = 0, box.x1 - box.x0 > 2 * inset and box.y1 - box.y0 - 2 * inset - 1 or -1 do
    rows[row + 1] = self:line(inside, false, row)
  end
  local cut = { letters = table.concat(rows), width = inside.x1 - inside.x0, height = #rows }
  local inner = setmetatable(tables.merge(self, cut, { known = {} }), Sheet)
  local maze = inner:bounds()
  local clear = maze and math.min(maze.x0, maze.y0, inner.width - maze.x1, inner.height - maze.y1)
  return maze and clear > 1.3 * inner:runs(maze, false).corridor + 1 and inner or self
end

---@param x number
---@param y number
---@return boolean
function Sheet:inked(x, y)
  if x < 0 or y < 0 or x >= self.width or y >= self.height then return false end
  local at = y // 1 * self.width + x // 1 + 1
  return self.letters:sub(at, at) == self.ink
end

---The box round the tallest band of rows that have a letter, which leaves out a caption.
---@param letter string? By default that of ink.
---@param whole boolean? Round every such row.
---@return PictureBox?
function Sheet:bounds(letter, whole)
  letter = letter or self.ink
  local best, box = nil, nil
  local at = self.letters:find(letter, 1, true)
  while at do
    local y, x = (at - 1) // self.width, (at - 1) % self.width
    local stop = (y + 1) * self.width
    local x1 = self.width + 1 - self.letters:sub(at, stop):reverse():find(letter, 1, true)
    if not box or box.y1 < y and not whole then box = { x0 = x, y0 = y, x1 = x1 } end
    box.x0, box.x1, box.y1 = math.min(box.x0, x), math.max(box.x1, x1), y + 1
    if not best or box.y1 - box.y0 > best.y1 - best.y0 then best = box end
    at = self.letters:find(letter, stop + 1, true)
  end
  return best
end

---@private
---@param box PictureBox
---@param down boolean
---@param line integer From the box's edge.
---@return string letters
function Sheet:line(box, down, line)
  if not down then
    local row = (box.y0 + line) * self.width
    return self.letters:sub(row + box.x0 + 1, row + box.x1)
  end
  local letters, sub = {}, string.sub
  for at = box.y0 * self.width + box.x0 + line + 1, box.y1 * self.width, self.width do
    letters[#letters + 1] = sub(self.letters, at, at)
  end
  return table.concat(letters)
end

---The width of what is thinnest and yet common, such as a wall that is crossed and not followed.
---It must be on many lines, for one that runs along a ragged edge has many short stretches.
---@param lines integer[][] The lengths of the stretches on each.
---@return number
local function thinnest(lines)
  local counts, met, most, longest = {}, {}, 0, 0
  for _, lengths in ipairs(lines) do
    for _, length in ipairs(lengths) do
      counts[length] = (counts[length] or 0) + 1
    end
    for length in next, tables.set(lengths) do
      met[length] = (met[length] or 0) + 1
      most, longest = math.max(most, met[length]), math.max(longest, length)
    end
  end
  for length = 1, longest do
    if (met[length] or 0) > most / 3 then
      -- A width of no whole number of pixels shows as the two on either side of it.
      local own, next_up = counts[length], counts[length + 1] or 0
      return length + next_up / (own + next_up)
    end
  end
  return 1
end

---@param box PictureBox
---@param down boolean Along columns, and not rows.
---@return PictureRuns
function Sheet:runs(box, down)
  local key = table.concat({ box.x0, box.y0, box.x1, box.y1, tostring(down) }, " ")
  if self.known[key] then return self.known[key] end
  local count = math.floor(down and box.x1 - box.x0 or box.y1 - box.y0)
  local runs = { starts = {}, lengths = {}, gaps = {}, lines = math.min(count, MOST_LINES) }
  local pattern, inks, papers = "()[" .. self.ink .. "]+()", {}, {}
  for i = 1, runs.lines do
    local line = count == runs.lines and i - 1 or math.floor(i * GOLDEN % 1 * count)
    local lengths, gaps, last = {}, {}, nil
    for first, stop in self:line(box, down, line):gmatch(pattern) do
      runs.starts[#runs.starts + 1], lengths[#lengths + 1] = first - 1, stop - first
      gaps[#gaps + 1], last = last and first - last, stop
    end
    inks[i], papers[i] = lengths, gaps
    tables.append(runs.lengths, lengths)
    tables.append(runs.gaps, gaps)
  end
  runs.wall, runs.corridor, self.known[key] = thinnest(inks), thinnest(papers), runs
  return runs
end

---A box less whatever sticks out of the maze's rim, such as an arrow or a speck.
---@param box PictureBox
---@return PictureBox
function Sheet:trimmed(box)
  local function ends(down)
    local runs, steps, cover, first, last = self:runs(box, down), {}, 0, nil, nil
    for i, start in ipairs(runs.starts) do
      local stop = start + runs.lengths[i]
      steps[start], steps[stop] = (steps[start] or 0) + 1, (steps[stop] or 0) - 1
    end
    local span = down and box.y1 - box.y0 or box.x1 - box.x0
    for at = 0, span - 1 do
      cover = cover + (steps[at] or 0)
      if cover > 0.4 * runs.lines then
        first, last = first or at, at
      end
    end
    return first or 0, last and last + 1 or span
  end
  local x0, x1 = ends(false)
  local y0, y1 = ends(true)
  return { x0 = box.x0 + x0, y0 = box.y0 + y0, x1 = box.x0 + x1, y1 = box.y0 + y1 }
end

---How many breaks there are in the ink along the sides of a box. Its very edge may be ragged.
---@param box PictureBox
---@return integer
function Sheet:breaks(box)
  local count, pattern = 0, "[^" .. self.ink .. "]+"
  for side = 0, 3 do
    local last, fewest = (side > 1 and box.x1 - box.x0 or box.y1 - box.y0) - 1, math.huge
    for depth = 0, self.greys > 0 and math.min(1, last) or 0 do
      local line = self:line(box, side > 1, side % 2 == 0 and depth or last - depth)
      fewest = math.min(fewest, select(2, line:sub(2, -2):gsub(pattern, "")))
    end
    count = count + fewest
  end
  return count
end

---Whether its lines of ink are, by and large, much thinner than the paper between them.
---@param box PictureBox
---@return boolean
function Sheet:is_lined(box)
  local function median(lengths)
    local sorted = tables.append({}, lengths)
    table.sort(sorted)
    return sorted[(#sorted + 1) // 2] or 0
  end
  local runs = self:runs(box, false)
  return median(runs.lengths) < 0.4 * median(runs.gaps)
end

---How thick its walls are.
---@param box PictureBox
---@return number
function Sheet:thickness(box)
  return math.min(self:runs(box, false).wall, self:runs(box, true).wall)
end

return Sheet
