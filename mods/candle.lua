local mw = require("mazewright")
local candlelight = { fog = { radius = 1.5, remember = true } } -- see less, but forget nothing
mw.mode({ id = "candle", title = "By Candlelight", extends = "dungeon", set = candlelight })
