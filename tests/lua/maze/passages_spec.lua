local data = require("native.data")
local native = require("native.maze")

local function refuses(words, call, ...)
  local ok, message = pcall(call, ...)
  assert.is_false(ok)
  assert.matches(words, message, 1, true)
end

--  1  2  3  4
--  #  #  #  #
--  9 10 11  #
local function lanes(wrap)
  return native.tiles(4, 3, "....####...#", nil, wrap)
end

local function varied()
  local maze = lanes("cylinder")
  maze:link(2, 3, { one_way = true })
  maze:portal(1, 11, { direction = "up", length = 2.5, offset = { 0, -3 } })
  maze:portal(9, 3, { one_way = true })
  return maze
end

describe("a maze's passages", function()
  it("cross a wrapped edge", function()
    local maze = lanes("cylinder")
    assert.same({ "cylinder", 4, 0 }, { maze.wrap, maze:period() })
    assert.same({ "left", 1, -1, 0, "seam" }, { maze:passage(1, 4) })
    assert.same({ "right", 1, 1, 0, "side" }, { maze:passage(1, 2) })
    assert.same({ { 1, 4 }, 4 }, { maze:path(1, 4), maze:toward(1, "left") })
    assert.same({ 4, 3.75, 0.5 }, { maze:cell_at(-0.25, 0.5), maze:fold(-0.25, 0.5) })
    assert.same({ 0.5, 0.5, 0, 0.5, -0.5, 0.5, -1.5, 0.5 }, maze:centre_line({ 1, 4, 3 }))
    assert.same({ 2, -1, 2 }, { maze:length({ 1, 4, 3 }), maze:offset(1, 12) })
    assert.is_nil(maze:sweep(0.5, 0.5, -50, 0, 0.25))
    assert.same({ 0.25, 1, 0 }, { maze:sweep(0.5, 2.5, -1, 0, 0.25) })
    assert.same({ 1, 2, 4 }, maze:sight(1, 1))
    assert.is_nil(lanes().wrap)
  end)

  it("may lead one way", function()
    local maze = lanes()
    maze:link(2, 3, { one_way = true })
    assert.same(
      { { 3, 1 }, { 4 }, { { 2, 3 } } },
      { maze:links(2), maze:links(3), maze:one_ways() }
    )
    assert.same({ true, false }, { maze:linked(2, 3), maze:linked(3, 2) })
    assert.is_nil(maze:passage(3, 2) or maze:path(4, 1) or maze:toward(3, "left"))
    assert.same({ -1, 2 }, { maze:distances(3)[1], maze:distances(3, { backward = true })[1] })
    assert.same({ 1, 3 }, { maze:farthest(4, { backward = true }) })
    assert.same({ { 1, 2, 3, 4 }, { 3, 4 } }, { maze:sight(1, 9), maze:sight(4, 9) })
    assert.same(lanes():walls(), maze:walls())
    maze:link(3, 2, "the second result of some call")
    assert.same(lanes():export().state, maze:export().state)
  end)

  it("may be portals, which by default lead into a wall and straight back out", function()
    local maze = lanes()
    maze:portal(1, 11)
    assert.same({ "left", 1, -1, 0, "portal" }, { maze:passage(1, 11) })
    assert.same({ "right", 1, 1, 0, "portal" }, { maze:passage(11, 1) })
    assert.same({ { 2, 11 }, 11 }, { maze:links(1), maze:toward(1, "left") })
    assert.same({ { 2, 1, 11, 10 }, { 4, 9 } }, { maze:path(2, 10), maze:dead_ends() })
    assert.same({ 1.5, 0.5, 0.5, 0.5, -0.5, 0.5, -1.5, 0.5 }, maze:centre_line({ 2, 1, 11, 10 }))
    assert.same({ 1, 11 }, maze:bridges()[2])
    maze:unlink(11, 1)
    assert.same({ {}, lanes():export().state }, { maze:portals(), maze:export().state })
  end)

  it("give a portal its own direction, length and offset", function()
    local maze = varied()
    assert.same({ "up", 2.5, 0, -3, "portal" }, { maze:passage(1, 11) })
    assert.same({ "down", 2.5, 0, 3, "portal" }, { maze:passage(11, 1) })
    assert.same({ 3.5, 2 }, { maze:length({ 1, 11, 10 }), maze:distances(1)[10] })
    assert.same({ { 1, 2, 4 }, { 1, 2, 3, 4, 11 } }, { maze:sight(1, 1), maze:sight(1, 3) })

    local copy = lanes("cylinder")
    for _, portal in ipairs(maze:portals()) do
      copy:portal(portal.from, portal.to, portal)
    end
    assert.same(maze:portals(), copy:portals())
  end)

  it("are in every export", function()
    local maze = varied()
    local level = data.from_json(maze:render("json"))
    assert.same({ 2, "cylinder", { { 2, 3 } } }, { level.format, level.wrap, level.one_way })
    assert.same({ { 1, 2 }, { 1, 4 }, { 3, 4 }, { 9, 10 }, { 10, 11 } }, level.links)
    assert.same(maze:portals(), level.portals)
    assert.equal("1>2 \n####\n2 1#\n", maze:render("txt"))
    assert.equal(".  .\n####\n   #\n", lanes("cylinder"):render("txt"))
    assert.matches('id="passages"', maze:render("svg"))
    assert.not_equal(lanes():render("png"), maze:render("png"))

    local squares = native.new({ size = { 2, 1 } })
    squares:link(2, 1, { one_way = true })
    assert.equal("#####\n# < #\n#####\n", squares:render("txt"))
  end)

  it("survive export, which refuses damage", function()
    local saved = varied():export()
    local copy = native.restore(data.copy(saved))
    assert.same({ saved, varied():portals() }, { copy:export(), copy:portals() })
    local state = saved.state
    for _, damaged in ipairs({ state:sub(1, 14), state .. "\0", state .. state:sub(-35) }) do
      saved.state = damaged
      refuses("damaged", native.restore, saved)
    end
    saved.state, saved.wrap = state, nil
    refuses("damaged", native.restore, saved)
  end)

  it("say what is wrong", function()
    local maze = varied()
    refuses("a hex maze cannot wrap", native.new, { shape = "hex", size = 4, wrap = "torus" })
    refuses('unknown wrap "tube"; use none, cylinder or torus', lanes, "tube")
    local shifted = { axis = "y", index = "odd" }
    refuses("its height is 3", native.tiles, 3, 3, ("."):rep(9), shifted, "torus")
    refuses("from cell 2 to cell 2: a portal must lead to another", maze.portal, maze, 2, 2)
    refuses("floor at both ends", maze.portal, maze, 2, 5)
    refuses("already leads up", maze.portal, maze, 1, 10, { direction = "up" })
    refuses("length must be", maze.portal, maze, 2, 10, { length = 0 })
    refuses("two numbers", maze.portal, maze, 2, 10, { offset = { x = 1 } })
    refuses("no direction `back`", maze.portal, maze, 2, 10, { one_way = true, back = "up" })
    refuses('unknown option "oneway"', maze.link, maze, 1, 2, { oneway = true })
    refuses("no wrap, portal or one-way", maze.router, maze, { diagonal = true })
    refuses("at most 500", maze.sweep, maze, 0.5, 0.5, 1e6, 0, 0.1)
    assert.same(varied():export(), maze:export())
  end)

  it("have limits", function()
    local maze = native.new({ size = 100 })
    for cell = 2, 9 do
      maze:portal(1, cell)
    end
    refuses("all eight directions", maze.portal, maze, 1, 10)
    for cell = 10, 201 do
      maze:portal(cell, 1, { one_way = true })
    end
    refuses("at most 200 portals may meet", maze.portal, maze, 202, 1, { one_way = true })
    for cell = 1001, 1000 + 4096 - 200 do
      maze:portal(cell, cell + 5000)
    end
    refuses("at most 4096 portals", maze.portal, maze, 500, 600)
    assert.equal(4096, #native.restore(maze:export()):portals())
  end)
end)

describe("a saved maze", function()
  it("loads in place, revision and all, and never repeats a stamp", function()
    local maze = varied()
    local saved, before, router = native.save(maze), maze:export(), maze:router()
    local stamps = { [maze.stamp] = true }
    local edits = { { "unlink", 1, 11 }, { "portal", 4, 10 }, { "set_floor", 3, false } }
    for _, edit in ipairs(edits) do
      maze[edit[1]](maze, edit[2], edit[3])
      assert.is_nil(stamps[maze.stamp])
      stamps[maze.stamp] = true
      assert.equal(#(maze:path(4, 10) or {}), #(router:path(4, 10) or {}))
      native.load(maze, saved)
      assert.is_nil(stamps[maze.stamp])
      stamps[maze.stamp] = true
      assert.same({ before, before.revision }, { maze:export(), maze.revision })
      assert.same({ 4, 1, 11, 10 }, (router:path(4, 10)))
    end
  end)

  it("costs nothing, and keeps the stamp, while the walls are the same", function()
    local maze = varied()
    local saved, revision = native.save(maze), maze.revision
    assert.equal(saved, native.save(maze))
    maze:unlink(1, 2)
    maze:link(1, 2)
    local stamp = maze.stamp
    native.load(maze, saved)
    assert.same({ stamp, revision }, { maze.stamp, maze.revision })
    assert.equal(saved, native.save(maze))
  end)

  it("fits only a maze of its layout", function()
    refuses("differ in shape or size", native.load, lanes(), native.save(varied()))
    refuses("saved maze expected", native.load, lanes(), lanes())
  end)
end)
