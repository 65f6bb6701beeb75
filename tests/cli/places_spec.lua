-- Plays the mods in docs/places.md, and keeps their runs.

local cli = require("support.cli")
local scratch = require("support.scratch")

local page, files = scratch.read("docs/places.md"), {}
for source in page:gmatch("```lua\n(local mw.-)```") do
  files[source:match('id = "(%a+)"') .. "/init.lua"] = source
end
for name, map in page:gmatch("```text\n(%S+)\n\n(.-)```") do
  files["manor/" .. name] = map
end
local mods = cli.mods(files)

local function edited(edits)
  for name, text in pairs(files) do
    edits[name] = edits[name] or text
  end
  return cli.mods(edits)
end

local function json(...)
  return cli.json({ mods = mods, ... })
end

describe("a mode with places", function()
  for _, mode in ipairs({ "tower", "manor" }) do
    it("passes check: " .. mode, function()
      assert.is_true(json("check", mode, "--seeds", "1..3", "--json").ok)
    end)

    it("is the same run when saved anywhere, and when replayed: " .. mode, function()
      local folder = scratch.folder()
      local save, replay = folder .. "/run.save", folder .. "/run.replay"
      local whole = json("sim", mode, "--bot", "--record", replay)
      assert.equal("won", whole.outcome)
      assert.equal(whole.hash, cli.json({ "replay", replay, "--verify" }).hash)
      for part = 1, 3 do
        json("sim", mode, "--bot", "--ticks", whole.ticks * part // 4, "--save", save)
        local resumed = json("sim", mode, "--bot", "--resume", save, "--record", replay)
        assert.equal(whole.hash, resumed.hash)
        assert.equal(whole.hash, cli.json({ "replay", replay, "--verify" }).hash)
      end
    end)
  end

  it("prints any place", function()
    assert.same({ 6, 6 }, json("level", "manor", "--place", "cellar").size)
    local wrong = cli.run({ "level", "manor", "--place", "celar", mods = mods })
    assert.equal(2, wrong.status)
    assert.matches('no place "celar".*cellar', wrong.stderr)
  end)

  it("fails check and pack for a room that nobody visits", function()
    local source = files["manor/init.lua"]
    local more =
      source:gsub('{ id = "cellar"', '{ id = "attic", maze = { file = "attic.txt" } }, %0')
    local hall = "#SE.l#"
    local edits =
      { ["manor/init.lua"] = more, ["manor/hall.txt"] = hall, ["manor/attic.txt"] = "h.!" }
    local broken = edited(edits)
    local checked = cli.run({ "check", "manor", "--seeds", "1..1", mods = broken })
    assert.equal(1, checked.status)
    assert.matches("attic.txt:1:3", checked.stdout)
    local packed = cli.run({ "pack", broken .. "/manor", "-o", scratch.folder() .. "/manor.zip" })
    assert.equal(1, packed.status)
    assert.matches("attic.txt:1:3", packed.stderr)
  end)

  it("is not called unwinnable for an exit that another room leads to", function()
    local edits = { ["manor/hall.txt"] = "S.l#l.E", ["manor/library.txt"] = "h.h" }
    local checked = cli.run({ "check", "manor", "--seeds", "1..1", "--json", mods = edited(edits) })
    assert.equal("bot_failed", checked.json.modes[1].failures[1].verdict)
    local inputs = scratch.file("inputs.txt", "200 right\n")
    assert.equal(
      "won",
      cli.json({ "sim", "manor", "--inputs", inputs, mods = edited(edits) }).outcome
    )
  end)

  it("begins the level again if the place that a save was in is gone", function()
    local save = scratch.folder() .. "/run.save"
    json("sim", "manor", "--bot", "--ticks", "60", "--save", save)
    local renamed = files["manor/init.lua"]:gsub('"library"', '"study"')
    local changed = edited({ ["manor/init.lua"] = renamed })
    local resumed = cli.ok({ "sim", "manor", "--bot", "--resume", save, mods = changed })
    assert.matches("The place that you were in is gone", resumed.stderr)
    assert.equal("won", resumed.json.outcome)
  end)
end)
