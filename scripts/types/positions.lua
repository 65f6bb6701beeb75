---@meta native.positions
-- The positions that a search has met, numbered from 1, and the shortest way found to each.

local positions = {}

---@class native.Positions
local Positions = {}

---@return native.Positions
function positions.new() end

---Notes a way to a position.
---@param position string From `data.fingerprint`.
---@param parent integer The position before, or 0.
---@param move integer
---@param length integer
---@param state integer? To keep with the way.
---@return integer|false|nil number Nil if as short a way was known; false if memory ran out.
function Positions:meet(position, parent, move, length, state) end

---@param number integer
---@return integer parent
---@return integer move
---@return integer length
---@return integer state
function Positions:way_to(number) end

---@return integer count
function Positions:size() end

---Frees the memory now.
function Positions:clear() end

return positions
