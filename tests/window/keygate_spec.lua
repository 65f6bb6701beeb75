-- Plays keygate in a real window, with real keys and clicks.

local Graph = require("support.graph")
local cli = require("support.cli")
local window = require("support.window")

-- A mod that reports each cell entered, and where the cells are whenever the camera comes to rest.
local PROBE = [[
local mw = require("mazewright")
local shown, frames = nil, 0
mw.patch("keygate", { add = { mw.rule({
  id = "probe",
  on_enter = function(_, run, event)
    print(("step %d to %d;"):format(run:player(1).steps, event.cell))
  end,
  draw = function(_, run, view)
    local places = {}
    for cell = 1, run.maze.cells do
      places[cell] = ("%.0f,%.0f"):format(view:to_screen(run.maze:position(cell)))
    end
    local now = ("board %dx%d %s;"):format(view.width, view.height, table.concat(places, " "))
    frames = now == shown and frames + 1 or 0
    shown = now
    if frames == 3 then print(now) end
  end,
})() } })
]]

describe("keygate in a window", function()
  local display
  setup(function()
    display = window.display(1024, 768)
  end)
  teardown(function()
    display:close()
  end)

  it("is won by keys and clicks, through a resize, fullscreen, zoom and pan", function()
    local options = { "keygate", "--seed", "2", "--set", "maze.size=2" }
    local graph = Graph.new(cli.json({ "level", table.unpack(options) }))
    options.mods = cli.mods({ ["probe.lua"] = PROBE })
    table.move({ "--window", "640x480" }, 1, 2, #options + 1, options)
    local game <close> = display:play(options)
    local at, steps, places, layout = graph:find("start"), 0, {}, nil

    local function await_board(size)
      layout = game:wait("a new layout at " .. size, function()
        local last = game:stderr():match(".*(board [^;]*);")
        return last ~= layout and last and last:find(size, 1, true) and last
      end)
      places = {}
      for x, y in layout:gmatch("(-?%d+),(-?%d+)") do
        places[#places + 1] = { x = tonumber(x), y = tonumber(y) }
      end
    end

    local function by_click(cell)
      game:click(places[cell].x, places[cell].y)
    end

    local function by_keys(cell)
      local from, to = places[at], places[cell]
      local key = to.x > from.x and "Right" or "Left"
      game:press(to.y == from.y and key or key .. (to.y > from.y and "+Down" or "+Up"))
    end

    local function walk(goal, move)
      for _, cell in ipairs(graph:path(at, goal)) do
        move(cell)
        at, steps = cell, steps + 1
        game:await_stderr(("step %d to %d;"):format(steps, cell))
      end
    end

    await_board("640x480")
    walk(graph:find("key"), by_keys)
    game:await("You found the brass key"):press("Return"):await("Key and Gate")

    game:resize(500, 700)
    await_board("500x700")
    walk(graph:find("gate"), by_click)
    game:await("The brass gate lifts"):press("Return"):await("Key and Gate")

    game:press("F11")
    await_board("1024x768")
    game:xdotool("mousemove", 512, 400, "click", "--repeat", 12, "--delay", 1, 4)
    -- As close as it goes: four tiles to the window's height.
    repeat
      await_board("1024x768")
    until places[2].x - places[1].x >= 768 / 4
    local top = places[1].y
    game:drag(512, 400, 512, top < 0 and 440 or 360)
    repeat
      await_board("1024x768")
    until math.abs(places[1].y - top) > 30

    walk(graph:find("exit"), by_keys)
    game:await("You win!")
    assert.equal(0, game:close().status)
  end)
end)
