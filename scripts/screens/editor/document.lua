--- What is being edited: a mode's id, a list of Levels, and which of them is current. It knows
--- nothing of screens or files.
---
--- No Level and no list is ever changed in place, so `==` tells whether one has been edited, and a
--- step of the history costs only what is new in it. All changes go through `change`, or `put` for
--- the current level, and can be undone.
---
--- To be told of changes, give `watch` a function. It hears of each move of a drag, so whatever is
--- slow should only take note. To add to the editor's menu, append to `Document.commands`.
local tables = require("lib.tables")

---@class Contents
---@field mode string
---@field levels Level[] at least one
---@field current integer

---@class Document: Contents
---@field path? string the file that it came from
---@field private past Contents[]
---@field private future Contents[]
---@field private watchers fun(document: Document)[]
local Document = {}
Document.__index = Document

---@class DocumentCommand
---@field label Text
---@field action fun(document: Document) called once the menu has closed
---@field offered? fun(document: Document): boolean

---@type DocumentCommand[]
Document.commands = {}

---@param mode string
---@param levels Level[]
---@return Document
function Document.new(mode, levels)
  local self = { mode = mode, levels = levels, current = 1, past = {}, future = {}, watchers = {} }
  return setmetatable(self, Document)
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
  if history then table.insert(history, tables.pick(self, "mode", "levels", "current")) end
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
