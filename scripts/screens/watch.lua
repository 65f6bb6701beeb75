local Button = require("ui.widgets.button")
local Menu = require("ui.widgets.menu")
local Playback = require("host.playback")
local failure = require("screens.failure")
local gfx = require("native.gfx")
local library = require("screens.library")
local motion = require("ui.motion")
local notices = require("screens.notices")
local paint = require("ui.paint")
local replays = require("host.keeping.replays")
local stack = require("screens.stack")
local style = require("ui.style")
local text = require("lib.text")

--- The replay viewer: the run, under a timeline and a row of buttons that fade when left alone.
---@class Watch: Screen
---@field playback Playback
---@field name Text
---@field menu Menu
---@field buttons table<string, Button>
---@field leave fun()
---@field paused boolean
---@field speed integer an index into SPEEDS
---@field owed number ticks that are due, and the share of one
---@field sought? number the tick to go to; a drag asks for many, and only the last is worth it
---@field untouched integer ticks of playing since the last input
---@field shown number the panel's opacity
---@field warned? boolean
---@field panel Box
---@field timeline Box
local Watch = { dim = 0, hints = false }
Watch.__index = Watch

local SPEEDS, NORMAL = { 0.25, 0.5, 1, 2, 4, 8, 16 }, 3
local SKIP, LINGER = 5 * 60, 3 * 60 -- ticks

---@param playback Playback
---@return Text
local function name_of(playback)
  local source = library.is_seedless(playback.spec) and "Replay of {title}"
    or "Replay of {title}  ·  Seed {seed}"
  return { text = source, title = text.format(playback.mode.title), seed = playback.spec.seed }
end

--- Raises a problem if the file cannot be shown.
---@param path string
---@param leave fun()
---@return Watch
function Watch.new(path, leave)
  local playback = Playback.open(replays.read(path), library.catalog.plugins)
  local self = setmetatable({ playback = playback, leave = leave, speed = NORMAL, owed = 0 }, Watch)
  self.title, self.paused, self.untouched, self.shown = "Replay", false, 0, 1
  self.name = name_of(playback)

  local function skip(ticks)
    self.sought = (self.sought or playback.status.ticks) + ticks
  end
  self.buttons = {
    back = Button.of("− 5 s", skip, -SKIP),
    play = Button.of("Pause", function()
      if playback:finished() then self.sought = playback.first_tick end
      self.paused = not self.paused
    end),
    on = Button.of("+ 5 s", skip, SKIP),
    speed = Button.of("", function()
      self.speed = self.speed % #SPEEDS + 1
    end),
  }
  local row, close = self.buttons, Button.of("Close", leave)
  self.menu = Menu.new({ row.back, row.play, row.on, row.speed, close }, {}, row.play)
  self.menu.columns = 5
  return self
end

function Watch:close()
  self.playback:close()
end

---@param tick number
function Watch:seek(tick)
  local playback = self.playback
  playback:seek(math.floor(math.max(playback.first_tick, math.min(tick, playback.last_tick))))
  if tick >= playback.last_tick then playback:run() end
end

---@param event ScreenEvent
function Watch:handle(event)
  local line, playback = self.timeline, self.playback
  if event.command == "back" then return self.leave() end
  -- A finger cannot hover, so its first touch only brings the panel back.
  local blind = event.touch and self.untouched > LINGER
  if not blind or event.type == "tap" then self.untouched = 0 end
  if blind then return end

  if event.command == "up" or event.command == "down" then
    self.speed = math.max(1, math.min(#SPEEDS, self.speed + (event.command == "up" and 1 or -1)))
  elseif (event.type == "tap" or event.type == "drag") and paint.contains(line, event) then
    local share = (event.x - line.x) / line.w
    self.sought = playback.first_tick + (playback.last_tick - playback.first_tick) * share
  else
    self.menu:handle(event)
  end
end

function Watch:tick()
  local playback = self.playback
  if playback.problem then
    return stack.push(
      failure.report(playback.problem, { { label = "Close", action = self.leave } })
    )
  end
  if self.sought then self:seek(self.sought) end
  self.sought, self.untouched = nil, self.paused and 0 or self.untouched + 1
  if not self.paused then
    local due = self.owed + SPEEDS[self.speed]
    self.owed = due % 1
    playback:run(playback.status.ticks + math.floor(due))
    self.paused = playback:finished()
  end
  if playback.diverged and not self.warned then
    self.warned = true
    notices.show({
      text = "This version of the game plays differently from tick {tick}. "
        .. "The replay goes on from its next snapshot.",
      tick = playback.diverged,
    })
  end
end

---@param alpha number
---@param dt number
function Watch:scene(alpha, dt)
  local speed = SPEEDS[self.speed]
  if not self.paused then motion.stir() end
  self.playback:draw(self.paused and 1 or math.min(1, self.owed + alpha * math.min(1, speed)), dt)
  if self.playback.problem then gfx.clear(style.colours.backdrop) end
end

---@param width number
---@param height number
function Watch:layout(width, height)
  local w = math.min(680, width - 32)
  local buttons = self.menu:measure(w - 32)
  local panel = { x = (width - w) / 2, y = height - buttons - 108, w = w, h = buttons + 92 }
  self.panel, self.timeline = panel, { x = panel.x + 16, y = panel.y + 38, w = w - 32, h = 32 }
  self.menu:layout({ x = panel.x + 16, y = panel.y + 76, w = w - 32, h = buttons })
end

---@param dt number
function Watch:draw(dt)
  local playback, line, colours = self.playback, self.timeline, style.colours
  local now, first, last = playback.status.ticks, playback.first_tick, playback.last_tick
  local x, y = line.x + line.w * (now - first) / math.max(1, last - first), line.y + line.h / 2
  self.shown = motion.step(self.shown, self.untouched > LINGER and 0 or 1, dt, 0.25)
  if self.shown == 0 then return end
  gfx.fade(self.shown)
  paint.panel(self.panel)
  gfx.rect(line.x, y - 3, line.w, 6, colours.edge, 3)
  gfx.rect(line.x, y - 3, x - line.x, 6, colours.accent, 3)
  paint.diamond(x, y, 8, colours.text)
  local clock = text.plain(text.clock(now / 60) .. " / " .. text.clock(last / 60))
  local heading = { x = line.x, y = self.panel.y + 10, w = line.w, h = 30 }
  paint.line(clock, heading, "label", { align = "right" })
  heading.w = line.w - paint.measure(clock, "label") - style.space.medium
  paint.line(self.name, heading, "small", { colour = colours.muted })

  self.buttons.play.label = playback:finished() and "Again" or self.paused and "Play" or "Pause"
  self.buttons.speed.label = { text = "{speed}×", speed = SPEEDS[self.speed] }
  self.menu:draw(dt)
end

return Watch
