-- What the attempts at one maze may cost. The game's own work is counted and not timed, so that
-- every machine gives up at the same maze.

local sandbox = require("lib.sandbox")

---@class Budget
---@field attempts integer Those that were rejected.
---@field effort integer Cells looked at.
---@field seconds number Of CPU time in mods' code.
---@field share number Of the tries that the rejections have allowed.
local Budget = {}
Budget.__index = Budget

local MOST_ATTEMPTS, MOST_EFFORT, MOST_SECONDS = 200, 5e8, 5
local FURNISHING_EFFORT = 2 -- for each cell
local BUNDLED_SETUP_SECONDS = 30 -- many times what any options need

---@return Budget
function Budget.new()
  return setmetatable({ attempts = 0, effort = 0, seconds = 0, share = 0 }, Budget)
end

---@param maze Maze
---@param effort integer That of carving it.
function Budget:count(maze, effort)
  self.effort = self.effort + effort + FURNISHING_EFFORT * maze.cells
end

---@param bundled boolean? Whether `work` is the game's own.
---@param work function
function Budget:spend(bundled, work, ...)
  if bundled then return sandbox.unhurried(BUNDLED_SETUP_SECONDS, work, ...) end
  local began = sandbox.clock()
  work(...)
  self.seconds = self.seconds + sandbox.clock() - began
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
