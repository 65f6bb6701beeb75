-- What host.hot_reload can ask of a run's guest.

local adapt = require("guest.live.adapt")
local current = require("guest.current")
local log = require("plugins.log")
local remodel = require("guest.live.remodel")
local sources = require("plugins.sources")

local live = { adapt = adapt.mark, take_printed = log.take }

---@return table<string, string>
function live.texts()
  return sources.read
end

---The recording is left out: it could not be played back across an edit, so a new one begins.
---@return Mark
function live.mark()
  local driver, view = current.driver, current.view
  local mark = driver:progress() --[[@as Mark]]
  mark.recording, mark.tick = nil, driver.world.state.tick
  mark.blueprint, mark.zoom = remodel.blueprint(driver.world), view and view.board.camera.zoomed
  mark.rooms = remodel.rooms(driver.world)
  return mark
end

---@param line string
---@return string answer
---@return boolean ok
function live.evaluate(line)
  local driver, world = current.driver, current.driver.world
  local answer, ok = require("guest.live.evaluate")(world, line)
  current.show(world:settle())
  world:snapshot() -- raises if the run is no longer plain data
  if driver.recording then driver:record_afresh() end
  return answer, ok
end

function live.draw_overlay()
  require("guest.live.overlay").draw(current.driver.world, assert(current.view).board)
end

function live.hide_overlay()
  require("guest.live.overlay").hide(current.driver.world)
end

return live
