local Graph = require("support.graph")
local play = require("support.play")
local scratch = require("support.scratch")
local tables = require("lib.tables")

---Gives a game with its `pack`.
local function depths(asked, catalog)
  local game = play.run(catalog or play.catalog(), tables.merge({ mode = "depths" }, asked))
  game.pack = tables.where(game.run.things, "kind", "depths_pack")[1]
  return game
end

---The depths with a rule that arranges the first maze of a floor, and has `pack` at hand.
local function arranged(number, code)
  return play.catalog(([[mw.patch("depths", { add = { mw.rule({
    id = "arrange", run_state = {},
    on_start = function(self, run)
      if self.run_state.done or run.level ~= %d then return end
      self.run_state.done = true
      local pack = run:things("depths_pack")[1]
      %s
    end,
  })() } })]]):format(number, code))
end

describe("a floor of the depths", function()
  local session

  local function level(seed, number)
    session.spec.seed, session.spec.number = tostring(seed), number
    session:ask("run.start", session.spec, session.drive)
    return session:ask("inspect.level")
  end

  lazy_setup(function()
    session = play.start(play.catalog(), { mode = "depths", set = { "depths.way=endless" } })
  end)

  lazy_teardown(function()
    session:close()
  end)

  it("has its quota and its exit within reach, without the vault", function()
    for seed = 1, scratch.seeds(48) do
      local made = level(seed, seed % 24 + 1)
      local graph, coins = Graph.new(made), 0
      local steps = graph:distances(graph:find("start"), play.cells(made, "depths_gate")[1])
      for _, cell in ipairs(play.cells(made, "depths_coin")) do
        coins = coins + (steps[cell] and 1 or 0)
      end
      assert(coins > made.quota and steps[graph:find("exit")], "seed " .. seed)
    end
  end)

  it("has its key and its gate this side of the exit, which would end the floor", function()
    for seed = 1, scratch.seeds(60) do
      local made = level(seed, ({ 3, 6, 8, 11 })[seed % 4 + 1])
      local graph = Graph.new(made)
      local steps = graph:distances(graph:find("start"), graph:find("exit"))
      for _, kind in ipairs({ "depths_key", "depths_gate" }) do
        assert(steps[play.cells(made, kind)[1]], ("%s, seed %d"):format(kind, seed))
      end
    end
  end)

  it("keeps its sentries out of the crown's hall, where there is no getting round them", function()
    for seed = 1, scratch.seeds(40) do
      level(seed, 12)
      local things = play.inside(session).run.things
      local uses = tables.where(things, "kind", "depths_pack")[1].uses
      local crown = tables.where(things, "kind", "depths_crown")[1]
      assert.equal("hall", uses[tostring(crown.cell)])
      for _, sentry in ipairs(tables.where(things, "kind", "depths_sentry")) do
        assert.is_nil(tables.index(sentry.round, crown.cell))
      end
    end
  end)

  it("shows what is new by the start", function()
    -- stylua: ignore
    local NEW = {
      [2] = "depths_sentry", [3] = "depths_gate", [4] = "depths_trap", [5] = "depths_beetle",
      [7] = "ice", [8] = "depths_bat", [11] = "depths_minotaur",
    }
    for number, kind in pairs(NEW) do
      assert.same({}, play.cells(level(1, number - 1), kind))
      local made = level(1, number)
      local graph, nearest = Graph.new(made), math.huge
      local steps = graph:distances(graph:find("start"))
      for _, cell in ipairs(play.cells(made, kind)) do
        nearest = math.min(nearest, steps[cell])
      end
      assert(nearest <= 3, kind)
    end
  end)
end)

describe("in the depths", function()
  it("the bot wins the twelve floors, and spends what it has to spare", function()
    local game = depths({ bot = true })
    assert.same({ "won", 12 }, { game.outcome, game.level })
    assert.is_not_nil(next(game.pack.carried.boons))
  end)

  it("the landing stops the clock, and its sentry does no harm", function()
    local catalog = arranged(2, [[run:move(1, run:things("depths_sentry")[1].round[3])]])
    local haul = depths({ number = 2, ticks = 600 }, catalog).pack.haul
    assert.same({ 0, 0 }, { haul.ticks, haul.wounds })
  end)

  it("the landing is as safe to come back to", function()
    local catalog = arranged(4, [[pack.begun = true run:move(1, run:cells("depths_trap")[1])]])
    local haul = depths({ number = 4, ticks = 600 }, catalog).pack.haul
    assert.same({ 600, 0 }, { haul.ticks, haul.wounds })
  end)

  it("a trap takes a heart on each beat, once the landing is left", function()
    local catalog = arranged(4, [[pack.begun = true run:move(1, run:cells("depths_trap")[2])]])
    for difficulty, hearts in pairs({ easy = 5, normal = 3, hard = 2 }) do
      local game = depths({ number = 4, set = { "depths.difficulty=" .. difficulty } }, catalog)
      assert.same({ "lost", hearts }, { game.outcome, game.pack.haul.wounds })
      assert.equal(78 + 120 * (hearts - 1), game.ticks)
    end
  end)

  it("the clock runs out, unless the game is relaxed", function()
    local catalog = arranged(1, "pack.begun = true")
    assert.equal("timeout", depths({}, catalog).reason)
    assert.equal("running", depths({ relaxed = true, ticks = 6000 }, catalog).outcome)
  end)

  it("a bat spills coins that can be picked up again", function()
    local catalog = arranged(
      8,
      [[local bat = run:things("depths_bat")[1]
      pack.begun, pack.haul.coins, bat.wakes = true, 5, 1
      run:move(1, run.maze:links(bat.cell)[1])]]
    )
    local game = depths({ number = 8, ticks = 120 }, catalog)
    assert.same({ 2, 3 }, { game.pack.haul.coins, #tables.where(game.run.things, "spilt", true) })
  end)

  describe("a boon", function()
    local function with(boons, asked)
      local code = ("pack.carried.boons, pack.carried.purse = { %s }, 7"):format(boons)
      return depths(asked, arranged(1, code))
    end

    it("breaks two walls a floor, each at a second knock", function()
      local knock, level =
        "1 right\n1 none\n", "+-+-+-+-+-+\n|S| | | |E|\n+ + + + + +\n|         |\n+-+-+-+-+-+"
      local function reached(boons, inputs)
        return with(boons, { level = level, inputs = inputs }).run.players[1].cell
      end
      assert.equal(3, reached("pickaxe = 1", knock:rep(100)))
      assert.equal(
        1,
        reached("pickaxe = 1", (knock .. "12 down\n12 none\n12 up\n12 none\n"):rep(4))
      )
      assert.equal(1, reached("", knock:rep(100)))
    end)

    it("pays a third on savings", function()
      local asked = { level = "S.E", inputs = "60 right" }
      assert.equal(7, with("", asked).pack.carried.purse)
      assert.equal(9, with("purse = 1", asked).pack.carried.purse)
    end)

    it("begins each chain higher", function()
      local asked = { level = "ES.C.", inputs = "60 right" }
      assert.same({ 10, 30 }, { with("", asked).score, with("gem = 2", asked).score })
    end)
  end)

  it("a hint leaves no debt", function()
    assert.equal(0, depths({ level = "SC...E", inputs = "12 right\n1 hint" }).score)
  end)

  it("the bot does not pace along an arc that is shorter than a step", function()
    local catalog = arranged(
      10,
      [[for _, thing in ipairs(run:things()) do
        if thing.worth or thing.kind == "depths_trap" then run:remove(thing) end
      end
      pack.haul.need = 1
      run:spawn("depths_coin", 141, { worth = 1 })
      run:move(1, 172)
      run:set_speed(1, 6.5)]]
    )
    local asked =
      { bot = true, seed = "661", number = 10, ticks = 45, set = { "depths.way=endless" } }
    assert.equal(1, depths(asked, catalog).pack.haul.coins)
  end)

  describe("a teleporter", function()
    local function enter(which, choice)
      local catalog = arranged(
        3,
        ([[
        pack.haul.coins, pack.haul.ticks = pack.haul.need + 3, 600
        run:move(1, run:cells("depths_teleporter")[%d])]]):format(which)
      )
      return depths({ number = 3, inputs = "1 choose:" .. choice }, catalog)
    end

    it("can be refused", function()
      local game = enter(1, 2)
      assert.same({ 3, 1 }, { game.level, game.run.mazes })
    end)

    it("leads to the next floor for two coins", function()
      local game = enter(1, 1)
      assert.same({ 4, 1 }, { game.level, game.pack.carried.purse })
    end)

    it("leads to a richer maze, on the same clock", function()
      local game = enter(2, 1)
      local haul = game.pack.haul
      assert.same({ 3, 2, true }, { game.level, game.run.mazes, haul.rich })
      assert.same({ haul.need + 3, 600 }, { haul.coins, haul.ticks })
    end)
  end)

  it("a gold hunt is won at the exit, with coins from several floors", function()
    local game = depths({ bot = true, set = { "depths.way=gold_hunt", "depths.gold=20" } })
    assert.same({ "won", "depths_rich", 2 }, { game.outcome, game.reason, game.level })
    assert.is_true(game.pack.carried.purse >= 20)
  end)

  it("the endless descent goes on below the crown", function()
    local set = { "depths.way=endless", "depths.floors=13" }
    local game = depths({ bot = true, number = 12, set = set })
    assert.same({ "won", 13 }, { game.outcome, game.level })
  end)

  it("a hand-made level can be played", function()
    local game = depths({ level = "S.C.E", inputs = "60 right" })
    assert.equal("won", game.outcome)
  end)

  it("a hand-made gate opens only to its key", function()
    for level, coins in pairs({ ["ES.Y.H.J."] = 3, ["EYS.H.J."] = 0 }) do
      assert.equal(coins, depths({ level = level, inputs = "200 right" }).pack.haul.coins)
    end
  end)

  for foe, letter in pairs({ sentry = "N", Minotaur = "M" }) do
    it(("a hand-made %s comes for whoever leaves the landing"):format(foe), function()
      local level = "E" .. ("."):rep(60) .. "S..." .. letter
      local game = depths({ level = level, inputs = "9 right\n3000 none" })
      assert.is_true(game.pack.haul.wounds > 0)
    end)
  end
end)
