--- Best times and scores, and the latest replays.
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local Page = require("ui.page")
local launch = require("screens.launch")
local library = require("screens.library")
local notices = require("screens.notices")
local records = require("core.keeping.records")
local replays = require("core.keeping.replays")
local tables = require("core.tables")
local text = require("core.text")

local screen = {}

local OUTCOMES = { won = "Won", lost = "Lost", draw = "Drawn", running = "Left" }

---@param label Text
---@param value Text
---@param path string a replay's
---@return Widget
local function row(label, value, path)
  return Link.new({
    label = label,
    show = function()
      return value, "muted"
    end,
    action = function()
      launch.watch(path)
    end,
  })
end

---@return Widget[]
local function best_rows()
  local all, message = records.all(library.options)
  if message then notices.show(text.plain(message)) end
  local rows = {}
  for fingerprint, record in pairs(all) do
    local label = record.title
    if record.set[1] then
      label = {
        text = "{title} ({options})",
        title = text.format(label),
        options = table.concat(record.set, ", "),
      }
    end
    local best = {
      text = "{time}  ·  score {score}",
      time = text.clock(record.ticks / 60),
      score = record.score,
    }
    rows[#rows + 1] =
      row(label, best, records.ghost_path(library.options, fingerprint, record.seed))
  end
  table.sort(rows, function(a, b)
    return text.format(a.label) < text.format(b.label)
  end)
  return rows[1] and rows
    or { Note.new({ label = "Win a game without a retry to set one.", tone = "muted" }) }
end

---@return Widget[]
local function replay_rows()
  local rows = {}
  for _, path in ipairs(replays.list(library.options)) do
    local sound, replay = pcall(replays.read, path)
    local summary = sound
      and {
        text = "{outcome}  ·  {time}  ·  {date}",
        outcome = { text = OUTCOMES[replay.result.outcome] or "" },
        time = text.clock(replay.keyframes[#replay.keyframes].tick / 60),
        date = path:match("([%d-]+)_%d+_%x+%.replay$"),
      }
    rows[#rows + 1] = row(
      sound and replay.mode.title or text.plain(path:match("[^/]*$")),
      summary or "Cannot be read",
      path
    )
  end
  return rows[1] and rows
    or { Note.new({ label = "Every game that you play is kept here.", tone = "muted" }) }
end

---@return Screen
function screen.new()
  local body = tables.append({ Note.heading("Best runs") }, best_rows())
  body[#body + 1] = Note.heading("Replays")
  return Page.new({ title = "Records", body = tables.append(body, replay_rows()), width = 820 })
end

return screen
