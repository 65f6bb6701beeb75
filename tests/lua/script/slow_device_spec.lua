local guests = require("native.guest")

it("a slow device may load the engine's own scripts, but not a replay's copy of them", function()
  local first <close> = guests.new("guests.slow_disk")
  local loaded, texts = first:call("load")
  assert.is_true(loaded)

  local second <close> = guests.new("guests.slow_disk")
  local replayed, found = second:call("load", texts)
  assert.is_false(replayed)
  assert.matches("stopped after", found.message)
end)
