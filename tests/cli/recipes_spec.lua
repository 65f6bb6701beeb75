-- Plays each mod in docs/recipes.md.

local cli = require("support.cli")
local scratch = require("support.scratch")

local page = scratch.read("docs/recipes.md")

describe("the recipes", function()
  local files = {}
  for source in page:gmatch("```lua\n(.-)```") do
    files[source:match('mw.mode%({%s*id = "(%a+)"') .. "/init.lua"] = source
  end
  files["vault/vault.txt"] = page:match("```text\n(.-)```")
  files["lair/mod.lua"] = ("return { %s }"):format(page:match("`(depends = %b{})`"))
  local mods = cli.mods(files)

  local function json(...)
    local call = { mods = mods, ... }
    table.move({ "--mod", scratch.project .. "/mods/minotaur" }, 1, 2, #call + 1, call)
    return cli.json(call)
  end

  it("have a ghost that catches a player who waits", function()
    assert.equal("The ghost got you", json("sim", "haunted").reason)
  end)

  it("have an action that digs through a hand-made wall", function()
    local level = scratch.file("level.txt", "#####\n#S#E#\n#.#.#\n#...#\n#####\n")
    local inputs = scratch.file("inputs.txt", "1 dig\n30 right\n")
    local picture = scratch.folder() .. "/frame.png"
    local result =
      json("sim", "digger", "--level", level, "--inputs", inputs, "--screenshot", picture)
    assert.equal("won", result.outcome)
  end)

  it("have a wager that starts the clock", function()
    local result = json("sim", "wager", "--inputs", scratch.file("in.txt", "1300 choose:2\n"))
    assert.same({ 100, "timeout" }, { result.score, result.reason })
  end)

  it("have a generator of perfect mazes", function()
    local level = json("level", "wander")
    assert.equal(level.cells - 1, #level.links)
  end)

  it("have a campaign of two levels", function()
    assert.equal(2, json("level", "vault").quota)
    local result = json("sim", "vault", "--bot")
    assert.same({ "won", 2 }, { result.outcome, result.level })
  end)

  it("have a dungeon with another mod's Minotaur", function()
    assert.equal("The Minotaur caught you", json("sim", "lair").reason)
  end)
end)
