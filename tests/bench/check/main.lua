-- Measures how fast `check` plays, start-up included, and how fair the dungeon's clock is.

package.path = "tests/?.lua;" .. package.path

local cli = require("support.cli")
local scratch = require("support.scratch")

local TARGET = 250000

local function now()
  local date <close> = assert(io.popen("date +%s.%N"))
  return date:read("n")
end

local function check(mode, seeds, ...)
  local began = now()
  local result = cli.run({ "check", mode, "--seeds", "1.." .. seeds, "--json", timeout = 900, ... })
  local checked = result.json.modes[1]
  return checked, checked.ticks / (now() - began)
end

print("check, in ticks a second")
local sighted, alone = check("dungeon", 300, "--jobs", 1)
local _, together = check("dungeon", 300)
print(
  ("  dungeon on one core   %8.0f = %.2fx the target of %d"):format(alone, alone / TARGET, TARGET)
)
print(("  dungeon on every core %8.0f = %.2fx one core"):format(together, together / alone))
for _, mode in ipairs({ "keygate", "race" }) do
  print(("  %-7s on one core   %8.0f"):format(mode, select(2, check(mode, 300, "--jobs", 1))))
end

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
