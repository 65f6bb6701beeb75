-- Plays the actors' part of a tick: players move by their inputs, and creatures by their rules.

local bars = require("sim.bars")
local creatures = require("sim.movement.creatures")
local events = require("sim.events")
local move = require("sim.movement.move")
local movers = require("sim.movers")
local things = require("sim.things")
local touches = require("sim.touches")

local actors = {}

local IDLE = {}

---Raises `action` for each that was not held in the last tick.
---@param world World
---@param player mw.Player
---@param held string[]?
local function press_actions(world, player, held)
  local before, now = player.actions or IDLE, nil
  for _, action in ipairs(held or IDLE) do
    now = now or {}
    now[action] = true
  end
  for action in pairs(now or IDLE) do
    if not before[action] then
      events.raise(world, "action", { player = player.id, cell = player.cell, action = action })
    end
  end
  player.actions = now
end

---Carries on a slide that has reached a cell.
---@param world World
---@param actor Actor
---@param motion Motion
---@return Motion? motion The actor's, after that.
local function slide_on(world, actor, motion)
  if motion.step == motion.span and not actor.out then move.drift(world, actor, motion.drift) end
  return actor.motion
end

---@param world World
local function advance_things(world)
  local list, i = world.state.things, 1
  local thing = list[1]
  while thing do
    local motion = thing.motion
    if motion then
      movers.advance(world, thing, motion.drift and slide_on(world, thing, motion) or motion)
      -- It may have picked up something that came before it.
      if list[i] ~= thing then i = select(2, things.find(world, thing.id)) end
    end
    i = i + 1
    thing = list[i]
  end
end

---@param world World
---@param player mw.Player
---@param input Input
local function advance_player(world, player, input)
  local motion, push = player.motion, input.direction or input.target or input.wait
  local before = player.push
  if motion and motion.drift then motion = slide_on(world, player, motion) end
  if push ~= before then
    player.push, player.bumped = push, nil
  end
  -- Presses count for nothing while a rule walks or slides the player.
  local carried = motion and (motion.walk or motion.drift) and motion.step < motion.span
  world.style.advance(world, player, input, push ~= before and not carried and push, before)
end

---@param world World
---@param inputs Input[] By seat.
function actors.tick(world, inputs)
  local state = world.state
  if world.listeners.drive and not world.style.turns then creatures.drive(world) end

  local players = state.players
  for i = 1, #players do
    local player, input = players[i], inputs[i] or IDLE
    local frozen, motion = player.frozen, player.motion
    ---@cast motion -nil
    if frozen then player.frozen = frozen > 1 and frozen - 1 or nil end
    if frozen or player.out then input = IDLE end
    if input.actions or player.actions then press_actions(world, player, input.actions) end
    -- Most ticks only count: nothing new is pressed, and no border or cell is reached.
    local step = motion and not player.x and motion.step + 1
    if
      step
      and step < motion.span
      and (step * 2 < motion.span or player.spot == motion.to)
      and (input.direction or input.target or input.wait) == player.push
    then
      motion.step = step
    else
      advance_player(world, player, input)
    end
  end
  if state.things_move then advance_things(world) end
end

---Raises `touch` for those that have met since the last call.
---@param world World
function actors.touch(world)
  touches.raise(world, creatures.drivers(world))
end

---Puts a player under whom rock has risen on the floor next door, unless they are leaving anyway.
---@param world World
---@return boolean moved Whether there was one, with somewhere to go.
function actors.unbury(world)
  local maze = world.maze
  for _, player in ipairs(world.state.outcome == "running" and world.state.players or IDLE) do
    local making_for = player.motion and player.motion.to or player.cell
    local buried = not (player.out or maze:is_floor(player.cell) or maze:is_floor(making_for))
    for _, cell in ipairs(buried and maze:neighbours(player.cell) or IDLE) do
      if maze:is_floor(cell) and bars.allowed(world, player, cell) then
        movers.jump(world, player, cell)
        return true
      end
    end
  end
  return false
end

---Plays the next part of a turn in `step`. Its events are to be delivered before the part after.
---@param world World
---@param turn Turn
function actors.play_on(world, turn)
  if turn.maze ~= world.maze or world.state.outcome ~= "running" then
    world.turn = nil
  elseif turn.slides[1] and not world.claims then
    local slide = table.remove(turn.slides, 1)
    local actor, cell = slide.actor, slide.cell
    local present = actor.kind and things.find(world, actor.id) or not (actor.kind or actor.out)
    local step = ("%s %d %d %s"):format(actor.kind, actor.id, cell, slide.drift.direction)
    if present and actor.cell == cell and not turn.slid[step] then
      turn.slid[step] = true
      move.drift(world, actor, slide.drift)
    end
  elseif turn.held[1] then
    local event = table.remove(turn.held, 1)
    local cell = world.state.players[event.player].cell
    event.cell, event.moved = cell, event.moved or cell ~= event.cell
    events.raise(world, "turn", event)
  elseif turn.owed > 0 then
    turn.owed = turn.owed - 1
    creatures.drive(world)
  else
    world.turn = nil
  end
end

return actors
