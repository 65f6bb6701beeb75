-- On small random levels of the stock pieces, the solver agrees with a brute force that shares no
-- code with it. MW_PUZZLES is how many to try, and MW_FIRST_PUZZLE the seed to begin with.

local json = require("dkjson")
local model = require("support.puzzle_model")
local play = require("support.play")
local scratch = require("support.scratch")
local solver = require("host.solver")

local COUNT = tonumber(os.getenv("MW_PUZZLES")) or scratch.seeds(25)
local FIRST = tonumber(os.getenv("MW_FIRST_PUZZLE")) or 1
local MOST_POSITIONS = 600

local PAIRS = { { "plate", "door" }, { "switch", "shutter" }, { "glass_key", "lock" } }
local OPPOSITE = { up = "down", right = "left", down = "up", left = "right" }
local DIRECTIONS = { "up", "right", "down", "left" }

local random = math.random

local function chance(share)
  return random() < share
end

local function pick(list)
  return list[random(#list)]
end

local function shuffled(list)
  local new = {}
  for i, item in ipairs(list) do
    table.insert(new, random(i), item)
  end
  return new
end

-- The rules forwards and backwards, each way with and without the exit.
local MODES = [[
local lists = { {}, {} }
for name in ("exit blocks plates switches keys ice crumbling signs stalker"):gmatch("%S+") do
  table.insert(lists[1], rules[name]())
  table.insert(lists[2], 1, rules[name]())
end
for n, list in ipairs(lists) do
  mw.mode({ id = "exit" .. n, move = { style = "step" }, rules = list })
  mw.mode({ id = "goals" .. n, extends = "exit" .. n, remove = { "exit" } })
end
]]

local function lay_passages(level)
  local cells, open, walls = level.size[1] * level.size[2], {}, pick({ 0.05, 0.15, 0.25 })
  local one_way = pick({ 0, 0, 0.1 })
  for cell = 1, cells do
    for _, direction in ipairs({ "right", "down" }) do
      local to = model.beside(level, cell, direction)
      if to and not chance(walls) then
        open[cell .. direction], open[to .. OPPOSITE[direction]] = true, true
        table.insert(chance(one_way) and level.one_way or level.links, shuffled({ cell, to }))
      end
    end
  end
  local ends = {}
  for _ = 1, pick({ 0, 0, 10, 30 }) do
    local from, to, direction = random(cells), random(cells), pick(DIRECTIONS)
    local fits = not (from == to or ends[from] or ends[to] or open[from .. direction])
    for _, side in ipairs(DIRECTIONS) do
      fits = fits and model.beside(level, from, side) ~= to
    end
    if fits and not open[to .. OPPOSITE[direction]] then
      local portal = { from = from, to = to, direction = direction, one_way = chance(0.3) or nil }
      portal.back = not portal.one_way and OPPOSITE[direction] or nil
      ends[from], ends[to], level.portals[#level.portals + 1] = true, true, portal
    end
  end
end

local function lay_things(level, has_exit)
  local cells, things, ground = {}, level.things, {}
  for cell = 1, level.size[1] * level.size[2] do
    cells[cell] = cell
  end
  local free, colours = shuffled(cells), pick({ { "red" }, { "red", "blue" } })
  local function lay(kind, count, coloured)
    for _ = 1, math.min(count, #free) do
      local thing = { kind = kind, cell = table.remove(free), colour = coloured and pick(colours) }
      thing.open = kind == "shutter" and chance(0.4) or nil
      ground[thing.cell], things[#things + 1] = kind, thing
    end
  end
  local goals = has_exit and pick({ 0, 0, 1 }) or pick({ 1, 1, 2 })
  lay("exit", has_exit and 1 or 0)
  lay("goal", goals)
  for _, pair in ipairs(PAIRS) do
    if chance(0.4) then
      lay(pair[1], random(2), true)
      lay(pair[2], random(3), true)
    end
  end
  lay("crumbling", pick({ 0, 0, 2, 4 }))
  lay("hole", pick({ 0, 0, 1, 2 }))
  lay("sign", pick({ 0, 1 }))

  local icy = pick({ 0, 0, 0.3, 0.8 })
  local standing = { "start", "block" }
  for _ = 2, goals + pick({ -1, 0, 0, 0, 1, 1 }) do
    standing[#standing + 1] = "block"
  end
  for _ = 1, pick({ 0, 0, 0, 1, 1, 2 }) do
    standing[#standing + 1] = "stalker"
  end
  for _, cell in ipairs(shuffled(cells)) do
    local under = ground[cell]
    if under ~= "hole" and under ~= "crumbling" and chance(icy) then
      things[#things + 1] = { kind = "ice", cell = cell }
    end
    if standing[1] and under ~= "hole" and under ~= "lock" then
      things[#things + 1] = { kind = table.remove(standing, 1), cell = cell }
    end
  end
end

local function random_level(has_exit)
  local level = { format = 2, shape = "square", size = { random(3, 6), random(3, 5) } }
  level.wrap = chance(0.2) and pick({ "cylinder", "torus" }) or nil
  level.links, level.one_way, level.portals, level.things = {}, {}, {}, {}
  lay_passages(level)
  lay_things(level, has_exit)
  return level
end

describe("random puzzles", function()
  local catalog = play.catalog(MODES)

  ---Many are trivial, so most of those are passed over.
  local function next_puzzle()
    while true do
      local has_exit = chance(0.5)
      local level = random_level(has_exit)
      local options = { every = pick({ "goal", "goal", "block" }), steps = pick({ 1, 2, 2 }) }
      local fewest = model.fewest(level, options, MOST_POSITIONS)
      local wanted = fewest and math.min(1, fewest * fewest / 60) or fewest == false and 0.15 or 0
      if chance(wanted) then return level, options, fewest, has_exit end
    end
  end

  it("get the verdicts and the moves that a brute force gives", function()
    local tally, longest = { solved = 0, unsolvable = 0, refused = 0 }, 0
    for seed = FIRST, FIRST + COUNT - 1 do
      math.randomseed(seed)
      local level, options, fewest, has_exit = next_puzzle()
      local text = json.encode(level)
      local ran, answer = pcall(solver.solve, catalog, {
        mode = (has_exit and "exit" or "goals") .. random(2),
        level = scratch.file("level.json", text),
        set = { "blocks.every=" .. options.every, "stalker.steps=" .. options.steps },
        headless = true,
      }, { positions = 100 * MOST_POSITIONS })
      local about = json.encode({ seed, options, ran and answer.solution or {} }) .. text
      if not ran then
        assert.matches("unreachable", answer.message or answer, 1, true, about)
        answer = { verdict = "refused" }
        assert.is_false(fewest, about)
      elseif fewest then
        assert.same(
          { "solved", fewest, true },
          { answer.verdict, answer.moves, answer.fewest },
          about
        )
        assert.equal("won", model.play(level, options, answer.solution), about)
      else
        assert.same({ "unsolvable" }, { answer.verdict, answer.reason }, about)
      end
      tally[answer.verdict], longest = tally[answer.verdict] + 1, math.max(longest, fewest or 0)
    end
    if os.getenv("MW_PUZZLES") then print(json.encode(tally), "longest", longest) end
  end)
end)
