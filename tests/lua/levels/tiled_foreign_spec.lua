-- Tiled maps as people have them: in older formats, with other words, or made for other games.

local convert = require("host.export.convert")
local data = require("native.data")
local level = require("levels.level")
local levels = require("levels")
local support = require("support.levels")
local tables = require("lib.tables")

-- Tile 1 is a corridor and tile 2 what is round it.
local RING = "2,2,2,2,2, 2,1,1,1,2, 2,1,2,1,2, 2,2,2,2,2"
local WALLS = RING:gsub("1", "0")
local MAZE, OPEN = "#####/#S..#/#.#E#/#####/", "...../.S.../...E./...../"
local ENDS = '<object type="start" x="15" y="15"/><object type="exit" x="35" y="25"/>'

local function layer(name, csv, more)
  return ('<layer name="%s">%s<data encoding="csv">%s</data></layer>'):format(name, more or "", csv)
end

local function property(name, value, kind)
  local text = '<properties><property name="%s" value="%s" type="%s"/></properties>'
  return text:format(name, value, kind or "string")
end

local function tile(number, inside, class)
  return ('<tile id="%d" type="%s">%s</tile>'):format(number - 1, class or "", inside)
end

local function map(tiles, layers, objects)
  return ([[<map orientation="orthogonal" width="5" height="4" tilewidth="10" tileheight="10">
    <tileset firstgid="1" tilewidth="10" tileheight="10" margin="1" spacing="2">
    <image source="art/t.png" width="24" height="24"/>%s</tileset>
    %s<objectgroup name="things">%s%s</objectgroup></map>]]):format(
    tiles,
    layers,
    ENDS,
    objects or ""
  )
end

local function played(text, name, read)
  return support.draw(support.parse(text, name or "a.tmx", read))
end

local function opened(text, options)
  local read, source = levels.read(text, "a.tmx", support.LEGEND, options)
  return support.draw(level.playable(read)), tables.pluck(read.skipped, "message"), source
end

local function thing_of(kind, text)
  return tables.where(support.parse(text, "a.tmx").things, "kind", kind)[1]
end

describe("a Tiled map's walls", function()
  it("are told by a property in any spelling or type", function()
    local truths = { ["true"] = "bool", True = "string", [1] = "int", [""] = "string" }
    for _, name in ipairs({ "Wall", "SOLID", "Collidable", "is_solid", "collision", "Blocked" }) do
      for value, kind in pairs(truths) do
        assert.equal(MAZE, played(map(tile(2, property(name, value, kind)), layer("Ground", RING))))
      end
    end
    assert.equal(MAZE, played(map(tile(2, property("Walkable", "false")), layer("Ground", RING))))
    assert.equal(MAZE, played(map("", layer("Rocks", WALLS, property("Collides", "yes")))))
  end)

  it("leave out a tile that says it is not solid, and keep empty cells open", function()
    local soft = tile(1, property("solid", "false", "bool"))
    assert.equal(MAZE, played(map(soft, layer("walls", RING))))
    assert.equal(MAZE, played(map(soft, layer("Tile Layer 1", RING))))
    assert.equal(MAZE, played(map(soft:gsub('type=""', 'type="empty"'), layer("walls", RING))))
    assert.equal(MAZE, played(map(soft, layer("walls", (RING:gsub("1", "0", 3))))))
  end)

  it("are told by collision shapes that hold the middle of a tile", function()
    local function shaped(object)
      return map(tile(2, "<objectgroup>" .. object .. "</objectgroup>"), layer("Ground", RING))
    end
    assert.equal(MAZE, played(shaped('<object width="10" height="10"/>')))
    assert.equal(
      MAZE,
      played(shaped('<object x="2" y="2" width="6" height="6"><ellipse/></object>'))
    )
    assert.equal(MAZE, played(shaped('<object><polygon points="0,0 10,10 0,10"/></object>')))
    local edge = shaped('<object width="10" height="2"/>')
    assert.matches("collision shape", support.refusal(edge, "a.tmx").message)
  end)

  it("may be drawn as objects", function()
    local function walled(objects)
      return played(map("", '<objectgroup name="Collisions">' .. objects .. "</objectgroup>"))
    end
    assert.equal("###../.S.../...E./...../", walled('<object x="1" width="28" height="9"/>'))
    local turned = '<object x="10" width="30" height="10" rotation="90"/>'
    assert.equal("#..../#S.../#..E./...../", walled(turned))
    local slope = '<object y="18"><polygon points="0,0 22,22 0,22"/></object>'
    assert.equal("...../.S.../#..E./##.../", walled(slope))
  end)

  it("are those of a layer that sounds like them, if no others are named", function()
    assert.equal(MAZE, played(map("", layer("Grass", RING) .. layer("Obstacles", WALLS))))
  end)

  it("are not built under a thing, where a map has floor and no more", function()
    local floor, beneath =
      RING:gsub("2", "0"):gsub("1", "0", 1), ("0,"):rep(6) .. "1" .. (",0"):rep(13)
    assert.equal(MAZE, played(map("", layer("Ground", floor) .. layer("Rugs", beneath))))
  end)

  it("are missed aloud", function()
    local drawn, skipped = opened(map("", layer("Ground", RING)))
    assert.equal(OPEN, drawn)
    assert.matches("has no wall", skipped[1])
    local vague = map(tile(2, property("collision", "top")), layer("Ground", RING))
    assert.matches('"collision" is "top"', support.refusal(vague, "a.tmx").message)
  end)

  it("are guessed from the rim if one layer fills the map, which is not played", function()
    local full = map("", layer("Tile Layer 1", RING))
    assert.equal(MAZE, (opened(full)))
    assert.matches("^every cell is a wall; give the wall", support.refusal(full, "a.tmx").message)
  end)

  it("can be chosen from the tiles that it uses", function()
    local text = map(tile(3, "", "coin"), layer("Ground", RING:gsub("^2", "0"):gsub("1", "3", 1)))
    local _, _, source = opened(text)
    local function picture(x, y)
      return { path = "art/t.png", x = x, y = y, width = 10, height = 10 }
    end
    assert.same({
      { id = 0, count = 1, wall = true },
      { id = 1, count = 4, wall = false, picture = picture(1, 1) },
      { id = 2, count = 14, wall = false, picture = picture(13, 1) },
      { id = 3, count = 1, wall = false, picture = picture(1, 13), kind = "coin" },
    }, source.tiles())
    assert.same({ MAZE, {} }, { table.unpack({ opened(text, { walls = { 0, 2 } }) }, 1, 2) })
    assert.equal("...../.S##./.#.E./...../", (opened(text, { walls = { 1 } })))
  end)
end)

describe("a Tiled map's things", function()
  local walls, one = layer("walls", WALLS), ("0,"):rep(11) .. "3" .. (",0"):rep(8)

  it("stay things when they also collide", function()
    local collides = property("collides", "true", "bool")
    local gate = { kind = "gate", cell = 12, collides = true }
    assert.same(gate, thing_of("gate", map(tile(3, collides, "gate"), walls .. layer("a", one))))
    assert.same(gate, thing_of("gate", map(tile(3, collides), walls .. layer("Gates", one))))
    local object = '<object name="gate" x="15" y="25">' .. collides .. "</object>"
    assert.same(gate, thing_of("gate", map("", walls, object)))
  end)

  it("take pair and player in any case, and as text", function()
    local key = '<object gid="3" x="10" y="30">' .. property("PAIR", "3") .. "</object>"
    local text = map(tile(3, property("pair", 2, "int"), "key"), walls, key)
    assert.same({ kind = "key", cell = 12, pair = 3 }, thing_of("key", text))
    local start = '<object type="start" x="15" y="25">' .. property("Player", "1") .. "</object>"
    assert.equal(2, thing_of("start", map("", walls, start)).player)
    assert.matches(
      '"pair" must be',
      support.refusal(text:gsub('"3" t', '"red" t'), "a.tmx").message
    )
  end)

  it("are as large as their tiles if they give no size", function()
    local text = map(tile(3, "", "coin"), walls, '<object gid="3" x="20" y="20"/>')
    assert.equal(8, thing_of("coin", text).cell)
  end)

  it("may use other games' words for the start and the exit", function()
    local text = map("", walls):gsub('type="start"', 'name="Spawn Point"'):gsub('"exit"', '"Goal"')
    assert.equal(MAZE, played(text))
  end)

  it("may come from templates", function()
    local files = {
      ["t.tsx"] = '<tileset tilewidth="10" tileheight="10">' .. tile(2, "", "key") .. "</tileset>",
      ["k/key.tx"] = '<template><tileset firstgid="1" source="../t.tsx"/><object gid="2">'
        .. property("pair", 2)
        .. "</object></template>",
    }
    local more = '<tileset firstgid="9" source="t.tsx"/>' .. walls
    local text = map("", more, '<object template="k/key.tx" x="10" y="30"/>')
    assert.same({ "k/key.tx", "t.tsx" }, levels.references(text, "a.tmx"))
    for _, held in ipairs({ files, convert(files) }) do
      local things = support.parse(text, "a.tmx", function(path)
        return held[path]
      end).things
      assert.same({ kind = "key", cell = 12, pair = 2 }, things[2])
    end
  end)
end)

describe("a Tiled map", function()
  it("is read from the JSON of before Tiled 1.2", function()
    local text = data.to_json({
      orientation = "orthogonal",
      width = 4,
      height = 1,
      tilewidth = 8,
      tileheight = 8,
      properties = { Title = "Old" },
      tilesets = {
        {
          firstgid = 1,
          tileproperties = { ["1"] = { solid = "true" }, ["2"] = { kind = "start" } },
          tiles = { ["3"] = { type = "exit" } },
        },
      },
      layers = { { type = "tilelayer", name = "Ground", data = { 2, 3, 1, 4 } } },
    })
    assert.equal("#S.E/", played(text, "a.json"))
    assert.equal("Old", support.parse(text, "a.json").title)
  end)

  it("that is infinite is cut to its tiles", function()
    local text = [[<map orientation="orthogonal" infinite="1" width="9" height="9" tilewidth="10"
      tileheight="10"><layer name="walls"><data encoding="csv">
      <chunk x="-4" y="-2" width="4" height="2">0,1,1,1, 0,1,0,0</chunk>
      <chunk x="0" y="-2" width="4" height="2">1,0,0,0, 1,0,0,0</chunk></data></layer>
      <objectgroup><object type="start" x="-15" y="-5"/><object type="exit" x="-5" y="-5"/>
      </objectgroup></map>]]
    assert.equal("####/#SE#/", played(text))
    assert.equal("####/#SE#/", played(convert({ ["a.tmx"] = text })["a.tmx"]))
    local buried = text:gsub('x="%-15"', 'x="-25"')
    assert.matches("^tile %-3, %-1: ", support.refusal(buried, "a.tmx").message)
  end)

  it("needs only the tilesets that it uses", function()
    local unused = '<tileset firstgid="5" source=":/automap-tiles.tsx"/>'
    assert.equal(MAZE, played(map("", unused .. layer("walls", WALLS))))
    for _, path in ipairs({ "/art/t.tsx", "C:/art/t.tsx" }) do
      local used = ('<tileset firstgid="2" source="%s"/>'):format(path) .. layer("walls", WALLS)
      assert.matches(
        "absolute path is not followed",
        support.refusal(map("", used), "a.tmx").message
      )
    end
  end)

  it("made for another game opens, with what was skipped", function()
    local objects = ('<object id="7" type="slime" x="15" y="25"/>'):rep(3)
      .. '<object x="21" y="12"/><object type="coin" x="900"/><object><text/></object>'
    local drawn, skipped =
      opened(map("", layer("walls", WALLS) .. '<imagelayer name="Sky"/>', objects))
    assert.equal(MAZE, drawn)
    for i, message in ipairs({
      '^layer "Sky": an image layer',
      '^layer "things": object 7 and 2 more: unknown class "slime"',
      '^layer "things": the object at 21, 12: give it a class',
      "outside the map",
      "text is left out",
    }) do
      assert.matches(message, skipped[i])
    end
    assert.equal(5, #skipped)
  end)

  it("that is isometric opens as squares", function()
    local text = map("", layer("walls", WALLS)):gsub("orthogonal", "isometric")
    local drawn, skipped = opened((text:gsub('tilewidth="10"', 'tilewidth="20"')))
    assert.equal(MAZE, drawn)
    assert.matches("isometric", skipped[1])
  end)

  it("is refused if its layers together are too large", function()
    local text =
      map("", layer("a", "0"):rep(33)):gsub('width="5" height="4"', 'width="1024" height="1024"')
    assert.matches("33 layers", support.refusal(text, "a.tmx").message)
  end)
end)
