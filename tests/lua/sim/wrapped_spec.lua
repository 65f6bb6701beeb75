-- The `wrap` of a mode, and the bundled rules under it.

local Graph = require("support.graph")
local play = require("support.play")
local scratch = require("support.scratch")

local function seeds(count)
  local all = {}
  for seed = 1, scratch.seeds(count) do
    all[seed] = tostring(seed)
  end
  return ipairs(all)
end

describe("maze.wrap", function()
  it("is set by a mode, a stage, a patch and the player, each over the last", function()
    local source = [[
      mw.mode({ id = "test", maze = { wrap = "cylinder" }, rules = { rules.exit() },
        stages = { {}, { maze = { wrap = "none" } }, { maze = { shape = "hex" } } } })
      mw.patch("dungeon", { maze = { wrap = "torus" } })
    ]]
    local catalog = play.catalog(source)
    assert.equal("cylinder", play.level(catalog, {}).wrap)
    assert.is_nil(play.level(catalog, {}, 2).wrap)
    assert.is_nil(play.level(catalog, {}, 3).wrap)
    assert.equal("torus", play.level(catalog, { mode = "dungeon" }).wrap)
    assert.equal("torus", play.level(catalog, { set = { "maze.wrap=torus" } }).wrap)
  end)

  it("wraps a hand-made level, from a mod or from the command line", function()
    local catalog = play.catalog({
      ["test/ring.txt"] = "S#E",
      ["test/init.lua"] = [[local mw = require("mazewright")
        mw.mode({ id = "test", maze = { file = "ring.txt", wrap = "cylinder" },
          rules = { mw.rules.exit() } })]],
    })
    assert.equal("won", play.run(catalog, { inputs = "30 left" }).outcome)
    local asked = { mode = "dungeon", level = "E#S", set = { "maze.wrap=cylinder" }, bot = true }
    assert.equal("won", play.run(play.catalog(), asked).outcome)
  end)

  it("makes a maze large and even enough to join", function()
    local function size(...)
      return play.level(play.catalog(), { mode = "dungeon", set = { ... } }).size
    end
    assert.same({ 12, 10 }, size("maze.wrap=torus", "maze.shape=triangle"))
    assert.same({ 8, 7 }, size("maze.wrap=cylinder", "maze.shape=triangle", "maze.size=7"))
    assert.same({ 9, 3 }, size("maze.wrap=torus", "maze.size=9x2"))
  end)

  it("is refused on a round shape", function()
    local asked = { mode = "keygate", set = { "maze.wrap=torus" } }
    assert.matches("hex maze cannot wrap", play.problem(play.level, play.catalog(), asked).message)
  end)

  it("parts the records of wrapped games from the rest", function()
    local function fingerprint(...)
      local session <close> = play.start(play.catalog(), { mode = "dungeon", set = { ... } })
      return (session:ask("replay.ruleset"))
    end
    assert.equal(fingerprint(), fingerprint("maze.wrap=none"))
    assert.not_equal(fingerprint(), fingerprint("maze.wrap=torus"))
  end)
end)

describe("a legend", function()
  local MODE = 'mw.mode({ id = "test", rules = { rules.exit() }, legend = { %s } })'

  it("places arrows and portals, alone or beside things", function()
    local legend = 'a = { portal = 1 }, ["*"] = { "coin", { arrow = "right" } }'
    local level = play.level(play.catalog(MODE:format(legend)), { level = "S*a#aE" })
    assert.same({ { 2 }, { { 2, 3 } } }, { play.cells(level, "coin"), level.one_way })
    assert.same({ 3, 5 }, { level.portals[1].from, level.portals[1].to })
  end)

  it("is refused at its line for an arrow with no such direction", function()
    local found = play.problem(play.start, play.catalog(MODE:format('x = { arrow = "lfet" }')), {})
    assert.matches('"x" in the legend cannot point "lfet".*"left"', found.message)
    assert.equal(1, found.line)
  end)
end)

describe("on a torus", function()
  local function level(mode, seed, ...)
    local set = { "maze.wrap=torus", "maze.braid=" .. seed % 3 * 40, ... }
    return play.level(play.catalog(), { mode = mode, seed = seed, set = set })
  end

  local function shape(seed)
    return "maze.shape=" .. (seed % 2 == 0 and "square" or "triangle")
  end

  it("each gate cuts the exit off, with its key before it", function()
    for _, seed in seeds(24) do
      local graph = Graph.new(level("keygate", seed, shape(seed), "key_gate.pairs=2"))
      for pair = 1, 2 do
        local near = graph:distances(graph:find("start"), graph:find("gate", pair))
        assert.is_nil(near[graph:find("exit")], seed)
        assert.is_number(near[graph:find("key", pair)], seed)
      end
    end
  end)

  it("every coin is in reach, the exit is far, and no teleporter is in the way", function()
    for _, seed in seeds(24) do
      local made = level("dungeon", seed, shape(seed))
      local graph = Graph.new(made)
      local steps = graph:distances(graph:find("start"))
      assert.equal(made.cells, #steps, seed)
      assert(steps[graph:find("exit")] >= math.max(table.unpack(steps)) * 0.6, seed)
      for _, cell in ipairs(play.cells(made, "teleporter")) do
        assert.equal(1, #graph.links[cell], seed)
      end
    end
  end)

  it("the runners start on the rim, as far from the exit as each other", function()
    for _, seed in seeds(8) do
      local made = level("race", seed, "maze.shape=square", "maze.size=11")
      local graph, starts = Graph.new(made), play.cells(made, "start")
      local steps = graph:distances(graph:find("exit"))
      assert.equal(steps[starts[1]], steps[starts[2]], seed)
      assert.equal(122, starts[1] + starts[2], seed)
      assert(starts[1] <= 11 or starts[1] % 11 <= 1, seed)
    end
  end)

  it("the bot wins each bundled game", function()
    for _, mode in ipairs({ "dungeon", "keygate", "race" }) do
      local asked = { mode = mode, bot = true, set = { "maze.wrap=torus", "maze.shape=square" } }
      assert.equal("won", play.run(play.catalog(), asked).outcome, mode)
    end
  end)

  it("the fog lifts beyond an open seam", function()
    local asked = { level = "S#E.", with = "rules.fog({ radius = 1 }),", ticks = 1 }
    asked.more = 'maze = { wrap = "cylinder" }'
    local probe = "on_tick = function(self, run) log(self, run:visible(4), run:visible(3)) end"
    assert.equal("true false", play.rule(probe, asked).log)
  end)
end)

describe("a race's routes", function()
  it("are measured the way that passages lead", function()
    local made = play.level(play.catalog(), { mode = "race", level = "S>.E.>S/####.#./####..." })
    assert.same({ 3, 7 }, { made.things[1].route, made.things[3].route })
  end)
end)

describe("a level with a tunnel, in a mode that does not wrap", function()
  it("is refused with the wrap that would open it", function()
    local function refusal(level)
      return play.problem(play.rule, "", { level = level }).message
    end
    assert.matches('maze.wrap = "cylinder"', refusal("#######/.S.#.E./#######"), 1, true)
    assert.matches('maze.wrap = "torus"', refusal("#S#/###/#E#"), 1, true)
    assert.matches("open a way to it$", refusal("#####/.S#E#/#####"))
  end)
end)
