-- The dungeon's adventure: twelve floors in four regions, a gold hunt, and an endless descent.

local floors = require("floors")
local mw = require("mazewright")
local rules = mw.rules

require("look")

---@param id string
---@param title Text
---@param line Text
---@return mw.WayDef
local function way(id, title, line)
  local set = id ~= "twelve_floors" and { "depths.way=" .. id } or nil
  return { title = title, line = line, set = set, options = { "depths.difficulty" } }
end

---A stock rule that only moves what another has placed.
---@param rule function
---@param kind string
---@param options table
---@return mw.RuleUse
local function moving(rule, kind, options)
  options.kind, options.count, options.touch = kind, 0, options.touch or "harmless"
  return rule(options)
end

mw.mode({
  id = "depths",
  title = "The Depths",
  description = "Twelve floors down to the Minotaur's crown. How greedy dare you be?",
  help = {
    "Gather enough coins to open the exit, and reach it before your torch burns out.",
    "Spare coins buy a boon between floors. Quick pickups score up to nine times as much.",
    "Gold glints through walls, ripples are footsteps, and an arrow points to an open exit.",
    "Each floor fills your hearts again, and begins on a carpet where nothing can hurt you.",
    "In a gold hunt every exit is open, and you win by carrying out enough coins.",
  },
  picture = "pictures/depths.png",
  card = "dungeon",
  measure = "score",
  words = {
    ["Level"] = "Depth",
    ["Level {level}"] = "Floor {level}",
    ["Level {level}: {title}"] = "Floor {level}: {title}",
    ["Level {level} cleared"] = "Floor {level} cleared",
    ["Retry level"] = "Retry floor",
    ["Lost on level {level}"] = "Lost on floor {level}",
    ["A new game replaces the one that you left on level {level}."] = "A new game replaces "
      .. "the one that you left on floor {level}.",
  },
  ways = {
    way("twelve_floors", "Twelve floors", "Down the Depths to the crown, and out."),
    way("gold_hunt", "Gold hunt", "Carry out 150 coins, from any floors."),
    way("endless", "Endless", "An omen on each floor, and no bottom."),
  },
  theme = "depths_cellars",
  hide = { "maze", "hints" },
  stages = floors.stage,
  legend = { ["&"] = "ice" }, -- with no block on it
  -- First come the rules that shape a floor, then those that fill it.
  rules = {
    require("descent")(),
    require("things.vault")(),
    require("things.lanes")(),
    require("things.crown")(),
    require("things.doors")(),
    rules.exit(),
    require("things.stairs")(),
    require("things.teleporters")(),
    require("things.sentries")(),
    require("things.traps")(),
    require("things.quakes")(),
    require("things.beetles")(),
    require("things.bats")(),
    require("things.minotaur")(),
    require("gold")(),
    require("hearts")(),
    require("clock")(),
    require("torch")(),
    require("pickaxe")(),
    require("tally")(),
    rules.hints({ cost = 100 }),
    require("boons")(),
    rules.ice(),
    moving(rules.flee, "depths_beetle", { sight = 3, delay = 0, touch = "prey" }),
    moving(rules.chase, "depths_minotaur", { name = "hunt" }),
    moving(rules.wander, "depths_bat", {}),
    moving(rules.chase, "depths_bat", { sight = 4 }),
  },
})
