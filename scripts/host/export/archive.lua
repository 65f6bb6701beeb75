-- A game's archive: its own files under game/, and as much of the engine as they need.

local Catalog = require("host.catalog")
local Session = require("host.session")
local Source = require("host.export.source")
local data = require("native.data")
local defer = require("lib.defer")
local files = require("native.files")
local game = require("host.game")
local gfx = require("native.gfx")
local icon = require("host.export.icon")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")
local trial = require("host.asset_trial")
local window = require("native.window")
local zip = require("host.export.zip")

local archive = {}

local FONTS = { "title", "body", "bold" }

local engine = Source.at("")

---Gives a game that runs alone this engine's font for each role that it has none for.
---@param packed Files
function archive.add_fonts(packed)
  for _, role in ipairs(FONTS) do
    local font, licence =
      "assets/fonts/" .. role .. ".ttf", "assets/fonts/" .. role .. "-licence.txt"
    local home = packed["game/" .. font] and "game/" or ""
    if not packed[home .. font] then
      packed[font], packed[licence] = problem.must(files.read(font)), files.read(licence)
    end
    if not packed[home .. licence] then print(("warning: %s has no %s"):format(font, licence)) end
  end
end

---Loads the game that is open, starts each of its modes, and reads their hand-made levels.
---@param options table
---@return Catalog
local function try(options)
  local catalog = Catalog.load({ user = options.user, alone = true })
  for _, mod in ipairs(catalog.mods) do
    if mod.problem then error(mod.problem, 0) end
  end
  trial.demand(catalog)
  -- A damaged font would otherwise first show itself on a player's screen.
  problem.must(window.open({ offscreen = true, width = 16, height = 16 }))
  for _, font in ipairs(FONTS) do
    problem.with({}, gfx.measure, "", { font = font })
  end
  local modes = catalog:offered()
  if not modes[1] then problem.raise("the game has no mode: put one in modes/NAME/init.lua") end
  for _, mode in ipairs(modes) do
    local session <close> = Session.start(catalog, { mode = mode.id, headless = true })
    session:ask("inspect.read_levels")
  end
  return catalog
end

---Those whose text a replay keeps, or `new` copies.
local PLUGINS = tables.set({ "modes", "rules", "themes", "template" })
local LONG_STRING = "%[=*%[[^@]" -- in which a line may only look like a comment

---Drops what only a modder would read, which is a quarter of the scripts. Lines keep their numbers.
---@param packed Files
function archive.drop_notes(packed)
  for name, source in pairs(packed) do
    local folder = name:match("^scripts/(%w+)/.*%.lua$")
    if folder == "types" then
      packed[name] = nil
    elseif folder and not PLUGINS[folder] and not source:find(LONG_STRING) then
      packed[name] = ("\n" .. source):gsub("\n *%-%-[- ][^\n]*", "\n"):sub(2)
    end
  end
end

---The engine's files that the open game needs.
---@return Files
local function engine_files()
  local packed = {}
  for _, name in ipairs(problem.must(files.list("scripts"))) do
    if name ~= "modes" and not name:find(".", 1, true) then
      engine:read("scripts/" .. name, packed)
    end
  end
  if not tables.index(game.menu, "mods") then archive.drop_notes(packed) end
  for _, plugin in ipairs(game.plugins) do
    if plugin.entry:find("^scripts/") then engine:read(plugin.root, packed) end
  end

  local guest <close> = problem.must(Catalog.open_guest(game.plugins))
  local used = problem.relay(guest:call("catalog.stock_assets"))
  for _, path in pairs({ game.picture, game.music, game.icon }) do
    if path and path:find("^assets/") then used[path] = true end
  end
  for _, name in ipairs(files.list("assets/sounds") or {}) do
    used["assets/sounds/" .. name] = name:find("^ui_") and true or used["assets/sounds/" .. name]
  end
  for path in pairs(used) do
    engine:read(path, packed)
  end
  return packed
end

---@param packed Files
---@param png string
---@param catalog Catalog
---@return Shipped
local function shipped(packed, png, catalog)
  archive.add_fonts(packed)
  local about = tables.pick(game, "id", "title", "version", "author")
  return tables.merge(about, { icon = png, files = packed, catalog = catalog })
end

---The game that is running, whole.
---@param options table
---@return Shipped
function archive.of_engine(options)
  local catalog = try(options)
  return shipped(engine:read("assets", engine:read("scripts")), icon.read(), catalog)
end

---@param own Files
---@param given GameFile|Packed
---@param options table
---@return Shipped
function archive.of_game(own, given, options)
  own[game.PACKED] = data.to_json(tables.merge({ mods = {} }, given))
  local staged <close> = zip.stage(own, options.output)
  local _ <close> = defer(system.unmount, "game")
  game.open(staged.path)
  local catalog = try(options)

  local packed, png = engine_files(), game.icon and icon.read() or icon.draw(catalog)
  if not game.icon then own["assets/icon.png"] = png end
  for name, bytes in pairs(own) do
    local mode = name:match("^modes/([^/]+)/")
    if not mode or tables.index(game.modes, mode) or game.hidden[mode] then
      packed["game/" .. name] = bytes
    end
  end
  return shipped(packed, png, catalog)
end

return archive
