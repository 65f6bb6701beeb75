-- An adaptive binary arithmetic coder. Writing and reading are the same calls, so a format is
-- described once: a writer takes each value and gives it back, and a reader ignores it and gives
-- what was written. What is usual in its `context` costs almost nothing.
--
-- Released codes depend on every number here.

---@class Coder
---@field private low integer
---@field private high integer
---@field private odds table<any, integer> Of a 1, out of `WHOLE`, by context.
---@field private seen table<any, integer>
---@field private output? string[]
---@field private input string
---@field private at integer
---@field private window integer The four bytes before `at`.
local Coder = {}
Coder.__index = Coder

local WHOLE, WORD = 1 << 16, 0xffffffff
local MEMORY = 255 -- bits of a context that its odds go by
local WIDEST = 24 -- bits in a number

---@param fields table
---@return Coder
local function new(fields)
  fields.low, fields.high, fields.odds, fields.seen = 0, WORD, {}, {}
  return setmetatable(fields, Coder)
end

---@return Coder
function Coder.writer()
  return new({ output = {} })
end

---Any bytes read as something, so the caller must bound what it takes.
---@param bytes string
---@return Coder
function Coder.reader(bytes)
  return new({ input = bytes, at = 5, window = (">I4"):unpack(bytes .. "\0\0\0\0") })
end

---@param context any
---@param value any Counts as true or false.
---@return boolean
function Coder:bit(context, value)
  local low, high, output = self.low, self.high, self.output
  local odds, seen = self.odds[context] or WHOLE // 2, self.seen[context] or 2
  local middle = low + (high - low) * odds // WHOLE
  if not output then value = self.window <= middle end
  if value then
    high, odds = middle, odds + (WHOLE - 1 - odds) // seen
  else
    low, odds = middle + 1, odds - (odds - 1) // seen
  end
  self.odds[context], self.seen[context] = odds, seen < MEMORY and seen + 1 or seen

  while low >> 24 == high >> 24 do
    if output then
      output[#output + 1] = string.char(low >> 24)
    else
      self.window, self.at = self.window << 8 & WORD | (self.input:byte(self.at) or 0), self.at + 1
    end
    low, high = low << 8 & WORD, high << 8 & WORD | 0xff
  end
  self.low, self.high = low, high
  return value and true or false
end

---@param context string
---@param value integer?
---@param width integer How many of its bits.
---@return integer bits With a 1 before them.
function Coder:bits(context, value, width)
  local bits = 1
  for place = width - 1, 0, -1 do
    bits = bits << 1 | (self:bit(context .. bits, (value or 0) >> place & 1 == 1) and 1 or 0)
  end
  return bits
end

---A whole number from 0 to some millions. Small ones are cheapest.
---@param context string
---@param value integer?
---@return integer
function Coder:number(context, value)
  local raised, width = (value or 0) + 1, 0
  while width < WIDEST and self:bit(context .. "?" .. width, raised >> width > 1) do
    width = width + 1
  end
  return self:bits(context .. width .. ":", raised, width) - 1
end

---@param count integer
---@param value string?
---@return string
function Coder:bytes(count, value)
  local bytes = {}
  for i = 1, count do
    bytes[i] = string.char(self:bits("byte", value and value:byte(i), 8) & 0xff)
  end
  return table.concat(bytes)
end

---All that was written. A reader takes zeros for what follows.
---@return string
function Coder:finish()
  return table.concat(assert(self.output)) .. string.char(self.high >> 24)
end

return Coder
