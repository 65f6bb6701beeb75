-- The stored data of some mods, which any number of running games share. Each game takes a turn:
-- it reads what is new, runs the mod's code and stores the changes, and no other gets between.

local data = require("native.data")
local folders = require("host.game.folders")
local saved_data = require("lib.saved_data")
local store = require("host.keeping.store")
local system = require("native.system")

---@class ModData
---@field options table
---@field tell fun(message: string?)
---@field files table<string, StoreFile> By mod.
---@field stamps table<string, integer> Of each file, when it was last read or written.
---@field values SavedData The latest, even where it could not be written.
---@field unheard table<string, true> Changed by others since `news` last gave them.
---@field unsettled table<string, true> Written in haste.
---@field jammed boolean? A turn could not be had.
local ModData = {}
ModData.__index = ModData

---@param options table
---@param tell fun(message: string?) Passes news of the files to the player.
---@return ModData
function ModData.new(options, tell)
  local self = { options = options, tell = tell, files = {}, stamps = {}, values = {} }
  self.unheard, self.unsettled = {}, {}
  return setmetatable(self, ModData)
end

---Has `news` give these mods' data afresh, and follows it from now on.
---@param mods string[]
function ModData:follow(mods)
  for _, mod in ipairs(mods) do
    self.files[mod] = self.files[mod] or store.file(self.options, "mod-data/" .. mod)
    self.unheard[mod] = self.values[mod] and true
  end
end

---Begins a turn, which lasts until the result is closed. After one failure it asks for no more: a
---game that was suspended in its turn would hold up every tick of this one.
---@return native.Lock?
function ModData:turn()
  if self.jammed then return nil end
  local folder = folders.user(self.options) .. "/mod-data"
  local lock = system.lock(folder .. "/.turn")
    or (not system.kind(folder) and system.make_folder(folder) and system.lock(folder .. "/.turn"))
  self.jammed = not lock
  return lock or nil
end

---Reads the files that have changed.
---@return boolean any Whether there is news.
function ModData:look()
  for mod, file in pairs(self.files) do
    local stamp = system.stamp(file.path)
    if stamp ~= self.stamps[mod] then
      local value, message = file:read()
      self.stamps[mod] = stamp
      self.tell(message)
      if type(value) == "table" then
        self.values[mod], self.unheard[mod] = value, true
      end
    end
  end
  return next(self.unheard) ~= nil
end

---@return SavedData
function ModData:news()
  local news = {}
  for mod in pairs(self.unheard) do
    news[mod], self.unheard[mod] = self.values[mod], nil
  end
  return news
end

---@param self ModData
---@param mod string
---@param hasty boolean?
local function write(self, mod, hasty)
  local file = self.files[mod]
  self.tell(select(2, file:write(self.values[mod], hasty)))
  self.stamps[mod], self.unsettled[mod] = system.stamp(file.path), hasty
end

---Stores changes at once, for other games to see, but does not wait for the disk.
---@param changed table<string, SavedChange>
function ModData:store(changed)
  for mod, change in pairs(changed) do
    local value = data.decode(change.after)
    if self.unheard[mod] then
      value = saved_data.merge(data.decode(change.before), value, self.values[mod])
    end
    self.values[mod] = value
    if self.files[mod] then write(self, mod, true) end
  end
end

---Makes what has been stored safe from a power cut. Call it in a turn, after `look`.
function ModData:settle()
  for mod in pairs(self.unsettled) do
    write(self, mod)
  end
end

return ModData
