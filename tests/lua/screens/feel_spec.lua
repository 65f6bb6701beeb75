-- What is round every game: the wait for its players, words that cover nothing, and the panel after
-- a level.
local Room = require("view.hud_room")
local audio = require("native.audio")
local shell = require("support.shell")
local tables = require("lib.tables")
local text = require("lib.text")

local MODS = {
  ["hall/init.lua"] = [[
    local mw = require("mazewright")
    local rules = mw.rules
    mw.theme({
      id = "chalk",
      extends = "stone",
      colours = { panel = "#fafaf0e0", text = "#101010" },
      music = { "music/race.ogg", "music/vault.ogg" },
    })
    local words = mw.rule({
      id = "words",
      summary = function(_, run) return ("Level %d: %s"):format(run.level, run.outcome) end,
    })
    mw.mode({
      id = "hall",
      title = "Hall",
      theme = "chalk",
      move = { style = "step" },
      maze = { file = "hall.txt" },
      rules = {
        rules.exit(), rules.timer({ seconds = 3 }), rules.fog({ radius = 1 }),
        rules.hints({ cost = 7 }), rules.levels({ count = 2 }), words(),
      },
    })]],
  ["hall/hall.txt"] = "#######\n#S...E#\n#######\n",
}

local function start(options)
  options = options or {}
  options.target, options.mods, options.seed = options.target or "hall", MODS, "1"
  return shell.start(options):draw()
end

local function walk_out(game)
  for _ = 1, 4 do
    game:press("key:Right"):tick(14)
  end
  return game
end

local function apart(a, b)
  return a.x + a.w <= b.x or b.x + b.w <= a.x or a.y + a.h <= b.y or b.y + b.h <= a.y
end

describe("a new run", function()
  it("stands still until the first input, which counts, and a pause is none", function()
    local game = start({ hesitant = true }):tick(20)
    game:press("key:Escape"):await("Paused"):back():await_game():tick(20):draw()
    assert.equal(0, game:session().status.ticks)
    walk_out(game):await("Level 1 cleared")
  end)

  it("takes a tap of the key that was down when it was saved, or when its level began", function()
    local counts = [[mw.patch("hall", { add = {
      mw.rule({ id = "counts", on_enter = function(_, run) run:add_score(1) end })() } })]]
    local mods = tables.merge(MODS, { ["hall/init.lua"] = MODS["hall/init.lua"] .. counts })
    local function steps_at_a_tap(game)
      local before = game:await_game():session():result().score
      return game:press("key:Right"):tick(14):session():result().score - before
    end
    local left = shell.start({ target = "hall", mods = mods }):hold("key:Right"):tick(3)
    left:session():close()
    local game = shell.start({ user = left.options.user, mods = mods }):choose("Continue Hall")
    assert.equal(1, steps_at_a_tap(game))

    game = shell.start({ target = "hall", mods = mods }):hold("key:Right")
    game:await("Level 1 cleared"):release("key:Right"):tick(40)
    game:press("key:Return"):await_game():press("key:Escape"):choose("Retry level")
    assert.equal(1, steps_at_a_tap(game))
  end)

  it("does not wait for a bot, a set number of ticks, or through a countdown", function()
    for _, options in ipairs({ { bot = true }, { ticks = 500 }, { target = "race" } }) do
      options.hesitant = true
      assert.is_true(start(options):tick(5):session().status.ticks >= 5)
    end
  end)

  it("shows what a hint costs before one is taken", function()
    assert.equal("Hint (7 points)", text.format(start():top().pointer:label("hint")))
  end)
end)

describe("the panel after a level", function()
  local function patched(fields)
    local source = [[
      mw.patch("hall", { add = { mw.rule({ id = "extra", %s })() } })]]
    local mods =
      tables.merge(MODS, { ["hall/init.lua"] = MODS["hall/init.lua"] .. source:format(fields) })
    return shell.start({ target = "hall", mods = mods, seed = "1" }):draw()
  end

  it("leaves no question to be answered by a press that came too late for it", function()
    local game = patched([[on_start = function(_, run)
      if run.level == 2 then run:dialog({ title = "Buy?", text = "", choices = { "Yes" } }) end
    end]])
    walk_out(game):await("Level 1 cleared"):await("Buy?", 600)
    assert.equal("Buy?", game:press("key:Return"):tick(30):title())
    game:press("key:Return"):await_game()
  end)

  it("gives no time for a lost puzzle", function()
    local game = shell.start({ target = "vault", number = 35 })
    for _, key in ipairs({ "Up", "Left", "Left", "Down", "Right", "Up", "Down" }) do
      if game:session().status.outcome == "running" then game:press("key:" .. key):tick(20) end
    end
    local shown = game:await("Game over", 300):menu().body
    assert.same({ "Level" }, tables.pluck(shown[#shown], "label"))
    assert.equal("The watchman caught you.", shown[1].label)
  end)

  it("does not say how near an exit was that was shut", function()
    local game = patched([[allows = function(_, _, action) return action.type ~= "exit" end]])
    assert.not_matches("The exit was", game:await("Game over", 300):words())
  end)

  it("has the rules' words on the level just cleared, in the theme's colours", function()
    local game = walk_out(start()):await("Level 1 cleared")
    local lines = "2 seconds to spare: +2\nFor clearing the level: +100\nLevel 1: running\nContinue"
    assert.equal(lines, game:words())
    assert.equal(102, game:session().status.score)
    assert.same({ "#fafaf0", "#101010" }, { game:top().palette.panel, game:top().palette.text })
  end)

  for _, size in ipairs({ { 860, 600 }, { 600, 860 } }) do
    it("leaves all of a lost maze in view, and the run as it was: " .. size[1], function()
      local game = start({ window = size }):await("Game over", 300)
      local session = game:session()
      local hash = session:result().hash
      assert.matches("The exit was 4 steps away.\nLevel 1: lost", game:draw(10):words(), 1, true)
      local free, seen = game:top().beside, {}
      assert.is_true(apart(free, game:top().box))
      for x = 0, free.w, 25 do
        for y = 0, free.h, 25 do
          seen[session:view("cell_at", x, y) or 0] = true
        end
      end
      assert.is_true(seen[9] and seen[13])
      assert.equal(hash, session:result().hash)
    end)
  end
end)

describe("words on the HUD", function()
  local function wish(key)
    local function measure(most)
      return math.min(500, most), 30 * math.ceil(500 / most)
    end
    return { key = key, measure = measure }
  end

  it("cover no button, player, exit or each other, wherever the player and the exit are", function()
    local keys, last = { x = 480, y = 550, w = 368, h = 36 }, nil
    for place = 0, 199 do
      local player = { x = place * 37 % 800, y = place * 53 % 540, w = 60, h = 60 }
      local exit = { x = place * 101 % 800, y = 540 - place * 29 % 540, w = 60, h = 60 }
      local room = Room.new(860, 600, function()
        return { player, exit }
      end, last)
      room:take(keys)
      local first, second = room:find(wish("a")), room:find(wish("b"))
      for _, box in ipairs({ first, second }) do
        assert.is_true(apart(box, keys) and apart(box, player) and apart(box, exit))
        assert.is_true(box.x >= 0 and box.y >= 0 and box.x + box.w <= 860 and box.y + box.h <= 600)
      end
      assert.is_true(apart(first, second))
      last = room
    end
  end)
end)

it("a theme's pieces of music take turns, one after each rest", function()
  local Theme, played, rested = require("view.theme"), {}, false
  local has_rested = stub(audio, "has_rested", function()
    return rested, played[#played]
  end)
  finally(function()
    has_rested:revert()
  end)
  local theme = setmetatable({ replaced = { music = {} }, supplies = {} }, Theme)
  theme.record = { tunes = { { path = "a" }, { path = "b" } } }
  function theme.supplies.start_music(_, choices)
    played[#played + 1] = choices[1].path
  end
  theme:start_music()
  for frame = 1, 8 do
    rested = frame % 4 > 1
    theme:keep_music()
  end
  assert.same({ "a", "b", "a" }, played)
  played, rested = { "b" }, false
  theme:start_music()
  assert.same({ "b", "b" }, played)
end)
