-- Plays each mod in docs/recipes.md.

local cli = require("support.cli")
local scratch = require("support.scratch")

local page = scratch.read("docs/recipes.md")

local function cells(level, kind)
  local found = {}
  for _, thing in ipairs(level.things) do
    if thing.kind == kind then found[#found + 1] = thing.cell end
  end
  return found
end

describe("the recipes", function()
  local files = {}
  for source in page:gmatch("```lua\n(.-)```") do
    files[source:match('mw.mode%({%s*id = "(%a+)"') .. "/init.lua"] = source
  end
  for name, level in page:gmatch("as `(%a+)%.txt`.-```text\n(.-)```") do
    files[("%s/%s.txt"):format(name, name)] = level
  end
  files["lair/mod.lua"] = ("return { %s }"):format(page:match("`(depends = %b{})`"))
  local mods = cli.mods(files)

  local function json(...)
    local call = { mods = mods, ... }
    table.move({ "--mod", scratch.project .. "/mods/minotaur" }, 1, 2, #call + 1, call)
    return cli.json(call)
  end

  it("have a creature that catches a player who waits", function()
    assert.equal("caught", json("sim", "haunted").reason)
  end)

  it("have two guards that the bot gets past", function()
    assert.equal(2, #cells(json("level", "guarded"), "guarded:guard"))
    assert.equal("won", json("sim", "guarded", "--bot").outcome)
  end)

  it("have a thief who leaves no coins for a late player", function()
    local exit = cells(json("level", "robbed"), "exit")[1]
    local function score(wait)
      local inputs = scratch.file("in.txt", ("%d none\n2000 goto:%d\n"):format(wait, exit))
      return json("sim", "robbed", "--inputs", inputs).score
    end
    assert.is_true(score(1) > 0)
    assert.equal(0, score(20000))
  end)

  it("have ice that is crossed in three presses", function()
    local inputs = scratch.file("in.txt", "1 right\n9 none\n1 down\n9 none\n1 left\n9 none\n")
    assert.equal("won", json("sim", "rink", "--inputs", inputs).outcome)
  end)

  it("have a tunnel that leads round a one-way door", function()
    local function held(key)
      return json("sim", "mill", "--inputs", scratch.file("in.txt", "200 " .. key)).outcome
    end
    assert.same({ "running", "won" }, { held("right"), held("left") })
  end)

  it("have floors with the exit on the last", function()
    assert.equal(0, #cells(json("level", "tower"), "exit"))
    assert.equal(1, #cells(json("level", "tower", "--place", "3"), "exit"))
    assert.equal("won", json("sim", "tower", "--bot").outcome)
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
    assert.equal(2, json("level", "hoard").quota)
    local result = json("sim", "hoard", "--bot")
    assert.same({ "won", 2 }, { result.outcome, result.level })
  end)

  it("have a dungeon with another mod's Minotaur", function()
    assert.equal("The Minotaur caught you", json("sim", "lair").reason)
  end)
end)
