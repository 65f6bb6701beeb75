-- The editor's operations, with no screen: gestures go to a hand, and levels come out.

local Document = require("screens.editor.document")
local Draft = require("screens.editor.edits.draft")
local Hand = require("screens.editor.hand")
local Level = require("levels.level")
local brushes = require("screens.editor.edits.brushes")
local data = require("native.data")
local layouts = require("screens.editor.edits.layouts")
local levels = require("levels")
local reach = require("screens.editor.edits.reach")
local tables = require("lib.tables")

local LAYOUTS = {
  tiles = { shape = "tiles", size = { 13, 11 } },
  ["hex tiles"] = { shape = "tiles", size = { 13, 11 }, stagger = { axis = "y", index = "odd" } },
  square = { shape = "square", size = { 12, 9 } },
  torus = { shape = "square", size = { 12, 9 }, wrap = "torus" },
  hex = { shape = "hex", size = { 5 } },
  polar = { shape = "polar", size = { 5 } },
  triangle = { shape = "triangle", size = { 20, 9 } },
}

local PALETTE = {
  entries = {
    { thing = { kind = "start" }, label = "start", most = 1 },
    { thing = { kind = "coin" }, label = "coin" },
    { thing = { kind = "goal" }, label = "goal" },
  },
  flat = { goal = true },
}

local function nothing() end

local function at(x, y)
  return { x = x, y = y }
end

---A hand with short ways to work it. Brushes go by their labels.
local function hand_on(level)
  local hand = Hand.new(Document.new("any", { level }), { on_edit = nothing, inspect = nothing })
  function hand.take(label, tool)
    hand:take_brush(tables.where(brushes.all(level.shape, PALETTE), "label", label)[1])
    hand:take_tool(tool or "pencil")
    return hand
  end
  function hand.stroke(first, ...)
    hand:begin(first)
    for _, point in ipairs({ ... }) do
      hand:drag(point)
    end
    hand:finish()
  end
  function hand.maze()
    return Level.maze(hand.document:level())
  end
  return hand
end

local LETTERS = { start = "S", coin = "C", goal = "x" }

---A hand on rows of tiles, and a function that asserts what they have become.
local function on_tiles(...)
  local legend = { S = { { kind = "start" } }, C = { { kind = "coin" } } }
  local hand = hand_on((levels.read(table.concat({ ... }, "\n"), "a.txt", legend)))
  return hand,
    function(...)
      local draft, rows = Draft.of(hand.document:level()), {}
      for cell = 1, draft.maze.cells do
        local row, thing = (cell - 1) // draft.maze.size[1] + 1, draft:things(cell)[1]
        local letter = thing and LETTERS[thing.kind] or draft.maze:is_floor(cell) and "." or "#"
        rows[row] = (rows[row] or "") .. letter
      end
      assert.same({ ... }, rows)
    end
end

local function tile(column, row)
  return at(column - 0.5, row - 0.5)
end

local function somewhere(maze)
  local x0, y0, x1, y1 = maze:bounds()
  return at(x0 - 1 + math.random() * (x1 - x0 + 2), y0 - 1 + math.random() * (y1 - y0 + 2))
end

local function regions_of(maze)
  return select(2, maze:components())
end

describe("on tiles", function()
  local ROOM = { "#######", "#S....#", "#.....#", "#...C.#", "#######" }

  it("a stroke builds walls over things, and is one step to undo", function()
    local hand, shows = on_tiles(table.unpack(ROOM))
    hand.take("Wall").stroke(tile(3, 2), tile(3, 4), tile(5, 4))
    shows("#######", "#S#...#", "#.#...#", "#.###.#", "#######")
    hand.document:undo()
    shows(table.unpack(ROOM))
    assert.is_false(hand.document:can_undo())
  end)

  it("a click toggles a wall, and what changes nothing is no step", function()
    local hand, shows = on_tiles(table.unpack(ROOM))
    hand.take("Floor"):tap(tile(3, 3))
    hand.take("Wall").stroke(tile(1, 1), tile(7, 1))
    assert.is_false(hand.document:can_undo())
    hand:tap(tile(1, 3))
    hand:tap(tile(3, 3))
    shows("#######", "#S....#", "..#...#", "#...C.#", "#######")
  end)

  it("a rectangle fills its box, and a fill its region, round other things", function()
    local hand, shows = on_tiles(table.unpack(ROOM))
    hand.take("Wall", "box").stroke(tile(4, 4), tile(3, 2))
    hand.take("coin", "fill"):tap(tile(2, 3))
    shows("#######", "#S##..#", "#C##..#", "#C##C.#", "#######")
  end)

  it("the one start moves, and a standing thing shares a cell with a flat one", function()
    local hand, shows = on_tiles(table.unpack(ROOM))
    hand.take("start"):tap(tile(5, 4))
    shows("#######", "#.....#", "#.....#", "#...S.#", "#######")
    hand.take("goal"):tap(tile(5, 4))
    assert.same({ "goal", "start" }, tables.pluck(hand.document:level().things, "kind"))
    hand:tap(tile(5, 4))
    assert.same({ "start" }, tables.pluck(hand.document:level().things, "kind"))
  end)

  it("a selection moves with its walls, things and portals, or is copied", function()
    local hand, shows = on_tiles("########", "#S#....#", "#1C...1#", "#......#", "########")
    hand.take("Wall", "select").stroke(tile(3, 2), tile(2, 3))
    hand.stroke(tile(2, 2), tile(4, 3))
    shows("########", "#......#", "#..S#..#", "#...C..#", "########")
    local portal = hand.maze():portals()[1]
    assert.same({ 23, 28 }, { math.min(portal.from, portal.to), math.max(portal.from, portal.to) })
    hand.copying = true
    hand.stroke(tile(4, 3), tile(2, 2))
    shows("########", "#S#....#", "#.CS#..#", "#...C..#", "########")
  end)

  it("a thing is dragged alone, but not into a wall or onto another", function()
    local hand, shows = on_tiles(table.unpack(ROOM))
    hand.take("Wall", "select").stroke(tile(2, 2), tile(1, 1))
    hand.stroke(tile(2, 2), tile(5, 4))
    shows(table.unpack(ROOM))
    hand.stroke(tile(2, 2), tile(3, 3))
    shows("#######", "#.....#", "#.S...#", "#...C.#", "#######")
  end)

  it("resizing takes the outer wall to the new edge", function()
    local hand, shows = on_tiles(table.unpack(ROOM))
    hand:edit(layouts.change, { shape = "tiles", size = { 8, 6 } })
    shows("########", "#S.....#", "#......#", "#...C..#", "#......#", "########")
    hand:edit(layouts.change, { shape = "tiles", size = { 5, 4 } })
    shows("#####", "#S..#", "#...#", "#####")
  end)

  it("a tunnel opens both edges and joins them", function()
    local hand, shows = on_tiles(table.unpack(ROOM))
    hand.take("Tunnel"):tap(tile(7, 3))
    shows("#######", "#S....#", ".......", "#...C.#", "#######")
    assert.equal("cylinder", hand.maze().wrap)
    assert.is_true(hand.maze():linked(15, 21))
    hand:tap(tile(4, 1))
    assert.equal("torus", hand.maze().wrap)
    assert.is_true(hand.maze():linked(4, 32) and hand.maze():linked(15, 21))
  end)

  it("passages are dragged, and erased without leaving a thin wall", function()
    local hand = on_tiles(table.unpack(ROOM))
    local before = hand.document:level()
    hand.take("One-way").stroke(tile(3, 3), tile(5, 3))
    assert.same({ { 17, 18 }, { 18, 19 } }, hand.maze():one_ways())
    hand.take("Portal"):tap(tile(3, 2))
    hand:tap(tile(4, 2))
    hand.stroke(tile(6, 4), tile(1, 1))
    assert.equal(1, #hand.maze():portals())
    hand.take("Erase").stroke(tile(4, 2), tile(4, 3))
    assert.is_true(Level.same(before, hand.document:level()))
  end)
end)

for name, layout in pairs(LAYOUTS) do
  describe("on the layout " .. name, function()
    before_each(function()
      math.randomseed(7)
    end)

    it("a loop of wall has no gap, however shaky the hand", function()
      for _ = 1, 15 do
        local hand, loop = hand_on(layouts.blank(layout)), {}
        local x0, y0, x1, y1 = hand.maze():bounds()
        local x, y = (x0 + x1) / 2, (y0 + y1) / 2
        for i = 1, 14 do
          local angle, radius = i * math.pi / 7, 2.2 + math.random()
          loop[i] = at(x + radius * math.cos(angle), y + radius * math.sin(angle))
        end
        hand.take("Wall").stroke(loop[14], table.unpack(loop))
        local maze = hand.maze()
        assert.is_nil(maze:path(maze:cell_at(x, y), maze:cell_at(x + 4.1, y)))
      end
    end)

    it("a stroke of floor can be walked from end to end, through any maze", function()
      for seed = 1, 15 do
        local hand = hand_on(layouts.blank(layout))
        hand.take("Wall", "fill"):tap(reach.centre(hand.maze(), hand.maze():farthest_pair()))
        local maze = hand.maze()
        local from, to = math.random(maze.cells), math.random(maze.cells)
        hand.take("Floor").stroke(reach.centre(maze, from), reach.centre(maze, to))
        assert.is_truthy(hand.maze():path(from, to), seed)
      end
    end)

    it("a carved maze is one region with no loop", function()
      for seed = 1, 5 do
        local hand = hand_on(layouts.blank(layout))
        hand:carve(seed)
        local maze = hand.maze()
        assert.equal(1, regions_of(maze))
        assert.equal(#maze:passages(), #maze:bridges())
        assert.is_true(#maze:passages() > maze.cells // 5)
      end
    end)

    it("carving a selection keeps its things, its way in, and all outside it", function()
      for seed = 1, 15 do
        local hand = hand_on(layouts.blank(layout))
        for _ = 1, 12 do
          local point = somewhere(hand.maze())
          hand.take("coin").stroke(point, point)
        end
        local before, old = hand.document:level(), hand.maze()
        hand.take("Wall", "select"):begin(at(-99, -99))
        hand.gesture.from = somewhere(old)
        hand:drag(somewhere(old))
        hand:finish()
        local inside = tables.set(hand.selection or {})
        if hand.selection then hand:carve(seed) end
        local maze = hand.maze()
        assert.same(before.things, hand.document:level().things)
        assert.equal(1, regions_of(maze))
        for _, ends in ipairs(old:passages()) do
          assert(inside[ends[1]] or inside[ends[2]] or maze:linked(ends[1], ends[2]))
        end
      end
    end)

    it("growing and shrinking again gives the level back", function()
      local hand = hand_on(layouts.blank(layout))
      hand:carve(3)
      local from, to = hand.maze():farthest_pair()
      hand.take("coin"):tap(reach.centre(hand.maze(), from))
      hand:edit(Draft.add_portal, { from = from, to = to })
      local before, larger = hand.document:level(), {}
      for i, side in ipairs(layout.size) do
        larger[i] = side + 2
      end
      hand:edit(layouts.change, tables.merge(layout, { size = larger }))
      assert.same(larger, hand.document:level().size)
      hand:edit(layouts.change, layout)
      if not layout.wrap then assert.is_true(Level.same(before, hand.document:level())) end
      assert.same(before.things, hand.document:level().things)
    end)

    it("any gestures leave a sound level, and all can be undone and redone", function()
      local hand = hand_on(layouts.blank(layout))
      local document, all = hand.document, brushes.all(layout.shape, PALETTE)
      local seen = { data.encode(document:level()) }
      for _ = 1, 250 do
        local maze, before = hand.maze(), document:level()
        if math.random(3) > 1 then
          hand:take_brush(all[math.random(#all)])
          local tool = ({ "pencil", "pencil", "select", "box", "fill" })[math.random(5)]
          if hand.brush.area or tool == "select" then hand:take_tool(tool) end
        end
        if math.random(3) == 1 then
          hand:tap(somewhere(maze))
        else
          hand.stroke(somewhere(maze), somewhere(maze), somewhere(maze))
        end
        local level = document:level()
        if level ~= before then seen[#seen + 1] = data.encode(level) end
        maze = hand.maze()
        for i, thing in ipairs(level.things) do
          assert(maze:is_floor(thing.cell) and thing.cell >= (level.things[i - 1] or thing).cell)
        end
      end
      assert.is_true(#seen > 60)
      for step = #seen - 1, 1, -1 do
        document:undo()
        assert(seen[step] == data.encode(document:level()))
      end
      assert.is_false(document:can_undo())
      for step = 2, #seen do
        document:redo()
        assert(seen[step] == data.encode(document:level()))
      end
    end)
  end)
end

describe("a document", function()
  it("tells its watchers, and undoes in the level where the change was made", function()
    local first, second = layouts.blank(LAYOUTS.hex), layouts.blank(LAYOUTS.polar)
    local document, told = Document.new("a", { first, second }), 0
    document:watch(function()
      told = told + 1
    end)
    assert.is_false(document:put(first))
    document:put(second)
    document:change({ mode = "b" }, true)
    document:turn_to(2)
    document:undo()
    assert.same({ "a", 1, 4 }, { document.mode, document.current, told })
    assert.equal(first, document:level())
    document:put(second)
    assert.is_false(document:can_redo())
  end)
end)
