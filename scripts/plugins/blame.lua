-- Finds whose doing a failure is when its place does not say: a tail call, a hook's bad answer, a
-- patch that asks for the impossible, or a mod that has left others no memory.

local problem = require("lib.problem")
local registry = require("plugins.registry")
local ruleset = require("plugins.compose.ruleset")
local sandbox = require("lib.sandbox")
local tables = require("lib.tables")

local blame = {}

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

---Names the mods that patch `mode`, but for the one that is blamed already.
---@param found Problem
---@param mode Mode
function blame.add_patches(found, mode)
  local named, list = { [found.mod or false] = true }, {}
  for _, patch in ipairs(mode.patches) do
    local id = patch.plugin.id
    if not patch.plugin.bundled and not named[id] then
      named[id], list[#list + 1] = true, ("%s (%s)"):format(id, problem.place(patch.site) or "")
    end
  end
  if not list[1] then return end
  local words = "%s; %s is patched by the %s %s"
  local noun = list[2] and "mods" or "mod"
  found.message = words:format(found.message, mode.name, noun, table.concat(list, ", "))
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

---@class Scene What was going on at the failure.
---@field hook function? The hook in progress.
---@field loading Plugin?
---@field mode Mode?
---@field world World?
---@field adjusted boolean? The player has given options or a level, which may be at fault.

---@param found Problem In the engine's scripts, or nowhere.
---@param scene Scene
---@return Problem
local function find_place(found, scene)
  local mode, loading = scene.mode, scene.loading
  if loading and is_users({ file = loading.entry }) then
    return moved(found, not loading.bundled and loading.id or nil, { file = loading.entry })
  end

  local fault = scene.world and require("sim.faults").in_things(scene.world)
  if fault then found = { message = fault, status = found.status } end
  local place = not fault and scene.hook and sandbox.locate(scene.hook)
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
    local patch = #mods == 1 and (fault or not scene.adjusted) and mode.patches[#mode.patches]
    if not patch then return moved(found) end
    author, site = assert(patch.plugin), patch.site
  end
  local is_cause = not fault and (found.file or not scene.adjusted)
  return moved(found, not author.bundled and author.id or nil, is_cause and site or nil)
end

---@param found Problem
---@param scene Scene
---@return Problem
function blame.explain(found, scene)
  if found.status ~= problem.BAD_CONTENT then return found end
  if found.limit == "memory" then found = add_hoarders(found) end
  if not found.mod and not is_users(found) then found = find_place(found, scene) end
  if scene.mode and found.file ~= "console" then blame.add_patches(found, scene.mode) end
  return found
end

return blame
