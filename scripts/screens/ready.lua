--- The card on a game that stands still until its players move. On a first level it names the
--- controls.
local bindings = require("screens.bindings")
local navigation = require("screens.navigation")
local paint = require("ui.paint")
local style = require("ui.style")

local ready = {}

local PAD, KEY_GAP = 14, 4
local BY_DEVICE = {
  pad = "Steer with the left stick or the D-pad.",
  touch = "Steer with the stick, or tap a place to walk there.",
}
local BY_HELD_FINGER = "Steer with the stick, or hold a finger where you want to go."

--- Words, or a key's cap.
---@alias Piece { words?: Text, role?: TextRole, key?: string }

---@param row Piece[]
---@param set string
local function add_keys(row, set)
  for _, label in ipairs(bindings.labels(set, bindings.STRAIGHT)) do
    row[#row + 1] = { key = label }
  end
end

---@param seats SeatControls[]
---@param steered? boolean
---@return Piece[][]
local function control_rows(seats, steered)
  local advice, rows = BY_DEVICE[navigation.device], {}
  if steered and navigation.device == "touch" then advice = BY_HELD_FINGER end
  if #seats == 1 and advice then return { { { words = advice } } } end
  for i = 1, math.min(#seats, #bindings.KEY_SETS) do
    rows[i] = { seats[2] and { words = { text = "Player {number}", number = seats[i].number } } }
    add_keys(rows[i], bindings.KEY_SETS[i])
  end
  if #seats == 1 then
    -- Narrow enough to stand beside a board.
    rows[2], rows[3] = {}, { { words = "Or use the mouse." }, { key = "Esc" }, { words = "Pause" } }
    add_keys(rows[2], bindings.KEY_SETS[2])
  end
  return rows
end

---@param piece Piece
---@return number
local function width_of(piece)
  if piece.key then return paint.keycap_width(piece.key) + KEY_GAP end
  return paint.measure(piece.words, piece.role or "small") + 4 * KEY_GAP
end

---@param play Play
---@param words Text
---@param teaches? boolean
local function draw_card(play, words, teaches)
  local rows = teaches and control_rows(play.controls.seats, play.session.status.steered) or {}
  table.insert(rows, 1, { { words = words, role = "label" } })
  local widths, widest, line = {}, 0, style.size("label") + 10
  for i, row in ipairs(rows) do
    widths[i] = 0
    for _, piece in ipairs(row) do
      widths[i] = widths[i] + width_of(piece)
    end
    widest = math.max(widest, widths[i])
  end
  local box = play:find_room("ready", widest + 2 * PAD, #rows * line + PAD)
  if not box then return end
  paint.panel(box)
  for i, row in ipairs(rows) do
    local x, y = box.x + (box.w - widths[i]) / 2, box.y + PAD / 2 + (i - 0.5) * line
    for _, piece in ipairs(row) do
      if piece.key then
        paint.keycap(piece.key, x, y)
      else
        local look = { valign = "middle", colour = style.colours[piece.role and "text" or "muted"] }
        paint.text(piece.words, x + 2 * KEY_GAP, y, piece.role or "small", look)
      end
      x = x + width_of(piece)
    end
  end
end

---@param play Play
function ready.draw(play)
  if play.ready_in > 0 then return draw_card(play, "Get ready…") end
  local session = play.session
  local first = session.status.level == 1 and session.status.ticks == 0 and session.retries == 0
  -- In a game of turns or of counted steps there is no hurry anyway.
  local calm = session.mode.turns or session.mode.measure == "steps"
  if play:is_held() and (first or session.asked.save_game or not calm) then
    draw_card(play, "Move when you are ready.", first)
  end
end

return ready
