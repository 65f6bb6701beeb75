-- Reads the files that are to be packed, less what editors and version control leave among them.

local files = require("native.files")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local system = require("native.system")
local tables = require("lib.tables")

---A tree of the packaged filesystem. Reading through that, whatever it would refuse to load is
---refused now.
---@class Source
---@field root string
---@field name string As the user knows it.
---@field output string? For a real folder: the file that is being written, which may be in it.
local Source = {}
Source.__index = Source

-- Patterns of a lower-case name.
-- stylua: ignore
local LITTER = {
  "^%.", "~$", "^#.*#$", "%.sw[nop]$", "%.bak$", "%.orig$", "%.rej$", "%.tmp$", "%.iml$",
  "%.code%-workspace$", "%.sublime%-%a+$", "%.tiled%-session$", "^cvs$", "^_darcs$", "^__macosx$",
  "^thumbs%.db$", "^desktop%.ini$", "%.zip$",
}

local must = problem.must

---@param path string
---@return boolean
local function has_litter(path)
  for name in path:lower():gmatch("[^/]+") do
    for _, pattern in ipairs(name ~= "." and LITTER or {}) do
      if name:find(pattern) then return true end
    end
  end
  return false
end

---@param root string
---@param name string?
---@return Source
function Source.at(root, name)
  return setmetatable({ root = root, name = name or root }, Source)
end

---Mounts the real folder, zip or file that the command line names.
---@param options table
---@return Source
function Source.open(options)
  local self = Source.at("pack", (options.target:gsub("(.)/+$", "%1")))
  local mounted, cause = system.mount(options.target, self.root)
  if not mounted then problem.raise(("%s: %s"):format(options.target, cause)) end
  self.output = system.kind(options.target) == "folder" and options.output or nil
  return self
end

---@param name string
---@return string
function Source:path(name)
  return self.root == "" and name or self.root .. "/" .. name
end

---@param name string
---@return "file"|"folder"|nil
function Source:kind(name)
  return files.kind(self:path(name))
end

---Reads the file or folder `name`, if it is there.
---@param name string
---@param into Files?
---@return Files into
function Source:read(name, into)
  into = into or {}
  local real = self.name .. "/" .. name
  if has_litter(name) or name == "assets/source" and not self:kind("init.lua") then return into end
  local output = self.output and system.resolve(self.output)
  if output and system.resolve(real) == output then
    if must(system.read_file(real)):find("^PK") then return into end
    problem.raise(real .. " is one of the files to pack: give -o another name", problem.WRONG_USAGE)
  end
  if not utf8.len(name) then problem.raise(real .. ": the name is not UTF-8; rename the file") end

  if self:kind(name) == "folder" then
    -- Only the real folder lists its links.
    local list = self.output and system.list or files.list
    for _, child in ipairs(must(list(self.output and real or self:path(name)))) do
      local inner = name == "" and child or name .. "/" .. child
      if not self:kind(inner) and not has_litter(inner) and utf8.len(inner) then
        self:refuse(inner)
      end
      self:read(inner, into)
    end
  elseif self:kind(name) or (self.output and system.kind(real)) then
    into[name] = files.read(self:path(name)) or self:refuse(name)
  end
  return into
end

---Raises the reason that a file cannot be read.
---@param name string
---@return any never
function Source:refuse(name)
  local _, message = files.read(self:path(name))
  local cause = tostring(message):match("[^:]*$")
  return problem.raise(("cannot pack %s/%s:%s"):format(self.name, name, cause))
end

---Compiles every Lua file, as loading alone does not reach those that are required later, and looks
---for a file that one of them names but that is left out.
---@param read Files
function Source:check(read)
  for _, name in ipairs(tables.names(read)) do
    if name:lower():find("%.lua$") then
      local text = must(files.text(self:path(name)))
      sandbox.load(text, self.name .. "/" .. name, {})
      local home = self:kind("init.lua") and "" or name:match("^(.-modes/[^/]+/)")
      for path in text:gmatch("[\"']([%w_%-./~#]+)[\"']") do
        if home and has_litter(path) and self:kind(home .. path) == "file" then
          problem.raise(("%s uses %s, a name that is never packed: rename it"):format(name, path))
        end
      end
    end
  end
end

return Source
