-- mazewright new: writes a working mod or game, from the template or as a copy of a mode.

local Catalog = require("host.catalog")
local command_line = require("host.command_line")
local files = require("native.files")
local folders = require("host.game.folders")
local game = require("host.game")
local game_file = require("host.game.file")
local problem = require("lib.problem")
local naming = require("lib.naming")
local system = require("native.system")
local tables = require("lib.tables")

local TYPES = "scripts/types"

local MANIFEST = [[
return {
  id = %q,
  title = %q,
  version = "0.1.0",
  api = 1,
  depends = {%s},
}
]]

local GAME = [[
-- What the game is. Every field but the title can be left out: see "A game" in the manual.
return {
  id = %q, -- names the executable and the players' saves: keep it once you have shipped
  title = %q,
  tagline = "Find your way",
  version = "0.1.0",
%s  -- author = "Your name",
  -- credits = { { "Music", "A friend" } },
  -- picture = "title.png", -- this, the music and the icon are files in assets/
  -- music = "title.ogg",
  -- icon = "icon.png",
  -- skin = { backdrop = "#101c14", accent = "#9be26b" },
  -- menu = { "continue", "play", "settings", "quit" },
}
]]

local EDITOR_SETTINGS = [[
{
  "runtime.version": "Lua 5.4",
  "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable" },
  "workspace.library": [".types"]
}
]]

---Adds a packaged file, or every file under a packaged folder, to the mod.
---@param contents table<string, string> The mod's files, by path.
---@param from string
---@param to string
local function copy(contents, from, to)
  if files.kind(from) == "file" then
    contents[to] = assert((from:find("%.lua$") and files.text or files.read)(from))
    return
  end
  for _, name in ipairs(files.list(from) or {}) do
    copy(contents, from .. "/" .. name, to == "" and name or to .. "/" .. name)
  end
end

---@param name string
---@return string
local function title_for(name)
  return (name:gsub("[_-]+", " "):gsub("^%l", string.upper))
end

---Gives the mode `old` the new mod's name, where its id and title are written out plainly.
---@param source string
---@param old string
---@param name string
---@return string
local function rename_mode(source, old, name)
  local id = "(%f[%w_]id%s*=%s*)[\"']" .. old:gsub("%p", "%%%0") .. "[\"']"
  local renamed = source:gsub("%.mode%s*%(?%s*%b{}", function(call)
    local with_id, found = call:gsub(id, ('%%1"%s"'):format(name), 1)
    local title = ('%%1"%s"'):format(title_for(name))
    with_id = with_id:gsub("\n *card = [^\n]*", "", 1) -- a copy has a card of its own
    return found > 0 and with_id:gsub("(%f[%w_]title%s*=%s*)([\"'])[^\n\\]-%2", title, 1) or call
  end)
  return renamed
end

---Puts a copy's patches in comments, or they would change other modes a second time.
---@param source string
---@return string
local function without_patches(source)
  local function disable(call)
    return "-- Left to the original mod:\n-- " .. call:gsub("\n", "\n-- ") .. "\n"
  end
  return (("\n" .. source):gsub("%f[^\n] *[%w_]+%.patch%s*%b()", disable):sub(2))
end

---Copies a mode's plugin.
---@param contents table<string, string>
---@param catalog Catalog
---@param mode CatalogMode
---@return string[] depends
local function copy_mode(contents, catalog, mode)
  local plugin = tables.where(catalog.plugins, "id", mode.plugin)[1]
  copy(contents, plugin.root or plugin.entry, plugin.root and "" or "init.lua")
  return plugin.depends
end

---Copies a file of the bundled rules, if there is one, and the folders of modules that it requires.
---@param contents table<string, string>
---@param file string
---@return boolean copied
local function copy_module(contents, file)
  local own = "rules/" .. file
  if contents[own] or not files.kind("scripts/" .. own) then return false end
  copy(contents, "scripts/" .. own, own)
  contents[own] = contents[own]:gsub('require%("([%w_.]+)"%)', function(name)
    if name == "mazewright" then return nil end
    copy_module(
      contents,
      name:find(".", 1, true) and name:gsub("%.", "/") .. ".lua" or name .. "/init.lua"
    )
    return ('require("rules.%s")'):format(name)
  end)
  return true
end

---Copies the bundled rules that a mode uses. A mod's own rule hides a bundled one of the same name,
---so editing the copies changes this mod alone.
---@param contents table<string, string>
---@param mode CatalogMode
local function copy_rules(contents, mode)
  local requires = {}
  for _, rule in ipairs(mode.rules) do
    if copy_module(contents, rule .. ".lua") then
      requires[#requires + 1] = ('require("rules.%s")\n'):format(rule)
    end
  end
  if requires[1] then
    local note = "-- This mod's own copies of the rules, which stand in for the bundled ones.\n"
    contents["init.lua"] = note .. table.concat(requires) .. "\n" .. contents["init.lua"]
  end
end

---The files of a plugin that declares the mode `name`.
---@param name string
---@param catalog Catalog
---@param options table
---@return table<string, string> contents
---@return string[] depends
local function start_plugin(name, catalog, options)
  local mode, contents, depends = options.from and catalog:find(catalog:meant(options.from)), {}, {}
  if mode then
    depends = copy_mode(contents, catalog, mode)
    if not options.game then copy_rules(contents, mode) end
  else
    copy(contents, "scripts/template", "")
  end
  for path, source in pairs(contents) do
    if path:find("%.lua$") then
      source = mode and without_patches(source) or source
      contents[path] = rename_mode(source, mode and naming.bare(mode.id) or "template", name)
    end
  end
  return contents, depends
end

---Adds what an editor needs, and writes the folder.
---@param home string
---@param name string
---@param contents table<string, string>
local function write_all(home, name, contents)
  contents[".luarc.json"] = EDITOR_SETTINGS
  for _, types in ipairs({ "mazewright", "maze.lua", "gfx.lua" }) do
    copy(contents, TYPES .. "/" .. types, ".types/" .. types)
  end
  folders.stage(home, name, function(staged)
    for path, bytes in pairs(contents) do
      problem.must(system.make_folder((staged .. "/" .. path):match("^(.*)/"), true))
      problem.must(system.write_file(staged .. "/" .. path, bytes))
    end
  end)
end

---Says how to play the new mod, or what it still needs.
---@param options table
---@param name string
local function advise(options, name)
  local catalog = Catalog.load(options)
  if not pcall(catalog.find, catalog, name .. ":" .. name) then
    catalog:report()
    return print(('Edit its init.lua: it does not yet declare a mode "%s".'):format(name))
  end
  local words = { "mazewright", "play", name, options.mods and "--mods", options.mods }
  print("Edit its init.lua, and play it with: " .. command_line(words))
end

---@param name string
---@param folder string
---@param taken { id: string, origin: string?, yields: boolean? }[]
local function check_name(name, folder, taken)
  problem.with({ status = problem.WRONG_USAGE }, naming.check_id, name, "the name")
  if system.kind(folder) then
    problem.raise(folder .. " is there already, and is left as it is: choose another name")
  end
  for _, other in ipairs(tables.append({ { id = "mazewright" } }, taken)) do
    if other.id:lower() == name:lower() and not other.yields then
      problem.raise(
        ('"%s" is taken by %s: choose another name'):format(name, other.origin or "the game")
      )
    end
  end
end

---@param options table
local function new_mod(options)
  local name, home = options.target, folders.own_mods(options)
  problem.must(system.make_folder(home, options.mods ~= nil))
  local catalog = Catalog.load(options)
  local taken = tables.join(catalog.plugins, catalog.mods)
  check_name(name, home .. "/" .. name, taken)

  local contents, depends = start_plugin(name, catalog, options)
  local quoted = {}
  for i, id in ipairs(depends) do
    quoted[i] = (" %q, "):format(id)
  end
  contents["mod.lua"] = MANIFEST:format(name, title_for(name), table.concat(quoted))
  write_all(home, name, contents)

  system.write(home .. "/" .. name .. "\n")
  advise(options, name)
end

---A game's folder goes where the author is, or where the name leads.
---@param options table
local function new_game(options)
  local folder = options.target:gsub("[/\\]+$", "")
  local home, name = folder:match("^(.-)([^/\\]*)$")
  home = home == "" and "." or home
  check_name(name, folder, {})

  local plugin, depends = start_plugin(name, Catalog.load(options), options)
  for _, id in ipairs(depends) do
    if not files.kind("scripts/modes/" .. id) then
      problem.raise(("%s depends on %s: export it as the mod that it is"):format(options.from, id))
    end
  end
  local uses = depends[1] and ('  uses = { "%s" },\n'):format(table.concat(depends, '", "')) or ""
  plugin["mod.lua"] = nil
  local contents = { ["game.lua"] = GAME:format(game_file.id_from(name), title_for(name), uses) }
  for path, bytes in pairs(plugin) do
    contents[("modes/%s/%s"):format(name, path)] = bytes
  end
  write_all(home, name, contents)
  problem.must(system.make_folder(folder .. "/assets", true))

  system.write(folder .. "\n")
  game.open(folder)
  Catalog.load({ user = options.user, alone = true }):report()
  local command = command_line({ "mazewright", "play", "--data", folder })
  print(("Edit its game.lua and modes/%s/init.lua, and play it with: %s"):format(name, command))
end

---@param options table
---@return integer status
return function(options)
  (options.game and new_game or new_mod)(options)
  return 0
end
