local cli = require("support.cli")
local scratch = require("support.scratch")
local window = require("support.window")

-- A small dungeon that reports where the player is.
local REPORTER = [[
local mw = require("mazewright")
local report = mw.rule({
  id = "report",
  setup = function(_, run) print("level " .. run.level) end,
  on_enter = function(_, _, event) print("cell " .. event.cell) end,
})
mw.patch("dungeon", {
  set = { maze = { size = 4 }, coins = { count = 3 }, timer = { seconds = 600 } },
  remove = { "teleporters" },
  add = { report() },
})
]]

--- For each cell, the next one on the way to `goal`.
local function ways_to(level, goal)
  local ways, frontier = { [goal] = goal }, { goal }
  for _, cell in ipairs(frontier) do
    for _, link in ipairs(level.links) do
      local other = link[1] == cell and link[2] or link[2] == cell and link[1]
      if other and not ways[other] then
        ways[other], frontier[#frontier + 1] = cell, other
      end
    end
  end
  return ways
end

local function things(level, kind)
  local cells = {}
  for _, thing in ipairs(level.things) do
    if thing.kind == kind then cells[#cells + 1] = thing.cell end
  end
  return cells
end

--- Taps arrow keys until the player is in `goal`, looking where they are after each.
local function walk(game, level, goal)
  local keys = { [1] = "Right", [-1] = "Left", [level.size[1]] = "Down", [-level.size[1]] = "Up" }
  local ways = ways_to(level, goal)
  while true do
    local log = game:stderr()
    local cell = tonumber(log:match(".*cell (%d+)\n")) or things(level, "start")[1]
    if cell == goal or log:find("level 2") then return end
    game:press(keys[ways[cell] - cell]):wait("a step", function()
      return game:stderr() ~= log
    end)
  end
end

local function loudest(path)
  local mix, peak = scratch.exists(path) and scratch.read(path) or "", 0
  for at = 1, #mix - 1, 62 do
    peak = math.max(peak, math.abs((string.unpack("<i2", mix, at))))
  end
  return peak
end

local function picture_size(path)
  local width, height = string.unpack(">I4I4", scratch.read(path), 17)
  return { width, height }
end

describe("in a real window", function()
  local display

  lazy_setup(function()
    display = window.display(1024, 768)
  end)

  lazy_teardown(function()
    display:close()
  end)

  it("keys lead through the menu and clear a level, with sound", function()
    local mods, mix = cli.mods({ ["report.lua"] = REPORTER }), scratch.folder() .. "/mix.raw"
    local level = cli.json({ "level", "dungeon", "--seed", "3", mods = mods })
    local env = { SDL_AUDIODRIVER = "disk", SDL_DISKAUDIOFILE = mix }
    local game <close> =
      display:play({ "--seed", "3", "--window", "640x480", mods = mods, env = env })

    game:await("Mazewright"):press("Return"):await("Choose a game"):press("Return"):await("Dungeon")
    game:press("Up", "Up", "Return"):await_stderr("level 1") -- Classic is the last way
    for _, kind in ipairs({ "coin", "exit" }) do
      for _, cell in ipairs(things(level, kind)) do
        walk(game, level, cell)
      end
    end
    game:await_stderr("level 2"):await("Level 1 cleared"):press("Escape"):await("Paused")
    assert.equal(0, game:close().status)
    assert.is_true(loudest(mix) > 1000)
  end)

  it("F11 and Alt+Enter switch to the full screen and back, with no audio device", function()
    local game <close> = display:play({ "--window", "640x480", env = { SDL_AUDIODRIVER = "none" } })
    game:await("Mazewright"):press("F11"):await_size(1024, 768)
    game:press("alt+Return"):await_size(640, 480)
    assert.equal("Mazewright", game:title())
    assert.equal(0, game:close().status)
  end)

  it("desktop tools find the window by its name", function()
    local game <close> = display:play({ "dungeon", "--window", "640x480" })
    assert.equal(game.id, game:await("Dungeon"):xdotool("search", "--name", "Mazewright"))
  end)

  it("a name is typed, and the menus lay out anew for the mouse after a resize", function()
    local mods = cli.mods({
      ["names.lua"] = [[
        local mw = require("mazewright")
        local function report(_, run) print(run:player(1).name) end
        mw.patch("race", { add = { mw.rule({ id = "report", setup = report })() } })
      ]],
    })
    local game <close> = display:play({ "--window", "800x500", mods = mods })
    game:await("Mazewright"):press("Return"):await("Choose a game"):resize(430, 700)
    game:click(110, 380):await("Labyrinth Race"):press("Up", "Return")
    game:await("Custom"):press("Down", "Return"):await("Labyrinth Race")
    game:press("Down", "Down", "Return"):await("Name of player 1")
    game:type("Was dx"):press("BackSpace", "Return"):await("Labyrinth Race")
    game:press("Up", "Up", "Return"):await_stderr("Was d\n")
  end)

  it("a code that is copied can be pasted and played", function()
    local game <close> = display:play({ "keygate", "--seed", "x y", "--window", "640x480" })
    game:await("Key and Gate"):press("Escape"):await("Paused"):press("Up", "Return", "Up", "Return")
    game:await("Mazewright"):press("Return"):await("Choose a game")
    game:press("Up", "Return"):await("Shared code"):press("ctrl+v", "Return"):await("Key and Gate")
  end)

  it("the game pauses when it loses the keyboard", function()
    local game <close> = display:play({ "dungeon", "--window", "640x480" })
    game:await("Dungeon"):xdotool("windowminimize", game.id)
    game:await("Paused")
  end)

  it("a script's error is shown and logged, and the game goes on", function()
    local mods = cli.mods({
      ["oops.lua"] = [[
        local mw = require("mazewright")
        local oops = mw.rule({ id = "oops", on_tick = function() error("no luck") end })
        mw.mode({ id = "oops", rules = { mw.rules.exit(), oops() } })
      ]],
    })
    local game <close> = display:play({ "oops", "--window", "640x480", mods = mods })
    game:press("x"):await("A script went wrong"):await_stderr("oops.lua:2: no luck")
    game:press("Escape"):await("Mazewright")
    assert.equal(1, game:close().status)
  end)

  it("--ticks stops with the result that sim gives, and --screenshot draws it", function()
    local path = scratch.folder() .. "/last.png"
    local words = { "dungeon", "--seed", "5", "--bot", "--ticks", "45" }
    local simulated = cli.ok({ "sim", table.unpack(words) })
    local call = { "play", "--window", "640x480", "--screenshot", path, table.unpack(words) }
    call.env = { DISPLAY = display.name, SDL_VIDEODRIVER = "x11", SDL_AUDIODRIVER = "dummy" }
    assert.equal(simulated.stdout, cli.ok(call).stdout)
    assert.same({ 640, 480 }, picture_size(path))
  end)
end)

describe("with no display", function()
  local env = { DISPLAY = false, WAYLAND_DISPLAY = false, SDL_VIDEODRIVER = false }

  it("play says so, and points to sim", function()
    local result = cli.run({ "play", "dungeon", env = env })
    assert.equal(1, result.status)
    assert.matches("display.*sim", result.stderr)
  end)

  it("a misspelt mode is still wrong usage", function()
    assert.equal(2, cli.run({ "play", "dungoen", env = env }).status)
  end)

  it("sim draws its ending", function()
    local path = scratch.folder() .. "/end.png"
    cli.ok({ "sim", "dungeon", "--bot", "--screenshot", path, "--window", "300x500", env = env })
    assert.same({ 300, 500 }, picture_size(path))
  end)
end)
