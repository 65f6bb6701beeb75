-- The host's knowledge of what can be played: the mods that load, and the modes that they declare.

local data = require("native.data")
local files = require("native.files")
local game = require("host.game")
local guests = require("native.guest")
local mods = require("host.mods")
local problem = require("lib.problem")
local naming = require("lib.naming")
local spelling = require("lib.spelling")
local tables = require("lib.tables")

---@class CatalogMode
---@field id string
---@field mod string?
---@field plugin string The id of the plugin that declares it, bundled or not.
---@field rules string[]
---@field timed boolean The Relaxed setting would change it.
---@field mods string[] Every mod that has a hand in it.
---@field title Text
---@field description Text?
---@field help Text[]
---@field picture string?
---@field card string?
---@field ways mw.WayDef[]
---@field measure mw.Measure
---@field words table<string, string>?
---@field levels integer? How many stages it lists.
---@field players { min: integer, max: integer }
---@field coop boolean?
---@field match mw.MatchDef?
---@field campaign boolean?
---@field pack boolean? It is levels for another mode.
---@field daily boolean? It has a stage for the daily seeds.
---@field options CatalogOption[]
---@field actions string[]
---@field turns boolean some level is played in `step`
---@field free boolean some level is played in `free`
---@field music string? Its theme's.
---@field seedless boolean? The menus are not to speak of its seed.

---@class CatalogOption: mw.Option
---@field key string As "quota.percent".
---@field hidden boolean? The menus are not to offer it.
---@field empty Text? What a menu shows for no text.

---@class CatalogMod: ModSummary
---@field bundled boolean?
---@field modes string[]? Those it had declared before it failed.

---@class Catalog
---@field options table
---@field plugins FoundPlugin[] Those that load, in order.
---@field mods CatalogMod[] Those that load, in order; then the rest.
---@field modes CatalogMode[]
---@field extras Extras
---@field slips Problem[] Likely mistakes in mods that load.
local Catalog = {}
Catalog.__index = Catalog

---Where an export whose files cannot change keeps `Catalog:printed()`, to start without a guest.
Catalog.PRINTED = "scripts/host/catalog.bin"

---@param guest native.Guest
---@param plugin Plugin
---@return Problem?
local function load_into(guest, plugin)
  local ok, found = guest:call("loading.load", plugin)
  if ok then return nil end
  if not plugin.bundled then found.mod = plugin.id end
  return found
end

---A guest with `plugins` loaded. If one fails there is no guest, for it may have left a mess.
---@param plugins Plugin[]
---@param recorded table<string, string>? A replay's files.
---@return native.Guest? guest
---@return Problem? problem
function Catalog.open_guest(plugins, recorded)
  local guest = guests.new("guest")
  local ok, raised = guest:call("loading.begin", recorded)
  local found = not ok and raised or nil
  for _, plugin in ipairs(plugins) do
    found = found or load_into(guest, plugin)
  end
  if not found then return guest end
  guest:close()
  return nil, found
end

---Drops a plugin, and those that cannot do without it.
---@param self Catalog
---@param culprit Plugin
---@param failed CatalogMod[]
---@param details { problem: Problem?, modes: string[]? }
local function drop(self, culprit, failed, details)
  local place = tables.index(self.plugins, culprit)
  if not place then return end
  table.remove(self.plugins, place)
  failed[#failed + 1] = tables.merge(culprit, details)

  for _, plugin in ipairs(tables.append({}, self.plugins)) do
    local index = tables.index(plugin.depends, culprit.id)
    if index and tables.index(plugin.optional or {}, culprit.id) then
      table.remove(plugin.depends, index)
    elseif index then
      local message = ("it needs %s, which did not load"):format(culprit.id)
      drop(self, plugin, failed, { problem = { message = message, mod = plugin.id, status = 1 } })
    end
  end
end

---Raises if game.lua names a screen or a skin that nothing declares.
---@param self Catalog
local function check_names(self)
  local function check(what, name, declared)
    local names = tables.pluck(declared, "name")
    if tables.index(names, name) then return end
    local message = 'there is no %s "%s": declare it with mw.%s in a mode%s'
    problem.raise(message:format(what, name, what, spelling.hint(name, names)))
  end
  for _, replaced in ipairs(tables.names(game.screens)) do
    check("screen", game.screens[replaced], self.extras.screens)
  end
  if type(game.skin) == "string" then check("skin", game.skin, self.extras.skins) end
end

---Whether `plugin` fails in the same way with no other mods than those that it depends on.
---@param plugins Plugin[]
---@param plugin Plugin
---@param found Problem
---@return boolean
local function fails_alone(plugins, plugin, found)
  local needed, few = { [plugin.id] = true }, {}
  for i = #plugins, 1, -1 do
    if needed[plugins[i].id] or plugins[i].bundled then
      needed = tables.merge(needed, tables.set(plugins[i].depends))
      table.insert(few, 1, plugins[i])
    end
  end
  local _ <close>, again = Catalog.open_guest(few)
  return again ~= nil and problem.format(again) == problem.format(found)
end

---Loads the plugins into `guest`, and drops those that fail. A failure can leave a mess in memory
---or in a dependency, so it stops short of dropping one that may only have tripped over that.
---@param self Catalog
---@param guest native.Guest
---@param failed CatalogMod[]
---@return boolean clean Whether none failed.
local function sift(self, guest, failed)
  local clean, messy, place = true, false, 1
  while self.plugins[place] do
    local plugin = self.plugins[place]
    local found = load_into(guest, plugin)
    if found then
      local doubtful = messy or (not clean and found.limit == "memory")
      if doubtful and not fails_alone(self.plugins, plugin, found) then break end
      local unloaded, modes = guest:call("loading.unload")
      drop(self, plugin, failed, { problem = found, modes = unloaded and modes or {} })
      clean, messy = false, messy or plugin.depends[1] ~= nil
      if not unloaded then break end
    else
      place = place + 1
    end
  end
  return clean
end

---Asks a guest that has every plugin what they declare. A mod that fails only now is dropped.
---@param self Catalog
---@param guest native.Guest
---@param failed CatalogMod[]
local function read_contents(self, guest, failed)
  local ok, contents = guest:call("catalog.describe")
  if not ok then
    local culprit = tables.where(self.plugins, "id", contents.mod)[1]
    if not culprit or culprit.bundled then error(contents, 0) end
    return drop(self, culprit, failed, { problem = contents })
  end
  tables.assign(self, contents)
  local searched, slips = guest:call("catalog.slips")
  self.slips = searched and slips or {}
end

---Finds the mods and tries each. Only a fault in the game's own scripts is raised.
---@param options table The command line's.
---@return Catalog
function Catalog.load(options)
  local found, skipped = mods.discover(tables.merge({ mod_path = options.mod }, options))
  local self = setmetatable({ options = options, plugins = found }, Catalog)
  local failed, is_alone = {}, #found == #game.plugins and not skipped[1]
  if is_alone and files.kind(Catalog.PRINTED) then
    tables.assign(self, data.decode(problem.must(files.read(Catalog.PRINTED))))
  end
  while not self.modes do
    local guest <close> = problem.must(Catalog.open_guest({}))
    if sift(self, guest, failed) then read_contents(self, guest, failed) end
  end

  self.mods = tables.join(tables.where(found, "bundled", false), failed, skipped)
  if not failed[1] then problem.with({ file = "game/game.lua" }, check_names, self) end
  return self
end

---All that was learnt by loading the plugins.
---@return string bytes
function Catalog:printed()
  return data.encode(tables.pick(self, "modes", "extras", "slips"))
end

---The modes that are there to be played, and not only to be built on.
---@return CatalogMode[]
function Catalog:offered()
  local modes = {}
  for _, mode in ipairs(self.modes) do
    if not game.hidden[mode.plugin] then modes[#modes + 1] = mode end
  end
  return modes
end

---Says on standard error which mods did not load and why, and what looks wrong in the rest.
function Catalog:report()
  for _, slip in ipairs(self.slips) do
    print("warning: " .. problem.format(slip))
  end
  for _, mod in ipairs(self.mods) do
    if mod.problem then
      print(("skipping %s: %s"):format(mod.origin, problem.format(mod.problem)))
    end
  end
end

---Raises why there is no such mode. A mod that is not loaded is known to have it only if the mode
---goes by the mod's name, or was declared before the mod failed. Any other such mod may have it.
---@param self Catalog
---@param name string
---@param ids string[]
local function explain_missing(self, name, ids)
  local suspects, any_broken = {}, false
  for _, mod in ipairs(self.mods) do
    local has_it = mod.id:lower() == name:match("^[^:]*"):lower()
      or naming.match(name, mod.modes or {}, "mode")
    if mod.problem and has_it then
      problem.raise(('"%s" cannot be played, because %s did not load'):format(name, mod.origin))
    elseif mod.disabled and has_it then
      problem.raise(('"%s" is in a mod that is turned off: turn it on under Mods'):format(name))
    elseif mod.problem or mod.disabled then
      local state = mod.problem and ", which did not load" or ", which is turned off under Mods"
      suspects[#suspects + 1], any_broken = mod.origin .. state, any_broken or mod.problem ~= nil
    end
  end

  local message = ('there is no mode "%s"%s'):format(name, spelling.choices(name, ids))
  if suspects[1] then
    message = message .. "; it may be in " .. table.concat(suspects, ", or in ")
  end
  problem.raise(message, any_broken and problem.BAD_CONTENT or problem.WRONG_USAGE)
end

---A name from the command line, made full if it is that of a mod's mode and of a game that yields.
---@generic Name: string?
---@param name Name
---@return Name
function Catalog:meant(name)
  local bundled = tables.where(self.modes, "id", name)[1]
  if not (bundled and tables.where(self.plugins, "id", bundled.plugin)[1].yields) then
    return name
  end
  local others = tables.pluck(self.modes, "id")
  table.remove(others, tables.index(others, name))
  return naming.match(bundled.id, others, "mode") or name
end

---The mode that a player means by `name`.
---@param name string
---@return CatalogMode
function Catalog:find(name)
  local ids = tables.pluck(self.modes, "id")
  local id = naming.match(name, ids, "mode")
  if not id then explain_missing(self, name, ids) end
  return self.modes[tables.index(ids, id)]
end

return Catalog
