-- Temporary files, and the facts of the build, for every kind of spec.

local lfs = require("lfs")

local scratch = {}

---The project's folder.
scratch.project = lfs.currentdir()

---The build folder under test.
scratch.build = os.getenv("MW_BUILD") or scratch.project .. "/build"

scratch.sanitized = os.getenv("MW_SANITIZE") == "1"

local root
local made = 0

---Quotes a word for the shell.
function scratch.quote(word)
  return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

function scratch.read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

function scratch.exists(path)
  return lfs.attributes(path) ~= nil
end

---Writes a file, making its folders. Returns the path.
function scratch.write(path, bytes)
  for slash in path:gmatch("()/") do
    lfs.mkdir(path:sub(1, slash))
  end
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(bytes))
  return path
end

---A new folder that lasts until the specs end, holding `files`: { ["a/b.lua"] = text }.
function scratch.folder(files)
  if not root then
    local shell <close> = assert(io.popen("mktemp -d"))
    root = assert(shell:read("l"))
  end
  made = made + 1
  local folder = root .. "/" .. made
  assert(lfs.mkdir(folder))
  for name, bytes in pairs(files or {}) do
    scratch.write(folder .. "/" .. name, bytes)
  end
  return folder
end

---A new file, alone in its folder. Returns the path.
function scratch.file(name, bytes)
  return scratch.write(scratch.folder() .. "/" .. name, bytes)
end

---Seconds of real time, for benchmarks.
function scratch.now()
  local date <close> = assert(io.popen("date +%s.%N"))
  return date:read("n")
end

---The path of a new script that runs a shell command with these words, and then its own arguments.
function scratch.launcher(command, ...)
  for _, word in ipairs({ ... }) do
    command = command .. " " .. scratch.quote(word)
  end
  local path = scratch.file("launch", ('#!/bin/sh\nexec %s "$@"\n'):format(command))
  assert(os.execute("chmod +x " .. scratch.quote(path)))
  return path
end

---How many seeds a test should try: `count`, or a twentieth of it under the sanitizers.
function scratch.seeds(count)
  return scratch.sanitized and math.ceil(count / 20) or count
end

---The path of `name` in the folder of outside test data, or nil if it is not there.
function scratch.shared(name)
  local path = (os.getenv("MW_SHARED") or scratch.project .. "/../shared") .. "/" .. name
  return scratch.exists(path) and path or nil
end

---The words to put before a command so that file permissions bind it, as they do not bind root.
function scratch.unprivileged()
  if lfs.attributes(scratch.folder(), "uid") ~= 0 then return {} end
  return { "setpriv", "--inh-caps=-dac_override", "--bounding-set=-dac_override" }
end

function scratch.clean()
  if not root then return end
  local folder = scratch.quote(root)
  os.execute(("chmod -R u+w %s; rm -rf %s"):format(folder, folder))
  root = nil
end

return scratch
