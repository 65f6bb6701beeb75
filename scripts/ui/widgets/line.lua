local Widget = require("ui.widgets.widget")
local gfx = require("native.gfx")
local input = require("native.input")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")
local text = require("lib.text")

--- A line of text being edited. It starts all selected, so that typing replaces it. The caret steps
--- over whole characters: a letter with its accents, or an emoji of several parts.
---@class Line: Widget
---@field new fun(fields: table): Line
---@field characters string[]
---@field caret integer how many characters are before it
---@field limit integer
---@field selected boolean
---@field role TextRole
---@field composing? { text: string, before: string } not yet typed; `before` is left of its caret
local Line = Widget.class()
Line.wide, Line.role = true, "heading"

-- Accents can be piled on one letter without end, so the bytes need a limit too.
local BYTES_PER_CHARACTER = 32

---@param words string
---@param limit integer the most characters
---@return Line
function Line.of(words, limit)
  local characters = input.characters(words)
  return Line.new({ characters = characters, caret = #characters, limit = limit, selected = true })
end

---@return string
function Line:words()
  return table.concat(self.characters)
end

---@param before string all that comes before the caret
---@param after string
function Line:change(before, after)
  local characters = input.characters(before .. after)
  if #characters > self.limit or #before + #after > self.limit * BYTES_PER_CHARACTER then
    return sounds.play("error")
  end
  sounds.play("type")
  self.characters, self.caret, self.selected = characters, #input.characters(before), false
end

---@param typed string
function Line:insert(typed)
  typed = typed:gsub("[\0-\31\127]", "")
  if self.selected then return self:change(typed, "") end
  local before = table.concat(self.characters, "", 1, self.caret)
  self:change(before .. typed, table.concat(self.characters, "", self.caret + 1))
end

---@param step -1|1 the character before the caret, or after it
function Line:erase(step)
  local index = step < 0 and self.caret or self.caret + 1
  if not self.characters[index] and not self.selected then return sounds.play("error") end
  if self.selected then return self:change("", "") end
  local before = table.concat(self.characters, "", 1, index - 1)
  self:change(before, table.concat(self.characters, "", index + 1))
end

---@param step number
function Line:move(step)
  if self.selected and step < 0 then step = -math.huge end
  self.caret, self.selected = math.max(0, math.min(#self.characters, self.caret + step)), false
  sounds.play("move")
end

---@param composed string
---@param caret integer in code points
function Line:compose(composed, caret)
  local split = caret >= 0 and utf8.len(composed) and utf8.offset(composed, caret + 1)
  local before = split and composed:sub(1, split - 1) or composed
  self.composing = composed ~= "" and { text = composed, before = before } or nil
end

---@type table<Control, { [1]: fun(self: Line, step: any), [2]: number }>
local EDITS = {
  ["key:Backspace"] = { Line.erase, -1 },
  ["key:Delete"] = { Line.erase, 1 },
  ["pad:x"] = { Line.erase, -1 },
  ["key:Left"] = { Line.move, -1 },
  ["key:Right"] = { Line.move, 1 },
  ["key:Home"] = { Line.move, -math.huge },
  ["key:End"] = { Line.move, math.huge },
}

--- Takes typed text and the keys that edit it. While an input method composes, it has all the keys.
---@param event ScreenEvent
---@return boolean used
function Line:handle(event)
  if event.type == "text" or event.type == "blur" then self.composing = nil end
  local edit = event.type == "press" and EDITS[event.control]
  if event.type == "text" then
    self:insert(event.text)
  elseif event.type == "compose" then
    self:compose(event.text, event.caret)
  elseif self.composing and event.type == "press" and event.pad == 0 then
    return true
  elseif not edit then
    return false
  elseif not (event.repeated and event.command) then
    -- The keyboard repeats by itself; the menus' own repetition would double that.
    edit[1](self, edit[2])
  end
  return true
end

---@return number
function Line:measure()
  return style.size(self.role) + 36
end

function Line:draw()
  local colours, face, height = style.colours, { font = "bold", valign = "middle" }, self.h - 8
  gfx.rect(self.x, self.y, self.w, height, colours.backdrop, style.radius.medium)
  gfx.rect(self.x, self.y, self.w, height, colours.accent, style.radius.medium, 2)

  local function width_of(words)
    return (paint.measure(text.plain(words), self.role, face))
  end
  local composing = self.composing or { text = "", before = "" }
  local replaced = self.selected and self.composing
  local before = replaced and "" or table.concat(self.characters, "", 1, self.caret)
  local after = table.concat(self.characters, "", self.caret + 1)
  local start, offset = width_of(before), width_of(before .. composing.before)
  local x = self.x + 16 - math.max(0, offset - (self.w - 40))
  gfx.push()
  gfx.clip(self.x + 8, self.y, self.w - 16, height)
  if self.composing then
    gfx.rect(x + start, self.y + height - 9, width_of(composing.text), 2, colours.accent)
  elseif self.selected then
    gfx.rect(x - 2, self.y + 9, offset + 2, height - 18, gfx.alpha(colours.accent, 0.35))
  end
  paint.text(text.plain(before .. composing.text .. after), x, self.y + height / 2, self.role, face)
  gfx.rect(x + offset + 1, self.y + 10, 2, height - 20, colours.accent)
  gfx.pop()

  local scale = style.fit(gfx.size())
  input.typing_at(math.max(self.x, x + start) * scale, self.y * scale, 2 * scale, height * scale)
end

return Line
