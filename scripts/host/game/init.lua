-- Which game this is. A game's own files are at "game/" in the packaged filesystem, over the
-- engine's. Without them it is Mazewright, or a full copy of it that has a scripts/game.lua.

local data = require("native.data")
local entries = require("ui.title_entries")
local files = require("native.files")
local game_file = require("host.game.file")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local spelling = require("lib.spelling")
local system = require("native.system")
local tables = require("lib.tables")

local OWN, COPIED = "game/game.lua", "scripts/game.lua"

---What `pack` leaves in place of game.lua.
---@class Packed: GameFile
---@field mods FoundPlugin[]? Those that the game is made of, in load order.

---@class Game: GameFile
---@field id string Names the user's folder.
---@field title string
---@field menu string[]
---@field screens table<string, string>
---@field picture string? This, `music` and `icon` are paths in the packaged filesystem.
---@field given Packed As the author wrote it.
---@field is_own boolean Whether it is made of an author's own files, and so is not Mazewright.
---@field plugins FoundPlugin[] What it is made of, in load order.
---@field hidden table<string, true> The ids of those whose modes the menus do not offer.
local game = { PACKED = "packed.json" }

---Files that a game need not name, as they take the place of Mazewright's.
local USUAL = { picture = "pictures/title.png", music = "music/menu.ogg", icon = "icon.png" }

---The games of version 0.1.0. A mod may have taken the name of any other before it came.
local FIRST_GAMES = tables.set({ "dungeon", "keygate", "race" })

---The names of the folders in `home` that hold an init.lua.
---@param home string
---@return string[]
function game.modes_in(home)
  local names = {}
  for _, name in ipairs(files.list(home) or {}) do
    local is_mode = not name:find("^%.") and files.kind(("%s/%s/init.lua"):format(home, name))
    if is_mode then names[#names + 1] = name end
  end
  return names
end

---The plugin of a folder of modes/: the game's own, or else the engine's.
---@param id string
---@return FoundPlugin
function game.plugin(id)
  local root = (files.kind("game/modes/" .. id) and "game/modes/" or "scripts/modes/") .. id
  if id:find("^%.*$") or id:find("[/\\]") or files.kind(root) ~= "folder" then
    local known = tables.append(game.modes_in("game/modes"), game.modes_in("scripts/modes"))
    local message = 'the game lists the mode "%s", which is not in modes/%s'
    problem.raise(message:format(id, spelling.choices(id, known)))
  end
  -- One of the engine's games may take another's look.
  local manifest = root:find("^scripts/") and files.text(root .. "/mod.lua")
  return {
    id = id,
    title = id,
    version = system.version,
    bundled = true,
    yields = root:find("^scripts/") and not FIRST_GAMES[id] or nil,
    root = root,
    entry = root .. "/init.lua",
    origin = root,
    depends = manifest and sandbox.load(manifest, root .. "/mod.lua", {})().depends or {},
  }
end

---@param given Packed
---@return FoundPlugin[]
local function plugins_of(given)
  local plugins, taken = {}, tables.set(tables.pluck(given.mods or {}, "id"))
  local function add(ids)
    for _, id in ipairs(ids) do
      if not taken[id] then
        taken[id] = true
        local plugin = game.plugin(id)
        add(plugin.depends)
        plugins[#plugins + 1] = plugin
      end
    end
  end
  add(tables.join(given.uses, given.modes))
  return tables.append(plugins, given.mods)
end

---@param name string
---@param field string
---@param is_own boolean
---@return string
local function find_asset(name, field, is_own)
  -- An author who names an icon and mislays it must not be given Mazewright's.
  local homes = { "game/assets/", not (is_own and field == "icon") and "assets/" or nil }
  for _, home in ipairs(homes) do
    if files.kind(home .. name) == "file" then return home .. name end
  end
  local bare = name:match("^assets/(.+)")
  local hint = bare and (' (names start inside it: write "%s")'):format(bare) or ""
  return problem.raise(('"%s" is "%s", but assets/ has no such file%s'):format(field, name, hint))
end

---@param given Packed
---@return GameFile
local function own_defaults(given)
  local name = given.id or given.title or problem.raise('the game needs a "title"')
  local defaults = {
    id = game_file.id_from(name),
    title = name,
    modes = game.modes_in("game/modes"),
    menu = tables.append({}, entries.NAMES),
  }
  for _, for_makers in ipairs({ "editor", "mods" }) do
    table.remove(defaults.menu, tables.index(defaults.menu, for_makers))
  end
  for field, usual in pairs(USUAL) do
    defaults[field] = files.kind("game/assets/" .. usual) and usual
  end
  return defaults
end

---@return GameFile
local function stock_defaults()
  -- A fused game that gives no name goes by its file's, and so never shares another game's saves.
  local file = system.is_fused() and (system.executable() or ""):match("[^/]+$")
  local name = file and file:gsub("%.[Ee][Xx][Ee]$", "")
  local modes, later = {}, {} -- those that build on another must not draw it out of its place
  for _, id in ipairs(game.modes_in("scripts/modes")) do
    table.insert(files.kind(("scripts/modes/%s/mod.lua"):format(id)) and later or modes, id)
  end
  local defaults = tables.merge(require("host.game.stock"), {
    id = name or "mazewright",
    title = name or "Mazewright",
    modes = tables.append(modes, later),
  })
  for field, usual in pairs(USUAL) do
    defaults[field] = files.kind("assets/" .. usual) and usual
  end
  return defaults
end

---@param given Packed
---@param is_own boolean
---@return table fields
local function settle(given, is_own)
  local settled = tables.merge({ screens = {} }, (is_own and own_defaults or stock_defaults)(given))
  settled = tables.merge(settled, given, { given = given, is_own = is_own, hidden = {} })
  -- An author has the console until the game is packed.
  settled.console = settled.console or (is_own and not given.mods)
  settled.plugins = plugins_of(settled)
  for _, plugin in ipairs(settled.plugins) do
    local used = plugin.bundled or tables.index(settled.uses or {}, plugin.id)
    settled.hidden[plugin.id] = used and not tables.index(settled.modes, plugin.id) or nil
  end
  for field in pairs(USUAL) do
    settled[field] = settled[field] and find_asset(settled[field], field, is_own)
  end
  return settled
end

local present = {} ---@type table

---Reads what the game is, or reads it again. If that fails it raises, and nothing changes.
function game.load()
  local path, given = COPIED, {}
  if files.kind(OWN) then
    path, given = OWN, game_file.read(OWN)
  elseif files.kind("game/" .. game.PACKED) then
    path = "game/" .. game.PACKED
    given = problem.must(data.from_json(problem.must(files.text(path))))
  elseif files.kind(COPIED) then
    given = game_file.read(COPIED)
  end
  present = problem.with({ file = path }, settle, given, path ~= COPIED)
end

---Takes up the game whose own files are in a real folder or zip.
---@param path string
function game.open(path)
  local mounted, cause = system.mount(path, "game")
  if not mounted then problem.raise(("%s: %s"):format(path, cause)) end
  game.load()
end

---A number that changes when one of the game's own files does.
---@return integer
function game.stamp()
  local stamp = 0
  for _, name in ipairs({ "game.lua", "modes", "rules", "themes", "assets" }) do
    stamp = stamp * 31 + files.stamp("game/" .. name)
  end
  return stamp
end

game.load()

return setmetatable(game, {
  __index = function(_, field)
    return present[field]
  end,
})
