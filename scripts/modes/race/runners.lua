-- The runners on the board, and the thread that each pays out behind.

local arena = require("arena")
local style = require("style")

local runners = {}

local STITCH = 0.2 -- the length of each straight piece of thread
local MOST_STITCHES = 300
local LONGEST_FRAME = 30 -- ticks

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

---A name over a runner who waits for the start, to show who is where.
---@param view mw.View
---@param player mw.Player
---@param x number
---@param y number
local function draw_tag(view, player, x, y)
  local size = math.max(13 * view.unit / view.scale, 0.34)
  local look = { font = "bold", size = size, colour = style.BLACK, valign = "middle" }
  local width = math.min(view:measure(style.name(player), look) + 0.02, 8 * size)
  local colour, side = style.SEATS[player.id], view:to_screen(x, y) < view.width / 2 and 1 or -1
  local tip = x + side * 0.45
  local left = tip + side * (0.15 + size * 0.4) - (side < 0 and width or 0)
  y, look.width, look.lines = y - 0.25, width, 1
  view:polygon({ tip, y, tip + side * 0.2, y - 0.14, tip + side * 0.2, y + 0.14 }, colour)
  view:rect(left - size * 0.4, y - size * 0.75, width + size * 0.8, size * 1.5, colour, 0.1)
  view:text(style.name(player), left, y, look)
end

---@param run mw.Run
---@param view mw.View
---@param player mw.Player
---@param x number
---@param y number
function runners.draw(run, view, player, x, y)
  local colour, radius = style.SEATS[player.id], select(2, arena.proportions(run))
  view:glow(x, y - 0.1, 0.8, view:mix("#000000", colour, 0.3))
  view:circle(x, y, radius, colour)
  view:circle(x, y, radius - 0.04, view:mix(style.BLACK, colour, 0.35))

  local moving = player.x ~= player.last_x or player.y ~= player.last_y
  if player.motion then moving = not player.motion.slide end
  local pose = { facing = player.facing }
  local waiting = player.frozen and player.steps == 0
  if waiting then
    pose.facing = view:to_screen(x, y) < view.width / 2 and "right" or "left"
  elseif player.out then
    pose.facing, pose.rotation, pose.anchor = "right", -1.3, { 0.5, 0.6 }
  elseif moving and run.outcome == "running" then
    pose.animation = "walk"
  end
  view:sprite(style.figure("runner", player), x, y, pose)
  if waiting then
    -- It fades before the start, for it may be hiding a wall.
    view:group({ alpha = math.max(0, math.min(1, (player.frozen - 60) / 20)) }, function()
      draw_tag(view, player, x, y)
    end)
  end
end

return runners
