-- Floor that falls away once it is left, and holes that only a block can fill.

local mw = require("mazewright")
local pieces = require("pieces")

mw.kind({ id = "crumbling", sprite = "crumbling" })
local HOLE = mw.kind({ id = "hole", sprite = "hole" })
local FILLED = mw.kind({
  id = "filled",
  sprite = function(filled)
    return filled.motion and "block" or "filled"
  end,
})

mw.rule({
  id = "crumbling",
  options = { filler = { type = "kind", default = "block" } },
  legend = { ["%"] = "crumbling", O = "hole" },
  events = { "crumble", "fill" },
  creatures = { "allows", "on_enter" },
  trusted = true,

  allows = function(self, run, action)
    local hole = action.thing and action.type == "move" and run:thing_at(action.cell, "hole")
    if not hole or hole.filled then return true end
    return action.creature ~= nil and action.creature.kind == self.options.filler
  end,

  on_enter = function(self, run, event)
    local left, block = run:thing_at(event.from, "crumbling"), event.creature
    if left and not pieces.occupied(run, event.from) then
      left.kind = HOLE
      run:emit("crumble", { thing = left, cell = event.from })
    end
    if not (block and event.thing and block.kind == self.options.filler) then return end
    local hole = run:thing_at(event.cell, "hole")
    if not hole or hole.filled then return end
    -- The block stays, so that it is seen to slide in.
    hole.filled, block.kind = true, FILLED
    run:emit("fill", { thing = block, cell = event.cell })
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "crumble" and event.name ~= "fill" then return end
    fx:sound(event.name)
    fx:burst(event.cell, { colour = "#b8a888" })
  end,
})
