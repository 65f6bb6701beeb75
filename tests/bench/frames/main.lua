-- Measures launch, frames, memory and idling on a virtual display, some of it beside LÖVE.
-- Give it the names of some parts to run those alone.

package.path = "tests/?.lua;" .. package.path

local cli = require("support.cli")
local scratch = require("support.scratch")
local window = require("support.window")

local CLASSICS = { "dungeon", "keygate", "race" }
local MODES = { "depths", "burrows", "trials", "vault", table.unpack(CLASSICS) }
local PARTS = { "launch", "scene", "modes", "release", "size", "autosave", "memory", "idle" }

io.stdout:setvbuf("line")

local display
local home, love = scratch.folder(), scratch.folder()

---Runs a program on the display, with OpenGL emulated and no sound device, and returns the numbers
---on its last line.
local function figures(...)
  local command = display:command(
    "HOME=" .. home,
    "LIBGL_ALWAYS_SOFTWARE=1",
    "SDL_AUDIODRIVER=dummy",
    "ALSOFT_DRIVERS=null",
    ...
  )
  local process = assert(io.popen(command))
  local numbers = {}
  for word in (process:read("a"):match("([^\n]*)\n$") or ""):gmatch("%S+") do
    numbers[#numbers + 1] = tonumber(word)
  end
  assert(process:close() and numbers[1], command .. " failed")
  return numbers
end

local function inside(...)
  return figures(scratch.build .. "/bench_host", "tests/bench/frames/inside.lua", ...)
end

---Takes `count` turns at some measurements, and gives the median of each figure of each.
local function in_turn(count, ...)
  local results = {}
  for round = 1, count do
    for i, measure in ipairs({ ... }) do
      results[i] = results[i] or {}
      for j, figure in ipairs(measure()) do
        results[i][j] = results[i][j] or {}
        results[i][j][round] = figure
      end
    end
  end
  for _, result in ipairs(results) do
    for j, rounds in ipairs(result) do
      table.sort(rounds)
      result[j] = rounds[(count + 1) // 2]
    end
  end
  return table.unpack(results)
end

local function compare(what, ours, peer)
  local line = "  %-34s %8.2f against %8.2f = %.2fx"
  print(line:format(what, ours, peer, ours / peer))
end

local parts = {}

function parts.launch()
  print("Launch, first frame and exit, against LÖVE")
  local measure = scratch.build .. "/measure"
  local ours, peer = in_turn(21, function()
    return figures(measure, cli.executable, "play", "--ticks", 2, "--window", "1280x720")
  end, function()
    return figures(measure, "love", love, "launch")
  end)
  compare("wall time, ms", ours[1], peer[1])
  compare("CPU time, ms", ours[2], peer[2])
  compare("peak memory, MB", ours[3], peer[3])
end

function parts.scene()
  print("CPU ms a frame at 1280x720 (984 tiles, 200 sprites, 5 lines), against LÖVE")
  local software, opengl, peer = in_turn(3, function()
    return inside("scene", love, "software")
  end, function()
    return inside("scene", love, "gpu")
  end, function()
    return figures("love", love)
  end)
  compare("in software", software[1], peer[1])
  compare("through emulated OpenGL", opengl[1], peer[1])
end

function parts.modes()
  print("Ms a frame at 1920x1080 in software")
  for _, mode in ipairs(MODES) do
    local ms = inside("mode", mode, 1920, 1080, 2400)
    local line = "  %-8s CPU: median %5.2f, 99th %5.2f    wall: median %5.2f, 99th %5.2f"
    print(line:format(mode, ms[1], ms[2], ms[4], ms[5]))
  end
end

---The CPU milliseconds of a whole launch, with a window.
local function cpu_of(executable, ...)
  return figures(scratch.build .. "/measure", executable, "play", "--window", "1280x720", ...)[2]
end

---Those of a frame, with the bot playing seed 1 at 60 frames a second, with sound.
local function frame_of(executable, mode, frames)
  local whole = cpu_of(executable, mode, "--bot", "--seed", 1, "--ticks", frames)
  return (whole - cpu_of(executable, mode, "--bot", "--seed", 1, "--ticks", 2)) / (frames - 2)
end

function parts.release()
  local peer = require("bench.release")()
  if not peer then return print("The release could not be built") end
  print("CPU ms at 1280x720, against the release")
  local function side_by_side(what, rounds, measure, ...)
    local arguments = { ... }
    local function of(executable)
      return function()
        return { measure(executable, table.unpack(arguments)) }
      end
    end
    local ours, theirs = in_turn(rounds, of(cli.executable), of(peer))
    compare(what, ours[1], theirs[1])
  end
  side_by_side("launch", 11, cpu_of, "--ticks", 2)
  for _, mode in ipairs(CLASSICS) do
    side_by_side("a frame of " .. mode, 3, frame_of, mode, 360)
  end
end

function parts.size()
  print("CPU ms a frame at 1280x720, a 1000x1000 maze against a 30x30")
  for _, mode in ipairs({ "dungeon", "keygate" }) do
    local function sized(size)
      return function()
        return inside("mode", mode, 1280, 720, 1500, "maze.shape=square", "maze.size=" .. size)
      end
    end
    local large, small = in_turn(3, sized(1000), sized(30))
    compare(mode .. ", median", large[1], small[1])
    compare(mode .. ", mean", large[3], small[3])
  end
end

function parts.autosave()
  print("Wall ms for a tick that autosaves, against a frame's 16.7")
  for _, size in ipairs({ 30, 1000 }) do
    local ms = inside("autosave", "dungeon", "maze.size=" .. size, "timer.seconds=999")
    local line = "  %4dx%-4d median %5.2f, worst %5.2f; any other tick %5.2f"
    print(line:format(size, size, ms[2], ms[3], ms[1]))
  end
end

function parts.memory()
  print("Peak MB in each quarter")
  local line = "  %-34s %8.1f %8.1f %8.1f %8.1f"
  print(line:format("an hour of bot play", table.unpack(inside("hour", table.unpack(CLASSICS)))))
  print(line:format("500 reloads", table.unpack(inside("reloads", "dungeon"))))
end

---The share of a core that a game's threads use over some seconds.
local function load_of(game)
  local function nanoseconds()
    local pid = game.process.pid
    local child = scratch.read(("/proc/%s/task/%s/children"):format(pid, pid)):match("%d+")
    local threads <close> = assert(io.popen(("cat /proc/%s/task/*/schedstat"):format(child)))
    local sum = 0
    for line in threads:lines() do
      sum = sum + line:match("^%d+")
    end
    return sum
  end
  os.execute("sleep 2")
  local before = nanoseconds()
  os.execute("sleep 4")
  return (nanoseconds() - before) / 4e9
end

function parts.idle()
  print("Percent of a core, music included")
  local function report(what, game)
    print(("  %-34s %8.2f"):format(what, 100 * load_of(game)))
  end
  local menu <close> = display:play({ "--window", "1280x720" })
  report("the title menu, left alone", menu)
  menu:close()
  local game <close> = display:play({ "dungeon", "--window", "1280x720" })
  report("playing, for comparison", game:press("x"))
  report("paused", game:press("Escape"):await("Paused"))
  game:press("Escape"):xdotool("windowminimize", game.id)
  report("minimised", game)
end

function parts.web()
  print("The web export in headless Chromium, against the native build, both in software")
  local function browser(...)
    return figures("node", "tests/bench/frames/browser.mjs", ...)
  end
  local function native(...)
    return figures(scratch.build .. "/measure", cli.executable, "play", "--window", "1280x720", ...)
  end
  local title, launch = in_turn(5, function()
    return browser("title")
  end, function()
    return in_turn(7, function()
      return native("--ticks", 2)
    end)
  end)
  compare(("ms to the title (%.1f MB)"):format(title[2]), title[1], launch[1])

  local frames = 540 -- no mode ends that soon
  for _, mode in ipairs(MODES) do
    local web = browser(mode, frames)
    compare(mode .. ", CPU ms a frame", web[1], frame_of(cli.executable, mode, frames))
    compare("  against native drawing alone", web[1], inside("mode", mode, 1280, 720, frames)[3])
    print(("  %-34s %8.2f"):format("  with Chromium's other threads", web[2]))
  end
end

---A display lasts ten minutes at most, so each part has its own.
local function on_a_display(part, ...)
  local opened <close> = window.display(2048, 1280)
  display = opened
  part(...)
end

assert(os.execute("cd tests/bench/frames && cp scene.lua love/*.lua " .. scratch.quote(love)))
on_a_display(inside, "assets", love)
for _, name in ipairs(arg[1] and arg or PARTS) do
  on_a_display(parts[name])
end
scratch.clean()
