-- A run of a `step` mode as a puzzle: a move is a press, played through the real rules.

local Presses = require("solve.search.presses")
local context = require("plugins.context")
local events = require("sim.events")
local recall = require("solve.search.recall")
local schema = require("lib.schema")
local taps = require("solve.search.taps")

---@class RunPuzzle: Puzzle
---@field presses Presses
---@field reads Reads
---@field release fun(world: World)
---@field restless boolean? The position has changed between two moves.
---@field enter fun(): fun() Readies the world to be searched, and gives the way to undo that.

local RELEASE = {}
local LONGEST_FREEZE = 36000 -- ticks

---Lets go of the keys, and waits until another would be heard.
---@param world World
---@return integer ticks
local function release(world)
  local ticks = 0
  while not world.state.dialogs[1] and world.state.outcome == "running" do
    world:step(RELEASE)
    ticks = ticks + 1
    if not world.state.players[1].frozen or ticks == LONGEST_FREEZE then break end
  end
  return ticks
end

---@param world World
---@param level integer
---@return "won"|"lost"|nil
local function ending(world, level)
  local state = world.state
  if state.level > level or state.outcome == "won" then return "won" end
  return state.outcome ~= "running" and "lost" or nil
end

---A time limit can only spoil a solution, and every solution is played with it in the end. So a
---search stops the clock.
---@param world World
---@return fun() restart
local function stop_clocks(world)
  local listeners = world.listeners
  local ticking, kept = listeners.on_tick, {}
  for _, instance in ipairs(ticking or {}) do
    if not instance.rule.time_limit then kept[#kept + 1] = instance end
  end
  listeners.on_tick = kept[1] and kept or nil
  return function()
    listeners.on_tick = ticking
  end
end

---@param world World
---@return fun(): number
local function estimator(world)
  local most = 0
  local function says_yes(_, answer)
    return answer and true
  end
  local function take_most(rule, answer)
    if answer == nil then return end
    if type(answer) ~= "number" or answer ~= answer then
      schema.expect(answer, "number", "the estimate of rule " .. rule.name)
    end
    if answer > most then most = answer end
  end
  return function()
    if events.ask(world, "hopeless", says_yes) then return math.huge end
    most = 0
    events.ask(world, "estimate", take_most)
    return most
  end
end

local function no_estimate()
  return 0
end

---@class PuzzleTerms
---@field omit Omissions
---@field fussy boolean?
---@field plain boolean? Every move is played through the rules, and reached by replaying.
---@field unaided boolean? The rules' `estimate` and `hopeless` are not asked.

local puzzle = { release = release, ending = ending }

---@param world World
---@param level integer The one to clear.
---@param terms PuzzleTerms
---@return RunPuzzle
function puzzle.new(world, level, terms)
  local presses, omit = Presses.new(world, terms.fussy), terms.omit
  local all, reads = presses.all, {}
  local self = { presses = presses, reads = reads, release = release }
  self.estimate = terms.unaided and no_estimate or estimator(world)

  function self.enter()
    local remove_taps, restart_clocks = taps(world, reads), stop_clocks(world)
    return function()
      restart_clocks()
      remove_taps()
    end
  end

  function self.moves()
    return presses:possible()
  end

  function self.play(move)
    context.peeker = nil
    world:step(all[move].inputs)
    -- A hook that may only read draws its random numbers by the tick.
    reads.tick = reads.tick or context.peeker
    return ending(world, level)
  end

  function self.rest()
    local state = world.state
    local may_change = world.listeners.on_tick or state.things_move or state.players[1].frozen
    local before = may_change and world:position(omit)
    release(world)
    self.restless = self.restless or (before and before ~= world:position(omit))
  end

  function self.position()
    return world:position(omit)
  end

  function self.save()
    return world:save()
  end

  function self.load(saved)
    world:load(saved)
  end

  function self.sketch()
    return not terms.plain and recall(world, self, omit) or nil
  end

  return self
end

return puzzle
