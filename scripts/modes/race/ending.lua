-- The Minotaur runs down whoever lost, on a frieze that opens across the screen.

local match = require("contest")
local style = require("style")

local ending = {}

-- Seconds at which each part begins.
local OPEN, CHASE, TOSS, SHATTER, CLOSE, OVER = 0.8, 1.1, 2.7, 3.65, 5.0, 5.3
local CUES = { { CHASE, "roar" }, { TOSS, "bump" }, { SHATTER, "crash" } }

-- The frieze is laid out in its own units about its middle.
local STAGE_WIDTH, HALF_HEIGHT, BORDER, GROUND = 820, 215, 46, 118
local LANDING = 250 -- where the loser comes down
local SHARDS = 26

---How far `seconds` is between two moments, from 0 to 1.
local function progress(seconds, from, to)
  return math.max(0, math.min(1, (seconds - from) / (to - from)))
end

---@param run mw.Run
---@return mw.Player[]
local function losers(run)
  local list = {}
  for id = 1, run.players do
    local player = run:player(id)
    -- In a dead heat at the centre, both have escaped.
    local beaten = run.outcome ~= "draw" and not style.has_won(run, player)
    if player.out or beaten then list[#list + 1] = player end
  end
  return list
end

---In a match of changing rounds, he waits for a runner to be put out, or for the match to be won.
---@param run mw.Run
---@return number? seconds
function ending.length(run)
  local loser, winner = losers(run)[1], run:winners()[1]
  local decided = winner and run:player(winner).wins + 1 >= match.wins
  return loser and (not run:stage().title or loser.out or decided) and OVER or nil
end

---@param view mw.View
---@param reach number From the middle to the window's side.
---@param scroll number
local function draw_frieze(view, reach, scroll)
  local KEY = 36
  view:rect(
    -reach,
    -HALF_HEIGHT - BORDER - 5,
    2 * reach,
    2 * (HALF_HEIGHT + BORDER + 5),
    style.BLACK
  )
  for _, top in ipairs({ -HALF_HEIGHT - BORDER, HALF_HEIGHT }) do
    view:rect(-reach, top, 2 * reach, BORDER, style.CLAY)
    style.meander(view, math.ceil(2 * reach / KEY) + 1, function(along, across)
      return along * KEY - reach - scroll % KEY, top + 35 - 24 * across
    end, style.BLACK, 5.5)
  end

  local SPACING, STONE = 330, "#33211a"
  for x = -reach - scroll % SPACING + 60, reach + 60, SPACING do
    view:rect(x - 42, -HALF_HEIGHT + 6, 84, 14, STONE)
    view:rect(x - 34, -HALF_HEIGHT + 23, 68, 12, STONE, 6)
    for flute = -2, 1 do
      view:rect(x + flute * 13 + 1, -HALF_HEIGHT + 38, 11, HALF_HEIGHT + GROUND - 38, STONE)
    end
  end
  view:rect(-reach, GROUND, 2 * reach, 3, style.CLAY)
end

---A painted figure breaks like the pot that it is painted on.
---@param view mw.View
---@param player mw.Player
---@param x number
---@param age number
local function draw_shards(view, player, x, age)
  local colours = { style.SEATS[player.id], style.CLAY, style.WHITE }
  for shard = 1, SHARDS do
    local flight = 0.35 + 0.45 * view:noise(shard, player.id)
    local time = math.min(age, flight)
    local size, spin = 7 + 13 * view:noise(shard, 7), shard + 9 * time
    local centre_x = x + (view:noise(shard, 8 + player.id) - 0.5) * 330 * time
    local centre_y = GROUND - size / 2 - 900 * time * (flight - time)
    local points = {}
    for corner, turn in ipairs({ 0, 1.9, 3.3, 4.4 }) do
      local far = size * (0.5 + 0.5 * view:noise(shard, 20 + corner))
      points[2 * corner - 1] = centre_x + far * math.cos(spin + turn)
      points[2 * corner] = math.min(GROUND, centre_y + far * math.sin(spin + turn))
    end
    view:polygon(points, colours[shard % #colours + 1])
    view:polygon(points, style.BLACK, 1.5)
  end
end

---@param view mw.View
---@param player mw.Player
---@param behind number How far behind the first loser this one runs.
---@param seconds number
local function draw_loser(view, player, behind, seconds)
  local sprite, x =
    style.figure("portrait", player), 120 - 70 * progress(seconds, OPEN, TOSS) - behind
  if seconds < TOSS then
    view:sprite(
      sprite,
      x,
      GROUND,
      { size = 250, animation = "walk", time = seconds * 1.3 + behind }
    )
  elseif seconds < SHATTER then
    local flown = progress(seconds, TOSS, SHATTER)
    local height = 90 - 60 * flown + 640 * flown * (1 - flown)
    local turn = view.reduced_motion and 1.5 or 7.8
    view:sprite(sprite, x + (LANDING - 50) * flown, GROUND - height, {
      size = 250,
      animation = "flail",
      anchor = { 0.5, 0.6 },
      rotation = turn * flown,
    })
  else
    draw_shards(view, player, LANDING - behind, seconds - SHATTER)
  end
end

---@param view mw.View
---@param reach number
---@param seconds number
local function draw_minotaur(view, reach, seconds)
  local charge = progress(seconds, OPEN, TOSS)
  local x = -70 - (reach + 90) * (1 - charge) ^ 1.5
  if seconds < TOSS then
    local lowered = 0.42 * progress(seconds, TOSS - 0.6, TOSS - 0.2)
    local pose = { size = 345, animation = "walk", time = seconds, rotation = lowered }
    view:sprite("minotaur_portrait", x - 60 * lowered, GROUND - 45 * lowered, pose)
  else
    local animation = seconds < TOSS + 0.3 and "flail" or seconds < SHATTER and "idle" or "cheer"
    view:sprite("minotaur_portrait", x, GROUND, { size = 345, animation = animation })
  end
end

---@param run mw.Run
---@param beaten mw.Player[]
---@return Text
local function caption(run, beaten)
  if beaten[2] then return "The Minotaur takes them both." end
  local name = style.name(beaten[1])
  if run.reason == "wall" then
    return { text = "{name} stumbled, and the Minotaur heard.", name = name }
  end
  return { text = "{name} was left behind with the Minotaur.", name = name }
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
---@param seconds number
---@param fx mw.Fx
function ending.draw(theme, run, view, seconds, fx)
  for _, cue in ipairs(CUES) do
    if seconds >= cue[1] and (theme.state.heard or 0) < cue[1] then fx:sound(cue[2]) end
  end
  theme.state.heard = seconds

  local open = progress(seconds, OPEN, CHASE) - progress(seconds, CLOSE, OVER)
  if open <= 0 then return end
  open = open * open * (3 - 2 * open)
  local scale = math.min(view.width / STAGE_WIDTH, view.height / 680)
  local reach, half = view.width / 2 / scale, (HALF_HEIGHT + BORDER + 5) * scale * open
  local beaten = losers(run)

  view:rect(0, 0, view.width, view.height, view:fade(style.BLACK, 0.72 * open))
  local clip = { 0, view.height / 2 - half, view.width, 2 * half }
  view:group({ x = view.width / 2, y = view.height / 2, scale = scale, clip = clip }, function()
    draw_frieze(view, reach, view.reduced_motion and 0 or 380 * math.min(seconds, TOSS))
    draw_minotaur(view, reach, seconds)
    for i, player in ipairs(beaten) do
      draw_loser(view, player, (i - 1) * -60, seconds)
    end
    view:text(caption(run, beaten), -STAGE_WIDTH / 2 + 10, (GROUND + HALF_HEIGHT) / 2, {
      font = "title",
      size = 32,
      colour = style.WHITE,
      width = STAGE_WIDTH - 20,
      lines = 2,
      align = "centre",
      valign = "middle",
    })
  end)
  local unit, advice = view.unit, "Press or tap to skip"
  local width = view:measure(advice, { size = 18 * unit }) + 28 * unit
  local plate = view:fade(style.BLACK, open)
  view:rect((view.width - width) / 2, view.height - 44 * unit, width, 34 * unit, plate, 8 * unit)
  view:text(advice, view.width / 2, view.height - 27 * unit, {
    size = 18 * unit,
    colour = view:fade(style.WHITE, 0.85 * open),
    align = "centre",
    valign = "middle",
  })
end

return ending
