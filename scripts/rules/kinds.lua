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

mw.kind({ id = "start", sprite = function() end, exports = { "player", "route" } })

mw.kind({
  id = "exit",
  sprite = function(_, run)
    return run:allows({ type = "exit", player = 1 }) and "exit_open" or "exit_closed"
  end,
})

mw.kind({ id = "coin", pickup = true, sprite = "coin", sound = "coin" })

mw.kind({
  id = "teleporter",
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
  pickup = true,
  keep = true,
  exports = { "pair" },
  sprite = by_pair("key"),
  sound = "key",
})

mw.kind({ id = "gate", keep = true, exports = { "pair" }, sprite = by_pair("gate") })
