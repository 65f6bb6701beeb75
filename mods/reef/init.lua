-- An arcade game. Shows the stock creatures driving a mod's own kinds, a change from one behaviour
-- to another, lives, the `cruise` style and tunnels. All that is only seen or heard is in look.lua.

local look = require("look")
local mw = require("mazewright")
local rules = mw.rules

local WARNING = 90 -- the last ticks of a puff, in which the hunters blink
local SULK = 240 -- ticks for which one that was popped stays at home

local PLANKTON = mw.kind({ id = "plankton", pickup = true, sprite = "plankton", sound = "gulp" })
local PEARL = mw.kind({ id = "pearl", pickup = true, sprite = "pearl", sound = "puff" })

local HUNTERS = {}
for _, id in ipairs({ "shark", "octopus", "crab", "jelly" }) do
  HUNTERS[#HUNTERS + 1] = mw.kind({ id = id, mover = true, sprite = look.hunter(id, WARNING) })
end

---The hunters that are fleeing; with `all`, the others too.
---@param run mw.Run
---@param all boolean?
---@return mw.Thing[]
local function hunters(run, all)
  local list = {}
  for _, kind in ipairs(HUNTERS) do
    for _, hunter in ipairs(run:things(kind)) do
      if all or hunter.behaviour then list[#list + 1] = hunter end
    end
  end
  return list
end

local feast = mw.rule({
  id = "feast",
  options = { seconds = { default = 7, min = 1, max = 30, label = "Seconds puffed up" } },
  state = { popped = 0 },
  events = { "popped" },

  on_pickup = function(self, run, event)
    run:add_score(event.kind == PEARL and 50 or 10)
    if not run:things(PLANKTON)[1] then return run:clear_level(event.player) end
    if event.kind ~= PEARL then return end
    self.state.popped = 0
    for _, hunter in ipairs(hunters(run, true)) do
      hunter.behaviour, hunter.calms = "flee", run.tick + self.options.seconds * 60
    end
  end,

  on_tick = function(_, run)
    for _, hunter in ipairs(hunters(run)) do
      if run.tick >= hunter.calms then hunter.behaviour = nil end
    end
  end,

  on_touch = function(self, run, event)
    local hunter = event.thing
    if not (event.player and hunter.behaviour) or hunter.wakes then return end
    self.state.popped = self.state.popped + 1
    run:add_score(250 * self.state.popped, event.cell)
    run:emit("popped", { cell = event.cell })
    run:move(hunter, hunter.home)
    hunter.behaviour, hunter.wakes = nil, run.tick + SULK
  end,

  demands = function(_, run)
    local danger = {}
    for _, hunter in ipairs(hunters(run)) do
      danger[#danger + 1] = hunter.calms - run.tick < WARNING and { thing = hunter } or nil
    end
    return { fetch = run:cells(PLANKTON), danger = danger }
  end,

  hud = function(_, run, ui)
    ui:stat({ label = "Plankton", kind = PLANKTON, value = #run:things(PLANKTON) })
  end,
})

local fright = rules.flee({ count = 0, speed = 2.5, touch = "harmless" })

---@param number integer
---@param speed number The shark's, of which the others have a share.
---@return mw.StageDef
local function stage(number, speed)
  return {
    maze = { file = ("levels/%d.txt"):format(number), wrap = "torus" },
    add = {
      rules.chase({ name = "shark", kind = "shark", speed = speed, delay = 2 }),
      rules.chase({ name = "ambush", kind = "octopus", speed = speed * 0.9, delay = 5, ahead = 5 }),
      rules.wander({ kind = "crab", speed = speed * 0.6 }),
      rules.chase({ name = "charge", kind = "crab", speed = speed * 1.2, sight = 5 }),
      rules.patrol({ kind = "jelly", speed = speed / 2 }), -- once the pearls are gone
      rules.chase({ name = "guard", kind = "jelly", speed = speed / 2, target = "pearl" }),
      rules.chase({ name = "sting", kind = "jelly", speed = speed / 2, sight = 6 }),
    },
  }
end

mw.mode({
  id = "reef",
  title = "Puffer Reef",
  description = "Eat all the plankton before the reef eats you. A pearl turns the tables.",
  help = {
    "You swim on until you turn. Leave by one edge, and you come in at the other.",
    "The shark follows you, and the octopus heads you off.",
    "The crab charges when it sees you, and the jellyfish guards the pearls.",
    "A pearl puffs you up. While the hunters are pale, pop them for points.",
  },
  picture = "picture.png",
  theme = "reef",
  move = { style = "cruise", speed = 5.5 },
  legend = { ["*"] = "plankton", O = "pearl", H = "shark", U = "octopus", B = "crab", J = "jelly" },
  rules = { feast(), fright, rules.lives(), rules.levels() },
  hide = { "flee", "shark", "ambush", "wander", "charge", "patrol", "guard", "sting" },
  stages = { stage(1, 3.6), stage(2, 4), stage(3, 4.4) },
})
