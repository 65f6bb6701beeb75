local gfx = require("native.gfx")
local motion = require("ui.motion")
local paint = require("ui.paint")
local sounds = require("ui.sounds")
local style = require("ui.style")
local tables = require("lib.tables")

--- Widgets in rows, with one focus, worked by keys, pad, mouse or touch. The body scrolls, and the
--- footer's buttons stay in sight below it.
---@class Menu
---@field body Widget[]
---@field footer Widget[]
---@field focus? Widget
---@field columns integer how many of the body's widgets share a row
---@field gap number
---@field paired? boolean
---@field rows Widget[][] of those that can take the focus
---@field view Box the part of the body that shows
---@field extent number the body's whole height
---@field room? number the height that it was last laid out in
---@field scroll number
---@field scroll_goal number
---@field following boolean whether the scroll should bring the focus into sight
---@field body_rows integer how many of those rows are the body's
---@field dragging? boolean
---@field sliding? Widget
local Menu = {}
Menu.__index = Menu

local FOOTER_GAP = 16
local SCROLL_STEP = 72
local PAGES = { ["key:PageUp"] = -1, ["key:PageDown"] = 1 }

---@param body Widget[]
---@param footer? Widget[]
---@param focus? Widget by default the first that can take it
---@return Menu
function Menu.new(body, footer, focus)
  local self =
    setmetatable({ columns = 1, gap = style.space.small, rows = {}, body_rows = 0 }, Menu)
  self.view, self.extent, self.scroll, self.scroll_goal = { x = 0, y = 0, w = 0, h = 0 }, 0, 0, 0
  self:fill(body, footer or {}, focus)
  return self
end

---@return Widget[]
function Menu:widgets()
  return tables.join(self.body, self.footer)
end

--- Replaces the widgets. Unless told otherwise, the focus keeps its place in the order.
---@param body Widget[]
---@param footer Widget[]
---@param focus? Widget
function Menu:fill(body, footer, focus)
  local function focusable()
    local list = {}
    for _, widget in ipairs(self:widgets()) do
      if widget.activate then list[#list + 1] = widget end
    end
    return list
  end

  local place = self.focus and tables.index(focusable(), self.focus) or 1
  self.body, self.footer = body, footer
  local list = focusable()
  self.focus, self.following = focus or list[math.min(place, #list)], focus ~= nil
  if self.focus then self.focus.glow = 1 end
end

-- Layout ------------------------------------------------------------------------------------------

--- Places widgets in rows from a corner.
---@param widgets Widget[]
---@param columns integer
---@param box { x: number, y: number, w: number }
---@param rows Widget[][] receives those that can take the focus
---@return number height
function Menu:flow(widgets, columns, box, rows)
  local y, first = box.y, 1
  while widgets[first] do
    local across = widgets[first].wide and 1 or columns
    local last = first
    while last - first + 1 < across and widgets[last + 1] and not widgets[last + 1].wide do
      last = last + 1
    end

    local width, height, row = (box.w + self.gap) / across - self.gap, 0, {}
    for i = first, last do
      local finger = widgets[i].activate and math.min(style.finger, width) or 0
      height = math.max(height, finger, widgets[i]:measure(width))
    end
    for i = first, last do
      local widget = widgets[i]
      widget.x, widget.y = box.x + (i - first) * (width + self.gap), y
      widget.w, widget.h = width, height
      if widget.activate then row[#row + 1] = widget end
    end
    if row[1] then rows[#rows + 1] = row end
    y, first = y + height + self.gap, last + 1
  end
  return math.max(0, y - box.y - self.gap)
end

--- The footer is one row if all its labels fit, else a column, or if it is `paired`, two.
---@param width number
---@return integer
function Menu:footer_columns(width)
  local widest, padding = 0, style.finger > 0 and 12 or 24
  for _, button in ipairs(self.footer) do
    widest = math.max(widest, paint.measure(button.label or "", "label") + padding)
  end
  local fitting = (width + self.gap) // (widest + self.gap)
  return fitting >= #self.footer and #self.footer or self.paired and fitting >= 2 and 2 or 1
end

--- The heights that the body and the footer need, the gap between them being the footer's.
---@param width number
---@return number body, number footer
function Menu:measure(width)
  local box = { x = 0, y = 0, w = width }
  local body = self:flow(self.body, self.columns, box, {})
  local footer = self:flow(self.footer, self:footer_columns(width), box, {})
  return body, footer + (body > 0 and footer > 0 and FOOTER_GAP or 0)
end

--- Scrolls the focus into sight, with any heading over the first row or note under the last.
function Menu:follow()
  local focus, first, last = nil, nil, nil
  for _, widget in ipairs(self.body) do
    if widget.activate then
      first, last = first or widget, widget
    end
    if widget == self.focus then focus = widget end
  end
  if not (focus and first and last) then return end

  if focus.y == first.y then self.scroll_goal = 0 end
  if focus.y == last.y and last.y > first.y then self.scroll_goal = self.extent end
  local top = focus.y - self.view.y + self.scroll
  local margin = math.max(0, math.min(40, (self.view.h - focus.h) / 2))
  self.scroll_goal = math.max(self.scroll_goal, top + focus.h + margin - self.view.h)
  self.scroll_goal = math.min(self.scroll_goal, top - margin)
end

--- Whether the focus will be mostly out of sight once the scrolling has come to rest.
---@return boolean
function Menu:hides_focus()
  local focus, view = self.focus, self.view
  if not focus or view.h == 0 or not tables.index(self.body, focus) then return false end
  local top = focus.y - view.y + self.scroll - self.scroll_goal
  return math.min(top + focus.h, view.h) - math.max(top, 0) < math.min(focus.h, view.h) / 2
end

--- Places everything in a box, the footer right under the body.
---@param box Box
function Menu:layout(box)
  local body, footer = self:measure(box.w)
  local resized = self.extent > 0 and (body ~= self.extent or box.h ~= self.room)
  self.following = self.following or (resized and not self:hides_focus())
  self.extent, self.room, self.rows = body, box.h, {}
  self.view = { x = box.x, y = box.y, w = box.w, h = math.max(0, math.min(body, box.h - footer)) }
  if self.extent - self.view.h < 0.01 then self.view.h = self.extent end
  local limit = self.extent - self.view.h
  self.scroll = math.max(0, math.min(limit, self.scroll))

  self:flow(self.body, self.columns, { x = box.x, y = box.y - self.scroll, w = box.w }, self.rows)
  self.body_rows = #self.rows
  local below = box.y + self.view.h + (body > 0 and FOOTER_GAP or 0)
  self:flow(self.footer, self:footer_columns(box.w), { x = box.x, y = below, w = box.w }, self.rows)
  if self.following then self:follow() end
  self.following, self.scroll_goal = false, math.max(0, math.min(limit, self.scroll_goal))
end

-- Input -------------------------------------------------------------------------------------------

---@param widget Widget
function Menu:set_focus(widget)
  if widget ~= self.focus then sounds.play("move") end
  self.focus = widget
end

--- Moves the focus, going round at the ends.
---@param across integer
---@param down integer
function Menu:move(across, down)
  for r, row in ipairs(self.rows) do
    for c, widget in ipairs(row) do
      if widget == self.focus then
        local next_row = self.rows[(r + down - 1) % #self.rows + 1]
        local column = down == 0 and (c + across - 1) % #row + 1 or math.min(c, #next_row)
        self:set_focus(next_row[column])
        self.following = true
        return
      end
    end
  end
end

--- Whether text lies out of sight in a direction where the body has nothing more to focus on.
---@param step -1|1
---@return boolean
function Menu:has_more_to_read(step)
  local room = step < 0 and self.scroll_goal or self.extent - self.view.h - self.scroll_goal
  if room <= 0 or self.body_rows == 0 then return room > 0 end
  return tables.index(self.rows[step < 0 and 1 or self.body_rows], self.focus) ~= nil
end

---@param command string
function Menu:obey(command)
  local focus = self.focus
  local step = (command == "up" or command == "left") and -1 or 1
  if command == "confirm" and self:hides_focus() then
    self.following = true
  elseif command == "confirm" then
    if focus then focus:activate() end
  elseif command == "left" or command == "right" then
    if focus and focus.adjust then return focus:adjust(step) end
    self:move(step, 0)
  elseif command == "up" or command == "down" then
    if self:has_more_to_read(step) then
      self.scroll_goal = self.scroll_goal + step * SCROLL_STEP
    elseif #self.rows == 1 then
      self:move(step, 0)
    else
      self:move(0, step)
    end
  end
end

---@param point { x: number, y: number }
---@return Widget?
function Menu:widget_at(point)
  for _, widget in ipairs(paint.contains(self.view, point) and self.body or self.footer) do
    if widget.activate and paint.contains(widget, point) then return widget end
  end
  return nil
end

--- A drag that sets out sideways on a slider moves it; any other scrolls.
---@param event ScreenEvent
function Menu:drag(event)
  if self.sliding and not self.dragging and math.abs(event.dy) > math.abs(event.dx) then
    self.sliding = nil
  end
  self.dragging = true
  if self.sliding then return self.sliding:slide(event.x) end
  self.scroll = self.scroll - event.dy
  self.scroll_goal = self.scroll
end

---@param event ScreenEvent
function Menu:handle(event)
  if event.command then return self:obey(event.command) end
  local pages = event.type == "press" and PAGES[event.control]
  if pages then self.scroll_goal = self.scroll_goal + pages * 0.85 * self.view.h end
  if event.type == "drag" then return self:drag(event) end
  if event.type == "wheel" then self.scroll_goal = self.scroll_goal - event.dy * SCROLL_STEP end
  if event.type ~= "hover" and event.type ~= "down" and event.type ~= "tap" then return end

  local widget = self:widget_at(event)
  self.dragging, self.sliding = false, widget and widget.slide and widget
  if not widget then return end
  self:set_focus(widget)
  if event.type ~= "tap" then return end
  if widget.tap then return widget:tap(event.x) end
  widget:activate()
end

-- Drawing -----------------------------------------------------------------------------------------

function Menu:draw_scrollbar()
  local view, colours = self.view, style.colours
  local x, share = view.x + view.w + 8, view.h / self.extent
  gfx.rect(x, view.y, 4, view.h, gfx.alpha(colours.edge, 0.5), 2)
  gfx.rect(x, view.y + self.scroll * share, 4, view.h * share, colours.muted, 2)
end

---@param dt number
function Menu:draw(dt)
  for _, widget in ipairs(self:widgets()) do
    widget.glow = motion.step(widget.glow, widget == self.focus and 1 or 0, dt, 0.11)
  end

  local view = self.view
  gfx.push()
  gfx.clip(view.x - 4, view.y - 3, view.w + 8, view.h + 6)
  for _, widget in ipairs(self.body) do
    if widget.y < view.y + view.h and widget.y + widget.h > view.y then widget:draw(dt) end
  end
  gfx.pop()
  if self.extent > view.h then self:draw_scrollbar() end
  for _, widget in ipairs(self.footer) do
    widget:draw(dt)
  end
  self.scroll = motion.glide(self.scroll, self.scroll_goal, dt)
end

return Menu
