-- Whoever steps on ice slides straight on, until they are off it or something stops them.

local mw = require("mazewright")
local pieces = require("pieces")

mw.kind({ id = "ice", sprite = "ice" })

---Whether a player has something solid ahead, which a bump might push.
---@param run mw.Run
---@param player integer
---@param ahead Cell?
---@return boolean
local function is_braked(run, player, ahead)
  if not (ahead and pieces.occupied(run, ahead)) then return false end
  for _, way in ipairs(run:ways(player)) do
    if way == ahead then return false end
  end
  return true
end

mw.rule({
  id = "ice",
  legend = { ["~"] = "ice", ["&"] = { "ice", "block" } },
  creatures = { "on_enter", "effects" },

  on_enter = function(_, run, event)
    local cell, creature, player = event.cell, event.creature, event.player
    if not (event.thing and run:thing_at(cell, "ice")) or creature and creature.grips then
      return
    end
    local direction = run.maze:direction(event.from, cell)
    if not direction then return end
    if creature then
      if run:thing(creature.id) then run:slide(creature, direction, 1) end
    elseif not is_braked(run, player, pieces.ahead(run.maze, cell, direction)) then
      run:slide(player, direction, 1)
    end
  end,

  effects = function(_, run, fx, event)
    local onto = event.name == "enter" and run:thing_at(event.cell, "ice")
    if onto and not run:thing_at(event.from, "ice") then fx:sound("slide") end
  end,
})
