return {
  format = 1,
  title = "Cellars",
  game = "vault",
  stages = {
    { maze = { file = "levels/1.txt" } },
    { maze = { file = "levels/2.txt" } },
    { maze = { file = "levels/3.txt" } },
  },
}
