local Level = require("levels.level")
local gfx = require("native.gfx")
local guests = require("screens.editor.guests")
local layouts = require("screens.editor.edits.layouts")
local motion = require("ui.motion")
local notices = require("screens.notices")
local problem = require("lib.problem")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

--- Has a guest draw the level in its mode's theme, and tells it only what has changed. A theme that
--- cannot draw an unfinished level gives way to a plain plan.
---@class EditorPicture
---@field private guest? native.Guest
---@field private mode? string
---@field private level? Level what the guest has
---@field private look? table
---@field private plain? boolean
---@field private notes? { unreached: string?, way: Cell[]? }
local Picture = {}
Picture.__index = Picture

---@return EditorPicture
function Picture.new()
  return setmetatable({}, Picture)
end

function Picture:close()
  if self.guest then self.guest:close() end
  self.guest, self.level = nil, nil
end

---@private
---@param name string
---@param ... any
---@return any
function Picture:ask(name, ...)
  return (problem.relay(assert(self.guest):call("editor.easel." .. name, ...)))
end

---@private
---@param mode string
---@param level Level
function Picture:follow(mode, level)
  local look = self.look or {}
  if mode ~= self.mode or look.options ~= style.options or look.translation ~= text.translation then
    self:close()
    self.mode, self.plain = mode, mode == self.mode and self.plain
  end
  if level == self.level then return end
  local old, bare = self.level, tables.merge(level, { things = {}, skipped = {} })
  if not old or layouts.key(old) ~= layouts.key(level) then
    self.guest = self.guest or guests.open()
    self.look = { options = style.options, translation = text.translation, plain = self.plain }
    self:ask("open", guests.spec(guests.request(mode, bare)), bare, self.look)
    old, self.notes = bare, nil
  end
  self:ask("follow", bare, Level.changes(old.things, level.things))
  self.level = level
end

--- Calls `work`. If the mode's code fails in it, the theme is given up.
---@private
---@param work function
function Picture:attempt(work)
  local depth = gfx.depth()
  local done, raised = pcall(work)
  if done then return end
  if self.plain then error(raised, 0) end
  gfx.unwind(depth)
  print(problem.format(raised))
  notices.show("This game’s theme cannot draw the level, so it is shown plainly.")
  self:close()
  self.plain = true
end

---@param document Document
---@param outlook Outlook
---@param notes { unreached: string?, way: Cell[]? } to draw over it
---@param seconds number how long it may paint for
---@return boolean busy it has had more to do than to show what was painted
function Picture:draw(document, outlook, notes, seconds)
  local deadline, busy = system.clock() + seconds, self.level ~= document:level()
  self:attempt(function()
    self:follow(document.mode, document:level())
    local shown = self.notes or {}
    if notes.unreached ~= shown.unreached or notes.way ~= shown.way then
      self:ask("annotate", notes.unreached, notes.way)
      self.notes = notes
    end
    busy = not self:ask("draw", outlook, deadline - system.clock()) or busy
  end)
  if busy then motion.stir() end
  return busy
end

---@param icons { thing: table, x: number, y: number, side: number }[]
---@param clip Box
---@param scale number pixels to a unit
function Picture:draw_icons(icons, clip, scale)
  self:attempt(function()
    if self.level then self:ask("draw_icons", icons, clip, scale) end
  end)
end

return Picture
