-- The work whose allocations tests/unit/script/allocation_test.c fails. Each function returns
-- whether its results were right, or raises.

local workout = {}

function workout.nothing()
  return true
end

function workout.echo(...)
  return ...
end

function workout.guest()
  local guest <close> = require("native.guest").new("guests.workout")
  local _, echo = assert(guest:call("echo", { "text" }))
  local ok, found = guest:call("missing")
  return echo[1] == "text" and not ok and found.status == 1
end

function workout.data()
  local data, sandbox = require("native.data"), require("native.sandbox")
  local long = ("ab "):rep(400):gsub("(%a)(%a)", "%2%1")
  local value = data.from_json(data.to_json(data.copy({ b = { 2, 1 }, a = long })))
  table.sort(value.b)
  local keys = coroutine.wrap(function()
    for key in pairs(sandbox.view(value)) do
      coroutine.yield(key)
    end
  end)
  local one = sandbox.load("return b[1]", "mods/a.lua", value)()
  return keys() == "a" and value.a == long and one == 1
end

function workout.mazes()
  local native, right = require("native.maze"), true
  for _, algorithm in ipairs(native.algorithms) do
    local shape = algorithm == "rings" and "polar" or "square"
    local maze = native.generate({ shape = shape, size = 3, algorithm = algorithm })
    right = right and #maze:path(1, 9) == maze:distances(1)[9] + 1
  end
  local maze = native.restore(native.generate({ size = 4, rooms = 1, braid = 50 }):export())
  maze:braid(100, 1, { keep = maze:cut_cells() })
  maze:bridges()
  maze:walls()
  maze:light(0.5, 0.5, 2)
  maze:path(1, 16, { costs = { 2 }, blocked = { 6 } })
  return right and select(2, maze:components()) == 1 and maze:sight(1, 2)[1] == 1
end

function workout.drawing()
  local gfx, window = require("native.gfx"), require("native.window")
  assert(window.open({ offscreen = true, width = 16, height = 16 }))
  local canvas = gfx.canvas(8, 8)
  canvas:blur(2)
  gfx.draw(canvas, 0, 0, 12, 12)
  gfx.polygon({ 0, 0, 9, 1, 4, 9 }, { "#000000", "#ffffff", radial = { 4, 4, 4 } }, 2)
  gfx.begin_light("#808080")
  gfx.light(8, 8, 6, "#ffffff")
  gfx.end_light(1)
  return window.screenshot():sub(2, 4) == "PNG"
end

return workout
