local Graph = require("support.graph")
local play = require("support.play")
local scratch = require("support.scratch")

local function dungeon(asked)
  asked.mode = "dungeon"
  return play.run(play.catalog(), asked)
end

local function level(seed, set, number)
  return play.level(play.catalog(), { mode = "dungeon", seed = tostring(seed), set = set }, number)
end

describe("a dungeon's maze", function()
  it("has its coins, teleporters that block nothing, and the farthest exit", function()
    local session <close> = play.start(play.catalog(), { mode = "dungeon" })
    for seed = 1, scratch.seeds(200) do
      session.spec.seed, session.spec.number = tostring(seed), seed % 5 + 1
      session:ask("run.start", session.spec, session.drive)
      local made = session:ask("inspect.level")
      local coins, teleporters = play.cells(made, "coin"), play.cells(made, "teleporter")
      assert.is_true(#coins >= 10)
      assert.same({ 3, made.cells - 1 }, { #teleporters, #made.links })

      local graph = Graph.new(made)
      local start, exit = graph:find("start"), graph:find("exit")
      local steps = graph:distances(start)
      for cell = 1, made.cells do
        assert(steps[cell] <= steps[exit])
      end
      for _, teleporter in ipairs(teleporters) do
        local without = graph:distances(start, teleporter)
        for _, cell in ipairs({ exit, table.unpack(coins) }) do
          assert(without[cell], "seed " .. seed)
        end
      end
    end
  end)

  it("is larger at each level", function()
    for number = 2, 5 do
      assert.is_true(level(1, {}, number).cells > level(1, {}, number - 1).cells)
    end
  end)

  it("stays as it was when the coins change", function()
    assert.same(level(7).links, level(7, { "coins.count=30" }).links)
  end)
end)

describe("the quota", function()
  it("is 90% of the coins, rounded up", function()
    for coins, needed in pairs({ [0] = 0, [5] = 5, [10] = 9, [11] = 10, [20] = 18 }) do
      assert.equal(needed, level(1, { "coins.count=" .. coins }).quota)
    end
  end)

  it("keeps the exit shut and says how many are missing", function()
    local game = play.rule("on_say = function(self, _, event) log(self, event.text.count) end", {
      level = "SCE.CC",
      inputs = "60 right/60 left",
      with = "rules.quota(),",
    })
    assert.same({ "won", "2" }, { game.outcome, game.log })
  end)
end)

describe("a teleporter", function()
  local function trip(shift)
    local session <close> = play.start(play.catalog(), { mode = "dungeon" })
    for _, thing in ipairs(play.inside(session).run.things) do
      if thing.shift == shift then
        local walk <close> = play.start(play.catalog(), {
          mode = "dungeon",
          set = { "coins.count=0" },
          inputs = "5000 goto:" .. thing.cell,
        })
        while walk.status.score == 0 do
          walk:run(walk.status.ticks + 1)
        end
        return play.inside(walk), play.inside(session)
      end
    end
  end

  it("takes a shift that is written as text, as Tiled's properties are", function()
    local file = scratch.file(
      "text.json",
      [=[{"format":1,"shape":"square","size":[3,1],
      "links":[[1,2],[2,3]],"things":[{"kind":"start","cell":2},{"kind":"exit","cell":1},
      {"kind":"teleporter","cell":3,"shift":"2"}]}]=]
    )
    local inputs = scratch.file("inputs.txt", "30 right")
    local asked = { mode = "dungeon", level = file, inputs = inputs, headless = true }
    local session <close> = require("host.session").start(play.catalog(), asked)
    session:run()
    assert.equal(3, play.inside(session).run.difficulty)
  end)

  it(
    "leads to a harder or an easier maze on the same level, with a full clock, at a price",
    function()
      for _, shift in ipairs({ 1, -1 }) do
        local after, before = trip(shift)
        assert.same(
          { 1, 1 + shift, -25 },
          { after.run.level, after.run.difficulty, after.run.score }
        )
        assert.equal(before.maze.size[1] + 2 * shift, after.maze.size[1])
        assert.equal(after.rules.timer.state.limit, after.rules.timer.state.left)
      end
    end
  )

  it("makes coins pay more where it is harder", function()
    local function score(difficulty)
      local jump =
        "on_tick = function(_, run) if run.tick == 1 then run:new_maze({ difficulty = %d }) end end"
      local with = "rules.coins({ count = 1 }), rules.quota(),"
      return play.rule(jump:format(difficulty), { bot = true, with = with }).score
    end
    assert.same({ 5, 10, 15 }, { score(0), score(1), score(2) })
  end)
end)

describe("a braided maze", function()
  it("still has its exit far from the start", function()
    for seed = 20, 40 do
      local made = level(seed, { "maze.braid=100" })
      local steps = Graph.new(made):distances(play.cells(made, "start")[1])
      local farthest = 0
      for _, count in pairs(steps) do
        farthest = math.max(farthest, count)
      end
      assert.is_true(steps[play.cells(made, "exit")[1]] >= 0.6 * farthest, "seed " .. seed)
    end
  end)
end)

describe("a hand-made level", function()
  it("of a mode is left behind by a teleporter, but not by a plain new maze", function()
    local function cells_after(rule)
      local source = [[local mw = require("mazewright")
        local again = mw.rule({ id = "again", on_enter = function(_, run) run:new_maze() end })
        mw.mode({ id = "test", maze = { file = "a.txt" }, rules = { mw.rules.exit(), %s() } })]]
      local catalog =
        play.catalog({ ["test/init.lua"] = source:format(rule), ["test/a.txt"] = "STE" })
      local session <close> = play.start(catalog, { inputs = "12 right" })
      session:run()
      assert.equal(2, play.inside(session).run.mazes)
      return session:ask("inspect.level").cells
    end
    assert.same({ 14 * 11, 3 }, { cells_after("mw.rules.teleporters"), cells_after("again") })
  end)

  it("seats each player at the start of that number", function()
    local legend = 'legend = { B = { kind = "start", player = 2 } }, players = { min = 2, max = 2 }'
    local players = play.rule("", { level = "B.S.E", more = legend, ticks = 0 }).run.players
    assert.same({ 3, 1 }, { players[1].cell, players[2].cell })
  end)
end)

describe("the timer", function()
  it("loses the game at zero", function()
    local game = dungeon({ set = { "timer.seconds=2" } })
    assert.same({ "lost", "timeout", 120 }, { game.outcome, game.reason, game.ticks })
  end)

  it("is beaten in 95% of mazes by a bot that knows only what it has seen", function()
    local session <close> =
      play.start(play.catalog(), { mode = "dungeon", bot = true, skill = "explorer" })
    local mazes, lost = 0, 0
    for seed = 1, scratch.seeds(40) do
      session.spec.seed = tostring(seed)
      session:ask("run.start", session.spec, session.drive)
      session:run()
      mazes, lost =
        mazes + session.status.level, lost + (session.status.outcome == "won" and 0 or 1)
    end
    assert.is_true(lost <= mazes * 0.05)
  end)

  it("is left out of a relaxed game", function()
    assert.equal("running", dungeon({ relaxed = true, ticks = 20000 }).outcome)
  end)
end)

describe("the torch", function()
  it("shows what is near and not behind a wall, and remembers it", function()
    local game = play.rule(
      [[on_tick = function(self, run)
        if run.tick == 1 or run.tick == 40 then
          log(self, run:visible(1), run:visible(5), run:visible(13), run:seen(1))
        end
      end]],
      { level = "S...../#####./E.....", inputs = "40 right", with = "rules.fog({ radius = 2 })," }
    )
    assert.equal("true false false true false true false true", game.log)
  end)
end)

describe("a hint", function()
  it("shows the next steps and costs points, once for the same ones", function()
    local game = dungeon({ level = "S...E", inputs = "1 hint/1 none/1 hint" })
    assert.same({ { 2, 3, 4, 5 }, -30 }, { game.rules.hints.state.cells, game.score })
  end)
end)
