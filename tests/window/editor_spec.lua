-- Draws a level in a real window with real clicks, reads its verdict off the screen, plays it,
-- kills the game, and finds the level again.

local cli = require("support.cli")
local lfs = require("lfs")
local scratch = require("support.scratch")
local window = require("support.window")

-- Places in a window of 860 by 600, where a unit is a pixel.
local FLOOR_BRUSH, COIN_BRUSH, UNDO, PLAY = { 120, 92 }, { 44, 290 }, { 325, 28 }, { 800, 28 }
local BADGE = "1x1+20+568"
local GOOD, BAD = "7FD8A0", "FF8A7A"

---The middle of a cell of the dungeon's blank level, which is 12 by 9.
local function cell(column, row)
  local scale = 444 / 10.4
  return 512 + (column - 6.5) * scale, 314 + (row - 5) * scale
end

local function drag(game, column, row, ...)
  local x, y = cell(column, row)
  game:drag(x, y, cell(...))
end

describe("the editor in a window", function()
  it("draws a level, sees its verdict change, plays it, survives a kill, and packs it", function()
    local display <close> = window.display(1024, 768)
    local user, mods = scratch.folder(), scratch.folder()
    local call = { command = "edit", "--window", "860x600", user = user, mods = mods }
    local function await_verdict(game, colour)
      game:wait("a verdict in #" .. colour, function()
        local pixel =
          display:run("import", "-silent", "-window", game.id, "-crop", BADGE, "-depth", 8, "txt:")
        return pixel:find(colour)
      end)
    end
    local function draft()
      for name in lfs.dir(user .. "/drafts") do
        if name:find("^%x+$") then return scratch.read(user .. "/drafts/" .. name) end
      end
    end

    local first <close> = display:play(call)
    await_verdict(first:await("Level editor"), GOOD)
    drag(first, 6.5, 0.6, 6.5, 9.4)
    await_verdict(first, BAD)
    drag(first:click(table.unpack(FLOOR_BRUSH)), 6, 5, 7, 5)
    await_verdict(first, GOOD)
    await_verdict(first:click(table.unpack(UNDO)), BAD)
    await_verdict(first:press("ctrl+y"), GOOD)

    -- A coin that is walled in cannot be collected, until the right button rubs it out.
    drag(first:press("1"):press("r"), 0.8, 0.8, 1.2, 1.2)
    await_verdict(first:click(table.unpack(COIN_BRUSH)):click(cell(1, 1)), BAD)
    local x, y = cell(1, 1)
    await_verdict(first:click(x, y, 3), GOOD)

    first
      :click(table.unpack(PLAY))
      :await("Dungeon")
      :hold("Right")
      :await("You win!")
      :release("Right")
    local played = draft()
    first:press("Tab"):await("Level editor"):press("ctrl+z")
    await_verdict(first, BAD)
    first:wait("the autosave", function()
      return draft() ~= played
    end)
    assert.equal(137, first:kill().status)

    local second <close> = display:play(call)
    await_verdict(second:await("Level editor"), BAD)
    drag(second:click(table.unpack(FLOOR_BRUSH)), 1, 1, 2, 1)
    await_verdict(second, GOOD)
    second:press("p"):await("Pack"):press("ctrl+s"):await("Name of the pack")
    second:type("Halves"):press("Return"):await("Saved"):press("Right", "Return"):await("Halves")
    assert.equal("", second:close().stderr)

    local level = scratch.read(mods .. "/halves/levels/1.txt")
    assert.equal(8, select(2, level:gsub("\n|[^|\n]*|[^|\n]*|", "")), level)
    assert.matches("\n| C ", level)
    assert.equal(0, cli.run({ "check", "halves", mods = mods }).status)
  end)
end)
