-- Runs the game in a real window, on a virtual display with a window manager, and works it as a
-- person would. Nothing sleeps for a guessed time: each step waits for what it should bring about.
--
--   local display = window.display()                 -- in setup; display:close() in teardown
--   local game <close> = display:play({ "dungeon", "--seed", "1" })
--   game:press("Escape"):await("Paused")             -- the window's title names the top screen

local cli = require("support.cli")
local scratch = require("support.scratch")

local window = {}

local PATIENCE = 30 -- seconds; only a failing test on a very busy machine needs them

local OPENBOX_WITH_PANEL = [[
<openbox_config xmlns="http://openbox.org/3.4/rc"><margins><bottom>%d</bottom></margins>
</openbox_config>]]

local function shell(command)
  local process <close> = assert(io.popen(command))
  return (process:read("a"):gsub("\n$", ""))
end

local function contents(path)
  return scratch.exists(path) and scratch.read(path) or ""
end

---Calls `probe` until it gives a value, and returns that. `what` may be a function.
function window.wait(what, probe)
  local deadline = os.time() + PATIENCE
  while true do
    local value = probe()
    if value then return value end
    if os.time() > deadline then
      error("gave up waiting for " .. (type(what) == "function" and what() or what), 2)
    end
    os.execute("sleep 0.03")
  end
end

local Process = {}
Process.__index = Process

---Starts a shell command that ends in an `exec`, keeping its output and exit status.
local function spawn(command)
  local folder = scratch.folder()
  local at = scratch.quote(folder)
  local job = ("(%s) </dev/null >%s/stdout 2>%s/stderr & echo $! >%s/pid"):format(
    command,
    at,
    at,
    at
  )
  os.execute(("(%s; wait $!; echo $? >%s/status) >/dev/null 2>&1 &"):format(job, at))
  local pid = window.wait("a process to start", function()
    return contents(folder .. "/pid"):match("^(%d+)\n")
  end)
  return setmetatable({ folder = folder, pid = pid }, Process)
end

function Process:output(stream)
  return contents(self.folder .. "/" .. stream)
end

function Process:status()
  return tonumber(self:output("status"))
end

function Process:finish()
  local status = window.wait("a process to end", function()
    return self:status()
  end)
  return { status = status, stdout = self:output("stdout"), stderr = self:output("stderr") }
end

function Process:stop()
  if not self:status() then os.execute("kill " .. self.pid .. " 2>/dev/null") end
  return self:finish()
end

Process.__close = Process.stop

local Game = {}
Game.__index = Game

---Runs xdotool on the game's display, and returns its output.
function Game:xdotool(...)
  return self.display:run("xdotool", ...)
end

function Game:title()
  return self:xdotool("getwindowname", self.id)
end

---Waits until `probe` gives a value, failing at once if the game has ended.
function Game:wait(what, probe)
  local function describe()
    return ('%s; the title is "%s"\n%s'):format(what, self:title(), self.process:output("stderr"))
  end
  return window.wait(describe, function()
    local ended = self.process:status()
    return probe() or (ended and error(("status %d before %s"):format(ended, describe())))
  end)
end

---Waits until the screen with this title is on top. The title menu's is "Mazewright".
function Game:await(title)
  self:wait(('the screen "%s"'):format(title), function()
    local shown = self:title()
    return shown == title or shown:sub(1, #title + #" - ") == title .. " - "
  end)
  return self
end

---Presses and releases keys in turn, by their X names: "Return", "w", "alt+Return".
function Game:press(...)
  self:xdotool("key", ...)
  return self
end

function Game:hold(...)
  self:xdotool("keydown", ...)
  return self
end

function Game:release(...)
  self:xdotool("keyup", ...)
  return self
end

function Game:type(words)
  self:xdotool("type", words)
  return self
end

---Clicks a pixel of the window. Buttons 4 and 5 are the wheel.
function Game:click(x, y, button)
  self:xdotool("mousemove", "--window", self.id, math.floor(x), math.floor(y), "click", button or 1)
  return self
end

function Game:drag(x, y, to_x, to_y)
  local function to(across, down)
    self:xdotool("mousemove", "--window", self.id, math.floor(across), math.floor(down))
  end
  to(x, y)
  self:xdotool("mousedown", 1)
  to(to_x, to_y)
  self:xdotool("mouseup", 1)
  return self
end

function Game:size()
  local width, height = self:xdotool("getwindowgeometry", self.id):match("Geometry: (%d+)x(%d+)")
  return tonumber(width), tonumber(height)
end

function Game:await_size(width, height)
  self:wait(("the size %dx%d"):format(width, height), function()
    local across, down = self:size()
    return across == width and down == height
  end)
  return self
end

function Game:resize(width, height)
  self:xdotool("windowsize", self.id, width, height)
  return self:await_size(width, height)
end

---Writes what the window shows as a PNG file, and returns the path.
function Game:screenshot(path)
  path = path or scratch.folder() .. "/window.png"
  self.display:run("import", "-silent", "-window", self.id, path)
  return path
end

---What the game has written to standard error so far.
function Game:stderr()
  return self.process:output("stderr")
end

---Waits until standard error holds this text.
function Game:await_stderr(words)
  self:wait(('"%s" on standard error'):format(words), function()
    return self:stderr():find(words, 1, true)
  end)
  return self
end

---Waits for the game to end by itself. Returns { status, stdout, stderr }.
function Game:finish()
  return self.process:finish()
end

---Asks the game to quit, as closing its window does. Returns what `finish` does.
function Game:close()
  return self.process:stop()
end

---Ends the game with no chance to save. The process is `timeout`, and the game is its child.
function Game:kill()
  os.execute("pkill -KILL -P " .. self.process.pid)
  return self:finish()
end

Game.__close = Game.close

local Display = {}
Display.__index = Display

function Display:command(...)
  local words = { "env", "DISPLAY=" .. self.name, "LC_ALL=C.UTF-8", ... }
  for i, word in ipairs(words) do
    words[i] = scratch.quote(word)
  end
  return table.concat(words, " ")
end

---Runs a program on this display, and returns its output.
function Display:run(...)
  return shell(self:command(...) .. " 2>/dev/null")
end

---Starts a program on this display, and returns a process for the caller to stop.
function Display:start(...)
  return spawn("exec " .. self:command(...))
end

---Starts `mazewright play` with the words and fields of `call`, as `cli.command` takes them, and
---waits until a window has the keyboard. Unless `call.env` says otherwise, sound goes nowhere.
---`call.command` is another command with a window.
function Display:play(call)
  local whole = { call.command or "play", table.unpack(call) }
  for key, value in pairs(call) do
    if type(key) == "string" then whole[key] = value end
  end
  whole.env = {
    DISPLAY = self.name,
    SDL_VIDEODRIVER = "x11",
    SDL_AUDIODRIVER = "dummy",
    LC_ALL = "C.UTF-8",
  }
  for name, value in pairs(call.env or {}) do
    whole.env[name] = value
  end

  local game = setmetatable({ display = self, process = spawn(cli.command(whole)) }, Game)
  game.id = window.wait("the game's window", function()
    if game.process:status() then error("the game ended at once: " .. game:stderr()) end
    local id = self:run("xdotool", "getactivewindow"):match("^%d+$")
    return id and self:run("xdotool", "getwindowname", id) ~= "" and id
  end)
  return game
end

function Display:close()
  self.manager:stop()
  self.server:stop()
end

Display.__close = Display.close

---Starts a display that no one else uses, by default of 1280 by 1024 pixels. Its programs end by
---themselves if the test dies without closing it. A `panel` takes so many pixels at the bottom.
function window.display(width, height, panel)
  local screen = ("%dx%dx24"):format(width or 1280, height or 1024)
  local command = "exec timeout 600 Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 " .. screen
  local display = setmetatable({ server = spawn(command) }, Display)
  display.name = ":"
    .. window.wait("Xvfb", function()
      if display.server:status() then error("Xvfb ended: " .. display.server:output("stderr")) end
      return display.server:output("stdout"):match("^(%d+)\n")
    end)

  local home = scratch.folder()
  if panel then
    scratch.write(home .. "/.config/openbox/rc.xml", OPENBOX_WITH_PANEL:format(panel))
  end
  local ready = "touch " .. scratch.quote(home .. "/ready")
  local manager = display:command("HOME=" .. home, "openbox", "--sm-disable", "--startup", ready)
  display.manager = spawn("exec " .. manager)
  window.wait("openbox", function()
    return scratch.exists(home .. "/ready")
  end)
  -- The mouse starts in the middle, where it would hover over a menu.
  display:run("xdotool", "mousemove", 0, 0)
  return display
end

return window
