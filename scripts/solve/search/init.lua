-- Searches the positions of a `step` mode by running its rules, a slice at a time.
--
-- It begins by supposing that the rules depend on little. When one turns out to read more, the
-- search starts again with that in the position; where it cannot be, the answer claims less.

local Tree = require("solve.search.tree")
local counters = require("solve.search.counters")
local likeness = require("solve.search.likeness")
local puzzles = require("solve.search.puzzle")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")
local terms_for = require("solve.search.terms")
local watch = require("plugins.loader.watch")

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

---@class Search
---@field world World
---@field options SearchOptions
---@field start Moment
---@field lead integer The ticks that it waited, to start with no key held.
---@field level integer
---@field places table<integer, Cell>
---@field found Findings
---@field doubt string? Why the search, however far it goes, proves nothing.
---@field has_changed table<string, fun(): boolean> By rule: what it keeps outside the run.
---@field stirred boolean? Things of one kind have moved, and so may have changed places.
---@field probed boolean? It has looked for counters.
---@field exhausted integer? The positions that it ran out of, before it told like things apart.
---@field checks integer
---@field omit Omissions
---@field puzzle RunPuzzle
---@field tree Tree
---@field answer Answer?
local Search = {}
Search.__index = Search

local CHECKED_IN_FULL = 100 -- positions; after those, one in every STRIDE
local STRIDE = 128
local PROBE_AT = 20000 -- positions
local KEPT = { "score", "steps", "facing", "held", "vision" } -- reads that a position can hold

---@param self Search
local function begin(self)
  self.world:load(self.start)
  local terms = terms_for(self.world, self.found)
  terms.unaided = self.options.unaided
  -- A sketch would not carry a counter along, and it may decide something.
  terms.plain = self.options.plain or self.found.counters[1] ~= nil
  if self.tree then self.tree:clear() end
  self.omit, self.puzzle = terms.omit, puzzles.new(self.world, self.level, terms)
  self.tree, self.checks = Tree.new(self.puzzle, self.options.positions), 0
end

---@param world World
---@return string?
local function unfit(world)
  if not world.style.turns then
    return ('only the "step" style can be searched, not "%s"'):format(world.recipe.move.style)
  end
  if world.state.players[2] then return "only a game for one player can be searched" end
  return world.state.outcome ~= "running" and "the run is over" or nil
end

---Begins at the world's present position, and leaves the world there.
---@param world World
---@param options SearchOptions
---@return Search
function Search.new(world, options)
  local self = setmetatable({ world = world, options = options, has_changed = {} }, Search)
  local reason = unfit(world)
  if reason then
    self.answer = { verdict = "unknown", positions = 0, reason = reason }
    return self
  end
  for _, instance in ipairs(world.rules) do
    self.has_changed[instance.name] = not instance.rule.trusted and watch(instance.hooks) or nil
  end
  local here, player = world:save(), world.state.players[1]
  self.level, self.places = world.state.level, likeness.places(world)
  self.lead = (player.push or player.actions or player.frozen) and puzzles.release(world) or 0
  self.start = world:save()
  -- Creatures move in the order of their age.
  self.found = { reads = {}, counters = {}, ordered = world.listeners.drive ~= nil }
  begin(self)
  world:load(here)
  return self
end

---@param self Search
---@return string?
local function find_doubt(self)
  local reads = self.puzzle.reads
  if reads.tick or reads.motion then
    return ("rule %s depends on the time between moves"):format(reads.tick or reads.motion)
  end
  for name, has_changed in pairs(self.has_changed) do
    if has_changed() then return ("rule %s keeps state outside self.state"):format(name) end
  end
  return self.puzzle.restless and "a rule changes the run between moves" or nil
end

---Tests what the search supposes, at the position that the world is in.
---@param self Search
---@return boolean learnt Whether it supposed too little, and must start again.
local function check(self)
  local found, learnt = self.found, false
  self.checks = self.checks + 1
  if not found.ordered then
    local groups = likeness.groups(self.world, self.places)
    self.stirred = self.stirred or groups[1] ~= nil
    found.ordered = groups[1] and likeness.matters(self.puzzle, groups, self.checks)
    learnt = found.ordered == true
  end
  for _, what in ipairs(KEPT) do
    local reader = not found.reads[what] and self.puzzle.reads[what]
    if reader then
      found.reads[what], learnt = reader, true
    end
  end
  self.doubt = self.doubt or find_doubt(self)
  return learnt
end

---Leaves out any field that makes every position new. Solutions can then be found, but not proofs.
---@param self Search
---@return boolean found
local function probe(self)
  self.probed = true
  self.world:load(self.start)
  local found = counters.find(self.world, self.puzzle, self.omit)
  if not found[1] then return false end
  local advice = found[1].rule
    and found[1].field ~= "random"
    and "; if it decides nothing, list it " .. "in the rule's tallies"
  self.found.counters = found
  self.doubt = ("%s makes every position new%s"):format(found[1].words, advice or "")
  return true
end

---Checks every position on the way to a solution, since that is where the rules count most.
---@param self Search
---@return boolean learnt
local function check_solution(self)
  local puzzle, solution = self.puzzle, self.tree.solution or {}
  puzzle.load(self.start)
  for i = 1, #solution - 1 do
    puzzle.play(solution[i])
    puzzle.rest()
    if check(self) then return true end
    sandbox.renew()
  end
  return false
end

---@param world World
---@return boolean
local function all_trusted(world)
  for _, instance in ipairs(world.rules) do
    if not (instance.rule.trusted or instance.rule.plugin.bundled) then return false end
  end
  return true
end

---Searches on, with the taps fitted.
---@param self Search
---@param count integer
---@return boolean again Whether it must start again.
local function explore(self, count)
  local tree = self.tree
  while count > 0 do
    local stride = self.checks < CHECKED_IN_FULL and 1 or math.min(count, STRIDE)
    local reads = tables.merge(self.puzzle.reads)
    count = count - stride
    tree:grow(stride)
    sandbox.renew()
    if tree.solution then
      -- What the winning move read, to score the level, had no part in winning it.
      for what in pairs(tables.merge(self.puzzle.reads)) do
        self.puzzle.reads[what] = reads[what]
      end
      return check_solution(self)
    end
    self.world:load(tree:latest())
    if check(self) then return true end
    local crowded = tree.outcome == "full" or tree.met:size() >= PROBE_AT
    if crowded and not self.probed and probe(self) then return true end
    if tree.outcome then break end
  end
  if tree.outcome ~= "exhausted" or self.doubt or self.found.ordered then return false end
  -- Samples are not proof that like things are alike.
  if not self.stirred or all_trusted(self.world) then return false end
  self.exhausted, self.found.ordered = tree.met:size(), true
  return true
end

---Plays the solution from the start as a script would, with no taps and with the clocks running.
---@param self Search
---@return Answer
local function play_solution(self)
  local world, words, lines = self.world, {}, { self.lead > 0 and self.lead .. " none" or nil }
  local ending = nil
  world:load(self.start)
  for i, move in ipairs(self.tree.solution) do
    local press = self.puzzle.presses.all[move]
    words[i], lines[#lines + 1] = press.word, (press.inputs.choice and "0 " or "1 ") .. press.word
    world:step(press.inputs)
    ending = puzzles.ending(world, self.level)
    if ending then break end
    local ticks = puzzles.release(world)
    lines[#lines + 1] = ticks > 0 and ticks .. " none" or nil
    sandbox.renew()
  end
  if ending ~= "won" then
    local cause = self.doubt or "the time limit is too short for it"
    return { verdict = "unknown", reason = "a solution failed when it was played: " .. cause }
  end
  return {
    verdict = "solved",
    moves = #words,
    fewest = not self.doubt,
    solution = words,
    script = table.concat(lines, "\n") .. "\n",
    reason = self.doubt,
  }
end

---Ends the search without an answer.
---@param cause string
---@return Answer
function Search:abandon(cause)
  if self.answer then return self.answer end
  if self.exhausted then
    cause = cause .. ", in proving that the order of things makes no difference"
  end
  local reason = self.doubt and ("%s, and %s"):format(cause, self.doubt) or cause
  self.answer = { verdict = "unknown", reason = reason, positions = self.tree.met:size() }
  self.tree:clear()
  return self.answer
end

---@param self Search
local function conclude(self)
  local tree = self.tree
  if tree.outcome == "full" then
    self:abandon(("it reached the bound of %d positions"):format(self.options.positions))
  elseif tree.outcome == "no memory" then
    self:abandon("it ran out of memory")
  else
    local answer = tree.solution and play_solution(self)
      or { verdict = self.doubt and "unknown" or "unsolvable", reason = self.doubt }
    answer.positions = not tree.solution and self.exhausted or tree.met:size()
    self.answer = answer
    tree:clear()
  end
end

---Expands some more positions. The world is left exactly as it was found, even by an error.
---@param count integer
---@return Answer? answer Once there is one.
function Search:advance(count)
  if self.answer then return self.answer end
  local world, here = self.world, self.world:save()
  local _ <close> = setmetatable({}, {
    __close = function()
      world:load(here)
    end,
  })
  local again
  do
    world:load(self.start)
    local _ <close> = setmetatable({}, { __close = self.puzzle.enter() })
    again = explore(self, count)
  end
  if again then
    begin(self)
  elseif self.tree.outcome then
    conclude(self)
  end
  return self.answer
end

---How far it has got.
---@return integer positions
---@return integer moves No solution has fewer.
function Search:progress()
  return (self.tree.met:size()), self.tree.best
end

return Search
