local scratch = require("support.scratch")
local shell = require("support.shell")
local system = require("native.system")
local window = require("native.window")

-- Time passes only when a test says so, and what is logged is kept to be looked at.
local now, logged = 0, ""
function system.clock()
  return now
end
function system.log(text)
  logged = logged .. text
end

local MOD = [[
local mw = require("mazewright")
local count = mw.rule({
  id = "count",
  state = { total = 0 },
  on_tick = function(self, run)
    self.state.total = self.state.total + 1
  end,
})
mw.mode({
  id = "lab",
  maze = { size = 8 },
  rules = { mw.rules.exit(), mw.rules.fog({ radius = 2 }), count() },
})
]]

local HALL = "#######\n#S...E#\n#######\n"

local game, source

local function start(options)
  options = options or {}
  options.target, options.seed, options.mods = "lab", "1", { ["lab/init.lua"] = MOD }
  source, logged, game = MOD, "", shell.start(options)
end

local function save(path, bytes)
  scratch.write(path:find("^/") and path or game.options.mods .. "/" .. path, bytes)
  now = now + 0.25
  game:tick()
end

local function edit(old, new)
  local first, last = source:find(old, 1, true)
  source = source:sub(1, first - 1) .. new .. source:sub(last + 1)
  save("lab/init.lua", source)
end

-- Looks into the run without touching it, as the console would.
local function look(expression)
  local answer, ok = game:session():ask("live.evaluate", expression)
  assert(ok, answer)
  return tonumber(answer) or answer
end

local function growth_per_tick()
  local before = look("rules.count.state.total")
  game:tick()
  return look("rules.count.state.total") - before
end

local function maze()
  return look("table.concat(run.maze:distances(1), ' ')")
end

describe("saving a file during play", function()
  before_each(start)

  it("changes a rule, and keeps the maze, the position and the state", function()
    look("run:move(1, 30)")
    game:tick(9)
    local walls = maze()
    assert.is_nil(game:session().tainted)
    edit("total + 1", "total + 100")
    assert.same(
      { walls, 30, 110 },
      { maze(), look("run:player(1).cell"), look("rules.count.state.total") }
    )
    assert.is_true(game:session().tainted)
  end)

  it("sets up a rule that is added, and shows a new range of vision", function()
    edit("count() }", "count(), mw.rules.coins({ count = 4 }) }")
    edit("radius = 2", "radius = 5")
    assert.equal(4, look("#run:things('coin')"))
    local snapshot = require("native.data").decode(game:session():ask("run.progress").snapshot)
    assert.equal(5, snapshot.run.vision.radius)
  end)

  it("shows a mistake with its line, keeps the old code, and carries on when mended", function()
    edit("total + 1", "total + 2 +")
    assert.matches("mods/lab/init.lua:7.*7    end,", game:words())
    assert.matches("mod lab: mods/lab/init.lua:7", logged)
    game:choose("Play on")
    assert.equal(1, growth_per_tick())
    game:session():retry()
    assert.equal(1, growth_per_tick())

    edit("on_tick", "on_tock")
    assert.equal("A script went wrong", game:title())
    source = MOD
    edit("total + 1", "total + 2")
    assert.same({ "lab", 2 }, { game:title(), growth_per_tick() })
  end)

  it("carries on from before a hook failed, once that is mended", function()
    game:tick(39)
    edit("total + 1", "total + 1 if run.tick == 65 then selff.x = 1 end")
    game:await("A script went wrong")
    assert.matches("selff.x = 1", game:words())
    edit("if run.tick == 65 then selff.x = 1 end", "")
    assert.equal("lab", game:title())
    game:tick(40)
    assert.equal(look("run.tick"), look("rules.count.state.total"))
    assert.is_true(look("run.tick") > 65)
  end)

  it("offers the old code after new code has failed in play", function()
    edit("total + 1", "total + nil")
    game:await("A script went wrong"):choose("Play on with the old files")
    assert.equal(1, growth_per_tick())
  end)

  it("leaves the run alone for a new mod, unless that patches its mode", function()
    save("other.lua", "return 1")
    assert.is_nil(game:session().tainted)
    save("zap.lua", 'require("mazewright").patch("lab:lab", { set = { fog = { radius = 7 } } })')
    assert.equal(7, look("rules.fog.options.radius"))
  end)

  it("leaves a replay of the rest of the run", function()
    local path = scratch.folder() .. "/run.replay"
    start({ record = path, bot = true })
    game:tick(20)
    edit("total + 1", "total + 3")
    game:tick(20):press("key:F2"):send({ type = "text", text = "run:add_score(4)" })
    game:press("key:Return"):press("key:Escape"):tick(20)
    local expected = game:session():result().hash
    game:session():write_files()
    assert.equal(expected, require("support.cli").json({ "replay", path, "--verify" }).hash)
  end)

  it("redraws a picture", function()
    local function picture(colour)
      window.begin_frame()
      require("native.gfx").clear(colour)
      return window.screenshot()
    end
    save("lab/dot.png", picture("#ff0000"))
    edit("on_tick =", "draw = function(_, _, view) view:sprite('dot', 4, 4) end, on_tick =")
    edit("mw.rules.fog({ radius = 2 }), count() },\n})", "count() },\n})\n" .. [[
      mw.sprite({ id = "dot", file = "dot.png", size = 2 })]])
    assert.equal("", logged)
    local function shown()
      local red, _, blue = window.pixel(game:draw(10) and 430, 330)
      return red > 2 * blue and "red" or blue > 2 * red and "blue"
    end
    assert.equal("red", shown())
    save("lab/dot.png", picture("#0000ff"))
    assert.equal("blue", shown())
  end)
end)

describe("saving a room", function()
  before_each(function()
    start()
    save("lab/hall.txt", "SCC.>")
    save("lab/cellar.txt", "<.C.E")
    edit("count() }", "count(), mw.rules.stairs() }")
    edit(
      "maze = { size = 8 },",
      [[legend = { [">"] = "stairs_down", ["<"] = "stairs_up" },
      places = { { maze = { file = "hall.txt" } }, { maze = { file = "cellar.txt" } } },]]
    )
    look("run:move(1, 2) run:move(1, 5)")
    look("run:move(1, 2)")
  end)

  local function coins_upstairs()
    assert.same({ 2, 2 }, { look("run.place"), look("run:player(1).cell") })
    look("run:move(1, 1)")
    return look("table.concat(run:cells('coin'), ' ')")
  end

  it("changes one that has been left, and keeps what was done there", function()
    save("lab/hall.txt", "SC.C>")
    assert.equal('"4"', coins_upstairs())
  end)

  it("makes one afresh that has been left and has a new size", function()
    save("lab/hall.txt", "SCC..>")
    assert.equal('"2 3"', coins_upstairs())
  end)

  it("starts only the one in play again", function()
    save("lab/cellar.txt", "<.C..E")
    assert.equal(6, look("run.maze.cells"))
    assert.equal('"3"', coins_upstairs())
  end)

  it("leaves a retry that begins in the first, with every room afresh", function()
    game:session():retry()
    assert.same({ 1, 2 }, { look("run.place"), look("#run:cells('coin')") })
  end)
end)

describe("saving a level", function()
  local function check_follows(path)
    look("run:move(1, 11)")
    save(path, "#######\n#S...E#\n#.#####\n#######\n")
    assert.same({ 28, 11 }, { look("run.maze.cells"), look("run:player(1).cell") })
    save(path, "#######\n#S...!#\n#######\n")
    assert.matches("hall.txt:2:6", game:words())
    assert.equal(28, look("run.maze.cells"))
    save(path, HALL)
    assert.same({ "lab", 21 }, { game:title(), look("run.maze.cells") })
  end

  it("rebuilds one from the command line around the player", function()
    local path = scratch.file("hall.txt", HALL)
    start({ level = path })
    check_follows(path)
  end)

  it("rebuilds one of a mod around the player", function()
    start()
    save("lab/hall.txt", HALL)
    edit("size = 8", 'file = "hall.txt"')
    check_follows("lab/hall.txt")
  end)

  describe("of the same size", function()
    local function redraw(row)
      save("lab/hall.txt", ("#########\n%s\n#.......#\n#########\n"):format(row))
    end

    before_each(function()
      start()
      redraw("#SC.C#.E#")
      edit("mw.mode({", 'mw.kind({ id = "crate" }) mw.mode({ legend = { X = "crate" },')
      edit("count() }", "count(), mw.rules.quota({ percent = 100 }) }")
      edit("size = 8", 'file = "hall.txt"')
      look("run:move(1, 12)")
      look("run:move(1, 13) run:add_score(7)")
      game:tick(50)
    end)

    it("moves its walls and things, and keeps what has been done", function()
      look("run.maze:set_floor(21, false)")
      redraw("#SC.#CCE#")
      assert.same({ 13, 7 }, { look("run:player(1).cell"), look("run.score") })
      assert.is_true(look("rules.count.state.total") > 50)
      assert.equal('"15 16"', look("table.concat(run:cells('coin'), ' ')"))
      assert.same(
        { 1, 3 },
        { look("rules.quota.state.collected"), look("rules.quota.state.total") }
      )
      for cell, floor in pairs({ [14] = "false", [15] = "true", [21] = "false" }) do
        assert.equal(floor, look(("run.maze:is_floor(%d)"):format(cell)))
      end
    end)

    it("adds, turns and removes its arrows and portals", function()
      local function passages()
        local one_way = look("table.concat(run.maze:one_ways()[1] or {}, '>')")
        return { one_way, look("#run.maze:portals()"), look("run.score") }
      end
      redraw("#SC1C>1E#")
      assert.same({ '"15>16"', 1, 7 }, passages())
      assert.equal("true", look("run.maze:linked(13, 16)"))
      redraw("#SC.C<.E#")
      assert.same({ '"15>14"', 0, 7 }, passages())
      redraw("#SC.C..E#")
      assert.same({ '""', 0, 7 }, passages())
    end)

    for what, row in pairs({ ["a wall on the player"] = "#SC#C#.E#", ["a crate"] = "#SC.C#XE#" }) do
      it("starts again for " .. what, function()
        redraw(row)
        assert.same({ 0, 2 }, { look("run.score"), look("#run:cells('coin')") })
      end)
    end
  end)
end)

describe("F5", function()
  it("rebuilds the level from the same seed, under the present files", function()
    start()
    edit("count() }", "count(), mw.rules.levels({ count = 3 }) }")
    look("run:add_score(7) run:clear_level(1)")
    game:tick()
    local walls, home, score = maze(), look("run:player(1).cell"), look("run.score")
    look("run:move(1, run.maze:links(run:player(1).cell)[1])")
    game:press("key:F5")
    assert.same({ 2, score }, { look("run.level"), look("run.score") })
    assert.same({ walls, home }, { maze(), look("run:player(1).cell") })

    edit("size = 8", "size = 4")
    assert.equal(walls, maze())
    game:press("key:F5")
    assert.is_true(look("run.maze.cells") < 64)
  end)
end)

describe("the console", function()
  before_each(function()
    start()
    game:press("key:`")
  end)

  local function enter(line)
    game:send({ type = "text", text = line }):press("key:Return")
  end

  it("evaluates Lua in the run, and recalls it", function()
    assert.is_nil(game:session().tainted)
    enter("run:add_score(5)")
    enter("bonus = 100")
    enter("run:add_score(bonus)")
    game:press("key:Up"):press("key:Up"):press("key:Up"):press("key:Return"):draw()
    assert.same({ 110, true }, { game:session().status.score, game:session().tainted })
    game:press("key:Escape")
    assert.same({ "lab", 1 }, { game:title(), growth_per_tick() })
  end)

  it("shows values and mistakes, and undoes what would break the run", function()
    local reloader = game:top().reloader
    local function answer(line)
      return (reloader:evaluate(line))
    end
    assert.equal(
      '{ 1, { total = 1 }, ["a b"] = "c" }, nil',
      answer('{ 1, rules.count.state, ["a b"] = "c" }, nil')
    )
    assert.matches('did you mean "run"', answer("rnu.tick"))
    assert.matches("index a nil value", answer("os.exit()"))
    assert.matches("total is a function.*undone", answer("rules.count.state.total = type"))
    game:session().guest:limit(0.05)
    assert.matches("CPU time.*undone", answer("run:add_score(1) while true do end"))
    assert.equal("1, 0", answer("rules.count.state.total, run.score"))
    answer("print('a', 1)")
    assert.same({ "a\t1" }, reloader.printed)
  end)
end)

describe("the overlay", function()
  it("draws over the run without changing it", function()
    start({ bot = true })
    local plain = game:tick(40):session():result().hash
    start({ bot = true })
    local before = game:draw(10) and window.screenshot()
    game:press("key:F3")
    for _ = 1, 3 do
      game:draw():tick(13)
    end
    assert.same({ plain, true }, { game:session():result().hash, game:session().tainted })
    assert.is_not.equal(before, game:draw() and window.screenshot())
    assert.is_nil(game:press("key:F3"):tick():session().problem)
  end)
end)
