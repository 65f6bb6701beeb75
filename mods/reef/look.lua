-- How the reef looks and sounds.

local mw = require("mazewright")

local look = {}

local BUBBLES = 26
local CORALS = { "#f0708a", "#2fa89c", "#c060b0" } -- by level

---@param id string
---@param first integer
---@param size number
local function animal(id, first, size)
  local animations = { idle = { first, first + 1, fps = 3 }, walk = { first, first + 1, fps = 7 } }
  local def = { id = id, file = "animals.png", columns = 20, facings = { "right" } }
  def.animations, def.size = animations, size
  mw.sprite(def)
end

animal("puffer", 1, 1.2)
animal("puffed", 3, 1.45)
for i, id in ipairs({ "shark", "octopus", "crab", "jelly" }) do
  animal(id, 4 * i + 1, 1.15)
  animal(id .. "_pale", 4 * i + 3, 1.05)
end

local THINGS = "things.png"
mw.sprite({ id = "growth", file = THINGS, columns = 8 })
mw.sprite({
  id = "plankton",
  file = THINGS,
  columns = 8,
  animations = { idle = { 1, 1 } },
  size = 0.36,
  flat = true,
})
mw.sprite({
  id = "pearl",
  file = THINGS,
  columns = 8,
  animations = { idle = { 2, 3, fps = 3 } },
  size = 0.85,
  flat = true,
  glow = "#fff0c0",
})

mw.sound({ id = "gulp", file = "gulp.ogg", vary = 0.2 })
mw.sound({ id = "puff", file = "puff.ogg" })
mw.sound({ id = "pop", file = "pop.ogg" })

---The `sprite` of a hunter, which blinks for the last `warning` ticks of its fright.
---@param id string
---@param warning integer
---@return fun(thing: mw.Thing, run: mw.Run): string
function look.hunter(id, warning)
  return function(thing, run)
    local left = thing.behaviour and thing.calms - run.tick or 0
    return (left > warning or left % 24 >= 12) and id .. "_pale" or id
  end
end

---@param run mw.Run
---@return boolean
local function is_puffed(run)
  for _, thing in ipairs(run:things()) do
    if (thing.calms or 0) > run.tick then return true end
  end
  return false
end

---@param maze Maze
---@param x number
---@param y number
---@return boolean
local function is_coral(maze, x, y)
  local _, _, right, bottom = maze:bounds()
  local cell = x < right and y < bottom and maze:cell_at(x, y) -- not across a wrapped edge
  return cell and not maze:is_floor(cell) or false
end

mw.theme({
  id = "reef",
  music = "music.ogg",
  colours = { panel = "#082a4ae6", edge = "#2f86a8", muted = "#a8dcec", accent = "#ffc46a" },
  sounds = { step = false, bump = false },
  camera = { style = "fit", margin = 0.3 },

  background = function(_, _, view)
    local width, height = view.width, view.height
    view:rect(
      0,
      0,
      width,
      height,
      { "#1384a8", "#0a4674", "#061e42", linear = { 0, 0, 0, height } }
    )
    for ray = 1, view.high_contrast and 0 or 7 do
      local x, wide =
        width * (ray - view:noise(ray)) / 6, width * (0.02 + 0.04 * view:noise(ray, 1))
      local light = { "#c8f8ff30", "#c8f8ff00", linear = { 0, 0, 0, height } }
      view:polygon(
        { x, 0, x + wide, 0, x + 2 * wide - height / 3, height, x - height / 3, height },
        light
      )
    end
  end,

  -- Coral is a thick line from each solid cell to the next, so its corners come out round.
  terrain = function(_, run, view, area)
    local maze, lines, solid = run.maze, {}, {}
    local function join(...)
      table.move({ ... }, 1, 4, #lines + 1, lines)
    end
    for _, cell in ipairs(area.cells) do
      local x, y = maze:position(cell)
      if not maze:is_floor(cell) then
        solid[#solid + 1] = cell
        join(x, y, x + 0.01, y)
        local east, south = is_coral(maze, x + 1, y), is_coral(maze, x, y + 1)
        if east then join(x, y, x + 1, y) end
        if south then join(x, y, x, y + 1) end
        if east and south and is_coral(maze, x + 1, y + 1) then join(x, y, x + 1, y + 1) end
      end
    end
    local x0, y0, x1, y1 = maze:bounds()
    local water = view.high_contrast and "#000000" or "#04183890"
    view:rect(x0 + 0.2, y0 + 0.2, x1 - x0 - 0.4, y1 - y0 - 0.4, water, 0.4)
    local coral = view.high_contrast and "#ffffff" or CORALS[(run.level - 1) % #CORALS + 1]
    local function layer(y, colour, width)
      view:group({ y = y }, function()
        view:segments(lines, colour, width, "round")
      end)
    end
    layer(0.04, "#14203a", 0.86)
    layer(0.07, view:mix(coral, "#401040", 0.5), 0.7)
    layer(-0.03, coral, 0.7)
    for _, cell in ipairs(view.high_contrast and {} or solid) do
      local x, y = maze:position(cell)
      for pore = 1, 3 do
        local dx, dy = view:noise(cell, pore) - 0.5, view:noise(cell, pore + 3) - 0.6
        view:circle(
          x + dx * 0.42,
          y + dy * 0.42,
          0.025 + 0.015 * pore,
          view:mix(coral, "#ffffff", 0.25)
        )
      end
      if view:noise(cell, 7) < 0.3 then
        local frame = 4 + math.floor(view:noise(cell, 8) * 5)
        view:sprite("growth", x, y - 0.1, { frame = frame, flip = cell % 2 == 0 })
      end
    end
  end,

  player = function(_, run, view, player, x, y)
    local pose = { animation = player.motion and "walk" or "idle", facing = player.facing }
    pose.rotation = player.out and math.pi or ({ up = -1.2, down = 1.2 })[player.facing]
    local puffed = is_puffed(run)
    if puffed then pose.rotation = nil end
    view:glow(x, y, 0.9, "#50300c")
    view:sprite(puffed and "puffed" or "puffer", x, y, pose)
  end,

  -- One that dozes is harmless, and looks it.
  thing = function(_, _, view, thing, x, y)
    if not thing.wakes then return view:thing(thing, x, y) end
    view:group({ alpha = 0.6 }, function()
      view:thing(thing, x, y)
    end)
    view:text("z", x + 0.3, y - 0.75, { font = "bold", size = 0.36 })
  end,

  overlay = function(_, _, view)
    for bubble = 1, view.reduced_motion and 0 or BUBBLES do
      local near = 0.4 + 0.6 * view:noise(bubble, 1)
      local x = view:noise(bubble, 2) + 0.004 * math.sin(2 * view.time + bubble)
      local y = (view:noise(bubble, 3) - view.time * near / 14) % 1
      view:circle(x * view.width, y * view.height, 6 * near * view.unit, "#d8f8ff40", view.unit)
    end
  end,

  effects = function(_, _, fx, event)
    if event.name == "popped" then
      fx:sound("pop")
      fx:burst(event.cell, { colour = "#d8f8ff", count = 28, reach = 1.4 })
      fx:shake(0.25)
    end
  end,
})

return look
