-- Measures a run that has ended against the bot and the player's records, and enters it in them.

local Match = require("host.match")
local cards = require("host.cards")
local grades = require("host.keeping.grades")
local honours = require("host.keeping.honours")
local records = require("host.keeping.records")

local judging = {}

local PATIENCE = 4 -- the bot may take this many times the player's ticks
local TICKS = 150 -- that it plays at a time, which a frame can spare

---The bot's mark on a run that a person has won in `ticks`, if it wins too. That may take a second,
---so it yields as it goes.
---@param guest native.Guest? Which it closes.
---@param spec RunSpec
---@param ticks integer
---@param measure mw.Measure
---@return number?
function judging.par(guest, spec, ticks, measure)
  local _ <close> = guest
  local drive = { bots = {}, last_tick = ticks * PATIENCE }
  for seat = 1, #spec.seats do
    drive.bots[seat] = "hard"
  end
  if not (guest and guest:call("run.start", spec, drive)) then return nil end
  for tick = TICKS, math.maxinteger, TICKS do
    coroutine.yield()
    local ok, status = guest:call("run.play_to", tick)
    if not ok or status.stopped or status.ticks < tick then
      return ok and status.outcome == "won" and grades.mark(measure, status) or nil
    end
  end
  return nil
end

---@param session Session
---@return boolean
local function is_clean(session)
  return session.retries == 0 and not session.tainted and not session.drive.script
end

---Records and medals are for whole games. A campaign has stars in place of a medal.
---@param session Session
---@return Standing
local function judge_win(session)
  local options, spec, status = session.catalog.options, session.spec, session.status
  local standing, measure = {}, grades.measure(session.mode, status)
  if is_clean(session) then
    local fingerprint, message = session:ask("replay.ruleset"), nil
    local ghost = records.ghost_path(options, fingerprint, spec.seed)
    if spec.number then
      standing = records.against_ghost(ghost, status.ticks)
    else
      -- Before this win joins the records, where it would pass for one that is owed a medal.
      session:tell(honours.update(options))
      standing, message = records.enter(session, fingerprint, measure)
    end
    session:tell(message)
    standing.ghost = standing.new_for_seed and ghost or nil
  end
  standing.measure, standing.unranked = measure, spec.number ~= nil or session.mode.campaign or nil
  if not standing.unranked then
    standing.par = judging.par((session:open_guest()), spec, status.ticks, measure)
  end
  standing.medal = standing.best
    and grades.earned(measure, grades.mark(measure, status) or 0, standing.par)
  return standing
end

---Judges a run that people have played together, won or lost. It yields, as `judging.par` does.
---@param session Session
---@return Standing? standing After a win.
function judging.run(session)
  local spec, status = session.spec, session.status
  local standing = status.outcome == "won" and judge_win(session) or nil
  local ranked = is_clean(session) and not spec.number and not session.mode.campaign
  local day = not session.assisted and cards.day_of(session.mode, spec) or nil
  if not (ranked or day) then return standing end

  ---@type Feat
  local feat = {
    won = standing ~= nil,
    measure = grades.measure(session.mode, status),
    ticks = status.ticks,
    steps = status.steps,
    score = status.score,
    level = status.levels > 1 and status.level or nil,
    medal = standing and standing.medal,
    stars = standing and status.award and status.award.stars,
  }
  local fingerprint = session:ask("replay.ruleset")
  session:tell(honours.update(session.catalog.options, function(all)
    if ranked then honours.enter(all, spec, fingerprint, feat, session.mode.timed) end
    honours.enter_day(honours.of(all, spec.mode), day, feat)
  end))
  return standing
end

---Counts a match, if this round has won it for a person.
---@param session Session
function judging.round(session)
  local match = Match.of(session)
  local champion = match and match:after(session.status.winners).champion
  if not champion or session.drive.bots[champion] or not is_clean(session) then return end
  session:tell(honours.update(session.catalog.options, function(all)
    local kept = honours.of(all, session.spec.mode)
    kept.matches = kept.matches + 1
  end))
end

return judging
