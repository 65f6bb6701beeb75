-- A short code that shares a mode, a seed, options and a first level, with commas between them.
-- The last part is a check against slips in copying.

local data = require("native.data")
local problem = require("lib.problem")
local tables = require("lib.tables")
local text = require("lib.text")

local codes = {}

local PRIME = 16381

---The remainder of the bytes as one number changes with any one of them, and with a swap of any two
---that are under 4,095 places apart. The two bits of length catch one added or left out.
---@param body string
---@return string
local function check_digits(body)
  local remainder = 0
  for i = 1, #body do
    remainder = (remainder * 256 + body:byte(i)) % PRIME
  end
  return ("%04x"):format(remainder << 2 | #body & 3)
end

---The weaker check of codes that have two digits, which are still read.
---@param body string
---@return string
local function short_check_digits(body)
  return ("%02x"):format(data.hash(body) >> 32 & 0xff)
end

---@param spec RunSpec
---@return string? code Nil for a hand-made level, which no short code can hold.
function codes.write(spec)
  if spec.level then return nil end
  local parts = tables.append({ spec.mode, spec.seed }, spec.set)
  parts[#parts + 1] = spec.number and "number=" .. spec.number
  for i, part in ipairs(parts) do
    parts[i] = part:gsub("[^%w_.:=%-]", function(byte)
      return ("%%%02x"):format(byte:byte())
    end)
  end
  local body = table.concat(parts, ",")
  return body .. "," .. check_digits(body)
end

---@param code string
---@return { mode: string, seed: string, set: string[], number: integer? }
function codes.read(code)
  local body, digits = code:gsub("%s", ""):match("^(.*,.*),(%x+)$")
  local whole = body
    and digits:lower() == (#digits == 2 and short_check_digits or check_digits)(body)
  local parts = {}
  for part in (whole and body .. "," or ""):gmatch("([^,]*),") do
    parts[#parts + 1] = text.unescape(part)
    -- A comma that slips into the check would leave a short one, after a part that is no option.
    whole = whole and (#parts <= 2 or part:find("=", 1, true) ~= nil)
  end
  if not whole then
    local message = ('"%s" is not a whole code: check it for a slip'):format(code)
    problem.raise(message, problem.WRONG_USAGE)
  end
  local set = table.move(parts, 3, #parts, 1, {})
  local number = math.tointeger(tonumber((set[#set] or ""):match("^number=([1-9]%d*)$") or ""))
  if number then set[#set] = nil end
  return { mode = parts[1], seed = parts[2], set = set, number = number }
end

return codes
