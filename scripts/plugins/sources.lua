-- The text files that plugins load in this guest. A replay keeps them, and lays its own over the
-- files of the day, so that it still plays after they are edited or removed.

local context = require("plugins.context")
local converted = require("levels.converted")
local files = require("native.files")

local sources = {}

---Every text read so far, by path.
---@type table<string, string>
sources.read = {}

---Those of them that were read during the run, which a fresh guest may never read again.
---@type table<string, string>
sources.late = {}

---True once a replay's files stand in for the real ones.
sources.recorded = false

---An export may be unable to read a recorded map, but hold that very map in another form.
---@param recorded table<string, string>
function sources.use(recorded)
  for path, text in pairs(recorded) do
    local today = not path:find("%.lua$") and files.text(path)
    if today and converted.is_from(today, text) then recorded[path] = today end
  end
  sources.read, sources.recorded = recorded, true
end

---A miss costs a search of every spelling, and each stock asset is first sought in two folders that
---are seldom there. A guest is replaced when its files change, so this holds for its life.
---@type table<string, boolean>
local is_folder = {}

---@param path string
---@return boolean
function sources.exists(path)
  if sources.read[path] then return true end
  local folder = path:match("^(.*)/") or ""
  if is_folder[folder] == nil then is_folder[folder] = files.kind(folder) ~= nil end
  return is_folder[folder] and files.kind(path) == "file"
end

---@param path string
---@param decode? fun(bytes: string): string For a file that may not be text.
---@return string? text
---@return string? message
function sources.text(path, decode)
  if sources.read[path] then return sources.read[path] end
  local text, message = (decode and files.read or files.text)(path)
  if text and decode then text = decode(text) end
  sources.read[path] = text
  if not context.plugin then sources.late[path] = text end
  return text, message
end

---The names in a folder; under a replay, those that it had.
---@param folder string
---@return string[]
function sources.list(folder)
  if not sources.recorded then return files.list(folder) or {} end
  local names = {}
  for path in pairs(sources.read) do
    if path:sub(1, #folder + 1) == folder .. "/" then names[#names + 1] = path:sub(#folder + 2) end
  end
  return names
end

return sources
