-- A game whose folder holds only its own files.

local cli = require("support.cli")
local games = require("support.games")
local scratch = require("support.scratch")
local zip = require("support.zip")

local function play(data, mode, executable)
  return cli.json({ "sim", mode or "hall", "--bot", data = data, executable = executable })
end

describe("a game's own files", function()
  it("play alike from the folder, a zip of it, a packed zip, unpacked too, and fused", function()
    local folder, out, entries = games.folder(), scratch.folder(), {}
    local played = play(folder)
    assert.same({ "hall", "won" }, { played.mode, played.outcome })
    assert.equal(2, cli.run({ "sim", "dungeon", data = folder }).status)

    for name, bytes in pairs(games.files()) do
      entries[#entries + 1] = { "halls/" .. name, bytes }
    end
    assert.same(played, play(scratch.file("halls.zip", zip.build(entries))))
    cli.ok({ "pack", folder, "-o", out .. "/halls.zip" })
    assert.same(played, play(out .. "/halls.zip"))
    assert(os.execute(("cd %s && cmake -E tar xf halls.zip"):format(scratch.quote(out))))
    assert.same(played, play(out))
    cli.ok({ "pack", folder, "-o", out .. "/halls", "--fuse" })
    assert.same(played, play(nil, "hall", out .. "/halls"))
  end)

  it("keep their players' data under an id made from the title", function()
    for title, id in pairs({ ["The Moth's Lamp!"] = "the%-moths%-lamp", ["迷路"] = "game%-%x+" }) do
      local data = games.folder({ ["game.lua"] = ("return { title = %q }"):format(title) })
      local env = { XDG_DATA_HOME = scratch.folder() }
      local listed = cli.ok({ "mods", data = data, mods = false, user = false, env = env })
      assert.matches("/" .. id .. "/mods\n", listed.stderr)
    end
  end)

  it("are checked by their folder, in every mode on offer", function()
    local folder = games.folder({
      ["game.lua"] = 'return { title = "Halls", uses = { "dungeon" } }',
      ["modes/short/init.lua"] = [[require("mazewright").mode({
        id = "short", extends = "dungeon", maze = { size = 8 },
        set = { levels = { count = 1 } } })]],
    })
    local modes = cli.json({ "check", folder, "--seeds", "1..9", "--jobs", "2", "--json" }).modes
    assert.same({ 2, "hall", "short", 9 }, { #modes, modes[1].mode, modes[2].mode, modes[2].won })

    scratch.write(folder .. "/game.lua", 'return { title = "Halls" }')
    local result = cli.run({ "check", folder })
    assert.equal(1, result.status)
    assert.matches('init.lua:1: there is no mode "dungeon".*under "uses"', result.stderr)
  end)

  it("may use a name that the engine has, but not one of their own twice", function()
    local mode = [[local mw = require("mazewright")
      mw.kind({ id = "teleporter" })
      mw.rule({ id = "timer", on_tick = function(_, run) run:lose("my own timer") end })
      mw.mode({ id = "clash", rules = { mw.rules.timer() } })]]
    local folder = games.folder({ ["modes/clash/init.lua"] = mode })
    local replay = scratch.folder() .. "/replay"
    local played = cli.json({ "sim", "clash", "--record", replay, data = folder })
    assert.equal("my own timer", played.reason)
    assert.same(played, cli.json({ "replay", replay, "--verify" }))

    scratch.write(folder .. "/modes/twice/init.lua", mode)
    assert.matches("already a kind", cli.run({ "sim", "twice", data = folder }).stderr)
  end)

  it("keep the files and names that they had before the engine did", function()
    local folder = games.folder({
      ["rules/kinds.lua"] = scratch.read("scripts/rules/kinds.lua")
        .. 'mw.kind({ id = "wanderer" })',
      ["rules/lives.lua"] = [[require("mazewright").rule({
        id = "lives", on_start = function(_, run) run:add_score(require("lib.worth")) end })]],
      ["rules/lib/worth.lua"] = "return 7",
      ["modes/hall/init.lua"] = games.HALL:gsub("exit%(%)", "%0, mw.rules.lives()"),
    })
    local replay = scratch.folder() .. "/hall.replay"
    local played = cli.json({ "sim", "hall", "--bot", "--record", replay, data = folder })
    assert.equal(7, played.score)
    assert.same(played, cli.json({ "replay", replay, "--verify" }))
  end)

  it("add to the engine's rules and assets, or take their place", function()
    local coins = scratch.read("scripts/rules/coins.lua"):gsub("= 10, 60", "= 20, 60")
    local folder = games.folder({
      ["game.lua"] = 'return { title = "Halls", modes = { "hall", "dungeon" } }',
      ["rules/coins.lua"] = coins,
      ["rules/gift.lua"] = [[require("mazewright").rule({
        id = "gift", on_start = function(_, run) run:add_score(require("lib.worth")) end })]],
      ["rules/lib/worth.lua"] = "return 7",
      ["themes/art.lua"] = scratch.read("scripts/themes/art.lua"),
      ["modes/hall/init.lua"] = games.HALL:gsub("exit%(%)", "%0, mw.rules.gift()"),
    })
    local replay = scratch.folder() .. "/hall.replay"
    local played = cli.json({ "sim", "hall", "--bot", "--record", replay, data = folder })
    assert.equal(7, played.score)
    assert.same(played, cli.json({ "replay", replay, "--verify" }))
    assert.equal(18, cli.json({ "level", "dungeon", data = folder }).quota)

    local function picture()
      local path = scratch.folder() .. "/frame.png"
      cli.ok({
        "sim",
        "hall",
        "--ticks",
        "1",
        "--screenshot",
        path,
        "--window",
        "160x120",
        data = folder,
      })
      return scratch.read(path)
    end
    local before = picture()
    assert.is_true(before == picture())
    scratch.write(folder .. "/assets/sprites/floor.png", scratch.read("assets/sprites/rock.png"))
    assert.is_true(before ~= picture())
  end)

  for reason, fields in pairs({
    ['no field "tagine" (did you mean "tagline"?)'] = 'tagine = ""',
    ['"version" of the game must be a string, not 1.0'] = "version = 1.0",
    ['no entry "setings" (did you mean "settings"?)'] = 'menu = { "setings" }',
    ['"menu" has "play" twice'] = 'menu = { "play", "play" }',
    ['the mode "hal", which is not in modes/'] = 'modes = { "hal" }',
    ['"picture" is "sky.png", but assets/ has no such file'] = 'picture = "sky.png"',
    ['"icon" is "icon.png", but assets/ has no such file'] = 'icon = "icon.png"',
    ['(names start inside it: write "sky.png")'] = 'picture = "assets/sky.png"',
    ['the colour "accent" must look like'] = 'skin = { accent = "red" }',
    ['there is no skin "moss"'] = 'skin = "moss"',
    ['there is no screen "gate"'] = 'screens = { title = "gate" }',
    ['"screens" has no field "pause"'] = 'screens = { pause = "gate" }',
    ['each line of "credits" must be a string'] = "credits = { { 1 } }",
    ["game.lua:1: unexpected symbol"] = ",",
  }) do
    it("are refused with " .. reason, function()
      local folder = games.folder({ ["game.lua"] = ('return { title = "A", %s }'):format(fields) })
      for _, call in ipairs({
        { "mods", data = folder },
        { "pack", folder, "-o", folder .. "/a.zip" },
      }) do
        local result = cli.run(call)
        assert.equal(1, result.status)
        assert.matches(reason, result.stderr, 1, true)
        assert.matches("/game.lua:", result.stderr, 1, true)
      end
      assert.is_false(scratch.exists(folder .. "/a.zip"))
    end)
  end
end)

describe("new --game", function()
  it("starts a game that passes check and exports", function()
    local home = scratch.folder()
    assert.equal("deep_well\n", cli.ok({ "new", "deep_well", "--game", cwd = home }).stdout)
    cli.ok({ "check", "deep_well", "--seeds", "1..2", cwd = home })
    local export = games.export(home .. "/deep_well", "deep_well")
    assert.equal("won", play(nil, "deep_well", export.executable).outcome)
  end)

  it("copies a mode, and leaves a folder that is there alone", function()
    local folder = scratch.folder() .. "/rats"
    cli.ok({ "new", folder, "--game", "--from", "keygate" })
    assert.equal(play(nil, "keygate").ticks, play(folder, "rats").ticks)
    scratch.write(folder .. "/game.lua", "-- precious")
    assert.equal(1, cli.run({ "new", folder, "--game" }).status)
    assert.equal("-- precious", scratch.read(folder .. "/game.lua"))
  end)
end)
