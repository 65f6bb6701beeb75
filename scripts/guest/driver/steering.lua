-- The one place where what a person holds or clicks is read as a move. It looks at the maze to
-- guess what they mean, so it stays outside the run: a replay holds its results.

local directions = require("lib.directions")
local movers = require("sim.movers")
local routes = require("sim.routes")
local tables = require("lib.tables")

local steering = {}

local PRESS_TICKS = 4 -- for a second key to join the first
local LIFT_TICKS = 7 -- for the second key to follow the first up
local REPEAT_AFTER, REPEAT_EVERY = 16, 7 -- ticks, for a key that is held in `step`
local UNDO_EVERY = 6 -- ticks
local ARRIVED = 0.12 -- corridors from the pointer, within which a player stands still
local NONE = {}

---What a person does in a tick.
---@class Controls
---@field direction Direction? The newest that is held.
---@field earlier Direction[]? The others, oldest first.
---@field wait boolean?
---@field actions string[]?
---@field go Cell? A cell that was clicked.
---@field aim { x: number, y: number }? The point of the maze on which a pointer is held.
---@field choose integer?

---What is remembered of a person from tick to tick.
---@class Walk
---@field maze integer? Which of the run's mazes it is about.
---@field path Cell[]? To a clicked cell.
---@field chord Direction? What the keys add up to.
---@field delay integer? Ticks until that counts.
---@field remnant boolean? It is what is left of a diagonal.
---@field push Direction|true? What is held in `step`: a direction, or waiting.
---@field age integer? For how many ticks; nil if it was held before this maze began.
---@field undoing integer? The ticks for which undo has been held.

---@param maze Maze
---@return boolean
local function has_diagonals(maze)
  return not (maze.shape == "square" or maze.shape == "tiles" and not maze.stagger)
end

---@param direction Direction?
---@return boolean
local function is_diagonal(direction)
  return direction ~= nil and direction:find("-", 1, true) ~= nil
end

---@param player mw.Player
---@return Cell cell Where its next move will begin.
local function next_start(player)
  local motion = player.motion --[[@as Motion?]]
  return motion and motion.step < motion.span and not motion.onward and motion.to or player.cell
end

---The keys that are held, added up. Of two opposites, the newer wins.
---@param controls Controls
---@return Direction?
local function add_up(controls)
  local x, y, earlier = 0, 0, controls.earlier
  if not earlier then return controls.direction end
  for i = 1, #earlier + 1 do
    local dx, dy = table.unpack(directions.VECTORS[earlier[i] or controls.direction])
    x = dx ~= 0 and dx / math.abs(dx) or x
    y = dy ~= 0 and dy / math.abs(dy) or y
  end
  return directions.of(x, y)
end

---With two keys held at a junction that offers both ways, the newer key is the turn.
---@param world World
---@param player mw.Player
---@param controls Controls
---@return Direction?
local function meant(world, player, controls)
  local held, newest, maze = add_up(controls), controls.direction, world.maze
  if player.x or not held or not newest or newest == held then return held end
  if world.style.keeps_going and not has_diagonals(maze) then return newest end
  local cell = next_start(player)
  local by_both, by_newest = maze:toward(cell, held), maze:toward(cell, newest)
  if not by_both or not by_newest or maze:direction(cell, by_both) == held then return held end
  return maze:direction(cell, by_newest) == newest and newest or held
end

---Two keys make a diagonal, but fingers never press or lift them in the same tick. So a lone key is
---held back for a moment, in case it is half of a pair.
---@param walk Walk
---@param direction Direction?
---@return Direction?
local function await_chord(walk, direction)
  local before = walk.chord
  if direction ~= before then
    local tapped = before and walk.delay > 0 and not walk.remnant and not is_diagonal(direction)
    walk.chord, walk.remnant = direction, is_diagonal(before)
    walk.delay = is_diagonal(direction) and 0 or walk.remnant and LIFT_TICKS or PRESS_TICKS
    if tapped then return before end
  elseif direction and walk.delay > 0 then
    walk.delay = walk.delay - 1
  end
  return walk.delay == 0 and direction or nil
end

---Repeats a held key by letting go of it for a tick, as a script would. It does not go on bumping,
---hurry a slide, or play the first turn of a new maze.
---@param walk Walk
---@param player mw.Player
---@param push Direction|true?
---@return boolean down
local function repeat_key(walk, player, push)
  if push ~= walk.push then
    walk.push, walk.age = push, 0
  end
  if not (push and walk.age) then return false end
  walk.age = walk.age + 1
  if walk.age < REPEAT_AFTER or player.bumped or movers.on_way(player) then return true end
  walk.age = REPEAT_AFTER - REPEAT_EVERY
  return false
end

---Repeats a held undo in the same way. Going back also ends a walk.
---@param walk Walk
---@param aids Aids
---@param actions string[]
---@return string[]
local function repeat_undo(walk, aids, actions)
  local undoing = tables.index(actions, aids.undo) and (walk.undoing or 0) + 1
  if undoing or tables.index(actions, aids.restart) then walk.path = nil end
  walk.undoing = undoing
  local lifts = undoing and undoing >= REPEAT_AFTER and undoing % UNDO_EVERY == 0
  return lifts and NONE or actions
end

---Rivals who move freely vie in steering, so a pointer draws them on and finds no way for them.
---@param world World
---@return boolean
function steering.is_contest(world)
  local players = world.state.players
  return players[1].x ~= nil and #players > 1 and not world.mode.coop
end

---@param maze Maze
---@param player mw.Player
---@param aim { x: number, y: number }
---@return Direction?
local function toward_aim(maze, player, aim)
  local dx, dy = aim.x - player.x, aim.y - player.y
  local across, down = maze:period()
  if across > 0 then dx = (dx + across / 2) % across - across / 2 end
  if down > 0 then dy = (dy + down / 2) % down - down / 2 end
  return dx * dx + dy * dy > ARRIVED * ARRIVED and directions.of(dx, dy) or nil
end

---The next cell of a walk to a clicked one.
---@param world World
---@param player mw.Player
---@param path Cell[]
---@return Cell?
local function follow(world, player, path)
  if path[1] == player.cell then table.remove(path, 1) end
  return path[1] or world.style.keeps_going and player.motion and player.cell or nil
end

---@param world World
---@param player mw.Player
---@param controls Controls
---@param walk Walk
---@return Input
function steering.input(world, player, controls, walk)
  if walk.maze ~= world.state.mazes then
    walk.maze, walk.path, walk.age = world.state.mazes, nil, nil
  end
  local direction, actions, go = meant(world, player, controls), controls.actions, controls.go
  if (go or controls.aim) and steering.is_contest(world) then
    direction, go = direction or controls.aim and toward_aim(world.maze, player, controls.aim), nil
  end
  if not player.x and has_diagonals(world.maze) then direction = await_chord(walk, direction) end
  if world.recipe.aids then actions = repeat_undo(walk, world.recipe.aids, actions or NONE) end
  local input = { direction = direction, actions = actions and actions[1] and actions }

  if world.style.turns then
    local resting = go == player.cell and not (walk.path or NONE)[1]
    input.wait = not direction and (controls.wait or resting) or nil
    if not repeat_key(walk, player, direction or input.wait) then
      input.direction, input.wait = nil, nil
    end
  end

  local stopped = player.bumped and not player.x or (player.motion or NONE).slide
  if go then
    walk.path = routes.known(world, player, next_start(player), go)
  elseif direction or input.wait or stopped then
    walk.path = nil
  end
  input.target = walk.path and follow(world, player, walk.path)
  return input
end

return steering
