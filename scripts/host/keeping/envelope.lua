-- Saves and replays as files that the player names.

local problem = require("lib.problem")
local store = require("host.keeping.store")
local system = require("native.system")

local envelope = {}

local FAULTS = {
  damaged = "%s is damaged, or is not a %s",
  foreign = "%s is one of the game's files, but not a %s",
  newer = "%s is a %s from a newer version of the game: update the game to open it",
}

---Raises with the cause if the file cannot be read. It is never changed.
---@param path string
---@param kind string
---@param format integer The newest that this build reads.
---@return table
function envelope.read(path, kind, format)
  local bytes = problem.must(system.read_file(path))
  local value, fault = store.decode(kind, format, bytes)
  -- An autosave is a save under its folder's name.
  if fault == "foreign" and kind == "save" then
    value, fault = store.decode("saves", format, bytes)
  end
  if type(value) ~= "table" then problem.raise(FAULTS[fault or "damaged"]:format(path, kind)) end
  return value
end

---@param path string
---@param kind string
---@param format integer
---@param value table
function envelope.write(path, kind, format, value)
  problem.must(system.write_file(path, store.encode(kind, format, value)))
end

return envelope
