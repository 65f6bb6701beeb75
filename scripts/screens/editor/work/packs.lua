--- A pack of levels as a mod: `pack.lua` lists the levels, and `init.lua` makes a campaign of them.
local Level = require("levels.level")
local defer = require("lib.defer")
local files = require("native.files")
local folders = require("host.game.folders")
local game_file = require("host.game.file")
local guests = require("screens.editor.guests")
local homes = require("screens.editor.work.homes")
local library = require("screens.library")
local naming = require("lib.naming")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")

local packs = {}

local ROOT = "editing/pack"
local LONGEST_ID = 40

local MANIFEST = [[
return {
  id = %q,
  title = %q,
  version = "1.0.0",
  api = 1,
%s}
]]

local ENTRY = [[
-- A pack of levels. The level editor keeps pack.lua and levels/, and spares your changes here.

local mw = require("mazewright")
local pack = require("pack")

mw.mode({
  id = %q,
  title = pack.title,
  description = { text = "{count} hand-made {count|level|levels}.", count = #pack.stages },
  extends = pack.game,
  pack = true,
  stages = pack.stages,
})
]]

local LIST = [[
return {
  format = 1,
  title = %q,
  game = %q,
  stages = {
%s  },
}
]]

--- The mods that the game and the levels' things are from, as a line of the manifest.
---@param contents Contents
---@return string
local function dependencies(contents)
  local mods = tables.set({ library.catalog:find(contents.mode).mod })
  for _, level in ipairs(contents.levels) do
    for _, thing in ipairs(level.things) do
      mods[thing.kind:match("^(.*):") or false] = true
    end
  end
  local quoted = {}
  for i, id in ipairs(tables.names(mods)) do
    quoted[i] = ("%q"):format(id)
  end
  return quoted[1] and ("  depends = { %s },\n"):format(table.concat(quoted, ", ")) or ""
end

--- All the files of a pack.
---@param contents Contents
---@param folder string which gives the mod its id
---@return Files made by path
---@return string[] names of each level's file
function packs.files(contents, folder)
  local id, made, lines, names = packs.id_of(folder), {}, {}, {}
  local stages = guests.ask("editor.filing.write_stages", contents.mode, contents.levels)
  for number, stage in ipairs(stages) do
    local name = ("levels/%d.%s"):format(number, stage.extension)
    local wrap = stage.wrap and (", wrap = %q"):format(stage.wrap) or ""
    made[folder .. "/" .. name], names[number] = stage.text, name
    lines[number] = ("    { maze = { file = %q%s } },\n"):format(name, wrap)
  end
  made[folder .. "/mod.lua"] = MANIFEST:format(id, contents.title, dependencies(contents))
  made[folder .. "/init.lua"] = ENTRY:format(id)
  made[folder .. "/pack.lua"] = LIST:format(contents.title, contents.mode, table.concat(lines))
  return made, names
end

---@param folder string
---@return string
function packs.id_of(folder)
  return game_file.id_from(folder:match("[^/\\]*$"))
end

--- A folder among the player's mods, with a name that no mod or mode has.
---@param title string
---@return string
function packs.new_folder(title)
  local parent, taken = folders.own_mods(library.options), {}
  for _, each in ipairs({ library.catalog.plugins, library.catalog.mods, library.catalog.modes }) do
    for _, id in ipairs(tables.pluck(each, "id")) do
      taken[naming.bare(id):lower()] = true
    end
  end
  problem.must(system.make_folder(parent))
  parent = problem.must(system.resolve(parent))
  local stem = game_file.id_from(title):sub(1, LONGEST_ID):gsub("^%d", "pack-%0")
  local id, count = stem, 1
  while taken[id] or system.kind(parent .. "/" .. id) do
    count = count + 1
    id = ("%s-%d"):format(stem, count)
  end
  return parent .. "/" .. id
end

--- The files that are a person's to change.
---@param folder string
---@return table<string, true>
function packs.code_of(folder)
  return { [folder .. "/init.lua"] = true, [folder .. "/mod.lua"] = true }
end

--- The folder or zip of the pack that a path stands for, if it could be one.
---@param path string
---@return string?
function packs.at(path)
  if system.kind(path) == "folder" or path:lower():find("%.zip$") then return path end
  local folder, name = path:match("^(.-)[/\\]?([^/\\]*)$")
  return name == "pack.lua" and (folder ~= "" and folder or ".") or nil
end

--- Where an installed mode is, if it is a pack that the editor can open.
---@param mode CatalogMode
---@return string?
function packs.of_mode(mode)
  local mod = mode.pack and tables.where(library.catalog.plugins, "id", mode.mod)[1]
  if not (mod and mod.root and files.kind(mod.root .. "/pack.lua")) then return nil end
  if mod.chosen then return library.options.mod end
  for _, folder in ipairs(folders.mods(library.options)) do
    if system.kind(folder .. "/" .. mod.origin) then return folder .. "/" .. mod.origin end
  end
  return nil
end

---@param path string
---@return PackReading
local function read(path)
  local mounted, cause = system.mount(path, ROOT)
  if not mounted then problem.raise(("%s: %s"):format(path, cause)) end
  local _ <close> = defer(system.unmount, ROOT)
  for _, name in ipairs(tables.append({ "." }, (files.list(ROOT)))) do
    local root = name == "." and ROOT or ROOT .. "/" .. name
    local may_be = name == "." or system.kind(path) == "file" -- a zip may wrap it in a folder
    if may_be and files.kind(root .. "/pack.lua") then
      return guests.ask("editor.filing.read_pack", root)
    end
  end
  return problem.raise(path .. " is no pack of levels: it has no pack.lua")
end

--- Raises a problem if it cannot be read. One in a zip has no home, and is saved as a new pack.
---@param path string
---@return Contents contents
---@return WorkHome? home
function packs.open(path)
  local reading = read(path)
  local contents = { mode = reading.game, levels = reading.levels, title = reading.title }
  if system.kind(path) ~= "folder" or path:find("^/dropped/") and system.page("address") then
    return contents
  end
  local folder, found = problem.must(system.resolve(path)), {}
  local listed = tables.append({ "mod.lua", "init.lua", "pack.lua" }, reading.names)
  for _, name in ipairs(system.list(folder .. "/levels") or {}) do
    listed[#listed + 1] = not name:find("%.orig$") and "levels/" .. name or nil
  end
  for _, name in ipairs(listed) do
    found[folder .. "/" .. name] = system.read_file(folder .. "/" .. name)
  end
  local made, names = packs.files(contents, folder)
  -- Files that a person has listed otherwise cannot stand in for those that the editor writes.
  if not Level.alike(names, reading.names) or reading.shares_files then
    for each, bytes in pairs(made) do
      made[each] = (bytes == found[each] or packs.code_of(folder)[each]) and bytes or nil
    end
  end
  return contents, homes.new(folder, "pack", found, made)
end

return packs
