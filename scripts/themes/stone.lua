-- The default theme: a torch-lit dungeon, seen from above and a little from the south.

local mw = require("mazewright")

local THICKNESS = 0.24
local FOOT, CROWN = 0.1, -0.12 -- how far south of a wall's line its foot and its top are drawn
local SLIM = 0.75 -- the gaps between hexes and rings are narrow, so their walls are smaller
local LITTER_SORTS, LITTER_SHARE = 8, 0.3

---@param run mw.Run
---@param view mw.View
---@param area mw.Area
---@param colours table<string, Colour>
local function paint_floor(run, view, area, colours)
  local maze, outlines, littered = run.maze, {}, {}
  for _, cell in ipairs(area.cells) do
    if maze:is_floor(cell) then
      outlines[#outlines + 1] = maze:outline(cell)
      if view:noise(cell, maze.cells) < LITTER_SHARE then littered[#littered + 1] = cell end
    end
  end
  if #outlines == 0 then return end
  if view.high_contrast then return view:polygon(outlines, "#2a2a30") end

  view:polygon(outlines, { pattern = "floor", size = 3.5, tint = colours.floor })
  for _, cell in ipairs(littered) do
    local x, y = maze:position(cell)
    local frame = 1 + math.floor(view:noise(cell, 1) * LITTER_SORTS)
    x, y = x + (view:noise(cell, 2) < 0.5 and -0.17 or 0.17), y + view:noise(cell, 3) * 0.25 - 0.05
    view:sprite("litter", x, y, { frame = frame, flip = cell % 2 == 0 })
  end
end

---A wall is the same line drawn several times, each a little further north, so any shape of maze
---gets its height for nothing.
---@param run mw.Run
---@param view mw.View
---@param walls number[]
---@param colours table<string, Colour>
local function paint_walls(run, view, walls, colours)
  local shape = run.maze.shape
  local boxy = shape == "square" or (shape == "tiles" and not run.maze.stagger)
  local cap, size = boxy and "square" or "round", (boxy or shape == "triangle") and 1 or SLIM
  local function layer(south, paint, width)
    view:group({ y = south * size }, function()
      view:segments(walls, paint, width * size, cap)
    end)
  end

  if view.high_contrast then
    layer(0, "#000000", THICKNESS + 0.08)
    return layer(0, "#ffffff", THICKNESS - 0.08)
  end
  for spread = 1, 3 do
    layer(FOOT + 0.025 * spread, "#140a1824", THICKNESS + 0.075 * spread)
  end
  layer(FOOT, colours.ink, THICKNESS + 0.03)
  layer(FOOT, { pattern = "wall_face", size = 2, tint = colours.wall }, THICKNESS)
  layer(CROWN, colours.ink, THICKNESS + 0.03)
  layer(CROWN, colours.rim, THICKNESS)
  layer(CROWN, { pattern = "wall_top", size = 2, tint = colours.wall }, THICKNESS - 0.035)
end

mw.theme({
  id = "stone",
  music = "music/dungeon.ogg",
  colours = {
    floor = "#ffffff",
    wall = "#ffffff",
    rock = "#a0a0b0",
    gloom = "#6a70a8",
    ink = "#241c28",
    rim = "#a09cb4",
    haze = "#1a0b02",
    panel = "#17131ee6",
    edge = "#5a4c48",
    muted = "#c2b39a",
  },
  light = { torch = "#ffdcae", memory = "#3a4068", ambient = "#bcb0b4" },
  ground = "#08070c",

  -- The vault beyond the torch's reach. It fades to black in the middle, where the light goes.
  background = function(self, _run, view)
    if view.high_contrast then return end
    local width, height, gloom = view.width, view.height, self.colours.gloom
    local side, far = math.min(width, height), math.sqrt(width * width + height * height) / 2
    view:rect(0, 0, width, height, { pattern = "rock", size = side * 0.8, tint = gloom })
    for _, x in ipairs({ side * 0.11, width - side * 0.11 }) do
      local pose = { size = height * 0.375, tint = gloom, flip = x > width / 2 }
      if width > height then view:sprite("pillar", x, height / 2, pose) end
    end
    local dark = { "#000000ff", "#000000f4", "#000000b8", "#00000068", "#00000030" }
    dark.radial = { width / 2, height / 2, far }
    view:rect(0, 0, width, height, dark)
    view:glow(width / 2, height * 0.55, side * 0.75, self.colours.haze)
  end,

  terrain = function(self, run, view, area)
    if not view.high_contrast then
      local rock = { pattern = "rock", size = 5, tint = self.colours.rock }
      view:rect(area.x0 - 1, area.y0 - 1, area.x1 - area.x0 + 2, area.y1 - area.y0 + 2, rock)
    end
    paint_floor(run, view, area, self.colours)
    if #area.walls > 0 then paint_walls(run, view, area.walls, self.colours) end
  end,

  effects = function(_self, run, fx, event)
    if event.name == "pickup" then
      fx:burst(event.cell)
    elseif event.name == "bump" and event.reason then
      fx:shake(0.2)
    elseif event.name == "eliminate" then
      fx:burst({ run:position(event.player) }, { colour = "#ff7a6a", count = 20 })
      fx:shake(0.7)
    elseif event.name == "ending" and run.outcome == "won" then
      for player = 1, run.players do
        fx:burst({ run:position(player) }, { count = 40, reach = 2 })
      end
    end
  end,
})
