-- Measures `load` beside a restore from a snapshot, and what a search pays for each move.

package.path = "tests/?.lua;" .. package.path

local ask = require("support.guest")("timing", "mods")

local function row(what, own, peer)
  print(("  %-46s %7.2f %9.0f = %.4fx"):format(what, own, peer, own / peer))
end

print(("%-48s %7s %9s"):format("going back, in microseconds of CPU", "load", "restore"))
local dungeon = ask("dungeon")
row("a dungeon, from its end to an earlier tick", dungeon.back, dungeon.restore)
row("a dungeon, from any tick to any other", dungeon.across, dungeon.restore)

local puzzles = {}
for i, things in ipairs({ 0, 1000, 10000 }) do
  puzzles[i] = ask("puzzle", things)
  row(("a push in Crates, with %d more things"):format(things), puzzles[i].load, puzzles[i].restore)
end
row("the last, to a saved neighbour", puzzles[3].across, puzzles[3].restore)
row("the last, after a thing is removed", puzzles[3].removal, puzzles[3].restore)

local line = "that push: step %.2f, position %.2f, save %.2f; save with 10000 more things %.2f"
print(line:format(puzzles[1].step, puzzles[1].position, puzzles[1].save, puzzles[3].save))
require("support.scratch").clean()
