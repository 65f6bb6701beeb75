local library = require("screens.library")
local scratch = require("support.scratch")
local shell = require("support.shell")
local style = require("ui.style")
local system = require("native.system")

local function mod(body)
  return 'local mw = require("mazewright")\n' .. body
end

local STROLL = mod('mw.mode({ id = "stroll", title = "Stroll", rules = { mw.rules.exit() } })')

local JOURNAL = STROLL
  .. [[

mw.screen({
  id = "journal",
  title = "Journal",
  state = { size = 1 },
  build = function(self, menu)
    menu:text({ text = "Signed {n} {n|time|times}", n = self.saved.signed or 0 })
    menu:button("Sign", function() self.saved.signed = (self.saved.signed or 0) + 1 end)
    local state, set = self.state, { "maze.size=" .. 4 * self.state.size }
    menu:choice("Size", { "Small", "Large" }, state.size, function(size) state.size = size end)
    menu:button("Go", function() menu:play("stroll", { set = set }) end)
    menu:button("Hang", function() while true do end end)
    menu:button("Leave", function() menu:close() end)
  end,
})
]]

local function modes_of(game)
  local words = game:choose("Play"):words()
  game:back()
  return words
end

--- Ticks until the top screen shows these words, as it should soon after a file is saved.
local function await_words(game, words)
  local deadline = system.clock() + 20
  repeat
    assert(system.clock() < deadline, game:words())
  until game:tick():words():find(words, 1, true)
end

describe("mods in the menus", function()
  before_each(function()
    stub(system, "log")
  end)

  after_each(function()
    system.log:revert()
  end)

  for _, device in ipairs(shell.DEVICES) do
    it("are turned off and on with " .. device, function()
      local game = shell.start({ mods = { ["stroll.lua"] = STROLL } })
      game:choose("Mods", device):choose("stroll", device):back(device)
      assert.no_matches("Stroll", modes_of(game))
      game:choose("Mods", device):choose("stroll", device):back(device)
      assert.matches("Stroll", modes_of(game))
    end)

    it("have screens of their own, worked with " .. device, function()
      local game = shell.start({ mods = { ["diary.lua"] = JOURNAL } }):choose("Journal", device)
      game:choose("Sign", device):choose("Leave", device):choose("Journal", device)
      assert.matches("Signed 1 time\n", game:words())
      game:raise("Size", device):choose("Go", device):await("Stroll")
      assert.same({ "maze.size=8" }, game:session().spec.set)
    end)
  end

  it("have screens that keep what another game stored while they were open", function()
    local game = shell.start({ mods = { ["diary.lua"] = JOURNAL } }):choose("Journal")
    local file = require("host.keeping.store").file(game.options, "mod-data/diary")
    file:write({ signed = 4, other = true })
    assert.matches("Signed 5 times\n", game:choose("Sign"):words())
    assert.same({ signed = 5, other = true }, file:read())
  end)

  it("say why they did not load", function()
    local game = shell.start({ mods = { ["bad.lua"] = "\nlocal x = nil + 1" } })
    local words = game:choose("Mods"):choose("bad"):words()
    assert.matches("bad.lua:2.*arithmetic.*local x = nil %+ 1", words)
    assert.is_false(game:choose("Turn it off"):find("bad").get())
  end)

  it("are installed by a drop on the window", function()
    local game = shell.start():send({ type = "drop", text = scratch.file("stroll.lua", STROLL) })
    assert.matches("Stroll", modes_of(game:tick()))
    assert.equal(STROLL, scratch.read(game.options.mods .. "/stroll.lua"))
  end)

  it("are told from a dropped level, which is played in the mode that is chosen", function()
    local level = scratch.file("hall.txt", "#####\n#S.E#\n#####\n")
    local game = shell.start():send({ type = "drop", text = level }):tick():choose("Dungeon")
    game:await_game()
    assert.equal("dungeon", game:session().spec.mode)
    assert.equal(level, game:session().spec.level.name)
    assert.is_nil(system.kind(game.options.mods .. "/hall.txt"))
  end)

  it("have their folder opened", function()
    local show = stub(system, "show_folder", true)
    local game = shell.start():choose("Mods"):choose("Open the mods folder")
    show:revert()
    assert.stub(show).called_with(game.options.mods)
  end)

  it("show an edit to a screen, keeping its state, and recover from a broken one", function()
    local game = shell.start({ mods = { ["diary.lua"] = JOURNAL } }):choose("Journal"):raise("Size")
    local path = game.options.mods .. "/diary.lua"
    scratch.write(path, (JOURNAL:gsub('menu:button%("Sign"', 'menu:buton("Sign"')))
    await_words(game, "diary.lua:9")
    scratch.write(path, (JOURNAL:gsub('"Sign"', '"Scrawl"')))
    await_words(game, "Scrawl")
    assert.matches("Large", game:words())
  end)

  it("cannot hang the menus", function()
    local game =
      shell.start({ mods = { ["diary.lua"] = JOURNAL } }):choose("Journal"):choose("Hang")
    assert.matches("diary.lua:13", game:words())
    assert.matches("Stroll", modes_of(game:back()))
  end)

  it("bring languages and colours, which the player picks", function()
    local game = shell.start({
      mods = {
        ["de.lua"] = mod([[
          mw.translation({ language = "de", name = "Deutsch", strings = { Play = "Spielen" } })
          mw.skin({ id = "moss", title = "Moss", colours = { accent = "#44cc66" } })
        ]]),
      },
    })
    assert.not_equal("#44cc66", style.colours.accent)
    game:choose("Settings"):raise("Language"):raise("Menu colours"):back()
    assert.equal("#44cc66", style.colours.accent)
    assert.matches("Spielen", game:words())
  end)

  it("work as the manual's examples show", function()
    local files, page = {}, scratch.read(scratch.project .. "/docs/api-menus.md")
    for at, example in page:gmatch("()```lua\n(.-)```") do
      files[("example%d.lua"):format(at)] = example
    end
    local game = shell.start({ mods = files })
    assert.equal(5, #library.catalog.mods)
    for _, loaded in ipairs(library.catalog.mods) do
      assert.is_nil(loaded.problem)
    end
    game:choose("Training"):choose("Go"):await("Dungeon"):press("key:F"):tick():back()
    assert.matches("Shout", game:choose("How to play"):words())
  end)

  it("are told what is wrong with a declaration", function()
    local wrong = {
      ['mw.action({ id = "a", keys = { "Spcae" } })'] = 'did you mean "Space"',
      ['mw.action({ id = "a", button = "start" })'] = 'no button "start"',
      ['mw.action({ id = "up" })'] = 'cannot be called "up"',
      ['mw.skin({ id = "a", colours = { acent = "#ffffff" } })'] = 'did you mean "accent"',
      ['mw.skin({ id = "a", colours = { text = "red" } })'] = "#rrggbb",
      ['mw.translation({ language = "de", strings = { Play = 1 } })'] = 'translation of "Play"',
      ['mw.screen({ id = "a", title = "A" })'] = '"build"',
    }
    local files, expected = {}, {}
    for source, message in pairs(wrong) do
      expected[#expected + 1] = message
      files[("m%d.lua"):format(#expected)] = mod(source)
    end
    shell.start({ mods = files })
    assert.equal(#expected, #library.catalog.mods)
    for _, failed in ipairs(library.catalog.mods) do
      assert.matches(expected[tonumber(failed.id:sub(2))], failed.problem.message, 1, true)
      assert.equal(2, failed.problem.line)
    end
  end)
end)

describe("one of the game's own screens", function()
  it("follows its file, and outlives a broken save", function()
    local original = scratch.read(scratch.project .. "/scripts/screens/about.lua")
    local path = scratch.file("about.lua", original)
    assert(system.mount(path, "scripts/screens/about.lua"))
    local log = stub(system, "log")
    finally(function()
      log:revert()
      system.unmount("scripts/screens/about.lua")
    end)

    local game = shell.start():choose("About")
    local settled = system.clock() + 0.25
    while system.clock() < settled do
      game:tick()
    end
    scratch.write(path, original .. "oops(")
    await_words(game, "near 'oops'")
    scratch.write(path, (original:gsub("Make your own", "Build one")))
    await_words(game, "Build one")
  end)
end)

it("describes a mod in the words of its first game, if it has none of its own", function()
  local source = 'require("mazewright").mode({ id = "a", extends = "race", description = "Run." })'
  local game = shell.start({ mods = { ["dash.lua"] = source } }):choose("Mods")
  assert.equal("Run.", game:find("dash").detail)
end)
