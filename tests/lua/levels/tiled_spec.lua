-- The files in maps/ are one map, saved by Tiled 1.8 in each of its encodings.

local levels = require("levels")
local scratch = require("support.scratch")
local support = require("support.levels")
local system = require("native.system")

local MAPS = "tests/lua/levels/maps/"

local function read(path)
  return system.read_text(MAPS .. path)
end

describe("a Tiled map", function()
  for _, encoding in ipairs({ "xml", "csv", "base64", "gzip", "zlib", "zstd" }) do
    for _, extension in ipairs(encoding == "xml" and { ".tmx" } or { ".tmx", ".tmj" }) do
      local name = encoding .. extension
      it("is read from " .. name, function()
        local level = support.parse(read(name), name, read)
        assert.equal("#####/#S.C#/#K#E#/#####/", support.draw(level))
        assert.same({ kind = "key", cell = 12, pair = 2 }, level.things[3])
        assert.equal("Caf\u{e9}", level.title)
        assert.same({ "tiles.tsx" }, levels.references(read(name), name))
      end)
    end
  end

  local function edited(from, to)
    local text, count = scratch.read(MAPS .. "csv.tmx"):gsub(from, to, 1)
    assert.equal(1, count)
    return text
  end

  for reason, change in pairs({
    ['orientation "isometric" is not supported'] = { "orthogonal", "isometric" },
    ['orientation "staggered" is not supported'] = { "orthogonal", "staggered" },
    ['encoding "hex" is not supported'] = { '"csv"', '"hex"' },
    ['compression "lzma" is not supported'] = { '"csv"', '"base64" compression="lzma"' },
    ["data is damaged"] = { '"csv"', '"base64" compression="zlib"' },
    ["21 tiles, where the map has 20"] = { '"csv">', '"csv">1,' },
    ["offset on a tile layer"] = { "<layer", '<layer offsetx="8"' },
    ["polygon is not supported"] = { "<point/>", '<polygon points="0,0 1,1"/>' },
    ["template a.tx is needed"] = { "<object ", '<object template="a.tx" ' },
    ['unknown class "strat" %(did you mean "start"'] = { '"start"', '"strat"' },
    ["outside the map"] = { 'x="24"', 'x="-1"' },
    ["tile 0, 1: this start is inside a wall"] = { 'x="24"', 'x="8"' },
    ["tileset gone.tsx is needed"] = { "tiles.tsx", "gone.tsx" },
    ["limit"] = { 'width="5"', 'width="5000000"' },
    ["cannot be read as XML"] = { "</map>", "" },
    ["DOCTYPE"] = { "<map", '<!DOCTYPE map [<!ENTITY a "b">]><map' },
    ["too many elements"] = { "<layer", ("<a/>"):rep(1000000) .. "<layer" },
    ["too many attributes"] = { "<layer", "<layer" .. (' a=""'):rep(10001) },
    ["nested too deeply"] = { "<layer", ("<group>"):rep(99) .. "<layer" },
  }) do
    it("is refused with: " .. reason, function()
      assert.matches(reason, support.refusal(edited(change[1], change[2]), "a.tmx", read).message)
    end)
  end

  it("places a fault in an object by its line", function()
    local text = edited('"start"', '"strat"')
    local line = select(2, text:match("^.*strat"):gsub("\n", "")) + 1
    assert.equal(line, support.refusal(text, "a.tmx", read).line)
  end)

  local function map(attributes, layers, x, y)
    return ([[<map width="3" height="3" tilewidth="32" tileheight="28" %s>%s
      <objectgroup><object name="Start" x="%s" y="%s"/></objectgroup></map>]]):format(
      attributes,
      layers,
      x or 1,
      y or 1
    )
  end

  local function parse(text)
    return levels.parse(text, "a.tmx", support.LEGEND)
  end

  local function layer(name, csv)
    return ('<layer name="%s"><data encoding="csv">%s</data></layer>'):format(name, csv)
  end

  it("tells walls by the names of layers where tiles have no class", function()
    local square, some = 'orientation="orthogonal"', "0,1,0,0,1,0,0,0,0"
    local floor = layer("Floor", "1,1,1,1,1,1,1,1,0")
    assert.equal("S#./.#./.../", support.draw(parse(map(square, layer("Tile Layer 1", some)))))
    assert.equal("S#./.#./..#/", support.draw(parse(map(square, floor .. layer("Walls", some)))))
    local second = layer("Walls", some) .. layer("Wall Layer 2", "0,0,0,0,0,0,1,0,0")
    assert.equal("S#./.#./#../", support.draw(parse(map(square, second))))
    for layers, reason in pairs({
      [layer("a", some) .. layer("b", some)] = "nothing says which tiles are walls",
      [floor .. layer("Tile Layer 1", some)] = "nothing says which tiles are walls",
      [layer("Walls", some) .. layer("Inner walls", some)] = 'give it the class "wall"',
    }) do
      assert.matches(reason, select(2, pcall(parse, map(square, layers))).message)
    end
  end)

  -- The centres of cells 2, 4 and 9, measured in pictures that Tiled drew.
  for stagger, centres in pairs({
    ['staggeraxis="y" staggerindex="odd"'] = { 48, 14, 32, 35, 80, 56 },
    ['staggeraxis="y" staggerindex="even"'] = { 64, 14, 16, 35, 96, 56 },
    ['staggeraxis="x" staggerindex="odd"'] = { 39, 28, 16, 42, 62, 70 },
    ['staggeraxis="x" staggerindex="even"'] = { 39, 14, 16, 56, 62, 84 },
  }) do
    it("finds the hexagon under an object, with " .. stagger, function()
      local hexagonal = 'orientation="hexagonal" hexsidelength="14" ' .. stagger
      for i, cell in ipairs({ 2, 4, 9 }) do
        for _, nudge in ipairs({ { 0, 0 }, { 12, 0 }, { -12, 0 }, { 0, 12 }, { 0, -12 } }) do
          local x, y = centres[2 * i - 1] + nudge[1], centres[2 * i] + nudge[2]
          local level = parse(map(hexagonal, "", x, y))
          assert.equal(cell, level.things[1].cell)
          assert.equal(6, #level.maze:links(5))
        end
      end
    end)
  end

  it("spaces hexagons of odd sizes as the Tiled that saved them did", function()
    local function cell_at(version, axis, x, y)
      local text = [[<map tiledversion="%s" orientation="hexagonal" staggeraxis="%s" width="40"
        height="40" tilewidth="21" tileheight="21" hexsidelength="11">
        <objectgroup><object name="start" x="%s" y="%s"/></objectgroup></map>]]
      return parse(text:format(version, axis, x, y)).things[1].cell
    end
    -- The middle of the first hexagon of line 30, with lines 16 pixels apart, or 15.
    for version, middle in pairs({ ["1.11.0"] = 490, ["1.10.1"] = 490, ["1.9.2"] = 460 }) do
      assert.equal(30 * 40 + 1, cell_at(version, "y", 10, middle))
      assert.equal(30 + 1, cell_at(version, "x", middle, 10))
    end
  end)

  it("shifts a tile object by its tileset's offset, stretched and turned with it", function()
    local function cell_of(object, tile)
      local text = [[<map orientation="orthogonal" width="9" height="9" tilewidth="10"
        tileheight="10"><tileset firstgid="1" tilewidth="10" tileheight="10">
        <tileoffset x="20" y="-10"/>%s</tileset>
        <objectgroup><object name="start" x="40" y="50" %s/></objectgroup></map>]]
      local cell = parse(text:format(tile or "", object)).things[1].cell - 1
      return { cell % 9, cell // 9 }
    end
    local whole = 'gid="1" width="10" height="10"'
    assert.same({ 6, 3 }, cell_of(whole))
    assert.same({ 5, 4 }, cell_of('gid="1" width="5" height="5"'))
    assert.same({ 5, 7 }, cell_of(whole .. ' rotation="90"'))
    assert.same({ 5, 4 }, cell_of(whole, '<tile id="0"><image width="20" height="40"/></tile>'))
    assert.same({ 4, 5 }, cell_of('width="10" height="10"'))
  end)

  it("finds a tileset beside or above it", function()
    assert.equal("mods/a/b.tsx", levels.beside("mods/a/maps/a.tmx", "../b.tsx"))
    assert.equal("../b.tsx", levels.beside("a.tmx", "..\\b.tsx"))
    assert.equal("/maps/b.tsx", levels.beside("/maps/a.tmx", "./b.tsx"))
  end)
end)
