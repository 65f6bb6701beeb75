-- Makes a game of a mod, the mods that it depends on, and the bundled games that they build on.

local Catalog = require("host.catalog")
local Source = require("host.export.source")
local archive = require("host.export.archive")
local files = require("native.files")
local game = require("host.game")
local game_file = require("host.game.file")
local problem = require("lib.problem")
local naming = require("lib.naming")
local tables = require("lib.tables")
local text = require("lib.text")

---The chosen mod and all that it cannot do without, in load order. An optional mod is left out, as
---an export must not depend on what happens to be installed.
---@param catalog Catalog
---@param chosen FoundPlugin
---@return FoundPlugin[] mods
---@return table<string, true> needed Their ids, and those of the bundled games that they list.
local function with_dependencies(catalog, chosen)
  local mods, needed = {}, { [chosen.id] = true }
  for i = #catalog.plugins, 1, -1 do
    local plugin = catalog.plugins[i]
    for _, id in ipairs(needed[plugin.id] and plugin.depends or {}) do
      needed[id] = needed[id] or not tables.index(plugin.optional or {}, id) or nil
    end
    if needed[plugin.id] and not plugin.bundled then table.insert(mods, 1, plugin) end
  end
  for i, mod in ipairs(mods) do
    local depends = {}
    for _, id in ipairs(mod.depends) do
      depends[#depends + 1] = needed[id] and id
      if not needed[id] then
        print(("leaving out %s, which is optional for %s"):format(id, mod.id))
      end
    end
    mods[i] = tables.merge(mod, { depends = depends })
  end
  return mods, needed
end

---A name without its number, so that "runner_2", "runner_" and "runner_%d" are alike.
---@param name string
---@return string
local function stem(name)
  return (name:gsub("%%%a$", ""):gsub("%d+$", ""))
end

---The bundled games that declare something which the mods' code names, and does not itself declare.
---Loading would not show these, as a hook can name a sprite or a mode at any time.
---@param catalog Catalog
---@param own Files
---@return table<string, true>
local function mentioned(catalog, own)
  local guest <close> = problem.must(Catalog.open_guest(catalog.plugins))
  local words, ids, declarers = {}, {}, problem.relay(guest:call("catalog.declarers"))
  for name, bytes in pairs(own) do
    for word in (name:lower():find("%.lua$") and bytes or ""):gmatch("[\"']([%w_%-%%]+)%f[\"']") do
      words[stem(word)] = true
    end
  end
  for name, id in pairs(declarers) do
    local is_packed = own["mods/" .. id .. "/init.lua"] or own["mods/" .. id .. ".lua"]
    if is_packed then words[stem(naming.bare(name))] = nil end
  end
  for name, id in pairs(declarers) do
    ids[id] = ids[id] or words[stem(name)]
  end
  return ids
end

---@param plugins Plugin[]
---@return boolean
local function can_load(plugins)
  local guest <close> = Catalog.open_guest(plugins)
  return guest ~= nil
end

---The ids of the bundled games to include: those in `wanted`, and any that the rest need.
---@param mods FoundPlugin[]
---@param wanted table<string, true>
---@return string[]
local function foundations(mods, wanted)
  local kept, ids = tables.append({}, game.plugins), {}
  for i = #kept, 1, -1 do
    local plugin = table.remove(kept, i)
    if wanted[plugin.id] or not can_load(tables.join(kept, mods)) then
      table.insert(kept, i, plugin)
      table.insert(ids, 1, plugin.id)
    end
  end
  return ids
end

---The plugins whose modes the game offers: the mod if it has any, else those whose modes it
---changes, else all.
---@param catalog Catalog
---@param id string
---@param needed table<string, true>
---@return table<string, true>
local function on_offer(catalog, id, needed)
  local changed, all = {}, {}
  for _, mode in ipairs(catalog.modes) do
    if mode.mod == id then return { [id] = true } end
    if not mode.mod or needed[mode.mod] then
      all[mode.plugin] = true
      changed[mode.plugin] = changed[mode.plugin] or tables.index(mode.mods, id) and true
    end
  end
  return next(changed) and changed or all
end

---Copies a mod into the game's own files.
---@param mod FoundPlugin
---@param own Files
---@return FoundPlugin packed
local function take(mod, own)
  local root = "mods/" .. mod.id
  for name, bytes in pairs(mod.root and Source.at(mod.root, mod.origin):read("") or {}) do
    own[root .. "/" .. name] = bytes
  end
  if not mod.root then own[root .. ".lua"] = problem.must(files.read(mod.entry)) end
  return {
    id = mod.id,
    title = mod.title,
    version = mod.version,
    bundled = false,
    root = mod.root and "game/" .. root,
    entry = "game/" .. root .. (mod.root and "/init.lua" or ".lua"),
    origin = mod.id,
    depends = mod.depends,
  }
end

---@param catalog Catalog
---@param chosen FoundPlugin
---@return Shipped
return function(catalog, chosen)
  local mods, needed = with_dependencies(catalog, chosen)
  local first = tables.where(catalog.modes, "mod", chosen.id)[1] -- speaks for a silent manifest
  local own, offered = {}, on_offer(catalog, chosen.id, needed)
  local given = {
    id = game_file.id_from(chosen.id),
    title = chosen.title == chosen.id and first and text.format(first.title) or chosen.title,
    tagline = chosen.description or first and first.description and text.format(first.description),
    version = chosen.version ~= "0.0.0" and chosen.version or nil,
    author = chosen.author,
    credits = {},
    modes = {},
    mods = {},
  }
  for i, mod in ipairs(mods) do
    given.mods[i] = take(mod, own)
    given.credits[#given.credits + 1] = mod.author and { mod.title, mod.author }
  end

  given.uses = foundations(mods, tables.merge(mentioned(catalog, own), needed, offered))
  tables.append(given.uses, tables.pluck(mods, "id"))
  for _, id in ipairs(given.uses) do
    given.modes[#given.modes + 1] = offered[id] and id
  end
  return archive.of_game(own, given, catalog.options)
end
