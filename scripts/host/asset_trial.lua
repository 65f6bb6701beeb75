-- Tries pictures and sounds before anyone plays: for `check`, `pack` and `mods`.

local Catalog = require("host.catalog")
local files = require("native.files")
local game = require("host.game")
local media = require("media")
local problem = require("lib.problem")
local tables = require("lib.tables")

local trial = {}

local PICTURES = tables.set({ "png", "jpg", "jpeg", "gif", "bmp", "webp", "tga", "tif", "tiff" })
local SOUNDS = tables.set({ "ogg", "wav", "mp3", "opus", "flac", "aif", "aiff", "m4a" })

---Where a script first gives the name of a file, with or without its folders.
---@param packed table<string, string>
---@param name string
---@return string? file
---@return integer? line
local function mention(packed, name)
  for _, file in ipairs(tables.names(packed)) do
    local text = file:find("%.lua$") and packed[file] or ""
    for at, quoted in text:gmatch("()[\"']([^\"'\n]+%.%w+)[\"']") do
      ---@cast at -string, +integer
      if ("/" .. name):sub(-#quoted - 1) == "/" .. quoted then
        return file, select(2, text:sub(1, at):gsub("\n", "")) + 1
      end
    end
  end
end

---What an author's game gives the menus, which no plugin declares.
---@return Asset[]
local function menu_assets()
  if not game.is_own then return {} end
  local list, scripts = {}, { ["game/game.lua"] = files.text("game/game.lua") }
  local function add(use, path)
    if not path then return end
    local file, line = mention(scripts, path)
    list[#list + 1] = { use = use, path = path, file = file, line = line }
  end
  add("picture", game.picture)
  add("picture", game.icon)
  add("music", game.music)
  for _, name in ipairs(files.list("game/assets/sounds") or {}) do
    add("effect", name:find("^ui_%a+%.%w+$") and "game/assets/sounds/" .. name)
  end
  return list
end

---@param catalog Catalog
---@return Asset[]
---@return string[] replacers The mods that use `mw.replace`.
function trial.declared(catalog)
  local guest <close> = problem.must(Catalog.open_guest(catalog.plugins))
  local declared, replacers = problem.relay(guest:call("catalog.assets"))
  return tables.append(declared, menu_assets()), replacers
end

---@param declared Asset[]
---@param wanted fun(asset: Asset): boolean?
---@return MediaFault[]
local function faults_of(declared, wanted)
  local faults = {}
  for _, asset in ipairs(declared) do
    faults[#faults + 1] = wanted(asset) and media.try(asset) or nil
  end
  return faults
end

---What is wrong with the assets of any mod.
---@param catalog Catalog
---@return MediaFault[]
function trial.of_mods(catalog)
  return faults_of(catalog.mods[1] and trial.declared(catalog) or {}, function(asset)
    return asset.mod ~= nil
  end)
end

---Prints every fault, and raises unless all are harmless.
---@param faults MediaFault[]
local function judge(faults)
  local bad = {}
  for _, fault in ipairs(faults) do
    print((fault.harmless and "warning: " or "") .. problem.format(fault))
    if not fault.harmless then bad[fault.path] = true end
  end
  local paths = tables.names(bad)
  if paths[1] then problem.raise("cannot use " .. table.concat(paths, ", ")) end
end

---Raises if an asset cannot be used: one of the game's, of a mod that the command line names, or of
---a mod that such a one needs.
---@param catalog Catalog
---@param mode CatalogMode? Adds the mods that have a hand in it.
function trial.demand(catalog, mode)
  local declared, replacers = trial.declared(catalog)
  local mods = tables.set(mode and tables.append(replacers, mode.mods) or {})
  for i = #catalog.plugins, 1, -1 do
    local plugin = catalog.plugins[i] --[[@as FoundPlugin]]
    if mods[plugin.id] or plugin.chosen then
      mods = tables.merge(mods, tables.set(plugin.depends), { [plugin.id] = true })
    end
  end
  judge(faults_of(declared, function(asset)
    if asset.mod then return mods[asset.mod] end
    -- Without --data these come from the executable's own archive, which no user edits.
    return catalog.options.data ~= nil or not asset.path:find("^assets/")
  end))
end

---The same for a game whose scripts cannot be asked what they declare. A file counts if a script
---names it or if it stands in for one of the engine's; any other only earns a warning.
---@param packed table<string, string> The game's files.
---@param root string Where they are mounted.
function trial.demand_files(packed, root)
  local faults = {}
  for _, name in ipairs(tables.names(packed)) do
    local ending = name:lower():match("%.(%w+)$")
    local use = PICTURES[ending] and "picture"
      or SOUNDS[ending] and (name:find("^assets/sounds/") and "effect" or "music")
    local fault = use and media.try({ use = use, path = root .. "/" .. name })
    if fault then
      fault.message, fault.path = fault.message:gsub("^" .. root .. "/", ""), name
      fault.file, fault.line = mention(packed, name)
      fault.harmless = not (fault.file or files.kind(name))
      faults[#faults + 1] = fault
    end
  end
  judge(faults)
end

return trial
