return {
  id = "cellars",
  title = "Cellars",
  version = "1.0.0",
  api = 1,
}
