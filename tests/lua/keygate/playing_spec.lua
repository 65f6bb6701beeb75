-- Plays keygate through the menus' own input path, offscreen.

local Graph = require("support.graph")
local mazes = require("native.maze")
local scratch = require("support.scratch")
local shell = require("support.shell")
local text = require("lib.text")
local window = require("native.window")

local HOP = 30 -- ticks, with some to spare

-- A mod that makes the run's score the rat's cell, where a spec can read it.
local TRACKER = [[
local mw = require("mazewright")
local function track(_, run) run:add_score(run:player(1).cell - run.score) end
local tracker = mw.rule({ id = "tracker", on_start = track, on_enter = track })
mw.patch("keygate", { add = { tracker() } })

-- Hexes with no walls between them, and the rat in the middle.
local open = mw.rule({ id = "open", setup = function(_, run)
  for cell = 1, run.maze.cells do
    for _, other in ipairs(run.maze:neighbours(cell)) do run.maze:link(cell, other) end
  end
  run:set_start(1, 19)
end })
mw.mode({ id = "field", maze = { shape = "hex", size = 3 }, move = { style = "hop" },
  rules = { open(), tracker() } })
]]

local function start(mode, mods, set)
  local game = shell.start({ target = mode, seed = "1", mods = mods, set = set })
  return game:tick(HOP):draw(8)
end

local function cell_of(game)
  return game:session().status.score
end

---A pixel well inside a cell.
local function pixel_of(game, cell)
  local width, height = window.size()
  local sum_x, sum_y, count = 0, 0, 0
  for y = 0, height, 16 do
    for x = 0, width, 16 do
      if game:session():view("cell_at", x, y) == cell then
        sum_x, sum_y, count = sum_x + x, sum_y + y, count + 1
      end
    end
  end
  return sum_x // count, sum_y // count, count
end

local function tap(game, cell)
  local x, y = pixel_of(game, cell)
  return game:send({ type = "tap", x = x, y = y })
end

local function graph_of(game)
  return Graph.new(game:session():ask("inspect.level"))
end

local function dialog_of(game)
  local dialog = game:session().status.dialog
  return dialog and text.format(dialog.title) .. " / " .. text.format(dialog.text)
end

describe("steering on hexes", function()
  local maze = mazes.new({ shape = "hex", size = 3 })
  local WAYS = {
    left = { "left" },
    right = { "right" },
    ["up-left"] = { "up", "left" },
    ["up-right"] = { "right", "up" },
    ["down-left"] = { "left", "down" },
    ["down-right"] = { "down", "right" },
  }
  local DEVICES = {
    arrows = { up = "key:Up", down = "key:Down", left = "key:Left", right = "key:Right" },
    stick = { up = "pad:lefty-", down = "pad:lefty+", left = "pad:leftx-", right = "pad:leftx+" },
  }

  for device, controls in pairs(DEVICES) do
    it("reaches all six neighbours with " .. device .. " worked by uneven fingers", function()
      local game = start("field", { ["trial.lua"] = TRACKER })
      for _, way in ipairs({ "left", "right", "up-left", "down-right", "up-right", "down-left" }) do
        local expected = maze:facing(cell_of(game), way)
        for _, half in ipairs(WAYS[way]) do
          game:hold(controls[half]):tick(3)
        end
        for _, half in ipairs(WAYS[way]) do
          game:tick(3):release(controls[half])
        end
        assert.equal(expected, cell_of(game:tick(HOP)), way)
      end
    end)
  end

  it("loses no quick tap", function()
    local game = start("field", { ["trial.lua"] = TRACKER })
    assert.equal(20, cell_of(game:press("key:Right"):tick(HOP)))
    assert.equal(maze:facing(20, "up-left"), cell_of(game:press("key:Q"):tick(HOP)))
  end)
end)

describe("keygate", function()
  it("walks to a tapped tile only if it has been seen", function()
    local game = start("keygate", { ["trial.lua"] = TRACKER })
    local graph = graph_of(game)
    local home, exit = graph:find("start"), graph:find("exit")
    assert.equal(home, cell_of(tap(game, exit):tick(HOP)))
    local next_door = graph:path(home, exit)[1]
    assert.equal(next_door, cell_of(tap(game, next_door):tick(HOP)))
  end)

  it("rings a tapped tile for a moment", function()
    local game = start("keygate")
    local before = window.screenshot()
    tap(game, graph_of(game):find("start")):tick():draw()
    assert.is_true(before ~= window.screenshot())
    assert.is_true(before == (game:draw(8) and window.screenshot()))
  end)

  it("names the next goal in each dialog, and scores against par", function()
    local level = scratch.file("level.txt", "#######\n#K.SGE#\n#######\n")
    local game = shell.start({ target = "keygate", level = level }):tick(HOP):draw()
    local function walk(cell)
      local said = dialog_of(tap(game, cell):tick(4 * HOP))
      if said then game:press("key:Return"):tick(HOP):draw() end
      return said
    end
    assert.equal("The brass gate is locked / Find the brass key.", walk(12))
    assert.is_nil(walk(10))
    assert.is_nil(walk(11))
    assert.equal("You found the brass key / Open the brass gate.", walk(9))
    assert.equal("The brass gate lifts / Reach the exit.", walk(12))
    walk(13)
    assert.equal("won", game:session().status.outcome)
    assert.equal(1000 * 6 // 8, game:session().status.score)
  end)

  it("turns a tile face up when it comes into sight", function()
    local game = start("keygate", nil, { "fog.radius=1.2" })
    local graph = graph_of(game)
    local route = graph:path(graph:find("start"), graph:find("exit"))
    local x, y = pixel_of(game, route[2])
    local before = window.pixel(x, y + 9)
    tap(game, route[1]):tick(HOP):draw(8)
    assert.is_true(before < 140 and window.pixel(x, y + 9) > 150)
  end)

  it("zooms by wheel and pinch, and pans by dragging", function()
    local game = start("keygate")
    local x, y, area = pixel_of(game, 46)
    game:send({ type = "wheel", x = x, y = y, dy = 3 }):tick():draw(10)
    local wheeled = select(3, pixel_of(game, 46))
    game:send({ type = "pinch", x = x, y = y, scale = 1.5 }):tick():draw(10)
    local pinched_x, _, pinched = pixel_of(game, 46)
    assert.is_true(wheeled > 1.5 * area and pinched > 1.5 * wheeled)

    local way = pinched_x < x and 1 or -1
    game:send({ type = "drag", x = x, y = y, dx = 100 * way }):tick():draw(10)
    assert.near(pinched_x + 100 * way, pixel_of(game, 46), 12)
  end)

  it("draws every shape, in high contrast too", function()
    local preferences = require("screens.preferences")
    for i, shape in ipairs({ "square", "polar", "triangle", "hex" }) do
      local game = shell.start({ target = "keygate", bot = true, set = { "maze.shape=" .. shape } })
      preferences.set("high_contrast", i % 2 == 0)
      for _ = 1, 12 do
        game:tick(7):draw()
      end
      assert.is_nil(game:session().problem)
    end
  end)
end)
