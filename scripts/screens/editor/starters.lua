--- The levels that editing begins from: an open room, or a maze.
local Draft = require("screens.editor.edits.draft")
local carve = require("screens.editor.edits.carve")
local guests = require("screens.editor.guests")
local layouts = require("screens.editor.edits.layouts")
local library = require("screens.library")
local problem = require("lib.problem")
local system = require("native.system")

local starters = {}

--- The two cells for a start and a goal: the ends of a maze, or either side of an open room.
---@param maze Maze
---@param carved boolean
---@return Cell start, Cell goal
local function ends_of(maze, carved)
  local x0, y0, x1, y1 = maze:bounds()
  local function across(share)
    local cell = maze:cell_at(x0 + (x1 - x0) * share, (y0 + y1) / 2 + 0.01)
    return not carved and cell and maze:is_floor(cell) and cell
  end
  local start, goal = across(0.18), across(0.82)
  if start and goal and start ~= goal then return start, goal end
  local from, to = maze:farthest_pair()
  return from, to
end

--- A level with its start and, if the mode has one, its goal.
---@param palette ThingPalette
---@param layout LevelLayout
---@param seed? integer carves a maze into it
---@return Level
function starters.plain(palette, layout, seed)
  local draft = Draft.of(layouts.blank(layout))
  local maze = draft.maze
  if seed then carve(draft, maze:cells_in(maze:bounds()), seed) end
  local start, goal = ends_of(maze, seed ~= nil)
  if palette.players > 1 then
    -- Rivals start from both ends, and meet half way.
    local way = maze:path(start, goal) or { goal }
    draft:furnish(goal, { { kind = "start" } })
    goal = way[(#way + 1) // 2]
  end
  draft:furnish(goal, { palette.goals[1] and { kind = palette.goals[1] } })
  draft:furnish(start, { { kind = "start" } })
  return draft:level()
end

--- A maze as the mode would make and furnish it; or a plain one, if it makes none of that layout.
---@param mode string
---@param palette ThingPalette
---@param layout LevelLayout
---@return Level
function starters.maze(mode, palette, layout)
  local seed = system.entropy()
  if palette.generates and layout.shape ~= "tiles" then
    local set = { "maze.shape=" .. layout.shape, "maze.size=" .. table.concat(layout.size, "x") }
    local spec = guests.spec({ mode = mode, seed = tostring(seed), set = set })
    local made, level = pcall(guests.ask, "editor.sources.generate", spec)
    if made then return level end
  end
  return starters.plain(palette, layout, seed)
end

--- The mode to edit for, when nobody has said: the plain game that the menu's first card is named
--- for, and not a grander one that builds on it.
---@return CatalogMode
function starters.usual_mode()
  return (library.cards[1] or problem.raise("there is no game to make a level for")).head
end

return starters
