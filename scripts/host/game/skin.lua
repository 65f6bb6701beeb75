--- The colours of an author's game. Those that it leaves out are mixed from those that it gives,
--- or picked by its name, so that no game wears Mazewright's.
local data = require("native.data")
local game = require("host.game")
local gfx = require("native.gfx")
local style = require("ui.style")
local tables = require("lib.tables")

local skin = {}

local PAIRS = {
  { backdrop = "#0b1a14", accent = "#9be26b" },
  { backdrop = "#1f0e14", accent = "#ff8fa3" },
  { backdrop = "#08191d", accent = "#5fe0d2" },
  { backdrop = "#1a0f24", accent = "#d3a2ff" },
  { backdrop = "#1f120b", accent = "#ff9a5c" },
  { backdrop = "#151617", accent = "#7cc8ff" },
}

---@param from string
---@param to string
---@param amount number
---@return string
local function mix(from, to, amount)
  return ("#%06x"):format(gfx.mix(from, to, amount) >> 8)
end

---@param given? table<string, string>
---@return table<string, string>
local function complete(given)
  local base = tables.merge(PAIRS[(data.hash(game.id .. " skin") >> 32) % #PAIRS + 1], given)
  local ground, accent, light = base.backdrop, base.accent, style.is_light(base.backdrop)
  local ink = base.text or (light and mix("#141414", accent, 0.1) or mix("#f6f6f2", accent, 0.06))
  local tint = mix(ink, accent, 0.55)
  return tables.merge({
    glow = mix(ground, accent, 0.22),
    panel = mix(ground, tint, 0.06),
    raised = mix(ground, tint, 0.13),
    edge = mix(ground, tint, 0.3),
    text = ink,
    muted = mix(ground, mix(ink, accent, 0.2), 0.72),
    on_accent = style.is_light(accent) and mix("#000000", accent, 0.1) or "#ffffff",
    good = light and "#17703a" or nil,
    bad = light and "#b3261e" or nil,
    shadow = light and "#00000020" or nil,
  }, base)
end

--- The colours of the skin that the player has chosen, or else the game's.
---@param catalog Catalog
---@param chosen? string
---@return table<string, string>?
function skin.palette(catalog, chosen)
  local own = game.skin
  for _, declared in ipairs(catalog.extras.skins) do
    if declared.name == chosen then return declared.colours end
    if declared.name == game.skin then own = declared.colours end
  end
  return (own or game.is_own) and complete(own --[[@as table?]]) or nil
end

return skin
