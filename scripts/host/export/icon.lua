-- The icon of a game that is being packed.

local emblem = require("ui.emblem")
local files = require("native.files")
local game = require("host.game")
local gfx = require("native.gfx")
local problem = require("lib.problem")
local skin = require("host.game.skin")
local window = require("native.window")

local icon = {}

local SIDE = 256
local MAZES = {
  { shape = "square", size = 4 },
  { shape = "hex", size = 2 },
  { shape = "polar", size = 3 },
}

---The one that the game names, which every target must be able to use.
---@return string png
function icon.read()
  local png = problem.must(files.read(game.icon))
  if not png:find("^\x89PNG\r\n\x1a\n....IHDR") or png:sub(17, 20) ~= png:sub(21, 24) then
    problem.raise(("the icon %s must be a square PNG"):format(game.icon:match("assets/.*")))
  end
  return png
end

---One for a game that has none: a small maze in its colours.
---@param catalog Catalog
---@return string png
function icon.draw(catalog)
  local colours = assert(skin.palette(catalog))
  problem.must(window.open({ offscreen = true, width = SIDE, height = SIDE }))
  window.begin_frame()
  gfx.clear(colours.glow)
  emblem.draw(emblem.new(game.id, MAZES), SIDE / 2, SIDE / 2, 0.72 * SIDE, colours.accent, 0.26)
  return window.screenshot()
end

return icon
