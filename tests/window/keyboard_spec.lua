-- Keyboards that are not American. A number is X's code for a key, which says where it is.

local scratch = require("support.scratch")
local window = require("support.window")
local with_app = require("support.with_app")

local C, V, FULL_STOP, MINUS, LEFT_OF_1, ISO, CTRL, ALT_GR = 54, 55, 60, 20, 49, 94, 37, 108

describe("a keyboard", function()
  local display

  before_each(function()
    display = window.display(800, 600)
  end)

  after_each(function()
    display:close()
  end)

  local function open_console(key, ...)
    display:run("setxkbmap", ...)
    local game = display:play({ "dungeon", "--window", "640x480" })
    return game:await("Dungeon"):press(key):await("Console")
  end

  for layout, keys in pairs({ ru = { C, V }, gr = { C, V }, dvorak = { V, FULL_STOP } }) do
    it("pastes with Ctrl+V, and types no shortcut's letter: " .. layout, function()
      local game <close> = open_console("F2", layout)
      local words = scratch.file("words", "print(6 * 7 .. ' pasted')")
      local _ <close> = display:start("xclip", "-quiet", "-selection", "clipboard", words)
      game:wait("the clipboard", function()
        return display:run("xclip", "-o", "-selection", "clipboard") ~= ""
      end)
      game:hold(CTRL):press(table.unpack(keys)):release(CTRL):press("Return")
      game:await_stderr("42 pasted")
    end)
  end

  it("types \\ in the console with the Italian key left of 1, and closes it with `", function()
    local game <close> = open_console(LEFT_OF_1, "it")
    game:type("print('a"):press(LEFT_OF_1, LEFT_OF_1):type("b')"):press("Return")
    game:await_stderr("a\\b"):hold(ALT_GR):press(MINUS):release(ALT_GR):await("Dungeon")
  end)

  it("types ^ in the console with the German one, which is a dead key", function()
    local game <close> = open_console(LEFT_OF_1, "de")
    game:type("assert(print(2"):press(LEFT_OF_1, "space"):type("10))"):press("Return")
    game:await_stderr("1024.0")
  end)

  it("opens and closes the console with the American one", function()
    local game <close> = open_console(LEFT_OF_1, "us")
    game:type("print(~5)"):press("Return"):await_stderr("-6"):press(LEFT_OF_1):await("Dungeon")
  end)

  it("has a control, and a label, for the ISO key that SDL has no name for", function()
    display:run("setxkbmap", "de")
    local game <close> = display:play(with_app([[
      local input = require("native.input")
      function app.tick()
        input.open()
        for event in input.next do
          if event.control then print(event.control .. " is " .. input.label(event.control)) end
        end
      end
    ]]))
    game:press(ISO):await_stderr("key:Scancode 100 is <")
  end)
end)
