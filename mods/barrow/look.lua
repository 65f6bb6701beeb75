-- The barrow as a map on squared paper, which is inked in as it is explored.

local mw = require("mazewright")

local look = {}

local BUTTONS = { "x", "b", "y" }
local USES = { potion = "Drink a potion", bomb = "Light a bomb", scroll = "Read a scroll" }

local PAPER, RULED, INK, SEEN, LIT = "#efe6cf", "#8fb0c850", "#2b2a4a", "#dccba2", "#fffaea"
local WOBBLE = 0.035
local ITEMS = { "potion", "bomb", "scroll" } -- in the order of their keys
local SPARKS = { potion = "#ec5a78", bomb = "#ff8a1a", scroll = "#4a84de" }

-- The sheet has two frames of each, in this order.
-- stylua: ignore
local DOODLES = {
  "hero", "bat", "skeleton", "ogre", "wraith", "potion", "bomb", "scroll", "crown", "gold", "up",
  "down", "daylight", "heart",
}
local SIZES = {
  hero = 0.9,
  skeleton = 0.85,
  ogre = 1,
  wraith = 0.95,
  potion = 0.62,
  bomb = 0.62,
  scroll = 0.62,
  gold = 0.62,
}
local FLAT = { up = true, down = true, daylight = true }

for i, id in ipairs(DOODLES) do
  mw.sprite({
    id = id,
    file = "doodles.png",
    columns = 2 * #DOODLES,
    facings = { "right" },
    animations = { idle = { 2 * i - 1, 2 * i, fps = 3 } },
    size = SIZES[id] or 0.76,
    flat = FLAT[id],
  })
end

for _, id in ipairs({ "hit", "hurt", "potion", "bomb", "scroll" }) do
  mw.sound({ id = id, file = id .. ".ogg", vary = 0.06 })
end

---The walls that border a cell which has been seen, each bent a little as by hand.
---@param maze Maze
---@param view mw.View
---@return number[] segments
local function inked_walls(maze, view)
  local walls, inked = maze:walls(), {}
  local function shows(x, y)
    local cell = maze:cell_at(x, y)
    return cell and maze:is_floor(cell) and view:shows(cell)
  end
  for i = 1, #walls, 4 do
    local x0, y0, x1, y1 = table.unpack(walls, i, i + 3)
    local pieces = math.max(1, math.floor(math.abs(x1 - x0) + math.abs(y1 - y0) + 0.5))
    local dx, dy = (x1 - x0) / pieces, (y1 - y0) / pieces
    for piece = 1, pieces do
      local x, y = x0 + dx * (piece - 0.5), y0 + dy * (piece - 0.5)
      if shows(x + dy / 4, y - dx / 4) or shows(x - dy / 4, y + dx / 4) then
        local bend = WOBBLE * (2 * view:noise(math.floor(x * 2), math.floor(y * 2)) - 1)
        local bx, by = x + dy * bend, y - dx * bend
        table.move(
          { x - dx / 2, y - dy / 2, bx, by, bx, by, x + dx / 2, y + dy / 2 },
          1,
          8,
          #inked + 1,
          inked
        )
      end
    end
  end
  return inked
end

---What is on the map.
---@param run mw.Run
---@param view mw.View
local function chart(run, view)
  local seen, lit = {}, {}
  for cell = 1, run.maze.cells do
    if run.maze:is_floor(cell) and view:shows(cell) then
      table.insert(run:visible(cell) and lit or seen, run.maze:outline(cell))
    end
  end
  return { seen = seen, lit = lit, walls = inked_walls(run.maze, view) }
end

---@param view mw.View
---@param maze Maze
local function rule_paper(view, maze)
  local lines, x0, y0 = {}, maze:bounds()
  for n = -30, 50 do
    table.move({ x0 + n, -30, x0 + n, 50, -30, y0 + n, 50, y0 + n }, 1, 8, #lines + 1, lines)
  end
  view:segments(lines, RULED, 0.025)
end

mw.theme({
  id = "paper",
  music = "music/dungeon.ogg",
  ground = PAPER,
  camera = { style = "fit", margin = 0.4, bottom = 40 },
  colours = {
    panel = "#fffaeaf0",
    edge = INK,
    text = INK,
    muted = "#5c5a78",
    accent = "#b8342a",
    alert = "#b8342a",
  },
  sprites = {
    hero_1 = "hero",
    coin = "gold",
    stairs_up = "up",
    stairs_down = "down",
    exit_closed = "daylight",
    exit_open = "daylight",
  },

  floor = function(self, run, view)
    local state, key = self.state, run:player(1).cell .. " " .. run.maze.revision
    if state.key ~= key then
      state.key, state.map = key, chart(run, view)
    end
    local map = state.map
    if map.seen[1] then view:polygon(map.seen, SEEN) end
    if map.lit[1] then view:polygon(map.lit, LIT) end
    rule_paper(view, run.maze)
    view:group({ x = 0.06, y = 0.07 }, function()
      view:segments(map.walls, "#2b2a4a30", 0.16, "round")
    end)
    view:segments(map.walls, INK, 0.09, "round")
  end,

  effects = function(_, run, fx, event)
    if event.name == "hit" then
      fx:sound("hit")
      fx:burst(event.cell, { colour = INK, count = run:thing(event.thing.id) and 5 or 16 })
    elseif event.name == "hurt" then
      fx:sound("hurt")
      fx:shake(0.15 * event.damage)
      fx:float(event.cell, "-" .. event.damage, "#ff5a4a")
    elseif event.name == "use" then
      local item = event.item
      fx:sound(item)
      fx:burst(event.cell, { colour = SPARKS[item], count = 30, reach = 2 })
      if item == "bomb" then fx:shake(0.8) end
    end
  end,
})

---@param id string
---@param key integer
---@return mw.ActionDef
function look.action(id, key)
  return { id = id, label = USES[id], keys = { tostring(key) }, button = BUTTONS[key] }
end

---A kind's label: the blows that a monster can still take.
---@param health integer
---@return fun(thing: mw.Thing): string
function look.label(health)
  return function(thing)
    return tostring(health - (thing.wounds or 0))
  end
end

---@param most_health integer
---@param most_load integer
---@return fun(self: mw.Rule, run: mw.Run, ui: mw.Ui)
function look.hud(most_health, most_load)
  return function(self, run, ui)
    local hero = self.run_state
    local health = math.max(0, hero.health)
    local share = health / most_health
    ui:stat({
      label = "Health",
      icon = "heart",
      value = health,
      progress = share,
      alert = share < 0.4,
    })
    ui:stat({ label = "Depth", icon = "down", value = run.place - 1 })
    ui:stat({ label = "Bag", value = hero.load .. "/" .. most_load })
    ui:goal(hero.crown and "Climb back to daylight" or "Find the crown at depth 5")
    for _, id in ipairs(ITEMS) do
      for _ = 1, hero[id] do
        ui:item({ sprite = id })
      end
    end
  end
end

look.DESCRIPTION = "Five floors down lies a crown. Reaching it is half the way."
look.HELP = {
  "Fetch the crown and climb back out. Nothing moves until you do. Walk into a monster to strike "
    .. "it; wait, and it comes to you. Ogres and wraiths act only every second turn.",
  "A potion heals 6. A bomb slays all within two steps, and blows out the walls round you. A "
    .. "scroll lifts you one floor. Your bag holds three, and what you leave stays for "
    .. "the way back.",
}
look.HIDDEN = { "maze", "fog", "coins", "bat", "skeleton", "ogre", "wraith" }

return look
