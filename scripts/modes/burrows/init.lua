-- Burrows: twenty boards of Key and Gate, on which the rat finds each key by its scent.

local mw = require("mazewright")
local rules = mw.rules

local boards = require("boards")
local warren = require("warren")
local scent = require("scent")
local cats = require("cats")
local stars = require("stars")
local themes = require("themes")

local lesson = mw.rule({
  id = "burrows_lesson",
  options = { words = { type = "text", hidden = true } },
  trusted = true,
  hud = function(self, run, ui)
    -- With every key found, only one about the cat is still of use.
    local wanted = run:cells("key")[1] or run:cells("burrows_cat")[1]
    if wanted and self.options.words then ui:hint(self.options.words) end
  end,
})

---@param board table
---@param theme string?
---@return mw.StageDef
local function stage(board, theme)
  return {
    title = board.title,
    room = board.room,
    theme = theme,
    maze = { size = board.size },
    set = {
      warren = { gates = board.gates, loops = board.loops, tunnels = board.tunnels },
      scent = {
        tiles = board.tiles,
        rivals = board.rivals,
        shows = board.shows,
        waste = board.waste,
      },
      burrows_cats = { count = board.cats, detour = board.detour },
      burrows_lesson = { words = board.lesson },
    },
  }
end

local stages, theme = {}, nil
for number, board in ipairs(boards) do
  theme = themes[board.room] or theme
  stages[number] = stage(board, theme)
end

mw.mode({
  id = "burrows",
  title = "Burrows",
  description = "Twenty boards for a rat with a good nose, and a cat who moves when you do.",
  help = {
    "Each key lies under a face-down tile. Fetch it, open its gate, and reach the burrow.",
    "The number by the rat is how many tiles away the key is, straight over any walls.",
    "You never have to guess: before the ways part, the numbers will have told you which to take.",
    "Three stars allow the fewest steps and one slip. A sniff turns over what is ruled out.",
    "Click or tap a tile to walk there. For a diagonal, hold two direction keys.",
  },
  picture = "pictures/burrows.png",
  card = "keygate",
  ways = {
    { title = "Burrows", line = "Twenty boards, a nose and a cat." },
    { title = "Daily burrow", line = "One board, the same for everyone.", daily = true },
  },
  measure = "steps",
  theme = "burrows_table",
  campaign = true,
  hide = { "maze" },
  maze = { shape = "hex", algorithm = "growing-tree" },
  move = { style = "hop" },
  rules = { rules.exit(), warren(), scent(), cats(), stars(), lesson() },
  stages = stages,
  daily = stage({
    title = "Today's Burrow",
    size = 6,
    gates = 2,
    tiles = 13,
    rivals = 3,
    loops = 12,
    tunnels = 1,
    cats = 1,
    detour = 3,
  }),
})
