local data = require("native.data")
local native = require("native.maze")

local function refuses(words, call, ...)
  local ok, message = pcall(call, ...)
  assert.is_false(ok)
  assert.matches(words, message, 1, true)
end

-- 1 2 #
-- 4 5 6
local function small()
  return native.tiles(3, 2, "..#...")
end

describe("native.maze", function()
  it("counts cells from 1", function()
    local maze = small()
    assert.same({ "tiles", { 3, 2 }, 6 }, { maze.shape, maze.size, maze.cells })
    assert.same({ 3, 5, 1 }, maze:neighbours(2))
    assert.same({ 5, 1 }, maze:links(2))
    assert.same({ { 1, 2 }, { 1, 4 }, { 2, 5 }, { 4, 5 }, { 5, 6 } }, maze:passages())
    assert.same(
      { { 6 }, { 5 }, { { 5, 6 } } },
      { maze:dead_ends(), maze:cut_cells(), maze:bridges() }
    )
    assert.same({ 1, 6, 3, true }, { maze:farthest_pair() })
    assert.same({ 1, 2, 4, 5 }, maze:sight(1, 1.5))
    assert.same({ 5, "down" }, { maze:toward(2, "down"), maze:direction(2, 5) })
    assert.same({ 2, 1.5, 0.5 }, { maze:cell_at(1.2, 0.9), maze:position(2) })
    assert.same({ 0, 0, 1, 0, 1, 1, 0, 1 }, maze:outline(1))
    assert.same({ 0.25, -1, 0 }, { maze:sweep(0.5, 0.5, 5, 0, 0.25) })
    assert.equal(10 * 4, #maze:walls())
  end)

  it("searches with costs, blocked cells and several ends", function()
    local maze = small()
    assert.same({ 0, 1, -1, 1, 1, 0 }, maze:distances({ 1, 6 }))
    assert.same(
      { 0, 2.5, -1, -1, 3.5, 4.5 },
      maze:distances(1, { costs = { [2] = 2.5 }, blocked = { 4 } })
    )
    assert.same({ 1, 4, 5, 6 }, maze:path(1, 6, { costs = { [2] = 2 } }))
    assert.same({ 6, 5, 4 }, maze:path(6, { 1, 4 }))
    assert.is_nil(maze:path(1, 6, { blocked = { 5 } }))
    assert.is_nil(maze:path(1, {}))
    assert.same({ 6, 3 }, { maze:farthest(1) })
    assert.same({ { 1, 1, 0, 1, 0, 2 }, 2 }, { maze:components({ blocked = { 5 } }) })
  end)

  it("gives a router that follows edits and keeps its maze alive", function()
    local maze = small()
    local router, diagonal = maze:router(), small():router({ diagonal = true })
    collectgarbage()
    assert.same({ { 1, 5, 6 }, 1 + math.sqrt(2) }, { diagonal:path(1, 6) })
    assert.is_nil(router:path(2, 3))
    maze:set_floor(3, true)
    assert.same({ { 2, 3 }, 1 }, { router:path(2, 3) })
  end)

  it("restores every shape exactly, through plain data", function()
    local mazes = { small(), native.tiles(2, 2, "...#", { axis = "x", index = "even" }) }
    for _, shape in ipairs(native.shapes) do
      mazes[#mazes + 1] = native.generate({ shape = shape, size = 5, seed = -7, braid = 50 })
    end
    for _, maze in ipairs(mazes) do
      local copy = native.restore(data.copy(maze:export()))
      assert.same(maze:export(), copy:export())
      assert.same({ maze.revision, maze:walls() }, { copy.revision, copy:walls() })
    end
  end)

  it("generates with masks, rooms and a difficulty", function()
    local masked = native.generate({ size = { 3, 2 }, mask = "#.#\n###" })
    assert.same({ 1, 4, 5, 6, 3 }, masked:path(1, 3))
    assert.equal(100 + 2, #native.generate({ size = 10, rooms = 3, room_size = 2 }):passages())
    assert.equal(30, native.generate({ size = 15, difficulty = 30 }):measure().difficulty)
  end)

  it("renders each format", function()
    local maze = small()
    local options = { route = { 1, 4, 5, 6 }, solution = true }
    assert.equal("S #\n..E\n", maze:render("txt", options))
    assert.same(options.route, data.from_json(maze:render("json", options)).solution)
    assert.matches('^<svg .*id="solution".*</svg>\n$', maze:render("svg", options))
    assert.matches("^\137PNG.*IEND....$", maze:render("png"))
  end)

  it("handles mazes that outgrow its working memory", function()
    local maze = native.tiles(100, 100, ("."):rep(10000))
    local blocked = maze:sight(5051, 45)
    assert.is_true(#blocked > 6000)
    assert.equal(198, maze:distances(1, { blocked = blocked, costs = {} })[10000])
    assert.equal(199, #maze:path(1, 10000, { blocked = blocked }))
  end)

  it("counts a maze against the state's memory", function()
    collectgarbage()
    local before = collectgarbage("count")
    local maze = native.new({ size = 1000 })
    assert.is_true((collectgarbage("count") - before) * 1024 > maze.cells)
  end)

  it("says what is wrong with an argument", function()
    local maze = small()
    refuses("the limit is 1048576 cells", native.generate, { size = 100000 })
    refuses("use square, hex", native.generate, { size = 3, shape = "round" })
    refuses(
      "makes only square mazes",
      native.generate,
      { size = 3, shape = "hex", algorithm = "eller" }
    )
    refuses("one number, its radius", native.new, { shape = "hex", size = { 3, 4 } })
    refuses("leaves no floor", native.new, { size = 3, mask = "" })
    refuses("needs 6 characters", native.tiles, 3, 2, "...")
    refuses("damaged", native.restore, { size = 1, revision = 0, state = "\1\0" })
    refuses("there is no cell 7", maze.links, maze, 7)
    refuses("with a colon", maze.links, 1)
    refuses("not adjacent", maze.link, maze, 1, 5)
    refuses("cell 3 is solid", maze.link, maze, 2, 3)
    refuses('unknown option "block"', maze.path, maze, 1, 2, { block = {} })
    refuses("list of cells", maze.path, maze, 1, 2, { blocked = { [5] = true } })
    refuses("above 0", maze.distances, maze, 1, { costs = { 0 } })
    refuses("not a path", maze.length, maze, { 1, 6 })
  end)

  it("survives any arguments", function()
    -- stylua: ignore
    local values = {
      0, 1, 2, 5, -1, 0.5, 1e7, 1e300, -math.huge, 0 / 0, math.maxinteger, math.mininteger,
      true, "up", "txt", "", {}, { 1, 2 }, { 0 }, { blocked = 1 }, { costs = { 1e9 } },
      { keep = { 1 } }, { route = {} }, { size = 2 }, { diagonal = true }, print, small(),
    }
    local methods = [[neighbours links linked link unlink is_floor set_floor distances path farthest
      components braid sight toward facing direction position cell_at outline cells_in walls light
      sweep length centre_line measure router render farthest_pair]]
    local state, succeeded = 1, 0
    local function any()
      state = state * 6364136223846793005 + 1442695040888963407
      return values[(state >> 33) % (#values + 1) + 1]
    end
    for _, shape in ipairs(native.shapes) do
      local maze = native.generate({ shape = shape, size = 3 })
      for name in methods:gmatch("%S+") do
        for _ = 1, 150 do
          if pcall(maze[name], maze, any(), any(), any(), any(), any()) then
            succeeded = succeeded + 1
          end
        end
      end
      assert.same(maze:passages(), native.restore(maze:export()):passages())
    end
    assert.is_true(succeeded > 1000)
  end)
end)
