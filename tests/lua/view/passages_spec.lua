local Camera = require("view.camera")
local Passages = require("view.passages")
local mazes = require("native.maze")
local stage = require("support.stage")
local window = require("native.window")

local STILL = { reduced_motion = true }

-- A theme that knows nothing of passages. Its player is a red disc on a white floor.
local PLAIN = [[
  mw.theme({
    id = "plain",
    ground = "#000080",
    terrain = function(_, run, view, area)
      for _, cell in ipairs(area.cells) do
        if run.maze:is_floor(cell) then view:polygon(run.maze:outline(cell), "#ffffff", 0.1) end
        if run.maze:is_floor(cell) then view:polygon(run.maze:outline(cell), "#ffffff") end
      end
    end,
    player = function(_, _, view, _, x, y) view:circle(x, y, 0.3, "#ff0000") end,
    %s
  })
]]

local function start(level, options)
  options = options or {}
  local source = PLAIN:format(options.hooks or "")
    .. ([[
      local own = mw.rule({ id = "own", %s })
      mw.mode({ id = "test", theme = %q, maze = { file = "a.txt", wrap = %q },
        move = { speed = 3 }, rules = { own(), %s } })
    ]]):format(
      options.rule or "",
      options.theme or "plain",
      options.wrap or "none",
      options.rules or ""
    )
  local files = { ["a.txt"] = level:gsub("/", "\n") }
  return stage.play(source, { files = files, style = STILL, size = { 480, 240 } }):draw()
end

---How many pixels of a coarse grid pass a test, in each third of the window's width.
local function count(test)
  local thirds = { 0, 0, 0 }
  for y = 0, 239, 2 do
    for x = 0, 479, 2 do
      if test(window.pixel(x, y)) then thirds[x // 160 + 1] = thirds[x // 160 + 1] + 1 end
    end
  end
  return thirds
end

local function is_red(red, green, blue)
  return red > 100 and green < 60 and blue < 100
end

describe("an actor", function()
  it("goes out at one edge as it comes in at the other, and is never between", function()
    local play <close> = start("S........", { wrap = "cylinder" })
    local both = false
    for _ = 1, 10 do
      play:tick(2, { direction = "left" }):draw()
      local red = count(is_red)
      assert.equal(0, red[2])
      both = both or (red[1] > 0 and red[3] > 0)
    end
    assert.is_true(both)
    assert.equal(0, count(is_red)[1])
  end)

  it("shrinks into a portal and grows out of the other end", function()
    local play <close> = start("1S#####.1")
    play:tick(20, { direction = "left" })
    local sizes = {}
    for i = 1, 5 do
      play:draw():tick(5, { direction = "left" })
      sizes[i] = count(is_red)
      assert.equal(0, sizes[i][2])
    end
    assert.is_true(sizes[1][1] > sizes[2][1] and sizes[2][1] > 0)
    assert.same({ 0, 0, 0 }, sizes[3])
    assert.is_true(sizes[5][3] > sizes[4][3] and sizes[4][3] > 0)
  end)
end)

describe("a theme", function()
  local function picture(...)
    local play <close> = start(...)
    return play:picture()
  end

  it("that knows nothing of passages shows each sort, and an arrow's direction", function()
    local seen = { [picture("S....", { wrap = "cylinder" })] = true }
    for _, level in ipairs({ "S....", "S.>..", "S..<.", "S.1.1" }) do
      assert.is_nil(seen[picture(level)], level)
      seen[picture(level)] = true
    end
  end)

  it("can draw them itself", function()
    assert.equal(picture("S...."), picture("S>1.1", { hooks = "passage = function() end" }))
    local usual = "passage = function(_, _, view, passage) view:passage(passage) end"
    assert.equal(picture("S>1.1"), picture("S>1.1", { hooks = usual }))
  end)

  it("gives none away in the fog", function()
    local foggy = { rules = "rules.fog({ radius = 1 })" }
    assert.equal(picture("S......", foggy), picture("S..>1.1", foggy))
  end)

  it("has its terrain painted again where a passage comes or goes", function()
    local play <close> = start("S....", {
      hooks = [[passage = function() end, terrain = function(_, run, view)
        if run.maze:linked(3, 5) then view:rect(2, 0, 1, 1, "#00ff00") end
      end]],
      rule = [[on_tick = function(_, run)
        if run.tick == 1 then run.maze:portal(3, 5) else run.maze:unlink(3, 5) end
      end]],
    })
    assert.same({ 0, 255, 0 }, { play:tick(1):draw():colour_of(3) })
    assert.same({ 0, 0, 128 }, { play:tick(1):draw():colour_of(3) })
  end)
end)

describe("an endless board", function()
  local RING = ("#"):rep(40) .. "/S" .. ("."):rep(39) .. "/" .. ("#"):rep(40)

  it("shows the far edge beside the near one, lit by the torch and open to a click", function()
    local play <close> = start(RING, { wrap = "cylinder", theme = "stone", rules = "rules.fog()" })
    assert.is_true(play:pixel_of(79) < play:pixel_of(41))
    assert.near(play:brightness_of(43), play:brightness_of(79), 90)
    assert.is_true(play:brightness_of(79) > 150)
  end)

  it("has no gap where laps of triangles meet", function()
    local source = PLAIN:format("")
      .. [[
        local corner = mw.rule({ id = "corner", setup = function(_, run) run:set_start(1, 1) end })
        mw.mode({ id = "test", theme = "plain", rules = { corner() },
          maze = { shape = "triangle", size = 80, wrap = "torus" } })
      ]]
    local play <close> = stage.play(source, { size = { 480, 240 } })
    play:draw()
    local dull = count(function(red)
      return red < 240
    end)
    assert.same({ 0, 0, 0 }, dull)
  end)
end)

describe("the camera", function()
  local FOLLOW = { style = "follow", span = 9, margin = 0.6, top = 0, bottom = 0 }

  local function aim(camera, maze, x, leapt)
    local shot = { width = 1280, height = 720, unit = 1, maze = maze, leapt = leapt }
    shot.players = { x, 50, x, 50 }
    return camera:update(shot, 1 / 60)
  end

  it("follows a player over a seam as along any corridor", function()
    local torus, camera = mazes.new({ size = 100, wrap = "torus" }), Camera.new(FOLLOW)
    local flat, other = mazes.new({ size = 100 }), Camera.new(FOLLOW)
    for step = -20, 20 do
      local x = step / 10
      aim(camera, torus, x % 100)
      aim(other, flat, x + 50)
      assert.near(other:to_screen(x + 50, 50), camera:to_screen(x % 100, 50), 1.01)
    end
  end)

  it("cuts to the far end of a portal, but pans to a near one", function()
    local maze, camera = mazes.new({ size = 100 }), Camera.new(FOLLOW)
    aim(camera, maze, 20)
    assert.is_false(aim(camera, maze, 22, true))
    assert.is_true(camera:to_screen(22, 50) > 740)
    assert.is_true(aim(camera, maze, 80, true))
    assert.equal(640, (camera:to_screen(80, 50)))
  end)
end)

describe("a route", function()
  it("is drawn up to a seam or a portal, and on from its other end", function()
    local maze = mazes.tiles(5, 1, "..#..", nil, "cylinder")
    maze:portal(2, 4, { direction = "right" })
    local passages = Passages.new(maze)
    passages:update({ redraw = function() end })
    assert.same({ { 0.5, 0.5, 0, 0.5 }, { 5, 0.5, 4.5, 0.5 } }, passages:strands({ 1, 5 }))
    assert.same({ { 1.5, 0.5, 1.77, 0.5 }, { 3.23, 0.5, 3.5, 0.5 } }, passages:strands({ 2, 4 }))
    assert.same({}, passages:strands({ 1, 4 }))
  end)
end)

describe("a click", function()
  it("on a portal's ring asks for its far end, and far off the board for nothing", function()
    local play <close> = start("S1#1.", { wrap = "cylinder" })
    local _, y = play:pixel_of(1)
    local cells = {}
    for x = 0, 479 do
      local cell = play.session:view("cell_at", x, y + 8) or 0
      if cell ~= cells[#cells] then cells[#cells + 1] = cell end
    end
    assert.equal("0 5 1 2 4 2 3 4 2 4 5 1 0", table.concat(cells, " "))
  end)
end)
