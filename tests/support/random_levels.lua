-- Levels of every shape, made from a random stream.

local level = require("levels.level")
local native = require("native.maze")
local tables = require("lib.tables")

local TITLES = { false, "Test", "The Vault", "Part 2: été", "S.E", "12" }
local KINDS = { "start", "exit", "coin", "key", "sign", "block", "teleporter" }

local function pick(stream, list)
  return list[stream:int(#list)]
end

local function floors_of(stream, maze)
  local floors = {}
  for cell = 1, maze.cells do
    if maze:is_floor(cell) then floors[#floors + 1] = cell end
  end
  return stream:shuffle(floors)
end

local function tiles(stream, stagger, wrap)
  local width, height = 2 + 2 * stream:int(4), 2 + 2 * stream:int(3)
  local floors = ("."):rep(width * height):gsub(".", function()
    return stream:int(3) == 1 and "#" or "."
  end)
  return native.tiles(width, height, floors, stagger, wrap)
end

local function carved(stream, shape, wrap)
  local size = (shape == "hex" or shape == "polar") and 1 + stream:int(2)
    or { 2 + 2 * stream:int(3), 2 + 2 * stream:int(2) }
  local maze = native.generate({ shape = shape, size = size, seed = stream:int(1000), wrap = wrap })
  for _ = 1, stream:int(3) - 1 do
    maze:set_floor(stream:int(maze.cells), false)
  end
  return maze
end

---Things and passages that a legend's letters can show, a cell each.
local function furnished(stream, maze)
  local free, things = floors_of(stream, maze), {}
  local from = table.remove(free)
  local to = from and maze:links(from)[1]
  if to and stream:int(2) == 1 then maze:link(from, to, { one_way = true }) end
  if free[2] and stream:int(2) == 1 and not tables.index(maze:neighbours(free[1]), free[2]) then
    maze:portal(math.min(free[1], free[2]), math.max(free[1], free[2]))
  end
  for i = 3, math.min(#free, 2 + stream:int(7)) do
    local kind = pick(stream, KINDS)
    things[#things + 1] =
      { kind = kind, cell = free[i], text = kind == "sign" and "No. " .. i or nil }
  end
  return level.of(maze, things, pick(stream, TITLES) or nil)
end

---Anything that an editor could make.
local function wild(stream)
  local shape = pick(stream, { "square", "hex", "polar", "triangle", "tiles", "tiles", "hexes" })
  local round = shape == "hex" or shape == "polar"
  local wrap = not round and pick(stream, { false, false, "cylinder", "torus" }) or nil
  local stagger = { axis = pick(stream, { "x", "y" }), index = pick(stream, { "odd", "even" }) }
  local maze = (shape == "tiles" or shape == "hexes")
      and tiles(stream, shape == "hexes" and stagger or nil, wrap)
    or carved(stream, shape, wrap)
  for _ = 1, stream:int(4) - 1 do
    local free = floors_of(stream, maze)
    local beside = maze:neighbours(free[1])[1]
    pick(stream, {
      function()
        maze:unlink(free[1], beside)
      end,
      function()
        if maze:is_floor(beside) then maze:link(free[1], beside, { one_way = true }) end
      end,
      function()
        local options = { one_way = stream:int(2) == 1, length = stream:int(9) / 7 }
        maze:portal(
          free[1],
          free[2],
          tables.merge(options, stream:int(2) == 1 and { offset = { 1 / 3, 2 } } or nil)
        )
      end,
    })()
  end
  local things = {}
  for i = 1, stream:int(6) - 1 do
    things[i] = tables.merge(
      {
        kind = pick(stream, { "gate", "goal", "mod:odd", table.unpack(KINDS) }),
        cell = stream:int(maze.cells),
      },
      pick(stream, {
        {},
        {},
        {},
        { pair = 2 },
        { player = 3 },
        { text = " a\n" },
        { speed = 2.0, route = { 1, 2 } },
      })
    )
  end
  return level.of(
    maze,
    stream:int(8) > 1 and things or nil,
    pick(stream, { "- a -", "", "a\nb", table.unpack(TITLES) }) or nil
  )
end

return {
  TITLES = TITLES,
  pick = pick,
  floors_of = floors_of,
  tiles = tiles,
  carved = carved,
  furnished = furnished,
  wild = wild,
}
