--- What lies behind the menus: a great labyrinth, and a golden thread that finds its centre.
local gfx = require("native.gfx")
local mazes = require("native.maze")
local motion = require("ui.motion")
local style = require("ui.style")

local backdrop = {}

local RINGS, SEED = 11, 1
local PACE = 7 -- corridor widths a second

local maze =
  mazes.generate({ shape = "polar", size = RINGS, algorithm = "backtracker", seed = SEED })
local canvas, painted_for ---@type Canvas?, string?
local unwound = 0

--- The way from the rim to the centre, as points a third of a corridor apart that follow the rings.
---@return number[] points
local function find_thread()
  local centre_x, centre_y = maze:position(1)
  local function polar(cell)
    local x, y = maze:position(cell)
    x, y = x - centre_x, y - centre_y
    return math.sqrt(x * x + y * y), math.atan(y, x)
  end

  local rim = {}
  for cell = 1, maze.cells do
    if polar(cell) > polar(maze.cells) - 0.5 then rim[#rim + 1] = cell end
  end
  local route = assert(maze:path(1, rim[#rim * 5 // 8]))
  local points = {}
  for i = #route, 2, -1 do
    local radius, angle = polar(route[i])
    local next_radius, next_angle = polar(route[i - 1])
    local turn = i == 2 and 0 or (next_angle - angle + math.pi) % (2 * math.pi) - math.pi
    for third = 0, 2 do
      local r, a = radius + (next_radius - radius) * third / 3, angle + turn * third / 3
      points[#points + 1] = centre_x + r * math.cos(a)
      points[#points + 1] = centre_y + r * math.sin(a)
    end
  end
  return table.move({ centre_x, centre_y }, 1, 2, #points + 1, points)
end

local thread = find_thread()

--- Where the labyrinth's centre lies, and its radius, in pixels.
---@return number x, number y, number radius
local function placement()
  local width, height = gfx.size()
  if width < height then return width / 2, height * 0.93, math.min(width * 0.72, height * 0.36) end
  local radius = math.min(height * 0.62, width * 0.36)
  return math.max(width * 0.7, width * 0.46 + radius), height * 0.52, radius
end

--- Sets the coordinates to the maze's own.
---@return number reach its radius in them
local function enter_maze()
  local x, y, radius = placement()
  local x0, y0, x1, y1 = maze:bounds()
  gfx.translate(x, y)
  gfx.scale(2 * radius / (x1 - x0))
  gfx.translate(-(x0 + x1) / 2, -(y0 + y1) / 2)
  return (x1 - x0) / 2
end

local function paint_labyrinth()
  local colours, width, height = style.colours, gfx.size()
  local x, y, radius = placement()
  gfx.rect(
    0,
    0,
    width,
    height,
    { colours.glow, colours.backdrop, radial = { x, y, radius * 1.75 } }
  )

  local reach = enter_maze()
  local centre_x, centre_y = maze:position(1)
  local walls = maze:walls(maze:bounds())
  local near, far =
    gfx.mix(colours.accent, colours.glow, 0.25), gfx.mix(colours.edge, colours.glow, 0.3)
  gfx.light(centre_x, centre_y, reach * 0.62, gfx.alpha(colours.accent, 0.4))
  gfx.translate(0.03, 0.11)
  gfx.segments(walls, gfx.alpha(colours.shadow, 0.7), 0.24, "round")
  gfx.translate(-0.03, -0.11)
  local between = gfx.mix(near, far, 0.68)
  gfx.segments(walls, { near, between, far, radial = { centre_x, centre_y, reach } }, 0.2, "round")
end

---@param opacity number
local function draw_thread(opacity)
  local last = math.max(2, math.min(#thread // 2, math.floor(unwound * 3)))
  local points = table.move(thread, 1, 2 * last, 1, {})
  local x, y, accent = points[2 * last - 1], points[2 * last], style.colours.accent
  gfx.push()
  enter_maze()
  gfx.fade(opacity)
  gfx.line(points, accent, 0.11)
  gfx.light(x, y, 1.7, gfx.alpha(accent, 0.7))
  gfx.circle(x, y, 0.22, style.colours.text)
  gfx.pop()
end

--- The thread stops at the centre, and then nothing here asks for another frame.
---@param dt number
---@param dim number how far it recedes behind a screen, from 0 to 1
function backdrop.draw(dt, dim)
  local colours, width, height = style.colours, gfx.size()
  local wanted =
    table.concat({ width, height, colours.backdrop, colours.glow, colours.accent }, " ")
  if not canvas or painted_for ~= wanted then
    if canvas then canvas:release() end
    canvas, painted_for = gfx.canvas(width, height, colours.backdrop), wanted
    gfx.push(canvas)
    paint_labyrinth()
    gfx.pop()
  end
  gfx.draw(canvas, 0, 0)

  local length = #thread / 6
  if style.reduced_motion then unwound = length end
  if dim < 0.5 then
    unwound = motion.step(unwound, length, dt, 1 / PACE)
    draw_thread(1 - 2 * dim)
  end
  if dim > 0 then
    gfx.rect(0, 0, width, height, gfx.alpha(colours.backdrop, math.min(1, dim * 1.25)))
  end
end

return backdrop
