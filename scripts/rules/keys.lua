-- Coloured keys, each of which opens one lock of its colour and is used up.

local mw = require("mazewright")
local pieces = require("pieces")

local RED = { colour = "red" }
local key_sprite = pieces.sprite("glass_key")
local KEY =
  mw.kind({ id = "glass_key", fields = RED, pickup = true, sound = "key", sprite = key_sprite })
mw.kind({ id = "lock", fields = RED, sprite = pieces.sprite("lock") })

---@param self mw.Rule
---@param thing mw.Thing A key or a lock.
---@param change integer
local function add(self, thing, change)
  local held, colour = self.state.held, thing.colour or "red"
  local count = (held[colour] or 0) + change
  held[colour] = count > 0 and count or nil
end

mw.rule({
  id = "keys",
  state = { held = {} }, -- how many, by colour
  legend = {
    r = { kind = "glass_key", colour = "red" },
    R = { kind = "lock", colour = "red" },
    b = { kind = "glass_key", colour = "blue" },
    B = { kind = "lock", colour = "blue" },
    y = { kind = "glass_key", colour = "yellow" },
    Y = { kind = "lock", colour = "yellow" },
  },
  events = { "unlock" },
  creatures = { "allows" },
  trusted = true,

  on_pickup = function(self, _, event)
    if event.kind == KEY then add(self, event.thing, 1) end
  end,

  allows = function(self, run, action)
    local lock = action.thing and action.type == "move" and run:thing_at(action.cell, "lock")
    if not lock then return true end
    return not action.creature and self.state.held[lock.colour or "red"] ~= nil
  end,

  on_enter = function(self, run, event)
    local lock = event.thing and run:thing_at(event.cell, "lock")
    if not lock then return end
    add(self, lock, -1)
    run:remove(lock)
    run:emit("unlock", { player = event.player, thing = lock, cell = event.cell })
  end,

  effects = function(_, _, fx, event)
    if event.name ~= "unlock" then return end
    fx:sound("gate", { pitch = 1.3 })
    fx:burst(event.cell, { colour = "#ffe08a" })
  end,

  hud = function(self, _, ui)
    for colour, count in pairs(self.state.held) do
      ui:item({
        sprite = key_sprite({ colour = colour }),
        label = count > 1 and "× " .. count or nil,
      })
    end
  end,
})
