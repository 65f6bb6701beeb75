-- Decides which mods load, and in what order. A mod that may not load gains a `problem`.

local spelling = require("lib.spelling")
local tables = require("lib.tables")
local versions = require("lib.versions")

local order = {}

---@param mod Candidate?
---@return boolean
local function is_live(mod)
  return mod ~= nil and not mod.problem and not mod.disabled
end

---@param mod Candidate
---@param message string
local function refuse(mod, message, ...)
  mod.problem = { message = message:format(...), status = 1 }
end

---Whether `mod` has a better claim to its id than `holder`, which was found first.
---@param mod Candidate
---@param holder Candidate
---@return boolean
local function outranks(mod, holder)
  if holder.chosen or mod.problem then return false end
  return holder.problem ~= nil or versions.compare(mod.version, holder.version) > 0
end

---@param mods Candidate[]
---@param bundled table<string, table>
---@return table<string, Candidate> by_id
local function settle_duplicates(mods, bundled)
  local by_id = tables.merge(bundled)
  for _, mod in ipairs(mods) do
    if bundled[mod.id] or mod.id == "mazewright" then
      local message = 'duplicate id "%s": the game itself uses it; give %s another'
      if is_live(mod) then refuse(mod, message, mod.id, mod.origin) end
    elseif not by_id[mod.id] or outranks(mod, by_id[mod.id]) then
      by_id[mod.id] = mod
    end
  end
  for _, mod in ipairs(mods) do
    if is_live(mod) and by_id[mod.id] ~= mod then
      local message = 'duplicate id "%s": %s is used in place of %s; remove one of them'
      refuse(mod, message, mod.id, by_id[mod.id].path, mod.path)
    end
  end
  return by_id
end

---@param mod Candidate
---@param by_id table<string, Candidate>
local function check_dependencies(mod, by_id)
  for _, need in ipairs(mod.needs) do
    local other = by_id[need.id]
    if not other then
      local hint = spelling.hint(need.id, tables.names(by_id))
      return refuse(mod, 'it depends on "%s", which is missing%s', need.text, hint)
    elseif not is_live(other) then
      local state = other.disabled and "is disabled" or "did not load"
      return refuse(mod, 'it depends on "%s", which %s', need.id, state)
    end
  end
  for _, need in ipairs(tables.join(mod.needs, mod.optional)) do
    local other = by_id[need.id]
    if is_live(other) and not versions.meets(other.version, need) then
      local message = 'it depends on "%s", but %s is version %s'
      return refuse(mod, message, need.text, other.origin, other.version)
    end
  end
end

---@param mod Candidate
---@param by_id table<string, Candidate>
local function check_conflicts(mod, by_id)
  for _, conflict in ipairs(mod.conflicts) do
    local other = by_id[conflict.id]
    if other ~= mod and is_live(other) and versions.meets(other.version, conflict) then
      return refuse(mod, 'it conflicts with "%s"; disable one of them', other.id)
    end
  end
end

---@param mod Candidate
---@param by_id table<string, Candidate>
---@return string[] ids Those that must load before `mod`.
---@return string[] optional Those of them that it could do without.
function order.dependencies(mod, by_id)
  local ids, optional = {}, {}
  for i, need in ipairs(tables.join(mod.needs, mod.optional)) do
    if is_live(by_id[need.id]) and not tables.index(ids, need.id) then
      ids[#ids + 1] = need.id
      if i > #mod.needs then optional[#optional + 1] = need.id end
    end
  end
  return ids, optional
end

---@alias Waits table<string, string[]> The ids that each mod is to follow, by its id.

---@param waits Waits
---@param from string
---@param to string
---@param seen table<string, true>
---@return boolean
local function leads_to(waits, from, to, seen)
  if from == to then return true end
  if seen[from] then return false end
  seen[from] = true
  for _, id in ipairs(waits[from] or {}) do
    if leads_to(waits, id, to, seen) then return true end
  end
  return false
end

---The last of the mods that `id` still waits for.
---@param waits Waits
---@param id string
---@return string?
local function awaited(waits, id)
  for i = #waits[id], 1, -1 do
    if waits[waits[id][i]] then return waits[id][i] end
  end
  return nil
end

---Follows what each mod waits for until a mod comes round again, and refuses that ring.
---@param waits Waits
---@param by_id table<string, Candidate>
local function refuse_cycle(waits, by_id)
  local trail, id = {}, tables.names(waits)[1]
  while not tables.index(trail, id) do
    trail[#trail + 1] = id
    id = assert(awaited(waits, id))
  end
  local ring = table.move(trail, tables.index(trail, id) or 1, #trail, 1, {})
  for _, member in ipairs(ring) do
    refuse(by_id[member], "its dependencies form a cycle: %s -> %s", table.concat(ring, " -> "), id)
  end
end

---Whether all that `mod` waits for is optional to it, and waits for it in turn.
---@param waits Waits
---@param mod Candidate
---@return boolean
local function may_go_first(waits, mod)
  for _, need in ipairs(mod.needs) do
    if waits[need.id] then return false end
  end
  for _, id in ipairs(waits[mod.id]) do
    if waits[id] and not leads_to(waits, id, mod.id, {}) then return false end
  end
  return true
end

---Again and again takes the first mod, by id, that waits for no other; failing that, the first that
---can break a cycle.
---@param live Candidate[] Sorted by id.
---@param waits Waits Loses the mods that are taken.
---@return Candidate[] sorted
local function take_in_turn(live, waits)
  local sorted, left = {}, tables.append({}, live)
  local function first(is_ready)
    for i, mod in ipairs(left) do
      if is_ready(mod) then return table.remove(left, i) end
    end
  end
  repeat
    local ready = first(function(mod)
      return not awaited(waits, mod.id)
    end) or first(function(mod)
      return may_go_first(waits, mod)
    end)
    if ready then
      sorted[#sorted + 1], waits[ready.id] = ready, nil
    end
  until not ready
  return sorted
end

---@param live Candidate[] Sorted by id.
---@param by_id table<string, Candidate>
---@return Candidate[]? sorted Nil if a cycle had to be refused.
local function sort(live, by_id)
  local needs, wishes = {}, {}
  for _, mod in ipairs(live) do
    local ids, optional = order.dependencies(mod, by_id)
    needs[mod.id], wishes[mod.id] = table.move(ids, 1, #ids - #optional, 1, {}), ids
  end
  if #take_in_turn(live, needs) < #live then return refuse_cycle(needs, by_id) end
  return take_in_turn(live, wishes)
end

---Applies `check` from the last mod to the first, up to the first refusal.
---@param live Candidate[]
---@param by_id table<string, Candidate>
---@param check fun(mod: Candidate, by_id: table<string, Candidate>)
---@return boolean
local function all_pass(live, by_id, check)
  for i = #live, 1, -1 do
    check(live[i], by_id)
    if live[i].problem then return false end
  end
  return true
end

---@param mods Candidate[] In the order that they were found.
---@param bundled table<string, table> The game's own plugins, by id.
---@return Candidate[] sorted Those that load.
function order.resolve(mods, bundled)
  local by_id = settle_duplicates(mods, bundled)

  -- One refusal can bring on others, or lift a conflict, so start afresh after each.
  while true do
    local live = {}
    for _, id in ipairs(tables.names(by_id)) do
      if not bundled[id] and is_live(by_id[id]) then live[#live + 1] = by_id[id] end
    end
    local sorted = all_pass(live, by_id, check_dependencies)
      and all_pass(live, by_id, check_conflicts)
      and sort(live, by_id)
    if sorted then return sorted end
  end
end

return order
