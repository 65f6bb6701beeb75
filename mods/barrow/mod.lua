return {
  id = "barrow",
  title = "Barrow",
  version = "1.0.0",
  api = 1,
}
