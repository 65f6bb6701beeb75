---@meta native.hollow
-- The native half of lib.hollow. All access here is raw.

local hollow = {}

---The key that marks the metatable of a hollow table.
---@type lightuserdata
hollow.mark = nil

---A shallow copy.
---@param fields table
---@param empties? boolean takes the fields out of the original
---@return table
function hollow.copy(fields, empties) end

---The values that are tables, in any order; nil if there are none.
---@param fields table
---@return table[]?
function hollow.tables_in(fields) end

return hollow
