local play = require("support.play")

local MOD = [[mw.mode({ id = "test", move = { style = "step" },
  rules = { rules.blocks(), rules.undo(), rules.moves(%s) }, stages = { %s } })]]
local LEVEL = "#######\n#.....#\n#S.$.x#\n#######\n"

local function catalog(options, stages, level)
  local source = 'local mw = require("mazewright"); local rules = mw.rules; '
    .. MOD:format(options or "", stages or '{ maze = { file = "a.txt" } }')
  return play.catalog({
    ["test/init.lua"] = source,
    ["test/a.txt"] = level or LEVEL,
    ["test/mod.lua"] = "return {}",
  })
end

local function taps(words)
  return (words:gsub("%S+", "1 %0/1 none/"))
end

local function stars(mods, words)
  local session <close> = play.start(mods, { inputs = taps(words) })
  session:run()
  local award = play.inside(session).run.award
  return award.stars, award.next and award.next.count
end

describe("moves", function()
  it("has par from the solver, or from the stage, or none", function()
    local function par(...)
      return play.run(catalog(...), { ticks = 0 }).rules.moves.run_state.par
    end
    assert.equal(3, par())
    assert.equal(9, par("", '{ par = 9, maze = { file = "a.txt" } }'))
    assert.is_nil(par("{ positions = 2 }"))
  end)

  it("seeks no par in a vast level", function()
    local function par(rows)
      local level = "S$x" .. ("#"):rep(97) .. ("\n" .. ("#"):rep(100)):rep(rows - 1)
      return play.run(catalog(nil, nil, level), { ticks = 0 }).rules.moves.run_state.par
    end
    assert.equal(1, par(50))
    assert.is_nil(par(51))
  end)

  it("gives stars for the moves that stand, and says what the next one asks", function()
    local mods = catalog()
    assert.same({ 3 }, { stars(mods, "left down up undo right right restart right right right") })
    assert.same({ 2, 3 }, { stars(mods, "up down right right right") })
    assert.same({ 1, 5 }, { stars(mods, "up down up down right right right") })
  end)

  it("begins afresh in each level, which the bot wins in par", function()
    local level = '{ maze = { file = "a.txt" } },'
    local session <close> = play.start(catalog("", level:rep(2)), { bot = true, ticks = 600 })
    session:run()
    assert.same(
      { "won", 2, 3 },
      { session.status.outcome, session.status.level, play.inside(session).run.award.stars }
    )
  end)

  it("tells its count to the effects of a creature's doings", function()
    local source = [[local mw = require("mazewright"); local rules = mw.rules
      mw.rule({ id = "ear", creatures = { "effects" }, effects = function(_, run, _, event)
        if event.creature then error("heard after " .. run:moves()) end
      end }) ]] .. MOD:format("", '{ maze = { file = "a.txt" }, add = { rules.ear() } }')
    local mods = play.catalog({ ["test/init.lua"] = source, ["test/a.txt"] = LEVEL })
    local session <close> = play.start(mods, { inputs = taps("right right") })
    session:restyle()
    assert.matches("heard after 2", play.problem(session.run, session).message)
  end)

  it("keeps its count from the hooks that a search plays", function()
    local asked = { level = "S.E", inputs = "1 right", more = 'move = { style = "step" }' }
    for _, method in ipairs({ "moves", "advice", "solve" }) do
      local raised =
        play.problem(play.rule, ("on_turn = function(_, run) run:%s() end"):format(method), asked)
      assert.matches("run:" .. method .. " belongs in", raised.message, 1, true)
    end
    local raised =
      play.problem(play.rule, "allows = function(_, run) return run:advice().moves end", asked)
    assert.matches("run:advice belongs in", raised.message, 1, true)
  end)
end)
