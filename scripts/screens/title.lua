local Button = require("ui.widgets.button")
local Menu = require("ui.menu")
local Page = require("ui.page")
local audio = require("native.audio")
local game = require("core.host.game")
local library = require("screens.library")
local notices = require("screens.notices")
local paint = require("ui.paint")
local saves = require("core.keeping.saves")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local text = require("core.text")
local window = require("native.window")

--- The first screen.
---@class Title: Screen
---@field menu Menu
---@field name Box
---@field foot Box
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

---@param label Text
---@param name string a screen's
---@param argument? any
---@return Button
local function opener(label, name, argument)
  return Button.new({
    label = label,
    action = function()
      stack.open(name, argument)
    end,
  })
end

---@return Button?
local function continue_button()
  local unfinished, messages = saves.list(library.options)
  for _, message in ipairs(messages) do
    notices.show(text.plain(message))
  end
  if #unfinished ~= 1 then return unfinished[1] and opener("Continue", "continue", unfinished) end
  return Button.new({
    label = { text = "Continue {title}", title = text.format(unfinished[1].title) },
    action = require("screens.continue").action(unfinished[1]),
  })
end

--- The way to the screens that mods add. Several share a page, to keep the title's own in sight.
---@return Button?
local function extras_button()
  local buttons = {}
  for i, screen in ipairs(library.catalog.extras.screens) do
    buttons[i] = opener(screen.title, "custom", screen)
  end
  if #buttons <= 1 then return buttons[1] end
  return Button.new({
    label = "Extras",
    action = function()
      stack.push(Page.new({ title = "Extras", body = buttons }))
    end,
  })
end

function Title:enter()
  audio.music("assets/music/menu.ogg")
  self:refresh()
end

function Title:refresh()
  local buttons = { continue_button() }
  buttons[#buttons + 1] = opener("Play", "modes")
  buttons[#buttons + 1] = extras_button()
  for _, button in ipairs(buttons) do
    button.wide = true
  end
  buttons[#buttons + 1] = opener("Records", "records")
  buttons[#buttons + 1] = opener("Mods", "mods")
  buttons[#buttons + 1] = opener("Settings", "settings")
  buttons[#buttons + 1] = opener("About", "about")
  buttons[#buttons + 1] = Button.new({
    label = "Quit",
    wide = true,
    sound = "back",
    action = function()
      stack.behind_curtain(window.quit)
    end,
  })
  self.menu:fill(buttons, {})
end

---@param width number
---@param height number
function Title:layout(width, height)
  local portrait = width < height
  local centre, room = width * 0.25, portrait and height * 0.7 or height - 24
  if portrait then centre = width / 2 end

  local header, wanted = style.size("display") + 40, self.menu:measure(MENU_WIDTH)
  local motto = style.size("body") + 34
  self.has_motto = header + motto + wanted + 48 <= room
  header = header + (self.has_motto and motto or 0)
  local buttons = math.min(wanted, room - header - 48)
  local top, span = (room - header - buttons) / 2, math.min(2 * centre - 56, 520)
  self.name = { x = centre - span / 2, y = top, w = span, h = style.size("display") + 16 }
  self.menu:layout({ x = centre - MENU_WIDTH / 2, y = top + header, w = MENU_WIDTH, h = buttons })
  self.foot = { x = 32, y = height - 40, w = 200, h = 26 }
end

---@param event ScreenEvent
function Title:handle(event)
  self.menu:handle(event)
end

---@param dt number
function Title:draw(dt)
  local colours, name = style.colours, self.name
  local centre, below = name.x + name.w / 2, name.y + name.h
  local lettering = { align = "centre", shadow = colours.shadow }
  paint.line(text.plain(game.title), name, "display", lettering)
  paint.ornament(centre, below + 4, name.w * 0.9, colours.accent)
  local motto = { align = "centre", colour = colours.muted }
  if self.has_motto then
    paint.text("Every wall hides a way through", centre, below + 18, "body", motto)
  end
  self.menu:draw(dt)
  local version = { text = "Version {version}", version = system.version }
  paint.line(version, self.foot, "small", { colour = colours.muted })
end

return Title
