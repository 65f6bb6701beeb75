-- Finds whose doing a failure is when its place does not say: a tail call, a hook's bad answer, a
-- patch that asks for the impossible, or a mod that has left others no memory.

local context = require("plugins.context")
local current = require("guest.current")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local ruleset = require("plugins.compose.ruleset")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local WORTH_NAMING = 16 -- MiB

---@param place Site|Problem|nil
---@return boolean
local function is_users(place)
  return place ~= nil and place.file ~= nil and not place.file:find("^scripts/")
end

---Moves a problem out of the engine's scripts. Their frames are kept only if Lua itself tripped
---there, since its words mean nothing without them.
---@param found Problem
---@param mod string?
---@param site Site?
---@return Problem
local function moved(found, mod, site)
  local tripped = found.message:find("^attempt to ")
  local bare = { message = found.message, status = found.status, limit = found.limit, mod = mod }
  return tables.merge(bare, site, { traceback = tripped and found.traceback or nil })
end

---Names the mods that hold much of the memory, which all share.
---@param found Problem
---@return Problem
local function add_hoarders(found)
  local list, heaviest = {}, nil
  for _, plugin in ipairs(registry.all("plugin")) do
    if (plugin.mebibytes or 0) >= WORTH_NAMING and plugin.id ~= found.mod then
      list[#list + 1] = ("the mod %s took %d MiB"):format(plugin.id, plugin.mebibytes)
      if not heaviest or plugin.mebibytes > heaviest.mebibytes then heaviest = plugin end
    end
  end
  if not heaviest then return found end
  if not is_users(found) then found = moved(found, heaviest.id, { file = heaviest.entry }) end
  local words = "%s; all mods share that memory, and on loading %s"
  found.message = words:format(found.message, table.concat(list, ", and "))
  return found
end

---@param found Problem In the engine's scripts, or nowhere.
---@param hook function? The one in progress.
---@return Problem
local function find_place(found, hook)
  local mode, loading = current.mode, context.plugin
  if loading and is_users({ file = loading.entry }) then
    return moved(found, not loading.bundled and loading.id or nil, { file = loading.entry })
  end

  local fault = current.driver and require("sim.faults").in_things(current.driver.world)
  if fault then found = { message = fault, status = found.status } end
  local place = not fault and hook and sandbox.locate(hook)
  if place and is_users(place) then
    found.traceback = nil
    return moved(found, place.mod, place)
  end
  if not mode then return found end

  local mods, author = ruleset.mods(mode), mode.plugin
  local site = mode.edits[#mode.edits].site
  if author.bundled and not is_users(site) then
    if not mods[1] then return found end
    -- A mod that only patches the mode is the suspect if nobody else has a hand in it.
    local patch = #mods == 1 and (fault or not current.adjusted) and mode.patches[#mode.patches]
    if not patch then return moved(found) end
    author, site = assert(patch.plugin), patch.site
  end
  local is_cause = not fault and (found.file or not current.adjusted)
  return moved(found, not author.bundled and author.id or nil, is_cause and site or nil)
end

---@param found Problem
---@return Problem
return function(found)
  local hook = context.hook
  context.hook, context.reading = nil, nil
  if found.status ~= problem.BAD_CONTENT then return found end
  if found.limit == "memory" then found = add_hoarders(found) end
  if not found.mod and not is_users(found) then found = find_place(found, hook) end
  if current.mode and found.file ~= "console" then ruleset.name_patches(found, current.mode) end
  return found
end
