-- Works out, a moment at a time, what to tell a player about a position. It remembers every
-- position on each way that it finds, so following its advice needs no more searching.

local Search = require("solve.search")
local World = require("solve.world")
local aids = require("sim.world.aids")
local defer = require("lib.defer")
local inputs = require("sim.inputs")
local past = require("sim.past")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

---A run as it stands, and how it came there.
---@class Question: Stored
---@field journal Journal?

---@class Adviser
---@field spec RunSpec
---@field known table<string, mw.Advice> By position.
---@field omit Omissions? What the last search left out of those.
---@field level integer?
---@field advice mw.Advice So far.
---@field work thread?
---@field searching string? The position asked about, while that is being searched.
---@field deadline number
local Adviser = {}
Adviser.__index = Adviser

local POSITIONS = 500000
local SLICE = 16 -- positions between two looks at the clock
local THINKING, UNKNOWN = { verdict = "thinking" }, { verdict = "unknown" }
local UNSOLVABLE = { verdict = "unsolvable" }

---@param spec RunSpec
---@return Adviser
function Adviser.new(spec)
  return setmetatable({ spec = spec, known = {}, advice = THINKING, deadline = 0 }, Adviser)
end

---@param self Adviser
local function pause_if_late(self)
  if sandbox.clock() >= self.deadline then coroutine.yield() end
end

---A world to search. Nothing else uses it, so it can wait for the next frame before any step.
---@param self Adviser
---@param question Question
---@param back integer? Moves to take back.
---@return World?
local function world_at(self, question, back)
  local mark = back and question.journal and past.get(question.journal.past, back)
  if back and not mark then return nil end
  local world = World.restore(self.spec, question)
  world.trial = true
  if mark then aids.go_back(world, mark) end
  function world.step(_, given)
    if coroutine.running() == self.work then pause_if_late(self) end
    return World.step(world, given)
  end
  return world
end

---What a line of a solution has the player do; nil if it only lets time pass.
---@param world World
---@param stretch Stretch
---@return table?
local function describe(world, stretch)
  local input, dialog = stretch.seats[1], world.state.dialogs[1]
  if dialog then return { choice = stretch.choice, label = dialog.choices[stretch.choice] } end
  if input.actions then
    return { action = input.actions[1], label = registry.find("action", input.actions[1]).label }
  end
  local from = world.state.players[1].cell
  local cell = input.target or input.direction and world.maze:toward(from, input.direction)
  local found = { direction = input.direction, cell = cell, wait = input.wait }
  return next(found) and found
end

---@param self Adviser
---@param world World Where the solution starts.
---@param answer Answer
---@return mw.Advice first
local function learn_way(self, world, answer)
  local left, first = answer.moves, nil
  for _, stretch in ipairs(inputs.read(answer.script, "a solution", 1, world.mode.plugin)) do
    local advice = describe(world, stretch)
    if advice then
      advice.verdict, advice.moves, left = "solved", left, left - 1
      self.known[world:position(self.omit)] = advice
      first = first or advice
    end
    if stretch.choice then world:step({ choice = stretch.choice }) end
    for _ = 1, stretch.ticks do
      world:step(stretch.seats)
    end
  end
  return first or { verdict = "unknown" } -- it is won without a move
end

---@param self Adviser
---@param world World
---@return mw.Advice
local function judge(self, world)
  local known = self.known[world:position(self.omit)]
  if known then return known end
  local search, answer = Search.new(world, { positions = POSITIONS }), nil
  local _ <close> = defer(function()
    search:abandon("the player has moved on") -- which frees its memory
  end)
  while not answer do
    pause_if_late(self)
    answer = search:advance(SLICE)
  end
  self.omit, self.searching = search.omit, nil
  local position = world:position(self.omit)
  if answer.verdict ~= "solved" then
    self.known[position] = answer.verdict == "unsolvable" and UNSOLVABLE or UNKNOWN
    return self.known[position]
  end
  -- The first press may come only after a wait, and so in another position.
  self.known[position] = learn_way(self, world, answer)
  return self.known[position]
end

---The fewest moves to take back, as far as that can be found. It looks twice as far each time, and
---then halves the gap.
---@param self Adviser
---@param question Question
---@return integer?
local function way_back(self, question)
  local lost, won = 0, nil
  local journal = question.journal
  local most = journal and math.min(journal.moves, past.depth(journal.past)) or 0
  while lost < (won and won - 1 or most) do
    local back = won and (lost + won) // 2 or math.min(most, math.max(1, 2 * lost))
    pause_if_late(self)
    if judge(self, assert(world_at(self, question, back))).verdict == "solved" then
      won = back
    else
      lost = back
    end
  end
  return won
end

---@param self Adviser
---@param question Question
---@param world World
local function advise(self, question, world)
  pause_if_late(self)
  -- No move makes up for a hopeless position, but a restart does.
  local before = question.journal and question.journal.moves > 0 and world_at(self, question, 1)
  if before and self.known[before:position(self.omit)] == UNSOLVABLE then
    self.known[world:position(self.omit)] = UNSOLVABLE
  end
  self.advice = judge(self, world)
  self.searching = nil
  if self.advice ~= UNSOLVABLE then return end
  self.advice = tables.merge(UNSOLVABLE, { looking = true })
  self.advice = tables.merge(UNSOLVABLE, { back = way_back(self, question) })
end

---Turns to another position.
---@param self Adviser
---@param question Question
local function consider(self, question)
  local world = assert(world_at(self, question))
  local position = world:position(self.omit)
  if self.work and position == self.searching then return end
  if self.work then coroutine.close(self.work) end
  if world.state.level ~= self.level then
    self.known, self.level = {}, world.state.level
  end
  local known = self.known[position]
  if known and known ~= UNSOLVABLE then
    self.advice, self.searching, self.work = known, nil, nil
    return
  end
  self.advice, self.searching = THINKING, position
  self.work = coroutine.create(function()
    advise(self, question, world)
  end)
end

---@param seconds number
---@param question Question? Nil goes on with the last.
---@return mw.Advice
---@return boolean done
function Adviser:think(seconds, question)
  self.deadline = sandbox.clock() + seconds
  if question then consider(self, question) end
  if self.work and not coroutine.resume(self.work) then
    -- A move that the player has not made is no reason to stop the game.
    self.advice = self.advice.verdict == "unsolvable" and UNSOLVABLE or UNKNOWN
  end
  if self.work and coroutine.status(self.work) == "dead" then
    coroutine.close(self.work)
    self.work = nil
  end
  return self.advice, self.work == nil
end

return Adviser
