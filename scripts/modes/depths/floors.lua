-- The twelve floors. Below the last they come round again, larger and more crowded each time.

local floors = { COUNT = 12 }

---@class depths.Floor
---@field title Text
---@field theme string
---@field time number Scales its clock, so that an explorer needs more of each than of the last.
---@field maze table
---@field has table<string, integer> How many of its things each rule places, less its "depths_".
---@field new string? The rule that it brings in.
---@field lesson Text Shown on the landing.
---@field tip Text? Under that.

local CARPET = "You are safe on the carpet. The clock starts when you leave it."

---@type depths.Floor[]
-- stylua: ignore
local FLOORS = {
  {
    title = "The Wine Cellar", theme = "cellars", time = 1.46,
    maze = { size = { 10, 8 }, braid = 50, rooms = 1 },
    has = {},
    lesson = "Coins open the exit. Quick pickups make a chain, and spare coins buy boons.",
    tip = CARPET,
  },
  {
    title = "The Night Watch", theme = "cellars", time = 1.31,
    maze = { size = { 12, 8 }, braid = 60, rooms = 1 },
    has = { sentries = 3, teleporters = 1 }, new = "sentries",
    lesson = "A sentry keeps to his round. Let him pass, then follow.",
    tip = CARPET,
  },
  {
    title = "The Locked Vault", theme = "cellars", time = 1.24,
    maze = { size = { 13, 9 }, braid = 50, rooms = 2 },
    has = { vault = 1, sentries = 2, teleporters = 2 }, new = "vault",
    lesson = "Each gem is worth three coins. The key is far away: have you the time?",
  },
  {
    title = "The Thorn Beds", theme = "garden", time = 1.37,
    maze = { size = { 14, 9 }, braid = 50, rooms = 2 },
    has = { traps = 9, teleporters = 2 }, new = "traps",
    lesson = "Thorns strike on a beat. Cross just after they sink.",
  },
  {
    title = "The Honeycomb", theme = "garden", time = 0.99,
    maze = { shape = "hex", size = 7, braid = 70, rooms = 5 },
    has = { beetles = 4, traps = 5, teleporters = 2 }, new = "beetles",
    lesson = "A golden beetle is worth two coins, if you can catch it.",
    tip = "Here the ways run slantwise too. Two directions together take you there.",
  },
  {
    title = "No Way Back", theme = "garden", time = 1.04,
    maze = { size = { 16, 11 }, braid = 40, rooms = 2 },
    has = { doors = 12, traps = 6, sentries = 2, vault = 1, teleporters = 2 }, new = "doors",
    lesson = "An arrow is a door that opens one way. There is always a long way round.",
  },
  {
    title = "Black Ice", theme = "glacier", time = 0.8,
    maze = { size = { 17, 11 }, braid = 40, rooms = 2 },
    has = { lanes = 5, sentries = 3, traps = 4, teleporters = 2 }, new = "lanes",
    lesson = "Ice is fast, but you cannot stop or turn on it.",
  },
  {
    title = "The Roost", theme = "glacier", time = 0.87,
    maze = { size = { 18, 12 }, braid = 70, rooms = 4 },
    has = { bats = 4, lanes = 3, vault = 1, teleporters = 2 }, new = "bats",
    lesson = "Bats knock coins from your hand. Turn two corners, and they give up.",
  },
  {
    title = "The Glacier Moves", theme = "glacier", time = 0.73,
    maze = { size = { 19, 12 }, braid = 40, rooms = 2 },
    has = { quakes = 6, lanes = 3, bats = 2, traps = 5, teleporters = 2 }, new = "quakes",
    lesson = "Walls shift. Red marks one that will rise, and green one that will fall.",
  },
  {
    title = "The Rings of Fire", theme = "furnace", time = 0.71,
    maze = { shape = "polar", size = 8, braid = 70, rooms = 3 },
    has = { traps = 12, sentries = 3, beetles = 2, teleporters = 2 },
    lesson = "These corridors run in rings, and the vents keep the same beat as thorns.",
  },
  {
    title = "He Wakes", theme = "lair", time = 0.59,
    maze = { size = { 21, 14 }, braid = 90, rooms = 4 },
    has = { minotaur = 1, traps = 5, vault = 1, teleporters = 2 }, new = "minotaur",
    lesson = "The Minotaur will hunt you, but you are faster. Keep out of dead ends.",
  },
  {
    title = "The Crown", theme = "lair", time = 0.67,
    maze = { shape = "polar", size = 9, braid = 90, rooms = 3 },
    has = { crown = 1, minotaur = 1, traps = 8, sentries = 2 },
    lesson = "He sleeps by his crown, at the centre. Take it last, and run.",
  },
}

local MOST_LAPS = 4 -- after which the floors grow no more
local CROWDING = { traps = 2, sentries = 1, bats = 1, beetles = 1, lanes = 1 } -- more for each lap

---@param level integer
---@return depths.Floor
---@return integer laps How often it has been played before.
function floors.at(level)
  return FLOORS[(level - 1) % #FLOORS + 1], math.min(MOST_LAPS, (level - 1) // #FLOORS)
end

---How many of its things a rule places on a floor.
---@param level integer
---@param name string
---@return integer
function floors.count(level, name)
  local floor, laps = floors.at(level)
  return floor.has[name] and floor.has[name] + laps * (CROWDING[name] or 0) or 0
end

---@param level integer
---@return mw.StageDef
function floors.stage(level)
  local floor, laps = floors.at(level)
  local shape, size = floor.maze.shape, floor.maze.size
  size = shape and size + (laps + 1) // 2 or { size[1] + 2 * laps, size[2] + laps }
  return {
    title = floor.title,
    theme = "depths_" .. floor.theme,
    maze = { shape = shape, size = size, braid = floor.maze.braid, rooms = floor.maze.rooms },
  }
end

return floors
