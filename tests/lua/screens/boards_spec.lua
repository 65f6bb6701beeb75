-- What a game that counts its steps shows on its board, and keeps off it.

local shell = require("support.shell")
local style = require("ui.style")
local window = require("native.window")

local WIDTH, HEIGHT = 1280, 720

local function count(wanted)
  local found = 0
  for y = 0, HEIGHT - 1, 4 do
    for x = 0, WIDTH - 1, 4 do
      if ("%02x%02x%02x"):format(window.pixel(x, y)) == wanted then found = found + 1 end
    end
  end
  return found
end

local function start(options)
  options.window = { WIDTH, HEIGHT }
  return shell.start(options):await_game():tick(30):draw(10)
end

describe("the first board of burrows", function()
  it("has the card with the controls beside its tiles", function()
    local game = start({ target = "burrows", hesitant = true })
    local card = game:session():view("find_room", "probe", 335, 160)
    for y = card.y, card.y + card.h, 10 do
      for x = card.x, card.x + card.w, 10 do
        assert.is_nil(game:session():view("cell_at", x, y))
      end
    end
  end)

  it("shows the way to the tile under the pointer, until a key is pressed", function()
    local game, scale = start({ target = "burrows" }), style.fit(WIDTH, HEIGHT)
    assert.equal(0, count("7fe6ff"))
    game:point("hover", 745 / scale, 545 / scale):tick():draw()
    assert.is_true(count("7fe6ff") > 100)
    game:press("key:Right"):tick():draw()
    assert.equal(0, count("7fe6ff"))
  end)
end)

describe("the move that wins a game of turns", function()
  local MODE = [[
    local mw = require("mazewright")
    mw.theme({ id = "dot", light = false, player = function(_, run, view, _, x, y)
      local home = x == run.maze:position(run:cells("exit")[1])
      view:circle(x, y, 0.3, home and "#00ff00" or "#ff0000")
    end })
    mw.mode({ id = "hall", theme = "dot", move = { style = "step" }, maze = { file = "hall.txt" },
      rules = { mw.rules.exit() } })
  ]]

  it("is drawn to its end", function()
    local mods = { ["hall/init.lua"] = MODE, ["hall/hall.txt"] = "####\n#SE#\n####\n" }
    local game = start({ target = "hall", mods = mods })
    game:press("key:Right"):await("You win!"):draw(40)
    assert.is_true(count("00ff00") > 0)
  end)
end)
