-- A small game of an author's own, and its exports, with the built executable as the runtime.

local cli = require("support.cli")
local scratch = require("support.scratch")
local zip = require("support.zip")

local games = {}

games.HALL = [[
local mw = require("mazewright")
mw.mode({ id = "hall", title = "Hall", maze = { file = "hall.txt" }, rules = { mw.rules.exit() } })
]]

---The files of the game "halls", with `more` added or replaced.
function games.files(more)
  local files = {
    ["game.lua"] = 'return { id = "halls", title = "The Halls" }',
    ["modes/hall/init.lua"] = games.HALL,
    ["modes/hall/hall.txt"] = "#S.E#",
  }
  for name, bytes in pairs(more or {}) do
    files[name] = bytes
  end
  return files
end

function games.folder(more)
  return scratch.folder(games.files(more))
end

local runtimes

function games.runtimes()
  runtimes = runtimes
    or scratch.folder({
      ["linux/mazewright"] = scratch.read(cli.executable),
      ["linux/lib/extra.so"] = "a library",
      ["linux/notices.txt"] = "The libraries' licences\n",
    })
  return runtimes
end

---Runs `pack --target linux`. Returns what `cli.run` does, with the zip's `path`.
function games.try_export(source, call)
  call = call or {}
  local path = scratch.folder() .. "/out.zip"
  local words = { "pack", source, "--target", "linux", "--runtimes", games.runtimes(), "-o", path }
  local result = cli.run(table.move(words, 1, #words, 1, call))
  result.path = path
  return result
end

---Exports and unpacks. Adds the `folder`, the `executable`, and the set of its archive's `files`.
function games.export(source, id, call)
  local result = games.try_export(source, call)
  assert(result.status == 0, result.stderr)
  result.folder, result.files = scratch.folder(), {}
  result.executable = result.folder .. "/" .. id
  local unpack = "cd %s && cmake -E tar xf %s"
  assert(os.execute(unpack:format(scratch.quote(result.folder), scratch.quote(result.path))))
  for _, name in ipairs((zip.names(scratch.read(result.executable)))) do
    result.files[name] = true
  end
  return result
end

return games
