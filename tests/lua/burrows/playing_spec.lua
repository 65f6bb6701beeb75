local play = require("support.play")
local tables = require("lib.tables")

local function things(game, kind)
  return tables.where(game.run.things, "kind", kind)
end

local function board(number, inputs)
  local asked =
    { mode = "burrows", number = number, inputs = inputs, ticks = not inputs and 0 or nil }
  return play.run(play.catalog(), asked)
end

local function walk_to(thing, ticks)
  return ("%d goto:%d/"):format(ticks or 900, thing.cell)
end

describe("a board of burrows", function()
  it("shows the tiles between the rat and the key, whatever the walls", function()
    local start = board(4)
    local maze = require("native.maze").new({ shape = "hex", size = 4 })
    for cell = 1, maze.cells do
      for _, other in ipairs(maze:neighbours(cell)) do
        maze:link(cell, other)
      end
    end
    local tiles = maze:distances(things(start, "key")[1].cell)
    local readings = board(4, walk_to(things(start, "key")[1], 50)).rules.scent.state.readings
    assert.equal(4, #readings)
    for _, reading in ipairs(readings) do
      assert.equal(tiles[reading.cell], reading.tiles)
    end
  end)

  it("keeps its gate shut until the key is found", function()
    local start = board(1)
    local home = walk_to(things(start, "exit")[1], 300)
    assert.equal(1, board(1, home).level)
    assert.equal(2, board(1, walk_to(things(start, "key")[1]) .. home).level)
  end)

  it("turns over what a sniff rules out, and charges only if there is some", function()
    local start, twice = board(4), "1 burrows_sniff/1 none/1 burrows_sniff"
    assert.equal(0, board(4, twice).rules.burrows_stars.state.paid)
    local sniffed = board(4, walk_to(things(start, "key")[1], 1) .. "30 none/" .. twice)
    local left = things(sniffed, "tile_back")
    assert.is_true(#left > 1 and #left < #things(start, "tile_back"))
    assert.equal(1, #tables.where(left, "cell", things(start, "key")[1].cell))
    assert.equal(3, sniffed.rules.burrows_stars.state.paid)
  end)
end)

describe("the cat", function()
  it("sleeps until the key is taken, and moves only when the rat does", function()
    local start = board(9)
    local bed, fetch = things(start, "burrows_cat")[1].cell, walk_to(things(start, "key")[1])
    local woken = board(9, fetch)
    assert.same(
      { true, bed },
      { woken.rules.burrows_cats.state.awake, things(woken, "burrows_cat")[1].cell }
    )
    local stepped = board(9, fetch .. "200 goto:" .. woken.rules.burrows_cats.state.escape[1])
    assert.not_equal(bed, things(stepped, "burrows_cat")[1].cell)
  end)

  it("stops a rat that makes straight for home, once the lesson is over", function()
    local start = board(10)
    local game = board(10, walk_to(things(start, "key")[1]) .. walk_to(things(start, "exit")[1]))
    assert.equal(10, game.level)
  end)

  it("is not walked up to by a rat that has another way to go", function()
    local asked = { mode = "burrows", seed = "daily-2026-12-31", ticks = 0 }
    local start = play.run(play.catalog(), asked)
    local keys, home = things(start, "key"), things(start, "exit")[1]
    asked.ticks, asked.inputs = nil, walk_to(keys[1]) .. walk_to(keys[2]) .. walk_to(home, 300)
    local game = play.run(play.catalog(), asked)
    assert.same({ "running", true }, { game.outcome, game.run.players[1].bumped })
  end)

  it("catches a rat that dithers in a dead end, and leaves none stuck there", function()
    local start = board(9)
    local key, corner = things(start, "key")[1], things(start, "start")[1]
    local dither = (walk_to(key, 10) .. "20 none/" .. walk_to(corner, 30)):rep(30)
    local game = board(9, walk_to(key) .. walk_to(corner) .. dither)
    assert.same({ "lost", "pounced" }, { game.outcome, game.reason })
  end)
end)
