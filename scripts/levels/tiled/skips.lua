-- What a map holds and its level does not. A map for another game has hundreds of objects that are
-- skipped for one reason, so those of a layer are counted and listed once.

local schema = require("lib.schema")

---@class TiledSkips
---@field private groups { skip: LevelSkip, label: string, reason: string, count: integer }[]
---@field private by_key table<string, table>
local Skips = {}
Skips.__index = Skips

---@return TiledSkips
function Skips.new()
  return setmetatable({ groups = {}, by_key = {} }, Skips)
end

---Older maps give their objects no ids.
---@param object table
---@return string
local function name_of(object)
  local name = object.id or object.name ~= "" and object.name
  if name then return "object " .. schema.show(name) end
  return ("the object at %s, %s"):format(schema.show(object.x or 0), schema.show(object.y or 0))
end

---Something without which the level is not the map that its author drew.
---@param reason string
---@param layer TiledLayer?
---@param object table?
---@return LevelSkip
function Skips:add(reason, layer, object)
  local label = layer and layer.label or ""
  local key = label .. "\0" .. reason
  local group = self.by_key[key]
  if not group then
    local node = object or layer and layer.node or {}
    local skip = { line = math.tointeger(node.line), column = math.tointeger(node.column) }
    if object then label = label .. ": " .. name_of(object) end
    group = { skip = skip, label = label, reason = reason, count = 0 }
    self.by_key[key], self.groups[#self.groups + 1] = group, group
  end
  group.count = group.count + (object and 1 or 0)
  return group.skip
end

---Something that the level can be played without.
---@param reason string
---@param layer TiledLayer?
---@param object table?
---@return LevelSkip
function Skips:note(reason, layer, object)
  local skip = self:add(reason, layer, object)
  skip.harmless = true
  return skip
end

---@return LevelSkip[]
function Skips:list()
  local list = {}
  for i, group in ipairs(self.groups) do
    local more = group.count > 1 and (" and %d more"):format(group.count - 1) or ""
    group.skip.message = (group.label ~= "" and group.label .. more .. ": " or "") .. group.reason
    list[i] = group.skip
  end
  return list
end

return Skips
