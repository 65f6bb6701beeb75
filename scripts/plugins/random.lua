-- Random streams as plugins see them. The generator is the engine's (SplitMix64), so a stream's
-- whole state is one integer.

local context = require("plugins.context")
local data = require("native.data")
local problem = require("lib.problem")
local schema = require("lib.schema")

local random = {}

---Grows whenever something comes to depend on the run's seed.
random.uses = 0

---What is behind an `mw.Random`.
---@class Stream
---@field state integer

---@type table<mw.Random, Stream>
local streams = setmetatable({}, { __mode = "k" })

---@type table<Stream, { salt: integer, group: Stream[] }>
local namesakes = setmetatable({}, { __mode = "k" })

---@class mw.Random
local Random = {}

local methods = { __index = Random, __metatable = false }

---A seed that depends on every one of its parts.
---@param ... string|integer
---@return integer
function random.seed(...)
  random.uses = random.uses + 1
  return data.hash(table.concat({ ... }, "\0"))
end

---@param state integer
---@return mw.Random
function random.new(state)
  local dice = setmetatable({}, methods)
  streams[dice] = { state = state }
  return dice
end

---@param dice mw.Random
---@return Stream
function random.stream(dice)
  return streams[dice]
end

---Adds a stream to a group that may have had the same seed. One that would repeat what another has
---drawn turns off on a course of its own, so none is changed by a namesake that draws nothing.
---@param stream Stream
---@param name string No other in the group has it.
---@param group Stream[]
function random.keep_apart(stream, name, group)
  group[#group + 1], namesakes[stream] = stream, { salt = random.seed(name), group = group }
end

local scramble = data.scramble

local STRIDE = 0x9e3779b97f4a7c15
local PER_STRIDE = 0xf1de83e19937733d -- its inverse
local MOST_DRAWS = 1 << 40
local STEERING = { allows = true, demands = true, bot_input = true, describe = true }

---Stands in for every stream while the run is drawn, so that drawing cannot disturb it.
local cosmetic = { state = 0 }

---@param stream Stream
---@return integer
local function advance(stream)
  local state, kin = stream.state, namesakes[stream]
  for i = 1, kin and #kin.group or 0 do
    local lead = (kin.group[i].state - state) * PER_STRIDE
    if lead > 0 and lead < MOST_DRAWS then state = state ~ kin.salt end
  end
  stream.state = state + STRIDE
  return state + STRIDE
end

---For hooks that may not advance the stream, yet must answer the same after a restore.
---@param stream Stream
---@return integer
local function peek(stream)
  local state, peeked = stream.state, context.peeked or {}
  context.draws, context.peeked, peeked[state] = context.draws + 1, peeked, peeked[state] or stream
  context.peeker = context.rule and context.rule.name
  if peeked[state] ~= stream and namesakes[stream] then state = state ~ namesakes[stream].salt end
  return state ~ ((context.tick << 24) + context.draws) * STRIDE
end

---@param dice mw.Random
---@return integer
local function next_bits(dice)
  local stream, reading = streams[dice], context.reading
  if not stream then problem.raise("call this with a colon, as in self.random:int(1, 6)") end
  if namesakes[stream] then random.uses = random.uses + 1 end -- it is a rule's
  local bits = STEERING[reading] and peek(stream) or advance(reading and cosmetic or stream)
  return scramble(bits)
end

function Random:float()
  return (next_bits(self) >> 11) * 0x1p-53
end

function Random:int(low, high)
  local bits = next_bits(self) >> 1
  if high == nil then
    low, high = 1, low
  end
  if math.type(low) ~= "integer" or math.type(high) ~= "integer" then
    low = math.floor(schema.expect(low, "integer", "a random range's start"))
    high = math.floor(schema.expect(high, "integer", "a random range's end"))
  end
  if low > high then problem.raise(("the random range %d to %d is empty"):format(low, high)) end
  local span = high - low + 1
  return low + (span > 0 and bits % span or bits)
end

function Random:chance(probability)
  return self:float() < schema.expect(probability, "number", "a chance")
end

function Random:pick(list)
  if #schema.expect(list, "table", "the list to pick from") == 0 then return nil end
  return list[self:int(#list)]
end

function Random:shuffle(list)
  for i = #schema.expect(list, "table", "the list to shuffle"), 2, -1 do
    local j = self:int(i)
    list[i], list[j] = list[j], list[i]
  end
  return list
end

---A stream can be called just like `math.random`.
function methods.__call(stream, low, high)
  if low == nil then return stream:float() end
  if low == 0 and high == nil then return next_bits(stream) end
  return stream:int(low, high)
end

return random
