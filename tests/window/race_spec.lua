local cli = require("support.cli")
local scratch = require("support.scratch")
local window = require("support.window")

-- Tells of the run on standard error, so that the test can wait for it instead of guessing at time.
local COMMENTATOR = [[
  local mw = require("mazewright")
  local commentator = mw.rule({
    id = "commentator",
    effects = function(_, run, _, event)
      if event.name == "count" and event.seconds == 0 then
        print("go at " .. run:player(1).wins .. "-" .. run:player(2).wins)
      elseif event.name == "enter" then
        print("step " .. run:player(event.player).steps .. " by " .. event.player)
      elseif event.name == "ending" then
        local round = run:player(1).wins + run:player(2).wins + 1
        print(run.reason .. " ends round " .. round .. " for " .. table.concat(run:winners(), ","))
      end
    end,
  })
  mw.patch("race", { add = { commentator() }, set = { countdown = { seconds = 1 } } })
]]

describe("the race in a window", function()
  local display, mods

  setup(function()
    display, mods = window.display(), cli.mods({ ["commentator.lua"] = COMMENTATOR })
  end)

  teardown(function()
    display:close()
  end)

  it("gives each seat its own keys, and plays a match to three", function()
    local level = scratch.file("lane.txt", "#######\n#S E S#\n#######\n")
    local game <close> =
      display:play({ "race", "--seed", "m", "--level", level, "--window", "640x480", mods = mods })

    for _, round in ipairs({
      { score = "0-0", key = "Left", result = "exit ends round 1 for 2" },
      { score = "0-1", key = "d", result = "exit ends round 2 for 1" },
      { score = "1-1", key = "Up", result = "wall ends round 3 for 1" },
      { score = "2-1", key = "Down", result = "wall ends round 4 for 1" },
    }) do
      if round.score ~= "0-0" then game:press("Return") end
      game:await_stderr("go at " .. round.score)
      game:hold(round.key):await_stderr(round.result):release(round.key)

      -- The Minotaur's scene is watched to its end once, and skipped after that.
      if round.score ~= "0-0" then game:press("space") end
      game:wait("the round's result", function()
        return game:title():find("the round") or game:title():find("the match")
      end)
    end
    assert.matches("Theseus wins the match", game:title())
    assert.equal(0, game:close().status)
  end)

  it("runs the same through resizing and fullscreen", function()
    local race = { "race", "--seed", "5", "--bot", "--ticks", "420", mods = mods }
    local game <close> = display:play(race)
    game:await_stderr("step 1 by 1"):resize(640, 480):resize(500, 900)
    game:press("F11"):await_size(1280, 1024)
    local played = game:finish()

    table.insert(race, 1, "sim")
    assert.equal(0, played.status)
    assert.equal(cli.ok(race).stdout, played.stdout)
  end)
end)
