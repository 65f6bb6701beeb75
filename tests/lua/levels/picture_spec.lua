-- Pictures of mazes, drawn here and by the engine's own export.

local level = require("levels.level")
local levels = require("levels")
local native = require("native.maze")
local png = require("support.png")
local support = require("support.levels")
local tables = require("lib.tables")

local function read(bytes, options)
  local found = levels.read(levels.contents(bytes), "a.png", support.LEGEND, options)
  return level.playable(found), tables.pluck(found.skipped, "message")
end

local function refusal(bytes)
  return support.refusal(bytes, "a.png").message
end

---A maze as rows of "#" and ".", in which walls and cells take turns.
local function rows_of(maze)
  local width, rows = maze.size[1], {}
  for y = 0, 2 * maze.size[2] do
    local row = {}
    for x = 0, 2 * width do
      local inside = x > 0 and y > 0 and x < 2 * width and y < 2 * maze.size[2]
      local from, to = (y - 1) // 2 * width + (x - 1) // 2 + 1, y // 2 * width + x // 2 + 1
      local open = inside and (from == to or (x + y) % 2 == 1 and maze:linked(from, to))
      row[#row + 1] = open and "." or "#"
    end
    rows[#rows + 1] = table.concat(row)
  end
  return rows
end

---Paints rows in grey. A pixel that an edge crosses gets its share of each side.
local function paint(rows, look)
  local wall, corridor, margin = look.wall, look.corridor or look.wall, look.margin or 0
  local function shares(count)
    local list, at = {}, margin
    for band = 1, count do
      local stop = at + (band % 2 == 1 and wall or corridor)
      for pixel = math.floor(at), math.ceil(stop) - 1 do
        list[pixel] = list[pixel] or {}
        list[pixel][band] = math.min(stop, pixel + 1) - math.max(at, pixel)
      end
      at = stop
    end
    return list, math.ceil(at + margin)
  end
  local across, width = shares(#rows[1])
  local down, height = shares(#rows)
  local lines = {}
  for y = 0, height - 1 do
    local line = {}
    for x = 0, width - 1 do
      local ink = 0
      for row, tall in pairs(down[y] or {}) do
        for column, wide in pairs(across[x] or {}) do
          ink = ink + (rows[row]:sub(column, column) == "#" and tall * wide or 0)
        end
      end
      local tone = 215 - 175 * ink + (look.noise and math.random(-look.noise, look.noise) or 0)
      line[x + 1] = string.char(math.floor(look.negative and 255 - tone or tone))
    end
    lines[y + 1] = table.concat(line)
  end
  return png.build(width, 0, 8, lines)
end

local function opened(rows)
  rows[1], rows[#rows] = "#." .. rows[1]:sub(3), rows[#rows]:sub(1, -3) .. ".#"
  return rows
end

describe("a picture of a maze", function()
  it("is read whatever its widths, margin, blur, noise and polarity", function()
    math.randomseed(7)
    for seed, look in ipairs({
      { wall = 1, corridor = 2 },
      { wall = 1, corridor = 7, margin = 3 },
      { wall = 2, corridor = 14, margin = 9, noise = 30 },
      { wall = 7, corridor = 3, margin = 5 },
      { wall = 1.3, corridor = 8.4, margin = 2.5 },
      { wall = 2.6, corridor = 5.7, margin = 4.2, noise = 10 },
      { wall = 2, corridor = 9, margin = 6, negative = true },
      { wall = 3, corridor = 8, negative = true },
    }) do
      local maze = native.generate({ size = { 9, 6 }, seed = seed, braid = 10 * seed })
      local found, skipped = read(paint(opened(rows_of(maze)), look))
      assert.same({ "square", { 9, 6 }, {} }, { found.maze.shape, found.maze.size, skipped })
      assert.same(maze:passages(), found.maze:passages())
      assert.same({ 1, 54 }, tables.pluck(found.things, "cell"))
      assert.same({ "start", "exit" }, tables.pluck(found.things, "kind"))
    end
  end)

  it("is solid tiles if walls and corridors are equally wide", function()
    local rows = opened(rows_of(native.generate({ size = { 8, 7 }, seed = 3 })))
    local drawn = (table.concat(rows, "/") .. "/"):gsub("^#%.", "#S"):gsub("%.#/$", "E#/")
    for _, look in ipairs({
      { wall = 1 },
      { wall = 2, margin = 5 },
      { wall = 4.4, margin = 3.3, noise = 20 },
      { wall = 6, margin = 2, negative = true },
    }) do
      assert.equal(drawn, support.draw((read(paint(rows, look)))))
    end
  end)

  it("may have rooms and thick walls of tiles, and is bare without openings", function()
    local rows = { "########", "#..##..#", "#......#", "#..###.#", "####...#", "########" }
    for _, size in ipairs({ 1, 5 }) do
      local found = read(paint(rows, { wall = size }))
      assert.is_nil(found.things)
      assert.equal(table.concat(rows, "/") .. "/", support.draw({ maze = found.maze, things = {} }))
    end
  end)

  it("has light walls though a dark margin could pass for its rim", function()
    local maze = native.generate({ size = { 9, 7 }, seed = 3 })
    local rows = rows_of(maze)
    for _, look in ipairs({ { 3, 5, 6 }, { 6, 3, 3 } }) do
      local wall, corridor, margin = table.unpack(look)
      local bytes =
        paint(rows, { wall = wall, corridor = corridor, margin = margin, negative = true })
      assert.same(maze:passages(), read(bytes).maze:passages())
    end
    local tiled = read(paint(rows, { wall = 3, margin = 3, negative = true }))
    assert.equal(table.concat(rows, "/") .. "/", support.draw({ maze = tiled.maze, things = {} }))
  end)

  it("is refused if its walls could be either part", function()
    local rows = opened(rows_of(native.generate({ size = { 3, 3 }, seed = 1 })))
    local bytes = paint(rows, { wall = 3, margin = 2, negative = true })
    assert.matches("the dark part or the light", refusal(bytes))
  end)

  it("leaves out a frame", function()
    local maze, edge = native.generate({ size = 5, seed = 1 }), "#" .. ("."):rep(17) .. "#"
    local rows = { ("#"):rep(19), edge, edge, edge }
    for _, row in ipairs(rows_of(maze)) do
      rows[#rows + 1] = "#..." .. row .. "...#"
    end
    tables.append(rows, { edge, edge, edge, rows[1] })
    local found = read(paint(rows, { wall = 2, corridor = 6, margin = 3 }))
    assert.same(maze:passages(), found.maze:passages())
  end)

  it("leaves out a caption", function()
    local maze = native.generate({ size = 5, seed = 1 })
    local rows = tables.append(rows_of(maze), { "...........", "..#.##.#..." })
    assert.same(maze:passages(), read(paint(rows, { wall = 2, corridor = 6 })).maze:passages())
  end)

  for _, recipe in ipairs({
    { size = { 14, 9 }, braid = 30, rooms = 2 },
    { size = 10, mask = " # \n###\n # " },
    { shape = "hex", size = 4 },
    { shape = "hex", size = 6, mask = " # \n###\n # " },
    { shape = "polar", size = 5 },
    { shape = "triangle", size = { 11, 5 } },
  }) do
    it(
      ("is read from an export of %s %s"):format(recipe.shape, recipe.mask and "masked"),
      function()
        local maze = native.generate(tables.merge(recipe, { seed = 2 }))
        local from, to = maze:farthest_pair()
        local found = read(maze:render("png", { route = maze:path(from, to), solution = true }))
        assert.same({ maze.shape, maze.size }, { found.maze.shape, found.maze.size })
        assert.same(maze:passages(), found.maze:passages())
        assert.equal(from, tables.where(found.things, "kind", "start")[1].cell)
        assert.equal(to, tables.where(found.things, "kind", "exit")[1].cell)
      end
    )
  end

  it("says that an export's tunnels are left out, unless it is told to wrap", function()
    local maze = native.generate({ size = 6, seed = 1, wrap = "torus", braid = 100 })
    assert.matches("blue marks", select(2, read(maze:render("png")))[1])
    assert.same(maze:passages(), read(maze:render("png"), { wrap = "torus" }).maze:passages())
  end)

  it("is refused with the reason if it is none", function()
    local function scene(shade)
      local rows = {}
      for y = 1, 60 do
        rows[y] = ("."):rep(60):gsub("().", function(x)
          return string.char(shade(x, y))
        end)
      end
      return png.build(60, 0, 8, rows)
    end
    math.randomseed(1)
    for reason, shade in pairs({
      ["all of one tone"] = function()
        return 200
      end,
      ["not black and white"] = function(x, y)
        return 2 * (x + y)
      end,
      ["no wall goes round it"] = function()
        return 255 * math.random(0, 1)
      end,
      ["follow no grid"] = function(x, y)
        return (x - 25) ^ 2 + 2 * (y - 30) ^ 2 < 400 and 0 or 255
      end,
      ["no corridors"] = function(x, y)
        return (x % 10 == 1 or y % 10 == 1) and x < 52 and y < 52 and 0 or 255
      end,
    }) do
      assert.matches(reason, refusal(scene(shade)))
    end
    assert.matches("damaged", refusal(native.generate({ size = 3 }):render("png"):sub(1, 90)))
  end)
end)
