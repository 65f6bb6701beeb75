local preferences = require("screens.preferences")
local scratch = require("support.scratch")
local shell = require("support.shell")
local style = require("ui.style")
local window = require("native.window")

local DUEL = [[
local mw = require("mazewright")
local dials = mw.rule({
  id = "dials",
  options = {
    count = { default = 2, min = 1, max = 3, label = "Count" },
    free = { type = "integer", min = 4, max = 9, label = "Free" },
    loud = { default = false, label = "Loud" },
    mood = { default = "calm", choices = { "calm", "wild" }, label = "Mood" },
  },
})
mw.mode({
  id = "duel",
  title = "Duel",
  players = { 2, 3 },
  match = { wins = 2, names = { "Castor", "Pollux" } },
  maze = { size = 4 },
  rules = { mw.rules.exit(), dials() },
})
]]

local function open_duel(device)
  local game = shell.start({ mods = { ["duel.lua"] = DUEL } })
  return game:choose("Play", device):choose("Duel", device)
end

for _, device in ipairs(shell.DEVICES) do
  describe("with " .. device .. ", a player", function()
    it("opens every page and comes back", function()
      local game = shell.start()
      for _, way in ipairs({
        { "Records" },
        { "Mods" },
        { "Settings", "Keys and pads" },
        { "About", "Credits" },
        { "Play", "Dungeon", "How to play" },
      }) do
        for _, label in ipairs(way) do
          assert.equal(
            label == "Play" and "Choose a game" or label,
            game:choose(label, device):title()
          )
        end
        for _ in ipairs(way) do
          game:back(device)
        end
        assert.equal("", game:title())
      end
    end)

    it("is told of keys, or by touch of the stick", function()
      local game = shell.start():choose("Play", device):choose("Dungeon", device)
      local words = game:choose("How to play", device):choose("The Depths", device):words()
      assert.equal(device == "touch", words:find("stick at the bottom left") ~= nil)
      assert.equal(device ~= "touch", words:find("Diagonally") ~= nil)
    end)

    it("sets up a game, which starts as they chose", function()
      local game = open_duel(device)
      for _, label in ipairs({ "How many", "Player 2", "Count", "Free", "Loud", "Mood" }) do
        game:raise(label, device)
      end
      game:choose("Name of player 1", device)
      if device == "keys" then
        game:send({ type = "text", text = "Io" }):press("key:Return")
      else
        for _, key in ipairs({ "Shift", "I", "Shift", "o", "x", "Erase", "Done" }) do
          game:choose(key, device)
        end
      end

      local session = game:choose("Start", device):await_game():session()
      assert.same({
        "duel:dials.count=3",
        "duel:dials.free=4",
        "duel:dials.loud=true",
        "duel:dials.mood=wild",
      }, session.spec.set)
      assert.same({ "Io", "Pollux" }, { session.status.names[1], session.status.names[2] })
      assert.same({ false, "easy", false }, session.drive.bots)
    end)

    it("changes settings, which the next launch still has", function()
      local game = shell.start():choose("Settings", device)
      game:raise("Effects", device):raise("Text size", device):choose("High contrast", device)
      local effects = preferences.values.effects
      assert.is_true(effects > 80)

      shell.start()
      assert.same({ 1, false }, { style.text_size, style.high_contrast })
      shell.start({ user = game.options.user })
      assert.same({ 1.2, true }, { style.text_size, style.high_contrast })
      assert.same({ effects, 60 }, { preferences.values.effects, preferences.values.music })
    end)
  end)
end

describe("a name", function()
  local function typed(...)
    local game = open_duel():choose("Name of player 1")
    for _, step in ipairs({ ... }) do
      game:send(
        step:find("^key:") and { type = "press", control = step } or { type = "text", text = step }
      )
    end
    return game:press("key:Return"):find("Name of player 1").show().words
  end

  it("is edited by whole characters", function()
    assert.equal("Θησεύ", typed("Θησεύς", "key:Backspace"))
    assert.equal("Zo", typed("Zoe\u{308}", "key:Backspace"))
    assert.equal("a", typed("a👩‍👩‍👧🇬🇷", "key:Backspace", "key:Backspace"))
    assert.equal("迷x路", typed("迷宮路", "key:Left", "key:Left", "key:Delete", "x"))
  end)

  it("takes the keys that steer menus as letters, and no control characters", function()
    assert.equal("w s", typed("key:W", "w", "key:Space", " ", "s\n"))
  end)

  it("shows what an input method composes, tells it where, and leaves it the keys", function()
    local game = open_duel():choose("Name of player 1"):press("key:End"):draw(8)
    local plain, line = window.screenshot(), game:top().line
    local typing_at = spy.on(require("native.input"), "typing_at")
    finally(function()
      typing_at:revert()
    end)

    game:send({ type = "compose", text = "meiro", caret = 2 }):tick():draw(8)
    assert.is_true(plain ~= window.screenshot())
    local x, y, _, height = table.unpack(typing_at.calls[#typing_at.calls].vals)
    local scale = style.fit(window.size())
    assert.is_true(x / scale > line.x + 40 and x / scale < line.x + line.w / 2)
    assert.near(line.y + line.h / 2, (y + height / 2) / scale, 8)

    game:press("key:Backspace"):press("key:Escape"):press("key:Return")
    game:send({ type = "compose", text = "", caret = 0 }):tick():draw(8)
    assert.is_true(plain == window.screenshot())
    game
      :send({ type = "compose", text = "迷路", caret = 2 })
      :send({ type = "text", text = "迷路" })
    assert.equal("Castor迷路", game:press("key:Return"):find("Name of player 1").show().words)
  end)

  it("has a limit, and goes back to the default when it is empty", function()
    assert.equal(("é"):rep(20), typed(("é"):rep(20), "x"))
    assert.equal("Castor", typed("key:Backspace"))
  end)
end)

describe("the menus", function()
  it("keep every control inside the window and apart, at any size and text size", function()
    local user = scratch.folder({ ["settings.json"] = '{"settings":{"text_size":140}}' })
    local game = shell.start({ user = user, mods = { ["duel.lua"] = DUEL } })
    local function check()
      for _, size in ipairs({ { 640, 480 }, { 480, 854 }, { 700, 700 }, { 1600, 500 } }) do
        local _, width, height = style.fit(table.unpack(size))
        game:top():layout(width, height)
        local menu = game:top().menu or game:frame().menu
        local boxes = { menu.view, table.unpack(menu.footer) }
        assert.is_true(#menu.body == 0 or menu.view.h > 100, game:title())
        for i, box in ipairs(boxes) do
          assert.is_true(box.x >= 0 and box.x + box.w <= width, game:title())
          assert.is_true(box.y >= 0 and box.y + box.h <= height, game:title())
          assert.is_true(i == 1 or box.y >= menu.view.y + menu.view.h, game:title())
        end
      end
      return game
    end
    check():choose("Settings")
    check():back():choose("Play")
    check():choose("Duel")
    check():choose("How to play")
    check():back():choose("Start"):await_game():back()
    assert.equal("Paused", check():title())
  end)

  it("draw at 3840 by 2160", function()
    local game = shell.start({ window = { 3840, 2160 } })
    require("screens.stack").settle()
    local play, scale = game:draw():find("Play"), style.fit(window.size())
    local x, y = math.floor((play.x + 40) * scale), math.floor((play.y + 8) * scale)
    assert.equal(style.colours.accent, ("#%02x%02x%02x"):format(window.pixel(x, y)))
  end)

  it("scroll by key through text that is too long for the window", function()
    local game = shell.start({
      mods = {
        ["tale.lua"] = [[
          require("mazewright").screen({ id = "tale", title = "Tale", build = function(_, menu)
            menu:text(("Once upon a time.\n"):rep(30))
            menu:button("The end", print)
          end })
        ]],
      },
    })
    local menu = game:choose("Tale"):menu()
    local function shows_end(key)
      for _ = 1, 8 do
        game:press(key)
      end
      return menu.extent - menu.view.h - menu.scroll_goal < 1
    end
    assert.equal(0, menu.scroll_goal)
    assert.same({ true, false }, { shows_end("key:Down"), shows_end("key:Up") })
  end)

  it("repeat a held direction", function()
    local game =
      shell.start():choose("Settings"):hold("key:Left"):tick(90):release("key:Left"):tick()
    assert.equal(0, game:find("Effects").get())
  end)

  it("let a slider be dragged", function()
    local game = shell.start():choose("Settings")
    local music = game:find("Music")
    local x, y = music.x + music.w - 100, music.y + 10
    game:point("down", x, y):point("drag", 0, y, { dx = -50 }):point("up", 0, y):tick()
    assert.equal(0, preferences.values.music)
  end)

  it("rest when nothing moves, and wake for a key", function()
    local app, game = require("screens.app"), shell.start():choose("About")
    assert.is_false(app.idle())
    assert.is_true(game:tick(20):draw(8) and app.idle())
    assert.is_false(game:back() and app.idle())
  end)

  it("ignore settings that make no sense", function()
    local odd = '{"settings":{"music":1e9,"text_size":"big","bindings":{"keys1":7},"effects":30}}'
    shell.start({ user = scratch.folder({ ["settings.json"] = odd }) })
    local values = preferences.values
    assert.same(
      { 60, 100, {}, 30 },
      { values.music, values.text_size, values.bindings, values.effects }
    )
  end)

  it("give every action a sound", function()
    local audio, heard = require("native.audio"), {}
    local play = stub(audio, "play", function(path)
      assert(audio.check(path, "effect"))
      heard[#heard + 1] = path:match("ui_(%a+)")
    end)
    finally(function()
      play:revert()
    end)
    shell.start():press("key:Down"):press("key:Return"):back()
    assert.same({ "move", "select", "back" }, heard)
  end)
end)

describe("the focus", function()
  it("stays in sight as the text grows", function()
    local game = shell.start({ window = { 1280, 720 } }):choose("Settings")
    for _ = 1, 4 do
      game:raise("Text size"):draw(10)
    end
    local row, view = game:find("Text size"), game:menu().view
    assert.is_true(row.y >= view.y and row.y + row.h <= view.y + view.h)
  end)

  it("is brought back by Enter once it is paged away, and only then chosen", function()
    local game = shell.start():choose("Settings"):choose("Keys and pads")
    game:reach("Up")
    game:press("key:PageDown"):press("key:PageDown"):draw(10):press("key:Return"):draw(10)
    assert.equal("Keys and pads", game:title())
    assert.equal("Up", game:press("key:Return"):title())
  end)
end)

describe("a launch", function()
  it("seats the bot of the last one", function()
    local game = shell.start():choose("Play"):choose("Labyrinth Race"):choose("Custom")
    game:choose("Labyrinth Race"):raise("Player 2"):choose("Start"):await_game()
    game = shell.start({ user = game.options.user }):choose("Play"):choose("Labyrinth Race")
    game:choose("Custom"):choose("Labyrinth Race")
    assert.same({ false, "easy" }, game:choose("Start"):await_game():session().drive.bots)
  end)
end)

describe("changing a key", function()
  it("refuses one that the game needs", function()
    local game = shell.start():choose("Settings"):choose("Keys and pads"):choose("Up")
    assert.equal("Up", game:press("key:F3"):title())
    assert.equal("Keys and pads", game:press("key:P"):title())
  end)
end)
