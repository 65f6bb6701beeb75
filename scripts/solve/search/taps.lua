-- Notices when a rule reads something that a position leaves out. Taps are fitted only while a
-- search runs, so ordinary play pays nothing for them.

local arguments = require("sim.arguments")
local context = require("plugins.context")
local sandbox = require("lib.sandbox")

---@alias Tapped "tick"|"score"|"steps"|"facing"|"motion"|"bumped"|"held"|"vision"
---@alias Reads table<Tapped, string> The name of a rule that has read each.

local OF_RUN = { tick = true, score = true }
local METHODS = { held = "held", seen = "vision", visible = "vision", position = "motion" }

---Whether an actor has moved in this very tick, so that its past does not show in its bearing.
---@param actor Actor
---@return boolean
local function has_just_moved(actor)
  return actor.motion ~= nil and actor.motion.step <= 1
end

---@param player mw.Player
---@param field any
---@return Tapped?
local function revealed_by(player, field)
  if field == "steps" then return field end
  if (field ~= "facing" and field ~= "motion") or has_just_moved(player) then return nil end
  return field == "facing" and player.bumped and "bumped" or field
end

---@param player mw.Player
---@param note fun(what: Tapped?)
---@return table
local function tapped_player(player, note)
  local view = sandbox.view(player)
  return setmetatable({}, {
    __metatable = false,
    __newindex = view,
    __index = function(_, field)
      note(revealed_by(player, field))
      return view[field]
    end,
    __pairs = function()
      for field in pairs(player) do
        note(revealed_by(player, field))
      end
      return pairs(view)
    end,
  })
end

---@param world World
---@param reads Reads Is added to.
---@return fun() remove
return function(world, reads)
  local shown, strictness = world.shown, debug.getmetatable(world.shown)
  context.peeker = nil
  local function note(what)
    -- What is read once the run is over decides nothing.
    if what and not reads[what] and world.state.outcome == "running" then
      reads[what] = context.rule.name
    end
  end

  -- The engine writes the tapped fields here, so that `run` lacks them and must ask.
  local held = { tick = shown.tick, score = shown.score }
  world.shown, shown.tick, shown.score = setmetatable(held, { __newindex = shown }), nil, nil
  debug.setmetatable(shown, {
    __index = function(_, field)
      if not OF_RUN[field] then return strictness.__index(shown, field) end
      note(field)
      return held[field]
    end,
  })

  local methods = { player = shown.player, slide = shown.slide }
  local players = setmetatable({}, { __mode = "k" })
  function shown.player(run, seat)
    local player = sandbox.unwrap(methods.player(run, seat))
    players[player] = players[player] or tapped_player(player, note)
    return players[player]
  end
  function shown.slide(run, actor, direction, cells)
    if not (direction or has_just_moved(arguments.mover(world, actor))) then note("facing") end
    return methods.slide(run, actor, direction, cells)
  end
  for name, what in next, METHODS do
    methods[name] = shown[name]
    shown[name] = function(...)
      note(what)
      return methods[name](...)
    end
  end

  return function()
    debug.setmetatable(shown, strictness)
    world.shown, shown.tick, shown.score = shown, held.tick, held.score
    for name, method in next, methods do
      shown[name] = method
    end
  end
end
