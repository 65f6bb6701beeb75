-- The kinds of thing that the bundled rules place, and that a hand-made level's letters stand for.

local mw = require("mazewright")

local LOOKS = 6 -- keys and gates come in this many shapes

---@param stem string
---@return fun(thing: mw.Thing): string
local function by_pair(stem)
  return function(thing)
    return ("%s_%d"):format(stem, ((thing.pair or 1) - 1) % LOOKS + 1)
  end
end

mw.kind({ id = "start", trusted = true, sprite = function() end, exports = { "player", "route" } })

mw.kind({
  id = "exit",
  trusted = true,
  far = true,
  sprite = function(_, run)
    return run:allows({ type = "exit", player = 1 }) and "exit_open" or "exit_closed"
  end,
})

mw.kind({ id = "coin", trusted = true, pickup = true, sprite = "coin", sound = "coin" })

mw.kind({
  id = "teleporter",
  trusted = true,
  keep = true,
  sprite = function(thing)
    return (thing.shift or 1) < 0 and "teleporter_easier" or "teleporter_harder"
  end,
  label = function(thing)
    if not thing.shift then return nil end
    return thing.shift < 0 and "Easier" or thing.shift > 1 and "Much harder" or "Harder"
  end,
})

mw.kind({
  id = "key",
  trusted = true,
  pickup = true,
  keep = true,
  fields = { pair = 1 },
  exports = { "pair" },
  sprite = by_pair("key"),
  sound = "key",
})

mw.kind({
  id = "gate",
  trusted = true,
  keep = true,
  fields = { pair = 1 },
  exports = { "pair" },
  sprite = by_pair("gate"),
})
