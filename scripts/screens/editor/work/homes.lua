--- Writes work to where it lives on disk, and never over anything that the editor has not seen.
local data = require("native.data")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")

local homes = {}

--- A level's file, or a pack's folder. It is plain data, and goes into the autosave.
---@class WorkHome
---@field path string
---@field notation Notation|"pack"
---@field seen table<string, string> by path, a digest of each file as it was last read or written
---@field made table<string, string> and of what the editor would write for the same levels

---@param bytes? string
---@return string?
local function digest(bytes)
  return bytes and ("%016x"):format(data.hash(bytes))
end

---@param files Files
---@return table<string, string>
local function digests(files)
  local found = {}
  for path, bytes in pairs(files) do
    found[path] = digest(bytes)
  end
  return found
end

---@param path string
---@param notation Notation|"pack"
---@param read? Files by path, as they are on disk
---@param made? Files by path, as the editor would write them
---@return WorkHome
function homes.new(path, notation, read, made)
  local home = { path = path, notation = notation }
  home.seen, home.made = digests(read or {}), digests(made or {})
  return home
end

--- The first file that someone else has changed, or has put where one of `files` is to go. One that
--- has gone is in nobody's way.
---@param home WorkHome
---@param files? Files by path
---@return string? path
function homes.changed(home, files)
  for _, path in ipairs(tables.names(tables.merge(home.seen, files))) do
    local found = system.kind(path) and (digest((system.read_file(path))) or "unreadable")
    if found and found ~= home.seen[path] and found ~= digest((files or {})[path]) then
      return path
    end
  end
  return nil
end

--- Whether a file holds more than the editor took from it, such as comments.
---@param home WorkHome
---@param path string
---@return boolean
local function is_hand_written(home, path)
  return system.kind(path) ~= nil and home.seen[path] ~= home.made[path]
end

---@param path string
---@return string copy
local function keep_copy(path)
  local copy, count = path .. ".orig", 1
  while system.kind(copy) do
    count = count + 1
    copy = ("%s.%d.orig"):format(path, count)
  end
  problem.must(system.write_file(copy, problem.must(system.read_file(path))))
  return copy
end

--- Writes the files that differ, and removes those of the editor's own that are no longer wanted.
--- Ask `changed` first. Raises a problem if one cannot be written.
---@param home WorkHome
---@param files Files by path
---@param spared? table<string, true> those that stay as they are once a person has changed them
---@return string[] copies where the hand-written ones that it replaced are kept
function homes.write(home, files, spared)
  local copies = {}
  for _, path in ipairs(tables.names(files)) do
    local new = digest(files[path])
    local by_hand = is_hand_written(home, path)
    local stays = new == home.made[path] or by_hand and (spared or {})[path]
    if not (stays and system.kind(path)) then
      copies[#copies + 1] = by_hand and keep_copy(path) or nil
      problem.must(system.make_folder(path:match("^(.+)[/\\]") or "/", true))
      problem.must(system.write_file(path, files[path]))
      home.seen[path], home.made[path] = new, new
    end
  end
  for _, path in ipairs(tables.names(home.seen)) do
    if not (files[path] or is_hand_written(home, path)) then
      system.remove(path)
      home.seen[path], home.made[path] = nil, nil
    end
  end
  return copies
end

return homes
