-- The editor as a whole, worked with made-up input.

local Level = require("levels.level")
local scratch = require("support.scratch")
local shell = require("support.shell")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local window = require("native.window")
local wording = require("screens.editor.wording")

local MOD = [[
local mw = require("mazewright")
local rules = mw.rules
mw.kind({ id = "lamp", fields = { glow = 3, direction = "up" } })
mw.mode({ id = "puzzle", title = "Puzzle", move = { style = "step" }, legend = { L = "lamp" },
  rules = { rules.exit(), rules.blocks(), rules.signs(), rules.keys() } })
mw.mode({ id = "hurry", title = "Hurry", rules = { rules.exit(), rules.timer({ seconds = 1 }) },
  move = { speed = 1 }, maze = { size = 2 } })
local function rule(id, hooks)
  hooks.id = id
  mw.mode({ id = id, title = id, rules = { rules.exit(), mw.rule(hooks)() } })
end
rule("endless", { on_start = function(_, run) while run.hand_made do end end })
rule("faulty", { on_enter = function() error("the rule fell over") end })
rule("shy", { allows = function(_, _, action) return action.type ~= "exit" end })
mw.theme({ id = "fussy", terrain = function() error("no rule has run") end })
mw.mode({ id = "fussy", title = "Fussy", theme = "fussy", rules = { rules.exit() } })
]]

local game, editor

local function edit(mode, rows, from)
  local folder = rows and scratch.folder({ ["a.txt"] = table.concat(rows, "\n") })
  game = shell.start({
    entry = "edit",
    mode = mode,
    mod = from,
    target = rows and folder .. "/a.txt",
    mods = { ["lab.lua"] = MOD },
  })
  editor = game:top()
end

local function verdict()
  for _ = 1, 3000 do
    game:tick():frame().referee:think(0.05)
    if editor.referee.settled then
      local headline, detail = wording.of(editor.referee.verdict, editor.palette.labels)
      return text.format(headline) .. ": " .. text.format(detail), editor.referee.verdict
    end
  end
  error("there is no verdict")
end

---The window, once nothing is left to paint.
local function picture()
  repeat
    game:tick():draw()
  until require("screens.app").idle()
  return window.screenshot()
end

---A tile's place in the window, in units.
local function tile(column, row)
  game:frame()
  local x, y = editor.camera:to_pixels({ x = column - 0.5, y = row - 0.5 })
  local scale = style.fit(window.size())
  return x / scale, y / scale
end

local function tap(box, device)
  game:tap(box.x + box.w / 2, box.y + box.h / 2, device)
end

local function take(label, device)
  tap(game:frame().shelf.tiles[tables.index(tables.pluck(editor.brushes, "label"), label)], device)
end

local function things_of(kind)
  return tables.where(editor.document:level().things, "kind", kind)
end

local function maze()
  return Level.maze(editor.document:level())
end

describe("the verdict", function()
  -- stylua: ignore
  for _, case in ipairs({
    { "lab:puzzle", { "######", "#S$.x#", "#...E#", "######" },
      "Can be won in 4 moves: There is no shorter way." },
    { "lab:puzzle", { "######", "#S.x$#", "#...E#", "######" },
      "Cannot be won: The marked pieces can never all be brought home.", { 11 } },
    { "lab:puzzle", { "#######", "#S.xx$#", "#.$..*#", "#..E.*#", "#######" },
      "Cannot be won: The marked pieces can never all be brought home.", { 13 } },
    { "lab:puzzle", { "#######", "#S.R.E#", "#######" },
      "Cannot be won: Every move has been tried, and none wins.", { 13 } },
    { "dungeon", { "#####", "#S..#", "#####" }, "Cannot be won: Place this first: Exit.", {} },
    { "dungeon", { "#####", "#S#E#", "#####" },
      "Cannot be won: Exit: no way leads there from the start.", { 9 } },
    { "dungeon", { "######", "#SE#C#", "######" },
      "Cannot be won: Too much of what must be collected is out of reach.", { 11 } },
    { "keygate", { "######", "#SGKE#", "######" },
      "Cannot be won: A key is locked away, behind its own gate or another.", { 10, 9 } },
    { "lab:hurry", { "#######", "#S...E#", "#######" },
      "Cannot be won: The time runs out on every route.", { 13 } },
    { "lab:shy", { "#####", "#S.E#", "#####" },
      "Not known: The bot did not win. Win it yourself to prove it." },
  }) do
    it("is " .. case[3], function()
      edit(case[1], case[2])
      local words, found = verdict()
      assert.equal(case[3], words)
      assert.same(case[4], found.cells)
    end)
  end

  it("has the bot's time and way, which is drawn on request", function()
    edit("keygate", { "#######", "#KS.GE#", "#######" })
    local words, found = verdict()
    assert.matches("^Can be won in [%d.]+ seconds: The bot has won it", words)
    assert.same({ 10, 9, 10, 11, 12, 13 }, found.way)
    local before = picture()
    game:press("key:V")
    assert(picture() ~= before)
    game:press("key:V")
    assert(picture() == before)
  end)

  local LACKS = "It lacks things that this game's levels have: "
  for _, case in ipairs({
    { "crates", nil, "Cannot be won: " .. LACKS .. "Crate, Plate." },
    { "crates", { "######", "#S$..#", "######" }, "Cannot be won: " .. LACKS .. "Plate." },
    { "crates", { "######", "#Sx.$#", "######" }, "Cannot be won: The marked pieces" },
    { "crates", { "######", "#S$.x#", "######" }, "Can be won in 2 moves" },
    { "barrow", nil, "Cannot be won: " .. LACKS .. "Bomb, Potion, Coin, Exit, Stairs down." },
    { "reef", nil, "Not known: " .. LACKS .. "Crab, Jelly, Octopus, Pearl, Plankton, Shark." },
  }) do
    it(("for %s, which names no goal, is %s"):format(case[1], case[3]), function()
      edit(case[1], case[2], "mods/" .. case[1])
      assert.equal(case[3], verdict():sub(1, #case[3]))
    end)
  end

  it("knows that the depths' own coins and crown must be fetched", function()
    for _, letter in ipairs({ "C", "W" }) do
      edit("depths", { "#######", "#" .. letter .. "SX.E#", "###T###", "#######" })
      local words, found = verdict()
      assert.matches("^Can be won", words)
      assert.same({ 10, 9 }, { found.way[1], found.way[2] })
    end
  end)

  it("names a rule's failure", function()
    edit("lab:faulty", { "#####", "#S.E#", "#####" })
    assert.matches("^Not known: .*the rule fell over", (verdict()))
  end)

  it("lets the editing go on under a rule that never returns", function()
    edit("lab:endless", { "#####", "#S.E#", "#####" })
    repeat
      game:tick():draw()
    until editor.referee.begun
    game:draw(5)
    assert.is_false(editor.referee.settled)
    game:tap(tile(3, 2))
    assert.is_false(maze():is_floor(8))
    game:tap(tile(4, 2))
    assert.matches("Place this first", (verdict()))
  end)
end)

describe("the editor", function()
  local ROOM = { "#######", "#S....#", "#.....#", "#....E#", "#######" }

  it("offers what the mode uses, and no more", function()
    local function offered(mode)
      edit(mode)
      return table.concat(tables.pluck(editor.palette.entries, "label"), ", ")
    end
    assert.equal("Start, Exit, Teleporter, Coin", offered("dungeon"))
    assert.equal("Start, Exit, Gate, Key", offered("keygate"))
    assert.equal(
      "Start, Exit, Gate, Gem, Key, Crown, Teleporter, Sentry, Trap, Beetle, Bat, Minotaur, "
        .. "Coin, Ice",
      offered("depths")
    )
    assert.matches("Block, Sign, Lock.*Lamp$", (offered("lab:puzzle"):gsub("Goal, ", "")))
  end)

  it("edits a mod's fields, and asks for a new sign's words", function()
    edit("lab:puzzle", ROOM)
    take("Lamp")
    game:tap(tile(3, 2)):tap(tile(3, 2)):await("What is here")
    game:raise("Glow"):raise("Direction"):choose("Done")
    assert.same(
      { { kind = "lab:lamp", cell = 10, glow = 4, direction = "up-right" } },
      things_of("lab:lamp")
    )
    take("Sign")
    game:tap(tile(4, 2)):await("Words"):send({ type = "text", text = "Mind the gap" })
    game:press("key:Return"):back()
    assert.equal("Mind the gap", things_of("sign")[1].text)
  end)

  it("begins with the game that the first card is named for", function()
    edit()
    assert.equal("dungeon", editor.document.mode)
  end)

  it("edits how much harder a teleporter makes the maze", function()
    edit("dungeon", ROOM)
    take("Teleporter")
    game:tap(tile(3, 2)):tap(tile(3, 2)):await("What is here"):choose("Harder by")
    game:send({ type = "text", text = "-2" }):press("key:Return"):choose("Done")
    assert.equal(-2, things_of("teleporter")[1].shift)
  end)

  it("makes a portal one-way from the end that was chosen", function()
    edit("dungeon", ROOM)
    take("Portal")
    game:tap(tile(3, 2)):tap(tile(4, 4)):tap(tile(4, 4)):choose("One way"):choose("Done")
    assert.same({ true, false }, { maze():linked(25, 10), maze():linked(10, 25) })
  end)

  it("plays and comes back with its history, and keeps nothing of the game", function()
    edit("dungeon", { "#####", "#SE.#", "#####" })
    game:tap(tile(4, 2))
    local level = editor.document:level()
    game:press("key:Tab"):await("Dungeon"):hold("key:Right"):await("You win!", 400)
    game:release("key:Right"):press("key:Tab"):await("Level editor")
    assert.equal(level, game:top().document:level())
    game:press("key:Z")
    assert.is_true(maze():is_floor(9))
    for _, name in ipairs(system.list(game.options.user)) do
      assert.not_matches("save", name)
      assert.not_matches("re[pc]", name)
    end
  end)

  it("plays a vault of 200 by 200", function()
    local rows = { "S" .. ("."):rep(198) .. "E" }
    for row = 2, 200 do
      rows[row] = (row % 2 == 0 and "#." or ".."):rep(100)
    end
    edit("vault", rows)
    game:press("key:Tab"):await("The Vault"):draw(2)
    assert.equal("The Vault", game:title())
  end)

  it("takes a person's win as proof", function()
    edit("lab:endless", ROOM)
    editor.referee:witness(90)
    assert.equal("Can be won in 1.5 seconds: You have won it yourself.", (verdict()))
  end)

  it("is worked with a pad", function()
    edit("dungeon", ROOM)
    game:hold("pad:a"):press("pad:dpleft"):release("pad:a"):tick()
    assert.same({ false, false }, { maze():is_floor(18), maze():is_floor(17) })
    game:press("pad:x")
    assert.is_true(maze():is_floor(18))
    game:press("pad:rightshoulder"):press("pad:b")
    assert.same({ "floor", "box" }, { editor.hand.brush.id, editor.hand.tool })
    game:press("pad:back"):await("Dungeon"):press("pad:back"):await("Level editor")
    game:press("pad:start"):choose("New level", "pad"):choose("Blank", "pad"):tick(30)
    game:hold("pad:a"):press("pad:dpup"):release("pad:a"):tick()
    assert.equal(12 * 8 + 11 * 9 - 1, #maze():passages())
  end)

  it("draws nothing when a touch turns out to be a pinch", function()
    edit("dungeon", ROOM)
    local x, y = tile(4, 3)
    local scale = editor.camera.scale
    game:point("down", x, y, { touch = true }):point("up", x, y, { touch = true })
    game:point("pinch", x, y, { touch = true, scale = 1.5 }):tick()
    assert.is_false(editor.document:can_undo())
    assert.near(1.5 * scale, editor.camera.scale, 1e-6)
    assert.near(x, (tile(4, 3)), 1.5)
  end)

  it("shows a level plainly if its theme cannot", function()
    edit("lab:fussy", ROOM)
    local x, y = tile(4, 3)
    picture()
    assert.same({ 0xcf, 0xc7, 0xb4 }, { window.pixel(math.floor(x), math.floor(y)) })
  end)

  it("resizes and retitles in one step", function()
    edit("dungeon", ROOM)
    game:back():choose("Title and size"):raise("Width"):raise("Joined edges"):choose("Title")
    game:send({ type = "text", text = "Cellar" }):press("key:Return"):choose("Done")
    local level = editor.document:level()
    assert.same({ { 8, 5 }, "cylinder", "Cellar" }, { level.size, level.wrap, level.title })
    game:press("key:Z")
    assert.is_false(editor.document:can_undo())
  end)

  it("opens every level of a file", function()
    edit("lab:puzzle", { "#####", "#S.E#", "#####", "; Second", "######", "#S.LE#", "######" })
    local second = editor.document.levels[2]
    assert.same({ "Second", "lab:lamp" }, { second.title, second.things[2].kind })
  end)

  it("keeps its level when a dropped file cannot be read", function()
    edit("dungeon", ROOM)
    local folder = scratch.folder({ ["bad.json"] = "[", ["good.txt"] = "#####\n#S.E#\n#####" })
    game:send({ type = "drop", text = folder .. "/bad.json" }):tick()
    assert.matches("JSON", game:words())
    game:back()
    assert.is_false(editor.document:can_undo())
    game:send({ type = "drop", text = folder .. "/good.txt" }):tick()
    assert.same({ 5, 3 }, editor.document:level().size)
  end)

  it("opens on a paused game's maze as it began, and again from the title", function()
    game = shell.start({ target = "keygate", seed = "3" })
    local played = game:session():ask("inspect.level")
    game:tick(5):back():choose("Edit this maze"):await("Level editor")
    editor = stack.top()
    assert.same(played.links, maze():passages())
    assert.same(
      tables.pluck(played.things, "cell"),
      tables.pluck(editor.document:level().things, "cell")
    )
    assert.matches("^Can be won", (verdict()))
    game:back():choose("Main menu"):tick(30):choose("Level editor"):await("Level editor")
    assert.equal(editor, stack.top())
  end)

  for shape = 0, 5 do
    it("begins from a maze that can be won, in shape " .. shape, function()
      edit("keygate")
      game:back():choose("New level")
      for _ = 1, shape do
        game:raise("Shape")
      end
      game:choose("A maze"):tick(30)
      assert.is_true(#maze():dead_ends() > 1)
      assert.matches("^Can be won", (verdict()))
    end)
  end
end)

describe("the palette", function()
  it("offers a mod's kinds that no legend names", function()
    local mod = [[local mw = require("mazewright")
      mw.kind({ id = "relic", sprite = "coin" })
      mw.kind({ id = "ledger", sprite = function() end })
      mw.mode({ id = "dig", title = "Dig", rules = { mw.rules.exit() } })]]
    game = shell.start({ entry = "edit", mode = "dig", mods = { ["dig.lua"] = mod } })
    assert.same({ "Start", "Exit", "Relic" }, tables.pluck(game:top().palette.entries, "label"))
  end)

  it("has German for each thing of each game, and for its fields", function()
    local german = {}
    for name in require("lfs").dir("mods/frost/german") do
      tables.assign(german, name:find("%.lua$") and dofile("mods/frost/german/" .. name) or {})
    end
    game = shell.start()
    for _, mode in ipairs(require("screens.library").catalog.modes) do
      local palette = require("screens.editor.guests").palette(mode.id)
      for _, entry in ipairs(palette.entries) do
        assert(german[entry.label], entry.label)
        for _, field in ipairs(palette.fields[entry.thing.kind]) do
          assert(german[require("screens.editor.properties").label_of(field.key)], field.key)
        end
      end
    end
  end)
end)

describe("a new level's game", function()
  it("takes every click that arrives in one frame", function()
    game = shell.start()
    require("screens.editor.opening").new_level("dungeon")
    local row = game:find("Game")
    for _ = 1, 3 do
      for _, kind in ipairs({ "down", "up", "tap" }) do
        game:point(kind, row.x + row.w - 20, row.y + row.h / 2)
      end
    end
    assert.matches("Game\nThe Vault", game:tick():words())
  end)
end)

describe("a sweeping edit of a large level", function()
  local function begin()
    local row = "#" .. ("."):rep(148) .. "#"
    local rows = { ("#"):rep(150), "#SE" .. row:sub(4), (row .. "\n"):rep(147) .. ("#"):rep(150) }
    edit("dungeon", rows)
    local before = editor.document:level()
    editor.hand:carve(1)
    assert.equal(before, editor.document:level())
    return before
  end

  it("is made over several frames, and is one step to undo", function()
    local before = begin()
    repeat
      game:tick():draw()
    until not editor.hand.labour:is_under_way()
    assert.not_equal(before.state, editor.document:level().state)
    game:press("key:Z")
    assert.equal(before, editor.document:level())
  end)

  it("is finished before anything else is done", function()
    local before = begin()
    game:press("key:Z")
    assert.equal(before, editor.document:level())
    game:press("key:Y")
    assert.not_equal(before.state, editor.document:level().state)
  end)
end)

describe("a finger", function()
  it("can leave the dialogs that ask for a file and for a name", function()
    edit("dungeon")
    require("screens.editor.work.saving").save_as(editor.document)
    game:choose("Name", "touch"):await("Name"):tap(5, 5, "touch")
    game:await("Save as a file"):choose("Back", "touch"):await("Level editor")
  end)
end)
