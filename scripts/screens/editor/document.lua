--- What is being edited: a mode's id, a list of Levels, and which of them is current. It knows
--- nothing of screens or files.
---
--- No Level and no list is ever changed in place, so `==` tells whether one has been edited, and a
--- step of the history costs only what is new in it. All changes go through `change`, or `put` for
--- the current level, and can be undone.
---
--- To be told of changes, give `watch` a function. It hears of each move of a drag, so whatever is
--- slow should only take note.
local tables = require("lib.tables")

---@class Contents
---@field mode string
---@field levels Level[] at least one
---@field current integer
---@field title string the pack's, or ""
---@field work Work

--- Where some contents are kept. It is the same through all their edits, and opening something else
--- brings another, so undoing that goes back to the right file.
---@class Work
---@field home? WorkHome
---@field saved? Contents as the home has them
---@field map? WorkMap
---@field file? StoreFile its autosave
---@field resumed? FoundDraft the autosave that it came from, until it has its own

---@class Document: Contents
---@field private past Contents[]
---@field private future Contents[]
---@field private watchers fun(document: Document)[]
local Document = {}
Document.__index = Document

---@param mode string
---@param levels Level[]
---@param more? table other fields of `Contents`
---@return Document
function Document.new(mode, levels, more)
  local self = { mode = mode, levels = levels, current = 1, title = "", work = {} }
  self.past, self.future, self.watchers = {}, {}, {}
  return setmetatable(tables.assign(self, more or {}), Document)
end

---@return Contents
function Document:contents()
  return tables.pick(self, "mode", "levels", "current", "title", "work")
end

--- Whether no edit lies between two contents.
---@param a Contents
---@param b? Contents
---@return boolean
function Document.alike(a, b)
  return b ~= nil and a.levels == b.levels and a.mode == b.mode and a.title == b.title
end

---@param home WorkHome which now holds the contents
function Document:note_saved(home)
  self.work.home, self.work.saved = home, self:contents()
  self:become({})
end

---@return Level
function Document:level()
  return self.levels[self.current]
end

---@param watcher fun(document: Document)
function Document:watch(watcher)
  table.insert(self.watchers, watcher)
end

---@private
---@param contents table fields of `Contents`
---@param history? Contents[] gains the contents as they were
function Document:become(contents, history)
  if history then table.insert(history, self:contents()) end
  tables.assign(self, contents)
  for _, watcher in ipairs(self.watchers) do
    watcher(self)
  end
end

---@param contents table the fields of `Contents` that change
---@param goes_on? boolean it is undone together with the change before it
function Document:change(contents, goes_on)
  self.future = {}
  self:become(contents, not goes_on and self.past or nil)
end

--- Replaces the current level.
---@param level Level
---@param goes_on? boolean as for `change`
---@return boolean changed
function Document:put(level, goes_on)
  if level == self:level() then return false end
  local levels = tables.append({}, self.levels)
  levels[self.current] = level
  self:change({ levels = levels }, goes_on)
  return true
end

--- Turns to another level, which is nothing to undo.
---@param number integer
function Document:turn_to(number)
  self:become({ current = number })
end

---@return boolean
function Document:can_undo()
  return self.past[1] ~= nil
end

---@return boolean
function Document:can_redo()
  return self.future[1] ~= nil
end

function Document:undo()
  if self.past[1] then self:become(table.remove(self.past), self.future) end
end

function Document:redo()
  if self.future[1] then self:become(table.remove(self.future), self.past) end
end

return Document
