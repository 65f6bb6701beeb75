local directions = require("lib.directions")
local call = require("support.runner")([[
  local mw = require("mazewright")
  local rules = mw.rules
  mw.mode({ id = "stroll", maze = { size = 5 }, move = { style = "free", speed = 3 }, rules = {} })
  mw.mode({ id = "locks", extends = "stroll", add = { rules.exit(), rules.key_gate() } })
]])

local ROOM = "#######\n#     #\n#     #\n#  S  #\n#     #\n#     #\n#######"
local SHAPES = { "square", "hex", "polar", "triangle" }

local function play(method, options)
  options.mode, options.players = "trial:" .. (options.mode or "stroll"), 1
  return call(method, options)
end

describe("free movement", function()
  it("goes equally fast in all eight directions", function()
    for _, name in ipairs(directions.NAMES) do
      local player = play("script", { level = ROOM, { 20, { direction = name } } }).players[1]
      local vector = directions.VECTORS[name]
      assert.near(3.5 + vector[1], player.x, 1e-9)
      assert.near(3.5 + vector[2], player.y, 1e-9)
      assert.equal(name, player.facing)
    end
  end)

  it("slides along a wall, with one bump for one push", function()
    local level = "######\n#S   #\n######"
    local report = play("script", { level = level, { 200, { direction = "up-right" } } })
    assert.near(5 - report.players[1].radius, report.players[1].x, 0.01)
    assert.equal(1, #report.bumps)
    assert.is_true(report.bumps[1].wall)
  end)

  it("slides round a wall that curves", function()
    local set = { "maze.shape=polar", "maze.algorithm=rings", "maze.size=1" }
    local player = play("script", { set = set, { 200, { direction = "right" } } }).players[1]
    local other =
      play("script", { set = set, { 200, { direction = "up" } }, { 900, { direction = "right" } } })
    assert.is_true(math.max(player.x, other.players[1].x) > 2.3)
  end)

  it("stops at a barred cell, and cannot squeeze between two", function()
    local level = "#####\n#SG #\n#G E#\n#####"
    local report = play("script", {
      mode = "locks",
      level = level:gsub("#SG #", "KSG #"):gsub("#G E#", "KG E#"),
      { 100, { direction = "down-right" } },
      { 100, { direction = "right" } },
    })
    assert.same({}, report.entered)
    assert.is_nil(report.bumps[1].wall)
  end)

  for _, shape in ipairs(SHAPES) do
    local set = { "maze.shape=" .. shape, "maze.size=5" }

    it("never tunnels or sinks into a wall at any speed, on " .. shape, function()
      for _, speed in ipairs({ 1, 12, 61, 600 }) do
        local options = { set = { set[1], set[2], "move.speed=" .. speed }, ticks = 500 }
        local report = play("wander", options)
        assert.same({ 0, 0 }, { report.through_walls, report.astray })
        -- It touches walls as they are drawn, to within how finely arcs are cut.
        assert.near(report.players[1].radius, report.least_clearance, 0.003)
        assert.is_true(report.longest_move <= speed / 60 + 1e-9)
      end
    end)

    it("walks to a named cell without touching a wall, on " .. shape, function()
      for _, speed in ipairs({ 5, 600 }) do
        for target = 1, 25, 6 do
          local options = { seed = target, set = { set[1], set[2], "move.speed=" .. speed } }
          options[1] = { 9000 // speed, { target = target } }
          local report = play("script", options)
          local player = report.players[1]
          assert.same({ target, 0 }, { player.cell, #report.bumps })
          assert.same({ player.last_x, player.last_y }, { player.x, player.y })
        end
      end
    end)

    it("lets the bot fetch a key and pass its gate, on " .. shape, function()
      for seed, speed in ipairs({ 3, 8, 11.9, 100 }) do
        local options = { mode = "locks", seed = seed, skills = { "hard" } }
        options.set = { set[1], set[2], "move.speed=" .. speed }
        local report = play("bots", options)
        assert.same({ "won", 0 }, { report.outcome, #report.bumps })
      end
    end)
  end
end)
