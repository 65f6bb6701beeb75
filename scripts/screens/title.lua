local Menu = require("ui.widgets.menu")
local backdrop = require("screens.backdrop")
local entries = require("screens.entries")
local game = require("host.game")
local paint = require("ui.paint")
local style = require("ui.style")
local text = require("lib.text")

--- The first screen.
---@class Title: Screen
---@field menu Menu
---@field name Box
---@field foot Box
---@field motto TextStyle
---@field has_motto boolean it gives way to the buttons
local Title = { dim = 0, hints = false }
Title.__index = Title

local MENU_WIDTH = 340

---@return Title
function Title.new()
  local menu = Menu.new({})
  menu.columns = 2
  return setmetatable({ menu = menu }, Title)
end

function Title:enter()
  self:refresh()
end

function Title:refresh()
  backdrop.play_music()
  local buttons, in_run = entries.all(), 0
  for i, button in ipairs(buttons) do
    in_run = button.wide and 0 or in_run + 1
    -- One that would be alone in its row fills it.
    if in_run % 2 == 1 and (buttons[i + 1] or { wide = true }).wide then button.wide = true end
  end
  self.menu:fill(buttons, {})
end

---@param width number
---@param height number
function Title:layout(width, height)
  local portrait = width < height
  local centre, room = width * 0.25, portrait and height * 0.7 or height - 24
  if portrait or not game.picture then centre = width / 2 end
  if not game.picture then room = height - 24 end

  local header, wanted = style.size("display") + 40, self.menu:measure(MENU_WIDTH)
  local span = math.min(2 * centre - 56, game.picture and 520 or 720)
  self.motto = { align = "centre", colour = style.colours.muted, width = span, lines = 2 }
  local motto = select(2, paint.measure(game.tagline or "", "body", self.motto)) + 29
  self.has_motto = game.tagline ~= nil and header + motto + wanted + 48 <= room
  header = header + (self.has_motto and motto or 0)
  local buttons = math.min(wanted, room - header - 48)
  local top = (room - header - buttons) / 2
  self.name = { x = centre - span / 2, y = top, w = span, h = style.size("display") + 16 }
  self.menu:layout({ x = centre - MENU_WIDTH / 2, y = top + header, w = MENU_WIDTH, h = buttons })
  self.foot = { x = 32, y = height - 40, w = width - 64, h = 26 }
end

---@param event ScreenEvent
function Title:handle(event)
  self.menu:handle(event)
end

---@return Text
local function footnote()
  local parts = {}
  parts[1] = game.version and text.format({ text = "Version {version}", version = game.version })
  parts[#parts + 1] = game.author and text.format({ text = "By {author}", author = game.author })
  return text.plain(table.concat(parts, "  ·  "))
end

---@param dt number
function Title:draw(dt)
  local colours, name = style.colours, self.name
  local centre, below = name.x + name.w / 2, name.y + name.h
  local lettering = { align = "centre", shadow = colours.shadow }
  paint.line(text.plain(game.title), name, "display", lettering)
  paint.ornament(centre, below + 4, name.w * 0.9, colours.accent)
  if self.has_motto then paint.text(game.tagline, name.x, below + 18, "body", self.motto) end
  self.menu:draw(dt)
  paint.line(footnote(), self.foot, "small", { colour = colours.muted })
end

return Title
