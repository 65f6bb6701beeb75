-- Random streams as plugins see them. The generator is the engine's (SplitMix64), so a stream's
-- whole state is one integer.

local context = require("plugins.context")
local data = require("native.data")
local problem = require("lib.problem")
local schema = require("lib.schema")

local random = {}

---@type table<mw.Random, integer>
local states = setmetatable({}, { __mode = "k" })

---@class mw.Random
local Random = {}

local methods = { __index = Random, __metatable = false }

---A seed that depends on every one of its parts.
---@param ... string|integer
---@return integer
function random.seed(...)
  return data.hash(table.concat({ ... }, "\0"))
end

---@param state integer
---@return mw.Random
function random.new(state)
  local stream = setmetatable({}, methods)
  states[stream] = state
  return stream
end

---@param stream mw.Random
---@return integer
function random.state(stream)
  return states[stream]
end

local scramble = data.scramble

local STRIDE = 0x9e3779b97f4a7c15
local STEERING = { allows = true, demands = true, bot_input = true, describe = true }

---Stands in for every stream while the run is drawn, so that drawing cannot disturb it.
random.cosmetic = random.new(0)

---@param stream mw.Random
---@return integer
local function next_bits(stream)
  if not states[stream] then
    problem.raise("call this with a colon, as in self.random:int(1, 6)")
  end
  local bits
  if STEERING[context.reading] then
    -- These may not advance the stream, yet must answer the same after a restore.
    context.draws = context.draws + 1
    bits = states[stream] ~ ((context.tick << 24) + context.draws) * STRIDE
  else
    stream = context.reading and random.cosmetic or stream
    bits = states[stream] + STRIDE
    states[stream] = bits
  end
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
