-- Clears a seed of suspicion for much less than an audit costs. The bots play it just once, among
-- tripwires, and leave waypoints from which each of the audit's stops is then visited. As long as
-- a snapshot holds everything and drawing changes nothing, the audit could find no more. On any
-- doubt it raises, and this guest is of no more use.

local View = require("view")
local current = require("guest.current")
local data = require("native.data")
local demands = require("solve.bot.demands")
local inspect = require("guest.inspect")
local naming = require("lib.naming")
local registry = require("plugins.registry")
local run = require("guest.run")
local tables = require("lib.tables")
local tripwires = require("guest.tripwires")

local screening = {}

local SPACING = 128 -- ticks between waypoints: fewer cost less to leave, and more to play on from
local WIDENING = 64 -- a long run leaves them at this share of its age

local OF_CREATURES = tables.set({ "creature:enter", "creature:pickup", "creature:bump" })

local bare_names = tables.lazy(naming.bare)
local check_wires, mods_wires ---@type fun(world: World), fun(world: World)?
local thorough = false
local stock_theme = false -- so that what it alone draws can be left out
local waypoints = {} ---@type { tick: integer, progress: Progress }[]

tripwires.in_effects()

---Passes events on to the view. Under a stock theme, only the rules' answers are of interest.
---@param happened Happening[]
local function show(happened)
  if not stock_theme or happened[1].setting then return current.show(happened) end
  local world, fx = current.driver.world, current.view.effects.fx
  for i = 1, #happened do
    local name, event = happened[i].name, tables.assign({}, happened[i].fields)
    event.name = bare_names[name]
    world:present(
      event.creature and OF_CREATURES[name] and "creature:effects" or "effects",
      fx,
      event
    )
  end
end

---Begins a run or carries on with one, on show.
---@param spec RunSpec
---@param drive Drive
---@param progress Progress?
local function open(spec, drive, progress)
  if current.view then current.view:close() end
  run.start(spec, drive, progress)
  local view = View.new(current.driver.world)
  stock_theme = not thorough
  for _, hook in next, view.theme.record.hooks do
    stock_theme = stock_theme and tripwires.is_stock(hook.call)
  end
  view.board.bare, view.hud.bare = stock_theme, stock_theme
  current.view = view
  current.show(current.opening)
end

---@return Progress
local function checked_progress()
  local progress = current.driver:progress()
  check_wires(current.driver.world)
  progress.bots = data.copy(progress.bots)
  return progress
end

---Has the bots play a run out.
---@param spec RunSpec
---@param drive Drive
---@param with_stock boolean Trust not even the game's own code: watch it, draw all that it draws,
---and play on to the end from where the run is restored.
---@return Trial
---@return integer[] asked_at
function screening.play(spec, drive, with_stock)
  local mode = registry.find("mode", spec.mode)
  thorough, mods_wires = with_stock, mods_wires or tripwires.outside_run(mode, false)
  check_wires = thorough and tripwires.outside_run(mode, true) or mods_wires
  open(spec, drive)
  local world, due = current.driver.world, SPACING
  waypoints = { { tick = 0, progress = checked_progress() } }
  local found, asked_at = inspect.trial(function(happened)
    show(happened)
    local tick = world.state.tick
    if tick < due then return end
    waypoints[#waypoints + 1] = { tick = tick, progress = checked_progress() }
    due = tick + math.max(SPACING, tick // WIDENING)
  end)
  check_wires(world)
  return found, asked_at
end

---Draws the run and asks for its demands, neither of which may change it.
local function read_run()
  local world = current.driver.world
  local before = world:snapshot()
  current.view:draw(1, 1 / 60)
  demands.gather(world, world.state.players[1])
  assert(world:snapshot() == before)
end

---Visits stops along the run that was last played, and then its end.
---@param stops Stop[]
---@param last_tick integer
---@param hash string
function screening.revisit(stops, last_tick, hash)
  local spec, drive, last = current.driver.world.spec, current.driver.drive, 0
  local heard = not stock_theme and show or nil -- the rules have heard it all once
  for _, stop in ipairs(stops) do
    local nearest = math.max(1, last)
    while not thorough and waypoints[nearest + 1] and waypoints[nearest + 1].tick < stop.tick do
      nearest = nearest + 1
    end
    if nearest > last then open(spec, drive, waypoints[nearest].progress) end
    last = nearest
    current.driver:run(stop.tick, false, heard)
    read_run()
    local progress = stop.hand_over and checked_progress()
    if progress and thorough then
      open(spec, drive, progress)
      read_run()
    end
  end
  current.driver:run(last_tick, false, heard)
  assert(run.result().hash == hash)
  check_wires(current.driver.world)
  current.view:close()
  current.view = nil
end

return screening
