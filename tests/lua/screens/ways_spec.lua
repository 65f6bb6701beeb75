-- Cards, and the ways to play that they lead to.

local calendar = require("host.keeping.calendar")
local library = require("screens.library")
local shell = require("support.shell")
local system = require("native.system")
local text = require("lib.text")

local TRIALS = [[
local mw = require("mazewright")
local dials = mw.rule({
  id = "dials",
  options = {
    pace = { default = "calm", choices = { "calm", "wild" }, label = "Pace" },
    laps = { default = 1, min = 1, max = 9 },
  },
})
local rules = { mw.rules.exit(), dials() }
mw.mode({ id = "old", title = "Trials", rules = rules, players = { 1, 2 } })
mw.mode({ id = "new", title = "Ordeals", card = "old", rules = rules, players = { 1, 2 }, ways = {
  { title = "Long", set = { "dials.laps=9" }, options = { "dials.pace" } },
  { title = "Duel", seats = { "person", "hard" } },
  { title = "Today", set = { "dials.laps=2" }, daily = true },
} })
mw.mode({ id = "kin", title = "Kin", extends = "new" })
]]

local function open_trials(device, user)
  local game = shell.start({ mods = { ["trials.lua"] = TRIALS }, user = user })
  return game:choose("Play", device):choose("Trials", device)
end

local function spec_after(game, label, device)
  return game:choose(label, device):await_game():session().spec
end

describe("Play", function()
  it("opens again on the card that was last chosen", function()
    local game = shell.start():choose("Play"):choose("Labyrinth Race")
    game = shell.start({ user = game.options.user }):choose("Play")
    assert.equal("Labyrinth Race", game:menu().focus.label)
  end)

  it("shows four cards, and those of mods apart", function()
    local game = shell.start({ mods = { ["trials.lua"] = TRIALS } }):choose("Play")
    local cards = "Dungeon\nKey and Gate\nLabyrinth Race\nThe Vault\n"
    assert.equal(cards .. "From mods\nTrials\nKin\nPlay a shared code", game:words())
  end)

  it("starts each of them in three presses", function()
    for _, card in ipairs({ "Dungeon", "Key and Gate", "Labyrinth Race", "The Vault" }) do
      local game = shell.start():press("key:Return"):choose(card):press("key:Return")
      local session = game:await_game():session()
      assert.equal(card, library.card(session.spec.mode).head.title)
      assert.is_false(session.drive.bots[1])
      assert.equal(
        #session.spec.seats > 1,
        session.drive.bots[2] ~= nil and session.drive.bots[2] ~= false
      )
    end
  end)

  it("leads to the depths first under Dungeon, at the chosen difficulty", function()
    local game = shell.start():choose("Play"):choose("Dungeon")
    assert.equal("Twelve floors", game:menu().focus.label)
    local spec = spec_after(game:raise("Difficulty"), "Endless")
    assert.same({ "depths.way=endless", "depths.difficulty=hard" }, spec.set)
  end)

  it("keeps the released games as Classic, with their own options", function()
    for mode, card in pairs({
      dungeon = "Dungeon",
      keygate = "Key and Gate",
      race = "Labyrinth Race",
    }) do
      local spec = spec_after(shell.start():choose("Play"):choose(card), "Classic")
      assert.same({ mode, {} }, { spec.mode, spec.set })
    end
  end)

  it("does not let a mod pass for the game that it extends", function()
    local source = 'require("mazewright").mode({ id = "dim", title = "Dim", extends = "dungeon" })'
    local card = shell.start({ mods = { ["dim.lua"] = source } }):choose("Play"):find("Dim")
    assert.is_nil(card.picture)
    assert.equal("A variation on Dungeon.", text.format(card.description))
  end)
end)

for _, device in ipairs(shell.DEVICES) do
  it("with " .. device .. ", a way starts with its settings and the chosen options", function()
    local spec = spec_after(open_trials(device):raise("Pace", device), "Long", device)
    assert.same(
      { "trials:new", { "dials.laps=9", "trials:dials.pace=wild" } },
      { spec.mode, spec.set }
    )
  end)
end

describe("a card", function()
  it("lists the modes under it before its own, and hands down neither card nor ways", function()
    local game = open_trials()
    assert.equal("Long\nDuel\nPace\nCalm\nToday\nTrials\nCustom\nHow to play", game:words())
    assert.equal("Play\nDaily maze\nCustom\nHow to play", game:back():choose("Kin"):words())
  end)

  it("lists another mod's ways last", function()
    local source = [[require("mazewright").mode({ id = "dim", title = "Dim", extends = "keygate",
      card = "keygate" })]]
    local game = shell.start({ mods = { ["dim.lua"] = source } }):choose("Play")
    assert.matches("Classic\n.*Dim\nCustom", game:choose("Key and Gate"):words())
  end)

  it("remembers an option, which its daily way ignores", function()
    local first = open_trials():raise("Pace")
    spec_after(first, "Long")
    local game = open_trials(nil, first.options.user)
    assert.matches("Pace\nWild", game:words())
    local before, spec = calendar.daily_seed(system.time()), spec_after(game, "Today")
    assert.same({ "dials.laps=2" }, spec.set)
    assert.is_true(spec.seed == before or spec.seed == calendar.daily_seed(system.time()))
  end)

  it("seats a way's bots", function()
    assert.same({ false, "hard" }, open_trials():choose("Duel"):await_game():session().drive.bots)
  end)

  it("asks which of its modes is to be customised", function()
    local game = open_trials():choose("Custom"):choose("Trials"):raise("laps")
    local spec = spec_after(game, "Start")
    assert.same({ "trials:old", { "trials:dials.laps=2" } }, { spec.mode, spec.set })
  end)

  it("is what Play opens in a game that has no other", function()
    local files = { ["game.lua"] = 'return { title = "T" }' }
    files["modes/trials/init.lua"] = TRIALS:gsub('mw.mode%({ id = "kin".*', "")
    local game = shell.start({ game = files }):choose("Play")
    assert.matches("^Long\n.*Play a shared code", game:words())
  end)

  it("of a campaign carries on with the first level that is not cleared", function()
    local game = shell.start()
    local first =
      require("host.gallery").of(library.catalog, library.catalog:find("vault")).levels[1]
    require("host.keeping.progress").raise(game.options, "vault", first.key, 1)
    assert.equal(2, spec_after(game:choose("Play"):choose("The Vault"), "Crack the vault").number)
  end)
end)

it("a mod is told what is wrong with its card or ways", function()
  local wrong = {
    ['card = "dungen"'] = 'did you mean "dungeon"',
    ['measure = "pace"'] = "cannot be measured by",
    ["ways = { { line = 'x' } }"] = '"title" of a way',
    ["ways = { { title = 'x', set = { 'fog.radios=2' } } }"] = "a way sets fog.radios=2",
    ["ways = { { title = 'x', options = { 'fog.radios' } } }"] = 'did you mean "fog.radius"',
    ["ways = { { title = 'x', options = { 'fog.radius' }, daily = true } }"] = "same for everyone",
    ["ways = { { title = 'x', seats = { 'robot' } } }"] = 'a seat cannot be "robot"',
    ["ways = { { title = 'x', seats = { 'person', 'easy' } } }"] = "from 1 to 1, not 2",
  }
  local files, expected = {}, {}
  for fields, complaint in pairs(wrong) do
    expected[#expected + 1] = complaint
    local source = 'require("mazewright").mode({ id = "a", extends = "dungeon", %s })'
    files[("m%d.lua"):format(#expected)] = source:format(fields)
  end
  shell.start({ mods = files })
  assert.equal(#expected, #library.catalog.mods)
  for _, mod in ipairs(library.catalog.mods) do
    assert.matches(expected[tonumber(mod.id:sub(2))], mod.problem.message, 1, true)
  end
end)
