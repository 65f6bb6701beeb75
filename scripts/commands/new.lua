-- mazewright new: writes a working mod or game, from the template or as a copy of a mode.

local Catalog = require("host.catalog")
local command_line = require("host.command_line")
local files = require("native.files")
local folders = require("host.game.folders")
local game = require("host.game")
local game_file = require("host.game.file")
local problem = require("lib.problem")
local naming = require("lib.naming")
local scaffold = require("host.scaffold")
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

---Adds what an editor needs, and writes the folder.
---@param home string
---@param name string
---@param contents table<string, string>
local function write_all(home, name, contents)
  contents[".luarc.json"] = EDITOR_SETTINGS
  for _, types in ipairs({ "mazewright", "maze.lua", "gfx.lua" }) do
    scaffold.copy(contents, TYPES .. "/" .. types, ".types/" .. types)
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

  local contents, depends = scaffold.plugin(name, catalog, options)
  local quoted = {}
  for i, id in ipairs(depends) do
    quoted[i] = (" %q, "):format(id)
  end
  contents["mod.lua"] = MANIFEST:format(name, scaffold.title(name), table.concat(quoted))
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

  local plugin, depends = scaffold.plugin(name, Catalog.load(options), options)
  for _, id in ipairs(depends) do
    if not files.kind("scripts/modes/" .. id) then
      problem.raise(("%s depends on %s: export it as the mod that it is"):format(options.from, id))
    end
  end
  local uses = depends[1] and ('  uses = { "%s" },\n'):format(table.concat(depends, '", "')) or ""
  plugin["mod.lua"] = nil
  local contents =
    { ["game.lua"] = GAME:format(game_file.id_from(name), scaffold.title(name), uses) }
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
