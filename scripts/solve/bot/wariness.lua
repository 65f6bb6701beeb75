-- Turns a path that was planned with no regard to danger into a step that has it. A bot that gets
-- nowhere grows bolder, and at last walks on regardless: that is how it comes to fight.

local dodge = require("solve.bot.dodge")
local errands = require("solve.bot.errands")
local one_way = require("solve.bot.one_way")
local refusals = require("solve.bot.refusals")
local tables = require("lib.tables")

---@class Headway
---@field left integer? Errands and locks.
---@field nearest integer? The fewest steps that it has been from a target, with those left.
---@field behind Cell?
---@field idle integer? Its steps and waits since then.

local PATIENCE = 300 -- steps

---@param headway Headway
---@param left integer
---@param steps integer
---@return number caution From 1 down.
local function note_headway(headway, left, steps)
  if left ~= headway.left or steps < headway.nearest then
    headway.left, headway.nearest, headway.idle = left, steps, 0
  end
  headway.idle = headway.idle + 1
  return 1 - headway.idle / PATIENCE
end

---The cells to keep out of. Those to avoid and the solid are, unless the path has to cross some.
---@param wanted Demands
---@param path Cell[]
---@return Cell[]
local function closed_cells(wanted, path)
  local closed, on_path = errands.obstacles(wanted), tables.set(path)
  for _, cell in ipairs(tables.join(wanted.avoid, wanted.solid)) do
    if not on_path[cell] then closed[#closed + 1] = cell end
  end
  return closed
end

---Any target or key will do as well as the path's own.
---@param wanted Demands
---@param last Cell
---@return Cell[]
local function alternatives(wanted, last)
  local targets, _, keys = errands.targets(wanted), errands.obstacles(wanted)
  return tables.index(targets, last) and targets or tables.index(keys, last) and keys or { last }
end

---@param world World
---@param player mw.Player
---@param wanted Demands
---@param planned { maze: Maze, path: Cell[]? }
---@param headway Headway
---@return Cell[]? path
---@return integer? rest Ticks to wait.
return function(world, player, wanted, planned, headway)
  local maze, cell = planned.maze, player.cell
  local path = planned.path or { cell }
  local targets, closed = alternatives(wanted, path[#path]), closed_cells(wanted, path)
  local caution = note_headway(headway, errands.left(wanted) + #wanted.locks, #path)
  if caution <= 0 and planned.path then return path end

  local is_closed, verdicts = tables.set(closed), {}
  local refused, strands = refusals.test(world, player), one_way.strands(maze, wanted)
  local to, ticks = dodge(world, player, wanted.danger, {
    steps = maze:distances(targets, { blocked = closed, backward = true }),
    final = targets == wanted.goals,
    behind = headway.behind,
    caution = planned.path and caution or 1,
    open = function(from, to)
      local key = from << 32 | to
      if verdicts[key] == nil then
        verdicts[key] = not is_closed[to]
          and maze:linked(from, to)
          and not (refused(from, to) or strands(from, to))
      end
      return verdicts[key]
    end,
  })
  if to ~= cell then headway.behind = cell end
  if ticks and to == cell then return { cell }, ticks end
  return to and { cell, to } or planned.path
end
