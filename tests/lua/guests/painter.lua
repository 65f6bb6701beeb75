-- A guest that leaves its drawing unfinished.

local gfx = require("native.gfx")

local painter = { depth = gfx.depth }

function painter.fail_midway()
  gfx.clip(0, 0, 1, 1)
  gfx.push(gfx.canvas(64, 64))
  gfx.begin_light("#000000")
  error("midway")
end

return painter
