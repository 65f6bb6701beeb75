-- pack --target, with the built executable standing as the runtime for Linux.

local cli = require("support.cli")
local games = require("support.games")
local lfs = require("lfs")
local releases = require("support.releases")
local scratch = require("support.scratch")
local zip = require("support.zip")

local function play(mode, call)
  return cli.json(table.move({ "sim", mode, "--bot" }, 1, 3, 1, call))
end

local function mod(source)
  return 'local mw = require("mazewright")\n' .. source
end

describe("the export of a game", function()
  local folder = games.folder({ ["assets/source/big.svg"] = "", ["modes/hall/init.lua~"] = "" })
  local export = games.export(folder, "halls")

  it("is a program named after it, with the runtime's files and notices", function()
    local names, modes = zip.names(scratch.read(export.path))
    assert.same({ "halls", "lib/extra.so", "notices.txt" }, names)
    assert.same({ "100755", "100644" }, { modes.halls, modes["notices.txt"] })
    local executable = export.executable
    assert.same(
      play("hall", { data = folder }),
      play("hall", { executable = executable, cwd = "/" })
    )
    assert.matches("^Usage: halls ", cli.ok({ "--help", executable = executable }).stdout)

    local notices = scratch.read(export.folder .. "/notices.txt")
    assert.matches("^The libraries' licences", notices)
    for _, role in ipairs({ "title", "body" }) do
      local licence = scratch.read(("%s/game/fonts/%s-licence.txt"):format(scratch.build, role))
      assert.matches(licence, notices, 1, true)
    end
  end)

  it("has the engine's scripts without their comments, but the same to the line", function()
    local unpacked, saved = scratch.folder(), 0
    local command = "cd %s && cmake -E tar xf %s"
    assert(os.execute(command:format(scratch.quote(unpacked), scratch.quote(export.executable))))
    for name in pairs(export.files) do
      if name:find("^scripts/.*%.lua$") then
        local whole, lean = scratch.read(name), scratch.read(unpacked .. "/" .. name)
        assert.is_true(string.dump(load(whole, name)) == string.dump(load(lean, name)), name)
        saved = saved + #whole - #lean
      end
    end
    assert.is_true(saved > 100000)
  end)

  it("has the stock assets and an icon of its own, and nothing of the other games", function()
    for _, name in ipairs({ "sprites/coin.png", "sounds/ui_move.ogg", "fonts/body.ttf" }) do
      assert.is_true(export.files["assets/" .. name], name)
    end
    assert.is_true(export.files["game/assets/icon.png"])
    for name in pairs(export.files) do
      for _, foreign in ipairs({
        "^scripts/modes/",
        "^assets/pictures/",
        "^assets/icon",
        "keygate",
        "/rat%.",
        "menu%.ogg",
        "/source/",
        "~$",
      }) do
        assert.not_matches(foreign, name)
      end
    end
  end)

  it("is the same bytes from elsewhere, from the loose scripts, and from its packed zip", function()
    local other, packed = games.folder(), scratch.folder() .. "/halls.zip"
    assert(lfs.touch(other .. "/game.lua", 1e9, 1e9))
    cli.ok({ "pack", folder, "-o", packed })
    for _, again in ipairs({
      games.try_export(other, { env = { TZ = "NZST-12NZDT" }, data = scratch.project }),
      games.try_export(packed),
    }) do
      assert.is_true(scratch.read(export.path) == scratch.read(again.path), again.stderr)
    end
  end)

  it("carries a bundled asset that it names, and no font that it has replaced", function()
    local files = games.export(
      games.folder({
        ["game.lua"] = 'return { id = "halls", music = "music/race.ogg" }',
        ["modes/hall/init.lua"] = games.HALL
          .. 'mw.sprite({ id = "pet", file = "sprites/rat.png" })',
        ["assets/fonts/title.ttf"] = scratch.read(scratch.build .. "/game/fonts/body.ttf"),
      }),
      "halls"
    ).files
    assert.is_true(files["assets/music/race.ogg"] and files["assets/sprites/rat.png"])
    assert.is_true(files["game/assets/fonts/title.ttf"] and not files["assets/fonts/title.ttf"])
  end)

  for reason, files in pairs({
    ["/modes/hall/init.lua:1: no luck"] = { ["modes/hall/init.lua"] = "error('no luck')" },
    ["the game has no mode"] = { ["modes/hall/init.lua"] = "" },
    ["unreachable"] = { ["modes/hall/hall.txt"] = "#S#E#" },
    ["/modes/hall/last.txt:1:3"] = {
      ["modes/hall/init.lua"] = mod([[mw.mode({ id = "hall", rules = { mw.rules.exit() },
        stages = { { maze = { file = "hall.txt" } }, { maze = { file = "last.txt" } } } })]]),
      ["modes/hall/last.txt"] = "#S?E#",
    },
    ['init.lua:3: there is no sprite "con"'] = {
      ["modes/hall/init.lua"] = games.HALL .. 'mw.kind({ id = "gem", sprite = "con" })',
    },
    ['init.lua:3: there is no sound "ping.wav"'] = {
      ["modes/hall/init.lua"] = games.HALL .. 'mw.kind({ id = "gem", sound = "ping.wav" })',
    },
    ["must be a square PNG"] = { ["assets/icon.png"] = scratch.read("assets/sprites/coin.png") },
    ["cannot use game/assets/music/menu.ogg"] = { ["assets/music/menu.ogg"] = "noise" },
    ["bold.ttf is damaged"] = { ["assets/fonts/bold.ttf"] = "noise" },
  }) do
    it("writes nothing when it fails with " .. reason, function()
      local result = games.try_export(games.folder(files))
      assert.equal(1, result.status)
      assert.matches(reason, result.stderr, 1, true)
      assert.is_true(lfs.rmdir(result.path:match("^(.*)/")))
    end)
  end

  it("names what is wrong with the runtime or the options", function()
    local function refusal(status, ...)
      local result = cli.run({ "pack", folder, "-o", scratch.folder() .. "/a.zip", ... })
      assert.equal(status, result.status)
      return result.stderr
    end
    local empty, half = scratch.folder(), scratch.folder({ ["linux/notices.txt"] = "" })
    assert.matches(
      "no web runtime in .*%-%-runtimes",
      refusal(1, "--target", "web", "--runtimes", empty)
    )
    assert.matches("has no mazewright", refusal(1, "--target", "linux", "--runtimes", half))
    assert.matches("web|windows|linux", refusal(2, "--target", "mac"))
    assert.matches("not both", refusal(2, "--target", "linux", "--fuse"))
    assert.matches("with %-%-target", refusal(2, "--runtimes", empty))
  end)

  it("is not made of game.lua alone, nor written as a zip that looks like a program", function()
    local result = games.try_export(folder .. "/game.lua")
    assert.same({ 2, false }, { result.status, scratch.exists(result.path) })
    assert.matches("give the folder that holds it", result.stderr)
    for _, name in ipairs({ "halls.exe", "index.HTML" }) do
      local path = scratch.folder() .. "/" .. name
      result = cli.run({ "pack", folder, "--target", "linux", "-o", path })
      assert.same({ 2, false }, { result.status, scratch.exists(path) })
      assert.matches("an export is a zip", result.stderr)
    end
  end)
end)

describe("the export of a mod", function()
  it("plays as the mod does, with what it depends on but not what is optional", function()
    local mods = cli.mods({
      ["hall/init.lua"] = games.HALL:gsub("exit%(%)", '%0, require("gift:init")()'),
      ["hall/hall.txt"] = "#S.E#",
      ["hall/mod.lua"] = 'return { depends = { "gift" }, optional = { "extra" } }',
      ["gift/init.lua"] = mod(
        "return mw.rule({ id = 'g', on_start = function(_, run) run:add_score(7) end })"
      ),
      ["extra.lua"] = "",
      ["other.lua"] = "",
    })
    local export = games.export(mods .. "/hall", "hall", { mods = mods })
    local replay = scratch.folder() .. "/hall.replay"
    local played =
      cli.json({ "sim", "hall", "--bot", "--record", replay, executable = export.executable })
    assert.same({ "hall:hall", 7 }, { played.mode, played.score })
    assert.same(play("hall", { mods = mods }), played)
    assert.same(played, cli.json({ "replay", replay, "--verify" }))

    assert.matches("leaving out extra, which is optional for hall", export.stderr)
    for name in pairs(export.files) do
      assert.is_nil(
        name:find("^scripts/modes/") or name:find("mods/extra") or name:find("mods/other"),
        name
      )
    end
  end)

  it("leaves the web's runtime 0.9 MB of 4", function()
    local runtimes = scratch.folder({ ["linux/mazewright"] = "", ["linux/notices.txt"] = "" })
    local path = scratch.folder() .. "/crates.zip"
    cli.ok({ "pack", "mods/crates", "--target", "linux", "--runtimes", runtimes, "-o", path })
    assert.is_true(lfs.attributes(path, "size") < 3.1e6)
  end)

  for bundled, source in pairs({
    dungeon = 'mw.patch("dun" .. "geon", { set = { quota = { percent = 10 } } })',
    race = [[mw.mode({ id = "a", rules = { mw.rules.exit(), mw.rule({ id = "b",
      draw = function(_, _, view) view:sprite("runner_" .. 1, 0, 0) end }) } })]],
    vault = 'mw.mode({ id = "a", extends = "vault" })',
    none = [[mw.sprite({ id = "rat", file = "sprites/coin.png" })
      mw.mode({ id = "a", rules = { mw.rules.exit() } })]],
  }) do
    it("brings the bundled game that it builds on: " .. bundled, function()
      local files = games.export(scratch.file("mine.lua", mod(source)), "mine").files
      for id in ("burrows depths dungeon keygate race trials vault"):gmatch("%S+") do
        assert.equal(id == bundled or nil, files["scripts/modes/" .. id .. "/init.lua"], id)
        assert.equal(id == bundled or nil, files["assets/pictures/" .. id .. ".png"], id)
      end
    end)
  end

  it("brings the game whose look that one takes", function()
    local source = mod('mw.mode({ id = "a", extends = "burrows" })')
    local files = games.export(scratch.file("mine.lua", source), "mine").files
    assert.is_true(files["scripts/modes/keygate/init.lua"] and files["assets/sprites/rat.png"])
    assert.is_nil(files["scripts/modes/race/init.lua"])
  end)
end)

describe("the export of a full copy of the scripts", function()
  it("takes the released game's own files, and names the edits that it leaves", function()
    local folder = releases.unpack("90a341b") .. "/game"
    local function append(name, text)
      scratch.write(folder .. name, scratch.read(folder .. name) .. text)
    end
    append("/scripts/screens/title.lua", "-- edited")
    scratch.write(folder .. "/scripts/rules/mine.lua", "")
    local pause = folder .. "/scripts/screens/pause.lua"
    scratch.write(pause, (scratch.read(pause):gsub("\n", "\r\n")))

    local export = games.export(folder, "crypt")
    assert.same(play("crypt", { data = folder }), play("crypt", { executable = export.executable }))
    assert.matches("taking only the game's own files", export.stderr)
    assert.matches("left out:\n  scripts/screens/title.lua\nwrote", export.stderr)
    assert.is_true(
      export.files["game/modes/crypt/init.lua"] and export.files["game/rules/mine.lua"]
    )
    assert.is_nil(export.files["game/rules/coins.lua"] or export.files["assets/pictures/title.png"])
  end)

  it("is Mazewright itself if it has no file of its own", function()
    local export = games.export(scratch.project, "mazewright")
    assert.is_true(export.files["assets/pictures/title.png"])
    assert.same(play("race", {}), play("race", { executable = export.executable }))
  end)
end)
