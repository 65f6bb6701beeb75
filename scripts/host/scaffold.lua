-- The files that a new mod or game starts with: the template, or a copy of a mode.

local files = require("native.files")
local naming = require("lib.naming")
local tables = require("lib.tables")

local scaffold = {}

---Adds a packaged file, or every file under a packaged folder, to the mod.
---@param contents table<string, string> The mod's files, by path.
---@param from string
---@param to string
function scaffold.copy(contents, from, to)
  if files.kind(from) == "file" then
    contents[to] = assert((from:find("%.lua$") and files.text or files.read)(from))
    return
  end
  for _, name in ipairs(files.list(from) or {}) do
    scaffold.copy(contents, from .. "/" .. name, to == "" and name or to .. "/" .. name)
  end
end

---@param name string
---@return string
function scaffold.title(name)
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
    local title = ('%%1"%s"'):format(scaffold.title(name))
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
  scaffold.copy(contents, plugin.root or plugin.entry, plugin.root and "" or "init.lua")
  return plugin.depends
end

---Copies a file of the bundled rules, if there is one, and the folders of modules that it requires.
---@param contents table<string, string>
---@param file string
---@return boolean copied
local function copy_module(contents, file)
  local own = "rules/" .. file
  if contents[own] or not files.kind("scripts/" .. own) then return false end
  scaffold.copy(contents, "scripts/" .. own, own)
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
function scaffold.plugin(name, catalog, options)
  local mode, contents, depends = options.from and catalog:find(catalog:meant(options.from)), {}, {}
  if mode then
    depends = copy_mode(contents, catalog, mode)
    if not options.game then copy_rules(contents, mode) end
  else
    scaffold.copy(contents, "scripts/template", "")
  end
  for path, source in pairs(contents) do
    if path:find("%.lua$") then
      source = mode and without_patches(source) or source
      contents[path] = rename_mode(source, mode and naming.bare(mode.id) or "template", name)
    end
  end
  return contents, depends
end

return scaffold
