-- Decides which mods load, and in what order. A mod that may not load gains a `problem`.

local spelling = require("core.spelling")
local tables = require("core.tables")
local versions = require("core.mods.versions")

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
  for _, need in ipairs(tables.append(tables.append({}, mod.needs), mod.optional)) do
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
  for i, need in ipairs(tables.append(tables.append({}, mod.needs), mod.optional)) do
    if is_live(by_id[need.id]) and not tables.index(ids, need.id) then
      ids[#ids + 1] = need.id
      if i > #mod.needs then optional[#optional + 1] = need.id end
    end
  end
  return ids, optional
end

---Follows what each mod waits for until a mod comes round again, and refuses that ring.
---@param start string
---@param waits_for table<string, string>
---@param by_id table<string, Candidate>
local function refuse_cycle(start, waits_for, by_id)
  local trail, id = {}, start
  while not tables.index(trail, id) do
    trail[#trail + 1] = id
    id = waits_for[id]
  end
  local ring = table.move(trail, tables.index(trail, id) or 1, #trail, 1, {})
  for _, member in ipairs(ring) do
    refuse(by_id[member], "its dependencies form a cycle: %s -> %s", table.concat(ring, " -> "), id)
  end
end

---Again and again takes the first mod, by id, whose dependencies have all been taken.
---@param live Candidate[] Sorted by id.
---@param by_id table<string, Candidate>
---@param bundled table<string, table>
---@return Candidate[]? sorted Nil if a cycle had to be refused.
local function sort(live, by_id, bundled)
  local sorted, taken = {}, tables.merge(bundled)
  while #sorted < #live do
    local ready, waits_for = nil, {}
    for _, mod in ipairs(live) do
      if not taken[mod.id] then
        for _, id in ipairs((order.dependencies(mod, by_id))) do
          if not taken[id] then waits_for[mod.id] = id end
        end
        ready = not waits_for[mod.id] and mod or nil
        if ready then break end
      end
    end
    if not ready then return refuse_cycle(tables.names(waits_for)[1], waits_for, by_id) end
    sorted[#sorted + 1], taken[ready.id] = ready, true
  end
  return sorted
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
---@return table<string, Candidate> by_id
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
      and sort(live, by_id, bundled)
    if sorted then return sorted, by_id end
  end
end

return order
