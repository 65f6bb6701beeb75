-- Finds the fields that make every position new, such as a count of moves or a history. It walks in
-- circles, and sees what never comes round again.

local random = require("plugins.random")
local tables = require("lib.tables")

local counters = {}

local STEPS, CIRCLES, LAPS = 600, 12, 40

---A field that a position could leave out.
---@class Counter
---@field holder "run"|"players"|"things"|"rules"
---@field rule string?
---@field field string
---@field words string For the answer.

local OF_THING = { id = true, kind = true, cell = true, spot = true, motion = true, facing = true }

---@param world World
---@param into table<string, Counter> By their words.
local function note_fields(world, into)
  local function add(holder, rule, field, words)
    into[words] = into[words] or { holder = holder, rule = rule, field = field, words = words }
  end
  add("run", nil, "score", "the score")
  add("run", nil, "saved", "the data of run:saved()")
  add("players", nil, "steps", "the player's count of steps")
  for _, instance in ipairs(world.rules) do
    for _, part in ipairs({ "state", "run_state" }) do
      local state = rawget(instance.self, part)
      for field in pairs(type(state) == "table" and state or {}) do
        local words = ("self.%s.%s of rule %s"):format(part, field, instance.name)
        if type(field) == "string" then add("rules", instance.name, field, words) end
      end
    end
    add("rules", instance.name, "random", "the random stream of rule " .. instance.name)
  end
  for _, thing in ipairs(world.state.things) do
    for field in pairs(thing) do
      if not OF_THING[field] then
        add("things", nil, field, ('the "%s" of things'):format(field))
      end
    end
  end
end

---@param omit Omissions
---@param list Counter[]
---@param spared Counter?
---@return Omissions wider With those of the list left out too.
function counters.leave_out(omit, list, spared)
  local wider = tables.merge(omit, { rules = tables.merge(omit.rules) })
  for _, counter in ipairs(list) do
    local holder = counter.rule and wider.rules or wider
    local key = counter.rule or counter.holder
    if counter ~= spared and holder[key] ~= true then
      holder[key] = tables.merge(holder[key], { [counter.field] = true })
    end
  end
  return wider
end

---@alias Footprint { saved: any, move: integer?, position: string? }

---A random walk from here, which takes back any move that ends the game.
---@param world World
---@param puzzle Puzzle
---@return Footprint[] walk Each position, and the move that led to it.
---@return Counter[] fields All that it saw.
local function wander(world, puzzle)
  local dice, walk, fields = random.new(0), { { saved = puzzle.save() } }, {}
  for _ = 1, STEPS do
    local move = dice:pick(puzzle.moves())
    if not move then break end
    if puzzle.play(move) then
      puzzle.load(walk[#walk].saved)
    else
      puzzle.rest()
      walk[#walk + 1] = { saved = puzzle.save(), move = move }
      note_fields(world, fields)
    end
  end
  local list = {}
  for i, words in ipairs(tables.names(fields)) do
    list[i] = fields[words]
  end
  return walk, list
end

---Whether each lap of a stretch of the walk ends in a position of its own.
---@param world World
---@param puzzle Puzzle
---@param circle table[]
---@param omit Omissions
---@return boolean
local function never_repeats(world, puzzle, circle, omit)
  local seen = {}
  puzzle.load(circle[1].saved)
  for _ = 1, LAPS do
    local position = world:position(omit)
    if seen[position] then return false end
    seen[position] = true
    for i = 2, #circle do
      if not tables.index(puzzle.moves(), circle[i].move) then return false end
      if puzzle.play(circle[i].move) then return false end
      puzzle.rest()
    end
  end
  return true
end

---The actions that have only ever led back along the walk, as an undo does.
---@param puzzle RunPuzzle
---@param walk Footprint[]
---@return table<string, true>
local function find_retreats(puzzle, walk)
  local seen, retreats, advances = {}, {}, {}
  for i, stop in ipairs(walk) do
    local actions = stop.move and (puzzle.presses.all[stop.move].inputs[1] or {}).actions
    if actions and stop.position ~= walk[i - 1].position then
      (seen[stop.position] and retreats or advances)[actions[1]] = true
    end
    seen[stop.position] = true
  end
  for action in pairs(advances) do
    retreats[action] = nil
  end
  return retreats
end

---@param world World At the position to start from.
---@param puzzle RunPuzzle
---@param omit Omissions What its positions leave out already.
---@return Counter[]
---@return table<string, true> retreats
function counters.find(world, puzzle, omit)
  local walk, fields = wander(world, puzzle)
  local bare, last_at, circles = counters.leave_out(omit, fields), {}, {}
  for i, stop in ipairs(walk) do
    puzzle.load(stop.saved)
    local position = world:position(bare)
    local length = i - (last_at[position] or i)
    -- One of each length, as most are a bump or a step there and back.
    if length > 0 and length <= CIRCLES and not circles[length] then
      circles[length] = table.move(walk, last_at[position], i, 1, {})
    end
    last_at[position], stop.position = i, position
  end

  local found = {}
  for _, field in ipairs(fields) do
    local alone = counters.leave_out(omit, fields, field)
    for _, circle in pairs(circles) do
      local grows = never_repeats(world, puzzle, circle, alone)
      if grows and not never_repeats(world, puzzle, circle, bare) then
        found[#found + 1] = field
        break
      end
    end
  end
  return found, find_retreats(puzzle, walk)
end

---@param found Counter[]
---@return string
function counters.explain(found)
  local words, can_tally = tables.pluck(found, "words"), false
  for _, counter in ipairs(found) do
    can_tally = can_tally or (counter.rule ~= nil and counter.field ~= "random")
  end
  return ("%s %s every position new%s"):format(
    table.concat(words, " and "),
    found[2] and "each make" or "makes",
    can_tally and " (a field that decides nothing belongs in its rule's tallies)" or ""
  )
end

return counters
