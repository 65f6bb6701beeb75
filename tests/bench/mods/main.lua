-- Measures what broken mods add to the time that finding and loading many good ones takes.

package.path = "tests/?.lua;" .. package.path

local cli = require("support.cli")
local scratch = require("support.scratch")

local GOOD, BROKEN, ROUNDS = 500, 20, 5
local MOD = [[
local mw = require("mazewright")
local rule = mw.rule({ id = "rule", on_tick = function() end })
mw.mode({ id = "game", rules = { mw.rules.exit(), rule() } })
]]

local sound, mixed = {}, {}
for i = 1, GOOD do
  local name = ("m%03d.lua"):format(i)
  sound[name], mixed[name] = MOD, MOD
end
for i = 1, BROKEN do
  mixed[("m%03d_broken.lua"):format(i * GOOD // BROKEN)] = MOD .. "error('broken')"
end

local folders, best = { cli.mods(sound), cli.mods(mixed) }, { math.huge, math.huge }
for _ = 1, ROUNDS do
  for i, folder in ipairs(folders) do
    local began = scratch.now()
    cli.ok({ "mods", mods = folder })
    best[i] = math.min(best[i], scratch.now() - began)
  end
end

print(("listing mods, in seconds (the best of %d)"):format(ROUNDS))
print(("  %d good               %.2f"):format(GOOD, best[1]))
print(("  %d good and %d broken %.2f = %.2fx"):format(GOOD, BROKEN, best[2], best[2] / best[1]))
scratch.clean()
