-- Zips whose bytes depend on their files' names and contents alone.

local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")

local zip = {}

---Bytes by path.
---@alias Files table<string, string>

---@param files Files
---@param program string?
---@return table[]
local function listed(files, program)
  local list = {}
  for i, name in ipairs(tables.names(files)) do
    list[i] = { name, files[name], program = name == program }
  end
  return list
end

---Writes what the user asked for, and says so.
---@param path string
---@param files Files
---@param how { program: string?, engine: string? } The file that can be run; an executable to fuse.
function zip.write(path, files, how)
  local list = listed(files, how.program)
  problem.must(system.write_zip(path, list, how.engine))
  print(("wrote %s: %d %s"):format(path, #list, #list == 1 and "file" or "files"))
end

---Writes a zip beside `output`, which lasts until the variable that holds it is closed.
---@param files Files
---@param output string
---@return { path: string }
function zip.stage(files, output)
  local path = ("%s.%016x.zip"):format(output:match("^.*[/\\]") or "", system.entropy())
  local written, message = system.write_zip(path, listed(files))
  if not written then
    problem.raise((tostring(message):gsub((path:gsub("%p", "%%%0")), { [path] = output })))
  end
  return setmetatable({ path = path }, {
    __close = function()
      system.remove(path)
    end,
  })
end

---@param files Files
---@param output string As for `stage`.
---@return string
function zip.bytes(files, output)
  local staged <close> = zip.stage(files, output)
  return problem.must(system.read_file(staged.path))
end

return zip
