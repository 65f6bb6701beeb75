-- The bot among rules that tell it nothing.

local play = require("support.play")

-- The short way is through cell 2.
local RING = "S.E/.#./..."

describe("the bot", function()
  it("walks round a solid thing", function()
    local game = play.rule([[setup = function(_, run) run:spawn("rock", 2) end]], {
      before = 'mw.kind({ id = "rock", solid = true })',
      level = RING,
      bot = true,
    })
    assert.same({ "won", 6 }, { game.outcome, game.run.players[1].steps })
  end)

  it("pushes at a solid thing when there is no other way", function()
    local game = play.rule(
      [[setup = function(_, run) run:spawn("rock", 2) end,
      on_bump = function(_, run, event) run:remove(event.thing) end]],
      { before = 'mw.kind({ id = "rock", solid = true })', level = "S.E", bot = true }
    )
    assert.equal("won", game.outcome)
  end)

  for _, style in ipairs({ "glide", "step", "free" }) do
    it("goes round a cell that only `allows` bars, in the style " .. style, function()
      local game = play.rule(
        [[allows = function(_, _, action) return action.cell ~= 2 end]],
        { level = RING, bot = true, more = ("move = { style = %q }"):format(style) }
      )
      assert.equal("won", game.outcome)
    end)
  end

  it("finds another way when one shuts in front of it", function()
    local game = play.rule(
      [[allows = function(_, run, action) return action.cell ~= 3 or run.tick < 5 end]],
      { level = "S..E/.##./....", bot = true }
    )
    assert.equal("won", game.outcome)
  end)

  it("asks about each step once as it plans, and once as it takes it", function()
    local game = play.rule(
      [[allows = function(self, _, action) log(self, action.cell) end]],
      { level = "S..E", bot = true }
    )
    assert.equal("2 3 4 2 3 4 4", game.log)
  end)

  it("waits at the only way until it opens", function()
    local game = play.rule(
      [[allows = function(_, run, action) return action.cell ~= 2 or run.tick > 100 end]],
      { level = "S.E", bot = true }
    )
    assert.same({ "won", 118 }, { game.outcome, game.ticks })
  end)
end)
