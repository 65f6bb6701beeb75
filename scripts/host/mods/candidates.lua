-- Finds what looks like a mod, mounts it and reads its manifest.

local files = require("native.files")
local guest = require("native.guest")
local system = require("native.system")
local tables = require("lib.tables")

---@class Candidate: Manifest, ModSummary
---@field path string Where that really is.
---@field root? string Its folder in the packaged filesystem; a single file has none.
---@field entry? string Its first Lua file there.

local candidates = {}

local OTHER_ARCHIVES = tables.set({ "7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zst" })

---What is mounted at each prefix, so that a zip is read through again only when it has changed.
---@type table<string, { path: string, stamp: integer, candidate: Candidate }>
local mounted = {}

---@param name string
---@return boolean
local function is_hidden(name)
  return name:find("^%.") ~= nil or name == "__MACOSX"
end

---Whether a file or folder in a mods folder is meant as a mod, unlike a README, say.
---@param path string
---@return boolean
function candidates.is_meant(path)
  local name = path:match("([^/]*)/*$"):lower()
  if is_hidden(name) then return false end
  local extension = name:match("%.(%w+)$")
  return system.kind(path) == "folder"
    or extension == "lua"
    or extension == "zip"
    or OTHER_ARCHIVES[extension] ~= nil
    or name:find("%.lua%.txt$") ~= nil
end

---The id of a mod that gives itself none: "My Mod (1).zip" is "my_mod".
---@param name string
---@return string
local function id_from(name)
  local stem = name:lower():gsub("%.txt$", ""):gsub("%.zip$", ""):gsub("%.lua$", "")
  local id = stem:gsub(" %(%d+%)$", ""):gsub("[^%w_%-\128-\255]+", "_")
  return id ~= "" and id or "_"
end

---The folder that holds init.lua: the top one, or the only one below it that does.
---@param folder string
---@param depth integer How far down to look.
---@return string[] roots
local function find_roots(folder, depth)
  if files.kind(folder .. "/init.lua") == "file" then return { folder } end

  local roots = {}
  if depth == 0 or files.kind(folder .. "/mod.lua") then return roots end
  for _, name in ipairs(files.list(folder) or {}) do
    local child = folder .. "/" .. name
    if not is_hidden(name) and files.kind(child) == "folder" then
      tables.append(roots, find_roots(child, depth - 1))
    end
  end
  return roots
end

---@param candidate Candidate
---@param prefix string
---@return string? refusal
local function mount(candidate, prefix)
  local is_folder = system.kind(candidate.path) == "folder"
  local extension = not is_folder and candidate.origin:lower():match("%.(%w+)$")
  if OTHER_ARCHIVES[extension] then
    return ("a .%s archive is not supported; unpack it, or make it a .zip"):format(extension)
  elseif not is_folder and extension ~= "lua" and extension ~= "zip" then
    return "a mod is a folder, or a file whose name ends in .lua or .zip"
  end

  local ok, cause = system.mount(candidate.path, prefix)
  if not ok then return cause end
  if extension == "lua" then
    candidate.entry = prefix
    return nil
  end

  local roots = find_roots(prefix, 2)
  if #roots > 1 then return "it holds several mods; put each in the mods folder by itself" end
  if #roots == 0 then
    for _, name in ipairs(not is_folder and files.list(prefix) or {}) do
      if candidates.is_meant(name) and name:lower() ~= "mod.lua" and name:find(".", 1, true) then
        return ("a mod needs an init.lua; if %s is the mod, unzip it first"):format(name)
      end
    end
    local _, why = files.read(prefix .. "/init.lua")
    return "a mod needs an init.lua (" .. tostring(why):match("[^:]*$"):sub(2) .. ")"
  end
  candidate.root, candidate.entry = roots[1], roots[1] .. "/init.lua"
  return nil
end

---@param candidate Candidate
local function read_manifest(candidate)
  local path = candidate.root and candidate.root .. "/mod.lua"
  if not path or not files.kind(path) then return end

  local reader <close> = guest.new("guest.manifest")
  local ok, found = reader:call("read", path)
  tables.assign(candidate, ok and found or { id = found.mod, problem = found })
end

---@param path string
---@param origin string
---@param prefix string
---@return Candidate
local function inspect(path, origin, prefix)
  local candidate = {
    id = id_from(origin),
    version = "0.0.0",
    origin = origin,
    path = path,
    needs = {},
    optional = {},
    conflicts = {},
  }
  local refusal = mount(candidate, prefix)
  if refusal then
    candidate.problem = { message = origin .. ": " .. refusal, status = 1 }
  else
    read_manifest(candidate)
  end
  candidate.title = candidate.title or candidate.id
  return candidate
end

---Mounts the mod at `path`, under "mods/" and its own name unless `taken` has that prefix.
---@param path string
---@param taken table<string, true> Gains the prefix.
---@return Candidate
function candidates.at(path, taken)
  local origin = path:match("([^/]*)/*$")
  if origin:find("^%.*$") then origin = (system.resolve(path) or path):match("[^/]*$") end

  local name = origin:gsub("[:\\]", "_")
  local prefix, copies = "mods/" .. name, 1
  while taken[prefix] do
    copies = copies + 1
    prefix = ("mods-%d/%s"):format(copies, name)
  end
  taken[prefix] = true

  local stamp, known = system.stamp(path), mounted[prefix]
  if not known or known.path ~= path or known.stamp ~= stamp then
    known = { path = path, stamp = stamp, candidate = inspect(path, origin, prefix) }
    mounted[prefix] = known
  end
  return tables.merge(known.candidate)
end

---Unmounts every mod whose prefix is not in `taken`.
---@param taken table<string, true>
function candidates.keep_only(taken)
  for _, prefix in ipairs(tables.names(mounted)) do
    if not taken[prefix] then
      system.unmount(prefix)
      mounted[prefix] = nil
    end
  end
end

return candidates
