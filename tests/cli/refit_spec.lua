-- A save whose mod has changed since.

local cli = require("support.cli")
local scratch = require("support.scratch")

local MOD = [[local mw = require("mazewright")
  mw.kind({ id = "gem", pickup = true })
  mw.kind({ id = "bat", mover = true })
  mw.generator({ id = "line", carve = function(maze)
    for cell = 2, maze.cells do maze:link(cell - 1, cell) end
  end })
  local hoard = mw.rule({
    id = "hoard",
    options = { count = { default = 3, min = 1, max = 9 }, pace = { default = "slow",
      choices = { "slow", "fast" } }, area = { type = "size", default = 2, max = 8 } },
    setup = function(self, run)
      run:spawn("gem", 20)
      self.state.pet = run:spawn("bat", 21).id
    end,
    on_tick = function(self, run) assert(run:thing(self.state.pet).cell) end,
    on_ending = function(self, run) run:add_score(self.options.count) end,
  })
  mw.mode({ id = "cave", maze = { size = { 40, 1 }, algorithm = "wilson" },
    rules = { mw.rules.exit(), hoard() } })]]

local SET = { "hoard.count=9", "hoard.pace=fast", "hoard.area=8x2", "maze.algorithm=line" }

describe("a save", function()
  local save = scratch.folder() .. "/cave.save"
  local call = { "sim", "cave", "--bot", "--ticks", 30, "--save", save, "--record", save .. ".r" }
  for _, setting in ipairs(SET) do
    table.move({ "--set", setting }, 1, 2, #call + 1, call)
  end
  call.mods = cli.mods({ ["cave.lua"] = MOD })
  cli.ok(call)

  ---Plays it out under the edited mod, which must win and replay. Gives the score and the notes.
  local function resume(pattern, replacement, ...)
    local mods = cli.mods({ ["cave.lua"] = MOD:gsub(pattern, replacement) })
    local replay = scratch.folder() .. "/replay"
    local played =
      cli.ok({ mods = mods, "sim", "--resume", save, "--bot", "--record", replay, ... })
    assert.equal("won", played.json.outcome)
    assert.same(played.json, cli.json({ "replay", replay, "--verify" }))
    return played.json.score, (played.stderr:gsub("[^\n]*cave%.save: ", ""))
  end

  it("says nothing when only the code has changed", function()
    assert.same({ 9, "" }, { resume("assert", "tostring") })
  end)

  it("takes the nearest value of an option that was narrowed, or one that is given", function()
    local note = "hoard.count=9 is out of range now, so the game goes on with hoard.count=5.\n"
    assert.same({ 5, note }, { resume("max = 9", "max = 5") })
    assert.equal(4, (resume("max = 9", "max = 5", "--set", "hoard.count=4")))
    assert.matches("goes on with hoard.area=4x2", select(2, resume("max = 8", "max = 4")))
  end)

  it("drops an option, a choice or a generator that is gone", function()
    local note = "hoard.count=9 no longer applies, so the game goes on without it.\n"
    assert.same({ 3, note }, { resume("count", "amount") })
    assert.matches("^hoard.pace=fast no longer", select(2, resume('"fast"', '"brisk"')))
    assert.matches("^maze.algorithm=line no longer", select(2, resume('"line"', '"row"')))
  end)

  it("carries on when a rule is removed or renamed", function()
    local score, notes = resume(", hoard%(%)", "")
    assert.equal(0, score)
    assert.matches("The rule cave:hoard is gone.\n$", notes)
    score, notes = resume('"hoard"', '"trove"')
    assert.equal(3, score)
    assert.matches("The rule cave:hoard is gone.\nThe rule cave:trove is new.\n$", notes)
  end)

  it("drops the things of a kind that is gone", function()
    local note = "The kind cave:gem is gone, and so are its things.\n"
    assert.same({ 9, note }, { resume('"gem"', '"jewel"') })
  end)

  it("begins the level again if a rule cannot do without those things", function()
    assert.matches(
      "cave:bat is gone.*\nThe level .* begins again",
      select(2, resume('"bat"', '"owl"'))
    )
  end)

  it("is still refused a setting that is wrong on the command line", function()
    local result = cli.run({ "sim", "--resume", save, "--set", "hoard.count=10", mods = call.mods })
    assert.equal(2, result.status)
    assert.matches("from 1 to 9", result.stderr)
  end)
end)
