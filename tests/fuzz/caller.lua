-- A guest that calls bindings as a string of bytes directs: mostly with arguments of the documented
-- types, so that calls get past the first check, and sometimes with anything at all.

local maze = require("native.maze")
local sandbox = require("lib.sandbox")

local caller = {}

-- stylua: ignore
local EXTREMES = {
  0, -1, 0.5, -0.0, 1e-300, 255, 1000, 4097, 65536, 1e6, 2 ^ 31 - 1, 2 ^ 31, -2 ^ 31, 2 ^ 32 + 1,
  1e15, 1e38, 1e308, -1e308, math.maxinteger, math.mininteger, math.huge, -math.huge, 0 / 0,
}

-- stylua: ignore
local WORDS = {
  "", "\0", "\xff\xc3", "#", "#80ff40", "#80ff4080", "..#.#....", "Wide wörds\nand a 迷 line",
  "../x", ("long "):rep(500), "assets/sprites/coin.png", "assets/sounds/step.ogg", "scripts",
  "%s%d", "(.-)", "assets/sprites/hero_1.png",
}

local api, input, position
local made -- what earlier calls returned: handles above all

local function choose(count)
  position = position + 1
  return (input:byte(position) or 0) % count + 1
end

local function pick(list)
  return list[choose(#list)]
end

local function list_of(make, ...)
  local list = {}
  for i = 1, pick({ 0, 1, 2, 2, 3, 4, 4, 6, 8, 12 }) do
    list[i] = make(...)
  end
  return list
end

local function wild()
  local kind = choose(12)
  if kind <= 5 then return pick(EXTREMES) end
  if kind == 6 then return pick(WORDS) end
  if kind == 7 then return pick(made) end
  if kind == 8 then return list_of(pick, EXTREMES) end
  if kind == 9 then return sandbox.view(list_of(choose, 9)) end
  if kind == 10 then
    -- Metamethods that lie, and that call bindings in the middle of another.
    local length, answer = pick(EXTREMES), pick(made)
    return setmetatable({}, {
      __len = function()
        return length
      end,
      __index = function()
        caller.step()
        return answer
      end,
    })
  end
  return ({ true, false, error, coroutine.create(error) })[choose(5)]
end

---A handle of this class, if one has been made.
local function handle(class)
  local fitting = {}
  for _, value in ipairs(made) do
    local fits = type(value) == "userdata" and value[api.methods[class]]
    fitting[#fitting + 1] = fits and value or nil
  end
  return fitting[1] and pick(fitting) or made[1]
end

local value_of
local width, height = 1, 1 -- the last two integers

---Makers of the values that a binding is picky about, by type or by field.
local APT = {
  integer = function()
    width, height = height, choose(9)
    return height
  end,
  string = function()
    if choose(4) > 1 then return pick(WORDS) end
    return (
      ("."):rep(width * height):gsub(".", function()
        return pick({ ".", ".", "#" })
      end)
    )
  end,
  Colour = function()
    return pick({ "#80ff40", "#ff408080", 0x102030ff, 0 })
  end,
  SavedMaze = function()
    return select(2, pcall(maze.save, handle("Maze")))
  end,
  algorithm = function()
    return pick(maze.algorithms)
  end,
}

local function plausible(name)
  if name:sub(1, 1) == '"' then return name:sub(2, -2) end
  if name:sub(-2) == "[]" then return list_of(value_of, { name:sub(1, -3) }) end
  if name == "Paint" and choose(2) == 1 then name = "Colour" end
  if APT[name] then return APT[name]() end
  if name == "number" then return (choose(256) - 30) / pick({ 4, 40, 226 }) end
  if name == "boolean" then return choose(2) == 1 end
  if api.methods[name] then return handle(name) end
  if api.aliases[name] then return value_of(api.aliases[name]) end
  if name:find("^table<") then return list_of(value_of, { "number" }) end
  if not api.classes[name] then return pick(made) end

  local fields = name == "Gradient" and list_of(value_of, { "Colour" }) or {}
  for field, types in pairs(api.classes[name]) do
    if choose(2) == 1 then fields[field] = value_of(APT[field] and { field } or types) end
  end
  return fields
end

function value_of(types)
  if choose(10) == 10 then return wild() end
  return plausible(pick(types))
end

local function keep(ok, ...)
  for i = 1, ok and select("#", ...) or 0 do
    local value = select(i, ...)
    if type(value) == "userdata" or type(value) == "table" then made[#made + 1] = value end
  end
end

local function call_binding()
  local signature = pick(api.functions)
  local arguments, count = {}, 0
  local owner = require("native." .. signature.module)
  if signature.owner then
    owner = handle(signature.owner)
    arguments[1], count = choose(20) == 20 and wild() or owner, 1
  end
  for _, types in ipairs(signature.parameters) do
    count = count + 1
    arguments[count] = value_of(types)
  end
  keep(pcall(owner[signature.name], table.unpack(arguments, 1, count - choose(8) // 8)))
end

local standard = {}
for _, library in ipairs({ string, table, math, coroutine, require("native.sandbox").globals }) do
  for _, member in pairs(library) do
    standard[#standard + 1] = type(member) == "function" and member or nil
  end
end

local function call_standard()
  pcall(pick(standard), table.unpack(list_of(value_of, { "integer", "string", "integer[]" }), 1, 4))
end

---Spoils some fields of an earlier result, such as an exported maze.
local function tamper()
  local value = pick(made)
  if type(value) ~= "table" or getmetatable(value) then return end
  for field in pairs(value) do
    if choose(4) == 1 then value[field] = value_of({ "integer", "integer[]" }) end
  end
  if type(value.state) == "string" then
    local at = choose(#value.state + 1)
    value.state = value.state:sub(1, at - 1)
      .. string.char(choose(256) - 1)
      .. value.state:sub(at + 1)
  end
end

function caller.step()
  if position > #input then return end
  pick({ call_binding, call_binding, call_binding, call_binding, call_standard, tamper })()
end

function caller.run(signatures, bytes)
  api, input, position = signatures, bytes, 0
  local first = maze.generate({ shape = pick(maze.shapes), size = 3 })
  local wrapped =
    maze.generate({ shape = pick({ "square", "triangle" }), size = 4, wrap = "torus" })
  wrapped:portal(1, 7)
  wrapped:link(1, 4, { one_way = true })
  made = { first, first:export(), wrapped, wrapped:export(), require("native.gfx").canvas(8, 8) }
  while position <= #input do
    caller.step()
  end
end

return caller
