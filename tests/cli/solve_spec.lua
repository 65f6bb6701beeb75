-- The solve command.

local cli = require("support.cli")
local lfs = require("lfs")
local scratch = require("support.scratch")

local MODS = cli.mods({
  ["cellar/1.txt"] = "S$.x",
  ["cellar/2.txt"] = "#####\n#...#\n#x$.#\n#S..#\n#####",
  ["cellar/init.lua"] = [[
    local mw = require("mazewright")
    local rules, step = mw.rules, { style = "step" }
    mw.mode({ id = "cellar", move = step, rules = { rules.blocks() },
      stages = { { maze = { file = "1.txt" } }, { maze = { file = "2.txt" } } } })
    mw.mode({ id = "walk", move = step, maze = { size = 4 }, rules = { rules.exit() } })
    mw.mode({ id = "broken", extends = "walk",
      add = { mw.rule({ id = "fuse", on_enter = function() error("oops") end })() } })
    local greedy = mw.rule({ id = "greedy", on_enter = function(_, run)
      run:saved().steps = (run:saved().steps or 0) + 1
    end })
    mw.mode({ id = "greedy", extends = "walk", add = { greedy() } })
    mw.mode({ id = "vast", move = step, maze = { size = 30, braid = 100 },
      rules = { rules.exit(), rules.coins({ count = 60 }), rules.quota({ percent = 100 }) } })
  ]],
})

local function solve(...)
  return cli.run({ "solve", mods = MODS, ... })
end

local function level(text)
  return scratch.file("level.txt", text)
end

describe("solve", function()
  it("prints one line, with the fewest moves", function()
    local result = solve("cellar")
    local line = '^{"verdict":"solved","moves":2,"fewest":true,"positions":%d+,'
      .. '"solution":%["right","right"%]}\n$'
    assert.matches(line, result.stdout)
    assert.same({ 0, "" }, { result.status, result.stderr })
  end)

  local TWO = level("; One\nS$x\n\n; Two\nS.$..x\n")
  for name, case in pairs({
    ["--number"] = { moves = 4, "cellar", "--number", 2 },
    ["--level"] = { moves = 1, "cellar", "--level", TWO },
    ["--level and --number"] = { moves = 4, "cellar", "--level", TWO, "--number", 2 },
    ["--seed and --set"] = { "walk", "--seed", "any text", "--set", "maze.shape=hex" },
  }) do
    it("takes " .. name .. ", and writes a script that sim clears the level with", function()
      local script = scratch.folder() .. "/moves.txt"
      local answer = cli.json({ "solve", "-o", script, mods = MODS, table.unpack(case) })
      assert.same({ case.moves or answer.moves, answer.moves }, { answer.moves, #answer.solution })
      local played = cli.json({ "sim", "--inputs", script, mods = MODS, table.unpack(case) })
      assert.equal("won", played.outcome)
    end)
  end

  it("solves the maze of the seed", function()
    assert.same(solve("walk").json, solve("walk", "--seed", 1).json)
    assert.are_not.same(solve("walk").json.solution, solve("walk", "--seed", 2).json.solution)
  end)

  it("proves a level impossible, and writes no script for it", function()
    local script = scratch.folder() .. "/moves.txt"
    local result = solve("cellar", "--level", level("$.x\nS.."), "-o", script)
    assert.same({ 1, "unsolvable" }, { result.status, result.json.verdict })
    assert.is_nil(lfs.attributes(script))
  end)

  it("stops at --positions or --seconds, and says so", function()
    local full, late = solve("vast", "--positions", 50), solve("vast", "--seconds", 0.2)
    assert.same({ 1, "unknown", 50 }, { full.status, full.json.verdict, full.json.positions })
    assert.matches("bound of 50 positions", full.json.reason)
    assert.same({ 1, "unknown" }, { late.status, late.json.verdict })
    assert.matches("bound of 0.2 s", late.json.reason)
  end)

  it("shows its progress, and answers Ctrl+C", function()
    local command = cli.command({ "solve", "vast", "--positions", 1000000000, mods = MODS })
    local process = assert(io.popen("echo $$; " .. command .. " 2>&1"))
    local id = process:read("l")
    local progress = process:read("l")
    os.execute("kill -INT " .. id)
    local rest = process:read("a")
    assert.same({ "exit", 1 }, { select(2, process:close()) })
    assert.matches("^%d+ positions; no solution has under %d+ moves$", progress)
    assert.matches('{"verdict":"unknown","positions":%d+,"reason":".*it was interrupted"}\n$', rest)
  end)

  it("does not know about a mode that is not in turns", function()
    local result = solve("dungeon")
    assert.same({ 1, "unknown" }, { result.status, result.json.verdict })
    assert.matches('only the "step" style', result.json.reason)
  end)

  it("names the line of a rule that fails", function()
    local result = solve("broken")
    assert.same({ 1, "unknown" }, { result.status, result.json.verdict })
    assert.matches("init.lua:%d+.*oops", result.stderr)
  end)

  it("stores none of a mod's data", function()
    local user = scratch.folder()
    cli.ok({ "solve", "greedy", mods = MODS, user = user })
    assert.is_nil(lfs.attributes(user .. "/mod-data"))
  end)

  for words, case in pairs({
    ["MODE"] = { status = 2 },
    ["did you mean"] = { status = 2, "celar" },
    ["--positions"] = { status = 2, "cellar", "--positions", 0 },
    ['above 0, not "soon"'] = { status = 2, "cellar", "--seconds", "soon" },
    ['above 0, not "-1"'] = { status = 2, "cellar", "--seconds", -1 },
    ["past the last level"] = { status = 2, "cellar", "--number", 3 },
    ["--set blocks.evry"] = { status = 2, "cellar", "--set", "blocks.evry=goal" },
    ["absent.txt"] = { status = 1, "cellar", "--level", "absent.txt" },
    ["no/such/folder"] = { status = 1, "cellar", "-o", "no/such/folder/moves.txt" },
  }) do
    it("refuses bad input with " .. words, function()
      local result = solve(table.unpack(case))
      assert.matches(words, result.stderr, 1, true)
      assert.equal(case.status, result.status)
    end)
  end
end)
