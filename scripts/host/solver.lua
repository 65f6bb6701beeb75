-- Has a session's guest search its level, within bounds of time, and holds it to its solution.

local Session = require("host.session")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")

local solver = {}

solver.POSITIONS = 1000000

local ERASE = "\r\27[K"

---@class SolveOptions: SearchOptions
---@field seconds number?
---@field progress fun(positions: integer, moves: integer)?

---@class (partial) Answer
---@field problem Problem? What a rule raised on a move that was tried.
---@field trail string? The moves that led to that.

---@param written string? The value of `--seconds`.
---@return number?
function solver.seconds(written)
  local seconds = tonumber(written)
  if written and not (seconds and seconds > 0) then
    local message = '--seconds takes a number above 0, not "%s"'
    problem.raise(message:format(written), problem.WRONG_USAGE)
  end
  return seconds
end

---Shows how far a search has got: in place on a terminal, until it is closed; and otherwise a line
---now and then.
---@param prefix string
---@return { show: fun(positions: integer, moves: integer) }
function solver.meter(prefix)
  local on_terminal, shown = system.is_terminal(), false
  local period = on_terminal and 0.25 or 5
  local due = system.clock() + math.max(1, period)
  local function show(positions, moves)
    if system.clock() < due then return end
    due, shown = system.clock() + period, true
    local line = ("%s%d positions; no solution has under %d moves"):format(prefix, positions, moves)
    system.log(on_terminal and ERASE .. line or line .. "\n")
  end
  local function erase()
    if shown and on_terminal then system.log(ERASE) end
  end
  return setmetatable({ show = show }, { __close = erase })
end

---@param session Session
---@param raised Problem
---@return Answer
local function failed(session, raised)
  local known, trail, positions = session.guest:call("search.trail")
  trail = known and trail and trail[1] and table.concat(trail, " ") or nil
  local after = trail and " after " .. trail or ""
  local reason = ("a rule failed%s: %s"):format(after, problem.format(raised):match("[^\n]*"))
  return {
    verdict = "unknown",
    positions = known and positions or 0,
    reason = reason,
    problem = raised,
    trail = trail,
  }
end

---Searches on from where a session is. A solution has been played only in that guest.
---@param session Session
---@param options SolveOptions
---@return Answer
function solver.search(session, options)
  local deadline = system.clock() + (options.seconds or math.huge)
  local terms = tables.pick(options, "positions", "unaided", "plain")
  session:ask("search.begin", tables.merge(terms, { thorough = true }))
  while not system.interrupted() do
    local ok, answer, positions, moves = session.guest:call("search.advance")
    if not ok then return failed(session, answer) end
    if answer then return answer end
    if options.progress then options.progress(positions, moves) end
    if system.clock() >= deadline then
      return session:ask("search.abandon", ("it reached the bound of %g s"):format(options.seconds))
    end
  end
  return session:ask("search.abandon", "it was interrupted")
end

---Whether a session is past the level that it was to start at.
---@param session Session
---@return boolean
local function has_cleared(session)
  return session.status.outcome == "won" or session.status.level > (session.spec.number or 1)
end

---@param catalog Catalog
---@param asked Request
---@param options SolveOptions
---@return Answer
function solver.solve(catalog, asked, options)
  local searched <close> = Session.start(catalog, asked)
  if has_cleared(searched) then
    local script = "0 none\n"
    return {
      verdict = "solved",
      moves = 0,
      fewest = true,
      positions = 1,
      solution = {},
      script = script,
    }
  end
  local answer = solver.search(searched, options)
  if not answer.script then return answer end

  -- Tried moves may have left their mark on a rule's locals, so only a new guest can tell.
  local fresh <close> = Session.start(catalog, asked)
  fresh.status = fresh:try("run.follow", { name = "the solution", text = answer.script })
    or fresh.status
  if has_cleared(fresh) then return answer end
  local cause = answer.reason or "a rule keeps state outside self.state"
  local reason = cause .. ", and a solution failed when it was played"
  return {
    verdict = "unknown",
    positions = answer.positions,
    reason = reason,
    problem = fresh.problem,
  }
end

return solver
