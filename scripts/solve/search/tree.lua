-- A* over any puzzle whose moves can be played and taken back.
--
-- If the puzzle has a sketch, each position is stored with its state, and the search goes straight
-- to it. Otherwise only the way there is, and the search replays that from the nearest position
-- that it has a save of. Taking the newest of equally promising positions keeps those walks short.

local positions = require("native.positions")

---What the search needs of a game. Moves are numbered from 1.
---@class Puzzle
---@field moves fun(): integer[] Those that can be tried now.
---@field play fun(move: integer): "won"|"lost"|nil
---@field rest fun() Follows a move that another will follow.
---@field position fun(): string
---@field estimate fun(): number Never more than the moves left; `math.huge` if there is no hope.
---@field save fun(): any
---@field load fun(saved: any)
---@field sketch (fun(): Sketch?)? The same puzzle from here, in a quicker form.

---A puzzle that needs no rest, and whose saves are integers, or nil if memory has run out.
---@class Sketch: Puzzle
---@field play fun(move: integer): "won"|"lost"|"astray"|nil The last if it cannot follow the move.
---@field expose fun(state: integer) Brings the original to a state.
---@field clear fun()

---@class Tree
---@field puzzle Puzzle
---@field sketch Sketch?
---@field met native.Positions
---@field most integer Positions to store.
---@field open table<integer, integer[]> By promise: the moves made, and those estimated.
---@field best integer No open position has a better promise.
---@field worst integer
---@field last integer The position that was expanded last.
---@field tried integer? The last move from there.
---@field trail integer[] The positions on the way to that one.
---@field saves any[] Of each of those.
---@field place table<integer, integer> Where each is on the trail.
---@field outcome "solved"|"exhausted"|"full"|"no memory"|nil
---@field solution integer[]?
local Tree = {}
Tree.__index = Tree

local NUMBER = (1 << 32) - 1 -- an open entry is a position's number, under the length of its way

---@param self Tree
---@param number integer
---@param length integer
---@param left number
local function offer(self, number, length, left)
  if left == math.huge then return end
  -- As this is no goal, a move at least is left; so a goal is best as soon as it is met.
  local promise = length + (left > 1 and math.ceil(left) or 1)
  local entries = self.open[promise]
  if not entries then
    entries = {}
    self.open[promise] = entries
    self.best, self.worst = math.min(self.best, promise), math.max(self.worst, promise)
  end
  entries[#entries + 1] = length << 32 | number
end

---Begins, or begins again, at the first of the saves.
---@param self Tree
---@param sketch Sketch?
local function plant(self, sketch)
  local puzzle = sketch or self.puzzle
  self:clear()
  self.sketch, self.open, self.best, self.worst, self.last = sketch, {}, math.maxinteger, 0, 1
  if not sketch then puzzle.load(self.saves[1]) end
  self.met:meet(puzzle.position(), 0, 0, 0, sketch and sketch.save())
  offer(self, 1, 0, puzzle.estimate())
end

---Begins at the puzzle's present position.
---@param puzzle Puzzle
---@param most integer
---@return Tree
function Tree.new(puzzle, most)
  local self = setmetatable({ puzzle = puzzle, met = positions.new(), most = most }, Tree)
  self.trail, self.saves, self.place = { 1 }, { puzzle.save() }, { 1 }
  plant(self, puzzle.sketch and puzzle.sketch())
  return self
end

---Frees its memory now.
function Tree:clear()
  self.met:clear()
  if self.sketch then self.sketch.clear() end
end

---Takes the most promising open position.
---@param self Tree
---@return integer? number
---@return integer length
---@return integer state
local function take(self)
  local open = self.open
  while self.best <= self.worst do
    local entries = open[self.best]
    local entry = entries and entries[#entries]
    if entry then
      entries[#entries] = nil
      local number, length = entry & NUMBER, entry >> 32
      -- A shorter way may have been found since, which has an entry of its own.
      local _, _, shortest, state = self.met:way_to(number)
      if shortest == length then return number, length, state end
    else
      open[self.best], self.best = nil, self.best + 1
    end
  end
  return nil, 0, 0
end

local numbers, moves = {}, {} -- of one walk, from its end back

---Brings the puzzle to a position.
---@param self Tree
---@param number integer
---@return any saved
local function walk_to(self, number)
  local puzzle, trail, saves, place = self.puzzle, self.trail, self.saves, self.place
  local count = 0
  while not place[number] do
    count = count + 1
    numbers[count] = number
    number, moves[count] = self.met:way_to(number)
  end
  local fork = place[number]
  for i = #trail, fork + 1, -1 do
    place[trail[i]] = nil
    trail[i], saves[i] = nil, nil
  end

  puzzle.load(saves[fork])
  for i = count, 1, -1 do
    puzzle.play(moves[i])
    puzzle.rest()
    fork = fork + 1
    trail[fork], saves[fork], place[numbers[i]] = numbers[i], puzzle.save(), fork
  end
  return saves[fork]
end

---The moves from the start, up to the one that was tried last.
---@return integer[]
function Tree:way()
  local number, backwards, forwards = self.last, { self.tried }, {}
  while number ~= 1 do
    number, backwards[#backwards + 1] = self.met:way_to(number)
  end
  for i = #backwards, 1, -1 do
    forwards[#forwards + 1] = backwards[i]
  end
  return forwards
end

---Tries every move from a position.
---@param self Tree
---@param number integer
---@param length integer
---@param saved any
local function expand(self, number, length, saved)
  local sketch, met = self.sketch, self.met
  local puzzle = sketch or self.puzzle
  local load, play, position = puzzle.load, puzzle.play, puzzle.position
  load(saved)
  local possible = puzzle.moves()
  for i = 1, #possible do
    if i > 1 then load(saved) end
    local move = possible[i]
    self.tried = move
    local ending = play(move)
    if not ending then
      local state = 0 ---@type integer?
      if sketch then state = sketch.save() end
      local reached = state ~= nil and met:meet(position(), number, move, length + 1, state)
      if reached == false or (reached and reached >= self.most) then
        self.outcome = reached and "full" or "no memory"
        return
      end
      if reached then offer(self, reached, length + 1, puzzle.estimate()) end
    elseif ending == "won" then
      self.outcome, self.solution = "solved", self:way()
      return
    elseif ending == "astray" then
      return plant(self, nil)
    end
  end
end

---A save of the position that was expanded last.
---@return any
function Tree:latest()
  if not self.sketch then return self.saves[#self.saves] end
  self.sketch.expose((select(4, self.met:way_to(self.last))))
  return self.puzzle.save()
end

---Expands some positions. The puzzle is left wherever the last move took it.
---@param count integer
---@return boolean over
function Tree:grow(count)
  for _ = 1, count do
    if self.outcome then break end
    local number, length, state = take(self)
    if number then
      self.last = number
      expand(self, number, length, self.sketch and state or walk_to(self, number))
    else
      self.outcome = "exhausted"
    end
  end
  return self.outcome ~= nil
end

return Tree
