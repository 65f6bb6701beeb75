-- Writes a level as JSON, in the oldest format that holds it, laid out for a person.

local converted = require("levels.converted")
local json = require("levels.json")
local level = require("levels.level")
local tables = require("lib.tables")

local HEAD = { "format", "title", "shape", "size", "stagger", "wrap" }
local LISTS = { "solid", "links", "one_way", "portals", "things" }
local LEADING = { "kind", "cell", "from", "to" }
local LINE = 96

---The solid cells, unless a reader would work out the very same.
---@param of Level
---@param maze Maze
---@return Cell[]?
local function solid_of(of, maze)
  local used, solid = tables.set(tables.pluck(of.things, "cell")), {}
  local passages = maze:passages()
  for _, ends in ipairs(passages) do
    used[ends[1]], used[ends[2]] = true, true
  end
  local inferred = of.shape == "tiles" or of.bare and passages[1] ~= nil
  local needed = tables.pluck(of.things, "route")[1] ~= nil
  for cell = 1, maze.cells do
    local is_solid = not maze:is_floor(cell)
    if is_solid then solid[#solid + 1] = cell end
    needed = needed or is_solid ~= (inferred and not used[cell] or false)
  end
  return needed and solid or nil
end

---@param object table
---@param first string[] The fields that lead.
---@return string[]
local function fields_of(object, first)
  local fields, rest = {}, tables.merge(object)
  for _, name in ipairs(tables.join(first, tables.names(object))) do
    if rest[name] ~= nil then
      fields[#fields + 1] = converted.to_json(name) .. ":" .. converted.to_json(rest[name])
    end
    rest[name] = nil
  end
  return fields
end

---A line for each object, and as many as fit of anything else.
---@param list any[]
---@return string
local function lay_out(list)
  local parts, used = {}, LINE
  for i, item in ipairs(list) do
    local text
    if type(item) == "number" then
      text = tostring(item)
    elseif item[1] then
      text = ("[%d,%d]"):format(item[1], item[2])
    else
      text, used = "{" .. table.concat(fields_of(item, LEADING), ",") .. "}", LINE
    end
    local fits = used + #text < LINE
    parts[i], used = fits and text or "\n  " .. text, (fits and used or 0) + #text + 1
  end
  return "[" .. table.concat(parts, ",") .. "]"
end

---@param of Level
---@param usual MazeWrap?
---@return string
local function one(of, usual)
  local maze = level.maze(of)
  local tree = json.of_maze(maze)
  tree.title, tree.solid, tree.things =
    of.title, solid_of(of, maze), not of.bare and of.things or nil
  tree.portals = tree.portals and maze:portals() -- whose numbers are not rounded
  tree.wrap = tree.wrap or usual and "none"
  if tree.solid or tree.wrap then tree.format = json.LATEST end

  local parts = { table.concat(fields_of(tables.pick(tree, table.unpack(HEAD)), HEAD), ",") }
  for _, name in ipairs(LISTS) do
    parts[#parts + 1] = tree[name] and ('"%s":%s'):format(name, lay_out(tree[name]))
  end
  return "{" .. table.concat(parts, ",\n ") .. "}"
end

---@param all Level[]
---@param usual MazeWrap? That which a level that does not say will be read with.
---@return string
return function(all, usual)
  if not all[2] then return one(all[1], usual) .. "\n" end
  local each = {}
  for i, of in ipairs(all) do
    each[i] = one(of, usual)
  end
  return ('{"format":%d,"levels":[\n%s\n]}\n'):format(json.LATEST, table.concat(each, ",\n"))
end
