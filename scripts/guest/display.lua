-- Opens the run's view, and passes on what the host has for it.

local View = require("view")
local bind = require("lib.bind")
local collector = require("lib.collector")
local current = require("guest.current")
local level_files = require("sim.level_files")
local style = require("ui.style")
local summary = require("guest.summary")
local text = require("lib.text")

local display = {}

---Takes on the player's preferences, and opens the view if it is not open.
---@param options table
---@param translation Translation?
---@param controls Text[]? What each seat is played with.
function display.restyle(options, translation, controls)
  style.configure(options)
  text.use(translation)
  if current.view then return current.view:name_controls(controls or {}) end
  local world = current.driver.world
  collector.go_by_age()
  current.view = View.new(world)
  current.view:name_controls(controls or {})
  if world.state.tick > 0 then return end
  current.view:introduce()
  current.show(current.opening)
end

---Calls a method of the view.
---@param method string
---@param ... any
---@return any
function display.call(method, ...)
  local view, interlude = assert(current.view), current.interlude
  if interlude then return interlude:visit(bind(view[method], view, ...)) end
  return view[method](view, ...)
end

---Passes a tick's time between two levels.
function display.linger()
  if current.interlude then current.interlude:tick() end
end

---The rules' words on the level that is on show, which has ended.
---@return Text[]
function display.summary()
  return current.interlude and current.interlude.summary or summary(current.driver.world)
end

---@return Text?
function display.title()
  return level_files.title(current.driver.world)
end

return display
