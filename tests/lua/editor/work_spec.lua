-- Saving, opening, autosaves, packs and shared levels, worked with made-up input.

local Level = require("levels.level")
local cli = require("support.cli")
local codes = require("host.keeping.codes")
local drafts = require("host.keeping.drafts")
local input = require("native.input")
local library = require("screens.library")
local scratch = require("support.scratch")
local shell = require("support.shell")
local stack = require("screens.stack")
local starters = require("screens.editor.starters")
local system = require("native.system")
local tables = require("lib.tables")

local MOD = [[
local mw = require("mazewright")
local rules = mw.rules
mw.kind({ id = "lamp", fields = { glow = 3 } })
mw.mode({ id = "puzzle", title = "Puzzle", move = { style = "step" }, legend = { L = "lamp" },
  rules = { rules.exit(), rules.blocks() } })
mw.mode({ id = "ring", title = "Ring", maze = { wrap = "torus" }, rules = { rules.exit() } })
]]
local ROOM = "#####\n#S.E#\n#...#\n#####\n"
local THREE = "; One\n\n####\n#SE#\n####\n\n; Two\n\n#####\n#S.E#\n#####\n\n"
  .. "; Three\n\n######\n#S..E#\n######\n"

local game, folder, user

local function document()
  return stack.scene().document
end

local function edit(target, mode)
  local options = { entry = "edit", target = target, mode = mode, user = user }
  game = shell.start(tables.merge(options, { mods = { ["lab.lua"] = MOD } }))
end

local function open(name, contents, mode)
  folder, user = scratch.folder({ [name] = contents }), scratch.folder()
  edit(folder .. "/" .. name, mode or "lab:puzzle")
end

local function place(thing)
  local level = document():level()
  document():put(Level.of(Level.maze(level), tables.append({ thing }, level.things), level.title))
end

local function chord(letter)
  game:send({ type = "press", control = "key:" .. letter, ctrl = true }):release("key:" .. letter)
  return game:tick()
end

local function enter(words)
  return game:send({ type = "text", text = words }):press("key:Return")
end

local function drop(...)
  for _, path in ipairs({ ... }) do
    game:send({ type = "drop", text = path })
  end
  return game:tick()
end

local function titles()
  return table.concat(tables.pluck(document().levels, "title"), " ")
end

local function lamps()
  return #tables.where(document():level().things, "kind", "lab:lamp")
end

describe("saving", function()
  it("writes a file back in its own notation", function()
    open("a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12 })
    chord("S")
    assert.equal("#####\n#S.E#\n#L..#\n#####\n", scratch.read(folder .. "/a.txt"))
    assert.same({ "a.txt" }, system.list(folder))
  end)

  it("says what the notation cannot hold, and offers one that can", function()
    open("a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12, glow = 9 })
    chord("S"):await("Save as a file")
    assert.matches('cannot hold:\nthe field "glow" of a "lab:lamp"', game:words())
    assert.is_false(pcall(game.find, game, "Save"))
    game:choose("Switch to Level JSON"):choose("Save")
    assert.equal(ROOM, scratch.read(folder .. "/a.txt"))
    local saved = document():level()
    edit(folder .. "/a.json", "lab:puzzle")
    assert.equal("Level editor", game:title())
    assert.is_true(Level.same(saved, document():level()))
  end)

  it("keeps a level unwrapped in a game that wraps", function()
    open("a.txt", ROOM, "lab:ring")
    local flat = starters.plain(stack.scene().palette, { shape = "tiles", size = { 9, 5 } })
    document():put(flat)
    chord("S"):await("Save as a file")
    assert.matches("cannot hold:\nedges that do not wrap", game:words())
    game:choose("Switch to Level JSON"):choose("Save")
    edit(folder .. "/a.json", "lab:ring")
    assert.is_nil(document():level().wrap)
    assert.is_true(Level.same(flat, document():level()))
  end)

  it("never overwrites a file that has changed on disk", function()
    open("a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12 })
    local theirs = ROOM:gsub("S%.E", "E.S")
    scratch.write(folder .. "/a.txt", theirs)
    chord("S"):await("Changed on disk"):choose("Save a copy"):choose("Save")
    assert.equal(theirs, scratch.read(folder .. "/a.txt"))
    assert.matches("#L..#", scratch.read(folder .. "/a 2.txt"), 1, true)
  end)

  it("asks before it replaces another file", function()
    open("a.txt", ROOM)
    scratch.write(folder .. "/b.txt", "notes")
    game:back():choose("Save as a file"):choose("Name")
    enter("b.txt"):choose("Save"):await("Replace it?")
    assert.equal("notes", scratch.read(folder .. "/b.txt"))
    game:choose("Replace it")
    assert.equal(ROOM, scratch.read(folder .. "/b.txt"))
  end)

  it("keeps the old file if it held more than its levels", function()
    local original = "; 1\n#####\n#@$.#\n#   #\n#####\nAuthor: Somebody\n"
    open("a.xsb", original)
    place({ kind = "goal", cell = 12 })
    place({ kind = "block", cell = 13 })
    chord("S"):await("Saved")
    assert.matches("a.xsb.orig", game:words(), 1, true)
    assert.equal(original, scratch.read(folder .. "/a.xsb.orig"))
  end)

  it("goes to the earlier file once the opening of another is undone", function()
    open("a.txt", ROOM)
    scratch.write(folder .. "/b.txt", THREE)
    place({ kind = "lab:lamp", cell = 12 })
    drop(folder .. "/b.txt")
    chord("Z")
    chord("S")
    assert.equal(THREE, scratch.read(folder .. "/b.txt"))
    assert.matches("L", scratch.read(folder .. "/a.txt"))
  end)

  it("says why it could not write, and keeps the work", function()
    open("sub/a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12 })
    system.rename(folder .. "/sub", folder .. "/moved")
    scratch.write(folder .. "/sub", "a file")
    chord("S"):await("That did not work"):back()
    assert.equal(1, lamps())
  end)
end)

describe("a file with no mode", function()
  it("opens for the game that it fits", function()
    local goalless = MOD:gsub("rules.exit%(%), ", "")
    for _, case in ipairs({
      { "#####\n#S.C#\n#####\n", "dungeon" },
      { "######\n#S$xE#\n######\n", "vault" },
      { "#####\n#@$.#\n#####\n", "lab:puzzle" },
    }) do
      local target = scratch.folder({ ["a.txt"] = case[1] }) .. "/a.txt"
      shell.start({ entry = "edit", target = target, mods = { ["lab.lua"] = goalless } })
      assert.equal(case[2], document().mode)
    end
  end)
end)

describe("a file of many levels", function()
  it("opens whole, less those that are refused, and saves", function()
    local level = "; %d\n\n#######\n#@$ . #\n#     #\n#######\n\n"
    local parts = { level:gsub("%. ", ".@"):format(1) }
    for number = 2, 500 do
      parts[number] = level:format(number)
    end
    open("many.xsb", table.concat(parts))
    assert.matches("level 1: a second player", game:words())
    assert.same({ 499, "500" }, { #document().levels, document().levels[499].title })
    game:back():press("key:PageDown")
    place({ kind = "goal", cell = 16 })
    chord("S"):await("Saved")
    assert.equal(table.concat(parts), scratch.read(folder .. "/many.xsb.orig"))
    assert.equal(499, select(2, scratch.read(folder .. "/many.xsb"):gsub("@", "")))
  end)
end)

describe("the autosave", function()
  it("is written without leaving the editor", function()
    open("a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12 })
    for _ = 1, 100000 do
      if drafts.list(game:tick():draw().options)[1] then break end
    end
    assert.is_true(Level.same(document():level(), drafts.levels(drafts.list(game.options)[1])[1]))
  end)

  it("is found again, and stays one file", function()
    open("a.txt", ROOM)
    for count = 1, 3 do
      place({ kind = "lab:lamp", cell = 11 + count })
      edit()
      assert.same({ count, 1 }, { lamps(), #drafts.list(game.options) })
    end
    chord("S")
    assert.matches("#LLL#", scratch.read(folder .. "/a.txt"))
  end)

  it("is offered when its file is opened, and still knows that the file has changed", function()
    open("a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12 })
    scratch.write(folder .. "/a.txt", THREE)
    edit(folder .. "/a.txt", "lab:puzzle")
    game:await("Earlier work"):choose("Carry on with them")
    assert.equal(1, lamps())
    chord("S"):await("Changed on disk"):choose("Open theirs")
    assert.equal("One Two Three", titles())
  end)

  it("of other work is listed until it is deleted", function()
    open("a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12 })
    edit(nil, "dungeon")
    chord("O"):choose("a.txt"):choose("Open"):await("Level editor")
    assert.same({ "lab:puzzle", 1 }, { document().mode, lamps() })
    edit(nil, "dungeon")
    chord("O"):choose("a.txt"):choose("Delete for good")
    assert.same({}, (drafts.list(game.options)))
  end)

  it("is left alone while its mode is missing", function()
    open("a.txt", ROOM)
    place({ kind = "lab:lamp", cell = 12 })
    game = shell.start({ entry = "edit", user = user })
    chord("O"):choose("a.txt"):choose("Open"):await("That did not work")
    edit()
    assert.equal(1, lamps())
  end)
end)

describe("a pack", function()
  local function save_pack(name)
    game:press("key:P"):choose("Save the pack")
    if name then enter(name) end
    game:await("Saved")
    return document().work.home.path
  end

  for _, device in ipairs(shell.DEVICES) do
    it("is reordered, added to and removed from by " .. device .. ", undoably", function()
      open("a.txt", THREE)
      game
        :press("key:P")
        :draw()
        :choose("One", device)
        :raise("Place", device)
        :choose("Duplicate", device)
      assert.equal("Two One One Three", titles())
      game:choose("Three", device):choose("Remove", device)
      game:choose("Add a level", device):choose("Blank", device):await("Pack")
      assert.same({ "Two One One", 4, 4 }, { titles(), #document().levels, document().current })
      for _ = 1, 4 do
        game:choose("Undo", device)
      end
      assert.equal("One Two Three", titles())
      game:choose("Two", device):choose("Edit", device):await("Level editor")
      assert.equal("Two", document():level().title)
    end)
  end

  it("is reordered by dragging, as one step", function()
    open("a.txt", THREE)
    game:press("key:P")
    local places = {}
    for i, name in ipairs({ "One", "Two", "Three" }) do
      places[i] = { game:find(name).x + 40, game:find(name).y + 40 }
    end
    for i, kind in ipairs({ "down", "drag", "drag" }) do
      game:point(kind, table.unpack(places[i])):tick()
    end
    assert.same({ "Two Three One", "One" }, { titles(), document():level().title })
    chord("Z")
    assert.equal("One Two Three", titles())
  end)

  it("is a mod that passes check, is in the menu, and opens again", function()
    open("a.txt", THREE)
    place({ kind = "lab:lamp", cell = 6, glow = 9 })
    local levels, path = document().levels, save_pack('My "Cellars"')
    assert.same({ "1.json", "2.txt", "3.txt" }, system.list(path .. "/levels"))
    local checked = cli.run({ "check", "my-cellars", mods = game.options.mods })
    assert.equal(0, checked.status, checked.stdout .. checked.stderr)

    game:choose("Play it"):await('My "Cellars"'):choose("Two"):await_game()
    game:tick(5):back():choose("Edit this maze"):await("Level editor")
    assert.same({ 'My "Cellars"', 2 }, { document().title, document().current })
    for number, level in ipairs(levels) do
      assert.is_true(Level.same(level, document().levels[number]))
    end
  end)

  it("has its own levels alone, whatever its game has", function()
    for _, mode in ipairs({ "dungeon", "vault" }) do
      open("a.txt", THREE, mode)
      save_pack("Dungeon")
      local pack = library.catalog:find("dungeon-2")
      assert.same({ true }, { pack.campaign, pack.daily })
      local run = cli.run({ "sim", pack.id, "--bot", mods = game.options.mods })
      assert.matches('"outcome":"won".*"level":3,', run.stdout)
    end
  end)

  it("loses the files of removed levels, and spares what a person wrote", function()
    open("a.txt", THREE)
    local path = save_pack("Cellars")
    local code = scratch.read(path .. "/init.lua") .. "-- mine\n"
    scratch.write(path .. "/init.lua", code)
    game
      :choose("Keep editing")
      :choose("Save the pack")
      :await("Changed on disk")
      :choose("Open theirs")
    game:press("key:P"):choose("One"):choose("Remove"):choose("Save the pack"):await("Saved")
    assert.same({ "1.txt", "2.txt" }, system.list(path .. "/levels"))
    assert.equal(code, scratch.read(path .. "/init.lua"))
  end)

  it("keeps the order that a person has given its list", function()
    open("a.txt", THREE)
    local path = save_pack("Cellars")
    local list =
      scratch.read(path .. "/pack.lua"):gsub("(%d)%.txt", { ["1"] = "3.txt", ["3"] = "1.txt" })
    scratch.write(path .. "/pack.lua", (list:gsub("[^\n]*2%.txt[^\n]*\n", "")))
    edit(path)
    place({ kind = "lab:lamp", cell = 9 })
    save_pack()
    edit(path)
    assert.same({ "Three One", 1 }, { titles(), lamps() })
  end)

  it("is listed above the games of mods", function()
    open("a.txt", THREE)
    save_pack("Zoo")
    stack.open("modes")
    assert.matches("Packs of levels\n.*Zoo.*From mods\n.*Puzzle", game:tick():words())
  end)

  it("says, once it is saved, which levels cannot be won", function()
    local function finding()
      while game:words():find("Finding out") do
        game:tick():draw()
      end
      return game:words()
    end
    open("a.txt", THREE:gsub("S%.E", "S#E"), nil)
    save_pack("Cellars")
    assert.matches("Level 2 cannot be won.", finding(), 1, true)

    -- Only the solver can tell that the block stays in the way.
    open("b.txt", THREE:gsub("S%.E", "S$E"), nil)
    save_pack("Crates")
    assert.matches("Level 2 cannot be won.", finding(), 1, true)
  end)

  it("opens from a zip, and takes the levels of a dropped file", function()
    open("a.txt", THREE)
    local path = save_pack("Cellars")
    assert.equal(
      0,
      cli.run({ "pack", path, "-o", folder .. "/c.zip", mods = game.options.mods }).status
    )
    edit(folder .. "/c.zip")
    game:press("key:P")
    drop(folder .. "/a.txt")
    assert.same({ "Cellars", "One Two Three One Two Three" }, { document().title, titles() })
  end)
end)

describe("format 1", function()
  local copy = scratch.folder()
  assert(os.execute("cp -r tests/formats/1/. " .. scratch.quote(copy)))

  it("of an autosave and of a pack opens", function()
    user = copy .. "/user"
    for _, target in ipairs({ false, copy .. "/cellars" }) do
      edit(target or nil)
      local kinds = tables.pluck(document().levels[3].things, "kind")
      assert.same(
        { "vault", "Cellars", "One Two Three" },
        { document().mode, document().title, titles() }
      )
      assert.same({ "start", "exit" }, kinds)
    end
  end)
end)

describe("a shared level", function()
  local function share()
    local copy, copied = input.copy, nil
    function input.copy(words)
      copied = words
    end
    game:back():choose("Share"):choose("Copy code")
    input.copy = copy
    return copied
  end

  local function receive(code, mods)
    game = shell.start({ mods = mods or { ["lab.lua"] = MOD } })
    game:choose("Play"):choose("Play a shared code")
    return enter(code)
  end

  it("is played, and then edited, by whoever gets its link", function()
    open("a.txt", ROOM)
    local level, code = document():level(), share()
    assert.matches(
      '"outcome":"won"',
      cli.run({ "sim", "--code", code, "--bot", mods = game.options.mods }).stdout
    )
    receive("index.html#code=" .. code:gsub("~", "%%7E")):await("Puzzle")
    game:tick(5):back():choose("Edit this maze"):await("Level editor")
    assert.is_true(Level.same(level, document():level()))
  end)

  it("opens in the editor if it is not finished", function()
    open("a.txt", "#####\n#S..#\n#####\n")
    local level, code = document():level(), share()
    local run = cli.run({ "sim", "--code", code, mods = game.options.mods })
    assert.matches("cannot be played: .*exit", run.stderr)
    receive(code):await("Level editor")
    assert.is_true(Level.same(level, document():level()))
  end)

  it("says that it is damaged, or that its mod is missing", function()
    open("a.txt", ROOM)
    local code = share()
    assert.matches("damaged or cut short", receive(code:sub(1, -3)):words())
    assert.matches("needs the mod “lab”", receive(code, {}):words())
  end)

  it("for two players asks who plays", function()
    open("a.txt", "#######\n#S.E.S#\n#######\n", "race")
    receive(codes.write_level("race", document():level())):await("Labyrinth Race"):choose("Start")
    assert.is_true(
      Level.same(game:await_game():session().spec.level.value, game:session().asked.draft)
    )
  end)
end)

describe("a Tiled map for another game", function()
  local MAP = [[{"width":4,"height":3,"tilewidth":16,"tileheight":16,"orientation":"orthogonal",
    "tilesets":[{"firstgid":1,"name":"t","image":"art/t.png","imagewidth":64,"imageheight":16,
      "tilewidth":16,"tileheight":16,"columns":4,"tilecount":4}],
    "layers":[{"type":"tilelayer","name":"Ground","width":4,"height":3,
      "data":[1,1,1,1, 1,2,3,1, 1,1,1,1]},
      {"type":"objectgroup","name":"Folk","objects":[{"id":1,"type":"dragon","x":20,"y":20}]}]}]]

  it("opens with what was skipped, and takes the walls that are chosen", function()
    open("a.txt", ROOM)
    scratch.write(folder .. "/m.tmj", MAP)
    scratch.write(folder .. "/t.png", scratch.read("mods/crates/crate.png"))
    drop(folder .. "/m.tmj", folder .. "/t.png"):await("Left out of the level")
    assert.matches("dragon", game:words())
    game:choose("Choose the walls"):await("Walls"):draw()
    assert.is_string(game:find("#3").image)
    game:choose("#1"):choose("#3"):draw():choose("Done")
    local maze = Level.maze(document():level())
    assert.same({ false, true, false }, { maze:is_floor(5), maze:is_floor(6), maze:is_floor(7) })
    chord("Z")
    assert.is_true(Level.maze(document():level()):is_floor(7))
  end)
end)
