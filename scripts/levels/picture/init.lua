-- Black-and-white pictures of mazes.

local Sheet = require("levels.picture.sheet")
local problem = require("lib.problem")
local shapes = require("levels.picture.shapes")
local squares = require("levels.picture.squares")

local MOST_OPENINGS = 4
local MOST_UNCLEAR = 20 -- that are listed

---@param reason string
---@return any never
local function refuse(reason)
  return problem.raise("this picture is no maze that can be read: " .. reason)
end

---Whether the walls are the light part. They are what makes a rim with few breaks in it.
---@param sheet PictureSheet Dark on light.
---@return boolean
local function is_negative(sheet)
  local negative = sheet:negative()
  local dark, light = sheet:bounds(), negative:bounds()
  if not dark or not light then return refuse("it is all of one tone") end
  local in_dark, in_light = sheet:breaks(dark), negative:breaks(light)
  local is_framed = dark.x1 - dark.x0 == sheet.width and dark.y1 - dark.y0 == sheet.height
  if in_light > MOST_OPENINGS or in_dark <= MOST_OPENINGS and not (is_framed and in_dark == 0) then
    return false
  elseif in_dark > 0 then
    local is_rim = math.abs(dark.x0 - negative:thickness(dark)) < 1 and not sheet:is_lined(dark)
    return in_light > 0 or is_rim or negative:is_lined(dark)
  end
  -- What is dark all round it is a margin, unless it is just as thick as a wall.
  local wall, size = sheet:thickness(light), math.min(light.x1 - light.x0, light.y1 - light.y0)
  return negative:is_lined(light) and size > 2 * wall
    or size > 7 * wall and math.abs(light.x0 - wall) > 0.6 + wall / 8
    or size > 14 * wall and in_light > 0 and in_light <= 2
end

---@param sheet PictureSheet
---@param wrap MazeWrap?
---@return PictureTracing?
local function trace(sheet, wrap)
  local box = sheet:bounds()
  if not box then return nil end
  local tracing = squares.trace(sheet, box, wrap)
  if tracing and not tracing.unclear[1] then return tracing end
  local inner = sheet:trimmed(box)
  local is_smaller = inner.x1 - inner.x0 + inner.y1 - inner.y0 < box.x1 - box.x0 + box.y1 - box.y0
  local is_most = inner.x1 - inner.x0 > (box.x1 - box.x0) / 2
    and inner.y1 - inner.y0 > (box.y1 - box.y0) / 2
  return is_smaller and is_most and squares.trace(sheet, inner, wrap)
    or tracing
    or shapes.trace(sheet, box)
end

---The cell that has the one spot of a colour. More of it is a solution that someone has drawn in.
---@param sheet PictureSheet
---@param tracing PictureTracing
---@param letter string
---@return Cell?
local function marked(sheet, tracing, letter)
  local box = sheet:bounds(letter, true)
  if not box or math.max(box.x1 - box.x0, box.y1 - box.y0) > 1.3 * tracing.pitch then return nil end
  local cell = tracing.cell_at((box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2)
  return cell and tracing.maze:is_floor(cell) and cell or nil
end

---For each region of a maze, how many cells it has, and how many walls it has within it.
---@param maze Maze
---@return integer[] labels
---@return { cells: integer, walls: integer, kept: boolean? }[]
local function regions_of(maze)
  local labels, count = maze:components()
  local regions, thin = {}, maze.shape ~= "tiles"
  for label = 1, count do
    regions[label] = { cells = 0, walls = 0 }
  end
  for cell, label in ipairs(labels) do
    local region = regions[label]
    if region then region.cells = region.cells + 1 end
    for _, other in ipairs(region and thin and region.walls < 9 and maze:neighbours(cell) or {}) do
      if labels[other] == label and not maze:linked(cell, other) then
        region.walls = region.walls + 1
      end
    end
  end
  return labels, regions
end

---With thin walls, what is outside an uneven outline or inside a block is drawn like an empty room.
---This makes such rooms solid, and gives the share of the floor that the largest region then has.
---@param maze Maze
---@param ends table<string, Cell>
---@return number
local function fill_hollows(maze, ends)
  local labels, regions = regions_of(maze)
  local largest, floor = 0, 0
  for label, region in ipairs(regions) do
    region.kept = maze.shape == "tiles"
      or region.walls > 0
      or labels[ends.start] == label
      or labels[ends.exit] == label
    if region.kept then
      largest, floor = math.max(largest, region.cells), floor + region.cells
    end
  end
  for cell, label in ipairs(labels) do
    if label > 0 and not regions[label].kept then maze:set_floor(cell, false) end
  end
  return largest >= 2 and largest / floor or 0
end

---@param maze Maze
---@return boolean
local function has_rim(maze)
  local width, walls, count = maze.size[1], 0, 0
  local function look(first, last, step)
    for cell = first, last, step do
      walls, count = walls + (maze:is_floor(cell) and 0 or 1), count + 1
    end
  end
  look(1, width, 1)
  look(maze.cells - width + 1, maze.cells, 1)
  look(1, maze.cells, width)
  look(width, maze.cells, width)
  return walls > 0.7 * count
end

---A green spot is the start and a red one the exit. The openings in the rim stand in for them.
---@param tracing PictureTracing
---@param skipped LevelSkip[]
---@return table[]? things
local function things_of(tracing, skipped)
  local maze, ends, things, openings = tracing.maze, assert(tracing.ends), {}, {}
  for _, cell in ipairs(maze.wrap and {} or tracing.openings) do
    local taken = cell == ends.start or cell == ends.exit or cell == openings[#openings]
    if maze:is_floor(cell) and not taken then openings[#openings + 1] = cell end
  end
  if #openings > MOST_OPENINGS then
    local message = ("its rim has %d gaps, so none is taken for a way in or out"):format(#openings)
    skipped[#skipped + 1], openings = { message = message, harmless = true }, {}
  end

  local start = ends.start or table.remove(openings, 1)
  things[1] = start and { kind = "start", cell = start }
  for _, cell in ipairs(ends.exit and { ends.exit } or openings) do
    things[#things + 1] = { kind = "exit", cell = cell }
  end
  return things[1] and things
end

---@param bytes string? The file, if the sheet is the whole of it.
---@param sheet PictureSheet
---@param wrap MazeWrap?
---@return PictureTracing? tracing
---@return string? why It is no maze.
local function find_maze(bytes, sheet, wrap)
  local is_fine = sheet:thickness(sheet:bounds() --[[@as PictureBox]]) < 2
  -- A hairline that falls between two pixels makes both of them pale.
  local function boldly()
    if not bytes or sheet.greys == 0 then return nil end
    return trace(Sheet.new(bytes, sheet.ink == "#" and 0.72 or 0.28, sheet.ink), wrap)
  end
  local tracing = is_fine and boldly() or trace(sheet, wrap) or not is_fine and boldly()
  if not tracing then
    return nil, "its walls follow no grid; it must be upright, with even corridors"
  end

  local ends = { start = marked(sheet, tracing, "g"), exit = marked(sheet, tracing, "r") }
  if tracing.maze.shape == "tiles" and not has_rim(tracing.maze) then
    return nil, "no wall goes round it"
  end
  tracing.ends, tracing.joined = ends, fill_hollows(tracing.maze, ends)
  if tracing.joined < 0.4 then return nil, "it has no corridors that join up" end
  return tracing
end

---Whether a maze of tiles has both floor and walls throughout, unlike a room or an island.
---@param maze Maze
---@return boolean
local function is_winding(maze)
  if maze.shape ~= "tiles" then return true end
  local floor, inside = 0, (maze.size[1] - 2) * (maze.size[2] - 2)
  for cell = 1, maze.cells do
    floor = floor + (maze:is_floor(cell) and 1 or 0)
  end
  return floor > 0.45 * inside and floor < 0.9 * inside
end

---A dark margin round light walls can pass for a rim, and so can their outermost corridors. Where
---the light part has a rim too, the maze is the one whose corridors join up.
---@param bytes string
---@param sheet PictureSheet Dark on light.
---@param dark PictureTracing
---@param wrap MazeWrap?
---@return PictureTracing
local function likelier(bytes, sheet, dark, wrap)
  local negative = sheet:negative()
  local box = assert(negative:bounds())
  local gaps, is_within = negative:breaks(box), box.x0 > sheet:bounds().x0
  if gaps > MOST_OPENINGS or not (is_within or dark.openings[3]) then return dark end
  local light = find_maze(bytes, negative, wrap)
  if not (light and is_winding(light.maze)) then return dark end
  local is_ringed = is_within
    and gaps == 0
    and light.joined > 0.9
    and (light.maze.shape ~= "tiles" or light.maze.cells > 50)
  if is_ringed or light.joined > dark.joined then return light end
  local is_finer = sheet:thickness(box) < 0.6 * negative:thickness(box)
  if light.joined < dark.joined or is_finer then return dark end
  return refuse("its walls could be the dark part or the light; leave two gaps in their rim")
end

---Tries what is inside a frame, then the likelier of dark and light for the walls, then the other.
---@param bytes string
---@param sheet PictureSheet
---@param wrap MazeWrap?
---@return PictureTracing? tracing
---@return string? why It is no maze.
local function trace_any(bytes, sheet, wrap)
  local inner = sheet:unframed()
  local framed = inner ~= sheet and find_maze(nil, inner, wrap)
  if framed then return framed end
  if is_negative(sheet) then sheet = sheet:negative() end
  local tracing, why = find_maze(bytes, sheet, wrap)
  if tracing then return sheet.ink == "#" and likelier(bytes, sheet, tracing, wrap) or tracing end
  local other = sheet:negative()
  local is_paper = sheet.ink == "#"
    and other:inked(0, 0)
    and other:breaks(assert(other:bounds())) == 0
  return not is_paper and find_maze(bytes, other, wrap) or nil, why
end

---@param bytes string A PNG or JPEG file.
---@param wrap MazeWrap?
---@return LevelDraft
return function(bytes, wrap)
  local sheet = Sheet.new(bytes, 0.5, "#")
  if sheet.greys > 0.4 then refuse("it is not black and white") end
  local tracing, why = trace_any(bytes, sheet, wrap)
  if not tracing then return refuse(assert(why)) end

  local maze, skipped = tracing.maze, {}
  for i = 1, math.min(#tracing.unclear, MOST_UNCLEAR) do
    skipped[i] = { cell = tracing.unclear[i], message = "a wall is only partly drawn here" }
  end
  if sheet:bounds("b") then
    local message = "its blue marks are left out; a picture keeps no arrow, portal or tunnel"
    skipped[#skipped + 1] = { message = message, harmless = true }
  end

  return {
    maze = maze,
    things = things_of(tracing, skipped),
    skipped = skipped,
    place = function(cell)
      local width = maze.size[2] and maze.size[1]
      local spot = cell
        and width
        and ("column %d, row %d"):format((cell - 1) % width + 1, (cell - 1) // width + 1)
      return { spot = spot or cell and "cell " .. cell or nil }
    end,
    describe = function(kind)
      local colour = kind == "start" and "green" or kind == "exit" and "red"
      return colour and ("leave a gap in the rim, or paint a %s spot"):format(colour)
        or "add one in the editor"
    end,
  }
end
