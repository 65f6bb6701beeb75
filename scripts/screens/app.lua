--- The game in a window. The frame loop calls `start`, then `tick` 60 times a second and `draw`
--- each frame, and `quit` once at the end.
local audio = require("native.audio")
local browser = require("screens.browser")
local failure = require("screens.failure")
local game = require("host.game")
local gfx = require("native.gfx")
local input = require("native.input")
local launch = require("screens.launch")
local library = require("screens.library")
local live = require("screens.live")
local mods = require("screens.mods")
local motion = require("ui.motion")
local navigation = require("screens.navigation")
local notices = require("screens.notices")
local preferences = require("screens.preferences")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local window = require("native.window")

local app = {}

local caption ---@type string?
local still, minimised = false, false
local status = 0
local dropped = {} ---@type string[] in this tick
local recovery ---@type Screen? what showed the last failure of a screen
local bad_edit ---@type Screen? what showed the last edit of a screen that did not load
local menu_ticks ---@type integer? how many are left, when `--ticks` came without a mode

--- Shows a problem over the title. Whatever was open may be what failed, so it all closes.
---@param found Problem
local function recover(found)
  gfx.unwind()
  launch.home()
  stack.push(failure.report(found, { { label = "Main menu", action = stack.pop } }))
end

--- Runs a part of the frame. A failure that shows itself again is the engine's, and ends the game.
---@param action function
local function guarded(action, ...)
  local failed_before = stack.top() == recovery
  local done, found = xpcall(action, sandbox.problem, ...)
  if done then return end
  if failed_before then error(found, 0) end
  recover(found)
  recovery = stack.top()
end

---@param options table
local function open_window(options)
  local size, values, is_page = options.window or {}, preferences.values, system.page("address")
  problem.must(window.open({
    title = game.title,
    icon = not is_page and game.icon or nil,
    width = size[1],
    height = size[2],
    fullscreen = values.fullscreen and not options.window and not is_page,
    renderer = values.renderer,
  }))
  input.open()
  audio.open()
  preferences.apply()
end

--- Whether the command line says when to stop, so that nobody need be watching.
---@param options table
---@return boolean
local function is_unattended(options)
  return (options.ticks or options.inputs or (options.screenshot and options.bot)) and true or false
end

--- Says on screen why the mode that was asked for is missing, if a mod is the cause and someone is
--- there to see. Otherwise it raises the problem.
---@param options table
---@param found Problem
local function explain_missing_mode(options, found)
  local watched = found.status ~= problem.WRONG_USAGE and not is_unattended(options)
  if not (watched and pcall(open_window, options)) then error(found, 0) end
  status = problem.BAD_CONTENT
  launch.home()
  if mods.explain_failures() then return failure.log(found) end
  recover(found)
end

--- Goes straight into the game that the command line asks for.
---@param options table
local function play_at_once(options)
  local request = tables.merge(options, { mode = options.target })
  local unattended = is_unattended(options)
  local opened, play = pcall(launch.open, request)
  if not opened then
    local found = problem.from(play)
    if unattended or not found.mod then error(found, 0) end
    status = problem.BAD_CONTENT
    return recover(found)
  end

  stack.reset(play)
  function play.stopped()
    if play.session.problem then status = problem.BAD_CONTENT end
    if not unattended then return end
    if status == 0 then
      system.write(require("host.session").format_result(play.session:result()))
    end
    play.stopped = nil
    window.quit(status)
  end
end

---@param options table the command line's
function app.start(options)
  library.load(options)
  library.catalog:report()
  preferences.load()
  if options.target then
    options.target = library.catalog:meant(options.target)
    local known, raised = pcall(library.catalog.find, library.catalog, options.target)
    if not known then return explain_missing_mode(options, problem.from(raised)) end
  end
  open_window(options)
  if options.target or options.resume or options.code then return play_at_once(options) end
  menu_ticks = options.ticks
  launch.home()
  mods.announce_failures()
end

--- Opens on a replay, in place of `start`.
---@param options table the command line's
function app.watch(options)
  library.load(options)
  preferences.load()
  local viewer = require("screens.watch").new(options.target, window.quit)
  open_window(options)
  menu_ticks = options.ticks and options.ticks - viewer.playback.first_tick
  stack.reset(viewer)
end

--- Opens on the level editor, in place of `start`.
---@param options table the command line's
function app.edit(options)
  library.load(options)
  library.catalog:report()
  preferences.load()
  local show = require("screens.editor.opening").from_command_line(options)
  open_window(options)
  show()
end

---@param event ScreenEvent
---@return boolean
local function asks_for_fullscreen(event)
  if event.type ~= "press" then return false end
  local enter = event.control == "key:Return" or event.control == "key:Keypad Enter"
  return event.control == "key:F11" or (enter and event.alt or false)
end

---@param event ScreenEvent
local function dispatch(event)
  still = false
  if asks_for_fullscreen(event) then
    if not event.repeated then preferences.set("fullscreen", not window.fullscreen()) end
    return
  elseif event.type == "drop" then
    return table.insert(dropped, event.text)
  elseif event.type == "minimise" or event.type == "expose" then
    minimised = event.type == "minimise"
    audio.hold_music(minimised)
    preferences.follow_window()
  elseif event.type == "plug" then
    notices.show({ text = "Pad {number}: {name}", number = event.pad, name = event.text })
  end
  stack.handle(event)
end

--- Names the top screen in the window's title, for task bars and screen readers.
local function update_caption()
  local title = stack.top().title
  local wanted = title and ("%s - %s"):format(text.format(title), game.title) or game.title
  if wanted ~= caption then window.set_title(wanted) end
  caption = wanted
end

--- Shows the effect of files that have been saved.
local function follow_edits()
  local scene = stack.scene() --[[@as Play?]]
  if scene and scene.workbench then scene.workbench:watch() end
  local changed, found = live.update()
  if not scene and library.is_stale() then
    local loaded, raised = pcall(mods.reload)
    -- A game.lua can fail as a screen can, and can change which screen is the game's.
    if not loaded then found = problem.from(raised) end
    changed = changed or not loaded or stack.top() == bad_edit or stack.is_outdated()
  end
  if not changed then return end
  if stack.top() == bad_edit then stack.pop() end
  if not found then return stack.remake() end
  bad_edit = failure.report(found, { { label = "Carry on", action = stack.pop } })
  stack.push(bad_edit)
end

local function tick()
  local scale = style.fit(window.size())
  -- What the player does is kept until there are pictures to play with.
  if system.page("loading") then return stack.tick() end
  browser.update()
  for event in input.next do
    dispatch(navigation.read(event, scale))
  end
  if dropped[1] then
    local paths = dropped
    dropped = {}
    require("screens.drops").take(paths)
  end
  local repetition = navigation.repetition()
  if repetition then dispatch(repetition) end
  follow_edits()
  stack.tick()
end

function app.tick()
  guarded(tick)
  update_caption()
  audio.update()
  if not menu_ticks then return end
  menu_ticks = menu_ticks - 1
  if menu_ticks <= 0 then window.quit() end
end

---@param alpha number
---@param dt number
local function draw(alpha, dt)
  local scale, width, height = style.fit(gfx.size())
  stack.draw(alpha, dt)
  gfx.push()
  gfx.scale(scale)
  notices.draw(width, height, dt, stack.scene())
  gfx.pop()
  stack.draw_curtain()
end

---@param alpha number how far time has gone from the last tick to the next
---@param dt number seconds since the last frame
function app.draw(alpha, dt)
  guarded(draw, alpha, math.min(dt, 0.1))
  still = not motion.take()
end

--- Whether the frame loop may sleep until something happens.
---@return boolean
function app.idle()
  if menu_ticks or navigation.is_repeating() then return false end
  if minimised and stack.top() ~= stack.scene() then return true end
  return still and not motion.is_stirred()
end

---@return integer status
function app.quit()
  local path = library.options.screenshot
  if path then require("screens.screenshot").of_screens(path) end
  stack.clear()
  audio.close()
  return status
end

return app
