local play = require("support.play")

local function level(source, asked, number)
  return play.level(play.catalog(source), asked or {}, number)
end

describe("a patch", function()
  it("sets, adds and removes, in load order and before --set", function()
    local catalog = play.catalog({
      ["a.lua"] = [[local mw = require("mazewright")
        mw.patch("dungeon", { set = { quota = { percent = 10 }, coins = { count = 20 } } })]],
      ["b.lua"] = [[local mw = require("mazewright")
        mw.patch("dungeon", { set = { quota = { percent = 50 } }, remove = { "timer" },
          add = { mw.rules.key_gate() } })]],
    })
    local patched = play.level(catalog, { mode = "dungeon" })
    assert.same({ 10, nil, 1 }, { patched.quota, patched.time_limit, #play.cells(patched, "gate") })
    assert.equal(15, play.level(catalog, { mode = "dungeon", set = { "quota.percent=75" } }).quota)
  end)
end)

describe("a variant", function()
  it("starts from the mode that it extends, and leaves that alone", function()
    local catalog = play.catalog([[mw.mode({ id = "test", extends = "dungeon", maze = { size = 7 },
      rules = { rules.coins({ count = 4 }) }, remove = { "teleporters" } })]])
    local variant = play.level(catalog, {})
    assert.same({ 49, 4, {} }, { variant.cells, variant.quota, play.cells(variant, "teleporter") })
    assert.equal(3, #play.cells(play.level(catalog, { mode = "dungeon" }), "teleporter"))
  end)
end)

describe("stages", function()
  local LIST = [[mw.mode({ id = "test", maze = { size = 4 }, rules = { rules.exit() }, stages = {
    {}, { maze = { shape = "hex", size = 2 }, add = { rules.coins({ count = 3 }) } } } })]]

  it("give each level its own maze and rules, and set how many there are", function()
    assert.equal(16, level(LIST).cells)
    local second = level(LIST, {}, 2)
    assert.same({ "hex", 19, 3 }, { second.shape, second.cells, #play.cells(second, "coin") })
    assert.equal(2, play.run(play.catalog(LIST), { bot = true }).level)
    assert.equal(2, play.problem(level, LIST, {}, 3).status)
  end)

  it("keep their own size and shape when the player sets the first level's", function()
    local asked = { set = { "maze.size=6", "coins.count=5" } }
    assert.equal(36, level(LIST, asked).cells)
    local second = level(LIST, asked, 2)
    assert.same({ 19, 5 }, { second.cells, #play.cells(second, "coin") })
  end)

  it("can be a function of the level number", function()
    local source = [[mw.mode({ id = "test", rules = { rules.exit(), rules.levels({ count = 9 }) },
      stages = function(n) return { maze = { size = { n + 1, 3 } } } end })]]
    assert.same({ 8, 3 }, level(source, {}, 7).size)
  end)
end)

describe("a rule used twice", function()
  local TWICE = [[mw.kind({ id = "gem" })
    mw.mode({ id = "test", rules = { rules.exit(), rules.coins({ count = 2 }), rules.quota(),
      rules.coins({ name = "gems", kind = "gem", count = 3 }),
      rules.quota({ name = "hoard", kind = "gem" }) } })]]

  it("goes by its name", function()
    local made = level(TWICE, { set = { "gems.count=7" } })
    assert.same({ 2, 7 }, { #play.cells(made, "coin"), #play.cells(made, "test:gem") })
  end)

  it("has the bot meet both quotas", function()
    local game = play.run(play.catalog(TWICE), { bot = true })
    assert.same({ "won", 3 }, { game.outcome, game.rules.hoard.state.collected })
  end)
end)

describe("a legend", function()
  it("may place several things, and matches the exact case first", function()
    local source = [[mw.mode({ id = "test", rules = {}, legend = { c = { "coin", "key" } } })]]
    local made = level(source, { level = "SCc" })
    assert.same({ { 2, 3 }, { 3 } }, { play.cells(made, "coin"), play.cells(made, "key") })
  end)
end)

describe("a generator written in Lua", function()
  it("carves the maze", function()
    local made = level([[
      mw.generator({ id = "line", carve = function(maze)
        for cell = 2, maze.cells do maze:link(cell - 1, cell) end
      end })
      mw.mode({ id = "test", maze = { size = { 3, 1 }, algorithm = "line" },
        rules = { rules.exit() } })
    ]])
    assert.same({ { 1, 2 }, { 2, 3 } }, made.links)
  end)
end)

describe("a mask", function()
  it("keeps the maze and its things in the largest part of the outline", function()
    local made =
      level([[mw.mode({ id = "test", rules = { rules.exit(), rules.coins({ count = 4 }) },
      maze = { size = { 5, 2 }, mask = "#.###\n#.###" } })]])
    assert.same({ 5, 6 }, { #made.links, #made.things })
    for _, thing in ipairs(made.things) do
      assert.is_true((thing.cell - 1) % 5 >= 2)
    end
  end)
end)

describe("every bundled rule", function()
  local ALL = [[mw.mode({ id = "test", rules = { rules.exit(), rules.key_gate({ pairs = 2 }),
    rules.teleporters(), rules.coins(), rules.quota(), rules.timer(), rules.fog(), rules.hints(),
    rules.deadly_walls(), rules.countdown(), rules.levels({ count = 2 }) } })]]
  local catalog = play.catalog(ALL)

  for _, shape in ipairs({ "square", "hex", "polar", "triangle" }) do
    for _, style in ipairs({ "glide", "hop", "step", "free" }) do
      it(("works on a %s maze with the %s style"):format(shape, style), function()
        local set = { "maze.shape=" .. shape, "move.style=" .. style, "maze.braid=30" }
        local game = play.run(catalog, { bot = true, set = set, seed = style })
        assert.same({ "won", 2 }, { game.outcome, game.level })
      end)
    end
  end
end)

describe("a mode", function()
  it("takes its size as text too", function()
    local made = level('mw.mode({ id = "test", maze = { size = "5x3" }, rules = {} })')
    assert.same({ 5, 3 }, made.size)
  end)

  it("has as many levels as its function has stages", function()
    local more = "stages = function(n) return n <= 3 and { maze = { size = n + 1 } } or nil end"
    local game = play.rule("", { more = more, bot = true })
    assert.same({ "won", 3 }, { game.outcome, game.level })
  end)

  it("needs its function of stages to work only on the levels that are played", function()
    local more = [[stages = function(n)
      return { maze = { size = ({ 2, 3 })[n] * 2 }, add = { rules.coins({ count = 2 - n }) } }
    end]]
    local asked = { more = more, with = "rules.levels({ count = 2 }),", bot = true }
    assert.equal("won", play.rule("", asked).outcome)
    asked.set = { "levels.count=3" }
    assert.matches("arithmetic", play.problem(play.rule, "", asked).message)

    asked.more = "stages = function(n) return { add = { rules.coins({ count = 3 - n }) } } end"
    assert.equal("won", play.rule("", asked).outcome)
  end)

  it("can have a quota of things that no rule scatters", function()
    local game = play.rule([[setup = function(_, run) run:spawn("gem", { cell = 2 }) end]], {
      before = 'mw.kind({ id = "gem" })',
      with = 'rules.quota({ kind = "gem" }),',
      level = "S.E",
      inputs = "60 right",
    })
    assert.equal("won", game.outcome)
  end)

  it("can have fractions in a timer, and in an option whose range has them", function()
    local game = play.rule("options = { pace = { default = 1, min = 0.5 } }", {
      with = "rules.timer(),",
      set = { "probe.pace=0.75", "timer.seconds=1.5" },
    })
    assert.same({ "timeout", 90 }, { game.reason, game.ticks })
  end)
end)

describe("a dependency's module", function()
  it("is an ordinary table, and changes to it do not reach its owner", function()
    local catalog = play.catalog({
      ["lib/init.lua"] = "",
      ["lib/kit.lua"] = [[local Shape = {}
        Shape.__index = Shape
        function Shape:side() return self.width end
        local kit = { Shape = Shape, coins = { count = 3 },
          box = setmetatable({ width = 4 }, Shape) }
        function kit.count() return kit.coins.count end
        return kit]],
      ["test/mod.lua"] = 'return { id = "test", depends = { "lib" } }',
      ["test/init.lua"] = [[local mw, kit = require("mazewright"), require("lib:kit")
        assert(kit == require("lib:kit") and getmetatable(kit.box) == kit.Shape)
        kit.coins.count = 5
        local size = { kit.box:side(), setmetatable({ width = kit.count() }, kit.Shape):side() }
        mw.mode({ id = "test", maze = { size = size }, rules = { mw.rules.coins(kit.coins) } })]],
    })
    local made = play.level(catalog, {})
    assert.same({ { 4, 3 }, 5 }, { made.size, #play.cells(made, "coin") })
  end)
end)

describe("a thing", function()
  it("may have fields called x and y", function()
    local game = play.rule(
      [[setup = function(self, run)
        local coin = run:spawn("coin", 1, { x = "own", y = "own" })
        run:move(coin, 3)
        log(self, coin.x, run:position(coin) == run.maze:position(3))
      end]],
      { level = "S..E", ticks = 1 }
    )
    assert.equal("own true", game.log)
  end)
end)
