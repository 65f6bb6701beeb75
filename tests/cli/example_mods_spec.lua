-- Plays the mods that ship in mods/.

local cli = require("support.cli")
local releases = require("support.releases")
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

  for mode in ("ariadne barrow candle crates frost minotaur shifting treasure"):gmatch("%S+") do
    it(mode .. " is won by the bot", function()
      for seed = 1, scratch.seeds(mode == "minotaur" and 21 or 5) do
        assert.equal("won", sim(mode, "--bot", "--seed", seed).outcome, "seed " .. seed)
      end
    end)
  end

  -- A mode, the file that draws a part of its picture, and a change that takes the part away.
  for part, case in pairs({
    ["Ariadne's errand"] = { "ariadne", "ariadne/init.lua", '"Speak to Ariadne."', '""' },
    ["the barrow's inked walls"] = { "barrow", "barrow/look.lua", "INK, 0.09", "INK, 0.2" },
    ["the candle's small light"] = { "candle", "candle.lua", "radius = 1.5", "radius = 4" },
    ["the crates"] = { "crates", "crates/init.lua", '"crate.png"', '"plate.png"' },
    ["the crates' squares"] = { "crates", "crates/init.lua", "#40201022", "#40201000" },
    ["the ice"] = { "frost", "frost/init.lua", '"ice.png"', '"snow.png"' },
    ["the snowflakes"] = { "frost", "frost/init.lua", "1, FLAKES", "1, 0" },
    ["the Minotaur's noise"] = { "minotaur", "minotaur/init.lua", "#ff8a6a", "#00000000" },
    ["the coral"] = { "reef", "reef/look.lua", "#f0708a", "#000000" },
    ["a quake's warning"] = { "shifting", "shifting/init.lua", "#ff6a3c", "#000000" },
    ["the moons"] = { "treasure", "treasure/init.lua", '"moon.png"', '"sprites/coin.png"' },
  }) do
    it("draw " .. part, function()
      local mode, file, old, new = table.unpack(case)
      local function frame(mods)
        local path = scratch.folder() .. "/frame.png"
        cli.ok({
          "sim",
          mode,
          "--bot",
          "--ticks",
          "280",
          "--window",
          "640x480",
          "--screenshot",
          path,
          mods = mods,
        })
        return scratch.read(path)
      end

      local copy = scratch.folder() .. "/mods"
      assert(os.execute(("cp -R %s %s"):format(scratch.quote(MODS), scratch.quote(copy))))
      local whole = frame(MODS)
      assert.is_true(whole == frame(copy), "the same mods draw the same frame")
      local source = scratch.read(copy .. "/" .. file)
      local first, last = assert(source:find(old, 1, true))
      scratch.write(copy .. "/" .. file, source:sub(1, first - 1) .. new .. source:sub(last + 1))
      assert.is_false(whole == frame(copy), "it makes no difference to the frame")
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

  describe("gives the gift that is chosen:", function()
    local COUNTER = [[
      local mw = require("mazewright")
      mw.patch("ariadne:ariadne", { add = { mw.rule({ id = "count", draw = function(_, run, view)
        local lit, shown = 0, 0
        for cell = 1, run.maze.cells do
          lit, shown = lit + (run:visible(cell) and 1 or 0), shown + (view:shows(cell) and 1 or 0)
        end
        print(lit, shown)
      end })() } })]]

    -- How many cells are in sight, and how many are on show, at the end of a walk from Ariadne.
    local function after_choosing(gift)
      local talk = gift and ("1 right\n20 none\n1 down\n1 choose:%d\n"):format(gift) or ""
      local script = inputs("1 choose:1\n" .. talk .. "40 goto:19\n40 goto:49\n80 goto:80\n")
      local counter = scratch.folder({
        ["init.lua"] = COUNTER,
        ["mod.lua"] = 'return { depends = { "ariadne" } }',
      })
      local picture = scratch.folder() .. "/frame.png"
      local result = cli.ok({
        "sim",
        "ariadne",
        "--inputs",
        script,
        "--mod",
        counter,
        "--screenshot",
        picture,
        mods = MODS,
      })
      local lit, shown = result.stderr:match("(%d+)\t(%d+)\n$")
      return tonumber(lit), tonumber(shown)
    end

    it("the thread remembers the way, and lights no more of it", function()
      local lit, shown = after_choosing(1)
      assert.same({ lit, lit }, { after_choosing(nil) })
      assert.is_true(shown > lit)
    end)

    it("the lamp lights more, and remembers nothing", function()
      local lit, shown = after_choosing(2)
      assert.is_true(lit > after_choosing(nil))
      assert.equal(lit, shown)
    end)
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

  it("plays a level from a Sokoban file", function()
    local file = scratch.file("two.xsb", "#####\n#@$.#\n#####\n\n######\n#.$ @#\n######\n")
    local answer = cli.json({ mods = MODS, "solve", "crates", "--level", file, "--number", "2" })
    assert.same({ "left", "left" }, answer.solution)
  end)

  it("resumes a save from when it pushed the crates itself", function()
    local save = releases.unpack("90a341b") .. "/stored/crates.save"
    assert.equal(450, sim("--resume", save, "--bot").score)
    assert.equal(2, sim("--resume", save, "--inputs", presses("restart " .. SOLUTION)).level)
  end)
end)

describe("reef", function()
  it("has under 120 lines of rules", function()
    assert.is_true(select(2, scratch.read(MODS .. "/reef/init.lua"):gsub("\n", "")) < 120)
  end)

  it("is won by the bot in most seeds", function()
    local seeds, won = scratch.seeds(4), 0
    for seed = 1, seeds do
      won = won + (sim("reef", "--bot", "--seed", seed).outcome == "won" and 1 or 0)
    end
    assert.is_true(won > seeds / 2, won .. " won")
  end)

  local function meet(row)
    local level = scratch.file("level.txt", ("#########\n#%s#\n#########\n"):format(row))
    local keys = inputs("130 none\n1 right\n200 none\n")
    return sim("reef", "--level", level, "--inputs", keys, "--set", "lives.count=1")
  end

  it("has a shark that eats the puffer, unless it has had a pearl", function()
    assert.equal("caught", meet("S...H.*").reason)
    local puffed = meet("SO..H.*")
    assert.same({ "won", 50 + 250 + 10 + 100 }, { puffed.outcome, puffed.score })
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
