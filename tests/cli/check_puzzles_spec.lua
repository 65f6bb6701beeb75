-- check, where the bot needs the solver.

local cli = require("support.cli")
local scratch = require("support.scratch")

local GOOD, CORNERED = "#####\n#...#\n#x$.#\n#S..#\n#####", "#####\n#$.x#\n#S..#\n#####"
local ROOM = "S...\n....\n...E"

-- Blocks as a designer would write them, with no word to the bot or the solver.
local PUSHING = [[
  local BOX, MARK = mw.kind({ id = "box" }), mw.kind({ id = "mark" })
  local function beyond(run, from, cell)
    return run.maze:toward(cell, run.maze:direction(from, cell))
  end
  local pushing = mw.rule({ id = "pushing",
    allows = function(_, run, action)
      return action.type ~= "move" or not run:thing_at(action.cell, BOX)
        or beyond(run, action.from, action.cell) ~= nil
    end,
    on_enter = function(_, run, event)
      local box = run:thing_at(event.cell, BOX)
      if box then run:move(box, beyond(run, event.from, event.cell)) end
      if box and run:thing_at(box.cell, MARK) then run:clear_level() end
    end })
]]

---A mod with a stage for each level, which is a map, or a map and its par.
local function mod(asked)
  local files, stages = {}, {}
  for i, level in ipairs(asked) do
    files[("trial/%d.txt"):format(i)] = level[1] or level
    local par = type(level) == "table" and level.par
    stages[i] = ('{ maze = { file = "%d.txt" }, par = %s }'):format(i, par or "nil")
  end
  files["trial/init.lua"] = ([[local mw = require("mazewright"); local rules = mw.rules
    local own = mw.rule({ id = "own", %s }) %s
    mw.mode({ id = "trial", move = { style = "step" }, rules = { %s }, stages = { %s }, %s })
  ]]):format(
    asked.own or "",
    PUSHING,
    asked.rules or "pushing()",
    table.concat(stages, ", "),
    (asked.more or "") .. (asked.rules and "" or 'legend = { ["$"] = "box", x = "mark" }')
  )
  return scratch.folder(files) .. "/trial"
end

local function check(path, ...)
  local result = cli.run({ "check", path, "--json", "--seeds", "1..2", ... })
  assert.equal(result.json.ok and 0 or 1, result.status)
  return result.json.modes[1]
end

local function fails(verdict, words, summed)
  local failure = summed.failures[1] or {}
  assert.equal(verdict, failure.verdict, failure.reason)
  assert.matches(words, failure.reason, 1, true)
  return failure
end

describe("check", function()
  it("passes a good block puzzle, by playing the solver's moves on every level", function()
    local summed = check(mod({ GOOD, "S$.x" }))
    assert.same({ 2, 2, {} }, { summed.played, summed.won, summed.failures })
    local run = summed.runs[2]
    assert.same({ 2, 4, 2 }, { run.level, run.searched[1].moves, run.searched[2].moves })
    local text = cli.ok({ "check", mod({ GOOD, "S$.x" }), "--seeds", "1..1" }).stdout
    assert.matches("the solver cleared 2 levels: 2 to 4 moves", text, 1, true)
  end)

  it("fails an impossible one, with a command that shows it, and evidence", function()
    local folder = scratch.folder()
    local summed = check(mod({ GOOD, CORNERED }), "--keep", folder)
    local failure =
      fails("unwinnable", "no moves clear it: the solver tried all 5 positions", summed)
    assert.equal(2, failure.level)
    local call = {}
    for word in failure.command:gsub("^mazewright ", ""):gsub(" %-%-mods %S+", ""):gmatch("%S+") do
      call[#call + 1] = word
    end
    assert.equal("unsolvable", cli.run(call).json.verdict)
    assert.equal(2, cli.json({ "replay", failure.replay, "--verify" }).level)
  end)

  it("goes on past a campaign's impossible level", function()
    local levels = { CORNERED, GOOD, CORNERED, rules = "rules.blocks()", more = "campaign = true" }
    local failure = fails("unwinnable", "\nlevel 3: no moves clear it", check(mod(levels)))
    assert.matches("rule blocks sees no hope", failure.reason)
    assert.same({ 1, "solved" }, { failure.level, failure.searched[2].verdict })
  end)

  it("says so when the solver does not know", function()
    local summed = check(mod({ GOOD }), "--positions", 3)
    fails("not_understood", "does not know if it can be won, as it reached the bound of 3", summed)
  end)

  it("leaves to the bot what it can win", function()
    local summed = check(mod({ ROOM, "..E\nx$.\nS..", rules = "rules.exit(), rules.blocks()" }))
    assert.same({ 2, 1 }, { summed.runs[1].searched[1].level, #summed.runs[1].searched })
    assert.equal(2, summed.won)
    assert.is_nil(check(mod({ ROOM, rules = "rules.exit()" })).runs[1].searched)
  end)

  it("gives the hash of sim --bot where the bot asks the solver itself", function()
    local path = mod({ GOOD, "S$.x", rules = "rules.blocks(), rules.moves()" })
    local played = cli.json({ "sim", "trial", "--mod", path, "--bot", "--seed", 2 })
    assert.equal(played.hash, check(path).runs[2].hash)
  end)

  for what, test in pairs({
    ["a random number"] = "self.random:chance(0.5)",
    ["the seed"] = "tonumber(run.seed) % 2 == 0",
  }) do
    it("searches a hand-made level anew for each seed, if it plays by " .. what, function()
      local own = ([[on_enter = function(self, run, event)
        if event.cell == 2 and not self.state.tried and %s then run:lose("unlucky") end
        self.state.tried = true
      end]]):format(test)
      local path = mod({ "S..$x", own = own, rules = "rules.blocks(), own()" })
      local together = cli.run({ "check", path, "--json", "--seeds", "1..6" }).json.modes[1]
      assert.is_true(together.won > 0 and together.won < 6)
      for _, failure in ipairs(together.failures) do
        assert.equal("unsolvable", failure.searched[1].verdict)
        assert.equal(1, cli.run({ "solve", "trial", "--mod", path, "--seed", failure.seed }).status)
      end
    end)
  end

  it("reports an error on a move that only the solver tries", function()
    local own = 'on_enter = function(_, _, event) assert(event.cell ~= 1, "oops") end'
    local summed = check(mod({ { ".S..E", par = 3 }, own = own, rules = "rules.exit(), own()" }))
    assert.matches('tried "left"', fails("script_error", "init.lua:2", summed).reason)
  end)

  describe("of a stage's par", function()
    it("passes the fewest moves, and nothing else", function()
      assert.equal(2, check(mod({ { GOOD, par = 4 } })).won)
      fails(
        "wrong_par",
        "par is 3, but it takes at least 4 moves",
        check(mod({ { GOOD, par = 3 } }))
      )
      local walk = mod({ ROOM, { ROOM, par = 6 }, rules = "rules.exit()" })
      assert.equal(2, fails("wrong_par", "par is 6, but it can be cleared in 5", check(walk)).level)
    end)

    it("says when it cannot tell", function()
      local path = mod({ { ROOM, par = 6 }, rules = "rules.exit()" })
      local text = cli.ok({ "check", path, "--seeds", "1..1", "--positions", 3 }).stdout
      assert.matches("level 1: par 6 is not confirmed, as it reached the bound", text, 1, true)
    end)
  end)

  describe("of a rule's help", function()
    local AWAY = 'run:distance(run:player(1).cell, run:cells("exit")[1])'
    local function helped(own, level)
      return check(mod({ level or ROOM, own = own, rules = "rules.exit(), own()" }))
    end

    it("passes the truth", function()
      assert.equal(2, helped("estimate = function(_, run) return " .. AWAY .. " end").won)
    end)

    it("names the rule that estimates too much", function()
      local summed = helped("estimate = function(_, run) return " .. AWAY .. " + 1 end")
      fails("false_help", "rule trial:own estimates 6 moves at the start", summed)
    end)

    it("names the rule that gives up too soon, even off the shortest way", function()
      local gloom = "hopeless = function(_, run) return run:player(1).cell == 1 end"
      local words =
        'rule trial:own calls it hopeless after "left", but "right right" wins from there'
      fails("false_help", words, helped(gloom, ".SE"))
    end)

    it("does not blame the level for it", function()
      local gloom = "hopeless = function(_, run) return run:player(1).cell == 2 end"
      local summed = check(mod({ "S$.x", own = gloom, rules = "rules.blocks(), own()" }))
      fails("false_help", "rule trial:own calls it hopeless", summed)
    end)
  end)
end)
