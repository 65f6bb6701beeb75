-- A run of a `step` mode as a puzzle: a move is a press, played through the real rules.

local Presses = require("solve.search.presses")
local context = require("plugins.context")
local events = require("sim.events")
local recall = require("solve.search.recall")
local schema = require("lib.schema")
local tables = require("lib.tables")

---@class RunPuzzle: Puzzle
---@field presses Presses
---@field reads Reads For taps to add to.
---@field release fun(world: World)
---@field restless boolean? The position has changed between two moves.

local RELEASE = {}
local LONGEST_FREEZE = 36000 -- ticks

---@param world World
---@param level integer
---@return "won"|"lost"|nil
local function ending(world, level)
  local state = world.state
  if state.level > level or state.outcome == "won" then return "won" end
  return state.outcome ~= "running" and "lost" or nil
end

---Lets go of the keys for a tick, unless none can pass.
---@param world World
---@return integer ticks
local function release(world)
  if world.state.dialogs[1] or world.state.outcome ~= "running" then return 0 end
  world:step(RELEASE)
  return 1
end

---Waits until a press would be heard. The player has no say meanwhile, so it is part of the move.
---@param world World
---@param level integer
---@return integer ticks
local function thaw(world, level)
  local ticks = 0
  while world.state.players[1].frozen and world.state.level == level and ticks < LONGEST_FREEZE do
    if release(world) == 0 then break end
    ticks = ticks + 1
  end
  return ticks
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
---@field skipped table<string, true>? Actions that are not tried.
---@field plain boolean? Every move is played through the rules, and reached by replaying.
---@field unaided boolean? The rules' `estimate` and `hopeless` are not asked.
---@field after_move fun() Follows each that the rules have played.

local puzzle = { ending = ending, release = release, thaw = thaw }

---@param world World
---@param level integer The one to clear.
---@param terms PuzzleTerms
---@return RunPuzzle
function puzzle.new(world, level, terms)
  local presses, omit = Presses.new(world, terms.fussy, terms.skipped), terms.omit
  local all, reads, after_move = presses.all, {}, terms.after_move
  local self = { presses = presses, reads = reads, release = release }
  self.estimate = terms.unaided and no_estimate or estimator(world)

  function self.moves()
    return presses:possible()
  end

  function self.play(move)
    local read_before = next(reads) and tables.merge(reads)
    world:step(all[move].inputs)
    thaw(world, level)
    -- A hook that may only read draws its random numbers by the tick.
    reads.tick, context.peeker = reads.tick or context.peeker, nil
    local result = ending(world, level)
    if result == "won" then
      -- Whatever it read, say to score the level, no shorter way can have depended on.
      for what in next, reads do
        reads[what] = read_before and read_before[what]
      end
    end
    after_move()
    return result
  end

  function self.rest()
    local state = world.state
    local may_change = world.listeners.on_tick or state.things_move or state.players[1].frozen
    local before = may_change and world:position(omit)
    release(world)
    if not before then return end
    self.restless = self.restless or before ~= world:position(omit)
    after_move()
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
