local Line = require("ui.widgets.line")
local gfx = require("native.gfx")
local input = require("native.input")
local paint = require("ui.paint")
local stack = require("screens.stack")
local style = require("ui.style")
local text = require("lib.text")

--- Evaluates Lua in the run, which stands still meanwhile, and shows what mods have printed.
---@class Console: Screen
---@field reloader HotReload
---@field line Line
---@field recalled integer the entry of the history being shown; one past the last for a new line
---@field draft string the new line, while an older one is shown
---@field scroll integer how many of the latest entries are out of sight
---@field begun? boolean a key has gone down since it opened
---@field box { x: number, y: number, w: number, h: number }
local Console = { title = "Console", dim = 0, hints = false }
Console.__index = Console

local LONGEST_LINE, MOST_KEPT, PAGE = 1000, 200, 5
local WELCOME = "Type Lua, such as run:player(1) or rules.timer.state. The run then sets no record."

-- Both last from one run to the next.
local history = {} ---@type string[]
local transcript = { { words = WELCOME, tone = "muted" } } ---@type { words: Text, tone: string }[]

---@param list any[]
---@param item any
local function keep(list, item)
  if #list == MOST_KEPT then table.remove(list, 1) end
  list[#list + 1] = item
end

---@param words string
---@param tone string a colour of the palette
local function write(words, tone)
  keep(transcript, { words = text.plain((words:gsub("\t", "    "))), tone = tone })
end

---@param reloader HotReload
---@return Console
function Console.new(reloader)
  local self = setmetatable({ reloader = reloader, recalled = #history + 1, scroll = 0 }, Console)
  self:edit("")
  reloader:collect_printed()
  self:show_printed()
  return self
end

---@param words string
function Console:edit(words)
  self.line = Line.of(words, LONGEST_LINE)
  self.line.selected, self.line.role = false, "label"
end

function Console:show_printed()
  for _, line in ipairs(self.reloader.printed) do
    write(line, "muted")
  end
  self.reloader.printed = {}
end

function Console:submit()
  local words = self.line:words()
  if not words:find("%S") then return end
  if words ~= history[#history] then keep(history, words) end
  write("> " .. words, "accent")
  local answer, ok = self.reloader:evaluate(words)
  self:show_printed()
  if answer ~= "" then write(answer, ok and "text" or "bad") end
  self.recalled, self.scroll = #history + 1, 0
  self:edit("")
end

---@param step -1|1
function Console:recall(step)
  if self.recalled > #history then self.draft = self.line:words() end
  self.recalled = math.max(1, math.min(#history + 1, self.recalled + step))
  self:edit(history[self.recalled] or self.draft)
end

---@param entries integer
function Console:scroll_by(entries)
  self.scroll = math.max(0, math.min(#transcript - 1, self.scroll + entries))
end

---A method and its argument, by key.
---@type table<Control, { [1]: string, [2]: number? }>
local KEYS = {
  ["key:Return"] = { "submit" },
  ["key:Keypad Enter"] = { "submit" },
  ["key:Up"] = { "recall", -1 },
  ["key:Down"] = { "recall", 1 },
  ["key:PageUp"] = { "scroll_by", PAGE },
  ["key:PageDown"] = { "scroll_by", -PAGE },
}

---@param event ScreenEvent
function Console:handle(event)
  if event.type == "press" and not event.repeated then self.begun = true end
  -- Lua has no use for the backquote, so it closes the console, wherever the layout has it. The key
  -- that opened the console may still be typing, though.
  if event.type == "text" and event.text == "`" then return self.begun and stack.pop() end
  if self.line:handle(event) then return end
  if event.type == "wheel" then return self:scroll_by(event.dy > 0 and 1 or -1) end
  -- The keyboard repeats by itself; the menus' own repetition would double that.
  if event.type ~= "press" or (event.repeated and event.command) then return end

  local key = KEYS[event.control]
  if key then return self[key[1]](self, key[2]) end
  local toggle = event.control == "key:F2" and not event.repeated
  if event.command == "back" or toggle then stack.pop() end
end

function Console:enter()
  input.typing(true)
end

function Console:close()
  input.typing(false)
end

---@param width number
---@param height number
function Console:layout(width, height)
  local margin, line = style.space.medium, self.line
  local box = { x = margin, w = width - 2 * margin, h = height * 0.42 }
  box.y = height - box.h - margin
  self.box, line.x, line.w, line.h = box, box.x + margin, box.w - 2 * margin, line:measure()
  line.y = box.y + box.h - line.h - style.space.small
end

function Console:draw()
  local box, line = self.box, self.line
  local top, y = box.y + style.space.small, line.y - style.space.small
  paint.panel(box)
  line:draw()
  gfx.push()
  gfx.clip(line.x, top, line.w, y - top)
  for i = #transcript - self.scroll, 1, -1 do
    local entry = transcript[i]
    local look = { width = line.w, colour = style.colours[entry.tone] }
    y = y - select(2, paint.measure(entry.words, "small", look)) - 2
    paint.text(entry.words, line.x, y, "small", look)
    if y < top then break end
  end
  gfx.pop()
end

return Console
