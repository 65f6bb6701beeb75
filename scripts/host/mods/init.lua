-- The mods that the player has: which load, in what order, and why the others do not.

local candidates = require("host.mods.candidates")
local folders = require("host.game.folders")
local game = require("host.game")
local order = require("host.mods.order")
local store = require("host.keeping.store")
local system = require("native.system")
local tables = require("lib.tables")

---@class ModOptions
---@field mods? string The one folder to load mods from.
---@field user? string
---@field alone? boolean Loads the game with no mods at all.
---@field mod_path? string One more mod, which loads even if disabled, in place of any with its id.

---What is told of a mod whether it loads or not.
---@class ModSummary
---@field id string
---@field title string
---@field version string
---@field origin string As the player knows it, such as "sample.zip".
---@field description? string
---@field author? string
---@field chosen? boolean Whether it is the mod at `mod_path`.
---@field problem? Problem
---@field disabled? boolean

---@class FoundPlugin: Plugin, ModSummary
---@field yields boolean? A bundled game whose names go to a mod that has them too.

local mods = {}

---@param options ModOptions
---@return StoreFile
local function choices(options)
  return store.file(options, "mods.json")
end

---@param stored table?
---@return string[]
local function disabled_ids(stored)
  return stored and type(stored.disabled) == "table" and stored.disabled or {}
end

---The paths of the mods in `folder`. It is easy to give --mods a mod itself, so that works too.
---@param folder string
---@param named boolean Whether the player named it.
---@return string[]
local function paths_in(folder, named)
  if named and (system.kind(folder) == "file" or system.kind(folder .. "/init.lua")) then
    return { folder }
  end

  local names, message = system.list(folder)
  if not names and (named or system.kind(folder)) then print(message) end
  local paths = {}
  for _, name in ipairs(names or {}) do
    local path = folder:gsub("/$", "") .. "/" .. name
    if candidates.is_meant(path) then paths[#paths + 1] = path end
  end
  return paths
end

---Adds what `mod` depends on and no mods folder has, if it lies beside it under its own id.
---@param mod Candidate
---@param found Candidate[]
---@param taken table<string, true>
local function add_neighbours(mod, found, taken)
  local folder = mod.path:gsub("[^/]*/*$", "")
  for _, need in ipairs(mod.needs) do
    local present = need.id:find("[/.]") ~= nil
    for _, other in ipairs(found) do
      present = present or other.id == need.id or other.origin:match("^[^.]*") == need.id
    end
    for _, extension in ipairs({ "", ".zip", ".lua" }) do
      if not present and system.kind(folder .. need.id .. extension) then
        present, found[#found + 1] = true, candidates.at(folder .. need.id .. extension, taken)
        add_neighbours(found[#found], found, taken)
      end
    end
  end
end

---@param options ModOptions
---@return Candidate[]
local function gather(options)
  local found, taken = {}, {}
  local chosen = options.mod_path and system.resolve(options.mod_path)
  if options.mod_path then
    found[1] = candidates.at(options.mod_path, taken)
    found[1].chosen = true
  end

  local stored, message = choices(options):read()
  if message then print(message) end
  local disabled = tables.set(disabled_ids(stored))

  for _, folder in ipairs(folders.mods(options)) do
    for _, path in ipairs(paths_in(folder, options.mods ~= nil)) do
      local mod = not (chosen and system.resolve(path) == chosen) and candidates.at(path, taken)
      if mod and not (chosen and mod.id == found[1].id) then
        if disabled[mod.id] then
          mod.disabled, mod.problem = true, nil
        end
        found[#found + 1] = mod
      end
    end
  end
  if chosen then add_neighbours(found[1], found, taken) end
  candidates.keep_only(taken)
  return found
end

---@param mod Candidate
---@return ModSummary
local function summary(mod)
  return tables.pick(mod, "id", "title", "version", "origin", "description", "author", "chosen")
end

---Whether a mod has this id, or names it as that of a mod which may be absent.
---@param id string
---@param found Candidate[]
---@return boolean
local function is_claimed(id, found)
  for _, mod in ipairs(found) do
    local named = tables.join({ mod }, mod.optional, mod.conflicts)
    if tables.where(named, "id", id)[1] then return true end
  end
  return false
end

---Looks afresh for mods, and mounts them. No mod's code runs but its manifest, in a guest.
---@param options ModOptions
---@return FoundPlugin[] plugins In load order, the bundled modes first.
---@return ModSummary[] skipped
function mods.discover(options)
  local found = options.alone and {} or gather(options)
  local plugins, bundled = {}, {}
  for i, plugin in ipairs(game.plugins) do
    local displaced = plugin.yields and is_claimed(plugin.id, found)
    plugins[i] = displaced and tables.merge(plugin, { id = plugin.root }) or plugin
    bundled[plugins[i].id] = plugins[i]
  end

  local earlier = tables.merge(bundled)
  for _, mod in ipairs(order.resolve(found, bundled)) do
    local depends, optional = order.dependencies(mod, earlier)
    earlier[mod.id] = mod
    plugins[#plugins + 1] = tables.merge(summary(mod), {
      bundled = false,
      root = mod.root,
      entry = mod.entry,
      depends = depends,
      optional = optional,
    })
  end

  local skipped = {}
  for _, mod in ipairs(found) do
    if mod.problem or mod.disabled then
      local problem = mod.problem and tables.merge(mod.problem, { mod = mod.id })
      table.insert(
        skipped,
        tables.merge(summary(mod), { problem = problem, disabled = mod.disabled })
      )
    end
  end
  return plugins, skipped
end

---A number that changes when a mod is added, removed or edited.
---@param options ModOptions
---@return integer
function mods.stamp(options)
  local stamp = 0
  for _, folder in ipairs(folders.mods(options)) do
    stamp = stamp * 31 + system.stamp(folder)
    -- A mod may be a link, which a folder's stamp does not follow.
    for _, path in ipairs(paths_in(folder, false)) do
      stamp = stamp * 31 + system.stamp(path)
    end
  end
  return stamp
end

---Remembers whether the mod `id` is to load. It takes effect at the next `discover`.
---@param options ModOptions
---@param id string
---@param enabled boolean
---@return true? done
---@return string? message
function mods.set_enabled(options, id, enabled)
  return choices(options):update(function(stored)
    local disabled = tables.set(disabled_ids(stored))
    disabled[id] = not enabled or nil
    return { disabled = tables.names(disabled) }
  end)
end

---Opens the player's mods folder in the file manager.
---@param options ModOptions
---@return true? done
---@return string? message
function mods.open_folder(options)
  local folder = folders.own_mods(options)
  local ok, message = system.make_folder(folder)
  if not ok then return nil, message end
  return system.show_folder(folder)
end

---Copies the mod at `path` into the player's mods folder, and enables it. Any mod there with the
---same name or id is first moved into its hidden folder ".replaced".
---@param options ModOptions
---@param path string
---@return { id: string, title: string, replaced: string[] }? installed
---@return string? message
function mods.install(options, path)
  local installed, message = require("host.mods.install")(folders.own_mods(options), path)
  if installed then mods.set_enabled(options, installed.id, true) end
  mods.discover(options) -- installing has mounted other things
  return installed, message
end

return mods
