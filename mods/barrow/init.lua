-- A roguelike: floors that you go back to, creatures that fight, and actions that take a turn.

local mw = require("mazewright")
local look, rules = require("look"), mw.rules

local HEALTH, BAG, TOMB = 15, 3, 6 -- the tomb is the last place
local MONSTERS, ITEMS, USES = {}, {}, {}
local CROWN = mw.kind({ id = "crown", sprite = "crown", pickup = true, sound = "unlock" })
for key, id in ipairs({ "potion", "bomb", "scroll" }) do
  ITEMS[mw.kind({ id = id, sprite = id, sound = "key" })] = id
  USES[mw.action(look.action(id, key))] = id
end

local function strike(run, thing, damage)
  thing.wounds = (thing.wounds or 0) + damage
  if thing.wounds >= MONSTERS[thing.kind].health then run:remove(thing) end
  run:emit("hit", { thing = thing, cell = thing.cell })
end

local function blast(run, cell)
  for _, beside in ipairs(run.maze:neighbours(cell)) do
    if run.maze:is_floor(beside) then run.maze:link(cell, beside) end
  end
  for _, it in ipairs(run:things()) do
    if MONSTERS[it.kind] and (run:distance(it.cell, cell) or 3) <= 2 then strike(run, it, 4) end
  end
end

local delve = mw.rule({
  id = "delve",
  run_state = { health = HEALTH, crown = false, load = 0, potion = 0, bomb = 0, scroll = 0 },
  events = { "hit", "hurt", "use" },
  creatures = { "on_bump" },
  hud = look.hud(HEALTH, BAG),
  setup = function(self, run)
    if run.hand_made then return end
    if run.place == TOMB then run:spawn(CROWN, (run.maze:farthest(run:player(1).cell))) end
    run:spawn("potion", self.random:pick(run:free_cells()))
    run:spawn(self.random:pick({ "bomb", "bomb", "scroll" }), self.random:pick(run:free_cells()))
  end,
  on_arrive = function(self, run, event)
    if not self.run_state.crown or run:things("wraith")[1] then return end
    run:spawn("wraith", (run.maze:farthest(event.cell)))
  end,
  on_enter = function(self, run, event)
    local hero, item = self.run_state, ITEMS[event.kind]
    if event.kind == CROWN then hero.crown = true end
    if not item then return end
    if hero.load == BAG then return run:say("Your bag is full. This will keep.") end
    hero[item], hero.load = hero[item] + 1, hero.load + 1
    run:pick_up(event.thing, 1)
  end,
  on_action = function(self, run, event)
    local hero, item = self.run_state, USES[event.action]
    if not item or hero[item] == 0 then return end
    hero[item], hero.load = hero[item] - 1, hero.load - 1
    run:emit("use", { cell = event.cell, item = item })
    if item == "potion" then hero.health = math.min(HEALTH, hero.health + 6) end
    if item == "bomb" then blast(run, event.cell) end
    if item == "scroll" then run:go_to(math.max(1, run.place - 1)) end
    run:take_turn(1)
  end,
  on_bump = function(self, run, event)
    if event.player and MONSTERS[event.kind] then strike(run, event.thing, 1) end
    if not event.other or not run.maze:linked(event.creature.cell, event.cell) then return end
    local hero, damage = self.run_state, MONSTERS[event.creature.kind].damage
    hero.health = hero.health - damage
    run:emit("hurt", { cell = event.cell, damage = damage })
    if hero.health <= 0 then run:lose("The barrow keeps you too.") end
  end,
  allows = function(self, _, action)
    return action.type ~= "exit" or self.run_state.crown, "Not without the crown."
  end,
  demands = function(self, run)
    local fetch = self.run_state.load < BAG and run:cells("potion") or {}
    fetch[#fetch + 1] = run:cells(CROWN)[1]
    return { place = self.run_state.crown and 1 or TOMB, fetch = fetch }
  end,
  bot_input = function(self, run) -- it strikes first, and backs away from a heavy blow
    local hero, back, word = self.run_state, run:free_cells(run:ways(1))[1], nil
    for _, it in ipairs(run:things()) do
      local steps = MONSTERS[it.kind] and run:distance(it.cell, run:player(1).cell)
      local heavy = steps == 1 and MONSTERS[it.kind].damage > 1 and not it.resting
      word = steps == 1 and "goto:" .. it.cell or word or steps == 2 and it.last_seen and "wait"
      if heavy then word = hero.bomb > 0 and "bomb" or "goto:" .. (back or it.cell) end
    end
    if hero.crown and not word and run.tick % 600 < 60 then word = "wait" end -- ends a stand-off
    if hero.crown and hero.scroll > 0 and run.place > 1 then word = "scroll" end
    if hero.health <= HEALTH - 6 and hero.potion > 0 then word = "potion" end
    return word and (run.tick % 12 == 0 and word or "none") or nil
  end,
})

local list = { rules.stairs(), rules.fog({ radius = 4, remember = true }), delve(), rules.coins() }
local function monster(id, health, damage, sight, kind)
  kind.id, kind.sprite, kind.label, kind.solid, kind.mover = id, id, look.label(health), true, true
  MONSTERS[mw.kind(kind)] = { health = health, damage = damage }
  local chase = { name = id, kind = id, count = 0, sight = sight, touch = "harmless" }
  list[#list + 1] = rules.chase(chase)
end
monster("bat", 1, 1, 5, {})
monster("skeleton", 2, 1, 4, {})
monster("ogre", 4, 3, 3, { speed = 0.5 })
monster("wraith", 3, 2, nil, { speed = 0.5, ignores = { "walls" } })

local places = { { maze = { file = "mouth.txt" }, add = { rules.exit() } } }
for n = 1, TOMB - 1 do
  local set = { bat = { count = 3 - n // 2 }, skeleton = { count = n }, ogre = { count = n // 2 } }
  places[n + 1] = { title = { text = "Depth {n}", n = n }, set = set }
end

-- stylua: ignore
mw.mode({
  id = "barrow", title = "Barrow", description = look.DESCRIPTION, help = look.HELP,
  picture = "picture.png", theme = "paper", hide = look.HIDDEN,
  rules = list, places = places, move = { style = "step" },
  maze = { size = { 9, 6 }, growth = 1, rooms = 3, room_size = 3, braid = 60 },
  legend = { [">"] = "stairs_down", ["!"] = "potion", ["*"] = "bomb" },
})
