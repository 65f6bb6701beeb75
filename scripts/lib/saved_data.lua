-- What holds for a mod's saved data wherever it is used: its limit, and how changes that were made
-- elsewhere join those made here.

local data = require("native.data")
local tables = require("lib.tables")

local saved_data = {}

local LIMIT = 1 << 20

---Why the data may not be stored, if it may not. What is over the limit already may still change,
---so long as it does not grow.
---@param mod string
---@param bytes string The data, encoded.
---@param stored table What it would replace.
---@return string?
function saved_data.refusal(mod, bytes, stored)
  if #bytes <= LIMIT or #bytes <= #data.encode(stored) then return nil end
  local message = "mod %s: its saved data has grown past the limit of 1 MiB, so this change is not "
    .. "kept; it must keep less in run:saved()"
  return message:format(mod)
end

---@param value any
---@return boolean
local function is_map(value)
  return type(value) == "table" and value[1] == nil
end

---Gives `mine` with what `theirs` has changed since `base`. A value that both changed stays mine.
---Tables with names for keys change in place, as a mod may be holding one.
---@generic T
---@param base T
---@param mine T
---@param theirs T
---@return T
function saved_data.merge(base, mine, theirs)
  if not (is_map(mine) and is_map(theirs)) then
    if data.encode({ base }) == data.encode({ mine }) then return theirs end
    return mine
  end
  base = is_map(base) and base or {}
  for key in pairs(tables.merge(mine, theirs)) do
    mine[key] = saved_data.merge(base[key], mine[key], theirs[key])
  end
  return mine
end

return saved_data
