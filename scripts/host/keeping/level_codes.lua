-- A Level as a few bytes, for a share code. Each function here both writes and reads its part, as
-- a Coder allows. What a released `FORMAT` means must never change.

local Coder = require("host.keeping.coder")
local Level = require("levels.level")
local data = require("native.data")
local native = require("native.maze")
local problem = require("lib.problem")
local schema = require("lib.schema")
local tables = require("lib.tables")

local level_codes = {}

level_codes.MOST_CELLS = 65536

local FORMAT = 1
local MOST_TEXT = 1 << 15 -- bytes that are spelt out
local MOST_HELD = 1 << 21 -- bytes of things, each counted wherever it stands
local SHAPES = { "tiles", "square", "hex", "polar", "triangle" }
local ROUND = { hex = true, polar = true }
-- stylua: ignore
local WORDS = {
  false, "start", "exit", "coin", "key", "gate", "block", "goal", "cylinder", "torus", "x", "y",
  "odd", "even",
}

---@class LevelCoding
---@field coder Coder
---@field level? Level That is being written.
---@field old? Maze Its maze.
---@field spelt integer

---@param fits boolean
local function must_fit(fits)
  if not fits then problem.raise("the level is too large for a code") end
end

---@param coding LevelCoding
---@param value string?
---@return string?
local function text(coding, value)
  local coder = coding.coder
  local word = WORDS[coder:number("word", tables.index(WORDS, value or false) or 0)]
  if word ~= nil then return word or nil end
  local length = coder:number("length", value and #value)
  coding.spelt = coding.spelt + length
  must_fit(coding.spelt <= MOST_TEXT)
  return coder:bytes(length, value)
end

---@param coding LevelCoding
---@param value table? Plain data.
---@return table
---@return integer size
local function plain(coding, value)
  local bytes = text(coding, value and next(value) and data.encode(value))
  return schema.expect(bytes and data.decode(bytes) or {}, "table", "its data"), #(bytes or "")
end

---@param coding LevelCoding
---@return Maze
local function layout(coding)
  local coder, level = coding.coder, coding.level or { size = {} }
  local shape = SHAPES[coder:number("shape", (tables.index(SHAPES, level.shape) or 1) - 1) + 1]
  local width = coder:number("side", level.size[1])
  local height = not ROUND[shape] and coder:number("side", level.size[2]) or nil
  must_fit(width * (height or width) <= level_codes.MOST_CELLS)
  local wrap, stagger = text(coding, level.wrap), level.stagger or {}
  if shape ~= "tiles" then
    return native.new({ shape = shape, size = { width, height }, wrap = wrap })
  end
  local axis = text(coding, stagger.axis)
  local hexes = axis and { axis = axis, index = text(coding, stagger.index) }
  return native.tiles(width, assert(height), ("."):rep(width * height), hexes, wrap)
end

---Each cell goes by those before it and above it.
---@param coding LevelCoding
---@param maze Maze
local function floors(coding, maze)
  local coder, old, width, solid = coding.coder, coding.old, maze.size[1], {}
  for cell = 1, maze.cells do
    local above = cell - width
    local near = (solid[cell - 1] or 0) + 2 * (solid[above] or 0) + 4 * (solid[above - 1] or 0)
    if not coder:bit(-1 - near - 8 * (solid[above + 1] or 0), old and old:is_floor(cell)) then
      solid[cell] = 1
      maze:set_floor(cell, false)
    end
  end
end

---@param coding LevelCoding
---@param maze Maze
local function sides(coding, maze)
  local coder, old = coding.coder, coding.old
  for cell = 1, maze.cells do
    local open = 0 -- of its sides so far
    for _, other in ipairs(maze:is_floor(cell) and maze:neighbours(cell) or {}) do
      if other < cell and maze:linked(cell, other) then open = open + 1 end
    end
    for _, other in ipairs(maze:is_floor(cell) and maze:neighbours(cell) or {}) do
      if other > cell and maze:is_floor(other) then
        local there = coder:bit(open, old and old:linked(cell, other))
        local back = coder:bit(there, old and old:linked(other, cell))
        if there or back then
          open = open + 1
          maze:link(there and cell or other, there and other or cell, { one_way = there ~= back })
        else
          maze:unlink(cell, other)
        end
      end
    end
  end
end

---A sort of thing is spelt out where it first stands, and is a number after that.
---@param coding LevelCoding
---@param maze Maze
---@return table[]
local function things(coding, maze)
  local coder, given = coding.coder, coding.level and coding.level.things or {}
  local placed, sorts, sizes, numbers, held = {}, {}, {}, {}, 0
  local function place(cell, thing)
    local fields = tables.merge(thing)
    fields.cell = nil
    local key = data.encode(fields)
    local number = coder:number("sort", numbers[key])
    if not sorts[number] then
      local kind = schema.expect(text(coding, fields.kind), "string", "a thing's kind")
      number, numbers[key], fields.kind = #sorts + 1, #sorts + 1, nil
      sorts[number], sizes[number] = plain(coding, fields)
      sorts[number].kind = kind
    end
    held = held + sizes[number] + 16
    must_fit(held <= MOST_HELD)
    placed[#placed + 1] = tables.merge(sorts[number], { cell = cell })
  end
  for cell = 1, maze.cells do
    local beside = placed[1] and placed[#placed].cell == cell - 1
    local context = not maze:is_floor(cell) and "buried" or beside and "beside" or "alone"
    while coder:bit(context, (given[#placed + 1] or {}).cell == cell) do
      place(cell, given[#placed + 1])
      context = "stacked"
    end
  end
  return placed
end

---@param coder Coder
---@param level Level?
---@return Level
local function whole(coder, level)
  local old = level and Level.maze(level)
  local coding = { coder = coder, level = level, old = old, spelt = 0 }
  local maze = layout(coding)
  must_fit(maze.cells <= level_codes.MOST_CELLS)
  floors(coding, maze)
  sides(coding, maze)
  for _, portal in ipairs((plain(coding, old and old:portals()))) do
    maze:portal(portal.from, portal.to, portal)
  end
  local furnished = not coder:bit("bare", level and level.bare) and things(coding, maze) or nil
  return Level.of(maze, furnished, text(coding, level and level.title))
end

---Raises a problem if the level is too large.
---@param level Level
---@return string bytes
function level_codes.write(level)
  local coder = Coder.writer()
  if not Level.same(whole(coder, level), level) then
    problem.raise("no code can hold this level")
  end
  return string.char(FORMAT) .. coder:finish()
end

---Safe on untrusted bytes.
---@param bytes string
---@return Level
function level_codes.read(bytes)
  if (bytes:byte() or 0) > FORMAT then
    problem.raise("this code is from a newer version of the game: update the game to open it")
  end
  local read, level = pcall(whole, Coder.reader(bytes:sub(2)))
  return read and level or problem.raise("this code holds no level that can be opened")
end

return level_codes
