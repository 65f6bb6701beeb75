-- The states that a level has been in, to go back through. They are kept as data and not as
-- presses, so going back runs no rule, and works whatever the rules depend on or have since become.
--
-- Only the newest is whole. Each of the others is a patch on the one after it, and since most moves
-- make a patch that has been made before, a move usually costs one character.

local data = require("native.data")
local patch = require("lib.patch")

local past = {}

---Plain data, so that a save or a replay can hold it.
---@class Past
---@field newest string? Encoded.
---@field patches string[] Encoded, and all different.
---@field way string For each older state, oldest first: its patch's number, as a UTF-8 character.

---@type table<Past, table<string, integer>>
local numbers = setmetatable({}, { __mode = "k" })

---@return Past
function past.new()
  return { patches = {}, way = "" }
end

---@param self Past
---@param bytes string
---@return integer
local function number_of(self, bytes)
  local patches, known = self.patches, numbers[self]
  if not known then
    known = {}
    for number, old in ipairs(patches) do
      known[old] = number
    end
    numbers[self] = known
  end
  if not known[bytes] then
    patches[#patches + 1] = bytes
    known[bytes] = #patches
  end
  return known[bytes]
end

---@param self Past
---@param state table
function past.push(self, state)
  if self.newest then
    local back = data.encode({ patch.between(state, data.decode(self.newest)) })
    self.way = self.way .. utf8.char(number_of(self, back))
  end
  self.newest = data.encode(state)
end

---@param self Past
---@param count integer How far back; 1 is the newest.
---@return table? state
---@return integer length Of the way that leads on from it.
function past.get(self, count)
  local state, length = self.newest and data.decode(self.newest), #self.way
  for _ = 2, count do
    if length == 0 then return nil, 0 end
    length = utf8.offset(self.way, 0, length) - 1
    local bytes = self.patches[utf8.codepoint(self.way, length + 1, length + 1, true)]
    state = patch.apply(state, data.decode(bytes)[1])
  end
  return state, length
end

---@param self Past
---@return integer count Of its states.
function past.depth(self)
  return self.newest and 1 + utf8.len(self.way, 1, -1, true) or 0
end

---@param self Past
---@return table? state The newest, which it then forgets.
function past.pop(self)
  local newest, older, length = past.get(self, 1), past.get(self, 2)
  self.newest, self.way = older and data.encode(older), self.way:sub(1, length)
  return newest
end

return past
