-- A game of two short levels, to export and to play through.

local assert = require("luassert")
local scratch = require("support.scratch")

local corridor = {}

local GAME = 'return { id = "corridor", title = "%s", version = "1.2", author = "Zoë 🐀" }'

local MODE = [[
local mw = require("mazewright")
local report = mw.rule({
  id = "report",
  on_enter = function(_, run, step) print(("level %d, cell %d."):format(run.level, step.cell)) end,
  on_start = function(_, run) print(("level %d starts"):format(run.level)) end,
})
mw.mode({
  id = "corridor",
  title = "Corridor",
  move = { style = "step" },
  rules = { mw.rules.exit(), mw.rules.levels(), report() },
  stages = { { maze = { file = "1.txt" } }, { maze = { file = "2.txt" } } },
})
]]

corridor.TITLE = "Le Défilé 迷"

---The game's folder. Its icon's quarters are red, green, half-clear blue and clear, clockwise.
function corridor.source()
  local folder = scratch.folder({
    ["game.lua"] = GAME:format(corridor.TITLE),
    ["modes/corridor/init.lua"] = MODE,
    ["modes/corridor/1.txt"] = "#####\n#S.E#\n#####\n",
    ["modes/corridor/2.txt"] = "######\n#S..E#\n######\n",
    ["assets/.keep"] = "",
  })
  local quarters = [[\( xc:red xc:lime +append \) \( xc:none xc:'#0000ff80' +append \) -append]]
  local icon = scratch.quote("PNG32:" .. folder .. "/assets/icon.png")
  assert(
    os.execute(("convert -background none %s -sample 128x128 -strip %s"):format(quarters, icon))
  )
  return folder
end

local function step(game, level, cell)
  game:press("Right"):await_stderr(("level %d, cell %d."):format(level, cell))
end

-- Wine loses the keys that come before the game's first frame.
local function drawn(game, picture)
  game:wait("a picture", function()
    return (tonumber(game.display:run("identify", "-format", "%k", game:screenshot(picture))) or 0)
      > 100
  end)
  return game
end

local function quit(game)
  assert.equal(0, game:press("alt+F4"):finish().status)
end

---With keys, goes through the menu, clears a level, quits in the next, starts again and continues.
---@param start fun(): table starts the game, as `display:play` does
---@param picture string where to put a screenshot
function corridor.play_through(start, picture)
  local first <close> = start()
  drawn(first):await(corridor.TITLE):press("Return"):await_stderr("level 1 starts")
  step(first, 1, 8)
  first:press("Right"):await_stderr("level 2 starts")
  first:await("Level 1 cleared"):await("Corridor")
  step(first, 2, 9)
  first:press("Escape"):await("Paused")
  quit(first)

  local second <close> = start()
  drawn(second):await(corridor.TITLE):press("Return"):await("Corridor")
  step(second, 2, 10)
  assert.is_nil(second:stderr():find("level 1"))
  quit(drawn(second, picture))
end

return corridor
