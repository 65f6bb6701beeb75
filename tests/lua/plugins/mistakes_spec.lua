-- What an author is told about each common mistake.

local play = require("support.play")

local MODE = '\nmw.mode({ id = "test", rules = { rules.exit(), mistaken() } })'

local function rule(fields)
  return 'local mistaken = mw.rule({ id = "mistaken",\n' .. fields .. "\n})" .. MODE
end

local function hook(body)
  return rule("on_tick = function(self, run) " .. body .. " end")
end

-- Each mistake is on its source's second line.
local MISTAKES = {
  { "an unknown rule", '\nmw.mode({ id = "test", rules = { rules.coin() } })', '"coins"' },
  { "an unknown option", "\nrules.quota({ precent = 5 })", '"percent"' },
  { "an option out of range", "\nrules.quota({ percent = 500 })", "from 0 to 100" },
  { "an option of the wrong type", '\nrules.quota({ percent = "half" })', "whole number" },
  { "an unknown hook", rule("on_pikup = function() end"), '"on_pickup"' },
  { "a hook cut short", rule("on_pick = function() end"), '"on_pickup"' },
  { "an option given bare", '\nmw.rule({ id = "r", options = { pace = 3 } })', "default = 3" },
  { "a kind's unknown sound", '\nmw.kind({ id = "k", sound = "coinn" })', '"coin"' },
  { "a file for a sprite", '\nmw.kind({ id = "k", sprite = "gem.png" })', "mw.sprite" },
  { "an undeclared dependency", '\nrules["other:beast"]()', "depends" },
  { "a forgotten require", "\n_ENV.mw.mode({})", 'require("mazewright")' },
  { "an undeclared event", rule("on_sunrise = function() end"), "no rule lists" },
  { "an unknown field of a mode", '\nmw.mode({ id = "test", rule = {} })', '"rules"' },
  { "a list for a cell", hook('run:spawn("coin", run:cells("exit"))'), "not a table" },
  { "an unknown shape", '\nmw.mode({ id = "t", rules = {}, maze = { shape = "hexx" } })', '"hex"' },
  { "a rule used twice", '\nmw.mode({ id = "t", rules = { rules.fog(), rules.fog() } })', "name" },
  { "a patch of an unknown mode", '\nmw.patch("dungon", {})', '"dungeon"' },
  { "a patch of an unknown rule", '\nmw.patch("dungeon", { remove = { "fogg" } })', '"fog"' },
  { "an unknown function", "\nmw.mood({})", '"mode"' },
  { "a missing module", '\nrequire("lib.gone")', "lib/gone.lua" },
  { "an unknown global", hook("pirnt(1)"), '"print"' },
  { "an unknown method", hook("run:add_scor(1)"), '"add_score"' },
  { "an unknown method of the maze", hook("run.maze:neighbors(1)"), '"neighbours"' },
  { "a dot for a colon", hook("run.add_score(1)"), "colon" },
  { "an unknown kind", hook('run:spawn("coinn", 1)'), '"coin"' },
  { "a cell off the maze", hook('run:spawn("coin", 9999)'), "no cell 9999" },
  { "an unknown event", hook('run:emit("timer_strat")'), '"timer_start"' },
  { "an undeclared option", hook("return self.options.speed"), "speed" },
  { "state kept on self", hook("self.count = 1"), "self.state" },
  { "a late declaration", hook('mw.kind({ id = "late" })'), "top of a file" },
  { "a thing's id for a player", hook('run:move(run:things("exit")[1].id, 1)'), "run:thing(id)" },
  { "a write to a player", hook("run:player(1).cell = 5"), "read-only" },
  { "a score without bound", hook("run:add_score(1e308)"), "score must stay" },
  {
    "dialogs without end",
    rule(
      'setup = function(_, r) r:dialog({ text = "a" }) end, '
        .. 'on_choice = function(_, r) r:dialog({ text = "a" }) end'
    ),
    "without end",
  },
  { "a change while reading", rule('allows = function(_, run) run:lose("x") end'), "only read" },
  {
    "an event storm",
    rule(
      'events = { "a" }, setup = function(_, r) r:emit("a") end, '
        .. 'on_a = function(_, r) r:emit("a") end'
    ),
    "events in one tick",
  },
}

describe("the report of a mistake", function()
  for _, mistake in ipairs(MISTAKES) do
    it("has the file, the line and the remedy for " .. mistake[1], function()
      local found = play.problem(play.run, play.catalog(mistake[2]), { bot = true, ticks = 5 })
      assert.matches(mistake[3], found.message, 1, true)
      assert.same({ "test", "test.lua", 2 }, { found.mod, found.file:match("[^/]*$"), found.line })
    end)
  end

  it("traces the mod's own calls, and none of the engine's", function()
    local source = 'local function fail(run) run:spawn("coin", 0) end ' .. hook("fail(run)")
    local found = play.problem(play.run, play.catalog(source), { ticks = 5 })
    assert.matches("^[^\n]*test.lua:1: in fail\n[^\n]*test.lua:2[^\n]*$", found.traceback)
  end)

  for what, body in pairs({
    ["a function"] = "self.state.odd = print",
    ["a hole"] = "self.state.odd = { [2] = true }",
    ["a shared table"] = "self.state.a = {}; self.state.odd = self.state.a",
    ["a thing"] = 'self.state.odd = run:things("exit")[1]',
    ["an endless number"] = "self.state.odd = math.huge",
  }) do
    it("names the path of " .. what .. " in a rule's state", function()
      local found = play.problem(play.run, play.catalog(hook(body)), { ticks = 5 })
      assert.matches("mistaken.*state.odd", found.message)
      assert.same({ "test", 1 }, { found.mod, found.line })
    end)
  end

  for field, value in pairs({ cell = "9999", kind = '"gem"', motion = "true" }) do
    it("does not blame the engine for a thing's spoilt " .. field, function()
      local body = [[if run.tick > 1 then return end local thing = run:things()[2]
        run:move(thing, thing.cell); thing.%s = %s]]
      local catalog = play.catalog(hook(body:format(field, value)))
      local found = play.problem(play.run, catalog, { bot = true })
      assert.matches("set the " .. field .. " of a thing", found.message)
      assert.same({ "test", nil }, { found.mod, found.file })
    end)
  end
end)

describe("a broken mod", function()
  it("takes its dependents with it, and leaves no trace on the rest", function()
    local catalog = play.catalog({
      ["a.lua"] = 'require("mazewright").patch("dungeon", { remove = { "quota" } }); error("no")',
      ["b/mod.lua"] = 'return { id = "b", depends = { "a" } }',
      ["b/init.lua"] = "",
    })
    assert.matches("needs a", catalog.mods[2].problem.message)
    catalog.mods = {}
    assert.equal(9, play.level(catalog, { mode = "dungeon" }).quota)
  end)
end)

describe("key_gate used twice", function()
  it("points to its pairs", function()
    local with = 'rules.key_gate(), rules.key_gate({ name = "more" }),'
    assert.matches("raise its pairs", play.problem(play.rule, "", { with = with }).message)
  end)
end)

describe("a report", function()
  it("names a file whose name is a word of the message", function()
    local found = { message = "this is not an input", file = "in", line = 2 }
    assert.equal("in:2: this is not an input", require("lib.problem").format(found))
  end)
end)

describe("a player kept in a rule's state", function()
  it("is refused, since a restored copy would stand still", function()
    local keep = "setup = function(self, run) self.state.who = run:player(1) end"
    assert.matches("shared table", play.problem(play.rule, keep, { ticks = 1 }).message)
  end)
end)

describe("rooms under a mod's generator", function()
  it("are refused, and not passed over", function()
    local before = 'mw.generator({ id = "own", carve = function() end })'
    local asked = { before = before, more = 'maze = { algorithm = "own", rooms = 2 }' }
    assert.matches("engine's algorithms", play.problem(play.rule, "", asked).message)
  end)
end)
