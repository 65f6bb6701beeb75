local Menu = require("ui.widgets.menu")
local gfx = require("native.gfx")
local motion = require("ui.motion")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")

--- A full screen: a title with a way back, a menu, and perhaps a picture beside it.
---@class MenuPage: Screen
---@field menu Menu
---@field width number the most that it spreads
---@field aside? Widget beside the menu, or over it in portrait, where there is room
---@field column_width? number makes the body a grid, of columns at least this wide
---@field most_columns? integer
---@field sheet? Box
---@field heading Box
---@field back Box
---@field back_glow number
---@field over_back? boolean
local Page = { dim = 0.88 }
Page.__index = Page

local MARGIN, TOP, HEADER, BOTTOM, PADDING = 32, 22, 70, 54, 26

---@class PageDefinition
---@field title Text
---@field body Widget[]
---@field footer? Widget[]
---@field focus? Widget
---@field width? number
---@field aside? Widget
---@field column_width? number
---@field sheet? boolean sets the menu on a panel, for reading

---@param definition PageDefinition
---@return MenuPage
function Page.new(definition)
  return setmetatable({
    title = definition.title,
    menu = Menu.new(definition.body, definition.footer, definition.focus),
    width = definition.width or (definition.aside and 960 or 680),
    aside = definition.aside,
    column_width = definition.column_width,
    sheet = definition.sheet and {},
    back_glow = 0,
  }, Page)
end

--- Places the aside, and narrows `box` to what is left.
---@param aside Widget
---@param box Box
function Page:place_aside(aside, box)
  local gap, beside = style.space.large, box.w > box.h
  aside.x, aside.y, aside.w = box.x, box.y, beside and box.w * 0.38 or box.w
  aside.h = aside:measure(aside.w)
  if beside then
    aside.h = math.min(aside.h, box.h)
    box.x, box.w = box.x + aside.w + gap, box.w - aside.w - gap
  elseif box.h - aside.h >= 320 then
    box.y, box.h = box.y + aside.h + gap, box.h - aside.h - gap
  else
    aside.h = 0
  end
end

---@param width number
---@param height number
function Page:layout(width, height)
  local box, top = { w = math.min(self.width, width - 2 * MARGIN) }, TOP
  if not self.dismiss then -- a first screen sits in the middle
    local needed = HEADER + 2 * PADDING + self.menu:measure(box.w - 2 * PADDING)
    top = math.max(TOP, (height - BOTTOM - needed) / 2)
  end
  box.y = top + HEADER
  box.x, box.h = (width - box.w) / 2, height - box.y - (style.finger > 0 and TOP or BOTTOM)
  local side = math.max(46, style.finger)
  self.back = { x = box.x, y = TOP + 27 - side / 2, w = side, h = side }
  local indent = self.dismiss and side + 16 or 0
  self.heading = { x = box.x + indent, y = top, w = box.w - indent, h = 56 }
  if self.aside then self:place_aside(self.aside, box) end
  if self.column_width then
    self.menu.gap = style.space.medium
    self.menu.columns = math.max(1, math.floor(box.w / self.column_width))
    self.menu.columns = math.min(self.menu.columns, self.most_columns or math.maxinteger)
  end
  if not self.sheet then return self.menu:layout(box) end

  local inner = { x = box.x + PADDING, y = box.y + PADDING - 6 }
  inner.w, inner.h = box.w - 2 * PADDING, box.h - 2 * PADDING + 6
  local body, footer = self.menu:measure(inner.w)
  self.menu:layout(inner)
  box.h, self.sheet = math.min(box.h, body + footer + 2 * PADDING - 6), box
end

---@param event ScreenEvent
function Page:handle(event)
  local on_back = not event.command and paint.contains(self.back, event)
  if event.type == "hover" then self.over_back = on_back end
  if self.dismiss and (event.command == "back" or (event.type == "tap" and on_back)) then
    sounds.play("back")
    return self.dismiss()
  end
  self.menu:handle(event)
end

---@param dt number
function Page:draw(dt)
  local back, colours = self.back, style.colours
  self.back_glow = motion.step(self.back_glow, self.over_back and 1 or 0, dt, 0.11)
  if self.dismiss then
    paint.plate(back, self.back_glow)
    local arrow = gfx.mix(colours.text, colours.accent, self.back_glow)
    paint.chevron(back.x + back.w / 2, back.y + back.h / 2, -1, arrow)
  end
  local align = self.dismiss and "left" or "centre"
  paint.line(self.title, self.heading, "title", { shadow = colours.shadow, align = align })
  if self.sheet then paint.panel(self.sheet) end
  if self.aside and self.aside.h > 0 then self.aside:draw(dt) end
  self.menu:draw(dt)
end

return Page
