-- Each runner's name, picture and wins, in whatever room the window leaves round the arena.

local arena = require("arena")
local match = require("contest")
local style = require("style")

local scoreboard = {}

local TALL_WIDTH, TALL_HEIGHT = 200, 290
local NOTES_HEIGHT = 125 -- at most, over a tall card
local WIDE_WIDTH, WIDE_HEIGHT = 250, 84

---@param run mw.Run
---@param view mw.View
---@param player mw.Player
---@param x number
---@param y number
---@param size number
local function draw_portrait(run, view, player, x, y, size)
  local moving = player.motion or player.x ~= player.last_x or player.y ~= player.last_y
  local pose = { size = size, flip = player.id % 2 == 0 }
  if style.has_won(run, player) then
    pose.animation = "cheer"
  elseif player.out then
    pose.animation, pose.alpha = "flail", 0.45
  elseif moving and run.outcome == "running" and not view.reduced_motion then
    pose.animation = "walk"
  end
  view:sprite(style.figure("portrait", player), x, y, pose)
end

---A disc for each round that a match takes to win, filled for those won.
---@param run mw.Run
---@param view mw.View
---@param player mw.Player
---@param x number Of the middle one.
---@param y number
local function draw_wins(run, view, player, x, y)
  local wins = player.wins + (style.has_won(run, player) and 1 or 0)
  for round = 1, match.wins do
    local centre = x + (round - (match.wins + 1) / 2) * 30
    view:circle(centre, y, 10, style.SEATS[player.id], 1.5)
    if round <= wins then view:circle(centre, y, 7, style.SEATS[player.id]) end
  end
end

---Shrinks a long name to fit, as far as it stays legible.
---@param view mw.View
---@param player mw.Player
---@param x number
---@param y number
---@param width number
local function draw_name(view, player, x, y, width)
  local look =
    { font = "title", size = 28, colour = style.WHITE, align = "centre", valign = "middle" }
  local natural = view:measure(style.name(player), look)
  look.size = math.max(17, math.min(28, 27 * width / math.max(1, natural)))
  look.width, look.lines = width, 1
  view:text(style.name(player), x, y, look)
end

---@param view mw.View
---@param width number
---@param height number
local function draw_panel(view, width, height)
  view:rect(0, 0, width, height, style.BLACK, 10)
  view:rect(6, 6, width - 12, height - 12, style.CLAY, 6, 1.5)
end

local function draw_tall(run, view, player)
  draw_panel(view, TALL_WIDTH, TALL_HEIGHT)
  draw_portrait(run, view, player, TALL_WIDTH / 2, 190, 215)
  view:rect(22, 191, TALL_WIDTH - 44, 2, style.CLAY)
  draw_name(view, player, 14, 222, TALL_WIDTH - 28)
  draw_wins(run, view, player, TALL_WIDTH / 2, 258)
end

local function draw_wide(run, view, player)
  local mirrored = player.id % 2 == 0
  local left, width = mirrored and 12 or 76, WIDE_WIDTH - 88
  draw_panel(view, WIDE_WIDTH, WIDE_HEIGHT)
  draw_portrait(run, view, player, mirrored and WIDE_WIDTH - 44 or 44, WIDE_HEIGHT - 9, 76)
  draw_name(view, player, left, 28, width)
  draw_wins(run, view, player, left + width / 2, 60)
end

---The largest scale at which a wide card fits into a bottom corner of the window, hiding no wall.
---@param run mw.Run
---@param view mw.View
---@param beside number Pixels between the arena and the window's side.
---@param below number
---@return number
local function corner_scale(run, view, beside, below)
  local scale = math.min(1.3 * view.unit, view.width / 2.1 / WIDE_WIDTH)
  local radius, border = view.width / 2 - beside, arena.MARGIN * view.scale
  while scale > 0.35 * view.unit do
    local width, height = (WIDE_WIDTH + 10) * scale, (WIDE_HEIGHT + 10) * scale
    local x, y = view.width / 2 - width, view.height / 2 - height
    if run.maze.shape == "polar" then
      if x * x + y * y > radius * radius or height < below then break end
    elseif width < beside + border or height < below + border then
      break
    end
    scale = scale * 0.95
  end
  return scale
end

---Takes the round's title and the first hint off the labyrinth, to a plate beside it.
---@param run mw.Run
---@param view mw.View
---@param hud mw.Hud
---@param place { x: number, y: number, scale: number } The first tall card's.
local function draw_notes(run, view, hud, place)
  local title, look = run:stage().title, { size = 16, width = TALL_WIDTH - 24, align = "centre" }
  if not (title and hud.hints[1]) then return end
  if hud.banners[#hud.banners] == title then table.remove(hud.banners) end
  local words = table.remove(hud.hints, 1)
  local heading = { font = "bold", size = 18, width = look.width, align = "centre" }
  local above = select(2, view:measure(title, heading)) + 16
  local height = above + select(2, view:measure(words, look)) + 14
  heading.colour, look.colour = style.SEATS[1], style.WHITE
  view:group(
    { x = place.x, y = place.y - (height + 10) * place.scale, scale = place.scale },
    function()
      draw_panel(view, TALL_WIDTH, height)
      view:text(title, 12, 13, heading)
      view:text(words, 12, above, look)
    end
  )
end

---@param run mw.Run
---@param view mw.View
---@param hud mw.Hud
function scoreboard.draw(run, view, hud)
  local x0, y0, x1, y1 = run.maze:bounds()
  local beside = (view.width - (x1 - x0 + 2 * arena.MARGIN) * view.scale) / 2
  local below = (view.height - (y1 - y0 + 2 * arena.MARGIN) * view.scale) / 2
  local floor = view.height -- the top of the thumb stick
  for _, button in ipairs(hud.buttons) do
    local at_foot = button.y > view.height / 2 and button.x < view.width / 2
    if at_foot then floor = math.min(floor, button.y - 8 * view.unit) end
  end
  local tall_scale = math.min(
    0.82 * beside / TALL_WIDTH,
    0.5 * view.height / TALL_HEIGHT,
    floor / (TALL_HEIGHT + NOTES_HEIGHT)
  )

  for id = 1, math.min(2, run.players) do
    local place, draw = { scale = tall_scale }, draw_tall
    local width, height = TALL_WIDTH * tall_scale, TALL_HEIGHT * tall_scale
    if tall_scale >= 0.7 * view.height / 720 then
      place.x, place.y = (beside - width) / 2, math.min((view.height - height) / 2, floor - height)
      if id == 1 then draw_notes(run, view, hud, place) end
    else
      local scale = corner_scale(run, view, beside, below)
      local gap = math.max(8 * scale, below - (WIDE_HEIGHT + 16) * scale)
      place = { x = 8 * scale, y = view.height - WIDE_HEIGHT * scale - gap, scale = scale }
      -- They leave the foot to the stick, and go under the pause button.
      if floor < view.height then
        place.y = math.max(gap, hud.buttons[1].y + hud.buttons[1].h + 8 * scale)
      end
      width, draw = WIDE_WIDTH * scale, draw_wide
    end
    if id == 2 then place.x = view.width - place.x - width end
    view:group(place, function()
      draw(run, view, run:player(id))
    end)
  end
end

return scoreboard
