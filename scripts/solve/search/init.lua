-- Searches the positions of a `step` mode by running its rules, a slice at a time.
--
-- The first pass supposes that the rules depend on little, and each that is proved wrong gives way
-- to one that supposes less. Some of it can be tested only by samples, so where a mod has a say in
-- moves, what is found is just a claim until a strict pass, which supposes none of it, agrees.

local Pass = require("solve.search.pass")
local Suspects = require("solve.search.suspects")
local clocks = require("solve.search.clocks")
local defer = require("lib.defer")
local likeness = require("solve.search.likeness")
local play_solution = require("solve.search.solution")
local puzzles = require("solve.search.puzzle")
local tables = require("lib.tables")

---@class Answer
---@field verdict "solved"|"unsolvable"|"unknown"
---@field positions integer
---@field moves integer?
---@field fewest boolean?
---@field solution string[]?
---@field script string? The solution as an input script.
---@field reason string? Why it is unknown, or may not be the fewest.

---@class SearchOptions
---@field positions integer
---@field unaided boolean? Asks no rule for its `estimate` or `hopeless`.
---@field plain boolean? Plays every move through the rules, which is slow.
---@field thorough boolean? A small level gets a strict pass for its fewest moves too.
---@field pause fun()? Is called between any two moves that the rules play, and may yield.

---@class Search: Case
---@field lead integer The ticks that it waited, to start with no key held.
---@field pass Pass
---@field omit Omissions That pass's.
---@field claim Answer? What a strict pass is to prove.
---@field answer Answer?
local Search = {}
Search.__index = Search

local SMALL = 5000 -- positions, for which playing every move is soon done

---@param self Search
---@param most integer?
local function begin_pass(self, most)
  if self.pass then self.pass:close() end
  self.pass = Pass.new(self, math.min(self.options.positions, most or math.maxinteger))
  self.omit = self.pass.omit
end

---@param self Search
---@param answer Answer
local function finish(self, answer)
  local doubt = self.found.doubt
  if answer.verdict == "solved" then
    answer.fewest, answer.reason = not doubt, doubt
  end
  self.answer = answer
  if self.pass then self.pass:close() end
end

---@param world World
---@return Answer? answer If there is nothing to search.
local function foregone(world)
  local outcome, reason = world.state.outcome, nil
  if not world.style.turns then
    reason = ('only the "step" style can be searched, not "%s"'):format(world.recipe.move.style)
  elseif world.state.players[2] then
    reason = "only a game for one player can be searched"
  elseif outcome ~= "running" and outcome ~= "won" then
    return { verdict = "unsolvable", positions = 1 }
  end
  return reason and { verdict = "unknown", positions = 0, reason = reason }
end

---Has the world come back to where it is now, at the end of a block.
---@param world World
local function bookmark(world)
  local here = world:save()
  return defer(function()
    world:load(here)
  end)
end

---Begins at the world's present position, and leaves the world there.
---@param world World
---@param options SearchOptions
---@return Search
function Search.new(world, options)
  local self = setmetatable({ world = world, options = options, answer = foregone(world) }, Search)
  if self.answer then return self end
  local _ <close> = bookmark(world)
  local player = world.state.players[1]
  self.level, self.suspects = world.state.level, Suspects.new(world)
  self.lead = puzzles.thaw(world, self.level)
  if player.push or player.actions then self.lead = self.lead + puzzles.release(world) end
  self.start, self.places = world:save(), likeness.places(world)
  self.found = {
    reads = {},
    counters = {},
    clocks = clocks.find(world),
    ordered = world.listeners.drive ~= nil, -- creatures move in the order of their age
  }
  local at_once = (self.lead > 0 or world.listeners.on_tick or world.state.outcome == "won")
    and play_solution(self, self.lead, {})
  if at_once then
    finish(self, tables.merge(at_once, { positions = 1 }))
  else
    begin_pass(self)
  end
  return self
end

---Ends the search with what it has.
---@param cause string
---@return Answer
function Search:abandon(cause)
  local claim, doubt = self.claim, self.found and self.found.doubt
  if self.answer then return self.answer end
  if claim and claim.verdict == "solved" then
    finish(self, claim)
  else
    cause = claim and cause .. ", in proving that the order of things makes no difference" or cause
    local reason = doubt and ("%s, and %s"):format(doubt, cause) or cause
    finish(self, { verdict = "unknown", positions = self.pass:size(), reason = reason })
  end
  return self.answer
end

---Takes a pass's result for the answer, unless it has yet to be proved.
---@param self Search
---@param result Answer
local function consider(self, result)
  local found, claim, size = self.found, self.claim, self.pass:size()
  local agrees = claim and claim.verdict == result.verdict and claim.moves == result.moves
  result.positions = claim and agrees and claim.positions or size
  local is_small, is_solved = size <= SMALL, result.verdict == "solved"
  local worth_proof = not is_solved or (self.options.thorough and is_small)
  if found.strict or found.doubt or not (self.suspects.in_play and worth_proof) then
    return finish(self, result)
  end
  self.claim, found.strict, found.plain = result, true, is_small
  begin_pass(self, is_solved and 2 * SMALL or nil)
end

---@param self Search
local function on_solved(self)
  local found, answer = self.found, play_solution(self, self.lead, assert(self.pass:presses()))
  if answer then return consider(self, answer) end
  if found.retreats then
    found.retreats = nil
  elseif found.clocks[1] then
    found.clocks, found.timed = {}, true
  elseif not (found.strict or found.doubt) then
    found.strict, found.plain = true, true
  else
    return self:abandon("a solution failed when it was played")
  end
  begin_pass(self)
end

---Goes on from the end of a pass.
---@param self Search
local function conclude(self)
  local pass, doubt = self.pass, self.found.doubt
  if pass.outcome == "mistaken" then
    begin_pass(self, pass.most)
  elseif pass.outcome == "solved" then
    on_solved(self)
  elseif pass.outcome == "full" then
    self:abandon(("it reached the bound of %d positions"):format(pass.most))
  elseif pass.outcome == "no memory" then
    self:abandon("it ran out of memory")
  elseif self.found.retreats then
    self.found.retreats = nil
    begin_pass(self)
  elseif self.claim and self.claim.verdict == "solved" then
    finish(self, self.claim)
  else
    local verdict = doubt and "unknown" or "unsolvable"
    consider(self, { verdict = verdict, positions = pass:size(), reason = doubt })
  end
end

---Expands some more positions. The world is left exactly as it was found, even by an error.
---@param count integer
---@return Answer? answer Once there is one.
function Search:advance(count)
  local _ <close> = not self.answer and bookmark(self.world)
  while count > 0 and not self.answer do
    count = self.pass:advance(count)
    if self.pass.outcome then conclude(self) end
  end
  return self.answer
end

---How far it has got.
---@return integer positions
---@return integer moves No solution has fewer.
function Search:progress()
  local tree = self.pass.tree
  return self.pass:size(), tree and math.min(tree.best, tree.worst) or 0
end

---After an error, the moves that led to it, if they are known.
---@return string[]?
function Search:trail()
  local presses = self.pass and self.pass:presses()
  return presses and tables.pluck(presses, "word")
end

return Search
