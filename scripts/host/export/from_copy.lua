-- Makes a game of its own files in a full copy of the engine's scripts/ and assets/.

local archive = require("host.export.archive")
local data = require("native.data")
local files = require("native.files")
local game = require("host.game")
local game_file = require("host.game.file")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")

---The hashes of the files of version 0.1.0, whose manual had authors copy them all.
local RELEASED = "scripts/host/export/released.txt"

local must = problem.must

---The names of the files that are neither this engine's nor the release's. A script counts as the
---same whatever its line endings.
---@param source Source
---@param read Files
---@return string[]
local function differing(source, read)
  local released, names = must(files.text(RELEASED)), {}
  for _, name in ipairs(tables.names(read)) do
    local load = (name:find("%.lua$") or name:find("%.txt$")) and files.text or files.read
    local contents = must(load(source:path(name)))
    local hash = ("%016x"):format(data.hash(name .. "\0" .. contents))
    if
      name == "scripts/game.lua" or contents ~= load(name) and not released:find(hash, 1, true)
    then
      names[#names + 1] = name
    end
  end
  return names
end

---Sorts the files that differ into the game's own and edits of the engine.
---@param read Files
---@param names string[]
---@return Files own
---@return string[] edits
local function divide(read, names)
  local own, edits, own_modes = {}, {}, {}
  for _, name in ipairs(names) do
    local mode, font =
      name:match("^scripts/modes/([^/]+)/"), name:match("^(assets/fonts/%a+)%.ttf$")
    if mode then
      own_modes[mode] = true
    elseif
      name:find("^assets/")
      or name:find("^scripts/rules/")
      or name:find("^scripts/themes/")
    then
      own[name:gsub("^scripts/", "")] = read[name]
    elseif name ~= "scripts/game.lua" then
      edits[#edits + 1] = name
    end
    if font then own[font .. "-licence.txt"] = read[font .. "-licence.txt"] end
  end
  for name, bytes in pairs(read) do
    if own_modes[name:match("^scripts/modes/([^/]+)/")] then
      own[name:sub(#"scripts/" + 1)] = bytes
    end
  end
  return own, edits
end

---@param source Source
---@param own Files
---@param edits string[]
local function report(source, own, edits)
  local count = #tables.names(own) + (source:kind("scripts/game.lua") and 1 or 0)
  local message =
    "%s holds a full copy of the engine's scripts: taking only the game's own files (%d)"
  print(message:format(source.name, count))
  if not edits[1] then return end
  print("these edits of the engine are left out:\n  " .. table.concat(edits, "\n  "))
end

---@param source Source
---@param options table
---@return Shipped
return function(source, options)
  local read = source:read("assets", source:read("scripts"))
  source:check(read)
  local own, edits = divide(read, differing(source, read))
  report(source, own, edits)

  local modes, has_file = game.modes_in(source:path("scripts/modes")), read["scripts/game.lua"]
  local same_modes = table.concat(modes, "/") == table.concat(game.modes_in("scripts/modes"), "/")
  if not has_file and not next(own) and same_modes then return archive.of_engine(options) end

  local given = has_file and game_file.read(source:path("scripts/game.lua")) or {}
  local name = must(system.resolve(source.name)):match("[^/]*$"):gsub("%.[Zz][Ii][Pp]$", "")
  local usual = { id = game_file.id_from(name), title = name, modes = modes }
  return archive.of_game(own, tables.merge(usual, given), options)
end
