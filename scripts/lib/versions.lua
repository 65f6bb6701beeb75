-- Versions, such as "1.2.0", and requirements, such as "other >= 1.2, < 2".

local versions = {}

---@class Requirement
---@field id string
---@field text string As the author wrote it.
---@field bounds { operator: string, version: string }[]

---For each operator, whether it admits an earlier, the same and a later version.
local OPERATORS = {
  ["<"] = { true, false, false },
  ["<="] = { true, true, false },
  ["="] = { false, true, false },
  ["=="] = { false, true, false },
  ["~="] = { true, false, true },
  [">="] = { false, true, true },
  [">"] = { false, false, true },
}

---@param version string
---@return number[]? numbers
---@return string preview What follows a "-", as in "2.0-beta".
local function split(version)
  local digits, rest = version:match("^v?([%d.]+)([%w.+%-]*)$")
  if not digits or #version > 64 or not rest:find("^[+%-]") and rest ~= "" then return nil, "" end

  local numbers = {}
  for part in (digits .. "."):gmatch("(%d*)%.") do
    if part == "" then return nil, "" end
    numbers[#numbers + 1] = tonumber(part)
  end
  return numbers, rest:match("^%-([^+]*)") or ""
end

---@param version string
---@return boolean
function versions.is_valid(version)
  return split(version) ~= nil
end

---Sorts a release after its previews, and "beta.10" after "beta.9".
---@param preview string
---@return string
local function preview_key(preview)
  if preview == "" then return "~" end
  return (preview:gsub("%d+", function(digits)
    return ("%02d%s"):format(#digits, digits)
  end))
end

---Gives -1, 0 or 1 as `a` is earlier than, the same as or later than `b`. Both are valid.
---@param a string
---@param b string
---@return integer
function versions.compare(a, b)
  local first, first_preview = split(a)
  local second, second_preview = split(b)
  assert(first and second)
  for i = 1, math.max(#first, #second) do
    local x, y = first[i] or 0, second[i] or 0
    if x ~= y then return x < y and -1 or 1 end
  end
  local x, y = preview_key(first_preview), preview_key(second_preview)
  return x == y and 0 or x < y and -1 or 1
end

---@param text string
---@return Requirement?
function versions.requirement(text)
  local id, rest = text:match("^%s*([^%s<>=~,]+)%s*(.*)$")
  if not id then return nil end

  local bounds = {}
  for bound in rest:gmatch("[^,]+") do
    local operator, version = bound:match("^%s*([<>=~]+)%s*(%S+)%s*$")
    if not OPERATORS[operator] or not versions.is_valid(version) then return nil end
    bounds[#bounds + 1] = { operator = operator, version = version }
  end
  return { id = id, text = text, bounds = bounds }
end

---@param version string
---@param requirement Requirement
---@return boolean
function versions.meets(version, requirement)
  for _, bound in ipairs(requirement.bounds) do
    if not OPERATORS[bound.operator][versions.compare(version, bound.version) + 2] then
      return false
    end
  end
  return true
end

return versions
