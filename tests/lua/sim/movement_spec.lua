local play = require("support.play")

-- Cells count row by row: 1 to 5, 6 to 10, 11 to 15.
local CROSSING = "S..../#.#.#/#...E"
local BUMPS = "on_bump = function(self, _, event) log(self, event.direction) end"

local function cell_after(inputs, more)
  return play.rule("", { level = CROSSING, inputs = inputs, more = more }).cell
end

describe("gliding", function()
  it("takes nine ticks a cell, and finishes a step that has begun", function()
    assert.equal(1, cell_after("8 right"))
    assert.equal(2, cell_after("9 right"))
    assert.equal(2, cell_after("1 right/60 none"))
    assert.equal(4, cell_after("27 right"))
  end)

  it("keeps a turn that is pressed early", function()
    assert.equal(7, cell_after("4 right/1 down/60 none"))
  end)

  it("keeps a tapped turn when the held direction comes back", function()
    assert.equal(7, cell_after("3 right/2 down/13 right"))
  end)

  it("forgets an early turn that the next cell does not offer", function()
    assert.equal(5, cell_after("12 right/2 down/60 right"))
  end)

  it("turns round between two cells without entering either", function()
    local game = play.rule("", { level = CROSSING, inputs = "6 right/6 left" })
    assert.same({ 1, 0 }, { game.cell, game.run.players[1].steps })
  end)

  it("breaks a diagonal's tie clockwise", function()
    assert.equal(7, cell_after("9 right/9 down-right"))
    assert.equal(7, cell_after("9 right/9 down+right"))
  end)

  it("walks to a cell for as long as goto is held", function()
    assert.equal(12, cell_after("200 goto:12"))
    assert.equal(7, cell_after("10 goto:12/60 none"))
  end)

  it("bumps once for each push", function()
    local game = play.rule(BUMPS, { level = CROSSING, inputs = "30 up/1 none/5 up/30 down" })
    assert.equal("up up down", game.log)
  end)
end)

describe("hopping", function()
  it("lands before it turns back", function()
    local game = play.rule("on_enter = function(self, _, event) log(self, event.cell) end", {
      level = CROSSING,
      inputs = "4 right/1 left/60 none",
      more = 'move = { style = "hop" }',
    })
    assert.equal("2 1", game.log)
  end)
end)

describe("stepping", function()
  it("makes each press one turn, however long or short", function()
    local game = play.rule("on_turn = function(self, _, event) log(self, event.moved) end", {
      level = CROSSING,
      inputs = "50 right/1 none/1 right/1 up/1 right",
      more = 'move = { style = "step" }',
    })
    assert.same({ 4, "true true false true" }, { game.cell, game.log })
  end)
end)

describe("a move that is barred", function()
  it("is a bump with the reason, and goes ahead once it is allowed", function()
    local game = play.rule(
      [[allows = function(_, run, action)
          if action.cell == 3 and run.tick < 50 then return false, "wait" end
        end,
        on_bump = function(self, _, event) log(self, event.cell, event.reason) end]],
      { level = CROSSING, inputs = "58 right" }
    )
    assert.same({ 3, "3 wait" }, { game.cell, game.log })
  end)

  it("is what a solid thing causes", function()
    local game = play.rule(
      [[setup = function(_, run) run:spawn("rock", 3) end,
        on_bump = function(self, _, event) log(self, event.kind) end]],
      { level = CROSSING, inputs = "60 right", before = 'mw.kind({ id = "rock", solid = true })' }
    )
    assert.same({ 2, "test:rock" }, { game.cell, game.log })
  end)
end)

describe("touching", function()
  local RAT = 'mw.kind({ id = "rat" })'
  local TOUCH = "on_touch = function(self, _, event) log(self, event.player, event.kind) end"

  it("happens when a walking thing and a player pass through each other", function()
    for start = 0, 8 do
      local game = play.rule(
        ([[setup = function(_, run) run:spawn("rat", 2) end,
          on_tick = function(_, run)
            if run.tick == 1 then run:move(run:things("rat")[1], 1, 6.5) end
          end, %s]]):format(TOUCH),
        { level = CROSSING, inputs = start .. " none/9 right/20 none", before = RAT }
      )
      assert.equal("1 test:rat", game.log)
    end
  end)

  it("happens when two movers swap cells within a tick", function()
    local game = play.rule(
      ([[setup = function(_, run) run:spawn("rat", 2) end,
        on_turn = function(_, run) run:move(run:things("rat")[1], 1) end, %s]]):format(TOUCH),
      { level = CROSSING, inputs = "5 right", before = RAT, more = 'move = { style = "step" }' }
    )
    assert.equal("1 test:rat", game.log)
  end)

  it("does not happen with a thing that never moves", function()
    assert.equal("", play.rule(TOUCH, { level = "S.E", inputs = "30 right" }).log)
  end)
end)
