-- Plays the mods that ship in mods/.

local cli = require("support.cli")
local scratch = require("support.scratch")

local MODS = scratch.project .. "/mods"

local function sim(...)
  return cli.json({ mods = MODS, "sim", ... })
end

local function inputs(text)
  return scratch.file("inputs.txt", text)
end

---Scripted input that presses and releases each word in turn.
local function presses(words)
  return inputs((words:gsub("(%S+) ?", "1 %1\n8 none\n")))
end

describe("the example mods", function()
  it("all load, and leave the bundled modes as they are", function()
    assert.equal("", cli.ok({ "mods", mods = MODS }).stderr)
    local function dungeon(mods)
      local file = scratch.folder() .. "/frame.png"
      local call = { "sim", "dungeon", "--bot", "--ticks", "200", "--screenshot", file }
      call.mods, call[#call + 1], call[#call + 2] = mods, "--window", "640x480"
      return cli.json(call).hash, scratch.read(file)
    end
    local hash, picture = dungeon(nil)
    local modded_hash, modded_picture = dungeon(MODS)
    assert.equal(hash, modded_hash)
    assert.is_true(picture == modded_picture)
  end)

  for _, mode in ipairs({
    "ariadne",
    "candle",
    "crates",
    "frost",
    "minotaur",
    "shifting",
    "treasure",
  }) do
    it(mode .. " can be won, and draws", function()
      assert.equal("won", sim(mode, "--bot", "--seed", "2").outcome)
      local file = scratch.folder() .. "/frame.png"
      sim(mode, "--bot", "--ticks", "280", "--window", "640x480", "--screenshot", file)
      assert.is_true(#scratch.read(file) > 20000)
    end)
  end
end)

describe("minotaur", function()
  it("still hunts in a copy made by new --from", function()
    local mods = cli.mods()
    cli.ok({ "new", "mine", "--from", "minotaur", "--mod", MODS .. "/minotaur", mods = mods })
    assert.equal("The Minotaur caught you", cli.json({ "sim", "mine", mods = mods }).reason)
  end)

  it("finds a player who stands still, and sooner if he is faster", function()
    local slow, fast = sim("minotaur"), sim("minotaur", "--set", "beast.speed=6")
    assert.same({ "lost", "The Minotaur caught you" }, { slow.outcome, slow.reason })
    assert.is_true(4 * 60 < fast.ticks and fast.ticks < slow.ticks)
  end)
end)

describe("shifting", function()
  it("carves a perfect maze of any shape with its own generator", function()
    local level = cli.json({ "level", "shifting", "--set", "maze.shape=polar", mods = MODS })
    assert.equal(level.cells - 1, #level.links)
  end)

  it("moves walls, and never cuts the way off", function()
    local calm = sim("shifting", "--bot", "--set", "quakes.seconds=0")
    local shaken =
      sim("shifting", "--bot", "--set", "quakes.seconds=2", "--set", "maze.shape=square")
    assert.equal("won", shaken.outcome)
    assert.not_equal(calm.ticks, shaken.ticks)
  end)

  it("offers its quakes to the Minotaur's mode, and loads without it", function()
    assert.not_equal(
      sim("minotaur", "--bot").ticks,
      sim("minotaur", "--bot", "--set", "quakes.seconds=2").ticks
    )
    local alone = {}
    for _, name in ipairs({ "init.lua", "mod.lua", "picture.png" }) do
      alone["shifting/" .. name] = scratch.read(MODS .. "/shifting/" .. name)
    end
    assert.equal(9, cli.json({ "sim", "shifting", "--ticks", "9", mods = cli.mods(alone) }).ticks)
  end)
end)

describe("ariadne", function()
  it("has a different maze in each chapter", function()
    for number, shape in ipairs({ "tiles", "hex", "triangle", "polar" }) do
      assert.equal(shape, cli.json({ "level", "ariadne", "--number", number, mods = MODS }).shape)
    end
  end)

  it("gives the gift that is chosen", function()
    local function choosing(gift)
      local script = ("1 choose:1\n1 right\n20 none\n1 down\n1 choose:%d\n5 none\n"):format(gift)
      return sim("ariadne", "--inputs", inputs(script)).hash
    end
    assert.not_equal(choosing(1), choosing(2))
  end)
end)

describe("crates", function()
  local SOLUTION = "right right down up right down down left"

  it("goes on to the next puzzle when every crate is home", function()
    assert.equal(2, sim("crates", "--inputs", presses(SOLUTION)).level)
  end)

  it("takes back a push, or all of them", function()
    local blunder = "down right right "
    assert.equal(
      1,
      sim("crates", "--inputs", presses(blunder .. "left left up " .. SOLUTION)).level
    )
    assert.equal(
      2,
      sim("crates", "--inputs", presses(blunder .. "undo undo undo undo " .. SOLUTION)).level
    )
    assert.equal(2, sim("crates", "--inputs", presses(blunder .. "restart " .. SOLUTION)).level)
  end)
end)

describe("treasure", function()
  it("is won by all four players together", function()
    assert.same({ 1, 2, 3, 4 }, sim("treasure", "--bot", "--players", "4").winners)
  end)

  it("wants both kinds of coin", function()
    local level, count = cli.json({ "level", "treasure", mods = MODS }), {}
    for _, thing in ipairs(level.things) do
      count[thing.kind] = (count[thing.kind] or 0) + 1
    end
    assert.same({ 6, 6, 12 }, { count.coin, count["treasure:moon"], level.quota })
  end)
end)
