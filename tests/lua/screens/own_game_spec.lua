-- The menus of an author's game.

local audio = require("native.audio")
local games = require("support.games")
local scratch = require("support.scratch")
local shell = require("support.shell")
local style = require("ui.style")
local system = require("native.system")

local MAZE = [[
local mw = require("mazewright")
local rule = mw.rule({ id = "own", options = {
  shown = { default = 1, label = "Shown" },
  secret = { default = 1, label = "Secret", hidden = true },
} })
mw.mode({ id = "maze", title = "Maze", rules = { mw.rules.exit(), mw.rules.timer(), rule }, %s })
]]

local function start(fields, more, mods)
  local files = games.files(more)
  files["game.lua"] = ('return { title = "The Halls", %s }'):format(fields or "")
  return shell.start({ game = files, mods = mods })
end

local function start_with(source, fields)
  return start(fields, { ["modes/hall/init.lua"] = source })
end

---The game as `pack` leaves it.
local function start_packed(fields)
  local files = games.files({ ["packed.json"] = ('{ "title": "A", "mods": []%s }'):format(fields) })
  files["game.lua"] = nil
  return shell.start({ game = files })
end

---Saves a file of the game, and ticks until `done` says that it has taken effect.
local function edit(game, name, text, done)
  scratch.write(game.options.data .. "/" .. name, text)
  local deadline = system.clock() + 60
  repeat
    game:tick()
    assert(system.clock() < deadline, "the edit had no effect")
  until done()
end

describe("the title of an author's game", function()
  it("has no Mods, and Play starts the one mode", function()
    local game = start():draw()
    assert.equal("Play\nHow to play\nRecords\nSettings\nAbout\nQuit", game:words())
    assert.equal("hall", game:choose("Play"):await_game():session().spec.mode)
  end)

  it("has the entries that it lists, and Mods once a player has one", function()
    local menu = 'menu = { "settings", "play", "quit" }'
    assert.equal("Settings\nPlay\nQuit", start(menu):words())
    assert.equal("Settings\nPlay\nMods\nQuit", start(menu, {}, { ["a.lua"] = "" }):words())
  end)

  it("offers its modes, but not those that it only uses", function()
    local game = start('modes = { "keygate", "hall" }, uses = { "dungeon" }'):choose("Play")
    assert.equal("Key and Gate\nHall\nPlay a shared code", game:words())
  end)

  it("has colours and music of its own", function()
    local played = spy.on(audio, "music")
    finally(function()
      played:revert()
    end)
    shell.start()
    local stock = style.colours
    assert.spy(played).was.called_with("assets/music/menu.ogg")
    played:clear()
    start()
    assert.spy(played).was.called_with("assets/music/dungeon.ogg")
    assert.is_true(stock.accent ~= style.colours.accent and stock.panel ~= style.colours.panel)
    start('music = "a.ogg", skin = { backdrop = "#ffffff" }', { ["assets/a.ogg"] = "" })
    assert.spy(played).was.called_with("game/assets/a.ogg")
    assert.is_true(style.colours.backdrop == "#ffffff" and style.colours.text < "#400000")
    assert.is_true(style.colours_on("#17131ee6").text > "#c00000")
  end)

  it("tells of the game under About, and of modding only if asked", function()
    local game =
      start('version = "2", author = "Me", tagline = "Hi", credits = { { "Art", "You" } }')
    assert.equal("The Halls 2\nHi\nBy Me\nCredits", game:choose("About"):words())
    assert.matches("^Art\nYou\n", game:choose("Credits"):words())
    local words = start('menu = { "mods", "about" }'):choose("About"):words()
    assert.matches("Run “the-halls new mine”", words, 1, true)
  end)

  it("can be a screen of the game's own", function()
    local game = start_with(
      games.HALL
        .. [[
      mw.screen({ id = "gate", title = "Gate", build = function(_, menu)
        menu:entry("continue") menu:entry("extras") menu:entry("help")
        menu:button("Down", function() menu:play("hall") end)
      end })
      mw.screen({ id = "tale", title = "Tale", build = function() end })]],
      'screens = { title = "gate", help = "tale" }'
    )
    assert.equal("How to play\nDown", game:draw():back():await("Gate"):words())
    game:choose("How to play"):await("Tale"):back():choose("Down"):await_game():tick(5)
    game:press("key:Escape"):choose("Main menu"):await("Gate")
    assert.equal("Continue\nHow to play\nDown", game:words())
  end)

  it("follows edits of game.lua, and outlives a bad one", function()
    local game = start()
    for _, field in ipairs({ "titel", "menus" }) do
      edit(game, "game.lua", ("return { %s = 1 }"):format(field), function()
        return game:words():find('no field "' .. field)
      end)
    end
    edit(game, "game.lua", 'return { title = "B", menu = { "quit" } }', function()
      return game:words() == "Quit"
    end)
  end)
end)

describe("the choices before a game", function()
  it("have no seed, options or timer where the levels are hand-made", function()
    local game =
      start_with((games.HALL:gsub("exit%(%)", "%0, mw.rules.coins(), mw.rules.levels()")))
    assert.not_matches("Custom game", game:words())
    assert.not_matches("Relaxed", game:choose("Settings"):words())
    assert.not_matches("Language", game:words())
    game:back():choose("Play"):await_game():press("key:Escape"):await("Paused")
    assert.not_matches("Seed", game:words())
  end)

  it("have a seed where a rule rolls dice, or the level is a bare maze", function()
    local dice = '%0, mw.rule({ id = "d", on_tick = function(self) self.random:int(6) end })'
    assert.matches(
      "Seed.*Daily maze",
      start_with((games.HALL:gsub("exit%(%)", dice))):choose("Custom game"):words()
    )
    local game = start(nil, {
      ["modes/hall/init.lua"] = games.HALL:gsub("hall.txt", "hall.json"),
      ["modes/hall/hall.json"] = '{"format":1,"shape":"square","size":[2,1],"links":[[1,2]]}',
    })
    assert.matches("Seed", game:choose("Custom game"):words())
  end)

  it("leave out what a rule or the mode hides", function()
    local words = start_with(MAZE:format("")):choose("Custom game"):words()
    assert.matches("Seed.*Maze size.*Seconds.*Shown.*shared code.*Daily maze", words)
    assert.not_matches("Secret", words)
    local game =
      start_with(MAZE:format('hide = { "seed", "maze", "timer.seconds", "timer.paused" }'))
    assert.equal(
      "Options\nShown\n1\nRestore defaults\nStart\nHow to play",
      game:choose("Custom game"):words()
    )
  end)

  it("name a slip in what a mode hides", function()
    start_with(MAZE:format('hide = { "timer.second" }'))
    local message = require("screens.library").catalog.mods[1].problem.message
    assert.matches('no option "timer.second" to hide.*timer.seconds', message)
  end)
end)

describe("a run of an author's game", function()
  local function has_console(game)
    return game:choose("Play"):await_game():press("key:F2"):title() == "Console"
  end

  it("has a replay that names no seed, as its level is hand-made", function()
    local game = start():choose("Play"):await_game():tick(5)
    game:press("key:Right"):tick(60):press("key:Right"):await("You win!")
    game
      :tick(60)
      :choose("Main menu")
      :await("")
      :choose("Records")
      :choose("Hall")
      :await("Replay")
      :draw()
    local name = require("screens.stack").top().name
    assert.equal("Replay of Hall", require("lib.text").format(name))
  end)

  it("has the console until it is packed, and then only if it asks", function()
    assert.is_true(has_console(start()))
    assert.is_false(has_console(start_packed("")))
    assert.is_true(has_console(start_packed(', "console": true')))
  end)

  it("takes up a saved mode", function()
    local game = start():choose("Play"):await_game()
    edit(game, "modes/hall/init.lua", (games.HALL:gsub('"Hall"', '"Renamed"')), function()
      return game:session().mode.title == "Renamed"
    end)
  end)
end)
