-- A run's dealings with its mods' saved data. The run works on copies, which are part of its state.
-- Their changes go out to the host, and what other games have stored comes in as an input would.

local context = require("plugins.context")
local data = require("native.data")
local naming = require("lib.naming")
local recipe = require("plugins.compose.recipe")
local reliance = require("plugins.reliance")
local saved_data = require("lib.saved_data")
local sources = require("plugins.sources")
local tables = require("lib.tables")

---@alias SavedData table<string, table> By mod.

---@class SavedChange
---@field before string Encoded.
---@field after string

---@class Ledger
---@field world World
---@field stored SavedData What a mod gets when it first asks.
---@field consulted SavedData What each got. A replay needs these, and no others.
---@field agreed table<string, string> Each copy, encoded, when it was last the same as the host's.
---@field touched table<string, true> Copies that may have changed since.
---@field resting table<string, integer> The tick until which a large copy is not compared again.
---@field fresh boolean?
local Ledger = {}
Ledger.__index = Ledger

local BYTES_A_TICK = 1 << 16

---The plugins whose saved data a run of `mode` could ask for.
---@param mode Mode
---@return string[] ids
---@return boolean likely Whether their code speaks of it, so that it is worth watching each tick.
function Ledger.holders(mode)
  local own, likely = recipe.plugins(mode), false
  local reachable, ids = reliance.closure(own), {}
  for id, plugin in pairs(reachable) do
    -- A function may bring in another mod's rule at any level.
    if own[plugin] or type(mode.stages) == "function" then ids[#ids + 1] = id end
    for path, text in pairs(sources.read) do
      likely = likely or (naming.is_file_of(plugin, path) and text:find("[:.]saved%f[^%w_]") ~= nil)
    end
  end
  return ids, likely
end

---@param world World
---@param copies SavedData Those in the snapshot that it starts from.
---@return Ledger
function Ledger.new(world, copies)
  local self =
    { world = world, stored = tables.merge(world.spec.saved, world.spec.latest), agreed = {} }
  self.consulted, self.touched, self.resting = {}, {}, {}
  for mod, copy in pairs(copies) do
    self.agreed[mod] = data.encode(copy)
  end
  return setmetatable(self, Ledger)
end

---What `run:saved()` gives.
---@param mod string
---@return table
function Ledger:open(mod)
  local copies = self.world.state.saved
  if not context.reading then self.touched[mod] = true end
  if copies[mod] then return copies[mod] end

  local stored = self.stored[mod] or {}
  self.consulted[mod] = self.consulted[mod] or stored
  -- It joins the run only when it is asked for, so that other mods' data leave the hash alone.
  if context.reading then return data.copy(stored) end
  copies[mod], self.agreed[mod] = data.copy(stored), data.encode(stored)
  return copies[mod]
end

---Puts this data in place of the run's.
---@param values SavedData
function Ledger:adopt(values)
  local copies = self.world.state.saved
  for mod, value in pairs(values) do
    self.stored[mod], copies[mod] = value, copies[mod] and data.copy(value)
  end
end

---Takes in what is stored now, of which this run's `changes` must be a part.
---@param latest SavedData
---@return SavedData? adopted The changes to data that the run has seen, which a replay must repeat.
function Ledger:take(latest)
  local adopted = {}
  for mod, theirs in pairs(latest) do
    local joined = self.world.state.saved[mod] ~= nil
    if not joined and not self.consulted[mod] then
      self.stored[mod] = theirs
    else
      local bytes = data.encode(theirs)
      local before = joined and self.agreed[mod] or data.encode(self.stored[mod] or {})
      adopted[mod], self.agreed[mod] = bytes ~= before and theirs or nil, bytes
    end
  end
  self:adopt(adopted)
  return next(adopted) and adopted or nil
end

---Brings a snapshot's copies up to date, once, before any hook works on them.
function Ledger:freshen()
  if not self.fresh then self:take(self.world.spec.latest or {}) end
  self.fresh = true
end

---The copies that have changed since this last gave them.
---@param thorough boolean? Compares every copy, however large.
---@return table<string, SavedChange> changed
---@return string[] refusals
function Ledger:changes(thorough)
  local state, changed, refusals = self.world.state, {}, {}
  for mod, copy in pairs(state.saved) do
    local due = state.tick >= (self.resting[mod] or 0) or state.outcome ~= "running"
    if thorough or (due and self.touched[mod]) then
      local done, bytes = pcall(data.encode, copy)
      if not done then self.world:snapshot() end -- which says whose mistake it is
      -- A snapshot's copy may have been refused before, so it is no measure of what is stored.
      local refusal = bytes ~= self.agreed[mod]
        and saved_data.refusal(mod, bytes, (self.world.spec.latest or {})[mod] or {})
      self.touched[mod], self.resting[mod] = nil, state.tick + #bytes // BYTES_A_TICK
      if refusal then
        refusals[#refusals + 1] = refusal
      elseif bytes ~= self.agreed[mod] then
        changed[mod], self.agreed[mod] = { before = self.agreed[mod], after = bytes }, bytes
      end
    end
  end
  return changed, refusals
end

return Ledger
