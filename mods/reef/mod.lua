return {
  id = "reef",
  title = "Puffer Reef",
  version = "1.0.0",
  api = 1,
}
