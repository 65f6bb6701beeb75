-- Plays the example roguelike in a real window, with real keys.

local cli = require("support.cli")
local scratch = require("support.scratch")
local window = require("support.window")

local PROBE = {
  ["probe/mod.lua"] = 'return { depends = { "barrow" } }',
  ["probe/init.lua"] = [[
    local mw = require("mazewright")
    mw.patch("barrow:barrow", { add = { mw.rule({
      id = "probe",
      run_state = { turns = 0 },
      on_turn = function(self, run)
        self.run_state.turns = self.run_state.turns + 1
        print(("turn %d;"):format(self.run_state.turns))
      end,
      on_arrive = function(_, run, event)
        print(("place %d, %d potions;"):format(event.place, #run:things("barrow:potion")))
      end,
      ["on_barrow:use"] = function(_, _, event) print(event.item) end,
    })() } })]],
}

describe("barrow in a window", function()
  it("goes down the stairs, and back to a floor that is as it was left", function()
    local display <close> = window.display(1280, 800)
    local call = { "barrow", "--seed", "1", "--mod", scratch.project .. "/mods/barrow" }
    call.mods = cli.mods(PROBE)
    local game <close> = display:play(call)
    local turns = 0
    local function play(keys)
      for key in keys:gmatch("%S+") do
        turns = turns + 1
        game:press(key):await_stderr(("turn %d;"):format(turns))
      end
    end

    play("Right Down Right Right Up Right Right Right")
    game:await_stderr("place 2, 1 potions;")
    play("2")
    game:await_stderr("bomb")
    play("Right Left")
    game:await_stderr("place 1, 0 potions;")
  end)
end)
