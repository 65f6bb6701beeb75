-- Continue, Records, replays, medals, the daily maze and shared codes, as a player meets them.

local calendar = require("host.keeping.calendar")
local codes = require("host.keeping.codes")
local input = require("native.input")
local scratch = require("support.scratch")
local shell = require("support.shell")
local system = require("native.system")
local text = require("lib.text")

local MODS = {
  ["hall/init.lua"] = [[
    local mw = require("mazewright")
    local exit, hall = mw.rules.exit(), { file = "hall.txt" }
    mw.mode({ id = "hall", title = "Hall", maze = hall, rules = { exit } })
    local levels = mw.rules.levels({ count = 2 })
    mw.mode({ id = "stairs", title = "Stairs", maze = hall, rules = { exit, levels } })
  ]],
  ["hall/hall.txt"] = "#######\n#S...E#\n#######\n",
}

---Starts the program on the data folder of an earlier start, if there is one.
local function start(mode, earlier)
  local user = earlier and earlier.options.user
  return shell.start({ target = mode, mods = MODS, seed = "1", user = user })
end

local function ticks(game)
  return game:session().status.ticks
end

local function win(game, dawdle)
  return game:tick(dawdle):hold("key:Right"):await("You win!", 300)
end

---The title, after a game that was won in a little over `dawdle` ticks.
local function after_a_win(dawdle)
  return win(start("hall"), dawdle):choose("Main menu"):await("")
end

---Does what a player would to get going, on any device.
local function stir(game, device)
  if device == "keys" or device == "pad" then
    return game:press(device == "pad" and "pad:dpup" or "key:Up")
  end
  return game:tap(400, 150, device)
end

---Enters text by the keyboard, or else by the keys on screen.
local function enter(game, words, device)
  if device == "keys" then return game:send({ type = "text", text = words }):press("key:Return") end
  for character in words:gmatch(".") do
    local shifted = character:find("[:=]")
    if shifted then game:choose("Shift", device) end
    game:choose(character, device)
    if shifted then game:choose("Shift", device) end
  end
  return game:choose("Done", device)
end

local function ask_for_code(device)
  return start():choose("Play", device):choose("Play a shared code", device)
end

for _, device in ipairs(shell.DEVICES) do
  describe("with " .. device .. ", a player", function()
    it("continues a game, which waits until they move", function()
      local left = start("hall"):tick(40)
      local stopped_at = ticks(left)
      local game = start(nil, left):choose("Continue Hall", device):await_game():tick(30)
      assert.equal(stopped_at, ticks(game))
      assert.is_true(ticks(stir(game, device):tick(5)) > stopped_at)
    end)

    it("picks one of several games to continue", function()
      local game = start(nil, start("stairs", start("hall"):tick(5)):tick(5))
      game:choose("Continue", device):choose("Hall", device):await_game()
      assert.equal("hall:hall", game:session().spec.mode)
    end)

    it("watches a best run from Records, pauses, seeks, speeds up and comes back", function()
      local game = after_a_win(400):choose("Records", device)
      assert.matches("Won in 0:07", game:words())
      local playback = game:choose("Hall", device):await("Replay"):tick(10):top().playback
      game:draw():choose("Pause", device)
      local paused_at = playback.status.ticks
      game:tick(20)
      assert.equal(paused_at, playback.status.ticks)
      game:choose("+ 5 s", device)
      assert.equal(paused_at + 300, playback.status.ticks)
      game:choose("− 5 s", device):draw():choose("1×", device):draw():choose("Play", device)
      assert.equal(paused_at + 2, playback.status.ticks)
      game:tick(300):draw()
      assert.equal("won", playback.status.outcome)
      game:choose("Again", device)
      assert.equal(2, playback.status.ticks)
      game:choose("Close", device):await("Records"):back(device):await("")
    end)

    it("plays the daily maze, with the usual options whatever was set", function()
      local game = start():choose("Play", device):choose("Dungeon", device):choose("Custom", device)
      game:choose("Dungeon", device)
      local before = calendar.daily_seed(system.time())
      game:raise("Maze shape", device):choose("Daily maze", device):await_game()
      local spec = game:session().spec
      assert.is_true(spec.seed == before or spec.seed == calendar.daily_seed(system.time()))
      assert.same({}, spec.set)
    end)

    it("enters a shared code", function()
      local shared = { mode = "hall:stairs", seed = "7", set = { "levels.count=3" } }
      local spec =
        enter(ask_for_code(device), codes.write(shared), device):await_game():session().spec
      assert.same(shared, { mode = spec.mode, seed = spec.seed, set = spec.set })
    end)
  end)
end

describe("a shared code", function()
  it("is copied from the pause menu, and gives the same game", function()
    local copy = stub(input, "copy")
    finally(function()
      copy:revert()
    end)
    local game = start("dungeon")
    local first = game:session():result()
    game:back():choose("Seed 1")
    game = enter(ask_for_code("keys"), copy.calls[1].vals[1], "keys"):await_game():tick()
    assert.same(first, game:session():result())
  end)

  it("stays on screen to be mended if it has a slip", function()
    local code = codes.write({ mode = "dungeon", seed = "7", set = {} })
    local game = enter(ask_for_code("keys"), code:sub(1, -2), "keys")
    assert.matches("not a whole code", game:words())
    assert.equal("7", enter(game, code:sub(-1), "keys"):await_game():session().spec.seed)
  end)

  it("says when its game is not installed", function()
    local code = codes.write({ mode = "heist:vault", seed = "7", set = {} })
    assert.matches("needs the mod “heist”", enter(ask_for_code("keys"), code, "keys"):words())
  end)

  it("lets the players of a race choose their seats", function()
    local code = codes.write({ mode = "race", seed = "7", set = { "maze.size=5" } })
    local game = enter(ask_for_code("keys"), code, "keys"):raise("Player 2"):choose("Start")
    local session = game:await_game():session()
    assert.same({ "7", { "maze.size=5" } }, { session.spec.seed, session.spec.set })
    assert.equal("easy", session.drive.bots[2])
  end)
end)

describe("a new game", function()
  it("asks before it replaces one that has got past its first level", function()
    local left = start("stairs"):hold("key:Right")
    repeat
      left:tick()
    until left:session().status.level == 2 or ticks(left) > 300
    local game = start(nil, left):choose("Play"):choose("Stairs")
    game:await("Start again?"):choose("Continue that one"):await_game()
    assert.equal(2, game:session().status.level)
    game = start(nil, game):choose("Play"):choose("Stairs"):choose("New game")
    assert.equal(1, game:await_game():session().status.level)
  end)

  it("shows the ghost of the best run, only on the same seed", function()
    local game = win(start("hall"), 60):release("key:Right"):choose("Race your ghost"):await_game()
    assert.equal(ticks(game:tick(20):draw()), game:session().ghost.status.ticks)
    assert.is_nil(game:session().problem)
    assert.is_nil(win(game):choose("Play again"):await_game():session().ghost)
  end)
end)

describe("the replay viewer", function()
  local function watch()
    return after_a_win(400):choose("Records"):choose("Hall"):await("Replay")
  end

  it("seeks to where the timeline is tapped", function()
    local game = watch():draw():choose("Pause")
    local line, playback = game:top().timeline, game:top().playback
    game:tap(line.x + line.w / 2, line.y + 9, "mouse")
    assert.near(playback.last_tick / 2, playback.status.ticks, 1)
  end)

  it("hides its panel when left alone, and a touch only brings it back", function()
    local game = watch():tick(200):draw(4)
    local viewer, close = game:top(), game:find("Close")
    assert.equal(0, viewer.shown)
    game:tap(close.x + 9, close.y + 9, "touch"):tick(30):draw(4)
    assert.same({ "Replay", 1 }, { game:title(), viewer.shown })
  end)
end)

describe("a medal", function()
  it("is drawn on the ending", function()
    local game = win(start("hall"), 30):draw(3)
    assert.equal("You win!", game:title())
    assert.equal("silver", game:session().keeper.standing.medal)
  end)
end)

describe("the title", function()
  it("gathers the screens of mods on a page of their own if there are several", function()
    local source = [[for i = 1, 9 do
      require("mazewright").screen({ id = "s" .. i, title = "Page " .. i, build = function() end })
    end]]
    local game = shell.start({ mods = { ["pages.lua"] = source } })
    assert.equal(game:menu().extent, game:menu().view.h)
    game:choose("Extras"):choose("Page 9"):await("Page 9")
  end)
end)

describe("Records", function()
  it("says what will be there", function()
    assert.matches("Win a game.*Every game", start():choose("Records"):words())
  end)

  it("lists a damaged replay, and says what is wrong with it", function()
    local name = "2030-01-01_120000_abcd.replay"
    local user = scratch.folder({ ["replays/" .. name] = "torn" })
    local game = shell.start({ user = user }):choose("Records")
    assert.equal("Cannot be read", text.format((game:find(name).show())))
    game:choose(name):await("That did not work"):choose("Back"):await("Records")
  end)
end)

describe("a mode whose mod does not load", function()
  local BROKEN = { ["heist.lua"] = "local mw = require('mazewright')\nmw.mood({})" }

  it("shows the mod's error to someone who is watching", function()
    local game = shell.start({ target = "heist", mods = BROKEN })
    assert.equal("heist did not load", game:title())
    assert.matches("heist.lua:2", game:words())
  end)

  it("ends the program if nobody is", function()
    local started, found = pcall(shell.start, { target = "heist", mods = BROKEN, ticks = 5 })
    assert.is_false(started)
    assert.matches("heist.lua did not load", found.message)
  end)
end)

describe("a save whose mod has changed", function()
  it("says what was adjusted before it goes on", function()
    local source = [[local mw = require("mazewright")
      local r = mw.rule({ id = "r", options = { k = { default = 3, max = %d } } })
      mw.mode({ id = "own", title = "Own", rules = { mw.rules.exit(), r() } })]]
    local first =
      shell.start({ target = "own", set = { "r.k=9" }, mods = { ["own.lua"] = source:format(9) } })
    first:tick(5):session():close()
    local game =
      shell.start({ user = first.options.user, mods = { ["own.lua"] = source:format(5) } })
    game:choose("Continue Own"):await("The rules have changed")
    assert.matches("r.k=9 is out of range now, so the game goes on with r.k=5.", game:words())
    game:choose("Continue"):await("Own"):press("key:Up"):tick(3)
    assert.is_true(ticks(game) > 5)
  end)
end)

describe("a round against a rival", function()
  local function listed(seats)
    local game = shell.start({
      mods = {
        ["duel.lua"] = [[local mw = require("mazewright")
          mw.mode({ id = "duel", title = "Duel", players = { 2, 2 },
            match = { wins = 3, names = { "Red", "Blue" } },
            rules = { mw.rule({ id = "r", on_tick = function(_, run) run:win(2) end })() } })]],
      },
    })
    require("screens.launch").open({ mode = "duel", seats = seats }).session:tick({})
    return game:choose("Records"):find("Duel").show()
  end

  it("is listed under its winner, and as lost if that was a bot", function()
    assert.equal("Blue won in 0:00", text.format((listed({ {}, {} }))))
    assert.equal("Lost to Blue after 0:00", text.format((listed({ {}, { bot = "easy" } }))))
    assert.equal("Ann won in 0:00", text.format((listed({ { bot = "easy" }, { name = "Ann" } }))))
  end)
end)
