local play = require("support.play")
local shell = require("support.shell")
local style = require("ui.style")
local window = require("native.window")

local ROUNDS = 5

local function round(number, seed, asked)
  asked.mode, asked.number, asked.seed = "trials", number, tostring(seed)
  return asked
end

-- Fails as soon as any wall differs from the one straight across the centre.
local MIRROR = [[mw.patch("trials", { add = { mw.rule({
  id = "mirror",
  on_tick = function(self, run)
    local maze = run.maze
    local function twin(cell)
      local x, y = maze:position(cell)
      return maze:cell_at(-x, -y)
    end
    if run.tick <= 1 then assert(twin(run:player(1).cell) == run:player(2).cell) end
    if self.state.revision == maze.revision then return end
    self.state.revision = maze.revision
    for _, ends in ipairs(maze:passages()) do assert(maze:linked(twin(ends[1]), twin(ends[2]))) end
    assert(select(2, maze:components()) == 1)
  end,
})() } })]]

local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }

describe("each round of the trials", function()
  for number = 1, ROUNDS do
    it("is the same for both seats throughout, and can be won: " .. number, function()
      local catalog = play.catalog(MIRROR)
      for seed = 1, 2 do
        local game = play.run(catalog, round(number, seed, { bot = true, ticks = 3600 }))
        assert.same({ "exit", number }, { game.reason, game.level })
      end
    end)

    it("treats opposite keys alike: " .. number, function()
      local lines = { "240 none none" }
      for i = 1, 40 do
        local key = ({ "right", "up", "right", "down", "right", "left", "down" })[i * i % 7 + 1]
        lines[#lines + 1] = ("%d %s %s"):format(10 + i % 4 * 9, key, OPPOSITE[key])
      end
      local game = play.run(play.catalog(), round(number, 1, { inputs = table.concat(lines, "/") }))
      local first, second = table.unpack(game.run.players)
      assert.near(first.x, -second.x, 1e-4)
      assert.near(first.y, -second.y, 1e-4)
      assert.same({ first.out, first.steps }, { second.out, second.steps })
    end)
  end
end)

describe("the Minotaur", function()
  it("takes a runner who stands still, and two at once", function()
    local seats = { {}, { bot = "easy" } }
    local game = play.run(play.catalog(), round(3, 1, { seats = seats }))
    assert.same({ "overtaken", { 2 } }, { game.reason, game.winners })
    game = play.run(play.catalog(), round(3, 1, { inputs = "3000 none none" }))
    assert.same({ "overtaken", "draw" }, { game.reason, game.outcome })
  end)

  it("stays inside the window as he rounds the rim", function()
    local game = shell.start({ target = "trials", number = 3, seed = "1" }):tick(240)
    local width, height = window.size()
    for _ = 1, 10 do
      game:tick(15):draw()
      for x = 0, width - 1 do
        local red, green = window.pixel(x, height - 1)
        if red > 230 and green < 95 then error("his ring is cut off at " .. x) end
      end
    end
  end)

  it("leaves a newcomer time to find the way off the rim", function()
    for seed = 1, 6 do
      local game = play.run(play.catalog(), round(3, seed, { inputs = "630 none none" }))
      assert.equal("running", game.outcome)
    end
  end)
end)

describe("a match of the trials", function()
  it("seats a bot, names the controls, and plays a stage for each round", function()
    local game = shell.start({ target = "trials", seed = "1" })
    assert.same({ false, "easy" }, game:session().drive.bots)
    local named = game:top().controls:describe(game:session().drive.bots)
    assert.same({ { text = "You: {keys}", keys = "W A S D" }, "Easy bot" }, named)
    for number = 1, 3 do
      assert.equal(number, game:session().status.level)
      game:session():run()
      game:session():view("skip")
      game:await(number < 3 and "Ariadne takes the round" or "Ariadne wins the match!", 200)
      assert.matches("Theseus was %d+ steps from the bull", game:words())
      game:choose(number < 3 and "Next round" or "Rematch"):await_game()
    end
    assert.equal(1, game:session().status.level)
  end)
end)

describe("the Minotaur's scene", function()
  it("is kept for the end of a match, and for a runner who is put out", function()
    local game = shell.start({ target = "trials", seed = "1" })
    for number = 1, 3 do
      repeat
      until game:tick():session().status.outcome ~= "running"
      assert.equal(number == 3, game:tick(5):session().status.scene)
      game:session():view("skip")
      if number < 3 then game:await("Ariadne takes the round"):choose("Next round"):await_game() end
    end
  end)
end)

describe("the help", function()
  for _, device in ipairs({ "mouse", "touch" }) do
    it("says that a held pointer steers in a race, and only there: " .. device, function()
      for mode, steers in pairs({ trials = true, race = true, dungeon = false }) do
        local game =
          shell.start({ target = mode, seats = steers and { {}, { bot = "easy" } } or nil })
        local words = game:press("key:Escape"):choose("How to play", device):words()
        assert.equal(steers, words:find("where you want to go", 1, true) ~= nil)
        assert.equal(steers, words:find("to walk there", 1, true) == nil)
      end
    end)
  end
end)

describe("the countdown", function()
  for device, words in pairs({ pad = "You: left stick", touch = "You: stick or finger" }) do
    it("names no keys to one who plays by " .. device, function()
      local game = shell.start({ target = "trials", seed = "1" })
      game:session():run()
      game:session():view("skip")
      game:await("Ariadne takes the round", 200):choose("Next round", device):await_game()
      assert.equal(words, game:session().controls[1])
    end)
  end

  it("is told whose keys are whose, after a retry too", function()
    local source = [[local mw = require("mazewright")
      mw.patch("race", { add = { mw.rule({ id = "probe", draw = function(_, _, view)
        assert(view.controls[1].keys == "W A S D" and view.controls[2].keys.text == "Arrow keys")
      end })() } })]]
    local game = shell.start({ target = "race", mods = { ["probe.lua"] = source } }):draw()
    game:session():retry()
    assert.is_nil(game:draw():session().problem)
  end)
end)

describe("a pointer in the race", function()
  local function start()
    local game = shell.start({ target = "race", seed = "1", set = { "countdown.seconds=0" } })
    local _, width, height = style.fit(window.size())
    return game:draw(), width / 2, height / 2
  end

  local function runner(game)
    return play.inside(game:session()).run.players[1]
  end

  it("finds no way to the bull, however often it clicks", function()
    local game, x, y = start()
    for _ = 1, 10 do
      game:tap(x, y, "mouse"):tick(20)
    end
    assert.is_true(runner(game).steps <= 1)
  end)

  it("draws the runner straight toward it while it is held, and into any wall", function()
    local game, x, y = start()
    local function far()
      return runner(game).x ^ 2 + runner(game).y ^ 2
    end
    local before = far()
    game:point("down", x, y):tick(3):point("up", x, y):tick()
    local after = far()
    assert.is_true(after < before)
    game:tick(10)
    assert.equal(after, far())
    game:point("down", x, y):tick(200)
    assert.equal("wall", game:session().status.reason)
  end)
end)
