-- Has the solver search one level for `check`, and tests what the level's rules and stage claim.

local Session = require("host.session")
local problem = require("lib.problem")
local solver = require("host.solver")
local system = require("native.system")
local tables = require("lib.tables")

local searches = {}

---@class LevelFault
---@field verdict Verdict
---@field reason string

---@class Searched
---@field answer Answer
---@field fault LevelFault? One that stands even if the level is won.
---@field defeat Trial? How the bot did alone, if it failed and the answer settles the level.

-- A hand-made level is searched once, and a generated one for every seed.
local HAND_MADE = { seconds = 60, unaided = 20000, mapped = 3000 }
local GENERATED = { seconds = 5, unaided = 5000, mapped = 500 }
local WORTH_KEEPING = 10000 -- positions
local IN_DOUBT = 10 -- times as many positions without help, if the help may be why a level fails

---@param count integer
---@return string
local function moves(count)
  return ("%d move%s"):format(count, count == 1 and "" or "s")
end

---@param par integer?
---@param answer Answer
---@return LevelFault?
local function par_fault(par, answer)
  local found = answer.moves
  if not (par and found) or found == par or (found > par and not answer.fewest) then return nil end
  local truth = found < par and "it can be cleared in " or "it takes at least "
  local reason = ("par is %d, but %s"):format(par, truth .. moves(found))
  return { verdict = "wrong_par", reason = reason }
end

---@param session Session
---@param outlook LevelOutlook
---@param bounds SolveOptions
---@return Searched
local function search(session, outlook, bounds)
  local answer = solver.search(session, bounds)
  local fault, raised = par_fault(outlook.par, answer), answer.problem and answer
  if outlook.helped and not raised then
    local effort = outlook.hand_made and HAND_MADE or GENERATED
    local most = effort.unaided * ((fault or answer.verdict == "unsolvable") and IN_DOUBT or 1)
    most = math.min(most, bounds.positions)
    local plain = solver.search(session, tables.merge(bounds, { positions = most, unaided = true }))
    raised = plain.problem and plain
    local solution = plain.solution or answer.solution or {}
    local lie = not raised and session:ask("search.test_help", solution, effort.mapped)
    fault = lie and { verdict = "false_help", reason = lie } or fault
    if lie and plain.solution then answer = plain end
  end
  if raised then
    local trail = raised.trail and ('\nthe solver had tried "%s"'):format(raised.trail) or ""
    fault = { verdict = "script_error", reason = problem.format(raised.problem) .. trail }
  end
  return { answer = answer, fault = fault }
end

---@type table<string, table<string, Searched>> By mode, then by an outlook's key.
local remembered = tables.lazy(function()
  return {}
end)

---What was found for another seed, if it holds for this one.
---@param mode string
---@param outlook LevelOutlook
---@return Searched?
function searches.recall(mode, outlook)
  return remembered[mode][outlook.key]
end

---Whether a new process would have much to search again.
---@param mode string
---@return boolean
function searches.are_worth_keeping(mode)
  local positions = 0
  for _, found in pairs(remembered[mode]) do
    positions = positions + found.answer.positions
  end
  return positions >= WORTH_KEEPING
end

---Tried moves may leave a mark on a rule's locals, so this has a guest of its own.
---@param played Session
---@param outlook LevelOutlook
---@param start Progress
---@return Searched
function searches.run(played, outlook, start)
  local asked = played.asked --[[@as table]]
  local session <close> = Session.start(played.catalog, asked, start)
  local meter <close> = system.is_terminal()
    and solver.meter(("%s, level %d: "):format(asked.mode, outlook.level))
  local found = search(session, outlook, {
    positions = asked.positions or solver.POSITIONS,
    seconds = asked.seconds or (outlook.hand_made and HAND_MADE or GENERATED).seconds,
    progress = meter and meter.show or nil,
  })
  local holds = found.answer.verdict == "unknown" or not session:ask("search.used_seed")
  if outlook.hand_made and holds then remembered[asked.mode][outlook.key] = found end
  return found
end

return searches
