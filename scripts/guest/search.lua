-- Searches the run's level for the host, a slice at a time.

local Search = require("solve.search")
local current = require("guest.current")

local search = {}

local running ---@type Search

---@param options SearchOptions
function search.begin(options)
  running = Search.new(current.driver.world, options)
end

---@param count integer Positions to expand.
---@return Answer?
---@return integer? positions
---@return integer? moves No solution has fewer.
function search.advance(count)
  local answer = running:advance(count)
  if answer then return answer end
  return nil, running:progress()
end

---@param cause string
---@return Answer
function search.abandon(cause)
  return running:abandon(cause)
end

return search
