-- The vault: rooms of puzzles made of the stock pieces, and a new one each day.

local daily = require("daily")
local mw = require("mazewright")
local rooms = require("rooms")
local rules = mw.rules

require("theme")

local stages = {}
for number, room in ipairs(rooms) do
  for place, par in ipairs(room.pars) do
    local maze = { file = ("levels/%d.txt"):format(number), number = place }
    stages[#stages + 1] = { room = room.name, maze = maze, par = par }
  end
end

mw.mode({
  id = "vault",
  title = "The Vault",
  description = "Five rooms of puzzles in brass and glass, and a new one every day.",
  help = {
    "Reach the round hatch. It opens once every diamond has a block on it.",
    "Blocks can be pushed, one at a time, but never pulled.",
    "Nothing moves until you do. Undo as much as you like, or ask for a hint.",
    "Par is the fewest moves that there can be, and earns three stars.",
  },
  picture = "pictures/vault.png",
  ways = { { title = "Crack the vault", line = "Straight to your next puzzle." } },
  words = { ["The stalker caught you."] = "The watchman caught you." },
  measure = "steps",
  theme = "vault_rooms",
  campaign = true,
  move = { style = "step", speed = 8 },
  legend = { -- A tube's ends face each other, so that what is pushed in comes straight out.
    ["1"] = { portal = "tube", direction = "left" },
    ["2"] = { portal = "tube", direction = "right" },
  },
  rules = {
    rules.exit(),
    rules.blocks(),
    rules.plates(),
    rules.keys(),
    rules.switches(),
    rules.ice(),
    rules.crumbling(),
    rules.stalker(),
    rules.signs(),
    rules.undo(),
    rules.moves(),
    rules.advice(),
  },
  stages = stages,
  daily = { title = "Today's Business", maze = { file = "levels/daily.txt" }, add = { daily() } },
})
