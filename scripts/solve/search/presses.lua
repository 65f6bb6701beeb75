-- The presses that a player of a `step` mode can make. Of those that no rule could tell apart, a
-- search tries only one.

local directions = require("lib.directions")
local inputs = require("sim.inputs")
local naming = require("lib.naming")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local tables = require("lib.tables")

---@class Press
---@field word string As an input script has it.
---@field inputs Inputs

---@class Presses
---@field world World
---@field all Press[]
---@field numbers table<string, integer> By word.
---@field actions string[]
---@field fussy boolean? The rules look at what is held or faced, so every direction counts.
---@field known table<Cell, integer[]>
---@field known_for table What that was worked out from.
local Presses = {}
Presses.__index = Presses

local STRAIGHT = { "up", "right", "down", "left" }

---The shortest word that a script for this mode takes for an input.
---@param world World
---@param full string
---@return string
local function shortest(world, full)
  local short, plugin = full == "." and "wait" or naming.bare(full), world.mode.plugin
  local ok, meant = pcall(inputs.read_seat, short, plugin)
  return ok and inputs.write({ meant }, 1) == full and short or full
end

---@param world World
---@param fussy boolean?
---@param skipped table<string, true>? Actions to leave out.
---@return Presses
function Presses.new(world, fussy, skipped)
  local actions = {}
  for _, name in ipairs(recipe.actions(world.mode)) do
    local is_move = not (registry.find("action", name).aid or skipped and skipped[name])
    if is_move then actions[#actions + 1] = name end
  end
  local self = { world = world, all = {}, numbers = {}, actions = actions, fussy = fussy }
  self.known, self.known_for = {}, {}
  return setmetatable(self, Presses)
end

---@param word string
---@return integer
function Presses:number(word)
  if not self.numbers[word] then
    local input, choice = inputs.read_seat(word)
    table.insert(
      self.all,
      { word = shortest(self.world, word), inputs = { input, choice = choice } }
    )
    self.numbers[word] = #self.all
  end
  return self.numbers[word]
end

---A word for each way out of a cell, and the directions that meet a wall.
---@param maze Maze
---@param cell Cell
---@param fussy boolean?
---@return string[] ways
---@return string[] walls
local function ways_out(maze, cell, fussy)
  local ways, walls, taken = {}, {}, {}
  local is_square = maze.shape == "square" or (maze.shape == "tiles" and not maze.stagger)
  for _, direction in ipairs(is_square and STRAIGHT or directions.NAMES) do
    local to = maze:toward(cell, direction)
    if not to then
      walls[#walls + 1] = direction
    elseif fussy or maze:direction(cell, to) == direction then
      ways[#ways + 1], taken[to] = direction, true
    end
  end
  for _, to in ipairs(maze:links(cell)) do
    for _, direction in ipairs(directions.NAMES) do
      if not taken[to] and maze:toward(cell, direction) == to then
        ways[#ways + 1], taken[to] = direction, true
      end
    end
    if not taken[to] then ways[#ways + 1] = "goto:" .. to end
  end
  return ways, walls
end

---@param self Presses
---@param cell Cell
---@return integer[]
local function at_cell(self, cell)
  local listeners = self.world.listeners
  local words, walls = ways_out(self.world.maze, cell, self.fussy)
  if listeners.on_bump or self.fussy then tables.append(words, walls) end
  if listeners.on_turn or listeners.on_tick or listeners.drive then words[#words + 1] = "." end
  if listeners.on_action or self.fussy then tables.append(words, self.actions) end
  local numbers = {}
  for i, word in ipairs(words) do
    numbers[i] = self:number(word)
  end
  return numbers
end

---The numbers of those to try now.
---@return integer[]
function Presses:possible()
  local world, basis = self.world, self.known_for
  local dialog = world.state.dialogs[1]
  if dialog then
    local numbers = {}
    for choice = 1, math.max(1, #dialog.choices) do
      numbers[choice] = self:number("choose:" .. choice)
    end
    return numbers
  end
  local maze, cell = world.maze, world.state.players[1].cell
  if basis.maze ~= maze or basis.stamp ~= maze.stamp then
    self.known, basis.maze, basis.stamp = {}, maze, maze.stamp
  end
  self.known[cell] = self.known[cell] or at_cell(self, cell)
  return self.known[cell]
end

return Presses
