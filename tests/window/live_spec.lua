local scratch = require("support.scratch")
local window = require("support.window")

local MOD = [[
local mw = require("mazewright")
local greeter = mw.rule({
  id = "greeter",
  state = { greeted = "" },
  setup = function() print("set up") end,
  on_tick = function(self, run)
    local greeting = "hello"
    if self.state.greeted ~= greeting then print(greeting .. " at score " .. run.score) end
    self.state.greeted = greeting
  end,
})
mw.patch("dungeon", { add = { greeter() } })
]]

describe("editing in a real window", function()
  it("takes up the console, a broken save, its repair and the tool keys", function()
    local display <close> = window.display()
    local mods = scratch.folder({ ["greeter.lua"] = MOD })
    local game <close> = display:play({ "dungeon", "--window", "640x480", mods = mods })
    game:await("Dungeon"):press("x"):await_stderr("hello at score 0")

    game:press("grave"):await("Console"):type("run:add_score(21)")
    game:press("Return", "Up", "Return", "Escape"):await("Dungeon")

    scratch.write(mods .. "/greeter.lua", (MOD:gsub('"hello"', '"goodbye')))
    game:await("A script went wrong"):await_stderr('7 |     local greeting = "goodbye')
    scratch.write(mods .. "/greeter.lua", (MOD:gsub("hello", "goodbye")))
    game:await("Dungeon"):await_stderr("goodbye at score 42")

    game:press("F3", "F5"):await_stderr("goodbye at score 0")
    assert.equal(0, game:close().status)
  end)
end)
