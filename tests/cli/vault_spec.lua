local cli = require("support.cli")
local scratch = require("support.scratch")

local MODE = 'local mw = require("mazewright") mw.mode({ id = "%s", rules = { mw.rules.exit() } })'

describe("a mod from before the vault", function()
  local function played(name, mods)
    return cli.json({ "sim", name, "--ticks", 1, mods = mods }).mode
  end

  it("may have its id, which leaves the game as it is", function()
    local mods = cli.mods({ ["vault.lua"] = MODE:format("cellar") })
    assert.equal("vault:cellar", played("cellar", mods))
    assert.equal("vault", played("vault", mods))
  end)

  for _, id in ipairs({ "vault", "mine" }) do
    it("keeps the bare name of its mode, as " .. id, function()
      local mods, full = cli.mods({ [id .. ".lua"] = MODE:format("vault") }), id .. ":vault"
      assert.equal(full, played("vault", mods))
      assert.equal("square", cli.json({ "level", "vault", mods = mods }).shape)
      local checked = cli.json({ "check", "vault", "--seeds", "1..1", "--json", mods = mods })
      assert.equal(full, checked.modes[1].mode)
      assert.matches('not "glide"', cli.run({ "solve", "vault", mods = mods }).json.reason)
    end)
  end

  it("does not take the game's save for its own", function()
    local save = scratch.folder() .. "/vault.save"
    cli.ok({ "sim", "vault", "--ticks", 5, "--save", save })
    local mods = cli.mods({ ["mine.lua"] = MODE:format("vault") })
    assert.equal("vault", cli.json({ "sim", "--resume", save, "--ticks", 9, mods = mods }).mode)
  end)

  it("may conflict with an absent mod of that id, or do without one", function()
    for _, field in ipairs({ "conflicts", "optional" }) do
      local mods = cli.mods({
        ["mine/mod.lua"] = ('return { id = "mine", %s = { "vault" } }'):format(field),
        ["mine/init.lua"] = MODE:format("cellar") .. ' assert(not mw.has("vault"))',
      })
      assert.equal("mine:cellar", played("cellar", mods))
    end
  end)

  it("can still be made by that name", function()
    local mods = cli.mods()
    cli.ok({ "new", "vault", mods = mods })
    assert.equal("vault:vault", played("vault", mods))
  end)
end)
