-- Saves and replays, as files that the command line names.

local cli = require("support.cli")
local scratch = require("support.scratch")

local MOD = [[local mw = require("mazewright")
  mw.mode({ id = "own", maze = { file = "level.txt" },
    rules = { mw.rules.exit(), mw.rules.coins() } })]]

local function own_mod()
  return cli.mods({ ["own/init.lua"] = MOD, ["own/level.txt"] = "S..C......E" })
end

local function refused(call, cause)
  local result = cli.run(call)
  assert.equal(1, result.status)
  assert.matches(cause, result.stderr)
end

describe("a save", function()
  local path = scratch.folder() .. "/game.save"

  it("resumes to the result of an unbroken run", function()
    cli.ok({ "sim", "keygate", "--seed", 3, "--bot", "--ticks", 111, "--save", path })
    local resumed = cli.json({ "sim", "keygate", "--resume", path, "--bot" })
    assert.same(cli.json({ "sim", "keygate", "--seed", 3, "--bot" }), resumed)
    refused({ "sim", "dungeon", "--resume", path }, "save of keygate")
  end)

  it("carries on with a script that was cut short, and begins any other at its top", function()
    local function sim(script, ...)
      return cli.json({ "sim", "keygate", "--inputs", scratch.file("in.txt", script), ... })
    end
    local whole = "30 goto:1\n30 goto:91"
    sim(whole, "--ticks", 40, "--save", path)
    assert.same(sim(whole), sim(whole, "--resume", path))
    assert.same(sim(whole), sim("20 goto:91", "--resume", path))

    sim(whole, "--save", path)
    assert.equal(120, sim(whole, "--resume", path).ticks)
  end)

  it("is written by `level` at any level, and read by it", function()
    local third = cli.json({ "level", "dungeon", "--number", 3, "--save", path })
    assert.same(third, cli.json({ "level", "dungeon", "--resume", path }))
    assert.equal(3, cli.json({ "sim", "--resume", path, "--ticks", 1 }).level)
  end)

  it("keeps its maze when the level file changes, and says when its mod is gone", function()
    local mods = own_mod()
    cli.ok({ "sim", "own", "--bot", "--ticks", 20, "--save", path, mods = mods })
    scratch.write(mods .. "/own/level.txt", "SE")
    assert.equal(90, cli.json({ "sim", "--resume", path, "--bot", mods = mods }).ticks)

    local bytes = scratch.read(path)
    refused({ "sim", "--resume", path, "--save", path }, "needs the mod own")
    assert.equal(bytes, scratch.read(path))
  end)

  it("is refused when it is cut short, altered or something else", function()
    cli.ok({ "sim", "dungeon", "--ticks", 1, "--save", path, "--record", path .. ".replay" })
    local bytes = scratch.read(path)
    refused({ "sim", "--resume", scratch.file("cut", bytes:sub(1, -9)) }, "damaged")
    refused(
      { "sim", "--resume", scratch.file("bit", (bytes:gsub("quota", "quotb", 1))) },
      "damaged"
    )
    refused({ "sim", "--resume", path .. ".replay" }, "not a save")
  end)

  it("that cannot be written is an error", function()
    refused({ "sim", "dungeon", "--ticks", 1, "--save", path .. "/inside" }, "inside")
  end)
end)

describe("a replay", function()
  local path = scratch.folder() .. "/game.replay"

  for _, mode in ipairs({ "dungeon", "keygate", "race" }) do
    it("of " .. mode .. " verifies to the same result", function()
      local played = cli.json({ "sim", mode, "--bot", "--ticks", 2000, "--record", path })
      assert.same(played, cli.json({ "replay", path, "--verify" }))
    end)
  end

  it("plays after its mod is removed", function()
    local played = cli.json({ "sim", "own", "--bot", "--record", path, mods = own_mod() })
    assert.same(played, cli.json({ "replay", path, "--verify" }))
  end)

  it("can begin from a save", function()
    cli.ok({ "sim", "keygate", "--bot", "--ticks", 50, "--save", path .. ".save" })
    local played = cli.json({ "sim", "--resume", path .. ".save", "--bot", "--record", path })
    assert.same(played, cli.json({ "replay", path, "--verify" }))
  end)
end)

describe("a replay of a mod", function()
  local folder = scratch.folder()
  local replay, picture = folder .. "/run.replay", folder .. "/frame.png"

  it("verifies when it began from a save at the very start", function()
    local mods, save = own_mod(), folder .. "/start.save"
    cli.ok({ "sim", "own", "--ticks", 0, "--save", save, mods = mods })
    local played = cli.json({ "sim", "--resume", save, "--bot", "--record", replay, mods = mods })
    assert.same(played, cli.json({ "replay", replay, "--verify" }))
  end)

  it("is drawn with the mod's pictures wherever it is installed, and without it too", function()
    local function frame(mods)
      local env = { SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "dummy" }
      local call =
        { "replay", replay, "--ticks", 20, "--screenshot", picture, "--window", "320x240" }
      call.mods, call.env = mods, env
      assert.equal("", cli.ok(call).stderr)
      return scratch.read(picture)
    end
    local zipped = cli.mods()
    cli.ok({ "pack", "mods/minotaur", "-o", zipped .. "/other name.zip" })
    cli.ok({ "sim", "minotaur", "--bot", "--ticks", 60, "--record", replay, mods = "mods" })
    assert.is_true(frame(zipped) ~= frame(cli.mods()))
  end)
end)

describe("copies of the game that run at once", function()
  it("lose none of a mod's changes", function()
    local mods = cli.mods({
      ["sum.lua"] = [[local mw = require("mazewright")
        mw.mode({ id = "sum", rules = { mw.rule({ id = "r", on_tick = function(_, run)
          run:saved().n = (run:saved().n or 0) + 1
          print(run:saved().n)
        end })() } })]],
    })
    local play = { "play", "sum", "--ticks", 30, "--window", "320x240" }
    play.mods, play.user = mods, scratch.folder()
    play.env = { SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "dummy" }
    local copy = ("(%s >/dev/null 2>&1) & "):format(cli.command(play))
    assert(os.execute(copy:rep(3) .. "wait"))
    assert.matches("^91\n", cli.ok(play).stderr)
  end)
end)
