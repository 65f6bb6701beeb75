-- Which files a plugin may read: its own, those of the mods it depends on, and the game's assets.

local problem = require("lib.problem")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local sources = require("plugins.sources")
local tables = require("lib.tables")

local assets = {}

---The engine's assets that plugins have named, which are those that an export needs.
---@type table<string, true>
assets.shared = {}

---Splits "other:rest" into the mod that `plugin` means by it, and the rest.
---@param plugin Plugin
---@param name string
---@return Plugin owner
---@return string rest
function assets.owner(plugin, name)
  local id, rest = name:match("^([^:/\\]+):(.*)$")
  if not id then return plugin, name end
  if id == plugin.id then return plugin, rest end
  local owner = tables.index(plugin.depends, id) and registry.lookup("plugin", id)
  if not owner then
    problem.raise(('"%s" belongs to the mod %s: list it under depends in mod.lua'):format(name, id))
  end
  return owner, rest
end

---The packaged path of a file that `plugin` names: its own, or else one of the game's assets.
---@param plugin Plugin
---@param name string As "sprites/gem.png", or "other:sprites/gem.png".
---@return string
function assets.resolve(plugin, name)
  local owner, path = assets.owner(plugin, schema.expect(name, "string", "a file's name"))
  local parts = "/" .. path:gsub("\\", "/") .. "/"
  if parts:find("^//") or parts:find("/../", 1, true) or parts:find("[%c:]") then
    problem.raise(('"%s" leads out of the mod: give a path inside its folder'):format(name))
  end

  local own, shared = owner.root and owner.root .. "/" .. path, "assets/" .. path
  if own and sources.exists(own) then return own end
  local installed = owner.installed_root and owner.installed_root .. "/" .. path
  if installed and sources.exists(installed) then return installed end
  if sources.exists("game/" .. shared) then return "game/" .. shared end
  assets.shared[shared] = true
  -- A replay outlives the pictures and sounds of its mods.
  if sources.exists(shared) or sources.recorded then return shared end
  local advice = own and "" or ": a mod needs a folder to have files of its own"
  return problem.raise(('there is no file "%s" in %s%s'):format(path, owner.origin, advice))
end

---A picture or a sound, and the line that named it.
---@class Asset
---@field use "picture"|"effect"|"music"
---@field path string
---@field grid Grid? How a sprite's picture is cut up;
---@field frames string? or the path of a file that says so.
---@field mod string?
---@field file string?
---@field line integer?

---@type Asset[]
assets.declared = {}

---Like `resolve`, for a picture or a sound, which it adds to those that can be tried.
---@param plugin Plugin
---@param name string
---@param use "picture"|"effect"|"music"
---@return Asset
function assets.declare(plugin, name, use)
  local file, line = sandbox.where()
  local asset = {
    use = use,
    path = assets.resolve(plugin, name),
    mod = not plugin.bundled and plugin.id or nil,
    file = file or plugin.entry,
    line = line,
  }
  table.insert(assets.declared, asset)
  return asset
end

---Whether a path from `resolve` leads nowhere, as it may under a replay.
---@param path string
---@return boolean
function assets.is_gone(path)
  return sources.recorded and not sources.exists(path)
end

return assets
