-- Versioned plain data in the user's folder: settings, records, saves and what mods keep.
--
--   local records = store.file(options, "records")
--   records:update(function(best) ... return best end)
--
-- Each file has a backup, NAME.bak, and the two are replaced one after the other, each atomically.
-- So a kill or a full disk leaves both whole, and a file damaged later costs nothing.

local data = require("native.data")
local folders = require("host.game.folders")
local system = require("native.system")

local store = {}

---Wraps plain data in a line that gives a checksum, its kind and its format. That line never
---changes shape, so any build can tell a newer file from a damaged one.
---@param kind string One word, such as "save".
---@param format integer
---@param value any
---@return string bytes
function store.encode(kind, format, value)
  local body = ("%s %d\n"):format(kind, format) .. data.encode(value, kind)
  return ("mazewright %016x "):format(data.hash(body)) .. body
end

---@alias StoreFault "damaged"|"newer"|"foreign"

---Undoes `encode`. Safe on untrusted bytes.
---@param kind string
---@param format integer The newest that this build reads.
---@param bytes string
---@return any value
---@return StoreFault? fault "foreign" is a sound file of another kind.
---@return integer? format The file's own.
function store.decode(kind, format, bytes)
  local sum, body = bytes:match("^mazewright (%x+) (.*)$")
  if not sum or sum ~= ("%016x"):format(data.hash(body)) then return nil, "damaged" end

  local found_kind, digits, payload = body:match("^(%S+) (%d+)\n(.*)$")
  if found_kind ~= kind then return nil, "foreign" end
  local found = tonumber(digits)
  if found > format then return nil, "newer" end

  local ok, value = pcall(data.decode, payload)
  if not ok then return nil, "damaged" end
  return value, nil, math.tointeger(found)
end

---@class StoreFile
---@field path string
---@field folder string
---@field kind string
---@field format integer
---@field editable boolean JSON with no checksum, for people to edit.
---@field swept? boolean
---@field stamp? integer The file's, when `write_behind` last finished.
---@field trouble? string Why that failed.
local File = {}
File.__index = File

local behind ---@type { file: StoreFile, finish: fun(): true?, string? }?

---Waits for the file that is being written in the background, if one is.
function store.catch_up()
  if not behind then return end
  local file, done, message = behind.file, behind.finish()
  file.stamp, file.trouble, behind = done and system.stamp(file.path), message, nil
end

---A file in the user's folder. One whose name ends in ".json" holds a table, and is for people to
---edit; any other is checksummed.
---@param options { user: string? } The command's.
---@param name string Such as "settings.json", "records" or "saves/heist:vault".
---@param format? integer 1 by default. Raise it when older builds could no longer read the data.
---@return StoreFile
function store.file(options, name, format)
  local safe = name:gsub("[^%w_%-./]", function(byte)
    return ("%%%02X"):format(byte:byte())
  end)
  local path = folders.user(options) .. "/" .. safe:gsub("%.%.", "%%2E%%2E")
  return setmetatable({
    path = path,
    folder = path:match("^(.*)/"),
    kind = name:match("^[%w_]+"),
    format = format or 1,
    editable = name:find("%.json$") ~= nil,
  }, File)
end

---@param value any
---@return string
function File:encode(value)
  if not self.editable then return store.encode(self.kind, self.format, value) end
  return data.to_json({ format = self.format, [self.kind] = value }, { "format" }) .. "\n"
end

---@param path string This file's or its backup's.
---@return any value
---@return StoreFault|"unreadable"|nil fault
---@return any detail The file's format, or why it is unreadable.
function File:load(path)
  if not system.kind(path) then return nil end
  local bytes, message = (self.editable and system.read_text or system.read_file)(path)
  if not bytes then return nil, "unreadable", message end
  if not self.editable then return store.decode(self.kind, self.format, bytes) end

  local whole = data.from_json(bytes)
  local found = type(whole) == "table" and (whole.format or 1)
  if math.type(found) ~= "integer" then return nil, "damaged" end
  if found > self.format then return nil, "newer" end
  local plain, value = pcall(data.copy, whole[self.kind])
  if not plain or type(value) ~= "table" then return nil, "damaged" end
  return value, nil, found
end

---Moves the damaged file out of the way, and puts the backup in its place.
---@return any value
---@return string message
---@return integer? format
function File:recover()
  local aside, copies = self.path .. ".damaged", 1
  while system.kind(aside) do
    copies = copies + 1
    aside = ("%s.damaged-%d"):format(self.path, copies)
  end

  -- Copied and then replaced, not renamed, so that a kill between the two hides no backup.
  local value, _, format = self:load(self.path .. ".bak")
  local damaged = system.read_file(self.path)
  local kept = damaged and system.write_file(aside, damaged)
  if kept and value ~= nil then
    system.write_file(self.path, system.read_file(self.path .. ".bak") or self:encode(value))
  elseif kept then
    system.remove(self.path)
  end

  local message = ("%s is damaged; %s%s"):format(
    self.path,
    value ~= nil and "its backup is used" or "it has no sound backup",
    kept and ", and it is kept as " .. aside or ""
  )
  return value, message, value ~= nil and format or nil
end

---Like `read`, for a caller that holds the lock.
---@return any value
---@return string? message
---@return integer? format
---@return boolean? barred Whether the file must be left as it is.
function File:settle()
  local value, fault, detail = self:load(self.path)
  if not fault then return value, nil, detail end
  if fault == "unreadable" then return nil, detail, nil, true end
  if fault ~= "newer" then return self:recover() end
  return nil, self.path .. " is from a newer version of the game, and is left alone", nil, true
end

---Gives nil if nothing is stored. A message, with a value or without, is for the player.
---@return any value
---@return string? message
---@return integer? format That of the file, which may be older than this build's.
function File:read()
  store.catch_up()
  local value, fault, format = self:load(self.path)
  if not fault then return value, nil, format end

  local _ <close> = system.lock(self.folder .. "/.lock")
  local recovered, message, found = self:settle()
  return recovered, message, found
end

---Removes what a killed process left half written. The caller holds the lock.
function File:sweep()
  local prefix = "." .. self.path:match("[^/]*$") .. "."
  for _, name in ipairs(system.list(self.folder) or {}) do
    if name:sub(1, #prefix) == prefix and name:find("%.part$") then
      system.remove(self.folder .. "/" .. name)
    end
  end
  self.swept = true
end

---Takes the lock, and sees that the file may be replaced.
---@return native.Lock? lock
---@return string? message Why not; or, beside the lock, news of a damaged file.
---@return any value
function File:claim()
  store.catch_up()
  local ok, failure = system.make_folder(self.folder)
  if not ok then return nil, failure end
  local lock, refusal = system.lock(self.folder .. "/.lock")
  if not lock then return nil, refusal end
  if not self.swept then self:sweep() end

  local value, message, _, barred = self:settle()
  if not barred then return lock, message, value end
  local _ <close> = lock
  return nil, message
end

---Stores what `change` makes of the stored value, or removes the file if that is nil. No other copy
---of the game gets between the reading and the writing.
---@param change fun(value: any): any
---@param hasty boolean? Does not wait for the disk, and so leaves the backup as it is.
---@return true? done
---@return string? message Why not; or, beside `true`, news of a damaged file.
function File:update(change, hasty)
  local lock <close>, message, old = self:claim()
  if not lock then return nil, message end

  local ok, failure
  local value = change(old)
  if value == nil then
    system.remove(self.path .. ".bak")
    ok, failure = system.remove(self.path)
  else
    local bytes = self:encode(value)
    ok, failure = system.write_file(self.path, bytes, hasty)
    if ok and not hasty then system.write_file(self.path .. ".bak", bytes) end
  end
  return ok, failure or message
end

---@param value any Plain data; nil removes the file.
---@param hasty boolean?
---@return true? done
---@return string? message
function File:write(value, hasty)
  return self:update(function()
    return value
  end, hasty)
end

---Like `write`, but another thread waits for the disk. `failure` tells how that went.
---@param value any
---@return true? begun
---@return string? message
function File:write_behind(value)
  store.catch_up()
  local message = nil
  if self.stamp ~= system.stamp(self.path) then
    local lock <close>, news = self:claim()
    if not lock then return nil, news end
    message = news
  end
  local bytes, lock = self:encode(value), self.folder .. "/.lock"
  behind =
    { file = self, finish = system.write_behind(self.path, self.path .. ".bak", bytes, lock) }
  return true, message
end

---@return string? message Why the last `write_behind` failed, if it did.
function File:failure()
  store.catch_up()
  return self.trouble
end

return store
