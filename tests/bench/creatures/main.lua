-- Measures a tick with a crowd chasing a player who keeps moving, so that the way to them changes.

package.path = "tests/?.lua;" .. package.path

local play = require("support.play")
local scratch = require("support.scratch")
local system = require("native.system")

local COUNTS, TICKS, PLAYS = { 125, 250, 500, 1000 }, 2400, 5

local catalog = play.catalog([[
  local roam = mw.rule({
    id = "roam",
    on_tick = function(self, run) run:walk(1, self.random:pick(run:ways(1))) end,
  })
  mw.mode({
    id = "test",
    maze = { size = 100, braid = 100 },
    rules = { rules.chase({ touch = "harmless", delay = 0 }), roam() },
  })
]])

---The mean and the 99th percentile, in milliseconds. The CPU's clock is too coarse for one tick, so
---each counts at its quickest by the wall clock, in several plays of the same run.
local function measure(count)
  local asked = { ticks = TICKS, set = { "chase.count=" .. count } }
  local times, mean = {}, math.huge
  for _ = 1, PLAYS do
    local session <close> = play.start(catalog, asked)
    local spent = os.clock()
    for tick = 1, TICKS do
      local began = system.clock()
      session:run(tick)
      times[tick] = math.min(times[tick] or math.huge, 1000 * (system.clock() - began))
    end
    mean = math.min(mean, 1000 * (os.clock() - spent) / TICKS)
    assert(session.status.ticks == TICKS)
  end
  table.sort(times)
  return mean, times[TICKS * 99 // 100]
end

print("a tick with creatures chasing in a 100x100 maze, in ms")
local fewest
for _, count in ipairs(COUNTS) do
  local mean, slow = measure(count)
  fewest = fewest or mean / count
  local line = "  %4d: mean %.2f, 99th percentile %.2f; for each creature, %.2fx as much as with %d"
  print(line:format(count, mean, slow, mean / count / fewest, COUNTS[1]))
end
scratch.clean()
