local cli = require("support.cli")
local scratch = require("support.scratch")

local VALID = "A\27[31m\r\a\127\u{9b}Z"
local NASTY = VALID .. "\155\255"
local SPELT = [[\x1b[31m]]

-- Makes the call, which must show the escape sequence spelt out, and nothing that a terminal obeys.
local function assert_harmless(call)
  local result = cli.run(call)
  local shown = result.stdout .. result.stderr
  assert.truthy(utf8.len(shown), shown)
  assert.is_nil(shown:find("[%z\1-\8\11-\31\127]") or shown:find("\194[\128-\159]"), shown)
  assert.truthy(shown:find("[31m", 1, true), shown)
  return result
end

local function mod(hook)
  return cli.mods({
    ["loud.lua"] = ([[
      local mw = require("mazewright")
      local words = %q
      local rule = mw.rule({ id = "rule", on_tick = function(self, run) %s end })
      mw.mode({ id = "game", rules = { mw.rules.exit(), rule() } })]]):format(VALID, hook),
  })
end

describe("an escape sequence is spelt out", function()
  for name, call in pairs({
    ["a command"] = { NASTY },
    ["an option"] = { "sim", "--" .. NASTY },
    ["a mode"] = { "sim", NASTY },
    ["a setting"] = { "sim", "dungeon", "--set", NASTY .. ".a=1" },
    ["a code"] = { "sim", "--code", "dungeon,1," .. NASTY },
    ["a replay's name"] = { "replay", NASTY, "--verify" },
    ["a level's name"] = { "level", "dungeon", "--level", NASTY },
    ["a maze's shape"] = { "maze", "--shape", NASTY },
    ["a map's name"] = { "path", NASTY, "--scen", NASTY },
    ["the game's folder"] = { "mods", data = NASTY },
    ["a failed seed"] = { "check", "dungeon", "--seed", NASTY, "--ticks", "1" },
  }) do
    it("in " .. name, function()
      assert_harmless(call)
    end)
  end

  it("in what a mod prints, raises, or gives as a reason", function()
    for _, hook in ipairs({ "print(words .. '\\255')", "error(words)", "run:lose(words)" }) do
      assert_harmless({ "sim", "game", "--ticks", "2", mods = mod(hook) })
      assert_harmless({ "check", "game", "--seed", "1", "--ticks", "2", mods = mod(hook) })
    end
  end)

  it("in the name and the source of a broken mod", function()
    local mods = cli.mods({ [VALID .. ".lua"] = "oops( -- " .. VALID })
    assert_harmless({ "mods", mods = mods })
    local played = assert_harmless({ "sim", "dungeon", "--ticks", "1", mods = mods })
    assert.truthy(played.stderr:find(SPELT, 1, true))
  end)

  it("in JSON, which keeps its value", function()
    local replay = scratch.folder() .. "/replay"
    local call = { "sim", "dungeon", "--seed", VALID, "--ticks", "2", "--record", replay }
    assert.equal(VALID, assert_harmless(call).json.seed)
    assert.equal(VALID, assert_harmless({ "replay", replay, "--verify" }).json.seed)
  end)
end)
