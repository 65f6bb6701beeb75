--- The open screens. The top one takes input and is drawn over the *scene*: the game if there is
--- one, else the menus' backdrop. Screens ease in and out, and scenes change behind a curtain.
local backdrop = require("screens.backdrop")
local bind = require("lib.bind")
local gfx = require("native.gfx")
local library = require("screens.library")
local motion = require("ui.motion")
local navigation = require("screens.navigation")
local notices = require("screens.notices")
local style = require("ui.style")

local stack = {}

---@class Screen
---@field title? Text
---@field menu? Menu
---@field layout fun(self: Screen, width: number, height: number)
---@field handle fun(self: Screen, event: ScreenEvent)
---@field draw fun(self: Screen, dt: number)
---@field scene? fun(self: Screen, alpha: number, dt: number) draws, in pixels, under all screens
---@field find_room? fun(self: Screen, key: string, w: number, h: number): Box? in its scene
---@field overhear? fun(self: Screen, event: ScreenEvent) input that went to a screen above
---@field tick? fun(self: Screen) while it is on top
---@field enter? fun(self: Screen) each time that it comes to the top
---@field refresh? fun(self: Screen) the mods have changed while it is on top
---@field take_drop? fun(self: Screen, path: string) a dropped file, if it is on top or the scene
---@field secure? fun(self: Screen) stores what it holds, if it is the scene of a tab that may close
---@field remake? fun(): Screen
---@field is_outdated? fun(): boolean
---@field close? fun(self: Screen)
---@field dismiss? fun()|false what going back does; by default it closes, and with false it cannot
---@field dim? number how much it hides the scene, from 0 to 1
---@field opacity? number how far it has faded in, for whatever a guest draws on it
---@field hints? false no reminder of the keys under it

local FADE_IN, FADE_OUT, CURTAIN = 0.22, 0.1, 0.2 -- seconds
local RISE = 14

local screens = {} ---@type Screen[]
local leaving ---@type { screen: Screen, shown: number }?
local shown, dim, curtain = 0, 0, 1
local behind_curtain ---@type function?

---@return Screen
function stack.top()
  return screens[#screens]
end

--- The screen that draws the scene, if any does.
---@return Screen?
function stack.scene()
  return screens[1] and screens[1].scene and screens[1] or nil
end

---@param screen Screen
---@return number scale, number width, number height
local function lay_out(screen)
  local scale, width, height = style.fit(gfx.size())
  screen:layout(width, height)
  return scale, width, height
end

---@param change function
local function switch(change)
  local old = stack.top()
  change()
  leaving = old and not old.scene and { screen = old, shown = shown } or nil
  shown = 0
  navigation.reset()
  motion.stir()
  local top = stack.top()
  if top.enter then top:enter() end
  lay_out(top)
end

---@param screen Screen
local function add(screen)
  if screen.dismiss == nil and screens[1] then screen.dismiss = stack.pop end
  screens[#screens + 1] = screen
end

local function remove()
  local screen = table.remove(screens)
  if screen.close then screen:close() end
end

---@param screen Screen
function stack.push(screen)
  switch(bind(add, screen))
end

function stack.pop()
  switch(remove)
end

--- Makes the screen of scripts/screens/NAME.lua, or the game's own in its place, in a way that can
--- be done again after an edit.
---@param name string
---@param ... any for its `new`
---@return Screen
function stack.make(name, ...)
  local own = library.stand_in(name)
  local screen = own and require("screens.custom").new(own, name == "title")
    or require("screens." .. name).new(...)
  function screen.is_outdated()
    return (own or {}).name ~= (library.stand_in(name) or {}).name
  end
  screen.remake = bind(stack.make, name, ...)
  return screen
end

---@param name string as for `make`
---@param ... any
function stack.open(name, ...)
  stack.push(stack.make(name, ...))
end

--- Whether the game now has another screen in the top one's place.
---@return boolean
function stack.is_outdated()
  local top = stack.top()
  return top.is_outdated ~= nil and top.is_outdated()
end

--- Makes the top screen anew, if it came from `make`.
function stack.remake()
  local remake = stack.top().remake
  if not remake then return end
  local screen = remake()
  switch(function()
    remove()
    add(screen)
  end)
end

--- Closes every screen.
function stack.clear()
  behind_curtain = nil
  while screens[1] do
    remove()
  end
end

--- Closes every screen and opens these, the last on top.
---@param ... Screen
function stack.reset(...)
  local opened = { ... }
  stack.clear()
  switch(function()
    for _, screen in ipairs(opened) do
      add(screen)
    end
  end)
  dim = stack.top().dim or 0.6
end

--- Fades to black, makes a change there, and fades back. Screens get no input on the way down.
---@param change function
function stack.behind_curtain(change)
  behind_curtain = behind_curtain or change
  motion.stir()
end

--- Finishes every fade, for a picture.
function stack.settle()
  leaving, shown, curtain, dim = nil, 1, 0, stack.top().dim or 0.6
end

---@param event ScreenEvent
function stack.handle(event)
  local top, scene = stack.top(), stack.scene()
  if scene and scene.overhear and (scene ~= top or behind_curtain) then scene:overhear(event) end
  if behind_curtain then return end
  -- The window or the screen may have changed since the last frame.
  if event.command or event.type == "down" then lay_out(top) end
  top:handle(event)
end

function stack.tick()
  curtain = motion.step(curtain, behind_curtain and 1 or 0, 1 / 60, CURTAIN)
  if not behind_curtain then
    local top = stack.top()
    if top.tick then top:tick() end
  elseif curtain == 1 then
    local change = behind_curtain
    behind_curtain = nil
    change()
    leaving = nil
  end
end

---@param screen Screen
---@param progress number
---@param dt number
local function draw_screen(screen, progress, dt)
  local scale, width, height = lay_out(screen)
  local eased = motion.ease(progress)
  gfx.push()
  gfx.scale(scale)
  gfx.fade(eased)
  screen.opacity = eased
  if not (style.reduced_motion or screen.scene) then gfx.translate(0, (1 - eased) * RISE) end
  screen:draw(dt)
  if screen.hints ~= false then notices.draw_hints(screen, width, height) end
  gfx.pop()
end

--- Whether the top screen leaves nothing of the scene to be seen.
---@return boolean
function stack.hides_scene()
  return dim == 1
end

---@param alpha number
---@param dt number
function stack.draw(alpha, dt)
  local top, scene = stack.top(), stack.scene()
  local width, height = gfx.size()
  dim = motion.step(dim, top.dim or 0.6, dt, 0.3)
  if scene then
    scene:scene(alpha, dt)
    if dim > 0 then gfx.rect(0, 0, width, height, gfx.alpha(style.colours.backdrop, dim)) end
  else
    backdrop.draw(dim)
  end

  if leaving then
    leaving.shown = motion.step(leaving.shown, 0, dt, FADE_OUT)
    draw_screen(leaving.screen, leaving.shown, dt)
    if leaving.shown == 0 then leaving = nil end
  else
    shown = motion.step(shown, 1, dt, FADE_IN)
    draw_screen(top, shown, dt)
  end
end

--- Draws the curtain, over everything else.
function stack.draw_curtain()
  local width, height = gfx.size()
  if curtain > 0 then gfx.rect(0, 0, width, height, gfx.alpha("#000000", curtain)) end
end

return stack
