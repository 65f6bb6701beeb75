-- Draws a level in a real window with real clicks, reads its verdict off the screen, and plays it.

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

describe("the editor in a window", function()
  it("draws a level, sees its verdict change, and plays it", function()
    local display <close> = window.display(1024, 768)
    local game <close> = display:play({ command = "edit", "--window", "860x600" })
    local function await_verdict(colour)
      game:wait("a verdict in #" .. colour, function()
        local pixel =
          display:run("import", "-silent", "-window", game.id, "-crop", BADGE, "-depth", 8, "txt:")
        return pixel:find(colour)
      end)
    end
    local function drag(column, row, ...)
      local x, y = cell(column, row)
      game:drag(x, y, cell(...))
    end

    game:await("Level editor")
    await_verdict(GOOD)
    drag(6.5, 0.6, 6.5, 9.4)
    await_verdict(BAD)
    game:click(table.unpack(FLOOR_BRUSH))
    drag(6, 5, 7, 5)
    await_verdict(GOOD)
    game:click(table.unpack(UNDO))
    await_verdict(BAD)
    game:press("ctrl+y")
    await_verdict(GOOD)

    -- A coin that is walled in cannot be collected, until the right button rubs it out.
    game:press("1"):press("r")
    drag(0.8, 0.8, 1.2, 1.2)
    game:click(table.unpack(COIN_BRUSH)):click(cell(1, 1))
    await_verdict(BAD)
    local x, y = cell(1, 1)
    game:click(x, y, 3)
    await_verdict(GOOD)

    game:click(table.unpack(PLAY)):await("Dungeon"):hold("Right"):await("You win!"):release("Right")
    game:press("Tab"):await("Level editor"):press("ctrl+z")
    await_verdict(BAD)
    assert.equal("", game:close().stderr)
  end)
end)
