-- mazewright pack: zips a mod or a game, or exports it, after checking that it loads.

local Catalog = require("host.catalog")
local Session = require("host.session")
local Source = require("host.export.source")
local archive = require("host.export.archive")
local data = require("native.data")
local export = require("host.export")
local from_copy = require("host.export.from_copy")
local from_mod = require("host.export.from_mod")
local game = require("host.game")
local game_file = require("host.game.file")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")
local trial = require("host.asset_trial")
local zip = require("host.export.zip")

local OWN_FOLDERS = { "modes", "rules", "themes", "assets" }

local must = problem.must

---Loads the mod, with the mods that it depends on, and starts each of its modes.
---@param options table
---@return Catalog
---@return FoundPlugin
local function try_mod(options)
  local catalog = Catalog.load(tables.merge(options, { mod_path = options.target }))
  local chosen = tables.where(catalog.mods, "chosen", true)[1] ---@type any
  if chosen.problem then error(chosen.problem, 0) end
  trial.demand(catalog)
  for _, mode in ipairs(tables.where(catalog.modes, "mod", chosen.id)) do
    local session <close> = Session.start(catalog, { mode = mode.id, headless = true })
    session:ask("inspect.read_levels", true)
  end
  return catalog, chosen
end

---@param source Source
---@param options table
---@return Shipped|{ files: Files }
local function pack_mod(source, options)
  if options.fuse then
    local advice = "--fuse takes a whole game, and %s is a mod; put it in a game's modes/, or give "
      .. "--target"
    problem.raise(advice:format(source.name), problem.WRONG_USAGE)
  end
  local read = source:read("")
  source:check(read)
  if options.system then return from_mod(try_mod(options)) end
  try_mod(options)
  return { files = read }
end

---Names a problem's file as the author knows it.
---@param source Source
---@param action function
---@return any
local function in_folder(source, action, ...)
  local done, result = pcall(action, ...)
  if done then return result end
  local found = problem.from(result)
  local name = found.file and (found.file:match("^game/(.*)") or found.file:match("^pack/(.*)"))
  if name then found.file = source.name .. "/" .. (name == game.PACKED and "game.lua" or name) end
  error(found, 0)
end

---@param source Source
---@param options table
---@return Shipped
local function pack_game(source, options)
  source:read("game.lua") -- which must not be the output
  local own, given = {}, game_file.read(source:path("game.lua"))
  for _, name in ipairs(OWN_FOLDERS) do
    source:read(name, own)
  end
  source:check(own)
  if source:kind("mods") then print("leaving out mods/: a mod in modes/ is part of the game") end
  return archive.of_game(own, given, options)
end

---An archive that `pack` made is packed again on this engine.
---@param source Source
---@param options table
---@return Shipped
local function pack_again(source, options)
  local own = Source.at(source:path("game"), source.name):read("")
  return archive.of_game(own, must(data.from_json(own[game.PACKED])), options)
end

---A full copy's scripts replace these, so only another process can try them.
---@param source Source
---@param options table
---@return Shipped|{ files: Files }
local function pack_copy(source, options)
  if options.system then return from_copy(source, options) end
  local read = source:read("assets", source:read("scripts"))
  source:check(read)
  local words = { must(system.executable()), "mods", "--data", options.target }
  tables.append(words, options.user and { "--user", options.user })
  if system.run(table.unpack(words)) ~= 0 then
    problem.raise(("the game in %s does not load, so it was not packed"):format(options.target))
  end
  trial.demand_files(read, source.root)
  archive.add_fonts(read)
  return { files = read }
end

---@param options table
local function check_options(options)
  local function refuse(message)
    problem.raise(message, problem.WRONG_USAGE)
  end
  if options.output == "-" then refuse("pack cannot write to standard output: give -o a file") end
  if options.fuse and options.system then refuse("give --fuse or --target, not both") end
  if options.runtimes and not options.system then refuse("--runtimes is for use with --target") end
  local ending = options.system and options.output:lower():match("%.(%a+)$")
  if ending == "exe" or ending == "html" then
    refuse(
      ("an export is a zip, with the .%s inside: give -o a name that ends in .zip"):format(ending)
    )
  end
  local file = options.system and ("/" .. options.target):match("/(%a+)%.lua$")
  if file == "game" or file == "mod" or file == "init" then
    refuse(options.target .. " is only a part: give the folder that holds it")
  end
  local output = system.resolve(options.output)
  if output and output == system.resolve(options.target) then
    refuse(options.output .. " is what is being packed: give -o another name")
  end
end

---@param options table
---@return Shipped
local function pack(options)
  local name, kind = options.target, system.kind(options.target)
  local extension = kind == "file" and name:lower():match("%.(%a+)$")
  if extension == "lua" and options.system then return from_mod(try_mod(options)) end
  if kind ~= "folder" and extension ~= "zip" then
    local advice = "%s is not a folder: give the path of the one that holds init.lua, or a game"
    problem.raise(advice:format(name))
  end

  local source = Source.open(options)
  if source:kind("init.lua") == "file" then return pack_mod(source, options) end
  if source:kind("game.lua") == "file" and not source:kind("scripts/screens") then
    return in_folder(source, pack_game, source, options)
  end
  if source:kind("game/" .. game.PACKED) then return pack_again(source, options) end
  if source:kind("scripts") and source:kind("assets") then return pack_copy(source, options) end
  return problem.raise(name .. " holds neither a mod (init.lua) nor a game (game.lua)")
end

---@param options table
---@return integer status
return function(options)
  check_options(options)
  local runtime = options.system and export.find_runtime(options)
  local packed = pack(options)
  if runtime then
    export.write(packed, runtime, options)
  else
    zip.write(options.output, packed.files, { engine = options.fuse and must(system.executable()) })
  end
  return 0
end
