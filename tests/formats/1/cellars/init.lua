-- A pack of levels. The level editor keeps pack.lua and levels/, and spares your changes here.

local mw = require("mazewright")
local pack = require("pack")

mw.mode({
  id = "cellars",
  title = pack.title,
  description = { text = "{count} hand-made {count|level|levels}.", count = #pack.stages },
  extends = pack.game,
  pack = true,
  stages = pack.stages,
})
