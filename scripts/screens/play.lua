local Button = require("ui.widgets.button")
local Controls = require("screens.controls")
local Dialog = require("ui.widgets.dialog")
local Match = require("host.match")
local Note = require("ui.widgets.note")
local Pointer = require("screens.pointer")
local Workbench = require("screens.workbench")
local bind = require("lib.bind")
local bindings = require("screens.bindings")
local failure = require("screens.failure")
local game = require("host.game")
local gfx = require("native.gfx")
local motion = require("ui.motion")
local notices = require("screens.notices")
local paint = require("ui.paint")
local ready = require("screens.ready")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local style = require("ui.style")
local surroundings = require("screens.surroundings")

--- A game in progress. It feeds the session what the players do, and opens a screen over itself for
--- a question, a pause, the ending or an error.
---@class Play: Screen
---@field session Session
---@field match? Match
---@field exits Exits
---@field controls PlayerControls
---@field unawares? boolean the next question takes the place of a card that nobody dismissed
---@field pointer Pointer
---@field workbench Workbench
---@field orders { go?: integer, choose?: integer } the first person's, for the next tick
---@field aftermath integer ticks since the run ended
---@field afterglow number seconds for which it still moves under a panel
---@field styled StyleOptions what the session was last told
---@field pads table<integer, boolean> those that have been used
---@field waiting? boolean it stands still until a player is ready
---@field lets_go? boolean its next tick is to have no input
---@field panel? Dialog beside the board
---@field reviewing? boolean that panel is about a level that is over
---@field ready_in integer ticks until a match goes on after a pause
---@field stopped? fun() called once the run can go no further
local Play = { dim = 0, hints = false }
Play.__index = Play

--- The ways out of a game.
---@class Exits
---@field again fun() from the start, with the same seed
---@field anew fun() with another seed
---@field next_round fun(standing: Match)
---@field levels? fun() to the picker of a campaign
---@field leave fun()
---@field leave_label? Text if that does not lead to the main menu

local AFTERMATH = 50 -- ticks to take in what happened before the ending covers it
local AFTERGLOW = 3 -- seconds
local GET_READY = 75 -- ticks
local REACTION = 30 -- ticks that a player needs to see that a card has changed
local ZOOM_PER_NOTCH = 1.15

---@param session Session
---@param exits Exits
---@return Play
function Play.new(session, exits)
  local self = { session = session, match = Match.of(session), exits = exits, ready_in = 0 }
  self.title, self.styled = session.mode.title, style.options
  self.orders, self.aftermath, self.afterglow, self.pads = {}, 0, AFTERGLOW, {}
  setmetatable(self, Play):seat_people()
  self.workbench = Workbench.new(self)
  self:await_players(session.asked.save_game ~= nil)
  return self
end

--- Holds a run for its people. A countdown gives them time already, unless they come back to one.
---@param continued? boolean
function Play:await_players(continued)
  local drive, status = self.session.drive, self.session.status
  self.waiting = drive.attended and not drive.last_tick and (continued or not status.frozen)
  self.lets_go = self.waiting and status.ticks > 0
end

function Play:enter()
  self.panel, self.afterglow = nil, AFTERGLOW
end

function Play:seat_people()
  local people, drive = {}, self.session.drive
  for seat, bot in ipairs(drive.bots) do
    if not (bot or drive.script) then people[#people + 1] = seat end
  end
  self.controls = Controls.new(people, self.session.mode.actions)
  self.pointer = Pointer.new(self.controls, self.session.mode.actions)
  self.session.controls = self.controls:describe(drive.bots)
end

function Play:close()
  self.session:close()
end

--- Starts the current level again.
function Play:retry()
  stack.behind_curtain(function()
    self.session:retry()
    self.orders, self.aftermath, self.ready_in = {}, 0, 0
    self:await_players()
    stack.pop()
  end)
end

--- Closes the ending, and presses an action that takes the loss back.
---@param action string
function Play:take_back(action)
  self.controls:simulate("ending", { action = action }, true)
  self.controls:simulate("ending", {}, false)
  self.aftermath = 0
  stack.pop()
end

---@return boolean
function Play:is_running()
  return self.session.status.outcome == "running" and not self.session.problem
end

--- A question is asked and answered even before the players are ready, as that takes no time.
---@return boolean?
function Play:is_held()
  return self.waiting and self:is_running() and not self.session.status.dialog
end

---@param why? Text
function Play:pause(why)
  if not self:is_running() then return end
  sounds.play("back")
  self.pointer:release()
  self.ready_in = self.match and GET_READY or 0
  stack.open("pause", self, why)
end

--- Goes to the main menu, but asks first if that would throw away rounds that have been won.
---@param standing? Match
---@param go? fun() leads elsewhere
function Play:leave(standing, go)
  go = go or self.exits.leave
  if not standing or standing.champion or not standing:is_under_way() then return go() end
  local dialog = Dialog.ask({
    title = "Leave the match?",
    text = "A match is not saved.",
    choices = { "Stay", "Leave" },
  }, function(choice)
    (choice == 1 and stack.pop or go)()
  end)
  stack.push(dialog)
end

--- Keys that were let go under another screen must not stay held.
---@param event ScreenEvent
function Play:overhear(event)
  if event.type == "release" then self.controls:handle(event) end
end

--- Pauses when the people playing can no longer steer.
---@param event ScreenEvent
function Play:watch(event)
  if event.type == "press" and event.pad > 0 then self.pads[event.pad] = true end
  if not self.controls.seats[1] then return end
  if event.type == "blur" or event.type == "minimise" then self:pause() end
  if event.type == "unplug" and self.pads[event.pad] then
    self:pause({ text = "Pad {number} is unplugged. Plug it in to play on.", number = event.pad })
  end
end

---@param event ScreenEvent
function Play:point(event)
  local session, scale = self.session, event.scale_to_pixels
  local x, y = event.x * scale, event.y * scale
  local on_pause = paint.contains(self.pointer.pause, event)
  local steers = session.status.steered and self.controls.seats[1]
  if event.type == "tap" and on_pause then
    self:pause()
  elseif steers and event.type ~= "wheel" and event.type ~= "pinch" then
    local holds = event.type == "down" and not on_pause or event.type == "drag" and self.pointer.aim
    if holds then self.pointer.aim = { x, y } end
  elseif event.type == "tap" then
    self.orders.go = session:view("cell_at", x, y)
    if self.orders.go and self.controls.seats[1] then session:view("mark", self.orders.go) end
  elseif event.type == "hover" and self.controls.seats[1] then
    session:view("offer", session:view("cell_at", x, y))
  elseif event.type == "wheel" then
    session:view("zoom", ZOOM_PER_NOTCH ^ event.dy, x, y)
  elseif event.type == "drag" and event.touch and self.controls.seats[1] then
    self.pointer:swipe(event)
  elseif event.type == "drag" or event.type == "pinch" then
    if event.type == "pinch" then session:view("zoom", event.scale, x, y) end
    session:view("pan", event.dx * scale, event.dy * scale)
  end
end

---@param event ScreenEvent
function Play:handle(event)
  local pressed = event.type == "press" and not event.repeated
  local pauses = pressed and bindings.PAUSE[event.control]
    or event.type == "down" and paint.contains(self.pointer.pause, event)
  if (pressed or event.type == "down") and not pauses then self.waiting = false end
  if self.workbench:handle(event) then return end
  if not self:is_running() then
    -- Someone who is still steering as the run ends does not mean to skip its last scene.
    local button = pressed
      and (self.aftermath > 20 or not event.command or event.command == "confirm")
    if (button or event.type == "tap") and self.session.status.scene then
      self.session:view("skip")
    end
    if self.session.status.undo then return self.controls:handle(event) end
    return self:overhear(event)
  end
  if pressed and pauses then return self:pause() end
  if pressed then self.session:view("offer") end
  self:watch(event)
  self.controls:handle(event)
  if not self.pointer:handle(event) then self:point(event) end
end

--- Opens the screen that the session's state calls for, if it calls for one.
function Play:react()
  local session, status = self.session, self.session.status
  local over = not self:is_running() and self.aftermath >= AFTERMATH and not status.scene
  over = over and not (session.keeper and session.keeper.judging)
  if session.problem then
    notices.clear()
    local way_on = self.workbench:way_back() or { label = "Start again", action = self.exits.again }
    local way_out = { label = self.exits.leave_label or "Main menu", action = self.exits.leave }
    local ways = { way_on, way_out }
    local mendable = game.console and session.problem.mod
    local advice = mendable and "Save a mended file, and the game carries on." or nil
    stack.push(failure.report(session.problem, ways, advice))
  elseif over then
    stack.open("ending", self)
  elseif status.interlude then
    self.pointer:release()
    stack.open("cleared", self)
  elseif status.dialog and self.controls.seats[1] then
    stack.push(self:question(status.dialog))
  end
  local halted = status.stopped and status.outcome == "running"
  if self.stopped and (session.problem or over or halted) then self.stopped() end
end

--- A press that was meant for the card before, which has just left by itself, is no answer.
---@param dialog Dialog
local function deafen(dialog)
  local ticks = 0
  function dialog.tick()
    ticks = ticks + 1
  end
  function dialog.handle(self, event)
    if ticks > REACTION or event.command ~= "confirm" and event.type ~= "tap" then
      Dialog.handle(self, event)
    end
  end
end

--- Dresses a dialog in the game's colours, and has the board make room for it.
---@param dialog Dialog
---@param review? boolean the level is over, so all of its maze is to show
function Play:set_beside(dialog, review)
  dialog.edge, dialog.palette = "side", self.session:view("palette")
  dialog.dim, dialog.hints = 0, false
  self.panel, self.reviewing = dialog, review
end

---@param asked table
---@return Screen
function Play:question(asked)
  local dialog = Dialog.ask(asked, function(choice)
    self.orders.choose = choice
    stack.pop()
  end)
  self:set_beside(dialog)
  dialog.dismiss = bind(self.pause, self)
  self.pointer:release()
  if self.unawares then deafen(dialog) end
  self.unawares = nil
  return dialog
end

--- Says how the save was fitted to mods that have changed since.
function Play:show_adjustments()
  local body = {}
  for i, words in ipairs(self.session.adjustments) do
    body[i] = Note.new({ label = words })
  end
  self.session.adjustments = {}
  local footer = { Button.of("Continue", stack.pop) }
  stack.push(Dialog.new({ title = "The rules have changed", body = body, footer = footer }))
end

---@param controls Controls[]
function Play:advance(controls)
  self.session:tick(controls)
  self.workbench.reloader:follow()
  self.aftermath = self:is_running() and 0 or self.aftermath + 1
  self:react()
end

function Play:tick()
  if self.session.adjustments[1] and self.session.drive.attended then
    return self:show_adjustments()
  end
  while self.session.notices[1] do
    notices.show(table.remove(self.session.notices, 1))
  end
  if self:is_held() then return end
  -- A run that was stored with a key down must feel it lift, or the next press would not be new.
  if self.lets_go and not self.session.status.dialog then
    self.lets_go = false
    return self:advance({})
  end
  local controls, first = self.controls:read(), self.controls.seats[1]
  if self.ready_in > 0 then
    self.ready_in = self.ready_in - 1
    return
  end
  if first then
    controls[first.number].go, controls[first.number].choose = self.orders.go, self.orders.choose
    local aim = self.pointer.aim
    controls[first.number].aim = aim and self.session:view("point_at", aim[1], aim[2])
  end
  self.orders = {}
  self:advance(controls)
end

--- Tells the session of settings that changed during a pause.
function Play:follow_settings()
  if self.styled == style.options then return end
  self.styled = style.options
  self:seat_people()
  self.session:restyle()
end

--- A place for a panel, clear of the players, the exit and the HUD.
---@param key string the same from frame to frame
---@param width number
---@param height number
---@return Box?
function Play:find_room(key, width, height)
  local scale, top = style.fit(gfx.size()), stack.top()
  if top ~= self and top ~= self.panel then return nil end
  local box = self.session:view("find_room", key, width * scale, height * scale)
  return box and paint.scaled(box, 1 / scale)
end

--- Under another screen the game stands still, except that an ending's sparks get time to settle.
---@param alpha number
---@param dt number
function Play:scene(alpha, dt)
  local on_top, running = stack.top() == self, self:is_running()
  local status = self.session.status
  self:follow_settings()
  local settling = not running or status.dialog or status.interlude
  self.afterglow = settling and motion.step(self.afterglow, 0, on_top and 0 or dt, 1) or AFTERGLOW
  if on_top then motion.stir() end
  local moving = on_top or (settling and self.afterglow > 0)
  local ticking = on_top and running and self.ready_in == 0 and not self.waiting
  self.session:view("surround", surroundings(self))
  self.session:draw(ticking and alpha or 1, moving and dt or 0)
  self.pointer.prices = self.session:view("prices") or {}
  self.workbench.reloader:draw()
  if self.session.problem then gfx.clear(style.colours.backdrop) end
end

---@param width number
---@param height number
function Play:layout(width, height)
  self.pointer:layout(width, height)
end

function Play:draw()
  if self:is_running() then self.pointer:draw() end
  ready.draw(self)
end

return Play
