-- The five rooms. Each has its levels in one file, and for each level the fewest moves that win it.

return {
  { name = "The Counting House", wall = "#3f8480", pars = { 10, 13, 16, 18, 21, 25, 29 } },
  { name = "The Locksmith's", wall = "#a86a58", pars = { 16, 19, 20, 24, 28, 34, 42 } },
  { name = "The Cold Store", wall = "#587aa8", pars = { 8, 16, 20, 25, 33, 35, 41 } },
  { name = "The Old Wing", wall = "#7c8a52", pars = { 12, 16, 20, 24, 25, 37, 50 } },
  { name = "The Watchman's Round", wall = "#7a68a0", pars = { 9, 12, 20, 35, 42, 52, 60 } },
}
