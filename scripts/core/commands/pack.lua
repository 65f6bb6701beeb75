-- mazewright pack: zips a mod or a whole game, after checking that it loads.

local Catalog = require("core.host.catalog")
local Session = require("core.host.session")
local files = require("native.files")
local problem = require("core.problem")
local request = require("core.host.request")
local sandbox = require("core.sandbox")
local system = require("native.system")
local tables = require("core.tables")
local trial = require("core.media.trial")

local PREFIX = "pack"

-- What editors, version control and file managers leave, as patterns of a lower-case name.
-- stylua: ignore
local LITTER = {
  "^%.", "~$", "^#.*#$", "%.sw[nop]$", "%.bak$", "%.orig$", "%.rej$", "%.tmp$", "%.iml$",
  "%.code%-workspace$", "%.sublime%-%a+$", "%.tiled%-session$", "^cvs$", "^_darcs$", "^__macosx$",
  "^thumbs%.db$", "^desktop%.ini$", "%.zip$",
}

local must = problem.must

---@param name string
---@return boolean
local function is_litter(name)
  for _, pattern in ipairs(LITTER) do
    if name:lower():find(pattern) then return true end
  end
  return false
end

---@param path string
---@return boolean
local function has_litter(path)
  for name in path:gmatch("[^/]+") do
    if name ~= "." and is_litter(name) then return true end
  end
  return false
end

---Reads the file or folder `name` of the source into `packed`. It goes through the packaged
---filesystem, so whatever that would refuse to load is refused now.
---@param options table
---@param name string
---@param packed table<string, string>
local function gather(options, name, packed)
  local real, path = options.target .. "/" .. name, PREFIX .. "/" .. name
  local output = system.resolve(options.output)
  if output and system.resolve(real) == output then
    if must(system.read_file(real)):find("^PK") then return end
    problem.raise(real .. " is one of the files to pack: give -o another name", problem.WRONG_USAGE)
  end
  if not utf8.len(name) then problem.raise(real .. ": the name is not UTF-8; rename the file") end

  if files.kind(path) == "folder" then
    for _, child in ipairs(must(system.list(real))) do
      local inner = name == "" and child or name .. "/" .. child
      if not is_litter(child) then gather(options, inner, packed) end
    end
    return
  end

  local bytes, message = files.read(path)
  if not bytes then
    problem.raise(("cannot pack %s:%s"):format(real, tostring(message):match("[^:]*$")))
  end
  packed[name] = bytes
end

---Compiles every Lua file, as loading alone does not reach those that are required later. What is
---tried is the folder, so a file that is named there and left out here would go unnoticed.
---@param folder string
---@param packed table<string, string>
local function check_syntax(folder, packed)
  for _, name in ipairs(tables.names(packed)) do
    if name:lower():find("%.lua$") then
      local source = must(files.text(PREFIX .. "/" .. name))
      sandbox.load(source, folder .. "/" .. name, {})
      for path in source:gmatch("[\"']([%w_%-./~#]+)[\"']") do
        if
          not name:find("^scripts/core/")
          and has_litter(path)
          and files.kind(PREFIX .. "/" .. path) == "file"
        then
          problem.raise(("%s uses %s, a name that is never packed: rename it"):format(name, path))
        end
      end
    end
  end
end

---Loads the mod, with the mods that it depends on, and starts each of its modes.
---@param options table
local function check_mod(options)
  local catalog = Catalog.load(tables.merge(options, { mod_path = options.target }))
  local id = nil
  for _, mod in ipairs(catalog.mods) do
    if mod.chosen and mod.problem then error(mod.problem, 0) end
    if mod.chosen then id = mod.id end
  end
  trial.demand(catalog)
  for _, mode in ipairs(catalog.modes) do
    if mode.mod == id then
      Session.start(catalog, request.headless({ target = mode.id })):close()
    end
  end
end

---A game's scripts replace these, so only another process can try them.
---@param options table
local function check_game(options)
  local words = { must(system.executable()), "mods", "--data", options.target }
  tables.append(words, options.user and { "--user", options.user })
  if system.run(table.unpack(words)) ~= 0 then
    problem.raise(("the game in %s does not load, so it was not packed"):format(options.target))
  end
end

---@param options table
---@return table<string, string> packed
local function gather_mod(options)
  local packed = {}
  gather(options, "", packed)
  check_syntax(options.target, packed)
  check_mod(options)
  return packed
end

---@param options table
---@return table<string, string> packed
local function gather_game(options)
  local packed = {}
  gather(options, "scripts", packed)
  for _, name in ipairs(must(system.list(options.target .. "/assets"))) do
    if name ~= "source" and not is_litter(name) then gather(options, "assets/" .. name, packed) end
  end
  check_syntax(options.target, packed)
  check_game(options)
  trial.demand_files(packed, PREFIX)

  -- The packed game must run alone, so it takes any font that it lacks from this one.
  for _, role in ipairs({ "title", "body", "bold" }) do
    local font, licence =
      "assets/fonts/" .. role .. ".ttf", "assets/fonts/" .. role .. "-licence.txt"
    if not files.kind(PREFIX .. "/" .. font) then
      packed[font], packed[licence] = must(files.read(font)), files.read(licence)
    end
  end
  return packed
end

---@param options table
---@return integer status
return function(options)
  local folder = options.target
  if system.kind(folder) ~= "folder" then
    local advice = "%s is not a folder: give the path of the one that holds init.lua, or a game"
    problem.raise(advice:format(folder))
  end
  if options.output == "-" then
    problem.raise("pack cannot write to standard output: give -o a file", problem.WRONG_USAGE)
  end
  must(system.mount(folder, PREFIX))

  local is_mod = files.kind(PREFIX .. "/init.lua") == "file"
  if not is_mod and not (files.kind(PREFIX .. "/scripts") and files.kind(PREFIX .. "/assets")) then
    problem.raise(folder .. " holds neither a mod (init.lua) nor a game (scripts/ and assets/)")
  end
  if is_mod and options.fuse then
    local advice = "--fuse takes a whole game, and %s is a mod; put it in a game's scripts/modes/"
    problem.raise(advice:format(folder), problem.WRONG_USAGE)
  end

  local packed, list = (is_mod and gather_mod or gather_game)(options), {}
  if options.system then
    local icon = packed["assets/icon.png"]
    local game = { id = "mazewright", title = "Mazewright", version = system.version, icon = icon }
    require("core.export").write(options, game, packed)
    return 0
  end
  for i, name in ipairs(tables.names(packed)) do
    list[i] = { name, packed[name] }
  end
  must(system.write_zip(options.output, list, options.fuse and must(system.executable())))
  print(("wrote %s: %d %s"):format(options.output, #list, #list == 1 and "file" or "files"))
  return 0
end
