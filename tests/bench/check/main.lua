-- Measures how fast `check` plays, start-up included, and how fair the dungeon's clock is.

package.path = "tests/?.lua;" .. package.path

local cli = require("support.cli")
local release = require("bench.release")
local scratch = require("support.scratch")

local function check_with(executable, mode, seeds, ...)
  local call = { "check", mode, "--seeds", "1.." .. seeds, "--json", ... }
  call.timeout, call.executable = 900, executable
  local began = scratch.now()
  local result = cli.run(call)
  local checked = result.json.modes[1]
  return checked, checked.ticks / (scratch.now() - began)
end

local function check(...)
  return check_with(nil, ...)
end

local peer = release()
print("check, in ticks a second")
local sighted, alone = check("dungeon", 300, "--jobs", 1)
local _, together = check("dungeon", 300)
print(("  dungeon on one core   %8.0f"):format(alone))
print(("  dungeon on every core %8.0f = %.2fx one core"):format(together, together / alone))
if peer then
  local _, released = check_with(peer, "dungeon", 300, "--jobs", 1)
  print(("  the release, on one core %8.0f = %.2fx"):format(released, released / alone))
else
  print("  the release could not be built")
end
for _, mode in ipairs({ "keygate", "race" }) do
  print(("  %-7s on one core   %8.0f"):format(mode, select(2, check(mode, 300, "--jobs", 1))))
end

-- A mode that a mod has a hand in is screened on each seed, for hidden state.
local user = scratch.folder()
cli.ok({ "new", "copy", "--from", "dungeon", user = user, mods = false })
local _, copied = check("copy", 300, "--jobs", 1, "--mod", user .. "/mods/copy")
print(("  a mod's copy of the dungeon, on one core %8.0f = %.2fx"):format(copied, copied / alone))

local explorer = check("dungeon", 300, "--skill", "explorer")
local mazes = 0
for _, run in ipairs(explorer.runs) do
  mazes = mazes + run.level
end
local beaten = mazes - #explorer.failures
print("the dungeon's clock")
print(
  ("  a bot in the dark beats it in %d of %d mazes (%.1f%%)"):format(
    beaten,
    mazes,
    100 * beaten / mazes
  )
)
print(
  ("  its median run takes %.0f s; that of a bot that sees all, %.0f s"):format(
    explorer.par.median,
    sighted.par.median
  )
)
scratch.clean()
