-- Searches the run's level for the host. The search runs in a coroutine, so that the host is heard
-- between any two moves, however slow they are.

local Search = require("solve.search")
local current = require("guest.current")
local help = require("solve.search.help")
local problem = require("lib.problem")
local random = require("plugins.random")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local search = {}

local SLICE = 0.02 -- seconds
local STRIDE = 2048 -- positions, which are quick unless the rules are asked

local running ---@type Search
local work ---@type thread
local seed_uses ---@type integer?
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

---The run can go to no later level after this.
---@param options SearchOptions
function search.begin(options)
  seed_uses, current.driver.world.trial = seed_uses or random.uses, true
  running = Search.new(current.driver.world, tables.merge(options, { pause = pause }))
  work = coroutine.create(function()
    -- Only in here is the line of a rule that fails still known.
    return problem.relay(xpcall(finish, sandbox.problem))
  end)
end

---@return Answer?
---@return integer? positions
---@return integer? moves No solution has fewer.
function search.advance()
  due = sandbox.clock() + SLICE
  local answer = problem.relay(coroutine.resume(work))
  if answer then return answer end
  return nil, running:progress()
end

---@param cause string
---@return Answer
function search.abandon(cause)
  coroutine.close(work) -- which puts the run back as it was
  return running:abandon(cause)
end

---After a search. The run is of no more use then.
---@param solution string[]
---@param most integer
---@return string? lie
function search.test_help(solution, most)
  return running.start and help.test(running, solution, most)
end

---Whether anything that this guest has searched might go otherwise with another seed.
---@return boolean
function search.used_seed()
  local suspects = running.suspects
  return random.uses ~= seed_uses or (suspects ~= nil and suspects.named.seed ~= nil)
end

---After an error: the moves that led to it, and the positions stored.
---@return string[]?
---@return integer
function search.trail()
  return running:trail(), (running:progress())
end

return search
