require("mazewright").mode({
  id = "candle",
  title = "By Candlelight",
  description = "The dungeon by one small flame: you see less, but forget nothing.",
  extends = "dungeon",
  set = { fog = { radius = 1.5, remember = true } },
})
