-- mazewright new: writes a working mod, from the template or as a copy of a mode.

local Catalog = require("core.host.catalog")
local command_line = require("core.host.command_line")
local files = require("native.files")
local folders = require("core.host.folders")
local problem = require("core.problem")
local registry = require("core.plugins.registry")
local system = require("native.system")
local tables = require("core.tables")

local TYPES = "scripts/core/types"

local MANIFEST = [[
return {
  id = %q,
  title = %q,
  version = "0.1.0",
  api = 1,
  depends = {%s},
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

---Copies a mode's plugin, and the bundled rules that it uses. A mod's own rule hides a bundled one
---of the same name, so editing the copies changes this mod alone.
---@param contents table<string, string>
---@param catalog Catalog
---@param mode CatalogMode
---@return string[] depends
local function copy_mode(contents, catalog, mode)
  local plugin ---@type Plugin
  for _, candidate in ipairs(catalog.plugins) do
    if candidate.id == mode.plugin then plugin = candidate end
  end
  copy(contents, plugin.root or plugin.entry, plugin.root and "" or "init.lua")

  local requires = {}
  for _, rule in ipairs(mode.rules) do
    local path, own = ("scripts/rules/%s.lua"):format(rule), ("rules/%s.lua"):format(rule)
    if files.kind(path) and not contents[own] then
      copy(contents, path, own)
      requires[#requires + 1] = ('require("rules.%s")\n'):format(rule)
    end
  end
  if requires[1] then
    local note = "-- This mod's own copies of the rules, which stand in for the bundled ones.\n"
    contents["init.lua"] = note .. table.concat(requires) .. "\n" .. contents["init.lua"]
  end
  return plugin.depends
end

---Writes under a hidden name first, so that a failure leaves no half of a mod.
---@param home string
---@param name string
---@param contents table<string, string>
local function write_all(home, name, contents)
  local staged = ("%s/.%016x.part"):format(home, system.entropy())
  local done, raised = pcall(function()
    for path, bytes in pairs(contents) do
      problem.must(system.make_folder((staged .. "/" .. path):match("^(.*)/"), true))
      problem.must(system.write_file(staged .. "/" .. path, bytes))
    end
    problem.must(system.rename(staged, home .. "/" .. name))
  end)
  if done then return end
  folders.remove_staged(staged)
  error(raised, 0)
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
---@param catalog Catalog
local function check_name(name, folder, catalog)
  problem.with({ status = problem.WRONG_USAGE }, registry.check_id, name, "a mod's name")
  if system.kind(folder) then
    problem.raise(folder .. " is there already, and is left as it is: choose another name")
  end
  for _, other in
    ipairs(tables.append(tables.append({ { id = "mazewright" } }, catalog.plugins), catalog.mods))
  do
    if other.id:lower() == name:lower() then
      problem.raise(
        ('"%s" is taken by %s: choose another name'):format(name, other.origin or "the game")
      )
    end
  end
end

---@param options table
---@return integer status
return function(options)
  local name, home = options.target, folders.own_mods(options)
  local folder, contents, depends = home .. "/" .. name, {}, {}
  local made, message = system.make_folder(home, options.mods ~= nil)
  if not made then
    problem.raise(message --[[@as string]])
  end
  local catalog = Catalog.load(options)
  check_name(name, folder, catalog)

  local mode = options.from and catalog:find(options.from)
  if mode then
    for i, id in ipairs(copy_mode(contents, catalog, mode)) do
      depends[i] = (" %q, "):format(id)
    end
  else
    copy(contents, "scripts/template", "")
  end
  for path, source in pairs(contents) do
    if path:find("%.lua$") then
      source = mode and without_patches(source) or source
      contents[path] = rename_mode(source, mode and registry.bare(mode.id) or "template", name)
    end
  end

  contents["mod.lua"] = MANIFEST:format(name, title_for(name), table.concat(depends))
  contents[".luarc.json"] = EDITOR_SETTINGS
  for _, types in ipairs({ "mazewright", "maze.lua", "gfx.lua" }) do
    copy(contents, TYPES .. "/" .. types, ".types/" .. types)
  end
  write_all(home, name, contents)

  system.write(folder .. "\n")
  advise(options, name)
  return 0
end
