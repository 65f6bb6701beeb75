-- The measurements that are taken inside the engine, with frames drawn as fast as they come.
-- `bench_host inside.lua TASK ARGUMENTS...` prints the task's figures on a line.

package.path = "tests/?.lua;" .. package.path

local app = require("screens.app")
local files = require("native.files")
local gfx = require("native.gfx")
local input = require("native.input")
local play = require("support.play")
local scene = require("bench.frames.scene")
local scratch = require("support.scratch")
local stack = require("screens.stack")
local survey = require("host.check.survey")
local system = require("native.system")
local tables = require("lib.tables")
local window = require("native.window")

local tasks = {}

---Writes the scene's pictures and font into a folder, for both engines to use.
function tasks.assets(folder)
  assert(window.open({ offscreen = true, width = scene.SIDE * scene.TILES, height = scene.SIDE }))
  gfx.draw("assets/sprites/floor.png", 0, 0, scene.SIDE * scene.TILES)
  scratch.write(folder .. "/tiles.png", window.screenshot())
  scratch.write(folder .. "/coin.png", assert(files.read("assets/sprites/coin.png")))
  scratch.write(folder .. "/body.ttf", assert(files.read("assets/fonts/body.ttf")))
  return scene.TILES
end

local function sheet(path, count)
  local options = { columns = count }
  return function(number, x, y)
    options.frame = number
    gfx.draw(path, x, y, scene.SIDE, nil, options)
  end
end

---CPU milliseconds for a frame of the shared scene.
function tasks.scene(folder, renderer)
  assert(system.mount(folder, "mods/scene"))
  assert(window.open({ width = scene.WIDTH, height = scene.HEIGHT, renderer = renderer }))
  assert(window.renderer() == renderer, "that renderer is not available")
  local with = { text = gfx.text, tile = sheet("mods/scene/tiles.png", scene.TILES) }
  with.sprite = sheet("mods/scene/coin.png", scene.FRAMES)
  local began
  for frame = 1, scene.WARM_UP + scene.MEASURED do
    window.begin_frame()
    gfx.clear("#000000")
    scene.draw(frame, with)
    window.show_frame()
    if frame == scene.WARM_UP then began = os.clock() end
  end
  return 1000 * (os.clock() - began) / scene.MEASURED
end

local seed = 0

---Nobody's frames hold a whole search but the bot's, so it is given a campaign's answers.
local function solutions(request)
  local catalog = play.catalog()
  local mode = catalog:find(request.mode)
  if not (mode.campaign and mode.turns) then return nil end
  return survey.make(catalog, tables.merge(request, { headless = true })).solutions
end

---Opens the game in software, with the bot playing a mode.
local function start(mode, size, set)
  seed = seed + 1
  local user, request =
    scratch.folder(), { mode = mode, seed = tostring(seed), set = set, bot = true }
  request.solutions = solutions(request)
  if window.is_open() then return stack.reset(require("screens.launch").open(request)) end

  local open = window.open
  function window.open(options)
    options.renderer = "software"
    return open(options)
  end
  function input.next() end -- so that no loss of focus pauses the game
  request.target, request.window, request.user, request.mods = mode, size, user, scratch.folder()
  app.start(request)
end

local function draw()
  window.begin_frame()
  app.draw(0.5, 1 / 60)
  window.show_frame()
end

---Whether the run has ended, and the screen that says so has come up.
local function is_over()
  local shown = assert(stack.scene(), "the game has stopped")
  assert(not shown.session.problem, shown.session.problem and shown.session.problem.message)
  return stack.top() ~= shown
end

---The median, 99th percentile and mean of a list, which it sorts.
local function summarise(times)
  table.sort(times)
  local sum = 0
  for _, time in ipairs(times) do
    sum = sum + time
  end
  return times[#times // 2], times[math.ceil(#times * 0.99)], sum / #times
end

---Milliseconds for a whole frame (tick, draw, show): the CPU time's figures, then the wall time's.
function tasks.mode(mode, width, height, frames, ...)
  local cpu, wall = {}, {}
  start(mode, { tonumber(width), tonumber(height) }, { ... })
  for frame = 1, tonumber(frames) do
    if is_over() then start(mode, nil, { ... }) end
    local cpu_before, wall_before = os.thread_clock(), system.clock()
    app.tick()
    draw()
    cpu[frame], wall[frame] =
      1000 * (os.thread_clock() - cpu_before), 1000 * (system.clock() - wall_before)
  end
  local median, worst, mean = summarise(cpu)
  return median, worst, mean, summarise(wall)
end

---Milliseconds for a tick with a person playing, by the wall clock: the median of all, then the
---median and the worst of the two in which each autosave is made.
function tasks.autosave(mode, ...)
  start(mode, { 640, 360 })
  stack.reset(require("screens.launch").open({ mode = mode, seed = "1", set = { ... } }))
  stack.scene().waiting = false -- as at a first press
  local all, saving = {}, {}
  for tick = 1, 4500 do
    -- Time for the disk, which five seconds of play would give.
    if tick % 300 == 100 then os.execute("sleep 0.3") end
    local before = system.clock()
    app.tick()
    all[tick] = 1000 * (system.clock() - before)
    if tick > 1 and tick % 300 <= 1 then saving[#saving + 1] = all[tick] end
  end
  assert(stack.scene().session.status.ticks == #all, "the game has stopped")
  return (summarise(all)), (summarise(saving)), saving[#saving]
end

local function resident_megabytes()
  return scratch.read("/proc/self/status"):match("VmRSS:%s*(%d+)") / 1024
end

---Does `step` `count` times, and gives the peak memory in each quarter of them.
local function watch_memory(count, step)
  local peaks = { 0, 0, 0, 0 }
  for i = 1, count do
    step()
    local quarter = (i - 1) * 4 // count + 1
    peaks[quarter] = math.max(peaks[quarter], resident_megabytes())
  end
  return table.unpack(peaks)
end

---An hour of the modes in turn, with a frame drawn for each half second.
function tasks.hour(...)
  local modes = { ... }
  start(modes[1], { 640, 360 })
  return watch_memory(7200, function()
    if is_over() then start(modes[seed % #modes + 1]) end
    for _ = 1, 30 do
      app.tick()
    end
    window.begin_frame()
    app.draw(1, 0.5)
  end)
end

---Puts the run in a fresh Lua state, with its scripts and pictures read again, 500 times. The run
---stands still, or new sights would load new pictures.
function tasks.reloads(mode)
  start(mode, { 640, 360 })
  return watch_memory(500, function()
    local session = stack.scene().session
    gfx.forget()
    session:revive(session:ask("run.progress"))
    draw()
  end)
end

io.stdout:write(table.concat({ tasks[arg[1]](table.unpack(arg, 2)) }, " "), "\n")
scratch.clean()
