-- Runs the menus inside a spec, offscreen, with made-up input. It can be a keyboard, a pad, a mouse
-- or a touch screen, and finds its way to a widget as a player with that device would.
--
--   local game = shell.start({ mods = { ["a.lua"] = "..." } })
--   game:choose("Play", "pad"):choose("Dungeon", "pad")

local input = require("native.input")
local scratch = require("support.scratch")
local system = require("native.system")
local window = require("native.window")

local shell = {}

shell.DEVICES = { "keys", "pad", "mouse", "touch" }

local CONTROLS = {
  keys = { down = "key:Down", right = "key:Right", confirm = "key:Return", back = "key:Escape" },
  pad = { down = "pad:dpdown", right = "pad:leftx+", confirm = "pad:a", back = "pad:b" },
}

local queue, open_window = {}, window.open

function input.next()
  return table.remove(queue, 1)
end

function window.open(options)
  return open_window({ offscreen = true, width = options.width, height = options.height })
end

-- No spec should be heard.
require("native.audio").open = function() end

local app = require("screens.app")
local game = require("host.game")
local stack = require("screens.stack")
local style = require("ui.style")
local text = require("lib.text")

local Game = {}
Game.__index = Game

---Starts the program. `options` are the command line's, but `mods` lists the files of a new folder,
---and `game` those of an author's game. `entry` is the app's function to begin with. The player is
---ready for each new run at once, unless `hesitant`.
function shell.start(options)
  options = options or {}
  options.mods, options.user = scratch.folder(options.mods), options.user or scratch.folder()
  options.window = options.window or { 860, 600 }
  stack.clear()
  system.unmount("game")
  options.data = options.game and scratch.folder(options.game)
  if options.data then
    game.open(options.data)
  else
    game.load()
  end
  queue = {}
  app[options.entry or "start"](options)
  return setmetatable({ options = options }, Game):tick()
end

function Game:tick(count)
  for _ = 1, count or 1 do
    local play = not self.options.hesitant and stack.scene()
    if play and play.waiting and not play.session.asked.save_game then play.waiting = false end
    app.tick()
  end
  return self
end

function Game:draw(frames)
  for _ = 1, frames or 1 do
    window.begin_frame()
    app.draw(1, 0.1)
  end
  return self
end

---Queues an event, without a tick.
function Game:send(event)
  for _, field in ipairs({ "x", "y", "dx", "dy", "scale", "pad" }) do
    event[field] = event[field] or 0
  end
  queue[#queue + 1] = event
  return self
end

function Game:hold(control, pad)
  return self:send({ type = "press", control = control, pad = pad or control:find("^pad:") })
end

function Game:release(control, pad)
  return self:send({ type = "release", control = control, pad = pad or control:find("^pad:") })
end

function Game:press(control, pad)
  return self:hold(control, pad):release(control, pad):tick()
end

---Sends a pointer event at a place in units.
function Game:point(kind, x, y, fields)
  local event, scale = fields or {}, style.fit(window.size())
  event.type, event.x, event.y = kind, x * scale, y * scale
  return self:send(event)
end

function Game:tap(x, y, device)
  for _, kind in ipairs({ "down", "up", "tap" }) do
    self:point(kind, x, y, { touch = device == "touch" })
  end
  return self:tick()
end

function Game:top()
  return stack.top()
end

function Game:session()
  return stack.scene().session
end

function Game:title()
  return text.format(stack.top().title or "")
end

---Ticks until the screen with this title is on top.
function Game:await(title, ticks)
  for _ = 1, ticks or 120 do
    if self:title() == title then return self end
    self:tick()
  end
  error(('the screen is "%s", not "%s"'):format(self:title(), title), 2)
end

---Ticks until a game is on top.
function Game:await_game()
  for _ = 1, 120 do
    if stack.top() == stack.scene() then return self end
    self:tick()
  end
  error(('the screen is "%s", not a game'):format(self:title()), 2)
end

---The top screen, laid out.
function Game:frame()
  local top = stack.top()
  top:layout(select(2, style.fit(window.size())))
  return top
end

function Game:menu()
  return self:frame().menu
end

---The words of all the top screen's widgets, a line each.
function Game:words()
  local lines = {}
  for _, widget in ipairs(self:menu():widgets()) do
    lines[#lines + 1] = text.format(widget.label or "")
    lines[#lines + 1] = widget.show and text.format((widget.show()))
  end
  return table.concat(lines, "\n")
end

function Game:find(label)
  for _, widget in ipairs(self:menu():widgets()) do
    if widget.activate and text.format(widget.label) == label then return widget end
  end
  error(('"%s" has no "%s", only:\n%s'):format(self:title(), label, self:words()), 2)
end

local function in_row(menu, a, b)
  for _, row in ipairs(menu.rows) do
    local found = 0
    for _, widget in ipairs(row) do
      if widget == a or widget == b then found = found + 1 end
    end
    if found == 2 then return true end
  end
  return false
end

---Moves the focus to a widget, or with a pointer scrolls until it shows. Returns the widget.
function Game:reach(label, device)
  local widget, controls = self:find(label), CONTROLS[device or "keys"]
  for _ = 1, 100 do
    local menu = self:menu()
    local middle = { x = widget.x + widget.w / 2, y = widget.y + widget.h / 2 }
    if controls and menu.focus == widget then return widget end
    if not controls and menu:widget_at(middle) == widget then return widget end

    local way = middle.y > menu.view.y and -1 or 1
    if controls then
      self:press(in_row(menu, widget, menu.focus) and controls.right or controls.down)
    elseif device == "mouse" then
      self:point("wheel", 0, 0, { dy = way }):tick()
      self:menu().scroll = menu.scroll_goal
    else
      self:point("down", menu.view.x + 5, menu.view.y + 5, { touch = true })
      self:point("drag", menu.view.x + 5, menu.view.y + 5, { touch = true, dy = 60 * way }):tick()
    end
  end
  error(('%s cannot reach "%s"'):format(device, label), 2)
end

function Game:choose(label, device)
  local widget, controls = self:reach(label, device), CONTROLS[device or "keys"]
  if controls then return self:press(controls.confirm) end
  return self:tap(widget.x + widget.w / 2 - 10, widget.y + widget.h / 2, device)
end

---Steps a setting up: right on keys and pads, a tap near its right end with a pointer.
function Game:raise(label, device)
  local widget, controls = self:reach(label, device), CONTROLS[device or "keys"]
  if controls then return self:press(controls.right) end
  return self:tap(widget.x + widget.w - 20, widget.y + widget.h / 2, device)
end

function Game:back(device)
  local controls = CONTROLS[device or "keys"]
  if controls then return self:press(controls.back) end
  local button = self:frame().back
  return self:tap(button.x + 9, button.y + 9, device)
end

function Game:screenshot(path)
  scratch.write(path, self:draw(8) and window.screenshot())
  return self
end

return shell
