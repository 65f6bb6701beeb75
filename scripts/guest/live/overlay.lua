-- The debug overlay: every wall, the bot's route, each cell's number and distance from the first
-- player, and the time that each rule takes.

local gfx = require("native.gfx")
local paint = require("ui.paint")
local sandbox = require("lib.sandbox")
local planner = require("solve.bot.planner")
local style = require("ui.style")
local text = require("lib.text")

local overlay = {}

local SHADE, WALL, ROUTE, DISTANCE = "#00000060", "#ffffffb0", "#4de1ffd0", "#ffe08a"
local SMALLEST_LABELLED = 30 -- pixels to a corridor
local SAMPLE_TICKS = 30

---What was worked out for the run as it last stood.
local survey = {}

local spent, sampled_at = {}, nil ---@type table<string, number>, integer?
local per_tick = {} ---@type table<string, number> Microseconds, by rule.
local inner = 0 -- seconds spent in hooks that the running one has set off

---@param world World
---@param board Board
local function update_survey(world, board)
  local state, maze = world.state, world.maze
  local player = state.players[1]
  local key = table.concat({ state.mazes, maze.stamp, player.cell, #state.things }, " ")
  if survey.key == key and survey.maze == maze then return end
  local route = planner.route(world, player)
  survey = {
    key = key,
    maze = maze,
    distances = maze:distances(player.cell),
    steps = route and #route - 1,
    strands = board.passages:strands(route or {}),
  }
end

---@param name string
---@param hook function
---@return function
local function timed(name, hook)
  return function(...)
    local outer, start = inner, sandbox.clock()
    inner = 0
    local answer, detail = hook(...)
    local seconds = sandbox.clock() - start
    spent[name], inner = (spent[name] or 0) + seconds - inner, outer + seconds
    return answer, detail
  end
end

---Each maze has rules of its own, so this looks for new ones in every frame.
---@param world World
local function time_rules(world)
  for _, instance in ipairs(world.rules) do
    if instance.hooks == instance.rule.hooks then
      instance.hooks = {}
      for key, hook in pairs(instance.rule.hooks) do
        instance.hooks[key] = timed(instance.name, hook)
      end
    end
  end

  local tick = world.state.tick
  sampled_at = sampled_at or tick
  if tick - sampled_at < SAMPLE_TICKS then return end
  for _, instance in ipairs(world.rules) do
    per_tick[instance.name] = (spent[instance.name] or 0) * 1e6 / (tick - sampled_at)
  end
  spent, sampled_at = {}, tick
end

---@param maze Maze
---@param camera Camera
local function draw_labels(maze, camera)
  local size = math.min(camera.scale * 0.27, 22)
  local number = { size = size, align = "centre", valign = "bottom", shadow = "#000000" }
  local distance = { size = size, align = "centre", font = "bold", shadow = "#000000" }
  distance.colour = DISTANCE
  for _, cell in ipairs(maze:cells_in(camera:box(0))) do
    if maze:is_floor(cell) then
      local x, y = camera:to_screen(maze:position(cell))
      local steps = survey.distances[cell]
      gfx.text(tostring(cell), x, y, number)
      gfx.text(steps < 0 and "–" or "+" .. steps, x, y, distance)
    end
  end
end

---@param maze Maze
---@param board Board
local function draw_maze(maze, board)
  local camera = board.camera
  gfx.rect(0, 0, camera.width, camera.height, SHADE)
  board.laps:each(function(lap)
    gfx.segments(maze:walls(lap:box(1)), WALL, 1.5 / camera.scale)
    for _, strand in ipairs(survey.strands) do
      gfx.line(strand, ROUTE, 0.06)
    end
  end)
  for _, lap in ipairs(camera.scale >= SMALLEST_LABELLED and board.laps.list or {}) do
    draw_labels(maze, lap)
  end
end

---@param world World
---@return { [1]: Text, [2]: Text }[]
local function figures(world)
  local state = world.state
  local rows = {
    { "Seed", text.plain(state.seed) },
    { "Tick", tostring(state.tick) },
    { "Cell", tostring(state.players[1].cell) },
    { "Route", survey.steps and { text = "{n} {n|step|steps}", n = survey.steps } or "None" },
  }
  for _, instance in ipairs(world.rules) do
    local time = per_tick[instance.name]
    rows[#rows + 1] = {
      text.plain(instance.name),
      time and { text = "{time} µs a tick", time = ("%.1f"):format(time) } or "…",
    }
  end
  return rows
end

---@param world World
local function draw_figures(world)
  local scale, _, height = style.fit(gfx.size())
  local rows, pitch, margin = figures(world), style.size("small") * 1.3, style.space.medium
  local box = { x = margin, w = style.size("small") * 16, h = #rows * pitch + margin * 2 }
  box.y = height - box.h - margin
  gfx.push()
  gfx.scale(scale)
  paint.panel(box)
  for i, row in ipairs(rows) do
    local y = box.y + margin + (i - 1) * pitch
    local name = { colour = style.colours.muted, width = box.w / 2 - margin, lines = 1 }
    paint.text(row[1], box.x + margin, y, "small", name)
    local value = { align = "right", width = box.w / 2 - margin, lines = 1 }
    paint.text(row[2], box.x + box.w / 2, y, "small", value)
  end
  gfx.pop()
end

---@param world World
---@param board Board
function overlay.draw(world, board)
  update_survey(world, board)
  time_rules(world)
  draw_maze(world.maze, board)
  draw_figures(world)
end

---Stops timing the rules.
---@param world World
function overlay.hide(world)
  for _, instance in ipairs(world.rules) do
    instance.hooks = instance.rule.hooks
  end
  spent, per_tick, sampled_at, survey = {}, {}, nil, {}
end

return overlay
