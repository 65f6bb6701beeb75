-- Doors that are open while every plate of their colour is held down.

local mw = require("mazewright")
local pieces = require("pieces")

local RED = { colour = "red" }
mw.kind({ id = "plate", fields = RED, sprite = pieces.sprite("plate", "down", "plate_down") })
mw.kind({ id = "door", fields = RED, sprite = pieces.sprite("door", "open", "door_open") })

---@param run mw.Run
local function weigh(_, run)
  local held = {}
  for _, plate in ipairs(run:things("plate")) do
    local down, colour = pieces.occupied(run, plate.cell), plate.colour or "red"
    plate.down, held[colour] = down or nil, down and held[colour] ~= false
  end
  for _, door in ipairs(run:things("door")) do
    if pieces.swing(run, door, held[door.colour or "red"]) then
      run:emit("swing", { thing = door, cell = door.cell })
    end
  end
end

mw.rule({
  id = "plates",
  legend = {
    p = { kind = "plate", colour = "red" },
    P = { kind = "door", colour = "red" },
    q = { kind = "plate", colour = "blue" },
    Q = { kind = "door", colour = "blue" },
    n = { kind = "plate", colour = "yellow" },
    N = { kind = "door", colour = "yellow" },
  },
  events = { "swing" },
  creatures = { "allows", "on_enter", "effects" },
  trusted = true,

  on_start = weigh,
  retune = weigh,
  on_arrive = weigh,
  allows = pieces.bars("door"),

  on_enter = function(self, run, event)
    if event.thing or run:thing_at(event.from) then weigh(self, run) end
  end,

  effects = function(_, run, fx, event)
    if event.name == "swing" then fx:sound("swing") end
    if event.name == "enter" and run:thing_at(event.cell, "plate") then fx:sound("click") end
  end,
})
