-- Settles, level by level, what the bot alone cannot in a `step` mode. The solutions that it finds
-- are handed to the bot, so a seed is still won only by being played.

local Session = require("host.session")
local problem = require("lib.problem")
local searches = require("host.check.searches")
local tables = require("lib.tables")

local survey = {}

---A level's answer, as `check --json` shows it.
---@class SearchedLevel: Answer
---@field level integer
---@field par integer?

---@class Survey
---@field solutions table<string, string[]> By level.
---@field searched SearchedLevel[]
---@field faults (LevelFault|{ level: integer })[]

local OF_PLAY = tables.set({ "unwinnable", "bot_failed", "not_understood" })

---@param outlook LevelOutlook
---@param answer Answer
---@return string
local function explain_proof(outlook, answer)
  local sceptics = outlook.sceptics[1] and "rule " .. table.concat(outlook.sceptics, " or ")
  if sceptics and answer.positions == 1 then
    return ("no moves clear it: %s sees no hope from the start"):format(sceptics)
  end
  local tried = answer.positions == 1 and "its only position"
    or ("all %d positions"):format(answer.positions)
  local spared = sceptics and (", and went no further where %s sees no hope"):format(sceptics)
  return ("no moves clear it: the solver tried %s%s"):format(tried, spared or "")
end

---Why a level was not won.
---@param outlook LevelOutlook
---@param trial Trial
---@param answer Answer?
---@return LevelFault
local function explain(outlook, trial, answer)
  local verdict, reason = trial.verdict, trial.reason
  if not answer or (verdict == "unwinnable" and not answer.solution) then
    return { verdict = verdict, reason = reason }
  elseif answer.verdict == "unsolvable" then
    return { verdict = "unwinnable", reason = explain_proof(outlook, answer) }
  elseif answer.solution then
    local message = "the solver's %d moves failed at the bot's pace: %s"
    return { verdict = "bot_failed", reason = message:format(answer.moves, reason) }
  end
  local doubt = ("the solver does not know if it can be won, as %s"):format(answer.reason)
  return { verdict = verdict, reason = ("%s; %s"):format(reason, doubt) }
end

---@param session Session
---@param outlook LevelOutlook
---@param presses string[]?
---@return Trial
local function play(session, outlook, presses)
  session.drive.solutions[tostring(outlook.level)] = presses
  local trial, status = session:ask("survey.play", presses)
  session.status = status
  return trial
end

---Has the bot play the level that a session is at the start of, with a solution if it needs one.
---@param session Session
---@param outlook LevelOutlook
---@return Trial
---@return Searched?
local function attempt(session, outlook)
  local start, searched = session:ask("run.progress"), searches.recall(session.asked.mode, outlook)
  if outlook.par or outlook.aided or outlook.helped then
    searched = searched or searches.run(session, outlook, start)
  end
  local trial = searched and searched.defeat
  if not (trial or outlook.aided) then
    trial = play(session, outlook)
    if not (trial.reason and outlook.turns) then return trial, searched end
    searched = searched or searches.run(session, outlook, start)
    searched.defeat = searched.answer.verdict ~= "unknown" and trial or nil
    if searched.answer.solution then session:revive(start) end
  end
  local solution = assert(searched).answer.solution
  if trial and not solution then return trial, searched end
  -- Given no presses, the bot walks, and makes no search of its own.
  return play(session, outlook, solution or {}), searched
end

---@param session Session
---@param found Survey Is added to.
---@return integer? failed The level, if it was not won.
local function settle(session, found)
  local outlook = session:ask("survey.outlook")
  local level, trial, searched = outlook.level, attempt(session, outlook)
  local answer = searched and searched.answer
  local fault = searched and searched.fault or trial.reason and explain(outlook, trial, answer)
  found.faults[#found.faults + 1] = fault and tables.merge(fault, { level = level }) or nil
  if answer then
    local shown = tables.pick(answer, "verdict", "moves", "fewest", "positions", "reason")
    table.insert(found.searched, tables.merge(shown, { level = level, par = outlook.par }))
  end
  return trial.reason and level
end

---Each level of a campaign can be picked, so one that fails does not hide those after it.
---@param catalog Catalog
---@param asked Request
---@param found Survey Is added to.
local function walk(catalog, asked, found)
  local number = asked.number
  repeat
    local session <close> =
      Session.start(catalog, tables.merge(asked, { number = number, solutions = found.solutions }))
    local failed = nil
    while not (failed or session.status.stopped) do
      failed = settle(session, found)
    end
    number = session.mode.campaign and failed and failed < session.status.levels and failed + 1
      or nil
  until not number
end

---The fault of a seed whose play raised an error, unless that is the command line's.
---@param raised any
---@return LevelFault|{ level: integer }
function survey.script_error(raised)
  if problem.from(raised).status == problem.WRONG_USAGE then error(raised, 0) end
  return { verdict = "script_error", reason = problem.format(raised), level = 0 }
end

---@param catalog Catalog
---@param asked Request
---@return Survey
function survey.make(catalog, asked)
  local found = { solutions = {}, searched = {}, faults = {} }
  local ok, raised = pcall(walk, catalog, asked, found)
  if not ok then table.insert(found.faults, survey.script_error(raised)) end
  return found
end

---@param trial Trial
---@return boolean
function survey.may_settle(trial)
  return OF_PLAY[trial.verdict] == true
end

---@param found Survey
---@param trial Trial Of the whole run, played with the survey's solutions.
---@return Trial
function survey.judge(found, trial)
  local judged, first = tables.merge(trial), found.faults[1]
  judged.searched = found.searched[1] and found.searched
  if not first or (trial.reason and not OF_PLAY[trial.verdict]) then return judged end
  local lines = {}
  for i, fault in ipairs(found.faults) do
    local numbered = i > 1 and fault.level > 0
    lines[i] = numbered and ("level %d: %s"):format(fault.level, fault.reason) or fault.reason
  end
  judged.verdict, judged.level, judged.reason =
    first.verdict, first.level, table.concat(lines, "\n")
  return judged
end

return survey
