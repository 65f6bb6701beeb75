-- What each mode has brought the player: medals, bests, daily results and matches won.

local grades = require("host.keeping.grades")
local records = require("host.keeping.records")
local store = require("host.keeping.store")
local tables = require("lib.tables")

local honours = {}

---The best of every run of one way to play, each figure on its own.
---@class Best
---@field score number
---@field level integer? The furthest that was reached.
---@field ticks integer? The quickest win, if there has been one.
---@field medal Grade?

---How a run ended.
---@class Feat
---@field won boolean
---@field measure mw.Measure
---@field ticks integer
---@field steps integer?
---@field score number?
---@field level integer?
---@field medal Grade?
---@field stars integer?

---@class ModeHonours
---@field bests table<string, Best> By `honours.key`.
---@field medals table<string, Grade> The best on each maze, by its rules' fingerprint and its seed.
---@field days table<string, Feat> The best daily run of each date.
---@field matches integer Those that a person has won.

---A win from the records of a version that showed medals and did not store them.
---@class OldWin
---@field fingerprint string
---@field mode string
---@field seed string
---@field ticks integer
---@field score number The highest on any seed.

---@class Honours
---@field modes table<string, ModeHonours>
---@field owed OldWin[] Those that have yet to be measured against the bot.

---@param options table
---@return StoreFile
local function file(options)
  return store.file(options, "honours")
end

---@param options table
---@return Honours
local function inherited(options)
  local all, owed = records.all(options), {}
  for _, fingerprint in ipairs(tables.names(all)) do
    local record = all[fingerprint]
    for _, seed in ipairs(tables.names(record.seeds)) do
      local win = { fingerprint = fingerprint, seed = seed, ticks = record.seeds[seed] }
      owed[#owed + 1] = tables.merge(win, tables.pick(record, "mode", "score"))
    end
  end
  return { modes = {}, owed = owed }
end

---@param options table
---@return Honours
---@return string? message
function honours.read(options)
  local stored, message = file(options):read()
  return stored or inherited(options), message
end

---@param options table
---@param change fun(all: Honours)?
---@return string? message
function honours.update(options, change)
  -- Outside the update, whose lock the records share.
  local first = honours.read(options)
  local _, message = file(options):update(function(stored)
    if change then change(stored or first) end
    return stored or first
  end)
  return message
end

---@param all Honours
---@param mode string
---@return ModeHonours
function honours.of(all, mode)
  all.modes[mode] = all.modes[mode] or { bests = {}, medals = {}, days = {}, matches = 0 }
  return all.modes[mode]
end

---Names a way to play, so that its bests compare like with like.
---@param set string[]
---@param players integer
---@param relaxed boolean?
---@return string
function honours.key(set, players, relaxed)
  local sorted = table.concat(tables.names(tables.set(set)), ",")
  return ("%d%s %s"):format(players, relaxed and " relaxed" or "", sorted)
end

---A win beats a loss, and of two losses the higher score is the better.
---@param feat Feat
---@param other Feat?
---@return boolean
local function outdoes(feat, other)
  if not other or feat.won ~= other.won then return not other or feat.won end
  local measure = feat.won and feat.measure or "score"
  return grades.beats(measure, grades.mark(measure, feat) or 0, grades.mark(measure, other))
end

---Enters the end of a daily run, even one that sets no record.
---@param kept ModeHonours
---@param day string?
---@param feat Feat
function honours.enter_day(kept, day, feat)
  if day and outdoes(feat, kept.days[day]) then kept.days[day] = feat end
end

---Enters the end of a run that may set records.
---@param all Honours
---@param spec RunSpec
---@param fingerprint string
---@param feat Feat
---@param timed boolean Whether the Relaxed setting changes its mode.
function honours.enter(all, spec, fingerprint, feat, timed)
  local kept, maze = honours.of(all, spec.mode), fingerprint .. "/" .. spec.seed
  kept.medals[maze] = grades.better(feat.medal, kept.medals[maze])
  if spec.level then return end
  local key = honours.key(spec.set, #spec.seats, timed and spec.relaxed)
  local best = kept.bests[key] or {}
  best.score = math.max(feat.score or 0, best.score or feat.score or 0)
  best.level = feat.level and math.max(feat.level, best.level or 1) or best.level
  best.ticks = feat.won and math.min(feat.ticks, best.ticks or feat.ticks) or best.ticks
  best.medal, kept.bests[key] = grades.better(feat.medal, best.medal), best
end

return honours
