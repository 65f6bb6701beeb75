-- Has a session's guest search its level, within bounds of time, and holds it to its solution.

local Session = require("host.session")
local system = require("native.system")
local tables = require("lib.tables")

local solver = {}

solver.POSITIONS = 1000000

local SLICE = 1024 -- positions expanded between two looks at the clock

---@class SolveOptions: SearchOptions
---@field seconds number?
---@field progress fun(positions: integer, moves: integer)?

---@param session Session
---@param options SolveOptions
---@return Answer
local function search(session, options)
  local deadline = system.clock() + (options.seconds or math.huge)
  session:ask("search.begin", tables.pick(options, "positions", "unaided"))
  while not system.interrupted() do
    local answer, positions, moves = session:ask("search.advance", SLICE)
    if answer then return answer end
    if options.progress then options.progress(positions, moves) end
    if system.clock() >= deadline then
      return session:ask("search.abandon", ("it reached the bound of %g s"):format(options.seconds))
    end
  end
  return session:ask("search.abandon", "it was interrupted")
end

---@param catalog Catalog
---@param asked Request
---@param options SolveOptions
---@return Answer
function solver.solve(catalog, asked, options)
  local searched <close> = Session.start(catalog, asked)
  local answer = search(searched, options)
  if not answer.script then return answer end

  -- Tried moves may have left their mark on a rule's locals, so only a new guest can tell.
  local fresh <close> = Session.start(catalog, asked)
  local level = fresh.status.level
  local status = fresh:ask("run.follow", { name = "the solution", text = answer.script })
  if status.outcome == "won" or status.level > level then return answer end
  local cause = answer.reason or "a rule keeps state outside self.state"
  local reason = "a solution failed when it was played: " .. cause
  return { verdict = "unknown", positions = answer.positions, reason = reason }
end

return solver
