-- Plays the example roguelike, mostly in hand-made levels that stand in for its first place.

local cli = require("support.cli")
local scratch = require("support.scratch")

local BARROW = scratch.project .. "/mods/barrow"

-- Adds letters to its legend, and a record of the game to what `level` prints.
local PROBE = {
  ["probe/mod.lua"] = 'return { depends = { "barrow" } }',
  ["probe/init.lua"] = [[
    local mw = require("mazewright")
    local count = mw.rule({ id = "count", run_state = { turns = 0, hurt = 0 },
      ["on_barrow:hurt"] = function(self, _, event)
        self.run_state.hurt = self.run_state.hurt + event.damage
      end,
      on_turn = function(self) self.run_state.turns = self.run_state.turns + 1 end,
      describe = function(self, run, level)
        level.turns, level.hurt, level.place = self.run_state.turns, self.run_state.hurt, run.place
        level.at = run:player(1).cell
      end })
    mw.mode({ id = "arena", extends = "barrow:barrow", add = { count() }, legend = {
      k = "barrow:skeleton", o = "barrow:ogre", ["?"] = "barrow:scroll", W = "barrow:crown" } })]],
}
local mods = cli.mods(PROBE)

---The level after each word has been pressed and released, with the count of each kind in it.
local function after(map, words)
  local save, level = scratch.folder() .. "/run.save", scratch.file("level.txt", map)
  local inputs = scratch.file("inputs.txt", (words:gsub("(%S+) ?", "1 %1\n1 none\n")))
  local function json(command, ...)
    return cli.json({ command, "arena", "--mod", BARROW, mods = mods, ... })
  end
  local result = json("sim", "--level", level, "--inputs", inputs, "--save", save)
  if result.outcome ~= "running" then return result end
  local found = json("level", "--resume", save)
  for _, thing in ipairs(found.things) do
    local kind = thing.kind:match("[^:]*$")
    found[kind] = (found[kind] or 0) + 1
  end
  return found
end

describe("barrow", function()
  it("passes check", function()
    local seeds = "1.." .. scratch.seeds(3)
    assert.is_true(cli.json({ "check", BARROW, "--seeds", seeds, "--json" }).ok)
  end)

  it("is won where the only way round a wraith is over the wrong stairs", function()
    local call = { "sim", "barrow", "--mod", BARROW, "--bot", "--seed", "74", "--ticks", "20000" }
    assert.equal("won", cli.json(call).outcome)
  end)

  it("has under 120 lines of rules", function()
    assert.is_true(select(2, scratch.read(BARROW .. "/init.lua"):gsub("\n", "")) < 120)
  end)

  it("gives the first blow to whoever lets the other come", function()
    local patient, rash = after("S.k", "wait right right"), after("S.k", "right right right")
    assert.same({ 1, 2 }, { patient.hurt, rash.hurt })
    assert.is_nil(patient.skeleton or rash.skeleton)
  end)

  it("has ogres that strike hard every second turn, until the hero falls", function()
    assert.equal(6, after("So", "wait wait wait wait").hurt)
    assert.equal("The barrow keeps you too.", after("So", ("wait "):rep(9)).reason)
  end)

  it("leaves on the floor what the bag cannot hold", function()
    assert.equal(1, after("S!!!!", "right right right right").potion)
    assert.is_nil(after("S!!!!", "right right right barrow:potion right").potion)
  end)

  it("takes a turn for an item, and none for one that is not there", function()
    assert.equal(2, after("S!", "right barrow:potion barrow:potion barrow:bomb").turns)
  end)

  it("has bombs that reach two steps", function()
    local level = after("S*.o....o", "right barrow:bomb")
    assert.same({ 1, 0 }, { level.ogre, level.hurt })
  end)

  it("has scrolls that lift the hero one floor", function()
    assert.equal(2, after("S?>", "right right").place)
    local lifted = after("S?>", "right right barrow:scroll")
    assert.same({ 1, 3 }, { lifted.place, lifted.at })
  end)

  it("opens only to the crown, which wakes a wraith on each floor", function()
    assert.equal(2, after("SE", "right").at)
    assert.equal("won", after("SWE", "right right").outcome)
    assert.equal(1, after("SW>", "right right").wraith)
  end)
end)
