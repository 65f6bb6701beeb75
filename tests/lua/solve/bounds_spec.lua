-- The bounds with which `check` proves a timer too short, against a search of every walk.

local bounds = require("solve.bounds")
local native = require("native.maze")
local random = require("plugins.random")
local scratch = require("support.scratch")

local function shortest_walk(maze, start, coins, count, goals)
  local function with(held, cell)
    for i, coin in ipairs(coins) do
      if coin == cell then held = held | 1 << i end
    end
    return held
  end
  local queue, seen = { { start, with(0, start), 0 } }, {}
  for _, place in ipairs(queue) do
    local cell, held, steps = table.unpack(place)
    local taken = 0
    for i = 1, #coins do
      taken = taken + (held >> i & 1)
    end
    if taken >= count and (not goals[1] or cell == goals[1] or cell == goals[2]) then
      return steps
    end
    for _, neighbour in ipairs(maze:links(cell)) do
      local key = neighbour << 16 | with(held, neighbour)
      if not seen[key] then table.insert(queue, { neighbour, key & 0xffff, steps + 1 }) end
      seen[key] = true
    end
  end
end

describe("the bound on a walk that collects", function()
  it("is exact in a perfect maze, and never too high in one with loops", function()
    for seed = 1, scratch.seeds(150) do
      local stream, braid = random.new(seed), seed % 3 * 50
      local maze = native.generate({ shape = "square", size = 5, algorithm = "prim", seed = seed })
      maze:braid(braid, seed)
      local function cells(count)
        local list = {}
        for i = 1, count do
          list[i] = stream:int(maze.cells)
        end
        return list
      end

      local start, coins, goals = cells(1), cells(6), cells(stream:int(0, 2))
      local walks = { maze = maze, starts = start, steps = maze:distances(start), goals = goals }
      local count = stream:int(#coins)
      local bound = bounds.fewest_steps(walks, coins, count)
      local least = shortest_walk(maze, start[1], coins, count, goals)
      assert.is_true(bound == least or (braid > 0 and bound < least), "seed " .. seed)
    end
  end)
end)
