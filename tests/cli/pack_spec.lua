local cli = require("support.cli")
local lfs = require("lfs")
local scratch = require("support.scratch")
local zip = require("support.zip")

local MODE = [[
local mw = require("mazewright")
mw.mode({ id = "hall", title = "Hall", maze = { file = "hall.txt" }, rules = { mw.rules.exit() } })
]]

local function mod_folder(more)
  local files = { ["hall/init.lua"] = MODE, ["hall/hall.txt"] = "#S.E#" }
  for name, bytes in pairs(more or {}) do
    files["hall/" .. name] = bytes
  end
  return scratch.folder(files) .. "/hall"
end

local function game_folder(files)
  local folder = scratch.folder(files)
  assert(os.execute("cp -Rn scripts assets " .. scratch.quote(folder)))
  return folder
end

describe("packing a mod", function()
  it("gives a zip that plays, without what editors and version control leave", function()
    local mods = scratch.folder()
    local litter = { [".git/HEAD"] = "", ["init.lua~"] = "", ["a/Thumbs.db"] = "", ["a/b"] = "" }
    cli.ok({ "pack", mod_folder(litter), "-o", mods .. "/hall.zip" })
    assert.same({ "a/b", "hall.txt", "init.lua" }, zip.names(scratch.read(mods .. "/hall.zip")))
    assert.equal("won", cli.json({ "sim", "hall", "--bot", mods = mods }).outcome)
  end)

  it("gives the same bytes at any time, in any zone, and into its own folder", function()
    local first, second = mod_folder(), mod_folder()
    assert(lfs.touch(second .. "/init.lua", 1e9, 1e9))
    cli.ok({ "pack", first, "-o", first .. "/out.zip", env = { TZ = "UTC" } })
    for _ = 1, 2 do
      cli.ok({ "pack", ".", "-o", "out.zip", cwd = second, env = { TZ = "NZST-12NZDT" } })
    end
    assert.equal(scratch.read(first .. "/out.zip"), scratch.read(second .. "/out.zip"))
  end)

  for reason, files in pairs({
    ["init.lua:1"] = { ["init.lua"] = "error('no')" },
    ["later.lua:1"] = { ["later.lua"] = "return return" },
    ["never packed"] = { ["init.lua"] = MODE:gsub("hall.txt", ".a.txt"), [".a.txt"] = "SE" },
    ["unreachable"] = { ["hall.txt"] = "#S#E#" },
    ['"absent", which is missing'] = { ["mod.lua"] = 'return { depends = { "absent" } }' },
  }) do
    it("leaves the old zip when the mod fails with " .. reason, function()
      local output = scratch.file("hall.zip", "old")
      local result = cli.run({ "pack", mod_folder(files), "-o", output })
      assert.same({ 1, "old" }, { result.status, scratch.read(output) })
      assert.matches(reason, result.stderr)
    end)
  end

  it("does not write over a source file, or pack an earlier zip", function()
    local folder = mod_folder()
    assert.equal(2, cli.run({ "pack", folder, "-o", folder .. "/init.lua" }).status)
    assert.equal(MODE, scratch.read(folder .. "/init.lua"))
    cli.ok({ "pack", folder, "-o", folder .. "/1.zip" })
    cli.ok({ "pack", folder, "-o", folder .. "/2.zip" })
    assert.same({ "hall.txt", "init.lua" }, zip.names(scratch.read(folder .. "/2.zip")))
  end)

  it("refuses a link, a folder that is no mod, and --fuse", function()
    local folder, output = mod_folder(), scratch.folder() .. "/out"
    assert.equal(2, cli.run({ "pack", folder, "-o", output, "--fuse" }).status)
    assert.matches("neither a mod", cli.run({ "pack", scratch.folder(), "-o", output }).stderr)
    assert(lfs.link(scratch.file("private", ""), folder .. "/link", true))
    assert.matches("link: links are not followed", cli.run({ "pack", folder, "-o", output }).stderr)
    assert.is_false(scratch.exists(output))
  end)
end)

describe("packing a game", function()
  it("fuses one file that runs alone, with its own modes and save folder", function()
    local game = game_folder({
      ["scripts/game.lua"] = 'return { id = "halls", title = "Halls", modes = { "hall" } }',
      ["scripts/modes/hall/init.lua"] = MODE,
      ["scripts/modes/hall/hall.txt"] = "#S.E#",
    })
    local fused = scratch.folder() .. "/my game"
    cli.ok({ "pack", game, "-o", fused, "--fuse" })

    assert.equal("won", cli.json({ "sim", "hall", "--bot", executable = fused, cwd = "/" }).outcome)
    assert.equal(2, cli.run({ "sim", "dungeon", executable = fused }).status)
    local env = { XDG_DATA_HOME = scratch.folder({ ["halls/mods/own.lua"] = "" }) }
    local listed = cli.ok({ "mods", executable = fused, mods = false, user = false, env = env })
    assert.matches("^own ", listed.stdout)

    -- A fused game can pack too, and passes on the engine without its own archive.
    local again, plain = scratch.folder() .. "/again", scratch.folder() .. "/game.zip"
    cli.ok({ "pack", game, "-o", again, "--fuse", executable = fused })
    assert.is_true(scratch.read(again) == scratch.read(fused))

    cli.ok({ "pack", game, "-o", plain })
    assert.equal("won", cli.json({ "sim", "hall", "--bot", data = plain }).outcome)
    local names = table.concat(zip.names(scratch.read(plain)), " ")
    assert.matches("assets/fonts/body.ttf", names)
    assert.not_matches("assets/source", names)
  end)

  it("refuses a game whose mode does not load", function()
    local game = game_folder({ ["scripts/modes/bad/init.lua"] = "error('no luck')" })
    local result = cli.run({ "pack", game, "-o", game .. "/out.zip" })
    assert.equal(1, result.status)
    assert.matches("scripts/modes/bad/init.lua:1: no luck", result.stderr)
  end)
end)

describe("the executable", function()
  it("needs only its archive beside it, and says so", function()
    local folder = scratch.folder({ ["mods/beside.lua"] = "" })
    local call = { "mods", executable = folder .. "/mazewright", mods = false, cwd = "/" }
    local copy = "cp %s " .. scratch.quote(folder)
    assert(os.execute(copy:format(scratch.quote(cli.executable))))
    assert.matches("cannot find mazewright.zip", cli.run(call).stderr)
    assert(os.execute(copy:format(scratch.quote(cli.executable .. ".zip"))))
    assert.matches("^beside ", cli.ok(call).stdout)
  end)
end)
