-- Watches a run that is saved and loaded in place.

local Bot = require("solve.bot")
local View = require("view")
local World = require("solve.world")
local loading = require("guest.loading")
local style = require("ui.style")

local rewinder = { begin = loading.begin, load = loading.load }

local world, view
local moments = {}

function rewinder.start(options)
  style.configure({})
  local seats = { {}, options.mode == "race" and {} or nil }
  world = World.start({ mode = options.mode, seed = "1", set = options.set or {}, seats = seats })
  view = View.new(world)
end

function rewinder.draw(options)
  view:draw(1, options.seconds)
end

---Plays some ticks, with a frame after every tenth. The bot plays, unless a direction is given.
function rewinder.play(options)
  local bot = Bot.new(world, 1, "hard")
  for tick = 1, options.ticks do
    if world.state.dialogs[1] then world:step({ choice = 1 }) end
    local input = options.direction and { direction = options.direction } or bot:input()
    world:recount(world:step({ input, {} }), function(event)
      view:event(event)
    end)
    if tick % 10 == 0 then rewinder.draw({ seconds = 1 / 6 }) end
  end
end

function rewinder.mark(options)
  moments[options.name] = world:save()
end

function rewinder.go_to(options)
  world:load(moments[options.name])
end

---Draws the same moment in a view that has seen nothing before it.
function rewinder.draw_afresh()
  local fresh = View.new(world)
  fresh:draw(1, 0)
  fresh:draw(1, view.frame.time)
  fresh:close()
end

return rewinder
