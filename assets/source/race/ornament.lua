-- The bands and flourishes that frame a vase's pictures.
local svg = require("svg")

local ornament = {}

--- A motif repeated along a line.
---@param motif string
function ornament.band(motif, y, width, spacing)
  local copies = {}
  for x = 0, width + spacing, spacing do
    table.insert(copies, svg.at({ x, y }, motif))
  end
  return table.concat(copies)
end

--- The Greek key, `height` tall.
function ornament.meander(y, width, height, colour)
  local form = '<path d="M0 0H6M5 0V-4H1V-2H3" fill="none" stroke="%s" stroke-width="0.9" '
    .. 'stroke-linecap="square"/>'
  local key = svg.at({ 0, height, scale = height / 4 }, form:format(colour))
  return ornament.band(key, y, width, height * 1.5)
end

--- A fan of leaves on two scrolls, about 100 units tall.
function ornament.palmette(colour)
  local parts = {}
  for leaf = -4, 4 do
    local place = { 0, -22, turn = leaf * 21, scale = 1 - math.abs(leaf) * 0.085 }
    parts[#parts + 1] = svg.at(place, svg.shape("M0 -12 C-17 -84 17 -84 0 -12 Z", colour, 0))
  end
  local scroll = "M0 -16 C8 -24 28 -20 28 -6 C28 6 10 6 10 -4 C10 -11 20 -11 20 -5 "
    .. "M28 -6 C28 14 62 12 62 -30"
  parts[#parts + 1] = svg.mirrored(svg.line(scroll, colour, 2.6))
  parts[#parts + 1] = svg.disc(0, -24, 6, colour)
  parts[#parts + 1] = svg.at({ 62, -28 }, svg.shape("M0 0 Q-13 -20 0 -50 Q13 -20 0 0 Z", colour, 0))
  return table.concat(parts)
end

--- The wall of a pot, lit from the front and ringed by the wheel.
function ornament.clay(width, height)
  local parts = {
    '<radialGradient id="clay" r="0.75"><stop stop-color="#e48d4a"/>',
    '<stop offset="0.6" stop-color="#cf6f35"/><stop offset="1" stop-color="#94421f"/>',
    "</radialGradient>",
    svg.rect(0, 0, width, height, "url(#clay)"),
  }
  math.randomseed(1)
  for _ = 1, height // 3 do
    local colour = math.random() < 0.5 and "#ffd9a00d" or "#5a1e0a0f"
    local x, y, length = math.random(-400, width), math.random(height), math.random(200, 900)
    table.insert(parts, svg.line(("M%d %d h%d"):format(x, y, length), colour, math.random(3)))
  end
  return table.concat(parts)
end

return ornament
