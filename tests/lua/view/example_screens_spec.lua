-- What the example mods add to the menus.

local scratch = require("support.scratch")
local shell = require("support.shell")

---The files of some of the mods in mods/.
local function shipped(...)
  local files = {}
  for _, path in ipairs({ ... }) do
    files[path] = scratch.read(scratch.project .. "/mods/" .. path)
  end
  return files
end

-- stylua: ignore
local STORY = shipped(
  "ariadne/init.lua", "ariadne/mod.lua", "ariadne/picture.png", "ariadne/levels/cell.txt",
  "minotaur/init.lua", "minotaur/mod.lua", "minotaur/picture.png", "minotaur/minotaur.png"
)

describe("Ariadne's journal", function()
  it("counts the escapes of earlier games, and starts the story", function()
    local user = scratch.folder()
    local game =
      shell.start({ mods = STORY, user = user, target = "ariadne", bot = true, seed = "1" })
    while game:session().status.outcome == "running" do
      game:session():tick({})
    end
    assert.equal("won", game:tick():session().status.outcome)

    game = shell.start({ mods = STORY, user = user })
    assert.not_matches("journal", game:words())
    game:choose("Play"):choose("Ariadne's Thread"):choose("Ariadne's journal")
    assert.matches("You have escaped 1 time%.", game:words())
    game:choose("Begin the story"):await("The Cell")
    assert.equal("The Cell", game:session().status.dialog.title)
  end)
end)
