local data = require("native.data")
local json = require("levels.json")
local levels = require("levels")
local support = require("support.levels")
local tables = require("lib.tables")

local function parse(text, wrap, name, legend)
  legend = tables.merge(support.LEGEND, legend)
  local options = { wrap = wrap, goals = { exit = "exit" } }
  return levels.parse(text:gsub("|", "\n"), name or "a.txt", legend, options)
end

local function refusal(...)
  local ok, found = pcall(parse, ...)
  assert.is_false(ok)
  return found
end

local function portals(level)
  local all = {}
  for i, portal in ipairs(level.maze:portals()) do
    all[i] = portal.from .. (portal.one_way and ">" or "-") .. portal.to
  end
  return table.concat(all, " ")
end

describe("a text level", function()
  it("has a one-way passage out of each arrow, and no thing there", function()
    local level = parse("S>.v|^##.|.<E.")
    assert.same({ { 2, 3 }, { 4, 8 }, { 5, 1 }, { 10, 9 } }, level.maze:one_ways())
    assert.equal(2, #level.things)
  end)

  it("joins the two tiles with one digit", function()
    assert.equal("2-4 5-7", portals(parse("S1#12#2E")))
  end)

  it("takes arrows and portals from the legend, which comes before the stock ones", function()
    local level = parse("Sb#a*v1E", nil, nil, {
      a = { { portal = "x" } },
      b = { { portal = "x", one_way = true, direction = "up", length = 3 } },
      ["*"] = { { kind = "coin" }, { arrow = "right" } },
      V = { { kind = "key" } },
      ["1"] = { { kind = "gate" } },
    })
    assert.equal("S.#.CKGE/", support.draw(level))
    assert.same({ "2>4", { { 5, 6 } } }, { portals(level), level.maze:one_ways() })
    assert.same({ "up", 3 }, { table.unpack({ level.maze:passage(2, 4) }, 1, 2) })
  end)

  it("has a tunnel only where floor faces floor across a wrapped edge", function()
    local text = "#.#.#|S.#E.|#####|.#.##|#.###"
    assert.matches("unreachable", refusal(text).message)
    local cylinder, torus = parse(text, "cylinder").maze, parse(text, "torus").maze
    assert.same({ true, false }, { cylinder:linked(6, 10), cylinder:linked(16, 20) })
    assert.same({ false, true }, { cylinder:linked(2, 22), torus:linked(2, 22) })
    assert.is_false(torus:linked(4, 24))
  end)

  it("keeps a tunnel of spaces whose end an editor has trimmed", function()
    assert.equal(5, #parse("#######| S#E|#######", "cylinder").maze:path(9, 11) - 1)
  end)

  it("keeps a title that looks like marks, unless the map has some", function()
    assert.equal("12", parse("# 12 #|#S..E#").title)
    assert.equal("1", parse("1|#S>.E#").title)
    assert.same({ { 2, 3 }, { 3, 4 } }, parse("S>>.E|#####").maze:one_ways())
    assert.equal("2-8 3-11", portals(parse("#12#..|S1#E2.")))
  end)

  for text, expected in pairs({
    ["S.E|.>#"] = { "arrow points into a wall", 2, 2 },
    ["S.E>"] = { "arrow points off the map", 1, 4 },
    ["SE.><."] = { "point at each other", 1, 5 },
    ["S.E|..7"] = { "portal 7 has no partner", 2, 3 },
    ["S.E...|1.1.1."] = { "portal 1 has 3 ends", 2, 5 },
    ["S.<.E"] = { "exit is unreachable", 1, 5 },
    ["S.E.>.S"] = { "unreachable from this start", 1, 7 },
  }) do
    it("is refused with: " .. expected[1], function()
      local found = refusal(text)
      assert.matches(expected[1], found.message)
      assert.same({ expected[2], expected[3] }, { found.line, found.column })
    end)
  end

  it("is refused if it is too small to wrap", function()
    local found = refusal("S.E", "torus")
    assert.matches("height of a torus must be at least 3", found.message)
    assert.equal("a.txt", found.file)
  end)
end)

describe("a JSON level", function()
  local function written(level)
    return tables.merge(json.of_maze(level.maze), { things = level.things })
  end

  it("reads back every passage that was written", function()
    local legend = {
      a = { { portal = "x", one_way = true, length = 0.1 } },
      b = { { portal = "x" } },
    }
    local level = parse("#.#.#.|S>1#E<|#a#1#b|#.####", "torus", nil, legend)
    local again = parse(data.to_json(written(level)), nil, "a.json")
    assert.equal(2, written(level).format)
    assert.same(written(level), written(again))
    assert.same(level.maze:portals(), again.maze:portals())
    assert.same(level.maze:distances(7), again.maze:distances(7))
  end)

  it("is in format 1 if it has none, and in that format their fields are not read", function()
    local plain = written(parse("S.E"))
    assert.same({ "cells", "format", "links", "shape", "size", "things" }, tables.names(plain))
    local text = data.to_json(tables.merge(plain, { wrap = 3, portals = { { from = 1, to = 3 } } }))
    assert.same(plain, written(parse(text, nil, "a.json")))
  end)

  it("takes the mode's wrap unless it has its own", function()
    local text = data.to_json(written(parse("S.E|###|#..")))
    assert.is_true(parse(text, "cylinder", "a.json").maze:linked(1, 3))
    text = data.to_json(written(parse("S.E|###|#..", "cylinder")))
    assert.equal("cylinder", parse(text, "torus", "a.json").maze.wrap)
  end)

  for reason, change in pairs({
    ["one%-way passage 1 joins cells 1 and 3"] = { one_way = { { 1, 3 } } },
    ["portal 1 is at cell 9"] = { portals = { { from = 1, to = 9 } } },
    ['"to" of portal 1'] = { portals = { { from = 1 } } },
    ["portal 1: .*sideways"] = { portals = { { from = 1, to = 3, direction = "sideways" } } },
    ["moebius"] = { wrap = "moebius" },
    ["hex maze cannot wrap"] = { shape = "hex", size = 2, wrap = "torus" },
  }) do
    it("is refused with: " .. reason, function()
      local text = data.to_json(tables.merge(written(parse("S.E")), { format = 2 }, change))
      assert.matches(reason, refusal(text, nil, "a.json").message)
    end)
  end
end)

describe("a Tiled map", function()
  local function map(parts, more)
    local objects = { { class = "start", x = 5, y = 5 }, { class = "exit", x = 25, y = 25 } }
    return data.to_json(tables.merge({
      type = "map",
      orientation = "orthogonal",
      width = 3,
      height = 3,
      tilewidth = 10,
      tileheight = 10,
      tilesets = { { firstgid = 1, tiles = { { id = 0, class = "arrow" } } } },
      layers = {
        { type = "objectgroup", objects = tables.append(objects, parts.objects or {}) },
        { type = "tilelayer", data = { 0, 0, 0, 0, parts.middle or 0, 0, 0, 0, 0 } },
      },
    }, more))
  end

  local function with(name, value)
    return { { name = name, value = value } }
  end

  it("turns an arrow as its tile is flipped", function()
    for flips, to in pairs({ [0] = 6, [0x8] = 4, [0xa] = 8, [0xc] = 4, [0x6] = 2 }) do
      local level = parse(map({ middle = flips << 28 | 1 }), nil, "a.tmj")
      assert.same({ { 5, to } }, level.maze:one_ways())
    end
  end)

  it("has arrows and portals as objects", function()
    local objects = {
      { class = "arrow", x = 15, y = 15, rotation = 90, properties = with("direction", "down") },
      { class = "Portal", x = 15, y = 5 },
      { class = "portal", x = 5, y = 25, properties = with("one_way", true) },
      { class = "portal", x = 25, y = 5, properties = with("pair", 2) },
      { class = "portal", x = 15, y = 25, properties = with("pair", "2") },
    }
    local level = parse(map({ objects = objects }), nil, "a.tmj")
    assert.same({ "3-8 7>2", { { 5, 4 } } }, { portals(level), level.maze:one_ways() })
  end)

  it("names the tile of a faulty mark", function()
    local objects = { { class = "arrow", x = 15, y = 15, properties = with("direction", "dwon") } }
    local found = refusal(map({ objects = objects }), nil, "a.tmj")
    assert.matches('tile 1, 1: this arrow cannot point "dwon".*"down"', found.message)
  end)

  it("wraps by its own property, or by the mode's", function()
    local own = map({}, { properties = with("wrap", "torus") })
    assert.equal("torus", parse(own, nil, "a.tmj").maze.wrap)
    local other = map({}, { properties = with("wrap", true) })
    assert.equal("cylinder", parse(other, "cylinder", "a.tmj").maze.wrap)
  end)

  it("leaves the word portal to a legend that has it, and a name alone means nothing", function()
    local objects = { { class = "portal", x = 15, y = 5 }, { class = "coin", name = "arrow" } }
    local level = parse(map({ objects = objects }), nil, "a.tmj", { P = { { kind = "m:portal" } } })
    assert.same({ "", 4 }, { portals(level), #level.things })
  end)
end)
