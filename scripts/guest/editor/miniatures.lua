-- Small pictures of whole levels, finished or not.

local Level = require("levels.level")
local Set = require("guest.editor.set")
local album = require("view.album")
local context = require("plugins.context")
local gfx = require("native.gfx")
local plan = require("guest.editor.plan")
local style = require("ui.style")

local miniatures = { draw = album.draw }

local MARGIN = 0.4 -- corridors
local LEAST_THEMED = 5 -- pixels to a corridor

---@param set Set
---@param width integer
---@param height integer
---@return Outlook
local function whole(set, width, height)
  local x0, y0, x1, y1 = set.world.maze:bounds()
  local scale = math.min(width / (x1 - x0 + 2 * MARGIN), height / (y1 - y0 + 2 * MARGIN))
  local left, top = (width - (x0 + x1) * scale) // 2, (height - (y0 + y1) * scale) // 2
  return { x = 0, y = 0, w = width, h = height, left = left, top = top, scale = scale }
end

---@param set Set
---@param outlook Outlook
local function paint_themed(set, outlook)
  gfx.clear(set.theme.record.ground or plan.GROUND)
  if not set.theme.record.ground then set.theme:call("background", set.view) end
  set:paint_ground(set:aim(outlook))
  set:paint_passages(true)
  set:paint_things()
end

---@param set Set
---@param outlook Outlook
local function paint_plain(set, outlook)
  local maze, pixel = set.world.maze, 1 / outlook.scale
  gfx.clear(plan.GROUND)
  plan.ground(maze, set:aim(outlook), pixel)
  plan.things(maze, set:things_in_sight(), set.goals, pixel)
end

---@param slot integer
---@param spec RunSpec
---@param level Level
---@param size { w: integer, h: integer }
---@param options StyleOptions
function miniatures.paint(slot, spec, level, size, options)
  style.configure(options)
  local set, canvas = Set.new(spec, level), gfx.canvas(size.w, size.h, plan.GROUND)
  set:follow(level, Level.changes({}, level.things))
  album.keep(slot, canvas)

  local outlook, depth = whole(set, size.w, size.h), gfx.depth()
  set:face(outlook)
  for _, paint in ipairs({
    outlook.scale >= LEAST_THEMED and paint_themed or paint_plain,
    paint_plain,
  }) do
    context.reading = "draw"
    gfx.push(canvas)
    local painted = pcall(paint, set, outlook)
    gfx.unwind(depth)
    context.reading = nil
    if painted then break end
  end
end

return miniatures
