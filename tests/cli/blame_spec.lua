-- A user's mistake is reported in the user's own files.

local cli = require("support.cli")
local scratch = require("support.scratch")

local MW = 'local mw = require("mazewright")\n'

local function report(call)
  local result = cli.run(call)
  local words = result.stderr .. result.stdout
  assert.is_nil(words:find("scripts/"), words)
  return words
end

local function sim(mode, files, ...)
  for name, text in pairs(files) do
    files[name] = MW .. text
  end
  return report({ "sim", mode, "--ticks", "5", mods = cli.mods(files), ... })
end

describe("the report names no script of the game's", function()
  for fields, cause in pairs({
    ['"shape":"Hex","size":2'] = 'unknown shape "Hex"',
    ['"shape":"hex","size":[2,2]'] = "is one number",
    ['"shape":"square","size":[0,5]'] = "size",
    ['"shape":"tiles","size":[2,1],"stagger":"x"'] = "stagger",
  }) do
    it("for a level with " .. fields, function()
      local file = scratch.file("bad.json", '{"format":1,"links":[],' .. fields .. "}")
      assert.matches("bad.json: .*" .. cause, report({ "level", "dungeon", "--level", file }))
      assert.matches("bad.json: .*" .. cause, report({ "maze", "--level", file }))
    end)
  end

  it("for a teleporter that leads nowhere", function()
    local things = [=[[{"kind":"start","cell":1},{"kind":"exit","cell":3},
      {"kind":"teleporter","cell":2,"shift":"up"}]]=]
    local file = scratch.file(
      "bad.json",
      '{"format":1,"shape":"square","size":[3,1],"links":[[1,2],[2,3]],"things":' .. things .. "}"
    )
    assert.matches('"shift" of the teleporter in cell 2', sim("dungeon", {}, "--level", file))
  end)

  it("for a maze that is too large for a rule", function()
    assert.matches("^fair starts need .* lower maze.size", sim("race", {}, "--set", "maze.size=99"))
  end)

  it("for a declaration, even in a tail call", function()
    local bad = 'mw.mode({ id = "m", extends = "race", set = { [true] = 1 } })'
    assert.matches("mods/a.lua:2: set has a key", sim("m", { ["a.lua"] = bad }))
    assert.matches("mods/a.lua: set has a key", sim("m", { ["a.lua"] = "return " .. bad }))
    local events = 'mw.rule({ id = "r", events = { true } })'
    assert.matches("mods/a.lua:2: each event", sim("m", { ["a.lua"] = events }))
  end)

  it("nor a line of a mod's, for the player's options", function()
    local files = { ["a.lua"] = 'mw.mode({ id = "m", extends = "dungeon" })' }
    assert.matches("^mod a: none of 200", sim("m", files, "--set", "coins.count=5000"))
  end)

  it("for a mode that misuses a bundled rule", function()
    local twice =
      'mw.mode({ id = "m", extends = "keygate", add = { mw.rules.key_gate({ name = "again" }) } })'
    assert.matches("^mod a: mods/a.lua:2: pair 1 is taken", sim("m", { ["a.lua"] = twice }))
  end)
end)

describe("a patch that breaks another's mode", function()
  local CROWD = 'mw.patch("dungeon", { set = { coins = { count = 5000 } } })'

  it("is blamed, if nobody else has a hand in it", function()
    assert.matches("^mod a: mods/a.lua:2: none of 200", sim("dungeon", { ["a.lua"] = CROWD }))
  end)

  it("is named beside others, and beside the player's options", function()
    local both = { ["a.lua"] = CROWD, ["b.lua"] = '\nmw.patch("dungeon", { remove = { "fog" } })' }
    assert.matches("by the mods a %(mods/a.lua:2%), b %(mods/b.lua:3%)", sim("dungeon", both))
    local set = sim("dungeon", { ["a.lua"] = CROWD }, "--set", "fog.radius=2")
    assert.matches("^none of 200 .* patched by the mod a %(mods/a.lua:2%)", set)
  end)

  it("is named when the failure is in the mode's own mod", function()
    local words = sim("m", {
      ["a.lua"] = [[local r = mw.rule({ id = "r", setup = function(_, run) run:remove(
        run:things("exit")[1]) end })
        mw.mode({ id = "m", rules = { mw.rules.exit(), r() } })]],
      ["b.lua"] = 'mw.patch("a:m", { remove = { "exit" } })',
    })
    assert.matches("^mod a: mods/a.lua:2: .* a:m is patched by the mod b %(mods/b.lua:2%)", words)
  end)

  it("is named when it keeps a later patch from loading", function()
    local timer = 'mw.patch("keygate", { add = { mw.rules.timer() } })'
    local words = sim("keygate", { ["a.lua"] = timer, ["b.lua"] = timer })
    assert.matches("mod b: mods/b.lua:2: .*twice.* by the mod a %(mods/a.lua:2%)", words)
  end)
end)

describe("a mod that leaves others no memory", function()
  local function hoard(mebibytes)
    return ("kept = {} for i = 1, %d do kept[i] = ('x'):rep(1 << 20) end"):format(mebibytes)
  end

  it("is blamed when a bundled mode runs out", function()
    local words = sim("keygate", { ["hog.lua"] = hoard(250) }, "--set", "maze.size=400")
    assert.matches("^mod hog: mods/hog.lua: .*memory.* the mod hog took 2%d%d MiB", words)
  end)

  it("is named when another mod cannot load", function()
    local words = sim("keygate", { ["a.lua"] = hoard(230), ["b.lua"] = hoard(40) })
    assert.matches("mod b: .*memory.* the mod a took 2%d%d MiB", words)
  end)
end)
