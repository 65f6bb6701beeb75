--- What the player has won, as the menus show it: on a card, beside a way to play, and in Records.
local arrears = require("host.arrears")
local calendar = require("host.keeping.calendar")
local grades = require("host.keeping.grades")
local honours = require("host.keeping.honours")
local library = require("screens.library")
local motion = require("ui.motion")
local notices = require("screens.notices")
local preferences = require("screens.preferences")
local progress = require("host.keeping.progress")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local way_options = require("screens.way_options")

--- The player's honours and progress, as they were when it was made.
---@class Trophies
---@field private all Honours
---@field private tallies table<CatalogMode, Tally>
local Trophies = {}
Trophies.__index = Trophies

--- How far a campaign has got, its daily levels aside.
---@param mode CatalogMode
---@return Tally
local function tally_of(mode)
  local stars, levels = progress.read(library.options, mode.id), {}
  for key in pairs(stars) do
    levels[#levels + 1] = not calendar.day_of(key) and { key = key } or nil
  end
  return progress.tally(levels, stars)
end

---@return Trophies
function Trophies.read()
  local all, message = honours.read(library.options)
  notices.tell(message)
  return setmetatable({ all = all, tallies = tables.lazy(tally_of) }, Trophies)
end

local worker = { catalog = nil, step = nil }

--- Spends a moment on the medals that an earlier version did not store.
---@return boolean changed
function Trophies.catch_up()
  if worker.catalog ~= library.catalog then
    worker = { catalog = library.catalog, step = arrears.worker(library.catalog) }
  end
  local changed = worker.step()
  if changed then motion.stir() end
  return changed
end

---@param count number
---@return Text
local function figure(count)
  return text.plain(text.format(count))
end

---@param mode CatalogMode
---@return table<string, Feat> by date
function Trophies:days(mode)
  return honours.of(self.all, mode.id).days
end

--- The days in a row on which a daily game of any of these modes was played to its end.
---@param modes CatalogMode[]
---@return integer
function Trophies:streak(modes)
  local days = {}
  for _, mode in ipairs(modes) do
    tables.assign(days, self:days(mode))
  end
  return calendar.streak(days, system.time())
end

---@param card GameCard
---@return Badge[]
function Trophies:badges(card)
  local counts, badges = { star = 0, flame = self:streak(card.modes) }, {}
  for _, mode in ipairs(card.modes) do
    for _, medal in pairs(honours.of(self.all, mode.id).medals) do
      counts[medal] = (counts[medal] or 0) + 1
    end
    counts.star = counts.star + (mode.campaign and self.tallies[mode].stars or 0)
  end
  for _, icon in ipairs(tables.join(grades.ALL, { "star", "flame" })) do
    badges[#badges + 1] = (counts[icon] or 0) > 0 and { icon = icon, label = figure(counts[icon]) }
      or nil
  end
  return badges
end

--- The best of a way to play, in words, and its best medal.
---@param way Way
---@param set string[] its settings as they stand
---@return Text?
---@return Grade?
function Trophies:best(way, set)
  local mode = way.mode
  local kept = honours.of(self.all, mode.id)
  if mode.match then
    local words = { text = "{count} {count|match|matches} won", count = kept.matches }
    return kept.matches > 0 and words or nil
  elseif mode.campaign then
    local count = self.tallies[mode].cleared
    local source = mode.levels and "{count} of {levels} cleared" or "{count} cleared"
    local levels = math.max(count, mode.levels or 0)
    return count > 0 and { text = source, count = count, levels = levels } or nil
  end
  local players = way.seats and #way.seats or mode.players.min
  local best = kept.bests[honours.key(set, players, mode.timed and preferences.values.relaxed)]
  if not best then return nil end
  if best.ticks and (mode.measure == "time" or best.score == 0) then
    return { text = "Best {time}", time = text.clock(best.ticks / 60) }, best.medal
  elseif best.score > 0 then
    return { text = "High score {score}", score = best.score }, best.medal
  end
  return best.level and text.reword(mode, { text = "Level {level}", level = best.level })
end

--- The best of the first of a card's ways that has one.
---@param card GameCard
---@return Text?
function Trophies:headline(card)
  for _, way in ipairs(card.ways) do
    local words = not way.daily and self:best(way, way_options.settings(way))
    if words then return words end
  end
  return nil
end

--- What stands at the end of a way's row.
---@param card GameCard
---@param way Way
---@param set string[] its settings as they stand
---@return Badge[]
function Trophies:beside(card, way, set)
  local mode, badges = way.mode, {}
  if way.daily then
    local today, streak = self:days(mode)[calendar.date(system.time())], self:streak(card.modes)
    badges[1] = today and { icon = today.medal, label = "Played" }
    badges[#badges + 1] = streak > 0 and { icon = "flame", label = figure(streak) } or nil
    return badges
  end
  -- Matches and levels are the mode's, whichever way they were won.
  local shared = mode.match or mode.campaign
  if shared and way ~= tables.where(card.ways, "mode", mode)[1] then return badges end
  local words, medal = self:best(way, set)
  local stars = mode.campaign and self.tallies[mode].stars or 0
  badges[1] = words and { icon = medal, label = words }
  badges[#badges + 1] = stars > 0 and { icon = "star", label = figure(stars) } or nil
  return badges
end

return Trophies
