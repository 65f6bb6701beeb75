-- Joins a game's archive to the runtime of a target, in a zip that runs by itself there.

local convert = require("host.export.convert")
local gfx = require("native.gfx")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")
local zip = require("host.export.zip")

local export = {}

---A game that is ready to leave.
---@class Shipped
---@field files Files Its archive.
---@field id string Letters, digits, "_" and "-".
---@field title string
---@field version string?
---@field author string?
---@field icon string The bytes of a square PNG.
---@field catalog Catalog Of the game alone.

---What a target is given. Each is a module of this folder: a function from an Export to the files
---of the zip, and the name of the one among them that is a program.
---@class Export: Shipped
---@field runtime string The runtime's real folder.
---@field runtime_files Files What that holds, less what has been taken.
---@field take fun(name: string): string Takes a file that the runtime must have.
---@field zip fun(files: Files): string Gives the bytes of a zip, such as the archive's.

local NOTICES = "notices.txt"

---Beside the executable, as built and as installed.
local PLACES = { "/runtimes", "/../share/mazewright/runtimes" }

---The other runtimes read neither XML nor Zstandard.
local HAS_EVERY_LIBRARY = { linux = true }

local must = problem.must

---The folder of the runtime that the options ask for. Raises if there is none.
---@param options table
---@return string
function export.find_runtime(options)
  local homes = { options.runtimes }
  for i, place in ipairs(options.runtimes and {} or PLACES) do
    homes[i] = must(system.executable()):match("^(.*)[/\\]") .. place
  end
  for _, home in ipairs(homes) do
    local folder = home .. "/" .. options.system
    if system.kind(folder) == "folder" then return folder end
  end
  local advice = 'there is no %s runtime in %s: build it with "./run ports %s", or name the '
    .. "folder that holds %s/ with --runtimes"
  return problem.raise(advice:format(options.system, homes[1], options.system, options.system))
end

---@param folder string
---@param prefix string
---@param into Files
---@return Files into
local function read_folder(folder, prefix, into)
  for _, name in ipairs(must(system.list(folder))) do
    local path = folder .. "/" .. name
    if system.kind(path) == "folder" then
      read_folder(path, prefix .. name .. "/", into)
    else
      into[prefix .. name] = must(system.read_file(path))
    end
  end
  return into
end

---The licences of the runtime's libraries, and then those of the archive's fonts.
---@param libraries string
---@param files Files
---@return string
local function notices(libraries, files)
  local parts, seen = { libraries }, {}
  for _, name in ipairs(tables.names(files)) do
    if name:find("assets/fonts/[^/]+%-licence%.txt$") and not seen[files[name]] then
      parts[#parts + 1], seen[files[name]] = "A font of this game\n\n" .. files[name], true
    end
  end
  return table.concat(parts, "\n" .. ("="):rep(80) .. "\n")
end

---No runtime has libjpeg. A picture is known by its content, so each keeps its name.
---@param files Files
---@return Files
local function portable_pictures(files)
  local portable = {}
  for name, bytes in pairs(files) do
    portable[name] = must(gfx.portable(bytes))
  end
  return portable
end

---@param game Shipped
---@param runtime string From `find_runtime`.
---@param options table
function export.write(game, runtime, options)
  local runtime_files = read_folder(runtime, "", {})
  local function take(name)
    local bytes = runtime_files[name]
    runtime_files[name] = nil
    return bytes or problem.raise(("%s is not a whole runtime: it has no %s"):format(runtime, name))
  end

  local libraries = take(NOTICES)
  local files = HAS_EVERY_LIBRARY[options.system] and game.files or convert(game.files)
  local entries, program = require("host.export." .. options.system)(tables.merge(game, {
    files = portable_pictures(files),
    runtime = runtime,
    runtime_files = runtime_files,
    take = take,
    zip = function(contents)
      return zip.bytes(contents, options.output)
    end,
  }))
  entries[NOTICES] = notices(libraries, game.files)
  zip.write(options.output, entries, { program = program })
end

return export
