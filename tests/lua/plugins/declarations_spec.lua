-- What rules and kinds declare to the engine, and what it takes for declared in a released copy.

local play = require("support.play")
local releases = require("support.releases")
local scratch = require("support.scratch")

local function mode(declarations, rules, more)
  local source = '%s mw.mode({ id = "test", rules = { %s }, %s })'
  return play.catalog(source:format(declarations, rules, more or ""))
end

local function rule_names(catalog, asked)
  local names = {}
  for name in pairs(play.run(catalog, asked).rules) do
    names[#names + 1] = name
  end
  table.sort(names)
  return table.concat(names, " ")
end

describe("a rule's goal", function()
  local FLAG = 'mw.kind({ id = "flag" }); local rule = mw.rule({ id = "r", goal = "flag" })'
  local LEGEND = 'legend = { F = "flag" }'

  it("must be in a hand-made level, and within reach", function()
    local catalog = mode(FLAG, "rule()", LEGEND)
    local function refusal(level)
      return play.problem(play.run, catalog, { level = level }).message
    end
    assert.matches("the level has no .*flag", refusal("S.."))
    assert.matches("flag is unreachable from the start", refusal("S#F"))
    assert.equal("running", play.run(catalog, { level = "S.F", ticks = 1 }).outcome)
  end)

  it("may be out of reach where a mod's rule can act", function()
    local source = FLAG:gsub('goal = "flag"', "%0, on_enter = function() end")
    local catalog = mode(source, "rule()", LEGEND)
    assert.equal("running", play.run(catalog, { level = "S#F", ticks = 1 }).outcome)
  end)

  it("must be within reach where a mod's rule only answers, of creatures too", function()
    local source = FLAG:gsub('goal = "flag"', '%0, creatures = { "allows" }, allows = print')
    local raised = play.problem(play.run, mode(source, "rule()", LEGEND), { level = "S#F" })
    assert.matches("flag is unreachable from the start", raised.message)
  end)

  it("is reached over the floor that a legend names, and not through its walls", function()
    local catalog = mode(FLAG, "rule()", 'legend = { F = "flag", H = "wall", J = "floor" }')
    assert.equal("running", play.run(catalog, { level = "SJF", ticks = 1 }).outcome)
    assert.matches("unreachable", play.problem(play.run, catalog, { level = "SHF" }).message)
  end)

  it("must be a kind", function()
    local catalog = mode('local rule = mw.rule({ id = "r", goal = "coim" })', "rule()")
    assert.matches('no kind "coim".*"coin"', catalog.mods[1].problem.message)
  end)

  it("does not follow from its being called exit", function()
    local own = [[local own = mw.rule({ id = "exit",
      on_enter = function(_, run, event) if event.cell == 2 then run:win() end end })]]
    assert.equal("won", play.run(mode(own, "own()"), { level = "S.", inputs = "30 right" }).outcome)
  end)
end)

describe("the relaxed setting", function()
  it("leaves out any time limit, and no rule that is only called timer", function()
    local catalog = mode(
      [[local fuse = mw.rule({ id = "fuse", time_limit = true })
      local timer = mw.rule({ id = "timer", options = { seconds = { default = 9 } },
        state = { left = 0 } })]],
      "fuse(), timer(), rules.exit()"
    )
    assert.equal("exit test:fuse test:timer", rule_names(catalog, { ticks = 1 }))
    assert.equal("exit test:timer", rule_names(catalog, { ticks = 1, relaxed = true }))
    assert.is_true(catalog:find("test").timed)
    assert.is_false(catalog:find("keygate").timed)
  end)
end)

describe("an ending", function()
  local function explanation(endings, hook)
    local rule =
      'local rule = mw.rule({ id = "r", endings = %s, on_tick = function(_, run) %s end })'
    local catalog = mode(rule:format(endings, hook), "rules.exit(), rule()")
    local session <close> = play.start(catalog, { ticks = 9 })
    session:run()
    return session.status.explanation
  end

  it("is worded by the last rule that has words for its reason", function()
    assert.equal("Got you.", explanation('{ cat = { lost = "Got you." } }', 'run:lose("cat")'))
    assert.equal("Home.", explanation('{ exit = { won = "Home." } }', "run:clear_level()"))
    assert.equal("You found the way out.", explanation("{}", "run:clear_level()"))
  end)

  it("has the released words without their rule, and otherwise its reason", function()
    assert.equal("Time ran out.", explanation("{}", 'run:lose("timeout")'))
    assert.equal("Eaten", explanation("{}", 'run:lose("Eaten")'))
  end)

  it("has words only for what can happen", function()
    local catalog = mode('mw.rule({ id = "r", endings = { cat = { lose = "No." } } })', "")
    assert.matches('"lose".*"lost"', catalog.mods[1].problem.message)
  end)
end)

describe("a kind", function()
  it("gives its fields to the things of a hand-made level", function()
    local catalog = mode(
      'mw.kind({ id = "sign", fields = { words = "Hi" } })',
      "rules.exit()",
      'legend = { A = "sign", B = { { kind = "sign", words = "Bye" } } }'
    )
    local things = play.run(catalog, { level = "SABKGE", ticks = 1 }).run.things
    assert.same({ "Hi", "Bye" }, { things[2].words, things[3].words })
    assert.same({ 1, 1 }, { things[4].pair, things[5].pair })
  end)

  it("that is far moves after braiding just as the exit does", function()
    local function cell(kind, seed)
      local catalog = mode(
        ([[mw.kind({ id = "far", far = true }); mw.kind({ id = "still" })
        local rule = mw.rule({ id = "r", setup = function(_, run)
          run:spawn(%q, (run.maze:farthest(run:player(1).cell))) end })]]):format(kind),
        "rule()",
        "maze = { braid = 100 }"
      )
      return play.run(catalog, { seed = seed, ticks = 1 }).run.things[2].cell
    end
    local moved = 0
    for seed = 1, 6 do
      local far = cell("far", tostring(seed))
      assert.equal(cell("exit", tostring(seed)), far)
      moved = moved + (far ~= cell("still", tostring(seed)) and 1 or 0)
    end
    assert.is_true(moved > 0)
  end)
end)

describe("a copy of a released rule", function()
  local folder = releases.unpack("90a341b") .. "/game/scripts/rules/"

  local function copy(name, old, new)
    local source = scratch.read(folder .. name .. ".lua"):gsub(old or "^", new or "")
    return play.catalog({
      ["test.lua"] = source .. ('mw.mode({ id = "test", rules = { mw.rules.%s() } })'):format(name),
    })
  end

  it("is still a time limit, though it has been edited", function()
    local edited = copy("timer", "paused", "held")
    assert.equal("test:timer", rule_names(edited, { ticks = 1 }))
    assert.equal("", rule_names(edited, { ticks = 1, relaxed = true }))
  end)

  it("still needs its exit", function()
    assert.matches("has no exit", play.problem(play.run, copy("exit"), { level = "S." }).message)
  end)

  it("is taken at its word once it declares anything", function()
    local edited = copy("timer", 'id = "timer",', "%0 time_limit = false,")
    assert.equal("test:timer", rule_names(edited, { ticks = 1, relaxed = true }))
  end)
end)
