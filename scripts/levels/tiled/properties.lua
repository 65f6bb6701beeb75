-- The custom properties of a map, layer, tile or object. People spell their names in any case, and
-- type their values as text.

local schema = require("lib.schema")
local tables = require("lib.tables")

local properties = {}

-- stylua: ignore
local BLOCKING = tables.set({
  "wall", "solid", "collides", "collide", "collidable", "collider", "collision", "collisions",
  "blocked", "blocking", "obstacle", "impassable", "unwalkable",
})
local PASSING = tables.set({ "walkable", "passable" })

-- Some games ask only whether a property is there, so an empty one is true.
-- stylua: ignore
local TRUTHS = {
  ["true"] = true, yes = true, ["1"] = true, [""] = true,
  ["false"] = false, no = false, none = false, ["0"] = false,
}

---A list of tables that a map may leave out.
---@param owner table
---@param field string
---@return table[]
function properties.list(owner, field)
  local list = schema.expect(owner[field] or {}, "list", '"' .. field .. '"')
  for _, item in ipairs(list) do
    schema.expect(item, "table", 'each of "' .. field .. '"')
  end
  return list
end

---Those that are plain values, by their names as written.
---@param owner table
---@return table<string, string|number|boolean>
function properties.of(owner)
  local values, given = {}, schema.expect(owner.properties or {}, "table", '"properties"')
  if given[1] ~= nil then
    for _, property in ipairs(properties.list(owner, "properties")) do
      if type(property.name) == "string" and type(property.value) ~= "table" then
        values[property.name] = property.value
      end
    end
  else -- before Tiled 1.2
    for name, value in next, given do
      if type(value) ~= "table" then values[name] = value end
    end
  end
  return values
end

---@param name string Such as "is_Solid".
---@return string bare Such as "solid".
local function bare(name)
  return (name:lower():gsub("[%s_-]", ""):gsub("^is", ""):gsub("^has", ""))
end

---@param values table
---@param wanted string In lower case.
---@return string|number|boolean|nil value
---@return string? name As it is written.
function properties.find(values, wanted)
  if values[wanted] ~= nil then return values[wanted], wanted end
  for _, name in ipairs(tables.names(values)) do
    if name:lower():gsub("[%s_-]", "") == wanted:gsub("_", "") then return values[name], name end
  end
  return nil
end

---@param value any
---@return boolean? truth Nil if it says neither.
local function truth_of(value)
  local number = tonumber(value)
  return TRUTHS[tostring(number and math.tointeger(number) or value):lower():match("%S*")]
end

---A copy in which the named properties are spelt as given, and text has the type that is wanted.
---@param values table
---@param types table<string, "number"|"boolean"|"word">
---@return table
function properties.typed(values, types)
  local typed = tables.merge(values)
  for wanted, kind in next, types do
    local value, name = properties.find(values, wanted)
    if type(value) == "string" and kind == "number" then
      value = tonumber(value) or value
    elseif type(value) == "string" and kind == "word" then
      value = value:lower()
    elseif kind == "boolean" and truth_of(value) ~= nil then
      value = truth_of(value)
    end
    if name then
      typed[name] = nil
      typed[wanted] = value
    end
  end
  return typed
end

---What the properties say about walking there.
---@param values table
---@return "wall"|"blocks"|"open"|"floor"|nil verdict The first and last are from `wall` itself.
---@return string? unclear The name of one that is about walking, but is neither true nor false.
function properties.footing(values)
  local verdict, unclear = nil, nil
  for _, name in ipairs(tables.names(values)) do
    local word = bare(name)
    if BLOCKING[word] or PASSING[word] then
      local truth = truth_of(values[name])
      if truth == nil then
        unclear = name
      elseif truth ~= (BLOCKING[word] or false) then
        if verdict ~= "blocks" then verdict = word == "wall" and "floor" or verdict or "open" end
      elseif word == "wall" then
        return "wall"
      else
        verdict = "blocks"
      end
    end
  end
  return verdict, unclear
end

return properties
