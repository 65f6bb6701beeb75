-- Plays the example arcade game in a real window, with real keys.

local scratch = require("support.scratch")
local window = require("support.window")

-- The only way to the last of the plankton is out at the left edge, and in at the right.
local LEVEL = "#########\n..**S#**.\n######*##\n#########\n"

describe("reef in a window", function()
  it("swims on after a tap, through a tunnel and round a corner", function()
    local display <close> = window.display(1280, 800)
    local level, mod = scratch.file("level.txt", LEVEL), scratch.project .. "/mods/reef"
    local game <close> = display:play({ "reef", "--mod", mod, "--level", level })
    game:await("Puffer Reef"):press("Left", "Down")
    game:await("You win!")
  end)
end)
