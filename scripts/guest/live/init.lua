-- What host.hot_reload can ask of a run's guest. Each tool is given the driver and any view.

local adapt = require("guest.live.adapt")
local log = require("plugins.log")
local remodel = require("guest.live.remodel")
local sources = require("plugins.sources")

---@type table<string, fun(driver: Driver, view: View?, ...: any): ...>
local tools = {}

function tools.texts()
  return sources.read
end

function tools.take_printed()
  return log.take()
end

---The recording is left out: it could not be played back across an edit, so a new one begins.
function tools.mark(driver, view)
  local mark = driver:progress() --[[@as Mark]]
  mark.recording, mark.tick = nil, driver.world.state.tick
  mark.blueprint, mark.zoom = remodel.blueprint(driver.world), view and view:camera().zoomed
  return mark
end

function tools.adapt(_, _, spec, mark, rebuild)
  return adapt.mark(spec, mark, rebuild)
end

function tools.evaluate(driver, _, line)
  local world = driver.world
  local answer, ok = require("guest.live.evaluate")(world, line)
  world:settle()
  world:snapshot() -- raises if the run is no longer plain data
  if driver.recording then driver:record_afresh() end
  return answer, ok
end

function tools.draw_overlay(driver, view)
  require("guest.live.overlay").draw(driver.world, assert(view):camera())
end

function tools.hide_overlay(driver)
  require("guest.live.overlay").hide(driver.world)
end

return tools
