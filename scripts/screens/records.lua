--- What each game has brought, the daily results, the best runs and the latest replays.
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local Trophies = require("screens.trophies")
local badges = require("screens.badges")
local daily = require("screens.daily")
local bind = require("lib.bind")
local data = require("native.data")
local launch = require("screens.launch")
local library = require("screens.library")
local notices = require("screens.notices")
local records = require("host.keeping.records")
local replays = require("host.keeping.replays")
local stack = require("screens.stack")
local tables = require("lib.tables")
local text = require("lib.text")

local screen = {}

local LATEST_DAYS = 3

local OUTCOMES = {
  won = "Won in {time}",
  lost = "Lost after {time}",
  draw = "Drawn after {time}",
  running = "Left after {time}",
}

--- A row that plays a replay, and has the focus again when the viewer closes.
---@param path string
---@param label Text
---@param detail Text?
---@param value Text
---@param tone string
---@return Widget
local function row(path, label, detail, value, tone)
  local function come_back()
    stack.reset(stack.make("title"), stack.make("records", path))
  end
  return Link.new({
    id = path,
    label = label,
    detail = detail,
    show = Link.saying(value, tone),
    action = bind(launch.watch, path, come_back),
  })
end

--- The way to play that has the most of a record's settings and no others, and those left over.
---@param record Record
---@return Way?
---@return string[]
local function way_of(record)
  local card, found, rest = library.card(record.mode), nil, record.set
  for _, way in ipairs(card and card.declared and card.ways or {}) do
    local left = tables.set(record.set)
    for _, setting in ipairs(way.set) do
      left[setting] = nil
    end
    left = tables.names(left)
    local fits = way.mode.id == record.mode and not way.daily and #left + #way.set == #record.set
    if fits and (not found or #left < #rest) then
      found, rest = way, left
    end
  end
  return found, rest
end

--- It plays the quickest win; or in a mode that is measured otherwise, that with the high score.
---@param fingerprint string
---@param record Record
---@return Widget
local function best_row(fingerprint, record)
  local mode, way, set = library.mode_of(record), way_of(record)
  local by_score = mode and mode.measure ~= "time" and record.score ~= 0
  local score = { text = "High score {score}", score = record.score }
  local parts = { way and text.format(way.title) }
  parts[#parts + 1] = not by_score and text.format(score) or nil
  parts[#parts + 1] = set[1] and table.concat(set, ", ")
  local seed = by_score and record.top_seed or record.seed
  local path = records.ghost_path(library.options, fingerprint, seed)
  local value = by_score and score or text.plain(text.clock(record.ticks / 60))
  return row(
    path,
    record.title,
    parts[1] and text.plain(table.concat(parts, "  ·  ")),
    value,
    "accent"
  )
end

---@return Widget[]
local function best_rows()
  local all, message = records.all(library.options)
  notices.tell(message)
  local rows = {}
  for fingerprint, record in pairs(all) do
    rows[#rows + 1] = best_row(fingerprint, record)
  end
  table.sort(rows, function(a, b)
    return text.format(a.label) < text.format(b.label)
  end)
  local advice = "Win a game without a retry, and your best time and score show here."
  return rows[1] and rows or { Note.new({ label = advice, tone = "muted" }) }
end

--- How a replay's run ended. A round that one of several rivals won is not everyone's win.
---@param replay Replay
---@return Text
---@return boolean good
local function outcome_of(replay)
  local last, result = replay.keyframes[#replay.keyframes], replay.result
  local words = { text = OUTCOMES[result.outcome] or OUTCOMES.running }
  words.time = text.clock(last.tick / 60)
  if result.outcome ~= "won" or #result.winners == #replay.spec.seats then
    return words, result.outcome == "won"
  end

  local winner, good = result.winners[1], not replay.people
  for _, seat in ipairs(result.winners) do
    if tables.index(replay.people or {}, seat) then
      winner, good = seat, true
    end
  end
  words.text = good and "{name} won in {time}" or "Lost to {name} after {time}"
  words.name = data.decode(last.snapshot).run.players[winner].name
    or { text = "Player {number}", number = winner }
  return words, good
end

---@param path string
---@return Widget
local function replay_row(path)
  local sound, replay = pcall(replays.read, path)
  local understood, outcome, good = pcall(outcome_of, replay)
  if not (sound and understood) then
    return row(path, text.plain(path:match("[^/]*$")), nil, "Cannot be read", "bad")
  end
  local date = path:match("([%d-]+)_%d+_%x+%.replay$")
  local detail = library.dated(date, replay.spec)
  return row(path, replay.mode.title, detail, outcome, good and "text" or "muted")
end

---@return Widget[]
local function replay_rows()
  local rows = {}
  for i, path in ipairs(replays.list(library.options)) do
    rows[i] = replay_row(path)
  end
  local advice = "Every game that you play is kept here, to watch again."
  return rows[1] and rows or { Note.new({ label = advice, tone = "muted" }) }
end

--- A row for each card that has brought anything.
---@param trophies Trophies
---@return Widget[]
local function card_rows(trophies)
  local rows = {}
  for _, card in ipairs(library.cards) do
    local won, best = trophies:badges(card), trophies:headline(card)
    for _, badge in ipairs(tables.where(won, "icon", "flame")) do
      badge.label = daily.in_a_row(trophies:streak(card.modes))
    end
    local fields = { label = card.head.title, detail = best }
    function fields.badges()
      return won
    end
    rows[#rows + 1] = (won[1] or best) and badges.Row.new(fields)
  end
  return rows
end

---@param trophies Trophies
---@return Widget[]
local function daily_rows(trophies)
  local played, rows = {}, {}
  for _, mode in ipairs(library.offered()) do
    tables.assign(played, trophies:days(mode))
  end
  local dates = tables.names(played)
  for i = #dates, math.max(1, #dates - LATEST_DAYS + 1), -1 do
    for _, mode in ipairs(library.offered()) do
      local label = text.plain(text.format(mode.title) .. "  ·  " .. dates[i])
      rows[#rows + 1] = daily.row(trophies, mode, dates[i], label)
    end
  end
  return rows
end

---@param watched? string the path of the replay to put the focus on
---@return Screen
function screen.new(watched)
  local page, replayed = Page.new({ title = "Records", body = {}, width = 760 }), replay_rows()
  local function fill()
    local trophies, body = Trophies.read(), {}
    for _, part in ipairs({
      { "Your games", card_rows(trophies) },
      { "Daily results", daily_rows(trophies) },
      { "Best runs", best_rows() },
      { "Replays", replayed },
    }) do
      body[#body + 1] = part[2][1] and Note.heading(part[1])
      tables.append(body, part[2])
    end
    local rows = tables.where(body, "id", watched or "")
    page.menu:fill(body, {}, rows[#rows])
    watched = nil
  end
  function page.tick()
    if Trophies.catch_up() then fill() end
  end
  fill()
  return page
end

return screen
