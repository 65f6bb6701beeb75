-- Best times and scores, kept for each set of rules, and medals against the bot's par.

local data = require("native.data")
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

---How a win measures up.
---@class Standing
---@field par integer? The bot's ticks, if it wins.
---@field medal "gold"|"silver"|"bronze"|nil
---@field best integer? The ticks to beat on this seed, this run included.
---@field new_time boolean?
---@field new_score boolean?
---@field new_for_seed boolean?
---@field unranked boolean? No medal was at stake.

-- The bot sees the whole maze and never hesitates, so a person gets well over its time.
local MEDALS = { { "gold", 1.5 }, { "silver", 2.1 }, { "bronze", 3 } }

---@param ticks integer
---@param par integer?
---@return string?
function records.medal(ticks, par)
  for _, medal in ipairs(par and MEDALS or {}) do
    if ticks <= par * medal[2] then return medal[1] end
  end
  return nil
end

---The medal above the one that `ticks` earns, and the most ticks that earn it.
---@param ticks integer
---@param par integer?
---@return string?
---@return number?
function records.next_medal(ticks, par)
  for i = par and #MEDALS or 0, 1, -1 do
    if ticks > par * MEDALS[i][2] then return MEDALS[i][1], par * MEDALS[i][2] end
  end
  return nil
end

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

---Enters a session's win.
---@param session Session
---@param fingerprint string
---@return Standing
---@return string? message
function records.enter(session, fingerprint)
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
    record.score = math.max(score, record.score)
    record.seeds[spec.seed], all[fingerprint] = standing.best, record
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

---Where the replay of the quickest win on a seed is kept.
---@param options table
---@param fingerprint string
---@param seed string
---@return string
function records.ghost_path(options, fingerprint, seed)
  local name = data.hash(fingerprint .. "/" .. seed)
  return ("%s/best/%016x.replay"):format(replays.folder(options), name)
end

return records
