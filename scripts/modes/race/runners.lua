-- The runners on the board, and the thread that each pays out behind.

local arena = require("arena")
local style = require("style")

local runners = {}

local STITCH = 0.2 -- the length of each straight piece of thread
local MOST_STITCHES = 300
local OUTLINE = { -0.05, 0, 0.05, 0, 0, -0.05 }
local LONGEST_FRAME, PLANNING = 30, 90 -- ticks

---A list of strands: one ends at each seam and portal.
---@class Thread
---@field [integer] number[]
---@field stitches? integer

---@param thread Thread
---@param x number
---@param y number
local function pay_out(thread, x, y)
  local strand = thread[#thread]
  local count = strand and #strand
  local gap = strand and math.sqrt((x - strand[count - 3]) ^ 2 + (y - strand[count - 2]) ^ 2)
  if not gap or gap > 1 then
    thread[#thread + 1] = { x, y, x, y }
    return
  end
  strand[count - 1], strand[count] = x, y
  if gap <= STITCH then return end
  table.move(strand, count - 1, count, count + 1)
  thread.stitches = (thread.stitches or 0) + 1
  if thread.stitches <= MOST_STITCHES then return end
  thread[1] = table.move(thread[1], 3, #thread[1], 1, {})
  if not thread[1][3] then table.remove(thread, 1) end
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
function runners.draw_threads(theme, run, view)
  local state = theme.state
  local since = run.tick - (state.tick or -math.huge)
  -- Where the run went unwatched, or before it was taken back, is not known.
  if since < 0 or since > LONGEST_FRAME then state.threads = {} end
  state.tick = run.tick
  for id = 1, run.players do
    state.threads[id] = state.threads[id] or {}
    pay_out(state.threads[id], run:position(id, view.alpha))
    for _, strand in ipairs(state.threads[id]) do
      view:line(strand, view:mix(style.BLACK, style.SEATS[id], 0.55), 0.035)
    end
  end
end

---Whether the countdown holds a runner, and not a stun in the first cell.
---@param theme mw.Theme
---@param player mw.Player
---@return boolean
local function is_waiting(theme, player)
  return player.frozen ~= nil and player.steps == 0 and not theme.state.started
end

---The name and the keys of a runner who waits for the start. Where the window has room, it lies
---outside the runner, and so hides no wall.
---@param view mw.View
---@param player mw.Player
---@param pixel number How far across the window the runner is, who is drawn at 0, 0.
local function draw_tag(view, player, pixel)
  local size, keys = math.max(17 * view.unit / view.scale, 0.34), view.controls[player.id]
  local look = { font = "bold", size = size, colour = style.BLACK, valign = "middle" }
  local width = math.min(view:measure(style.name(player), look), 8 * size)
  width = math.max(width, keys and view:measure(keys, look) or 0) + size
  local height = size * (keys and 2.8 or 1.5)
  local room = math.min(pixel, view.width - pixel) / view.scale
  local side = (pixel < view.width / 2) == (room > width + 0.7) and -1 or 1
  local colour, tip = style.SEATS[player.id], side * 0.45
  local left, top = tip + side * 0.18 - (side < 0 and width or 0), -0.25 - height / 2
  view:rect(left - 0.05, top - 0.05, width + 0.1, height + 0.1, style.BLACK, 0.14)
  local point = { tip, -0.25, tip + side * 0.2, -0.39, tip + side * 0.2, -0.11 }
  view:polygon(point, colour)
  view:rect(left, top, width, height, colour, 0.1)
  look.width, look.lines, look.align = width, 1, "centre"
  view:text(style.name(player), left, top + size * 0.75, look)
  if not keys then return end
  view:rect(left + 0.05, top + size * 1.45, width - 0.1, size * 1.35 - 0.05, style.BLACK, 0.07)
  look.colour = style.WHITE
  view:text(keys, left, top + size * 2.07, look)
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
---@param player mw.Player
---@param x number
---@param y number
function runners.draw(theme, run, view, player, x, y)
  local colour, radius = style.SEATS[player.id], select(2, arena.proportions(run))
  view:glow(x, y - 0.1, 0.9, view:fade(colour, 0.45))

  local moving = player.x ~= player.last_x or player.y ~= player.last_y
  if player.motion then moving = not player.motion.slide end
  local pose = { facing = player.facing }
  theme.state.started = theme.state.started or (run.tick > 0 and not player.frozen)
  if is_waiting(theme, player) then
    pose.facing = view:to_screen(x, y) < view.width / 2 and "right" or "left"
  elseif player.out then
    pose.facing, pose.rotation, pose.anchor = "right", -1.3, { 0.5, 0.6 }
  elseif moving and run.outcome == "running" then
    pose.animation = "walk"
  end
  -- Outlined in black, it stands out from the border and the walls, and leaves its ring in view.
  local figure, feet = style.figure("runner", player), player.out and y or y - radius / 2
  pose.tint = "#000000"
  for i = 1, #OUTLINE, 2 do
    view:sprite(figure, x + OUTLINE[i], feet + OUTLINE[i + 1], pose)
  end
  pose.tint = nil
  view:sprite(figure, x, feet, pose)
  view:circle(x, y, radius + 0.03, style.BLACK)
  view:circle(x, y, radius, "#ffffff")
  view:circle(x, y, radius - 0.035, colour)
end

---Over the whole picture, in pixels.
---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
function runners.draw_tags(theme, run, view)
  for id = 1, run.players do
    local player = run:player(id)
    if is_waiting(theme, player) then
      local x, y = view:to_screen(run:position(id))
      -- In a tall window it hides walls, and so leaves time to look at them.
      local left = player.frozen - (view.width < view.height and PLANNING or 0)
      local alpha = math.max(0, math.min(1, left / 15))
      view:group({ x = x, y = y, scale = view.scale, alpha = alpha }, function()
        draw_tag(view, player, x)
      end)
    end
  end
end

return runners
