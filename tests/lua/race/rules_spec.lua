local call = require("support.runner")([[
  local mw = require("mazewright")
  mw.mode({ id = "careful", extends = "dungeon", add = { mw.rules.deadly_walls() } })
]])

local LEFT, RIGHT, UP = { direction = "left" }, { direction = "right" }, { direction = "up" }
local STILL = {}
local COUNTDOWN = 180

local function lane(...)
  return call("script", { level = "#######\n#S E S#\n#######", ... })
end

describe("the race", function()
  it("holds both runners for the countdown, which takes ticks", function()
    local held = lane({ COUNTDOWN, RIGHT, UP })
    assert.same({ "running", 1.5, 0 }, { held.outcome, held.players[1].x, #held.bumps })
    assert.is_true(lane({ COUNTDOWN + 1, RIGHT, UP }).players[1].x > 1.5)
  end)

  it("is won by the first at the centre", function()
    local report = lane({ COUNTDOWN + 1, STILL, LEFT }, { 100, RIGHT, LEFT })
    assert.same({ "won", "exit", { 2 } }, { report.outcome, report.reason, report.winners })
  end)

  it("is a draw in a dead heat", function()
    local report = lane({ 300, RIGHT, LEFT })
    assert.same({ "draw", "exit", {} }, { report.outcome, report.reason, report.winners })
  end)

  it("is lost in the very tick that a wall is touched", function()
    local report = lane({ 300, UP, STILL })
    assert.same({ "won", "wall", { 2 } }, { report.outcome, report.reason, report.winners })
    assert.equal(report.bumps[1].tick, report.ticks)
    assert.near(1 + report.players[1].radius, report.players[1].y, 1e-3)
  end)

  it("is a draw if both touch a wall together", function()
    local report = lane({ 300, UP, UP })
    assert.same({ "draw", "wall" }, { report.outcome, report.reason })
  end)

  it("lets runners pass through each other", function()
    local level = "########\n#S   S #\n#### ###\n####E###\n########"
    local report = call("script", { level = level, { COUNTDOWN + 100, RIGHT, LEFT } })
    assert.is_true(report.players[1].x > report.players[2].x + 2)
    assert.equal(0, #report.bumps)
  end)

  it("only stuns under the gentler penalty", function()
    local function stunned(...)
      local set = { "deadly_walls.penalty=stun", "countdown.seconds=0" }
      return call("script", { level = "#######\n#S E S#\n#######", set = set, ... })
    end
    local waiting = stunned({ 10, UP }, { 60, RIGHT })
    assert.same({ "running", 1.5, 1 }, { waiting.outcome, waiting.players[1].x, #waiting.bumps })
    assert.same({ 1 }, stunned({ 10, UP }, { 200, RIGHT }).winners)
  end)

  it("has bots that rank by skill, none of which touches a wall", function()
    local totals = {}
    for i, skill in ipairs({ "hard", "normal", "easy" }) do
      totals[i] = 0
      for seed = 1, 10 do
        local report = call("bots", { seed = seed, skills = { skill } })
        assert.same({ "exit", 0 }, { report.reason, #report.bumps })
        totals[i] = totals[i] + report.ticks
      end
    end
    assert.is_true(totals[2] > 1.2 * totals[1] and totals[3] > 1.2 * totals[2])
  end)

  for _, shape in ipairs({ "hex", "square", "triangle" }) do
    it("is fair and can be finished on the shape " .. shape, function()
      for seed = 1, 8 do
        local set = { "maze.shape=" .. shape }
        local report = call("bots", { seed = seed, set = set, skills = { "hard", "hard" } })
        assert.same({ "exit", 0 }, { report.reason, #report.bumps })
        local routes = {}
        for _, thing in ipairs(report.level.things) do
          if thing.kind == "start" then routes[thing.player] = thing.route end
        end
        assert.near(routes[1], routes[2], 0.02 * math.min(routes[1], routes[2]))
      end
    end)
  end

  it("measures its routes after dead ends are opened", function()
    for seed = 1, 8 do
      local set = { "maze.shape=hex", "maze.braid=100" }
      local level = call("script", { seed = seed, set = set }).level
      local maze = require("native.maze").new({ shape = "hex", size = level.size[1] })
      for _, link in ipairs(level.links) do
        maze:link(link[1], link[2])
      end
      local steps = maze:distances(maze:cell_at(0, 0))
      for _, thing in ipairs(level.things) do
        assert.equal(steps[thing.cell], thing.route or 0)
      end
    end
  end)

  it("says what to do when no maze of that size is fair", function()
    assert.error_matches(function()
      call("script", { set = { "maze.shape=square", "maze.size=2x1" } })
    end, "try a larger maze.size")
    assert.error_matches(function()
      call("script", { set = { "maze.size=150" } })
    end, "lower maze.size")
  end)
end)

describe("deadly walls", function()
  for _, style in ipairs({ "glide", "hop", "step", "free" }) do
    it("work in another mode, with the style " .. style, function()
      local options = { mode = "trial:careful", players = 1, set = { "move.style=" .. style } }
      options.level, options[1] = "#####\n#S E#\n#####", { 30, UP }
      local report = call("script", options)
      assert.same({ "lost", "wall" }, { report.outcome, report.reason })

      options.level, options[1], options.skills = nil, nil, { "hard" }
      table.insert(options.set, "levels.count=1")
      assert.equal("won", call("bots", options).outcome)
    end)
  end
end)
