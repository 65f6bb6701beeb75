-- The levels of each campaign that have been cleared, and their stars.

local store = require("host.keeping.store")

local progress = {}

---The most stars that each level has had, by its key: 0 for one that was cleared and got none.
---@alias Stars table<string, integer>

---A campaign's levels are the same for everyone, and the same as the commands see by default.
progress.SEED = "1"
progress.MOST_STARS = 3

local FORMAT = 1
local OPEN_AHEAD = 3 -- levels that are open though not cleared, so that no one of them bars the way

---@param options table
---@param mode string
---@return StoreFile
local function file(options, mode)
  return store.file(options, "progress/" .. mode, FORMAT)
end

---@param stored any
---@return Stars
local function stars_in(stored)
  local stars = {}
  for key, count in pairs(type(stored) == "table" and stored or {}) do
    stars[key] = math.type(count) == "integer" and count or nil
  end
  return stars
end

---@param options table
---@param mode string
---@return Stars
---@return string? message
function progress.read(options, mode)
  local stored, message = file(options, mode):read()
  return stars_in(stored), message
end

---@param options table
---@param mode string
---@param key string
---@param count integer
---@return string? message
function progress.raise(options, mode, key, count)
  local _, message = file(options, mode):update(function(stored)
    local stars = stars_in(stored)
    stars[key] = math.max(count, stars[key] or 0)
    return stars
  end)
  return message
end

---Whether a run is of the campaign as its author made it.
---@param spec RunSpec
---@param mode CatalogMode
---@return "levels"|"daily"|nil
function progress.part_of(spec, mode)
  if not mode.campaign or spec.level or spec.set[1] then return nil end
  if mode.daily and spec.seed:find("^daily%-") then return "daily" end
  return (spec.seed == progress.SEED or mode.seedless) and "levels" or nil
end

---Which levels can be played: those cleared, any that follows one, and the first few of the rest.
---@param levels CampaignLevel[]
---@param stars Stars
---@return boolean[]
function progress.open(levels, stars)
  local open, waiting = {}, 0
  for number, level in ipairs(levels) do
    waiting = waiting + (stars[level.key] and 0 or 1)
    open[number] = waiting <= OPEN_AHEAD
      or (stars[level.key] or stars[levels[number - 1].key]) ~= nil
  end
  return open
end

---The level to play: the one that is under way, or else the first with the most to win.
---@param levels CampaignLevel[]
---@param stars Stars
---@param under_way string? A level's key.
---@return integer
function progress.next(levels, stars, under_way)
  local best, fewest = 1, math.huge
  for number, level in ipairs(levels) do
    if level.key == under_way then return number end
    local count = stars[level.key] or -1
    if count < fewest then
      best, fewest = number, count
    end
  end
  return best
end

---@alias Tally { levels: integer, cleared: integer, stars: integer }

---@param levels CampaignLevel[]
---@param stars Stars
---@return Tally
function progress.tally(levels, stars)
  local tally = { levels = #levels, cleared = 0, stars = 0 }
  for _, level in ipairs(levels) do
    local count = stars[level.key]
    if count then
      tally.cleared, tally.stars = tally.cleared + 1, tally.stars + count
    end
  end
  return tally
end

return progress
