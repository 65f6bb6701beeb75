-- Draws the level that is being edited, and the pictures of its palette.

local Set = require("guest.editor.set")
local Sheet = require("guest.editor.sheet")
local collector = require("lib.collector")
local context = require("plugins.context")
local figures = require("view.figures")
local gfx = require("native.gfx")
local palette = require("guest.editor.palette")
local plan = require("guest.editor.plan")
local sprites = require("view.sprites")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")

local easel = {}

local LEAST_THEMED = 11 -- pixels to a corridor
local MOST_SOILED = 400 -- cells; after a larger edit, all is painted again

-- A theme or a sprite may go by what lies anywhere in the maze, so all is painted again once the
-- edits have rested for so many frames.
local REST = 6

local refresh_in = 0
local set ---@type Set
local sheet ---@type EditorSheet?
local backdrop ---@type Canvas?
local walls = "" -- the state of the maze on show
local plain = false -- the theme is not to be used
local shut, steps = nil, nil ---@type string?, table<Cell, Cell[]>?

---Begins with a level of a new layout. Its things come with `follow`.
---@param spec RunSpec
---@param level Level
---@param look { options: StyleOptions, translation: Translation?, plain: boolean? }
function easel.open(spec, level, look)
  collector.go_by_age()
  style.configure(look.options)
  text.use(look.translation)
  if sheet then sheet:release() end
  set, plain, walls, shut, steps = Set.new(spec, level), look.plain or false, level.state, nil, nil
  sheet = Sheet.new(plain and plan.GROUND or set.theme.record.ground)
end

---The cells whose bytes differ in two states of a maze, unless they are too many.
---@param old string
---@param new string
---@param count integer
---@return Cell[]?
local function changed_cells(old, new, count)
  local cells, stride = {}, 128
  for first = 1, old == new and 0 or count, stride do
    local last = math.min(count, first + stride - 1)
    for cell = first, old:sub(first, last) == new:sub(first, last) and 0 or last do
      if old:byte(cell) ~= new:byte(cell) then cells[#cells + 1] = cell end
    end
    if #cells > MOST_SOILED then return nil end
  end
  return cells
end

---@param level Level Without its things.
---@param furnished { cell: Cell, things: table[] }[] The cells whose things have changed.
function easel.follow(level, furnished)
  local maze = set.world.maze
  local cells = #furnished < MOST_SOILED and changed_cells(walls, level.state, maze.cells)
  for _, cell in ipairs(cells and tables.append(cells, tables.pluck(furnished, "cell")) or {}) do
    local x, y = maze:position(cell)
    assert(sheet):soil(x, y, Set.REACH)
  end
  walls = level.state
  set:follow(level, furnished)
  refresh_in = cells and REST or 1
end

---@param unreached string? As `plan.shade` takes it.
---@param way Cell[]?
function easel.annotate(unreached, way)
  local onward = {}
  for i, cell in ipairs(way or {}) do
    onward[cell] = tables.append(onward[cell] or {}, { assert(way)[i + 1] })
  end
  shut, steps = unreached, way and onward
  assert(sheet):refresh()
end

---@param outlook Outlook
local function paint(outlook)
  local maze, pixel = set.world.maze, 1 / outlook.scale
  local close = outlook.scale >= LEAST_THEMED
  local themed = close and not plain
  if not close then gfx.clear(plan.GROUND) end
  local area = set:aim(outlook)
  if themed then
    set:paint_ground(area)
  else
    plan.ground(maze, area, pixel)
  end
  local cells = set:cells()
  if close then plan.grid(maze, cells, pixel) end
  if shut then plan.shade(maze, cells, shut) end
  if close then set:paint_passages(themed) end
  if steps then plan.way(maze, cells, steps, pixel) end
  if themed then return set:paint_things() end
  plan.things(maze, set:things_in_sight(), set.goals, pixel)
end

---A theme without a ground shows its background round the maze.
---@param outlook Outlook
local function draw_backdrop(outlook)
  local width, height = 0, 0
  if backdrop then
    width, height = backdrop:size()
  end
  if not backdrop or width ~= outlook.w or height ~= outlook.h then
    if backdrop then backdrop:release() end
    backdrop = gfx.canvas(outlook.w, outlook.h, "#000000")
    local depth = gfx.depth()
    gfx.push(backdrop)
    set.theme:call("background", set.view)
    gfx.unwind(depth)
  end
  gfx.draw(backdrop, 0, 0)
end

---@param outlook Outlook
---@param seconds number How long it may paint for.
---@return boolean finished
function easel.draw(outlook, seconds)
  local depth, corridors = gfx.depth(), outlook.scale >= LEAST_THEMED and 5 or 16
  context.reading = "draw"
  set:face(outlook)
  gfx.push()
  gfx.clip(outlook.x, outlook.y, outlook.w, outlook.h)
  gfx.translate(outlook.x, outlook.y)
  if not (plain or set.theme.record.ground) then draw_backdrop(outlook) end
  local side = math.floor(math.max(56, math.min(160, corridors * outlook.scale)))
  refresh_in = refresh_in - 1
  if refresh_in == 0 then assert(sheet):refresh() end
  local finished = assert(sheet):draw(outlook, side, seconds, paint) and refresh_in <= 0
  gfx.unwind(depth)
  context.reading = nil
  return finished
end

---Draws a thing in the square from -0.5 to 0.5.
---@param thing table
local function draw_icon(thing)
  local world, theme = set.world, set.theme
  local sprite = palette.sprite(world, theme, thing)
  if sprite then return sprites.icon(sprite, 0, 0, 1) end
  if thing.kind ~= "start" then
    gfx.scale(1.3)
    return figures.token(theme, thing.kind, 0, 0)
  end
  local player = world.state.players[1]
  local x, y = world.run:position(1)
  gfx.scale(0.85)
  gfx.translate(-x, 0.25 - y)
  if not plain and theme:has("player") then return theme:call("player", set.view, player, x, y) end
  sprites.draw(theme:sprite("hero_1"), x, y, {})
end

---@param icons { thing: table, x: number, y: number, side: number }[]
---@param clip Box
---@param scale number Pixels to a unit.
function easel.draw_icons(icons, clip, scale)
  local depth = gfx.depth()
  context.reading = "draw"
  for _, icon in ipairs(icons) do
    gfx.push()
    gfx.scale(scale)
    gfx.clip(clip.x, clip.y, clip.w, clip.h)
    gfx.translate(icon.x, icon.y)
    gfx.scale(icon.side)
    gfx.clip(-0.7, -0.6, 1.4, 1.15)
    draw_icon(icon.thing)
    gfx.unwind(depth)
  end
  context.reading = nil
end

return easel
