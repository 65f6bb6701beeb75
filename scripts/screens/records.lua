--- Best times and scores, and the latest replays.
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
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
    show = function()
      return value, tone
    end,
    action = bind(launch.watch, path, come_back),
  })
end

---@param fingerprint string
---@param record Record
---@return Widget
local function best_row(fingerprint, record)
  local detail = {
    text = record.set[1] and "High score {score}  ·  {options}" or "High score {score}",
    score = record.score,
    options = table.concat(record.set, ", "),
  }
  local path = records.ghost_path(library.options, fingerprint, record.seed)
  return row(path, record.title, detail, text.plain(text.clock(record.ticks / 60)), "accent")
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

---@param watched? string the path of the replay to put the focus on
---@return Screen
function screen.new(watched)
  local body = tables.append({ Note.heading("Best runs") }, best_rows())
  body[#body + 1] = Note.heading("Replays")
  local rows = tables.where(tables.append(body, replay_rows()), "id", watched or "")
  local focus = rows[#rows]
  return Page.new({ title = "Records", body = body, focus = focus, width = 760 })
end

return screen
