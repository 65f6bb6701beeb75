-- What a person holds or clicks, read as moves.

local play = require("support.play")

local RULE = [[mw.kind({ id = "ice" })
  local probe = mw.rule({ id = "probe", run_state = { turns = 0 },
    on_turn = function(self) self.run_state.turns = self.run_state.turns + 1 end, %s })
  mw.mode({ id = "test", move = { style = "%s" }, rules = { probe() } })]]

---Plays stretches of { ticks, controls }, and gives the player's cell and the turns taken.
local function after(style, level, stretches, fields)
  local session <close> =
    play.start(play.catalog(RULE:format(fields or "", style)), { level = level })
  for _, stretch in ipairs(stretches) do
    for _ = 1, stretch[1] do
      session:ask("run.step", { stretch[2] or {} })
    end
  end
  local inside = play.inside(session)
  return { inside.run.players[1].cell, inside.rules["test:probe"].run_state.turns }
end

local RIGHT, ROW = { direction = "right" }, "S........."

describe("in step, a key that is held", function()
  it("is one turn at first, and then repeats", function()
    assert.same({ 2, 1 }, after("step", ROW, { { 16, RIGHT } }))
    assert.same({ 5, 4 }, after("step", ROW, { { 31, RIGHT } }))
    assert.same({ 1, 4 }, after("step", ROW, { { 31, { wait = true } } }))
  end)

  it("waits for a slide to be drawn", function()
    local ice = "on_enter = function(_, run, e) if e.cell == 2 then run:slide(1, nil, 5) end end"
    assert.same({ 7, 1 }, after("step", ROW, { { 27, RIGHT } }, ice))
    assert.same({ 8, 2 }, after("step", ROW, { { 28, RIGHT } }, ice))
  end)

  it("bumps only once", function()
    assert.same({ 3, 3 }, after("step", "S..", { { 200, RIGHT } }))
  end)

  it("plays no turn in a new maze until it is pressed again", function()
    local leave = "on_enter = function(_, run) if run.tick == 1 then run:new_maze() end end"
    assert.equal(1, after("step", ROW, { { 99, RIGHT } }, leave)[2])
    assert.equal(2, after("step", ROW, { { 99, RIGHT }, { 1 }, { 1, RIGHT } }, leave)[2])
  end)
end)

describe("keys that are held together", function()
  local ROOM = "...../..S../....."

  it("make a diagonal, in which the newer of two opposites wins", function()
    local keys = { direction = "left", earlier = { "up", "right" } }
    assert.equal(2, after("free", ROOM, { { 24, keys } })[1])
  end)

  it("turn a cruiser by the newer", function()
    local keys = { direction = "right", earlier = { "down" } }
    assert.equal(9, after("cruise", ROOM, { { 9, keys } })[1])
  end)
end)

describe("a click", function()
  it("leads a cruiser to its cell, and stops there", function()
    assert.equal(6, after("cruise", ROW, { { 4, RIGHT }, { 1, { go = 6 } }, { 200 } })[1])
  end)

  it("goes round a block in a game of turns, unless there is no other way", function()
    local function block_after(level)
      local mode = 'mw.mode({ id = "test", move = { style = "step" }, rules = { rules.blocks() } })'
      local session <close> = play.start(play.catalog(mode), { level = level })
      for tick = 1, 90 do
        session:ask("run.step", { { go = tick == 1 and 3 or nil } })
      end
      local run = play.inside(session).run
      return {
        run.players[1].cell,
        require("lib.tables").where(run.things, "kind", "block")[1].cell,
      }
    end
    assert.same({ 3, 2 }, block_after("S$../...."))
    assert.same({ 3, 4 }, block_after("S$.."))
  end)

  it("in the dark leads as near as is known, unless steps are counted", function()
    local fog = "on_start = function(_, run) run:set_vision(3) end"
    assert.equal(4, after("glide", ROW, { { 1, { go = 10 } }, { 100 } }, fog)[1])
    assert.equal(1, after("step", ROW, { { 1, { go = 10 } }, { 100 } }, fog)[1])
  end)

  it("goes round an open exit, and stops short of it on the way into the dark", function()
    local trip = [[on_enter = function(_, run, event)
      if run:thing_at(event.cell, "exit") then run:lose("left") end end]]
    assert.equal(3, after("glide", "SE./...", { { 1, { go = 3 } }, { 100 } }, trip)[1])
    local fog = trip .. ", on_start = function(_, run) run:set_vision(4) end"
    assert.equal(3, after("glide", "S..E......", { { 1, { go = 10 } }, { 100 } }, fog)[1])
  end)

  it("on the player waits a turn", function()
    assert.same({ 1, 1 }, after("step", ROW, { { 1, { go = 1 } }, { 60 } }))
  end)

  it("is given up once the player slides", function()
    local ice = [[on_enter = function(_, run, event)
      if event.cell > 1 and event.cell < 6 then run:slide(1, nil, 1) end end]]
    for _, style in ipairs({ "step", "glide" }) do
      assert.equal(6, after(style, ROW, { { 1, { go = 4 } }, { 100 } }, ice)[1])
    end
  end)
end)
