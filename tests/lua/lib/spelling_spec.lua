local spelling = require("lib.spelling")

describe("the nearest name", function()
  local NAMES = { "teleporters", "timer", "tiler", "heist:vault", "Exit" }

  for word, meant in pairs({
    tmier = "timer",
    tier = "tiler", -- of two that are as near, the first in the alphabet
    tele = "teleporters",
    telaportirz = "teleporters",
    valt = "heist:vault",
    EXTI = "Exit",
    tel = false,
    coins = false,
    [""] = false,
    [("timer"):rep(13)] = false,
    [5] = false,
  }) do
    it(("to %q is %s"):format(word, meant or "none"), function()
      assert.equal(meant or nil, spelling.nearest(word, NAMES))
    end)
  end
end)
