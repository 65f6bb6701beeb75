-- Best times and scores, kept for each set of rules.

local data = require("native.data")
local grades = require("host.keeping.grades")
local replays = require("host.keeping.replays")
local store = require("host.keeping.store")

local records = {}

---@class Record
---@field mode string
---@field title Text
---@field set string[] The options as the player set them.
---@field seed string That of the quickest win.
---@field ticks integer The quickest win on any seed.
---@field score number The highest score of a win.
---@field seeds table<string, integer> The quickest win on each seed.
---@field marks table<string, number>? The best on each seed, where the measure is not time.
---@field top_seed string? That of the highest score.

---How a win measures up.
---@class Standing
---@field measure mw.Measure What `par` and `best` are in; time is in ticks.
---@field par number? The bot's mark, if it wins.
---@field medal Grade?
---@field best number? The mark to beat on this seed, this run included.
---@field ghost string? Where its replay is to be kept, as the best on its seed.
---@field new_time boolean?
---@field new_score boolean?
---@field new_for_seed boolean?
---@field unranked boolean? No medal was at stake.

---@param options table
---@return StoreFile
local function file(options)
  return store.file(options, "records")
end

---Every record, by the fingerprint of its rules.
---@param options table
---@return table<string, Record>
---@return string? message
function records.all(options)
  local stored, message = file(options):read()
  return stored or {}, message
end

---Ranks a win on its seed by another measure than time, which only breaks a tie.
---@param record Record
---@param session Session
---@param measure mw.Measure
---@param standing Standing As it is by time.
local function enter_mark(record, session, measure, standing)
  record.marks = record.marks or {}
  local mark, before = grades.mark(measure, session.status) or 0, record.marks[session.spec.seed]
  local better = grades.beats(measure, mark, before)
  standing.new_for_seed = better or (mark == before and standing.new_for_seed)
  standing.best = better and mark or before
  record.marks[session.spec.seed] = standing.best
end

---Enters a session's win.
---@param session Session
---@param fingerprint string
---@param measure mw.Measure
---@return Standing
---@return string? message
function records.enter(session, fingerprint, measure)
  local spec, ticks, score = session.spec, session.status.ticks, session.status.score
  local standing = {}
  local _, message = file(session.catalog.options):update(function(all)
    all = all or {}
    local record = all[fingerprint]
      or { mode = spec.mode, ticks = ticks, score = score, seeds = {} }
    local before = record.seeds[spec.seed] or math.maxinteger
    standing.new_time, standing.new_score = ticks < record.ticks, score > record.score
    standing.new_for_seed, standing.best = ticks < before, math.min(ticks, before)

    record.title, record.set = session.mode.title, spec.set
    if ticks <= record.ticks then
      record.ticks, record.seed = ticks, spec.seed
    end
    if score >= record.score then
      record.score, record.top_seed = score, spec.seed
    end
    record.seeds[spec.seed], all[fingerprint] = standing.best, record
    if measure ~= "time" then enter_mark(record, session, measure, standing) end
    return all
  end)
  return standing, message
end

---How a win that sets no record compares with its ghost, if it has one.
---@param path string
---@param ticks integer
---@return Standing
function records.against_ghost(path, ticks)
  local read, ghost = pcall(replays.read, path)
  local before = read and math.tointeger(ghost.result.ticks) or math.maxinteger
  return { best = math.min(ticks, before), new_for_seed = ticks < before }
end

---Where the replay of the best win on a seed is kept.
---@param options table
---@param fingerprint string
---@param seed string
---@return string
function records.ghost_path(options, fingerprint, seed)
  local name = data.hash(fingerprint .. "/" .. seed)
  return ("%s/best/%016x.replay"):format(replays.folder(options), name)
end

return records
