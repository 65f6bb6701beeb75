local cli = require("support.cli")
local scratch = require("support.scratch")

describe("new", function()
  it("writes a mod that the bot can win, with what an editor needs", function()
    local mods = cli.mods()
    assert.equal(mods .. "/mine\n", cli.ok({ "new", "mine", mods = mods }).stdout)
    cli.ok({ "check", "mine", "--seeds", "1..2", mods = mods })
    assert.matches("function mw.rule", scratch.read(mods .. "/mine/.types/mazewright/rules.lua"))
    assert.matches(".types", scratch.read(mods .. "/mine/.luarc.json"), 1, true)
  end)

  for _, mode in ipairs({ "dungeon", "keygate", "race" }) do
    it("copies " .. mode .. " so that it plays the same", function()
      local mods = cli.mods()
      cli.ok({ "new", "mine", "--from", mode, mods = mods })
      local picture = scratch.folder() .. "/picture.png"
      local copy = cli.json({
        "sim",
        "mine",
        "--bot",
        "--screenshot",
        picture,
        "--window",
        "320x240",
        mods = mods,
      })
      local original = cli.json({ "sim", mode, "--bot" })
      assert.same(
        { "mine:mine", original.ticks, original.score },
        { copy.mode, copy.ticks, copy.score }
      )
    end)
  end

  it("copies the stock creatures with what they share, so that they play the same", function()
    local mods = cli.mods({
      ["hunt.lua"] = [[local mw = require("mazewright")
        local rules = mw.rules
        local scare = mw.rule({ id = "scare", on_life_lost = function(_, run, event)
          if event.left == 1 then run:things("chaser")[1].behaviour = "flee" end
        end })
        mw.mode({ id = "hunt", rules = { rules.exit(), rules.chase(), rules.lives(), scare(),
          rules.flee({ count = 0, touch = "harmless" }), mw.rule({ id = "tally",
            on_tick = function(_, run) run:add_score(run:things("chaser")[1].cell) end })() } })]],
    })
    cli.ok({ "new", "mine", "--from", "hunt", mods = mods })
    local function play(mode)
      local result = cli.json({ "sim", mode, "--ticks", "9000", mods = mods })
      return { result.outcome, result.score }
    end
    assert.same(play("hunt"), play("mine"))
    assert.equal("running", play("mine")[1])
  end)

  it("gives the copy rules of its own to edit", function()
    local mods = cli.mods()
    cli.ok({ "new", "mine", "--from", "dungeon", mods = mods })
    local path = mods .. "/mine/rules/coins.lua"
    scratch.write(path, (scratch.read(path):gsub("= 10, 60", "= 20, 60")))
    assert.equal(18, cli.json({ "level", "mine", mods = mods }).quota)
    assert.equal(9, cli.json({ "level", "dungeon", mods = mods }).quota)
  end)

  it("copies a mode however it is written, and leaves its mod's patches behind", function()
    local mods = cli.mods({
      ["rush.lua"] = [[local mw = require("mazewright")
        mw.mode { title = 'Rush', id = 'rush', rules = { mw.rules.exit() } }
        mw.patch("dungeon", {
          add = { mw.rules.key_gate() },
        })]],
    })
    assert.matches("play mine", cli.ok({ "new", "mine", "--from", "rush", mods = mods }).stderr)
    assert.equal("mine:mine", cli.json({ "sim", "mine", "--bot", mods = mods }).mode)
    assert.equal("rush:rush", cli.json({ "sim", "rush", "--bot", mods = mods }).mode)
  end)

  it("leaves what is there alone, and refuses a name that cannot be an id", function()
    local mods = cli.mods({ ["mine/init.lua"] = "-- precious" })
    assert.equal(1, cli.run({ "new", "mine", mods = mods }).status)
    assert.equal("-- precious", scratch.read(mods .. "/mine/init.lua"))
    assert.equal(1, cli.run({ "new", "dungeon", mods = mods }).status)
    assert.equal(2, cli.run({ "new", "../out", mods = mods }).status)
  end)
end)
