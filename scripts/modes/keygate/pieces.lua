-- What stands on the tiles: the rat, the keys and the gates.

local pieces = {}

local RAT_SIZE, HOP_HEIGHT = 1.08, 0.27
local BUMP_TIME = 0.3
local BASES = { "#d8402f", "#3f7fd0", "#4aa04e", "#a860d0" }

local GATE_SIZE, GATE_LOOKS, LIFT_TIME = 1.1, 6, 0.4
-- Parts of the gate's picture, as {x, y, width, height} from its middle, in its own widths.
local POSTS = { { -0.5, -0.5, 0.205, 1 }, { 0.295, -0.5, 0.205, 1 } }
local GRILLE = { -0.295, -0.5, 0.59, 0.93 }
local ARCH = { -0.5, -0.45, 1, 1 } -- the grille slides out of sight above this
local LIFT = 0.6

---What the theme remembers about one piece.
---@param theme mw.Theme
---@param key string
---@return table
local function memory(theme, key)
  theme.state[key] = theme.state[key] or {}
  return theme.state[key]
end

---How far a hop strays from the straight line. It is a cubic spline that leaves along the line on
---which the last hop arrived, so a run of hops sweeps round corners.
---@param run mw.Run
---@param rat table
---@param motion mw.Motion
---@param t number From 0 to 1.
---@return number dx
---@return number dy
local function swerve(run, rat, motion, t)
  local _, _, dx, dy = run.maze:passage(motion.from, motion.to)
  if not dx then
    dx, dy = run.maze:offset(motion.from, motion.to)
  end
  if rat.to ~= motion.to then
    local onward = rat.to == motion.from and dx * rat.dx + dy * rat.dy > -0.6
    rat.lead_x, rat.lead_y = onward and rat.dx or 0, onward and rat.dy or 0
    rat.to, rat.dx, rat.dy = motion.to, dx, dy
  end
  local bend = t * (1 - t) * (1 - t)
  return (rat.lead_x - dx) * bend, (rat.lead_y - dy) * bend
end

---@param view mw.View
---@param colour Colour
---@param ink Colour
local function draw_base(view, colour, ink)
  view:ellipse(0, 0.075, 0.345, 0.19, ink)
  view:ellipse(0, 0, 0.345, 0.19, ink)
  view:ellipse(0, 0.07, 0.315, 0.165, view:mix(colour, ink, 0.35))
  view:ellipse(0, 0, 0.315, 0.165, colour)
end

---Makes a rat wobble.
---@param theme mw.Theme
---@param player integer
---@param time number
function pieces.bump(theme, player, time)
  memory(theme, "rat " .. player).bumped = time
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
---@param player mw.Player
---@param x number
---@param y number
function pieces.player(theme, run, view, player, x, y)
  local rat, motion, lift, lean = memory(theme, "rat " .. player.id), player.motion, 0, 0
  if not motion or motion.slide or view.reduced_motion then
    rat.to = nil
  else
    local t = math.max(0, motion.step - 1 + view.alpha) / motion.span
    local dx, dy = swerve(run, rat, motion, t)
    x, y = x + dx, y + dy
    lift, lean = 4 * t * (1 - t), 0.22 * rat.dx * math.sin(2 * math.pi * t)
  end
  local wobble = 1 - (view.time - (rat.bumped or -BUMP_TIME)) / BUMP_TIME
  if wobble > 0 and not view.reduced_motion then
    lean = lean + 0.2 * wobble * math.sin(14 * wobble)
  end

  local ink, shadow = theme.colours.ink, 1 - 0.25 * lift
  view:ellipse(x + 0.03, y + 0.22, 0.39 * shadow, 0.2 * shadow, view:fade(ink, 0.35))
  view:group({ x = x, y = y + 0.1 - HOP_HEIGHT * lift }, function()
    draw_base(view, BASES[(player.id - 1) % #BASES + 1], ink)
    view:sprite("rat", 0, 0.03, {
      size = RAT_SIZE,
      height = RAT_SIZE * (1 + 0.08 * lift),
      facing = player.facing,
      rotation = player.out and -1.4 or -lean,
    })
  end)
end

---A gate lifts as a rat with its key comes up to it, so as to be out of the way in time.
---@param run mw.Run
---@param gate mw.Thing
---@return boolean
local function is_expecting(run, gate)
  for id = 1, run.players do
    local player = run:player(id)
    local from = player.motion and player.motion.to or player.cell
    if from == gate.cell then return true end
    local move = { type = "move", player = id, from = from, cell = gate.cell }
    move.thing, move.kind = gate, gate.kind
    if run.maze:linked(from, gate.cell) and run:allows(move) then return true end
  end
  return false
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
---@param gate mw.Thing
local function draw_gate(theme, run, view, gate)
  local state = memory(theme, "gate " .. gate.id)
  local step = state.raised and view.dt / LIFT_TIME or 1
  if not (gate.open or is_expecting(run, gate)) then step = -step end
  state.raised = math.max(0, math.min(1, (state.raised or 0) + step))
  local eased = state.raised * state.raised * (3 - 2 * state.raised)

  local name = ("gate_%d"):format(((gate.pair or 1) - 1) % GATE_LOOKS + 1)
  local function draw()
    view:sprite(name, 0, 0, { size = 1, anchor = { 0.5, 0.5 } })
  end
  view:group({ y = -0.12 * GATE_SIZE, scale = GATE_SIZE }, function()
    if eased == 0 then return draw() end
    view:group({ clip = ARCH, y = -LIFT * eased }, function()
      view:group({ clip = GRILLE }, draw)
    end)
    view:group({ clip = POSTS[1] }, draw)
    view:group({ clip = POSTS[2] }, draw)
  end)
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
---@param thing mw.Thing
---@param x number
---@param y number
---@param size number From 0 to 1, as its tile lands face up.
function pieces.thing(theme, run, view, thing, x, y, size)
  view:group({ x = x, y = y, scale = size }, function()
    if thing.kind == "gate" then
      draw_gate(theme, run, view, thing)
    elseif thing.kind == "key" then
      local bob = view.reduced_motion and 0 or 0.035 * math.sin(3 * view.time)
      -- Brass would be lost on a sandy tile.
      view:circle(0, -0.025, 0.37, theme.colours.back)
      view:circle(0, -0.025, 0.37, theme.colours.track, 0.035)
      view:glow(0, -0.025, 0.4, "#ffe9a050")
      view:group({ y = bob - 0.06, scale = 1.35 }, function()
        view:thing(thing, 0, 0)
      end)
    elseif thing.kind == "start" then
      view:circle(0, -0.025, 0.24, theme.colours.track)
      view:circle(0, -0.025, 0.17, "#a2482c", 0.045)
    else
      view:thing(thing, 0, 0)
    end
  end)
end

return pieces
