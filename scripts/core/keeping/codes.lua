-- A short code that shares a mode, a seed and options, as in "dungeon,481516,quota.percent=50,7f".
-- The last part is a check against slips in copying.

local data = require("native.data")
local problem = require("core.problem")
local tables = require("core.tables")

local codes = {}

---@param body string
---@return string
local function check_digits(body)
  return ("%02x"):format(data.hash(body) >> 32 & 0xff)
end

---@param spec RunSpec
---@return string? code Nil for a hand-made level, which no short code can hold.
function codes.write(spec)
  if spec.level then return nil end
  local parts = tables.append({ spec.mode, spec.seed }, spec.set)
  for i, part in ipairs(parts) do
    parts[i] = part:gsub("[^%w_.:=%-]", function(byte)
      return ("%%%02x"):format(byte:byte())
    end)
  end
  local body = table.concat(parts, ",")
  return body .. "," .. check_digits(body)
end

---@param code string
---@return { mode: string, seed: string, set: string[] }
function codes.read(code)
  local body, digits = code:gsub("%s", ""):match("^(.*,.*),(%x%x)$")
  if not body or digits:lower() ~= check_digits(body) then
    problem.raise(
      ('"%s" is not a whole code: check it for a slip'):format(code),
      problem.WRONG_USAGE
    )
  end
  local parts = {}
  for part in (body .. ","):gmatch("([^,]*),") do
    parts[#parts + 1] = part:gsub("%%(%x%x)", function(byte)
      return string.char(tonumber(byte, 16))
    end)
  end
  return { mode = parts[1], seed = parts[2], set = table.move(parts, 3, #parts, 1, {}) }
end

return codes
