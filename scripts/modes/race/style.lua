-- The vase painter's colours and border, shared by the arena, the scoreboard and the ending.

local style = {
  BLACK = "#17100d",
  GLAZE = "#2b1c16",
  CLAY = "#d9773a",
  WHITE = "#f6e7c8",
  ---A colour for each seat, beside a figure and a name of its own.
  SEATS = { "#f2b544", "#6fcbdc", "#f08a9b", "#9fd67a" },
}

---One Greek key as strokes, four numbers each: along the border and across it, both 0 to 1.
-- stylua: ignore
local KEY = {
  0, 0, 1, 0,
  5 / 6, 0, 5 / 6, 1,
  5 / 6, 1, 1 / 6, 1,
  1 / 6, 1, 1 / 6, 0.5,
  1 / 6, 0.5, 0.5, 0.5,
}

---Paints a row of Greek keys along any curve.
---@param view mw.View
---@param count integer
---@param place fun(along: number, across: number): number, number `along` counts keys.
---@param colour Colour
---@param stroke number
function style.meander(view, count, place, colour, stroke)
  local segments = {}
  for key = 0, count - 1 do
    for i = 1, #KEY, 2 do
      local at = #segments
      segments[at + 1], segments[at + 2] = place(key + KEY[i], KEY[i + 1])
    end
  end
  view:segments(segments, colour, stroke, "square")
end

---Which of the two figures a player is drawn as.
---@param sheet "runner"|"portrait"
---@param player mw.Player
---@return string sprite
function style.figure(sheet, player)
  return sheet .. "_" .. (player.id - 1) % 2 + 1
end

---@param player mw.Player
---@return Text
function style.name(player)
  -- As a value, a name is never translated or read as markup.
  if player.name then return { text = "{name}", name = player.name } end
  return { text = "Player {number}", number = player.id }
end

---@param run mw.Run
---@param player mw.Player
---@return boolean
function style.has_won(run, player)
  for _, winner in ipairs(run:winners()) do
    if winner == player.id then return true end
  end
  return false
end

return style
