-- A short code that shares a mode, a seed, options and a first level, with commas between them.
-- The last part is a check against slips in copying. A level's code has "~" and the level for its
-- second part, which no seed begins with, and a longer check, which older versions refuse.

local codec = require("native.codec")
local data = require("native.data")
local problem = require("lib.problem")
local tables = require("lib.tables")
local text = require("lib.text")

local codes = {}

---A longer link does not survive every chat and mail program.
codes.LONGEST = 4000

local PRIME = 16381
local FOR_LINKS = { ["+"] = "-", ["/"] = "_" }
local FROM_LINKS = { ["-"] = "+", ["_"] = "/" }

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

---@param body string
---@return string
local function long_check_digits(body)
  return ("%08x"):format(data.hash(body) >> 32)
end

---@param part string
---@return string
local function escape(part)
  return (part:gsub("[^%w_.:=%-]", function(byte)
    return ("%%%02x"):format(byte:byte())
  end))
end

---@param spec RunSpec
---@return string? code Nil for a hand-made level.
function codes.write(spec)
  if spec.level then return nil end
  local parts = tables.append({ spec.mode, spec.seed }, spec.set)
  parts[#parts + 1] = spec.number and "number=" .. spec.number
  for i, part in ipairs(parts) do
    parts[i] = escape(part)
  end
  local body = table.concat(parts, ",")
  return body .. "," .. check_digits(body)
end

---Raises a problem if the level is too large.
---@param mode string
---@param level Level
---@return string code
function codes.write_level(mode, level)
  local bytes = require("host.keeping.level_codes").write(level)
  local body = escape(mode) .. ",~" .. require("lib.base64")(bytes):gsub("[+/]", FOR_LINKS)
  local code = body .. "," .. long_check_digits(body)
  if #code <= codes.LONGEST then return code end
  local message = "the level is too large for a code: it needs %d characters, and a code has %d"
  return problem.raise(message:format(#code, codes.LONGEST))
end

---Whether a code is meant as a level's, be it whole or not.
---@param code string
---@return boolean
function codes.is_of_level(code)
  return code:find("^[^,]*,%s*~") ~= nil
end

---@param code string With no spaces.
---@return SharedGame
local function read_level(code)
  local body, digits = (#code <= codes.LONGEST and code or ""):match("^(.*),(%x+)$")
  local mode, packed = (body or ""):match("^([^,]+),~([%w_%-]+)$")
  if not mode or digits:lower() ~= long_check_digits(body) then
    local message = "this level's code is damaged or cut short: copy the whole of it again"
    problem.raise(message, problem.WRONG_USAGE)
  end
  local bytes = assert(codec.base64((packed:gsub("[-_]", FROM_LINKS))))
  local level = require("host.keeping.level_codes").read(bytes)
  return { mode = text.unescape(mode), seed = "1", set = {}, draft = level }
end

---@alias SharedGame { mode: string, seed: string, set: string[], number: integer?, draft: Level? }

---@param code string
---@return SharedGame
function codes.read(code)
  if codes.is_of_level(code) then return read_level((code:gsub("%s", ""))) end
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
