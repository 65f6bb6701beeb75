local Camera = require("view.camera")
local Laps = require("view.laps")
local Terrain = require("view.terrain")
local mazes = require("native.maze")
local sprites = require("view.sprites")
local window = require("native.window")

local FOLLOW = { style = "follow", span = 9, margin = 0.6, top = 64, bottom = 0 }
local LARGE = mazes.new({ size = 100 })

local function shot(players, fields)
  local all = { width = 1280, height = 720, unit = 1, maze = LARGE, players = players, fog = false }
  for name, value in pairs(fields or {}) do
    all[name] = value
  end
  return all
end

local function settled(camera, wanted)
  for _ = 1, 200 do
    camera:update(wanted, 1 / 60)
  end
  return camera
end

describe("the camera", function()
  local ALONE = shot({ 50, 50, 50, 50 })

  it("keeps a lone player in the middle of the room that the HUD leaves", function()
    local camera = settled(Camera.new(FOLLOW), ALONE)
    assert.equal(80, camera.scale)
    assert.same({ 640, 392 }, { camera:to_screen(50, 50) })
  end)

  it("stops at the maze's edge, unless all round the torch is dark", function()
    local corner = { 0.5, 0.5, 0.5, 0.5 }
    assert.near(48, settled(Camera.new(FOLLOW), shot(corner)):to_screen(0, 0), 1)
    local dark = settled(Camera.new(FOLLOW), shot(corner, { fog = true, torch = 4 }))
    assert.near(640, dark:to_screen(0.5, 0.5), 1)
  end)

  it("draws back to hold every player, and returns when they meet", function()
    local camera = settled(settled(Camera.new(FOLLOW), ALONE), shot({ 30, 40, 70, 65 }))
    local x0, y0, x1, y1 = camera:box(0)
    assert.is_true(x0 < 29 and y0 < 39 and x1 > 71 and y1 > 66)
    assert.near(80, settled(camera, ALONE).scale, 1e-6)
  end)

  it("zooms about the pointer, within limits", function()
    local camera = settled(Camera.new(FOLLOW), ALONE)
    local x, y = camera:to_maze(200, 300)
    camera:zoom(1.5, 200, 300)
    local px, py = settled(camera, ALONE):to_screen(x, y)
    assert.near(0, math.abs(px - 200) + math.abs(py - 300), 2)
    for factor, scale in pairs({ [1e9] = 720 / 4, [1e-9] = 720 / 64 }) do
      camera:zoom(factor)
      assert.near(scale, settled(camera, ALONE).scale, 1e-6)
    end
  end)

  it("stays where it is dragged until a player moves", function()
    local camera = settled(Camera.new(FOLLOW), ALONE)
    camera:pan(160, 0)
    assert.equal(800, (settled(camera, ALONE):to_screen(50, 50)))
    assert.equal(640, (settled(camera, shot(ALONE.players, { moving = true })):to_screen(50, 50)))
  end)
end)

describe("the terrain", function()
  ---How many cells are handed to the theme on a walk, and in standing still afterwards.
  local function work(size)
    assert(window.open({ offscreen = true, width = 640, height = 480 }))
    local maze, camera, cells = mazes.new({ size = size }), Camera.new(FOLLOW), 0
    local theme = { ground = "#000000", camera = FOLLOW }
    local terrain = Terrain.new(maze, Laps.new(maze, camera), theme, function(area)
      cells = cells + #area.cells
    end)
    local function frames(count, speed)
      cells = 0
      for frame = 1, count do
        local x = 25 + math.min(0, frame * speed - count * speed)
        camera:update(shot({ x, 25, x, 25 }, { maze = maze, width = 640, height = 480 }), 1)
        terrain:draw(camera)
      end
      return cells
    end
    return frames(60, 0.1), frames(10, 0)
  end

  it("costs the same in a maze of any size, and nothing once painted", function()
    local walking, standing = work(60)
    assert.is_true(walking > 0)
    assert.equal(0, standing)
    assert.equal(walking, (work(1000)))
  end)
end)

describe("a sprite's frame", function()
  local sheet = {
    asset = { grid = { columns = 6 } },
    poses = {},
    facings = { "down", "right", "up" },
    animations = {
      idle = { first = 1, count = 2, fps = 1 },
      walk = { first = 3, count = 4, fps = 10 },
    },
  }

  it("loops within its animation, and is idle for one that the sheet lacks", function()
    assert.equal(4, (sprites.frame(sheet, { animation = "walk", time = 0.55 })))
    assert.equal(2, (sprites.frame(sheet, { animation = "swim", time = 3 })))
  end)

  it("comes from the nearest row, mirrored if that is nearer", function()
    assert.same({ 13, false }, { sprites.frame(sheet, { facing = "up" }) })
    assert.same({ 7, true }, { sprites.frame(sheet, { facing = "left" }) })
    assert.same({ 7, false }, { sprites.frame(sheet, { facing = "down-right" }) })
  end)
end)
