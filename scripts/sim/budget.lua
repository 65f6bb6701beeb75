-- What the attempts at one maze may cost. The game's own work is counted and not timed, so that
-- every machine gives up at the same maze.

local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")

---@class Budget
---@field attempts integer Those that were rejected.
---@field effort integer Cells looked at.
---@field seconds number Of CPU time in mods' code.
---@field share number Of the tries that the rejections have allowed.
---@field positions integer Searched by `run:solve`.
---@field since number? When a mod's code was last given the CPU.
local Budget = {}
Budget.__index = Budget

local MOST_ATTEMPTS, MOST_EFFORT, MOST_SECONDS = 200, 5e8, 5
local MOST_POSITIONS = 1000000
local OF_A_SEARCH = 500 -- positions that any search counts as, for what it costs to begin
local FURNISHING_EFFORT = 2 -- for each cell
local BUNDLED_SETUP_SECONDS = 30 -- many times what any options need

---@return Budget
function Budget.new()
  return setmetatable({ attempts = 0, effort = 0, seconds = 0, share = 0, positions = 0 }, Budget)
end

---@param maze Maze
---@param effort integer That of carving it.
function Budget:count(maze, effort)
  self.effort = self.effort + effort + FURNISHING_EFFORT * maze.cells
end

---@param bundled boolean? Whether `work` is the game's own.
---@param work function
function Budget:spend(bundled, work, ...)
  if bundled then
    sandbox.unhurried(BUNDLED_SETUP_SECONDS, work, ...)
  else
    self.since = sandbox.clock()
    work(...)
    self.seconds = self.seconds + sandbox.clock() - self.since
  end
  self.since = nil
end

---Lets the solver run, on the game's time. As that resets the watchdog, it keeps watch itself.
---@param world World
---@param positions integer
---@param asker RuleInstance
---@return mw.Solution
function Budget:search(world, positions, asker)
  schema.within(positions, 1, MOST_POSITIONS, "the positions of run:solve")
  self.seconds = self.seconds + sandbox.clock() - (self.since or sandbox.clock())
  if self.positions >= MOST_POSITIONS or self.seconds > MOST_SECONDS then
    local message = "run:solve has used all the work that one maze may take: is it called without "
      .. "end, or for a puzzle that is too rare?"
    problem.raise(message)
  end
  self.positions = self.positions + OF_A_SEARCH -- first, in case it fails
  local found = world:search(positions, asker)
  self.positions = self.positions + math.max(0, found.positions - OF_A_SEARCH)
  self.since = sandbox.clock()
  sandbox.renew()
  return found
end

---Counts a rejected maze.
---@param tries integer? How many like it are worth trying.
---@return boolean exhausted
function Budget:reject(tries)
  self.attempts, self.share = self.attempts + 1, self.share + 1 / (tries or math.huge)
  return self.attempts == MOST_ATTEMPTS
    or self.effort > MOST_EFFORT
    or self.seconds > MOST_SECONDS
    or self.share > 1 - 1e-9 -- ten tenths may add up to a hair under 1
end

return Budget
