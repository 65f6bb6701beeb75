-- Levels that are pictures, or are drawn with them, from the command line to an archive.

local cli = require("support.cli")
local png = require("support.png")
local scratch = require("support.scratch")

local function mod(fields, files)
  files["m/init.lua"] = ([[local mw = require("mazewright")
    mw.mode({ id = "m", %s, rules = { mw.rules.exit() } })]]):format(fields)
  return scratch.folder(files) .. "/m"
end

---Plays a mode to its end, by way of a save, and then verifies a replay of it.
local function round_trip(...)
  local folder = scratch.folder()
  local function sim(...)
    return cli.json({ "sim", "--bot", ... })
  end
  local whole = sim("--record", folder .. "/a.replay", ...)
  assert.equal("won", whole.outcome)
  sim("--ticks", 5, "--save", folder .. "/a.save", ...)
  local flag, path = select(2, ...)
  local mods = flag == "--mod" and { flag, path } or {}
  assert.equal(whole.hash, sim("--resume", folder .. "/a.save", table.unpack(mods)).hash)
  cli.ok({ "replay", folder .. "/a.replay", "--verify" })
end

describe("a picture of a maze", function()
  local path = scratch.folder() .. "/a.png"

  setup(function()
    cli.ok({ "maze", "--shape", "hex", "--size", 3, "-o", path })
  end)

  it("that maze exported is read back, whatever it is called", function()
    local renamed = scratch.file("a.txt", scratch.read(path))
    local made = { "maze", "--shape", "hex", "--size", 3, "--format", "json" }
    assert.same(
      cli.json(made).links,
      cli.json({ "maze", "--level", renamed, "--format", "json" }).links
    )
  end)

  it("is played, saved and replayed, from the command line or a mod", function()
    round_trip("dungeon", "--level", path)
    round_trip("m", "--mod", mod('maze = { file = "a.png" }', { ["m/a.png"] = scratch.read(path) }))
  end)
end)

describe("a Tiled map with its own pictures", function()
  local fields = 'tile_art = true, maze = { file = "a.tmx" }'
  local map = [[<map orientation="orthogonal" width="4" height="1" tilewidth="1" tileheight="1">
    <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="t.png" width="1"/></tileset>
    <layer name="floor"><data encoding="csv">1,1,1,1</data></layer><objectgroup>
    <object type="start"/><object type="exit" x="3"/></objectgroup></map>]]

  it("is packed, saved and replayed", function()
    local zip = scratch.folder() .. "/m.zip"
    cli.ok({ "pack", mod(fields, { ["m/a.tmx"] = map, ["m/t.png"] = png.of({ "r" }) }), "-o", zip })
    round_trip("m", "--mod", zip)
  end)

  it("is not packed without them", function()
    local folder = mod(fields, { ["m/a.tmx"] = map })
    local result = cli.run({ "pack", folder, "-o", scratch.folder() .. "/m.zip" })
    assert.equal(1, result.status)
    assert.matches('a.tmx: there is no file "t.png"', result.stderr)
  end)
end)
