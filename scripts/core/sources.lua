-- The text files that plugins load in this guest. A replay keeps them, and lays its own over the
-- files of the day, so that it still plays after they are edited or removed.

local files = require("native.files")

local sources = {}

---Every text read so far, by path.
---@type table<string, string>
sources.read = {}

---True once a replay's files stand in for the real ones.
sources.recorded = false

---@param recorded table<string, string>
function sources.use(recorded)
  sources.read, sources.recorded = recorded, true
end

---@param path string
---@return boolean
function sources.exists(path)
  return sources.read[path] ~= nil or files.kind(path) == "file"
end

---@param path string
---@return string? text
---@return string? message
function sources.text(path)
  if sources.read[path] then return sources.read[path] end
  local text, message = files.text(path)
  sources.read[path] = text
  return text, message
end

return sources
