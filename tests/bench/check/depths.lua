-- Measures how hard a bot in the dark finds each floor of the depths, and how its scores spread.

package.path = "tests/?.lua;" .. package.path

local play = require("support.play")
local scratch = require("support.scratch")

local DOZENS = 8

local catalog = play.catalog([[mw.patch("depths", { add = { mw.rule({
  id = "gauge", run_state = { shares = {} },
  on_clear = function(self, run)
    local pack = run:things("depths_pack")[1]
    local allowed = pack.haul.limit + 600 * (pack.carried.boons.hourglass or 0)
    self.run_state.shares[run.level] = pack.haul.ticks / allowed
  end,
})() } })]])

local sums, counts = {}, {}
print("the depths, for a bot in the dark")
for first = 1, 12 * DOZENS, 12 do
  local scores = {}
  for seed = first, first + 11 do
    local asked = { mode = "depths", seed = tostring(seed), bot = true, skill = "explorer" }
    local game = play.run(catalog, asked)
    scores[#scores + 1] = game.score
    for floor, share in ipairs(game.rules["test:gauge"].run_state.shares) do
      sums[floor], counts[floor] = (sums[floor] or 0) + share, (counts[floor] or 0) + 1
    end
  end
  table.sort(scores)
  local line = "  seeds %2d to %2d score from %d to %d = %.2fx"
  print(line:format(first, first + 11, scores[1], scores[12], scores[12] / scores[1]))
end
for floor, sum in ipairs(sums) do
  local line = "  floor %2d is cleared %d times, in %.1f%% of its clock"
  print(line:format(floor, counts[floor], 100 * sum / counts[floor]))
end
scratch.clean()
