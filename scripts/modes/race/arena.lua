-- The labyrinth, painted as the picture in the bowl of a drinking cup.

local style = require("style")

local arena = {}

---Room round the maze for its border.
arena.MARGIN = 0.8

local BAND, KEY_INNER, KEY_OUTER, KEY_STROKE = 0.64, 0.2, 0.48, 0.06
local KEY_LENGTH = 0.46
local MOST_KEYS = 160 -- to a side; round a larger maze they would be too small to see
local BORDER = "#8f4a24" -- dull and on black, for a runner in the outer lane stands against it
local SHADOW = "#3a140655"
local LONGEST_CALL = 3

---@param maze Maze
---@param cell Cell
---@return number
local function emblem_radius(maze, cell)
  return maze.shape == "polar" and cell == 1 and 1.3 or 0.4
end

---@param view mw.View
---@param x number
---@param y number
---@param radius number
local function draw_medallion(view, x, y, radius)
  view:circle(x, y, radius, { "#eb9a55", "#c4642e", radial = { x, y, radius } })
  view:circle(x, y, radius * 0.9, style.BLACK, radius * 0.03)
end

---Walls have no thickness in the run. Half of what they are drawn with is taken from the ring that
---marks a runner, so the two meet on screen exactly when they meet in the run.
---@param run mw.Run
---@return number wall_thickness
---@return number ring_radius
function arena.proportions(run)
  local radius = run:player(1).radius or 0.18
  return radius / 2, radius * 3 / 4
end

---@param view mw.View
---@param radius number
local function round_plate(view, radius)
  view:circle(0.05, 0.09, radius + BAND + 0.1, SHADOW)
  view:circle(0, 0, radius + BAND + 0.08, style.BLACK)
  view:circle(0, 0, radius + BAND - 0.02, BORDER, 0.04)
  view:circle(
    0,
    0,
    radius,
    { style.GLAZE, style.BLACK, radial = { -radius / 4, -radius / 3, radius } }
  )

  local count = math.min(4 * MOST_KEYS, math.floor(2 * math.pi * radius / KEY_LENGTH))
  style.meander(view, count, function(along, across)
    local angle = 2 * math.pi * along / count
    local far = radius + KEY_INNER + (KEY_OUTER - KEY_INNER) * across
    return far * math.cos(angle), far * math.sin(angle)
  end, BORDER, KEY_STROKE)
end

---@param view mw.View
---@param maze Maze
local function square_plate(view, maze)
  local x0, y0, x1, y1 = maze:bounds()
  local function frame(grown, paint)
    view:rect(x0 - grown, y0 - grown, x1 - x0 + 2 * grown, y1 - y0 + 2 * grown, paint)
  end
  frame(BAND + 0.08, style.BLACK)
  frame(BAND, BORDER)
  frame(BAND - 0.04, style.BLACK)

  -- Each side is its first corner, its direction and its length.
  local width, height = x1 - x0, y1 - y0
  for _, side in ipairs({
    { x0, y0, 1, 0, width },
    { x1, y0, 0, 1, height },
    { x1, y1, -1, 0, width },
    { x0, y1, 0, -1, height },
  }) do
    local x, y, dx, dy, length = table.unpack(side)
    local count = math.min(MOST_KEYS, math.ceil(length / KEY_LENGTH))
    style.meander(view, count, function(along, across)
      local forward, out = length * along / count, KEY_INNER + (KEY_OUTER - KEY_INNER) * across
      return x + dx * forward + dy * out, y + dy * forward - dx * out
    end, BORDER, KEY_STROKE)
    local corner = (KEY_INNER + KEY_OUTER) / 2
    view:circle(x + (dy - dx) * corner, y - (dx + dy) * corner, 0.15, BORDER)
  end
end

---@param run mw.Run
---@param view mw.View
---@param area mw.Area
function arena.paint(run, view, area)
  local maze = run.maze
  if maze.shape == "polar" then
    round_plate(view, (select(3, maze:bounds())))
  else
    square_plate(view, maze)
    for _, cell in ipairs(area.cells) do
      view:polygon(maze:outline(cell), maze:is_floor(cell) and style.GLAZE or "#7c3a1c")
    end
  end

  for _, exit in ipairs(run:things("exit")) do
    local x, y = maze:position(exit.cell)
    local radius = emblem_radius(maze, exit.cell)
    draw_medallion(view, x, y, radius)
    view:sprite("bull", x, y, { size = radius * 1.6 })
  end
  view:segments(
    area.walls,
    view.high_contrast and "#ffffff" or style.WHITE,
    (arena.proportions(run)),
    "round"
  )
end

---Carries a corridor that wraps on through the border, in whose pattern its sign would be lost.
---@param view mw.View
---@param seam mw.Passage
function arena.cut_border(view, seam)
  local x, y, dx, dy, half = seam.x, seam.y, seam.dx, seam.dy, BAND / 2
  local far = half + 0.08
  view:segments(
    { x + dx * half, y + dy * half, x + dx * far, y + dy * far },
    style.GLAZE,
    BAND,
    "square"
  )
end

---Shows a short banner, such as the countdown, on the exit, where it hides no wall from runners who
---are planning their way.
---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
---@param hud mw.Hud
function arena.draw_call(theme, run, view, hud)
  local call, exit, state = hud.banners[1], run:cells("exit")[1], theme.state
  if not exit or type(call) ~= "string" or #call > LONGEST_CALL then return end
  table.remove(hud.banners, 1)
  if call ~= state.call then
    state.call, state.called = call, view.time
  end

  local settling = view.reduced_motion and 0 or math.max(0, 1 - (view.time - state.called) / 0.25)
  local radius = math.max(emblem_radius(run.maze, exit) * view.scale, 34 * view.unit)
  local x, y = view:to_screen(run.maze:position(exit))
  draw_medallion(view, x, y, radius)
  view:text(call, x, y, {
    font = "bold",
    size = radius * (#call > 1 and 0.8 or 1.4) * (1 - 0.4 * settling * settling),
    colour = style.BLACK,
    align = "centre",
    valign = "middle",
  })
end

return arena
