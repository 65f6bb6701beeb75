-- Measures the editor's frames on levels of 200 by 200, beside those of playing the first. Each
-- frame is a tick and a drawing in software, with the verdict being worked out all the while.

package.path = "tests/?.lua;" .. package.path

local guests = require("screens.editor.guests")
local opening = require("screens.editor.opening")
local scratch = require("support.scratch")
local shell = require("support.shell")
local starters = require("screens.editor.starters")
local window = require("native.window")
local app = require("screens.app")

local FRAMES, BUDGET = 240, 1000 / 60

local game = shell.start({ window = { 1280, 720 } })
local editor

local function frame(act, n)
  local began = os.thread_clock()
  act(n)
  app.tick()
  window.begin_frame()
  app.draw(1, 1 / 60)
  return 1000 * (os.thread_clock() - began)
end

---A point that wanders over the board, in units.
local function wander(n)
  local board = editor.board
  return board.x + board.w * (0.5 + 0.22 * math.sin(n / 23)),
    board.y + board.h * (0.5 + 0.4 * math.sin(n / 17))
end

---Strokes of a second, with half a second between them in which the verdict is begun.
local function draw(n)
  local phase = n % 90
  local kind = phase == 1 and "down" or phase == 60 and "up" or phase < 60 and phase > 1 and "drag"
  game:point(kind or "hover", wander(n))
end

local function with_brush(number)
  return function(n)
    if n == 1 then editor:take_brush(editor.brushes[number]) end
    draw(n)
  end
end

local function zoom(n)
  local x, y = wander(0)
  if n % 6 == 0 then game:point("wheel", x, y, { dy = n // 72 % 2 == 0 and -1 or 1 }) end
end

local function pan(n)
  local x, y = wander(n)
  game:point("hover", x, y, { middle = true })
end

local function undo(n)
  if n % 10 == 0 then game:hold(n % 40 < 20 and "key:Z" or "key:Y") end
end

local function nothing() end

---Does something to the whole level again and again, as soon as the last is done and seen.
local function sweeping(work)
  local rest, count = 0, 0
  return function(n)
    rest = editor.hand.labour:is_under_way() and n > 1 and 0 or rest + 1
    if n > 1 and rest < 20 then return end
    rest, count = 0, count + 1
    work(editor.hand, count)
  end
end

local function clear_or_carve(hand, count)
  if count == 1 then return hand:select_all() end
  if count % 2 == 0 then return hand:clear() end
  hand:carve(count)
end

local function resize(hand, count)
  local side = 200 + 2 * (count % 2)
  hand:resize({ shape = hand.document:level().shape, size = { side, side } })
end

local function measure(name, act, peer)
  local times, late = {}, 0
  for n = 1, FRAMES do
    times[n] = frame(act, n)
    late = late + (times[n] > BUDGET and 1 or 0)
  end
  game:point("up", 0, 0):tick()
  table.sort(times)
  local median = times[FRAMES // 2]
  local line = "  %-26s %6.1f %6.1f %6.1f %5d %6.2fx"
  print(
    line:format(
      name,
      median,
      times[FRAMES * 99 // 100],
      times[FRAMES],
      late,
      median / (peer or median)
    )
  )
  return median
end

local peer
for _, case in ipairs({ { "dungeon", "square" }, { "vault", "tiles" } }) do
  local mode, shape = table.unpack(case)
  local level = starters.plain(guests.palette(mode), { shape = shape, size = { 200, 200 } }, 1)
  opening.show(mode, { level })
  editor = game:top()
  print(("%s on 200x200 %s at 1280x720, CPU ms a frame"):format(mode, shape))
  print(("  %-26s %6s %6s %6s %5s %7s"):format("", "median", "99%", "worst", "late", "to play"))

  if not peer then
    editor:play()
    game:tick(60)
    peer = measure("playing it", nothing)
    game:press("key:Tab"):await("Level editor")
  end
  game:tick(30):draw()

  local last_thing = 3 + #editor.palette.entries
  measure("judging, seen whole", nothing, peer)
  measure("drawing floor, seen whole", with_brush(2), peer)
  editor.camera:zoom(14)
  measure("placing things, close", with_brush(last_thing), peer)
  assert(#editor.document:level().things > 2, "nothing was placed")
  measure("drawing walls, close", with_brush(1), peer)
  measure("undoing and redoing", undo, peer)
  measure("panning", pan, peer)
  measure("zooming", zoom, peer)
  editor.camera:fit()
  measure("clearing and carving all", sweeping(clear_or_carve), peer)
  measure("resizing", sweeping(resize), peer)
end
scratch.clean()
