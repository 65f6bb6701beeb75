-- Scripted input: a line for each stretch, as `TICKS P1 ... Pn`.

local directions = require("lib.directions")
local problem = require("lib.problem")
local naming = require("lib.naming")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local inputs = {}

local WAIT = "." -- as "wait", unless an action has that name

---@class Stretch
---@field ticks integer
---@field seats Input[]
---@field choice integer? The answer to any dialog that is showing.
---@field line integer

---@type table<Plugin, table<string, true>>
local listened = setmetatable({}, { __mode = "k" })

---Whether a newer stock action is one that no mode of the plugin's has, so that it is not meant.
---@param name string
---@param plugin Plugin?
---@return boolean
local function is_foreign(name, plugin)
  if not (plugin and registry.yields("action", name)) then return false end
  if not listened[plugin] then
    listened[plugin] = {}
    for _, mode in ipairs(tables.where(registry.all("mode"), "plugin", plugin)) do
      tables.assign(listened[plugin], tables.set(recipe.actions(mode)))
    end
  end
  return not listened[plugin][name]
end

---@param word string
---@param plugin Plugin?
---@return string?
local function find_action(word, plugin)
  local name = select(2, registry.lookup("action", word, plugin))
  if not name or is_foreign(name, plugin) then
    local others = tables.append({}, registry.names("action"))
    if name then table.remove(others, tables.index(others, name)) end
    name = naming.match(word, others, "action") or name
  end
  return name and (select(2, registry.find("action", name))) -- which notes its mod
end

---@param word string
local function refuse(word)
  local known = tables.append({ "none", "wait", "goto:CELL", "choose:N" }, directions.NAMES)
  tables.append(known, registry.names("action"))
  problem.raise(('"%s" is not an input%s'):format(word, spelling.choices(word, known)))
end

---Reads one seat's input, such as "up+use" or "goto:12".
---@param words string
---@param plugin Plugin? Whose bare action names are meant.
---@return Input input
---@return integer? choice
function inputs.read_seat(words, plugin)
  local input, choice, dx, dy = {}, nil, 0, 0
  for word in (schema.expect(words, "string", "an input") .. "+"):gmatch("([^+]*)%+") do
    local lower = word:lower()
    local vector, verb, digits = directions.VECTORS[lower], lower:match("^(%a+):(.*)$")
    if vector then
      dx, dy = dx + vector[1], dy + vector[2]
    elseif verb == "goto" or verb == "choose" then
      local number = digits:find("^%d+$") and math.tointeger(tonumber(digits))
      if not number or number < 1 then
        problem.raise(('"%s" needs a number from 1 up, as in %s:2'):format(word, verb))
      end
      input.target = verb == "goto" and number or input.target
      choice = verb == "choose" and number or choice
    elseif lower ~= "none" then
      local action = find_action(word, plugin)
      if action then
        input.actions = tables.append(input.actions or {}, { action })
      else
        input.wait = lower == "wait" or word == WAIT or refuse(word)
      end
    end
  end
  input.direction = directions.of(dx, dy)
  return input, choice
end

---@param words string[]
---@param seats integer
---@param plugin Plugin?
---@return Stretch
local function read_line(words, seats, plugin)
  local ticks = words[1]:find("^%d+$") and math.tointeger(tonumber(words[1]))
  if not ticks then
    problem.raise(
      ('a line begins with its count of ticks, as in "30 right", not "%s"'):format(words[1])
    )
  end
  if #words == 1 then
    problem.raise(('an input must follow the ticks, as in "%d none"'):format(ticks))
  end
  if #words - 1 > seats then
    local message =
      "this line has inputs for %d players, but the run has %d: join a player's with +"
    problem.raise(message:format(#words - 1, seats))
  end

  local stretch = { ticks = ticks, seats = {} }
  for seat = 1, #words - 1 do
    local input, choice = inputs.read_seat(words[seat + 1], plugin)
    stretch.seats[seat], stretch.choice = input, stretch.choice or choice
  end
  return stretch
end

---Reads a whole script. Blank lines, and anything after a "#", are passed over.
---@param text string
---@param name string The file's, for errors.
---@param seats integer
---@param plugin Plugin? Whose bare action names are meant.
---@return Stretch[]
function inputs.read(text, name, seats, plugin)
  local stretches, number = {}, 0
  for line in text:gmatch("([^\n]*)\n?") do
    number = number + 1
    local words = {}
    for word in line:match("^[^#]*"):gsub("\u{a0}", " "):gsub("%s*%+%s*", "+"):gmatch("%S+") do
      words[#words + 1] = word
    end
    if words[1] then
      local place = { file = name, line = number, source = line }
      local stretch = problem.with(place, read_line, words, seats, plugin)
      stretch.line, stretches[#stretches + 1] = number, stretch
    end
  end
  return stretches
end

---The words for one tick's inputs, as `read` takes them.
---@param seats Input[]
---@param count integer
---@return string
function inputs.write(seats, count)
  local words = {}
  for seat = 1, count do
    local input = seats[seat] or {}
    local parts = tables.append({ input.direction }, input.actions) --[[@as string[] ]]
    if input.target then parts[#parts + 1] = "goto:" .. input.target end
    if input.wait then parts[#parts + 1] = WAIT end
    words[seat] = parts[1] and table.concat(parts, "+") or "none"
  end
  return table.concat(words, " ")
end

return inputs
