-- Creatures that take any turning, and go back only from a dead end.

local creatures = require("creatures")
local mw = require("mazewright")

creatures.rule({
  id = "wander",
  kind = mw.kind({ id = "wanderer", sprite = "wanderer", mover = true, speed = 2 }),
  plural = "Wanderers",
  pace = "Wanderers' speed",
  idle = true,

  way = function(self, run, creature)
    local ways = run:ways(creature)
    for i = #ways, 1, -1 do
      if ways[i] == creature.behind and ways[2] then table.remove(ways, i) end
    end
    return ways[2] and self.random:pick(ways) or ways[1]
  end,
})
