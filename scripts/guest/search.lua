-- Searches the run's level for the host. The search runs in a coroutine, so that the host is heard
-- between any two moves, however slow they are.

local Search = require("solve.search")
local current = require("guest.current")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local search = {}

local SLICE = 0.02 -- seconds
local STRIDE = 2048 -- positions, which are quick unless the rules are asked

local running ---@type Search
local resume ---@type fun(): Answer?
local due = 0

local function pause()
  if sandbox.clock() >= due then coroutine.yield() end
end

---@return Answer
local function finish()
  while not running:advance(STRIDE) do
    pause()
  end
  return running.answer
end

---@param options SearchOptions
function search.begin(options)
  running = Search.new(current.driver.world, tables.merge(options, { pause = pause }))
  resume = coroutine.wrap(function()
    -- Only in here is the line of a rule that fails still known.
    return problem.relay(xpcall(finish, sandbox.problem))
  end)
end

---@return Answer?
---@return integer? positions
---@return integer? moves No solution has fewer.
function search.advance()
  due = sandbox.clock() + SLICE
  local answer = resume()
  if answer then return answer end
  return nil, running:progress()
end

---The run is of no more use after this.
---@param cause string
---@return Answer
function search.abandon(cause)
  return running:abandon(cause)
end

---After an error: the moves that led to it, and the positions stored.
---@return string[]?
---@return integer
function search.trail()
  return running:trail(), (running:progress())
end

return search
