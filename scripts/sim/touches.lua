-- Finds the actors that have met or swapped cells.

local events = require("sim.events")
local things = require("sim.things")

local touches = {}

---@param world World
---@param first Actor
---@param second Actor
---@param name string
local function raise(world, first, second, name)
  if first.kind and not second.kind then
    first, second = second, first
  end
  local event = { cell = first.spot }
  if first.kind then
    event.thing, event.other = first, second
  elseif second.kind then
    event.player, event.thing = first.id, second
  else
    event.player, event.other = math.min(first.id, second.id), math.max(first.id, second.id)
  end
  events.raise(world, name, event)
end

---@param world World
---@param actor Actor
---@return boolean
local function present(world, actor)
  if actor.kind then return things.find(world, actor.id) ~= nil end
  return not actor.out
end

---Raises `touch` for each two actors that have met or swapped cells since the last call. A crowd of
---driven creatures would touch by the thousand, so they pass unnoticed unless a rule asks.
---@param world World
---@param driven table<string, any> By kind.
function touches.raise(world, driven)
  local shifted, left, done, undriven = world.shifted, world.left, {}, {}
  local crowds = world.listeners["on_creature:touch"]
  world.shifted, world.left = {}, {}

  ---@param actor Actor
  ---@param spot Cell
  ---@return mw.Thing[]
  local function near(actor, spot)
    if crowds or not driven[actor.kind] then return things.near(world, spot) end
    if not undriven[spot] then
      undriven[spot] = {}
      for _, thing in ipairs(things.near(world, spot)) do
        if not driven[thing.kind] then table.insert(undriven[spot], thing) end
      end
    end
    return undriven[spot]
  end

  ---@param actor Actor
  ---@param other Actor
  local function compare(actor, other)
    local spot, own = other.spot, actor.spot
    local met = spot == own or (spot == left[actor] and left[other] == own)
    if met and not done[other] and present(world, other) and present(world, actor) then
      local both = driven[actor.kind] and driven[other.kind]
      raise(world, actor, other, both and "creature:touch" or "touch")
    end
  end

  for _, actor in ipairs(shifted) do
    done[actor] = true
    for _, player in ipairs(world.state.players) do
      compare(actor, player)
    end
    -- Those that it has joined and those that it may have passed, oldest first.
    local here, behind, i, j = near(actor, actor.spot), near(actor, left[actor]), 1, 1
    if left[actor] == actor.spot then j = #behind + 1 end
    while here[i] or behind[j] do
      if not behind[j] or here[i] and things.before(here[i], behind[j]) then
        compare(actor, here[i])
        i = i + 1
      else
        compare(actor, behind[j])
        j = j + 1
      end
    end
  end
end

return touches
