-- The pieces and the clerk. Whatever changes eases to where the run says that it is.

local pieces = {}

local BLOCK, HOME, GOAL, ICE, CRACKED, HOLE, FILLED, SIGN, HATCH, LID =
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10
local PLATE, PRESSED, TRACK, DOOR, SHUTTER, KEY, LOCK, SWITCH, KNOB = 1, 2, 3, 4, 5, 6, 7, 8, 9
local ROWS = { red = 10, blue = 20, yellow = 30, green = 40 } -- the frames before a colour's own
local FACINGS, WATCHMAN = { down = 1, left = 2, right = 2, up = 3 }, 4
local SECONDS = 0.18 -- that a piece takes to change

---How far a thing has gone toward being `on`, from 0 to 1.
---@param theme mw.Theme
---@param view mw.View
---@param thing mw.Thing
---@param on any
---@param seconds number?
---@return number
local function ease(theme, view, thing, on, seconds)
  local wanted, step = on and 1 or 0, view.dt / (seconds or SECONDS)
  local now = not view.reduced_motion and theme.state[thing.id] or wanted
  now = math.max(now - step, math.min(now + step, wanted))
  theme.state[thing.id] = now
  return now * now * (3 - 2 * now)
end

---@param view mw.View
---@param frame integer
---@param x number
---@param y number
---@param pose table?
local function stamp(view, frame, x, y, pose)
  pose = pose or {}
  pose.frame = frame
  view:sprite("vault_pieces", x, y, pose)
end

---@param thing mw.Thing
---@param frame integer
---@return integer
local function coloured(thing, frame)
  return (ROWS[thing.colour] or ROWS.red) + frame
end

---@alias Drawing fun(_: mw.Theme, run: mw.Run, view: mw.View, it: mw.Thing, x: number, y: number)

---@param frame integer
---@return Drawing
local function plain(frame)
  return function(_, _, view, _, x, y)
    stamp(view, frame, x, y)
  end
end

---Two leaves that slide apart, and leave their track to show where they were.
---@param frame integer
---@return Drawing
local function leaves(frame)
  return function(theme, _, view, door, x, y)
    local apart = 0.41 * ease(theme, view, door, door.open)
    if apart == 0 then return stamp(view, coloured(door, frame), x, y) end
    stamp(view, coloured(door, TRACK), x, y)
    for side = -1, 1, 2 do
      local left = side < 0 and x - 0.5 or x + apart
      view:group({ clip = { left, y - 0.5, 0.5 - apart, 1 } }, function()
        stamp(view, coloured(door, frame), x + side * apart, y)
      end)
    end
  end
end

---What lies in the floor, and is walked over.
---@type table<string, Drawing>
local LYING = {
  ice = plain(ICE),
  goal = plain(GOAL),
  sign = plain(SIGN),
  door = leaves(DOOR),
  shutter = leaves(SHUTTER),
}

function LYING.crumbling(theme, _, view, tile, x, y)
  local fallen = ease(theme, view, tile, tile.kind == "hole", 2 * SECONDS)
  if fallen > 0 then stamp(view, HOLE, x, y) end
  if fallen < 1 then stamp(view, CRACKED, x, y, { size = 1 - fallen / 2, alpha = 1 - fallen }) end
end
LYING.hole = LYING.crumbling

function LYING.plate(_, _, view, plate, x, y)
  stamp(view, coloured(plate, plate.down and PRESSED or PLATE), x, y)
end

function LYING.switch(theme, _, view, switch, x, y)
  stamp(view, coloured(switch, SWITCH), x, y)
  stamp(view, coloured(switch, KNOB), x + 0.36 * (ease(theme, view, switch, switch.on) - 0.5), y)
end

-- The lid spins as it sinks away.
function LYING.exit(theme, run, view, exit, x, y)
  local open = ease(theme, view, exit, run:allows({ type = "exit", player = 1 }), 3 * SECONDS)
  stamp(view, HATCH, x, y)
  if open < 1 then stamp(view, LID, x, y, { size = 1 - open, rotation = 3 * open }) end
end

---@type table<string, Drawing>
local STANDING = {}

-- Its gem lights as it clicks into place.
function STANDING.block(theme, run, view, block, x, y)
  local home = ease(theme, view, block, not block.motion and run:thing_at(block.cell, "goal"))
  stamp(view, home > 0.3 and HOME or BLOCK, x, y, { size = 1 + 0.1 * math.sin(math.pi * home) })
end

function STANDING.filled(_, _, view, block, x, y)
  if block.motion then stamp(view, BLOCK, x, y) end
end

function STANDING.glass_key(_, _, view, key, x, y)
  local bob = view.reduced_motion and 0 or 0.025 * math.sin(2.5 * view.time + x)
  view:ellipse(x, y + 0.3, 0.3, 0.07, "#00000020")
  stamp(view, coloured(key, KEY), x, y + bob - 0.03, { size = 0.9, rotation = -0.35 })
end

function STANDING.lock(_, _, view, lock, x, y)
  stamp(view, coloured(lock, LOCK), x, y)
end

---@param view mw.View
---@param x number
---@param y number
---@param pose table
local function figure(view, x, y, pose)
  pose.size, pose.anchor = 1.02, { 0.5, 0.94 }
  view:ellipse(x + 0.03, y + 0.35, 0.33, 0.1, "#00000030")
  view:sprite("vault_figures", x, y + 0.38, pose)
end

function STANDING.stalker(_, _, view, _, x, y)
  figure(view, x, y, { frame = WATCHMAN })
end

---@param theme mw.Theme
---@param run mw.Run
---@param view mw.View
function pieces.floor(theme, run, view)
  for _, thing in ipairs(run:things()) do
    local draw = LYING[thing.kind]
    if draw and view:shows(thing.cell) then draw(theme, run, view, thing, run:position(thing)) end
  end
  for _, block in ipairs(run:things("filled")) do
    if not block.motion and view:shows(block.cell) then stamp(view, FILLED, run:position(block)) end
  end
end

---@type Drawing
function pieces.thing(theme, run, view, thing, x, y)
  local draw = STANDING[thing.kind]
  if draw then return draw(theme, run, view, thing, x, y) end
  if not LYING[thing.kind] then view:thing(thing, x, y) end
end

---The clerk waddles, and leans back on ice.
---@param view mw.View
---@param player mw.Player
---@param x number
---@param y number
function pieces.player(_, _, view, player, x, y)
  local motion, flip = player.motion, player.facing == "left"
  local pose = { frame = FACINGS[player.facing] or FACINGS.down, flip = flip }
  if player.out and not motion then
    pose.rotation = -1.3
  elseif motion and motion.slide then
    pose.rotation = flip and 0.25 or -0.25
  elseif motion and not view.reduced_motion then
    pose.rotation = 0.16 * math.cos(math.pi * (x + y - 0.5))
  end
  figure(view, x, y, pose)
end

return pieces
