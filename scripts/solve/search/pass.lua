-- One search from the start, on what has been learnt of the rules so far. It ends early if they
-- turn out to depend on more than it supposed.

local Tree = require("solve.search.tree")
local clocks = require("solve.search.clocks")
local counters = require("solve.search.counters")
local defer = require("lib.defer")
local likeness = require("solve.search.likeness")
local puzzles = require("solve.search.puzzle")
local sandbox = require("lib.sandbox")
local taps = require("solve.search.taps")
local terms_for = require("solve.search.terms")

---What the passes of one search share.
---@class Case
---@field world World
---@field options SearchOptions
---@field start Moment
---@field level integer
---@field places table<integer, Cell> Of the things, at the start.
---@field suspects Suspects
---@field found Findings

---@class Pass
---@field case Case
---@field most integer Positions to store.
---@field omit Omissions
---@field puzzle RunPuzzle
---@field tree Tree? From its first slice.
---@field expanded integer
---@field due integer When it next tests what it supposes.
---@field probed boolean? It has looked for counters, or is not to.
---@field growing boolean? The move being tried is the tree's.
---@field outcome "solved"|"exhausted"|"full"|"no memory"|"mistaken"|nil
local Pass = {}
Pass.__index = Pass

local SAMPLE_GROWTH, MOST_UNSAMPLED = 16, 16384 -- each stretch is a sixteenth of all before it
local PROBE_AT = 10000 -- positions
local KEPT = { "score", "steps", "facing", "bumped", "held", "vision" } -- which terms can allow for

---@param self Pass
---@return string?
local function find_doubt(self)
  local case, reads = self.case, self.puzzle.reads
  local named, culprit = case.suspects.named, case.suspects:culprit()
  local timekeeper = reads.tick or reads.motion or named.motion
  return culprit and ("rule %s keeps state outside self.state"):format(culprit)
    or timekeeper and ("rule %s depends on the time between moves"):format(timekeeper)
    or reads.held and ("rule %s depends on which keys are held together"):format(reads.held)
    or named.revision and ("rule %s depends on the maze's revision"):format(named.revision)
    or self.puzzle.restless and case.found.timed and "the shortest way outlasts the time limit"
    or self.puzzle.restless and "a rule changes the run between moves"
    or nil
end

---Begins at the case's start, and leaves the world there.
---@param case Case
---@param most integer
---@return Pass
function Pass.new(case, most)
  local found, pause = case.found, case.options.pause
  local self = setmetatable({ case = case, most = most, expanded = 0, due = 0 }, Pass)
  case.world:load(case.start)
  local terms = terms_for(case)
  function terms.after_move()
    sandbox.renew()
    if found.strict then found.doubt = found.doubt or find_doubt(self) end
    if pause then pause() end
  end
  self.omit, self.puzzle = terms.omit, puzzles.new(case.world, case.level, terms)
  self.probed = found.strict or found.timed or found.counters[1] ~= nil
  return self
end

---Tests what the pass supposes, at the position that the world is in.
---@param self Pass
---@return boolean mistaken
local function sample(self)
  local case, found, mistaken = self.case, self.case.found, false
  if not self.omit.ordered then
    local groups = likeness.groups(case.world, case.places)
    mistaken = groups[1] ~= nil and likeness.matters(self.puzzle, groups, self.expanded)
    found.ordered = mistaken
  end
  for _, what in ipairs(KEPT) do
    local reader = not found.reads[what] and self.puzzle.reads[what]
    if reader then
      found.reads[what], mistaken = reader, true
    end
  end
  found.doubt = found.doubt or find_doubt(self)
  return mistaken
end

---Samples every position on the way to the solution, since that is where the rules count most.
---@param self Pass
---@return boolean mistaken
local function sample_solution(self)
  local puzzle, solution = self.puzzle, self.tree.solution or {}
  puzzle.load(self.case.start)
  for i = 1, #solution do
    if sample(self) then return true end
    if i == #solution or puzzle.play(solution[i]) then break end
    puzzle.rest()
  end
  return false
end

---Leaves out any field that makes every position new. Solutions can then be found, but not proofs.
---@param self Pass
---@return boolean mistaken
local function probe(self)
  local case, found = self.case, self.case.found
  self.probed = true
  case.world:load(case.start)
  local fields, retreats = counters.find(case.world, self.puzzle, self.omit)
  if not fields[1] then return false end
  found.counters, found.retreats, found.doubt = fields, retreats, counters.explain(fields)
  return true
end

---@param self Pass
---@return boolean mistaken
local function review(self)
  local tree = self.tree --[[@as Tree]]
  if tree.solution then return sample_solution(self) end
  self.due = self.expanded + math.min(MOST_UNSAMPLED, self.expanded // SAMPLE_GROWTH + 1)
  self.case.world:load(tree:latest())
  if sample(self) then return true end
  local crowded = tree.outcome == "full" or tree.met:size() >= PROBE_AT
  return crowded and not self.probed and probe(self)
end

---Expands some more positions, and leaves the world anywhere.
---@param count integer
---@return integer left Of the count.
function Pass:advance(count)
  local case, world = self.case, self.case.world
  world:load(case.start)
  local _ <close> = defer(clocks.stop(world, case.found.clocks))
  local _ <close> = defer(taps(world, self.puzzle.reads))
  if not self.tree then
    self.puzzle.rest() -- as the tree will after every move, to see whether the run keeps still
    world:load(case.start)
    self.tree = Tree.new(self.puzzle, self.most)
  end
  while count > 0 and not self.outcome do
    local stride = math.min(count, self.due - self.expanded)
    self.growing = true
    local over = self.tree:grow(stride)
    self.growing, self.expanded, count = false, self.expanded + stride, count - stride
    sandbox.renew()
    if over or self.expanded == self.due then
      self.outcome = review(self) and "mistaken" or self.tree.outcome
    end
  end
  return count
end

---@return integer
function Pass:size()
  return self.tree and self.tree.met:size() or 0
end

---The presses of the solution; or with none, those up to the one that was being tried.
---@return Press[]?
function Pass:presses()
  local tree, presses = self.tree, {}
  local moves = tree and (tree.solution or self.growing and tree:way())
  if not moves then return nil end
  for i, move in ipairs(moves) do
    presses[i] = self.puzzle.presses.all[move]
  end
  return presses
end

---Frees its memory now.
function Pass:close()
  if self.tree then self.tree:clear() end
end

return Pass
