local Document = require("screens.editor.document")
local data = require("native.data")
local drafts = require("host.keeping.drafts")
local library = require("screens.library")
local motion = require("ui.motion")
local notices = require("screens.notices")
local system = require("native.system")
local tables = require("lib.tables")

--- Keeps a document in the user's folder, from its first change on.
---@class Autosave
---@field private document Document
---@field private seen Contents as it was last heard of
---@field private first? number when the oldest change that is not stored was made
---@field private last number and the latest
---@field private unconfirmed? { file: StoreFile, time: number } being written by another thread
---@field private told? string the last failure
local Autosave = {}
Autosave.__index = Autosave

local REST, LONGEST_WAIT = 0.25, 2 -- seconds
local DISK = 0.5 -- seconds after which asking how a write went costs no frame

local latest = 0 -- the time of the last draft, as two within a second must keep their order

---@param document Document
---@return Autosave
function Autosave.new(document)
  local self = setmetatable({ document = document, seen = document:contents(), last = 0 }, Autosave)
  document:watch(function()
    self:hear()
  end)
  return self
end

--- Takes note of a change to the document.
function Autosave:hear()
  local old, new = self.seen, self.document:contents()
  if old.work ~= new.work then self:store() end
  self.seen = new
  local edited = old.work == new.work and not Document.alike(old, new)
  if not (edited or new.work.file or new.work.resumed) then return end
  self.last = system.clock()
  self.first = self.first or self.last
  motion.stir()
end

---@private
---@param message? string
function Autosave:complain(message)
  if message and message ~= self.told then
    notices.show({ text = "Your work could not be autosaved: {why}", why = message })
  end
  self.told = message
end

---@private
function Autosave:confirm()
  if self.unconfirmed then self:complain(self.unconfirmed.file:failure()) end
  self.unconfirmed = nil
end

---@param contents Contents
---@param saved boolean
---@return StoredDraft
local function draft_of(contents, saved)
  local draft = tables.pick(contents, "mode", "title", "current")
  latest = math.max(system.time() * 1000, latest + 1)
  draft.time, draft.levels, draft.label = latest, {}, contents.levels[1].title
  for i, level in ipairs(contents.levels) do
    draft.levels[i] = drafts.encode(level)
  end
  draft.saved = saved or nil
  return tables.assign(draft, data.copy(tables.pick(contents.work, "home", "map")))
end

--- Work that was taken up again moves to a file of this program's own.
---@private
function Autosave:store()
  if not self.first then return end
  local contents, work = self.seen, self.seen.work
  self:confirm()
  self.first, work.file = nil, work.file or drafts.new_file(library.options)
  local draft = draft_of(contents, Document.alike(contents, work.saved))
  if work.resumed then
    local done, message = work.file:write(draft)
    if not done then return self:complain(message) end
    drafts.remove(work.resumed)
    work.resumed = nil
    return
  end
  local begun, message = work.file:write_behind(draft)
  if not begun then return self:complain(message) end
  self.unconfirmed = { file = work.file, time = system.clock() }
end

--- Call it once a frame.
function Autosave:update()
  if not (self.first or self.unconfirmed) then return end
  motion.stir()
  local now = system.clock()
  if self.unconfirmed and now - self.unconfirmed.time > DISK then self:confirm() end
  if self.first and (now - self.last > REST or now - self.first > LONGEST_WAIT) then
    self:store()
  end
end

--- Stores it now, and waits for the disk.
function Autosave:secure()
  self:store()
  self:confirm()
end

return Autosave
