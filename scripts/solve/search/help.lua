-- Tests what rules tell the search, with `hopeless` and `estimate`. It maps the positions around a
-- solution with no help, and so learns ways to win. A rule is blamed only along one that is played.

local events = require("sim.events")
local inputs = require("sim.inputs")
local puzzles = require("solve.search.puzzle")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")
local terms_for = require("solve.search.terms")

local help = {}

---@class Charted
---@field saved any? Until it has been expanded.
---@field parent Charted?
---@field move integer? From there.
---@field sources { node: Charted, move: integer }[] Every move that leads here.
---@field claim number
---@field left integer? The moves of a way to win, which begins with `onward` to `next`.
---@field onward integer?
---@field next Charted?

---@class HelpChart
---@field puzzle RunPuzzle
---@field nodes Charted[]
---@field known table<string, Charted> By position.
---@field goal Charted

---Plays a move, and notes where it leads.
---@param map HelpChart
---@param from Charted?
---@param move integer? With none, notes the start.
---@return Charted? reached Nil if the game is over.
local function visit(map, from, move)
  local puzzle = map.puzzle
  local ending = move and puzzle.play(move)
  if ending == "won" then table.insert(map.goal.sources, { node = from, move = move }) end
  if ending then return nil end
  local position = puzzle.position()
  local node = map.known[position]
  if not node then
    node = { parent = from, move = move, sources = {}, claim = puzzle.estimate() }
    if move then puzzle.rest() end
    node.saved, map.known[position], map.nodes[#map.nodes + 1] = puzzle.save(), node, node
  end
  node.sources[#node.sources + 1] = from and { node = from, move = move }
  return node
end

---@param puzzle RunPuzzle At the start.
---@param solution integer[]
---@param most integer
---@return HelpChart
local function chart(puzzle, solution, most)
  local map = { puzzle = puzzle, nodes = {}, known = {}, goal = { sources = {}, left = 0 } }
  local at = visit(map)
  for _, move in ipairs(solution) do
    if not at then break end
    puzzle.load(at.saved)
    at = visit(map, at, move)
  end
  for _, node in ipairs(map.nodes) do
    if #map.nodes >= most + #solution then break end
    puzzle.load(node.saved)
    for _, move in ipairs(puzzle.moves()) do
      puzzle.load(node.saved)
      visit(map, node, move)
    end
    node.saved = nil
  end
  return map
end

---@param map HelpChart
---@return Charted? node The nearest to the start of those that are better than was claimed.
local function find_slighted(map)
  local queue = { map.goal }
  for _, node in ipairs(queue) do
    for _, source in ipairs(node.sources) do
      local from = source.node
      if not from.left then
        from.left, from.onward, from.next, queue[#queue + 1] =
          node.left + 1, source.move, node, from
      end
    end
  end
  for _, node in ipairs(map.nodes) do
    if node.left and node.claim > node.left then return node end
  end
  return nil
end

---@param node Charted
---@return integer[] moves From the start, through it, to a win.
local function way_through(node)
  local moves, back, on = {}, node, node
  while back.parent do
    table.insert(moves, 1, back.move)
    back = back.parent --[[@as Charted]]
  end
  while on.next do
    moves[#moves + 1], on = on.onward, on.next --[[@as Charted]]
  end
  return moves
end

---@param world World
---@param left integer
---@return string? claim What a rule says here, if that cannot be so with so few moves left.
local function false_claim(world, left)
  local claim = nil
  local function weigh(rule, estimate)
    if claim or not estimate or estimate <= left then return end
    local words = estimate == math.huge and "calls it hopeless" or "estimates %g moves"
    claim = ("rule %s " .. words):format(rule.name, estimate)
  end
  events.ask(world, "hopeless", function(rule, hopeless)
    weigh(rule, hopeless and math.huge)
  end)
  events.ask(world, "estimate", weigh)
  return claim
end

---@param world World At the start.
---@param puzzle RunPuzzle
---@param moves integer[]
---@return string? lie The first that is told along them, if they win.
local function cross_examine(world, puzzle, moves)
  local words, lie, ending = {}, nil, nil
  for i, move in ipairs(moves) do
    words[i] = puzzle.presses.all[move].word
  end
  for i, move in ipairs(moves) do
    if ending or not tables.index(puzzle.moves(), move) then return nil end
    local claim = not lie and false_claim(world, #moves - i + 1)
    if claim then
      local place = i > 1 and ('after "%s"'):format(table.concat(words, " ", 1, i - 1))
      local rest = table.concat(words, " ", i)
      lie = ('%s %s, but "%s" wins from there'):format(claim, place or "at the start", rest)
    end
    if i > 1 then puzzle.rest() end
    ending = puzzle.play(move)
  end
  return ending == "won" and lie or nil
end

---Leaves the world anywhere.
---@param case Case Of a search that is over.
---@param solution string[] Any, or none.
---@param most integer Positions to map.
---@return string? lie
function help.test(case, solution, most)
  case.world:load(case.start)
  local terms = tables.merge(terms_for(case), { unaided = false, after_move = sandbox.renew })
  local puzzle, moves = puzzles.new(case.world, case.level, terms), {}
  for i, word in ipairs(solution) do
    local input, choice = inputs.read_seat(word, case.world.mode.plugin)
    moves[i] = puzzle.presses:number(choice and word or inputs.write({ input }, 1))
  end
  local slighted = find_slighted(chart(puzzle, moves, most))
  puzzle.load(case.start)
  return slighted and cross_examine(case.world, puzzle, way_through(slighted))
end

return help
