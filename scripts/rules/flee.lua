-- Creatures that keep as far from the players as they can.

local creatures = require("creatures")
local mw = require("mazewright")

---@param run mw.Run
---@param cell Cell
---@param players mw.Player[]
---@return integer steps To the nearest of them.
local function safety(run, cell, players)
  local least = run.maze.cells
  for _, player in ipairs(players) do
    least = math.min(least, run:distance(cell, player.cell) or least)
  end
  return least
end

creatures.rule({
  id = "flee",
  kind = mw.kind({
    id = "fugitive",
    sprite = "fugitive",
    sound = "squeak",
    mover = true,
    speed = 3,
  }),
  plural = "Fugitives",
  pace = "Fugitives' speed",
  touch = "prey",
  options = { sight = { type = "number", min = 0, max = 64, hidden = true } },

  -- Of ways that are equally safe it takes the one with most ways on. Cornered, it stays.
  way = function(self, run, creature)
    local players = creatures.noticed(run, creature, self.options.sight, creatures.players(run))
    if not players[1] then return nil end
    local best, most, widest = creature.cell, safety(run, creature.cell, players), math.huge
    for _, way in ipairs(run:ways(creature)) do
      local steps, width = safety(run, way, players), #run.maze:links(way)
      if steps > most or (steps == most and width > widest) then
        best, most, widest = way, steps, width
      end
    end
    return best
  end,
})
