-- The `places` of a mode or a stage: its floors and rooms, each an edit of the level.

local data = require("native.data")
local edits = require("plugins.compose.edits")
local naming = require("lib.naming")
local problem = require("lib.problem")
local schema = require("lib.schema")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

local places = {}

---@alias PlaceId mw.PlaceId

---@class Place: Edit
---@field id PlaceId Its number, unless it was given a name.
---@field name string The same as text.
---@field depth integer Each numbered place is a step harder than the last.
---@field title Text?

local PLACE = tables.merge(edits.FIELDS, { id = "string?", title = "text?" })

---@param list table[]
---@param plugin Plugin
---@return Place[]
function places.read(list, plugin)
  if not list[1] then problem.raise("places needs at least one, as in places = { {}, {} }") end
  local read, taken = {}, {}
  for number, def in ipairs(list) do
    local what = "place " .. number
    local id = schema.check(def, PLACE, what).id or number
    if def.id then naming.check_id(def.id, "the id of a place") end
    if taken[tostring(id)] then
      problem.raise(('there is already a place "%s": give this one another id'):format(id))
    end
    taken[tostring(id)] = true
    read[number] = tables.merge(edits.read(def, plugin, what), {
      id = id,
      name = tostring(id),
      depth = def.id and 1 or number,
      title = data.copy({ def.title }, "title")[1],
    })
  end
  return read
end

---A number may come as text, from a command line or a Tiled map.
---@param list Place[]?
---@param id any
---@return Place?
function places.lookup(list, id)
  local name = tostring(type(id) == "number" and math.tointeger(id) or id)
  return tables.where(list or {}, "name", name)[1]
end

---Like `lookup`, but raises with the nearest name.
---@param list Place[]?
---@param id any
---@return Place
function places.find(list, id)
  local found = places.lookup(list, id)
  if found then return found end
  local names = tables.pluck(list or {}, "name")
  local hint = list and spelling.choices(tostring(id), names) or ": the mode declares no places"
  return problem.raise(("there is no place %s%s"):format(schema.show(id), hint))
end

return places
