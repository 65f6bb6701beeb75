-- A campaign as a player meets it: the picker, the stars between levels, and the ending.

local calendar = require("host.keeping.calendar")
local progress = require("host.keeping.progress")
local shell = require("support.shell")
local system = require("native.system")
local text = require("lib.text")
local window = require("native.window")

local MODS = {
  ["halls/init.lua"] = [[
    local mw = require("mazewright")
    local judge = mw.rule({
      id = "judge",
      state = { bumps = 0 },
      on_bump = function(self, run, event)
        self.state.bumps = self.state.bumps + 1
        if event.direction == "down" then run:lose("You fell.") end
      end,
      on_clear = function(self, run)
        run:award(self.state.bumps == 0 and 3 or 2, "Touch no wall")
      end,
      draw = function(_, run, view)
        view:rect(-50, -50, 100, 100, run.level == 2 and "#00ff00" or "#ff0000")
      end,
    })
    local stages = {}
    for number, title in ipairs({ "Porch", false, "Stairs", "Landing", "Loft", "Roof" }) do
      stages[number] = { title = title or nil, maze = { file = "hall.txt" } }
    end
    stages[1].room, stages[4].room = "Below", "Above"
    mw.mode({
      id = "halls",
      title = "Halls",
      campaign = true,
      move = { style = "step" },
      rules = { mw.rules.exit(), judge() },
      stages = stages,
      daily = { title = "Today", maze = { file = "hall.txt" } },
    })
  ]],
  ["halls/hall.txt"] = "The hall\n#####\n#S.E#\n#####\n",
}

local function picker(device, earlier)
  local game = shell.start({ mods = MODS, user = earlier and earlier.options.user })
  return game:choose("Play", device):choose("Halls", device)
end

local function at(number)
  return shell.start({ mods = MODS, target = "halls", number = number })
end

local function walk(game, ...)
  for _, key in ipairs({ ... }) do
    game:press("key:" .. key):tick(2)
  end
  return game
end

---Each tile as its stars, "-" if it is open, or "x" if it is locked.
local function tiles(game)
  local marks = {}
  for _, widget in ipairs(game:menu().body) do
    marks[#marks + 1] = widget.number and (widget.stars or widget.locked and "x" or "-")
  end
  return table.concat(marks)
end

local function focus(game)
  return text.format(game:menu().focus.label)
end

describe("the level picker", function()
  for _, device in ipairs(shell.DEVICES) do
    it("starts an open level and refuses a locked one, by " .. device, function()
      local game = picker(device)
      assert.same({ "---xxx", "Porch" }, { tiles(game), focus(game) })
      assert.equal("Halls", game:choose("Loft", device):tick(30):title())
      assert.is_truthy(game:top().gallery)
      local session = game:choose("Stairs", device):await_game():session()
      assert.same({ 3, 0, "1" }, { session.status.level, session.status.score, session.spec.seed })
    end)
  end

  it("groups the levels by room, under their titles", function()
    local words = "Below\nPorch\nThe hall\nStairs\nAbove\nLanding\nLoft\nRoof\nDaily puzzle"
    assert.equal(words .. "\nHow to play", picker():words())
  end)

  it("shows each level's own picture", function()
    local game = picker():tick(20):draw(12)
    local scale = require("ui.style").fit(window.size())
    for label, wanted in pairs({ Porch = { 255, 0, 0 }, ["The hall"] = { 0, 255, 0 } }) do
      local tile = game:find(label)
      local x, y = (tile.x + tile.w / 2) * scale, (tile.y + tile.w * 0.6) * scale
      assert.same(wanted, { table.unpack({ window.pixel(x // 1, y // 1) }, 1, 3) })
    end
  end)

  it("opens on the level that was left, and carries on with it", function()
    local game = picker():choose("Stairs"):await_game()
    walk(game, "Right"):press("key:Escape"):choose("Main menu"):await("")
    game = picker("keys", game)
    assert.equal("Stairs", focus(game))
    assert.is_true(game:press("key:Return"):await_game():session().status.ticks > 0)
  end)

  it("is reached from the pause menu, which names the level", function()
    local game = at(3):press("key:Escape")
    assert.matches("^Level 3: Stairs\n", game:words())
    local session = game:session()
    assert.equal("Stairs", focus(game:choose("Levels")))
    assert.equal(session, game:press("key:Return"):await_game():session())
    game:press("key:Escape"):choose("Levels"):choose("Porch"):tick(15):await_game()
    assert.equal(1, game:session().status.level)
  end)

  it("offers today's puzzle, and remembers that it was cleared", function()
    local game = picker():choose("Daily puzzle"):await_game()
    assert.equal(calendar.daily_seed(system.time()), game:session().spec.seed)
    walk(game, "Right", "Right"):await("You win!"):choose("Levels")
    assert.matches("Daily puzzle: cleared", game:words())
    assert.equal("---xxx", tiles(game))
  end)
end)

describe("clearing a level", function()
  it("shows its stars over it, and goes on by itself", function()
    local game = walk(at(1):tick(20), "Up", "Right", "Right")
    local verdict = game:menu().body[1]
    assert.same({ "Level 1 cleared", 2 }, { game:title(), verdict.count })
    assert.same({ "Touch no wall" }, verdict.lines)
    game:draw()
    assert.same({ 255, 0 }, { table.unpack({ window.pixel(5, 300) }, 1, 2) })
    game:tick(170):await_game():tick():draw(10)
    assert.same({ 0, 255 }, { table.unpack({ window.pixel(5, 300) }, 1, 2) })
    assert.equal("2---xx", tiles(game:press("key:Escape"):choose("Levels")))
  end)

  it("takes no press for a move in the next, and lets a later one hurry it", function()
    local game = walk(at(1), "Right", "Right", "Right", "Right")
    assert.equal("Level 1 cleared", game:title())
    walk(game:tick(20), "Right")
    assert.equal("Halls", game:title())
    assert.equal(2, walk(game, "Right"):session().status.level)
  end)

  it("that is the last ends the game, with the tally and no medal", function()
    local game = walk(at(6), "Right", "Right"):await("Level 6 cleared")
    assert.same({ 3, "Levels" }, { game:menu().body[1].count, focus(game) })
    assert.is_nil(game:session().keeper.standing.medal)
    assert.equal("---xx3", tiles(game:choose("Levels")))
    assert.equal("Porch", focus(game))
  end)

  it("wins the game once all are cleared", function()
    local game = at(6)
    for _, title in ipairs({ "Porch", "The hall", "Stairs", "Landing", "Loft" }) do
      progress.raise(game.options, "halls:halls", "title " .. title, 1)
    end
    walk(game, "Right", "Right"):await("You win!")
  end)
end)

describe("the setup screen", function()
  it("offers no number of levels for a list of stages, though --set takes one", function()
    local mods = {
      ["a.lua"] = [[local mw = require("mazewright")
      local rules = { mw.rules.exit(), mw.rules.levels() }
      mw.mode({ id = "listed", rules = rules, stages = { {}, {} } })
      mw.mode({ id = "endless", rules = rules })]],
    }
    local game = shell.start({ mods = mods }):choose("Play")
    assert.is_nil(game:choose("listed"):choose("Custom"):words():find("Levels"))
    assert.matches("Levels", game:back():back():choose("endless"):choose("Custom"):words())
    game = shell.start({ mods = mods, target = "listed", set = { "levels.count=7" } })
    assert.equal(7, game:session().status.levels)
  end)
end)

describe("losing a level", function()
  it("leads back to it in the picker", function()
    local game = walk(at(2), "Down"):await("Game over")
    assert.equal("Retry level", focus(game))
    assert.equal("The hall", focus(game:choose("Levels")))
  end)
end)
