local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Line = require("ui.widgets.line")
local Note = require("ui.widgets.note")
local bind = require("lib.bind")
local input = require("native.input")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local tables = require("lib.tables")
local text = require("lib.text")

--- Asks for a line of text. A keyboard types straight into it; pad, mouse and touch use the keys
--- drawn under it.
---@class Entry: Dialog
---@field line Line
---@field accept fun(words: string)
---@field guide? EntryGuide
---@field note? Note the guide's advice, or its last complaint
local Entry = setmetatable({}, Dialog)
Entry.__index = Entry

local KEYS = "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-"
local SHIFTED = "!?#%&*()=+QWERTYUIOPASDFGHJKL/ZXCVBNM;:_"

---@class EntryGuide
---@field advice Text
---@field check fun(words: string): Text? a complaint keeps the screen open, with its text

---@param title Text
---@param words string what it starts with
---@param limit integer the most characters
---@param accept fun(words: string) called unless the player goes back
---@param guide? EntryGuide
---@return Entry
function Entry.new(title, words, limit, accept, guide)
  local self = setmetatable(Dialog.new({ title = title, width = 580 }), Entry) --[[@as Entry]]
  local line = Line.of(words, limit)
  local keys, capitals = {}, false ---@type Widget[], boolean
  local function label_keys()
    for i = 1, #KEYS do
      keys[i].label = text.plain((capitals and SHIFTED or KEYS):sub(i, i))
    end
  end
  local function button(label, action)
    return Button.new({ label = label, sound = false, action = action })
  end

  for i = 1, #KEYS do
    keys[i] = button("", function()
      line:insert(text.format(keys[i].label))
    end)
  end
  label_keys()
  local footer = {
    button("Shift", function()
      sounds.play("type")
      capitals = not capitals
      label_keys()
    end),
    button("Space", bind(line.insert, line, " ")),
    button("Erase", bind(line.erase, line, -1)),
    button("Done", bind(self.finish, self)),
  }
  footer[4].primary = true
  self.line, self.accept, self.guide = line, accept, guide
  self.note = guide and Note.new({ label = guide.advice, role = "small", tone = "muted" })
  self.menu:fill(tables.append({ line, self.note }, keys), footer, footer[4])
  self.menu.columns, self.menu.gap = 10, 5
  return self
end

function Entry:finish()
  local words = self.line:words():match("^%s*(.-)%s*$")
  local complaint = self.guide and self.guide.check(words)
  if complaint then
    self.note.label, self.note.tone = complaint, "bad"
    return sounds.play("error")
  end
  sounds.play("select")
  stack.pop()
  self.accept(words)
end

function Entry:enter()
  input.typing(true)
end

function Entry:close()
  input.typing(false)
end

---@param event ScreenEvent
function Entry:handle(event)
  -- A finger has no Esc, and the keys leave no room for another button.
  if event.type == "tap" and event.touch and not paint.contains(self.box, event) then
    sounds.play("back")
    return stack.pop()
  end
  if self.line:handle(event) then return end
  local enter = event.control == "key:Return" or event.control == "key:Keypad Enter"
  if enter and event.type == "press" and not event.repeated then return self:finish() end
  if event.pad > 0 or event.type ~= "press" or event.command == "back" then
    Dialog.handle(self, event)
  end
end

return Entry
