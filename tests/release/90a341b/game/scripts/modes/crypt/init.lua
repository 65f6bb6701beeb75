local mw = require("mazewright")

mw.mode({
  id = "crypt",
  title = "Crypt",
  maze = { size = { 7, 5 }, braid = 20 },
  rules = { mw.rules.exit(), mw.rules.coins({ count = 4 }), mw.rules.quota(), mw.rules.fog() },
})
