-- Tiled's files as an export holds them where XML and Zstandard cannot be read. Whatever its name,
-- such a file is JSON, and starts with a hash of the text that it was made from.

local data = require("native.data")
local tables = require("lib.tables")

local OPENING = '{"converted_from":'

local converted = {}

---@param original string
---@return string
local function heading(original)
  return ('%s"%016x",'):format(OPENING, data.hash(original))
end

---Unlike `data.to_json`, this keeps 2.0 apart from 2, as a run's hash does.
---@param value any
---@return string
function converted.to_json(value)
  if type(value) ~= "table" then
    local text = data.to_json(value)
    return math.type(value) == "float" and not text:find("[.e]") and text .. ".0" or text
  end

  local parts = {}
  for i, item in ipairs(value) do
    parts[i] = converted.to_json(item)
  end
  if parts[1] then return "[" .. table.concat(parts, ",") .. "]" end
  for i, name in ipairs(tables.names(value)) do
    parts[i] = data.to_json(name) .. ":" .. converted.to_json(value[name])
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

---@param tree table A map or tileset, as it was decoded.
---@param original string The text that it was decoded from.
---@return string
function converted.write(tree, original)
  return heading(original) .. converted.to_json(tree):sub(2)
end

---@param text string
---@return boolean
function converted.is(text)
  return text:sub(1, #OPENING) == OPENING
end

---@param text string
---@param original string
---@return boolean
function converted.is_from(text, original)
  return converted.is(text) and text:match("^.-,") == heading(original)
end

return converted
