-- Checks every claim about the race's labyrinth from the printed level alone, with geometry and a
-- search of its own.

local scratch = require("support.scratch")
local call = require("support.runner")()

local RING_CELLS = { 8, 16, 16, 32, 32, 32 }
local LANE = #RING_CELLS
local STEPS = 64 -- points round each corridor's centre line: the middle and the edge of every cell

local FIRST, RING_OF = {}, { 0 }
for ring, count in ipairs(RING_CELLS) do
  FIRST[ring] = #RING_OF + 1
  for _ = 1, count do
    table.insert(RING_OF, ring)
  end
end

local function cell_at(ring, step)
  return FIRST[ring] + step % STEPS * RING_CELLS[ring] // STEPS
end

local function step_of(cell)
  local ring = RING_OF[cell]
  return (2 * (cell - FIRST[ring]) + 1) * STEPS // (2 * RING_CELLS[ring])
end

local function point(ring, step)
  return ring == 0 and 0 or ring * STEPS + step % STEPS
end

---The steps at which each ring wall is open, and the centre lines as a graph of points.
local function survey(level)
  local gaps, edges, open = { {}, {}, {}, {}, {}, {} }, { [0] = {} }, {}
  for at = STEPS, (LANE + 1) * STEPS - 1 do
    edges[at] = {}
  end
  local function join(a, b, length)
    edges[a][b], edges[b][a] = length, length
  end

  for _, link in ipairs(level.links) do
    local low, high = link[1], link[2]
    local ring, step = RING_OF[high], step_of(high)
    open[low * 1000 + high], open[high * 1000 + low] = true, true
    if RING_OF[low] < ring then
      table.insert(gaps[ring], step)
      join(point(ring, step), point(ring - 1, step), ring == 1 and 2 or 1)
    end
  end
  for ring = 1, LANE do
    local arc = 2 * math.pi * (ring + 1) / STEPS
    for step = 0, STEPS - 1 do
      -- A point on a cell's edge counts as that cell's, so only the step onto it crosses a wall.
      local here, there = cell_at(ring, step), cell_at(ring, step + 1)
      if here == there or open[here * 1000 + there] then
        join(point(ring, step), point(ring, step + 1), arc)
      end
    end
  end
  return gaps, edges
end

local function search(edges)
  local distance, onward, queue = { [0] = 0 }, {}, { 0 }
  for _, at in ipairs(queue) do
    for to, length in next, edges[at] do
      if distance[at] + length < (distance[to] or math.huge) - 1e-9 then
        distance[to], onward[to], queue[#queue + 1] = distance[at] + length, at, to
      end
    end
  end
  return distance, onward
end

local function check_gaps(gaps)
  for ring, steps in ipairs(gaps) do
    assert(#steps == ring, "a ring has the wrong number of gaps")
    table.sort(steps)
    for i, step in ipairs(steps) do
      local apart = (steps[i + 1] or steps[1] + STEPS) - step
      assert(apart * 360 / STEPS >= 180 / ring, "two gaps are too close")
    end
  end
end

local function check_level(level)
  assert(level.shape == "polar" and level.cells == #RING_OF, "not six rings")
  local gaps, edges = survey(level)
  local distance, onward = search(edges)
  check_gaps(gaps)
  for cell = 2, level.cells do
    assert(distance[point(RING_OF[cell], step_of(cell))], "a cell is cut off from the centre")
  end
  for step = 0, STEPS - 1 do
    assert(edges[point(LANE, step)][point(LANE, step + 1)], "the starting lane is blocked")
  end

  local exit, first, second = table.unpack(level.things)
  assert(
    #level.things == 3 and exit.kind == "exit" and exit.cell == 1,
    "the exit is not the centre"
  )
  assert(first.player + second.player == 3, "a runner has no start")
  assert(RING_OF[first.cell] == LANE and RING_OF[second.cell] == LANE, "a start is inside")
  assert(step_of(second.cell) - step_of(first.cell) == STEPS // 2, "the starts are not opposite")

  local taken, shared = {}, 0
  for _, start in ipairs({ first, second }) do
    local at = point(LANE, step_of(start.cell))
    assert(math.abs(start.route - distance[at]) < 1e-6, "a route is not the shortest")
    while at ~= 0 do
      if taken[at] then shared = shared + edges[at][onward[at]] end
      taken[at], at = true, onward[at]
    end
  end
  local shorter = math.min(first.route, second.route)
  assert(math.abs(first.route - second.route) <= 0.02 * shorter, "the routes differ by over 2%")
  assert(shared <= shorter / 2, "the routes share more than half")
end

describe("the race's labyrinth", function()
  it(
    "is fair on every seed, and the bot finishes it by direction alone, touching no wall",
    function()
      local seen, wins, count = {}, { 0, 0 }, scratch.seeds(1000)
      for seed = 1, count do
        local report = call(
          "bots",
          { seed = seed, set = { "countdown.seconds=0" }, skills = { "hard", "hard" } }
        )
        local fair, complaint = pcall(check_level, report.level)
        assert(fair, ("seed %d: %s"):format(seed, complaint))
        assert(report.reason == "exit" and #report.bumps == 0, "the bot failed on seed " .. seed)
        assert(not report.used_goto and report.through_walls == 0)

        local key = require("native.data").encode(report.level.links)
        assert(not seen[key], "a maze came twice")
        seen[key] = true
        for _, winner in ipairs(report.winners) do
          wins[winner] = wins[winner] + 1
        end
      end
      -- Neither seat is favoured: the difference is within three standard deviations of chance.
      assert.is_true(math.abs(wins[1] - wins[2]) < 3 * math.sqrt(count))
    end
  )
end)
