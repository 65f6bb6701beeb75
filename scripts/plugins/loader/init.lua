-- Loads plugins into this guest, each in an environment of its own.

local assets = require("plugins.assets")
local compat = require("plugins.compat")
local context = require("plugins.context")
local exports = require("plugins.loader.exports")
local files = require("native.files")
local log = require("plugins.log")
local plugins = require("plugins")
local problem = require("lib.problem")
local random = require("plugins.random")
local registry = require("plugins.registry")
local reliance = require("plugins.reliance")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local sources = require("plugins.sources")
local spelling = require("lib.spelling")
local strict = require("lib.strict")
local tables = require("lib.tables")
local watch = require("plugins.loader.watch")

local loader = {}

---@type table<Plugin, { environment: table, modules: table<string, any>, copies: table }>
local loaded = {}

---The modules of other mods that the loading plugin has reached, by path.
---@type table<string, { owner: Plugin, changed: fun(): boolean }>
local reached = {}

local KIB_WORTH_WEIGHING = 8 << 10
local STOCK_SECONDS = 10 -- a browser counts the time on the wall, however busy its device is

local LOADING = {} -- marks a module that has begun to load and not finished

---@param listed string[]?
---@return string[] names The Lua files among them, without their ending.
local function modules_in(listed)
  local names = {}
  for _, file in ipairs(listed or {}) do
    names[#names + 1] = file:match("^([^.].*)%.lua$")
  end
  return names
end

local TOPICS = modules_in(files.list("scripts/plugins/api"))

---The `mw` of one plugin. Each has its own, so none can spoil another's.
---@param plugin Plugin
---@return table
local function new_api(plugin)
  local mw = {}
  for _, topic in ipairs(TOPICS) do
    require("plugins.api." .. topic)(mw, plugin)
  end
  return strict(mw, "mw")
end

---@param plugin Plugin
---@param path string
---@return any
local function run_file(plugin, path)
  local modules = loaded[plugin].modules
  if modules[path] == LOADING then
    problem.raise(path .. " requires itself, by way of this line")
  end
  if modules[path] == nil then
    local text = problem.must(sources.text(path))
    local chunk = sandbox.load(text, path, loaded[plugin].environment)
    reliance.read(plugin, text)
    modules[path] = LOADING
    local value = chunk()
    modules[path] = value == nil or value
  end
  if context.plugin and context.plugin ~= plugin then
    reached[path] = reached[path] or { owner = plugin, changed = watch(modules[path]) }
  end
  return modules[path]
end

---@param plugin Plugin
---@param name string
---@return any
local function require_for(plugin, name)
  local owner, module = assets.owner(plugin, schema.expect(name, "string", "a module's name"))
  local stem = module:gsub("%.", "/")
  if owner.root and not ("/" .. stem):find("[/\\][/\\]") then
    for _, path in ipairs({ stem .. ".lua", stem .. "/init.lua" }) do
      if sources.exists(owner.root .. "/" .. path) then
        local value = run_file(owner, owner.root .. "/" .. path)
        return owner == plugin and value or exports.copy(value, loaded[plugin].copies)
      end
    end
  end
  local hint = spelling.hint(name, { "mazewright" })
  problem.raise(
    ('there is no module "%s": %s has no %s.lua%s'):format(name, owner.origin, stem, hint)
  )
end

---@param plugin Plugin
local function prepare(plugin)
  local mw, own_random = new_api(plugin), random.new(random.seed(plugin.id))
  local environment = sandbox.environment({
    require = function(name)
      return name == "mazewright" and mw or require_for(plugin, name)
    end,
    print = log.print,
    random = function(low, high)
      return (context.rule and context.rule.random or context.carving or own_random)(low, high)
    end,
  }, not plugin.bundled and plugin.id or nil)
  loaded[plugin] = { environment = environment, modules = {}, copies = {} }
end

---@param plugin Plugin
---@param paths string[]
local function load_files(plugin, paths)
  prepare(plugin)
  reached = {}
  plugins.begin(plugin)
  for _, id in ipairs(plugin.depends) do
    reliance.add(plugin, id)
  end
  for _, path in ipairs(paths) do
    context.newer = compat.is_newer(path)
    run_file(plugin, path)
  end
  context.newer = false
  plugins.settle()
  for _, module in pairs(reached) do
    if module.changed() then reliance.note_change(module.owner) end
  end
  context.plugin, reached = nil, {}
end

---Loads the bundled rules and themes, which every other plugin builds on. A game's own follow the
---engine's, but one of the same name takes its place.
function loader.load_bundled()
  for _, kind in ipairs({ "rules", "themes" }) do
    local id, home = "scripts/" .. kind, "game/" .. kind
    local function load_from(root, paths)
      load_files(
        { id = id, bundled = true, root = root, entry = root, origin = root, depends = {} },
        paths
      )
    end
    local own, paths, released, added = modules_in(sources.list(home)), {}, {}, {}
    local replaced = {}
    for _, name in ipairs(modules_in(sources.list(id))) do
      local path = ("%s/%s.lua"):format(id, name)
      local list = compat.is_newer(path) and paths or released -- first, so that they can give way
      if list == released and tables.index(own, name) then
        sources.read[path] = "" -- which keeps its place in the order for a replay
        path, replaced[name] = ("%s/%s.lua"):format(home, name), true
      end
      list[#list + 1] = path
    end
    tables.append(paths, released)
    for _, name in ipairs(own) do
      if not replaced[name] then added[#added + 1] = ("%s/%s.lua"):format(home, name) end
    end
    local is_stock = not sources.recorded and #added == #own
    sandbox.unhurried(is_stock and STOCK_SECONDS or 0, load_from, id, paths)
    if added[1] then load_from(home, added) end
  end
end

---@param plugin Plugin
function loader.load(plugin)
  local before = collectgarbage("count")
  registry.mark()
  if not plugin.bundled then registry.add("plugin", plugin.id, plugin) end
  load_files(plugin, { plugin.entry })
  if collectgarbage("count") - before > KIB_WORTH_WEIGHING then
    collectgarbage()
    plugin.mebibytes = math.floor((collectgarbage("count") - before) / 1024)
  end
end

---The tables that hold a plugin's globals and modules.
---@param plugin Plugin
---@return table?
function loader.belongings(plugin)
  return loaded[plugin]
end

---Takes back what the last plugin had declared when it failed, so that others can be tried. What it
---did through the functions of its dependencies stays done.
---@return string[] modes The names of those that it had.
function loader.unload()
  local plugin, modes = context.plugin, registry.revert().mode or {}
  plugins.begin(nil)
  if plugin then loaded[plugin] = nil end
  for _, mode in ipairs(registry.all("mode")) do
    while mode.patches[1] and mode.patches[#mode.patches].plugin == plugin do
      table.remove(mode.patches)
    end
  end
  return modes
end

return loader
