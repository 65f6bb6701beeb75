-- Opens the run's view, and passes on what the host has for it.

local View = require("view")
local current = require("guest.current")
local style = require("ui.style")
local text = require("lib.text")

local display = {}

---Takes on the player's preferences, and opens the view if it is not open.
---@param options table
---@param translation Translation?
function display.restyle(options, translation)
  style.configure(options)
  text.use(translation)
  if current.view then return end
  local world = current.driver.world
  current.view = View.new(world)
  if world.state.tick == 0 then current.show(current.opening) end
end

---Calls a method of the view.
---@param method string
---@param ... any
---@return any
function display.call(method, ...)
  return current.view[method](current.view, ...)
end

return display
