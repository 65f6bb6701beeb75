-- Runs a small app in place of the menus.

local scratch = require("support.scratch")

local PREAMBLE = [[
local gfx, system = require("native.gfx"), require("native.system")
local window = require("native.window")
local app, ticks, frames = {}, 0, 0
function app.start() assert(window.open({ title = "Épreuve", width = 320, height = 240 })) end
function app.tick() ticks = ticks + 1 end
function app.draw() frames = frames + 1 end
function app.idle() return false end
function app.quit() print(("quit after %d ticks and %d frames"):format(ticks, frames)) end
]]

local data

---A call of the game with its app replaced.
return function(source)
  if not data then
    data = scratch.folder()
    assert(os.execute("cp -r scripts assets " .. scratch.quote(data)))
  end
  scratch.write(data .. "/scripts/screens/app.lua", PREAMBLE .. source .. "\nreturn app")
  return { data = data }
end
