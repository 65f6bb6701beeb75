-- Medals, bests and streaks: how they are won, kept and shown.

local Trophies = require("screens.trophies")
local calendar = require("host.keeping.calendar")
local grades = require("host.keeping.grades")
local honours = require("host.keeping.honours")
local input = require("native.input")
local library = require("screens.library")
local play = require("support.play")
local releases = require("support.releases")
local shell = require("support.shell")
local system = require("native.system")
local text = require("lib.text")

local DAY = 86400

local MODS = {
  ["hall/init.lua"] = [[
    local mw = require("mazewright")
    local exit, hall = mw.rules.exit(), { file = "hall.txt" }
    local pit = mw.rule({ id = "pit", on_enter = function(_, run)
      run:add_score(70)
      run:lose("You fell.")
    end })
    mw.mode({ id = "walk", title = "Walk", measure = "steps", maze = hall, rules = { exit } })
    mw.mode({ id = "pit", title = "Pit", measure = "score", maze = hall, rules = { exit, pit() } })
    mw.mode({ id = "duel", title = "Duel", maze = hall, rules = { exit }, players = { 2, 2 },
      match = { wins = 1, names = {} },
      ways = { { title = "Go", seats = { "person", "person" } } } })
  ]],
  ["hall/hall.txt"] = "#######\n#S...E#\n#######\n",
}

local function start(mode, seed, user)
  return shell.start({ target = mode, mods = MODS, seed = seed or "1", user = user })
end

local function finish(game, title)
  return game:hold("key:Right"):await(title or "You win!", 300):release("key:Right")
end

---A mode's card, as its best and then each badge.
local function shown(mode)
  local trophies, card = Trophies.read(), library.card(mode)
  local words = { text.format(trophies:headline(card) or "") }
  for _, badge in ipairs(trophies:badges(card)) do
    words[#words + 1] = badge.icon .. " " .. text.format(badge.label)
  end
  return table.concat(words, "; ")
end

describe("a medal", function()
  it("is earned right up to its limit", function()
    assert.same({ 36, 50, 72 }, grades.limits("steps", 24))
    for mark, medal in pairs({ [36] = "gold", [37] = "silver", [72] = "bronze", [73] = false }) do
      assert.equal(medal or nil, grades.earned("steps", mark, 24))
    end
    for mark, medal in pairs({ [90] = "gold", [89] = "silver", [50] = "bronze", [49] = false }) do
      assert.equal(medal or nil, grades.earned("score", mark, 100))
    end
    assert.is_nil(grades.earned("time", 1, nil))
  end)

  it("by steps takes no account of time, says what it asks, and is never lowered", function()
    local game = finish(start("walk"):tick(600)):draw(2)
    local medal = game:menu().body[3]
    assert.equal("Steps", game:menu().body[2][1].label)
    assert.equal("Gold medal", medal.label)
    assert.equal("Gold within 6 steps, silver 8, bronze 12", text.format(medal.lines[1]))

    game = start("walk", "1", game.options.user)
    for _, key in ipairs({ "key:Right", "key:Left", "key:Right", "key:Left" }) do
      game:press(key):tick(20)
    end
    local standing = finish(game):session().keeper.standing
    assert.same({ "silver", 4, false }, { standing.medal, standing.best, standing.new_for_seed })
    assert.matches("; gold 1$", shown("hall:walk"))
  end)

  it("in Key and Gate has the par that the board shows", function()
    local catalog = play.catalog()
    for seed = 1, 12 do
      local session <close> =
        play.start(catalog, { mode = "keygate", seed = tostring(seed), bot = true })
      session:run()
      assert.equal(1000, session.status.score)
    end
  end)
end)

describe("a released version's wins", function()
  local function catch_up(options)
    local game = shell.start({ user = options.user, mod = options.mod, mods = MODS }):choose("Play")
    for _ = 1, 500 do
      if not honours.read(options).owed[1] then break end
      game:tick()
    end
    return game
  end

  it("get their medals once, when their mod is there", function()
    local folder = releases.unpack("90a341b")
    local options = { user = folder .. "/user" }
    shell.start({ user = options.user }):choose("Play"):tick(5)
    assert.equal(2, #honours.read(options).owed)
    options.mod = folder .. "/mods/tally.lua"
    catch_up(options)
    assert.same({}, honours.read(options).owed)
    assert.matches("; gold 2$", shown("tally:tally"))
  end)

  it("are judged by time, as they were, whatever their mode goes by now", function()
    local user = finish(start("walk"):tick(30)).options.user
    for _, name in ipairs({ "honours", "honours.bak" }) do
      os.remove(user .. "/" .. name)
    end
    catch_up({ user = user })
    assert.matches("; silver 1$", shown("hall:walk"))
  end)
end)

describe("a card", function()
  it("shows the score of a game that was lost", function()
    local game = finish(start("pit"), "Game over"):choose("Main menu"):await("")
    assert.equal("High score 70", text.format(game:choose("Play"):draw():find("Pit").footnote))
  end)

  it("counts the matches that a person has won", function()
    local game = start():choose("Play"):choose("Duel"):choose("Go"):await_game():hold("key:D")
    game:await("Player 1 wins the match!", 300)
    assert.equal("1 match won", shown("hall:duel"))
  end)
end)

describe("a streak", function()
  it("lasts through today, and ends at a gap", function()
    local dates, march = { ["2032-02-28"] = 1, ["2032-02-29"] = 1, ["2032-02-26"] = 1 }, 22705 * DAY
    assert.equal("2032-03-01", calendar.date(march))
    assert.equal(2, calendar.streak(dates, march - 1))
    assert.equal(2, calendar.streak(dates, march + DAY - 1))
    assert.equal(0, calendar.streak(dates, march + DAY))
  end)

  it("takes no account of a daily seed that is played with other options", function()
    local asked = { target = "walk", seed = "daily-2032-02-29", set = { "move.speed=20" } }
    asked.mods = MODS
    local game = finish(shell.start(asked))
    assert.same({}, honours.read(game.options).modes["hall:walk"].days)
  end)

  it("is in the line that the ending and Records copy", function()
    local copy, now = stub(input, "copy"), stub(system, "time", 22705 * DAY)
    finally(function()
      copy:revert()
      now:revert()
    end)
    local user = finish(start("walk", "daily-2032-02-29")).options.user
    local game = finish(start("walk", "daily-2032-03-01", user)):choose("Your best of the day")
    game:choose("Main menu"):await(""):choose("Records"):draw(2):choose("Walk  ·  2032-02-29")
    local line = "Mazewright · Walk · %s · Gold medal · 4 steps"
    assert.equal(line:format("2032-03-01") .. " · 2 days in a row", copy.calls[1].vals[1])
    assert.equal(line:format("2032-02-29"), copy.calls[2].vals[1])
    assert.matches("; gold 2; flame 2$", shown("hall:walk"))
  end)
end)
