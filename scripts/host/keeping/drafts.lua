-- The level editor's autosaves: a file for each piece of work. Only one running copy of the game
-- ever writes to a given one, so none undoes another's.

local data = require("native.data")
local folders = require("host.game.folders")
local store = require("host.keeping.store")
local system = require("native.system")
local tables = require("lib.tables")

local drafts = {}

local FORMAT = 1
local MOST_SAVED = 8 -- of those that hold nothing but what is in a file; the others all stay

---@class StoredDraft
---@field mode string
---@field title string The pack's, or "".
---@field label string? The first level's title.
---@field levels string[] Each Level, encoded.
---@field current integer
---@field time integer
---@field saved boolean? It is as its `home` was last read or written.
---@field home WorkHome?
---@field map WorkMap?

---@class FoundDraft: StoredDraft
---@field file StoreFile
---@field stamp integer That file's, when it was read.

---@type table<Level, string>
local encoded = setmetatable({}, { __mode = "k" })

---A level never changes, so it is encoded once. Its things may share the values of their fields.
---@param level Level
---@return string
function drafts.encode(level)
  if encoded[level] then return encoded[level] end
  local whole = tables.merge(level, { skipped = {} })
  local plain, bytes = pcall(data.encode, whole)
  if not plain then
    whole.things = {}
    for i, thing in ipairs(level.things) do
      whole.things[i] = data.copy(thing)
    end
    bytes = data.encode(whole)
  end
  encoded[level] = bytes
  return bytes
end

---@param draft StoredDraft
---@return Level[]
function drafts.levels(draft)
  local all = {}
  for i, bytes in ipairs(draft.levels) do
    all[i] = data.decode(bytes)
  end
  return all
end

---A file that nobody else has.
---@param options table
---@return StoreFile
function drafts.new_file(options)
  return store.file(options, ("drafts/%016x"):format(system.entropy()), FORMAT)
end

---@param options table
---@return FoundDraft[] found The latest first.
---@return string[] messages For the player.
function drafts.list(options)
  local found, messages = {}, {}
  store.catch_up()
  for _, name in ipairs(system.list(folders.user(options) .. "/drafts") or {}) do
    if name:find("^%x+$") then
      local file = store.file(options, "drafts/" .. name, FORMAT)
      local draft, message = file:read()
      messages[#messages + 1] = message
      found[#found + 1] = draft
        and tables.merge(draft, { file = file, stamp = system.stamp(file.path) })
    end
  end
  table.sort(found, function(a, b)
    return a.time > b.time
  end)
  return found, messages
end

---Removes a draft, unless another running copy has written to it since it was read.
---@param draft FoundDraft
function drafts.remove(draft)
  if system.stamp(draft.file.path) == draft.stamp then draft.file:write(nil) end
end

---Removes the older of those that their files hold too.
---@param options table
function drafts.prune(options)
  local kept, seen = 0, {}
  for _, draft in ipairs(tables.where(drafts.list(options), "saved", true)) do
    local path = draft.home and draft.home.path or draft
    if kept == MOST_SAVED or seen[path] then
      drafts.remove(draft)
    else
      kept, seen[path] = kept + 1, true
    end
  end
end

return drafts
