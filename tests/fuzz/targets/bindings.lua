-- The native modules that a guest has, and the standard functions that the engine replaces. An
-- input chooses a series of calls, which fuzz.caller makes in a fresh guest. Any of them may raise;
-- none may crash, leak or hang.

local guests = require("native.guest")
local signatures = require("fuzz.signatures")
local window = require("native.window")

assert(window.open({ offscreen = true, width = 48, height = 32 }))

local API = signatures.read({ "audio", "data", "files", "gfx", "hollow", "maze", "sandbox" })

local function test(bytes)
  window.begin_frame()
  local guest <close> = guests.new("fuzz.caller")
  guest:limit(0.1)
  local finished, found = guest:call("run", API, bytes)
  if not finished and not found.limit then error(found, 0) end
end

local seeds = {}
math.randomseed(1)
for i = 1, 40 do
  seeds[i] = ("."):rep(1500):gsub(".", function()
    return string.char(math.random(0, 255))
  end)
end

return { seeds = seeds, test = test }
