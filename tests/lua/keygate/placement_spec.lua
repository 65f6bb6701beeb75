-- Checks every claim about where keygate puts things, from the printed level alone.

local Graph = require("support.graph")
local scratch = require("support.scratch")
local call = require("support.runner")()

local function play(seed, set)
  local report =
    call("bots", { mode = "keygate", players = 1, skills = { "hard" }, seed = seed, set = set })
  assert(report.outcome == "won" and report.reason == "exit", "the bot wins seed " .. seed)
  assert(report.through_walls == 0 and not report.used_goto, "by ordinary moves, seed " .. seed)
  return Graph.new(report.level), report
end

local function greatest(values)
  local most = 0
  for _, value in pairs(values) do
    most = math.max(most, value)
  end
  return most
end

---Every gate cuts the exit off, and its key lies in a dead end between it and the gate before.
---Returns the length of the shortest solution.
local function check_chain(graph, count, seed)
  local start, exit, earlier = graph:find("start"), graph:find("exit"), {}
  local at, length = start, 0
  assert(#graph.level.things == 2 + 2 * count, seed)
  for pair = 1, count do
    local key, gate = graph:find("key", pair), graph:find("gate", pair)
    local near = graph:distances(start, gate)
    assert(not near[exit], "the gate cuts the exit off, seed " .. seed)
    assert(near[key] and not earlier[key], "the key is between its gates, seed " .. seed)
    assert(#graph.links[key] == 1 and key ~= start, "the key is in a dead end, seed " .. seed)
    at, length, earlier = key, length + #graph:path(at, key), near
  end
  return length + #graph:path(at, exit)
end

describe("keygate", function()
  it("places start, exit, gate and key as it says, and the bot makes par", function()
    for seed = 1, scratch.seeds(1000) do
      local graph, report = play(seed)
      local start, exit = graph:find("start"), graph:find("exit")
      local key, gate = graph:find("key", 1), graph:find("gate", 1)
      assert(graph.level.shape == "hex" and #graph.level.links == graph.level.cells - 1, seed)

      -- In a tree, the farthest cell from any cell is an end of a longest path, and only those are.
      local route = graph:path(start, exit)
      assert(#route == greatest(graph:distances(start)), "the exit is farthest, seed " .. seed)
      assert(#route == greatest(graph:distances(exit)), "the start is farthest, seed " .. seed)
      assert(route[#route * 7 // 10] == gate, "the gate is at 70%, seed " .. seed)

      local near, from_gate, errands = graph:distances(start, gate), graph:distances(gate), {}
      for cell, steps in pairs(near) do
        errands[cell] = steps + from_gate[cell]
      end
      assert(errands[key] == greatest(errands), "the key is the longest errand, seed " .. seed)
      assert(errands[key] > from_gate[start], "the key is off the route, seed " .. seed)
      assert(report.players[1].steps == check_chain(graph, 1, seed), "par, seed " .. seed)
    end
  end)

  it("keeps the gate a true cut when dead ends are opened", function()
    for seed = 1, scratch.seeds(200) do
      local graph = play(seed, { "maze.braid=" .. (seed % 2 == 0 and 50 or 100) })
      assert(#graph.level.links >= graph.level.cells, "there are loops, seed " .. seed)
      check_chain(graph, 1, seed)
    end
  end)

  it("chains up to six pairs on every shape", function()
    local shapes = { "hex", "square", "polar", "triangle" }
    for seed = 1, scratch.seeds(120) do
      local shape, count = shapes[seed % 4 + 1], 2 + seed % 5
      local size = (shape == "square" or shape == "triangle") and 14 or 6
      local graph = play(seed, {
        "maze.shape=" .. shape,
        "maze.size=" .. size,
        "maze.braid=" .. seed % 3 * 40,
        "key_gate.pairs=" .. count,
      })
      check_chain(graph, count, seed)
    end
  end)

  it("generates a small maze again until it can hide a key", function()
    for seed = 1, scratch.seeds(100) do
      check_chain(play(seed, { "maze.size=2" }), 1, seed)
    end
  end)

  it("says so when no maze of that size can", function()
    assert.error_matches(function()
      play(1, { "maze.size=1", "key_gate.pairs=6" })
    end, "no dead end to hide a key in: raise maze.size")
  end)
end)
