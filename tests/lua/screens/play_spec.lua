local scratch = require("support.scratch")
local shell = require("support.shell")
local style = require("ui.style")
local system = require("native.system")
local text = require("lib.text")
local window = require("native.window")

-- A corridor whose score tells which cell the player is in.
local HALL = [[
local mw = require("mazewright")
mw.action({ id = "wish", label = "Wish", keys = { "E" }, button = "y" })
local guide = mw.rule({
  id = "guide",
  on_enter = function(_, run, event)
    run:add_score(event.cell - run.score)
  end,
  on_action = function(_, run)
    run:dialog({ title = "A genie", text = "Well?", choices = { "Gold", "Doom", "Chaos" } })
  end,
  on_choice = function(self, run, event)
    if event.choice == 1 then run:add_score(1000) end
    if event.choice == 2 then run:lose("The genie laughs.") end
    if event.choice == 3 then return self.state.lamp.rub end
  end,
})
local rules = { mw.rules.exit(), guide() }
mw.mode({ id = "hall", title = "Hall", maze = { file = "hall.txt" }, rules = rules })
local bottomless = mw.rule({ id = "deep", setup = function(_, run) run:set_levels(1000000) end })
mw.mode({
  id = "pit",
  extends = "hall",
  add = { bottomless() },
  words = { ["Retry level"] = "Climb back", Level = "Ledge" },
})
mw.mode({
  id = "duel",
  title = "Duel",
  players = { 2, 2 },
  match = { wins = 2, names = { "Castor", "Pollux" } },
  maze = { file = "duel.txt" },
  rules = { mw.rules.exit() },
})
]]

local MODS = {
  ["hall/init.lua"] = HALL,
  ["hall/hall.txt"] = "#######\n#S...E#\n#######\n",
  ["hall/duel.txt"] = "#######\n#S.E.S#\n#######\n",
}
local START = 9

local function start(mode, options)
  options = options or {}
  options.target, options.mods, options.seed = mode or "hall", MODS, "1"
  return shell.start(options):draw()
end

local function score(game)
  return game:session().status.score
end

--- Where a cell is on screen, in units.
local function place_of(game, cell)
  local scale, width, height = style.fit(window.size())
  for y = 100, height, 20 do
    for x = 0, width, 20 do
      if game:session():view("cell_at", x * scale, y * scale) == cell then return x + 10, y + 10 end
    end
  end
  error("the cell is not on screen")
end

local function open_pause(game, device)
  if device == "keys" then return game:press("key:Escape") end
  if device == "pad" then return game:press("pad:start") end
  local button = game:frame().pointer.pause
  return game:tap(button.x + 9, button.y + 9, device)
end

local function wish(game, device)
  if device == "keys" then return game:press("key:E"):await("A genie") end
  if device == "pad" then return game:press("pad:y"):await("A genie") end
  local button = game:frame().pointer.buttons[1]
  return game:tap(button.x + 9, button.y + 9, device):await("A genie")
end

local function walk_out(game, device)
  if device == "keys" then return game:hold("key:Right") end
  if device == "pad" then return game:hold("pad:leftx+") end
  local x, y = place_of(game, START + 4)
  return game:tap(x, y, device)
end

for _, device in ipairs(shell.DEVICES) do
  describe("with " .. device .. ", a player", function()
    it("wins, and goes back to the title", function()
      local game = walk_out(start(), device):await("You win!", 300)
      game:choose("Main menu", device):await("")
    end)

    it("pauses, which stops the run, and resumes", function()
      local game = open_pause(start(), device):await("Paused")
      local ticks = game:session().status.ticks
      assert.equal(ticks, game:tick(10):session().status.ticks)
      assert.is_true(game:choose("Resume", device):tick(5):session().status.ticks > ticks)
    end)

    it("uses a mod's action, answers dialogs, loses and retries", function()
      local game = wish(start(), device):choose("Gold", device):tick(2)
      assert.equal(1000, score(game))
      wish(game, device):choose("Doom", device):await("Game over")
      assert.matches("The genie laughs.", game:words())
      game:choose("Retry level", device):await("Hall")
      assert.same({ "running", 0 }, { game:session().status.outcome, score(game) })
    end)
  end)
end

describe("a game", function()
  it("moves one cell for a tap that is over within a frame", function()
    assert.equal(START + 1, score(start():press("key:D"):tick(60)))
  end)

  it("does not keep a key held that was let go during a pause", function()
    local game = start():hold("key:Right"):tick(2):back():release("key:Right"):back():tick(120)
    assert.equal(START + 1, score(game))
  end)

  it("has the board make room for a question, however close up it is", function()
    local game = start():point("wheel", 150, 300, { dy = 8 }):tick():draw(8)
    game:point("drag", 430, 300, { dy = -150 }):tick():draw(8)
    local beside = wish(game, "keys"):draw(60):frame().beside
    local scale = style.fit(window.size())
    local corner = game:session():view("point_at", beside.w * scale, beside.h * scale)
    assert.is_true(corner.x > 2 and corner.y > 2) -- the far corner of the player's cell
  end)

  it("speaks of its levels in its own words, and counts no end of them", function()
    local game = wish(start("pit"), "keys"):choose("Doom"):await("Game over")
    local figures = game:menu():widgets()[3]
    local count = figures[#figures]
    assert.same({ "Ledge", "1" }, { count.label, text.format(count.value) })
    game:choose("Climb back")
  end)

  it("is steered by a thumb on the stick", function()
    local game = start()
    local stick = game:frame().pointer.stick
    game:point("down", stick.x, stick.y, { touch = true })
    game:point("drag", stick.x + 50, stick.y + 5, { touch = true }):await("You win!", 300)
  end)

  it("is steered by a swipe anywhere, for as long as the finger stays down", function()
    local game = start():point("down", 600, 200, { touch = true })
    game:point("drag", 630, 200, { touch = true, dx = 30 }):tick(2):point("up", 630, 200):tick(120)
    assert.equal(START + 1, score(game))
    game:point("down", 600, 200, { touch = true })
    game:point("drag", 630, 200, { touch = true, dx = 30 }):await("You win!", 300)
  end)

  it("zooms by wheel and pinch, and pans by dragging", function()
    local game = shell.start({ target = "keygate", seed = "1" }):draw(5)
    local function view()
      local cells = {}
      for i = 1, 8 do
        cells[i] = game:tick():draw(i == 1 and 8 or 0):session():view("cell_at", 300 + 30 * i, 330)
          or 0
      end
      return table.concat(cells, " ")
    end
    local function changes_view(kind, fields)
      local before = view()
      game:point(kind, 430, 300, fields)
      assert.not_equal(before, view(), kind)
    end
    changes_view("wheel", { dy = 8 })
    changes_view("drag", { dx = 140 })
    changes_view("pinch", { scale = 0.6 })
  end)

  it("pauses when the window loses the focus, unless bots are playing", function()
    start():send({ type = "blur" }):await("Paused", 2)
    assert.equal("Hall", start("hall", { bot = true }):send({ type = "blur" }):tick(2):title())
  end)

  it("pauses when a pad in use drops out, and gives it the same seat back", function()
    local game = start("duel"):press("pad:a", 2):send({ type = "unplug", pad = 1 }):tick()
    assert.equal("Duel", game:title())
    assert.matches("Pad 2", game:send({ type = "unplug", pad = 2 }):await("Paused", 2):words())
    game:send({ type = "plug", pad = 2, text = "Pad" }):press("pad:start", 2)
    game:hold("pad:dpleft", 2):await("Pollux takes the round", 300)
  end)

  it("gives a match a moment after a pause, and asks before one is thrown away", function()
    local game = start("duel"):hold("key:D"):await("Castor takes the round", 300):release("key:D")
    game:choose("Main menu"):await("Leave the match?"):choose("Stay"):choose("Next round")
    local paused_at = game:await("Duel"):tick(20):back():session().status.ticks
    assert.equal(paused_at, game:back():tick(60):session().status.ticks)
    assert.is_true(game:tick(30):session().status.ticks > paused_at)
    game:back():choose("Main menu"):choose("Leave"):await("")
  end)

  it("plays a match, each round a run of its own that knows the wins so far", function()
    local game = start("duel")
    local function round(key, title)
      return game:hold(key):await(title, 300):release(key)
    end
    round("key:D", "Castor takes the round"):choose("Next round"):await("Duel")
    round("key:Left", "Pollux takes the round"):choose("Next round"):await("Duel")
    assert.same({ { wins = 1 }, { wins = 1 } }, game:session().spec.seats)
    assert.equal("1.3", game:session().spec.seed)
    round("key:Left", "Pollux wins the match!"):choose("Rematch"):await("Duel")
    assert.same({ {}, {} }, game:session().spec.seats)
  end)

  it("holds the ending back for a theme's scene, which any button skips", function()
    local game = shell.start({ target = "race", seed = "1" }):draw():hold("key:Up"):hold("key:Left")
    for _ = 1, 900 do
      if game:tick():session().status.scene then break end
    end
    assert.equal(game:session().mode.title, game:tick(120):title())
    assert.matches("takes the round", game:press("pad:x"):tick(2):title())
  end)

  it("obeys a key that was rebound, and the settings changed in a pause", function()
    local game = start():back():choose("Settings"):choose("Keys and pads"):choose("Right")
    assert.same({ "F" }, game:press("key:F"):find("Right").labels())
    game:back():back():back():draw()
    assert.equal(0, score(game:press("key:D"):tick(40)))
    assert.equal(START + 1, score(game:press("key:F"):tick(40)))
  end)

  it("has no time limit with the relaxed setting", function()
    local user = scratch.folder({ ["settings.json"] = '{"settings":{"relaxed":true}}' })
    local game = shell.start({ target = "dungeon", user = user, set = { "timer.seconds=5" } })
    assert.equal("running", game:tick(400):session().status.outcome)
    shell.start({ target = "dungeon", set = { "timer.seconds=5" } }):await("Game over", 400)
  end)

  it("shows a script's error with its mod, place, line and traceback, and goes on", function()
    local log = stub(system, "log")
    finally(function()
      log:revert()
    end)
    local game = wish(start(), "keys"):choose("Chaos"):await("A script went wrong"):draw()
    for _, part in ipairs({ "hall", "hall/init.lua:14", "field 'lamp'", "self.state.lamp.rub" }) do
      assert.matches(part, game:words(), 1, true)
      assert.matches(part, log.calls[1].vals[1], 1, true)
    end
    assert.matches("mods/hall/init.lua:14: in ", game:words())
    game:choose("Main menu"):await("")
  end)
end)
