-- Pictures and sounds that cannot be used, as each command meets them.

local cli = require("support.cli")
local png = require("support.png")
local scratch = require("support.scratch")

local SILENT = { SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "dummy" }
local MODE = '\nmw.mode({ id = "art", rules = { mw.rules.exit() } })'
local STRIP = png.of({ "rgbyw" })

---A mods folder with the mod "art", whose second line is `line`, and that mod's own folder.
local function mod(line, files)
  local all = { ["art/init.lua"] = 'local mw = require("mazewright")\n' .. line }
  all["art/bad"], all["art/strip.png"] = "ID3 and so on", STRIP
  for name, bytes in pairs(files or {}) do
    all["art/" .. name] = bytes
  end
  local mods = cli.mods(all)
  return mods, mods .. "/art"
end

local function pack(folder)
  local zip = scratch.folder() .. "/out.zip"
  return cli.run({ "pack", folder, "-o", zip }), zip
end

local function assert_fails(result, words)
  assert.equal(1, result.status, result.stderr)
  assert.matches(words, result.stderr, 1, true)
  assert.not_matches("scripts/", (result.stderr:gsub("scripts/modes/", "")), 1, true)
end

local function count(text, words)
  return select(2, text:gsub(words:gsub("%p", "%%%0"), ""))
end

local REPLACING = [[mw.sound({ id = "s", file = "bad" }) mw.replace({ sound = "step", with = "s" })
  mw.replace({ music = "music/dungeon.ogg", with = "worse" })]]

describe("an asset that cannot be used", function()
  for _, line in ipairs({
    'mw.sprite({ id = "s", file = "bad" })',
    'mw.sprite({ id = "s", file = "strip.png", frames = "bad" })',
    'mw.sound({ id = "s", file = "bad" })',
    'mw.theme({ id = "t", music = "bad" })',
    'mw.replace({ music = "music/race.ogg", with = "bad" })',
    'mw.mode({ id = "other", picture = "bad", rules = { mw.rules.exit() } })',
  }) do
    it("fails check and pack, and shows in mods: " .. line, function()
      local mods, folder = mod(line .. MODE)
      local PLACE = "mods/art/init.lua:2: mods/art/bad"
      assert_fails(cli.run({ "check", folder, "--seed", "1" }), PLACE)
      local packed, zip = pack(folder)
      assert_fails(packed, PLACE)
      assert.is_false(scratch.exists(zip))
      assert.matches("; but " .. PLACE, cli.ok({ "mods", mods = mods }).stdout, 1, true)
    end)
  end

  it("fails the check of a mode that it has a hand in, and of no other", function()
    local own = mod('mw.sound({ id = "s", file = "bad" })' .. MODE)
    assert_fails(cli.run({ "check", "art", "--seed", "1", mods = own }), "mods/art/bad")
    cli.ok({ "check", "keygate", "--seed", "1", mods = own })

    local checked =
      cli.run({ "check", "dungeon", "--seed", "1", mods = mod(REPLACING, { worse = "" }) })
    assert_fails(checked, "cannot use mods/art/bad, mods/art/worse")
  end)

  it("fails the packing of a copy of the game, unless nothing names it", function()
    local game = scratch.folder({ ["assets/poster.png"] = "" })
    assert(os.execute("cp -r scripts assets " .. scratch.quote(game)))
    local packed = pack(game)
    assert.equal(0, packed.status, packed.stderr)
    assert.matches("warning: assets/poster.png", packed.stderr, 1, true)

    scratch.write(game .. "/assets/music/race.ogg", "ID3")
    scratch.write(game .. "/assets/sounds/step.ogg", "ID3")
    packed = pack(game)
    assert_fails(packed, "cannot use assets/music/race.ogg, assets/sounds/step.ogg")
    assert.matches("scripts/modes/race/theme.lua:%d+: assets/music/race.ogg", packed.stderr)
  end)

  it("in the menus of a game fails its packing, and is reported when they show", function()
    local game = scratch.folder({
      ["game.lua"] = 'return { title = "Art",\npicture = "a.png",\nmusic = "b.ogg" }',
      ["modes/art/init.lua"] = 'local mw = require("mazewright")' .. MODE,
      ["assets/a.png"] = "GIF89a",
      ["assets/b.ogg"] = "ID3",
    })
    assert_fails(pack(game), "cannot use game/assets/a.png, game/assets/b.ogg")
    local shown = cli.ok({ "play", "--ticks", "10", data = game, env = SILENT })
    assert.equal(1, count(shown.stderr, "game.lua:2: game/assets/a.png"))
    assert.equal(1, count(shown.stderr, "game.lua:3: game/assets/b.ogg"))
  end)

  it("is reported once in play, which goes on", function()
    local mods = mod(REPLACING, { worse = "" })
    local played =
      cli.ok({ "play", "dungeon", "--bot", "--ticks", "90", mods = mods, env = SILENT })
    assert.equal(1, count(played.stderr, "mod art: mods/art/init.lua:2: mods/art/bad"))
    assert.equal(1, count(played.stderr, "mod art: mods/art/init.lua:3: mods/art/worse"))
  end)
end)

describe("a JPEG that needs libjpeg", function()
  it("still shows in an export, which has none", function()
    local _, folder = mod([[mw.sprite({ id = "s", file = "rare.jpg" })
      mw.replace({ sprite = "hero_1", with = "s" })]] .. MODE)
    local convert = "convert -size 8x8 xc:red JPEG:- | jpegtran -arithmetic >%s/rare.jpg"
    assert(os.execute(convert:format(scratch.quote(folder))))
    local out = scratch.folder({ ["linux/notices.txt"] = "" })
    local plain = scratch.build .. "/plain/mazewright"
    scratch.write(out .. "/linux/mazewright", scratch.read(plain))
    local function complaints(program, ...)
      local call = { "sim", "art", "--ticks", "1", "--screenshot", out .. "/a.png", ... }
      call.executable = program
      return cli.ok(call).stderr
    end
    assert.matches("rare.jpg is damaged %(arithmetic", complaints(plain, "--mod", folder))

    cli.ok({ "pack", folder, "--target", "linux", "--runtimes", out, "-o", out .. "/a.zip" })
    assert(os.execute(("cd %s && cmake -E tar xf a.zip"):format(scratch.quote(out))))
    assert.equal("", complaints(out .. "/art"))
  end)
end)

describe("a sheet", function()
  it("that does not divide evenly earns a warning, and one too small fails", function()
    local uneven = pack(select(2, mod('mw.sprite({ id = "s", file = "strip.png", columns = 2 })')))
    assert.equal(0, uneven.status)
    assert.matches("init.lua:2: .* 5 pixels do not divide into 2 columns", uneven.stderr)

    local spaced = 'mw.sprite({ id = "s", file = "strip.png", columns = 2, spacing = %d })'
    assert.not_matches("warning", pack(select(2, mod(spaced:format(1)))).stderr)
    assert_fails(pack(select(2, mod(spaced:format(4)))), "5 pixels are too few for 2 columns")
  end)

  local SPRITE = 'mw.sprite({ id = "s", file = "strip.png", frames = "strip.json" })'
  local FRAME = '{ "frame": { "x": 4, "y": 0, "w": 1, "h": 1 }, "duration": 50 }'
  local JSON = ('{ "frames": [%s],\n"meta": { "frameTags": [%s] } }'):format(
    FRAME,
    '{ "name": "a", "from": 0, "to": 0, "direction": "forward" }'
  )

  it("from Aseprite is told what is wrong with it", function()
    for _, case in ipairs({
      { '"x": 4', '"x": 5', "frame 1 lies outside mods/art/strip.png, which is 5 by 1" },
      { '"w": 1', '"w": "1"', '"w" in "frame" of frame 1 must be a whole number' },
      { '"duration"', '"rotated": true, "duration"', "frame 1 is rotated" },
      { '"to": 0', '"to": 3', '"to" of the tag "a" must be from 0 to 0, not 3' },
      { "forward", "foward", 'the tag "a" cannot play "foward"' },
      { '"frames"', '"layers"', 'it lists no "frames"' },
      { '"meta"', "meta", "line 2 is not JSON" },
    }) do
      local _, folder = mod(SPRITE, { ["strip.json"] = JSON:gsub(case[1], case[2]) })
      assert_fails(pack(folder), "init.lua:2: mods/art/strip.json: " .. case[3])
    end
  end)

  it("is not missed by a replay that has outlived it", function()
    local mode = [[mw.theme({ id = "t", extends = "stone", sprites = { hero_1 = "s" },
        overlay = function(_, _, view) view:sprite("s", 50, 50) end })
      mw.mode({ id = "art", theme = "t", rules = { mw.rules.exit() } })]]
    local mods, replay =
      mod(SPRITE .. mode, { ["strip.json"] = JSON }), scratch.file("a.replay", "")
    cli.ok({ "sim", "art", "--bot", "--ticks", "20", "--record", replay, mods = mods })
    local replayed = cli.ok({ "replay", replay, "--ticks", "10", env = SILENT })
    assert.equal("", replayed.stderr)
  end)
end)
