-- Trades the mods' saved data with the host, which stores it.

local Ledger = require("sim.ledger")
local current = require("guest.current")
local registry = require("plugins.registry")

local saved = {}

---@param mode string
---@return string[] ids
---@return boolean likely
function saved.holders(mode)
  return Ledger.holders((registry.find("mode", mode)))
end

---@param latest SavedData
function saved.take(latest)
  current.driver:take_saved(latest)
end

---@param thorough boolean?
---@return table<string, SavedChange> changed
---@return string[] refusals
function saved.changes(thorough)
  return current.driver.world.ledger:changes(thorough)
end

return saved
