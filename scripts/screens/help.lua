--- How to play: the mode's own words, then the controls as they are bound now.
local Keys = require("ui.widgets.keys")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local bindings = require("screens.bindings")
local input = require("native.input")
local medals = require("screens.medals")
local navigation = require("screens.navigation")
local tables = require("lib.tables")
local text = require("lib.text")

local help = {}

local DIAGONAL = { "up-left", "up-right", "down-left", "down-right" }
local BY_TOUCH = {
  walks = {
    "Steer with the stick at the bottom left, or tap a place to walk there.",
    "A swipe steers too. Two fingers look around and zoom.",
  },
  steers = { "Steer with the stick at the bottom left, or hold a finger where you want to go." },
}
local BY_OTHERS = {
  walks = "On a pad, steer with the left stick or the D-pad. Click or tap a place to walk there, "
    .. "drag to look around, and scroll or pinch to zoom.",
  steers = "On a pad, steer with the left stick or the D-pad. Hold the mouse button or a finger "
    .. "where you want to go.",
}

--- What a pointer does: it finds no way for rivals who move freely.
---@param mode CatalogMode
---@param players integer
---@return "walks"|"steers"
local function pointing(mode, players)
  local rivals = math.max(players, mode.players.min) > 1 and not mode.coop
  return mode.free and rivals and "steers" or "walks"
end

---@param label Text
---@param labels string[]
---@return Widget?
local function row(label, labels)
  if not labels[1] then return nil end
  return Keys.new({
    label = label,
    labels = function()
      return labels
    end,
  })
end

--- Tells a pad's button from a key of the same name.
---@param label? string
---@return string
local function on_pad(label)
  return text.format({ text = "Pad {button}", button = label })
end

---@param name string
---@param sets integer how many sets of keys to name
---@return string[]
local function action_labels(name, sets)
  local labels = {}
  for seat = 1, sets do
    tables.append(labels, bindings.labels(bindings.KEY_SETS[seat], { name }))
  end
  for _, label in ipairs(bindings.labels("pad", { name }, navigation.pad)) do
    labels[#labels + 1] = on_pad(label)
  end
  return labels
end

---@param mode CatalogMode
---@param players integer
---@return Widget[]
local function control_rows(mode, players)
  local rows, sets = { Note.heading("Controls") }, bindings.KEY_SETS ---@type Widget[], string[]
  if players == 1 then
    local either = bindings.labels(sets[1], bindings.STRAIGHT)
    tables.append(either, bindings.labels(sets[2], bindings.STRAIGHT))
    rows[#rows + 1] = row("Move", either)
    rows[#rows + 1] = row("Diagonally, where the maze allows", bindings.labels(sets[1], DIAGONAL))
  end
  for seat = 1, players > 1 and math.min(players, #sets) or 0 do
    local label = { text = "Player {number}", number = seat }
    rows[#rows + 1] = row(label, bindings.labels(sets[seat], bindings.STRAIGHT))
  end
  local taken = {}
  for _, name in ipairs(mode.actions) do
    local labels = action_labels(name, math.min(players, #sets))
    rows[#rows + 1], taken = row(bindings.title(name), labels), tables.append(taken, labels)
  end
  if mode.turns then
    -- A mode's own action wins a key, and a lone player then has the second set's.
    local free = {}
    for _, label in ipairs(action_labels(bindings.WAIT.name, math.max(2, players))) do
      if not tables.index(taken, label) then free[#free + 1] = label end
    end
    rows[#rows + 1] = row(bindings.WAIT.label, free)
  end
  rows[#rows + 1] = row("Pause", { "Esc", on_pad(input.label("pad:start", navigation.pad)) })
  rows[#rows + 1] = Note.new({
    label = BY_OTHERS[pointing(mode, players)],
    role = "small",
    tone = "muted",
    above = 4,
  })
  return rows
end

--- For someone who may have no keys at all.
---@param mode CatalogMode
---@return Widget[]
local function touch_rows(mode)
  local rows = { Note.heading("Controls") } ---@type Widget[]
  for i, line in ipairs(BY_TOUCH[pointing(mode, 1)]) do
    rows[i + 1] = Note.new({ label = line, bullet = true })
  end
  if mode.turns then
    table.insert(rows, 3, Note.new({ label = "Tap yourself to wait a turn.", bullet = true }))
  end
  rows[#rows + 1] = Note.new({ label = "The button at the top right pauses.", bullet = true })
  return rows
end

---@param mode CatalogMode
---@param players integer
---@return Screen
function help.new(mode, players)
  local body = { Note.heading(mode.title) }
  for _, paragraph in ipairs(mode.help[1] and mode.help or { mode.description }) do
    body[#body + 1] = Note.new({ label = paragraph, bullet = true })
  end
  local rule = medals.rule(mode)
  body[#body + 1] = rule and Note.new({ label = rule, bullet = true })
  local by_touch = navigation.device == "touch" and players == 1
  tables.append(body, by_touch and touch_rows(mode) or control_rows(mode, players))
  return Page.new({ title = "How to play", body = body, width = 800, sheet = true })
end

return help
