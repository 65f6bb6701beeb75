-- Copies a mod into a mods folder, without losing anything that is there.

local bind = require("lib.bind")
local candidates = require("host.mods.candidates")
local files = require("native.files")
local folders = require("host.game.folders")
local problem = require("lib.problem")
local system = require("native.system")

local MOST_FILES = 20000 -- as in an archive

local must = problem.must

---Copies through the packaged filesystem, which follows no link and bounds the depth.
---@param from string
---@param to string A real path.
---@param budget { files: integer }
local function copy_tree(from, to, budget)
  must(system.make_folder(to, true))
  for _, name in ipairs(must(files.list(from))) do
    budget.files = budget.files - 1
    if budget.files < 0 then problem.raise(("it holds over %d files"):format(MOST_FILES)) end

    local kind = not name:find("^%.") and files.kind(from .. "/" .. name)
    if kind == "folder" then
      copy_tree(from .. "/" .. name, to .. "/" .. name, budget)
    elseif kind == "file" then
      must(system.write_file(to .. "/" .. name, must(files.read(from .. "/" .. name))))
    end
  end
end

---@param folder string
---@param name string
---@return string path Where it now is.
local function set_aside(folder, name)
  local shelf, copies = folder .. "/.replaced", 1
  must(system.make_folder(shelf))
  local path = shelf .. "/" .. name
  while system.kind(path) do
    copies = copies + 1
    path = ("%s/%d-%s"):format(shelf, copies, name)
  end
  must(system.rename(folder .. "/" .. name, path))
  return path
end

---@param folder string
---@param mod Candidate
---@param taken table<string, true>
---@param replaced string[] Gains the paths of what is set aside.
---@param staged string
local function put(folder, mod, taken, replaced, staged)
  must(system.make_folder(folder))
  if system.kind(mod.path) == "folder" then
    copy_tree(mod.root, staged, { files = MOST_FILES })
  else
    must(system.write_file(staged, must(system.read_file(mod.path))))
  end

  for _, name in ipairs(must(system.list(folder))) do
    local path = folder .. "/" .. name
    if
      name == mod.origin or candidates.is_meant(path) and candidates.at(path, taken).id == mod.id
    then
      replaced[#replaced + 1] = set_aside(folder, name)
    end
  end
end

---@param folder string
---@param path string
---@return { id: string, title: string, replaced: string[] }? installed
---@return string? message
return function(folder, path)
  local taken = {}
  local mod = candidates.at(path, taken)
  if mod.problem then return nil, problem.format(mod.problem) end

  local installed = { id = mod.id, title = mod.title, replaced = {} }
  local source, home = system.resolve(path) or path, system.resolve(folder)
  if source == system.resolve(folder .. "/" .. mod.origin) then return installed end
  if home and (home .. "/"):sub(1, #source + 1) == source .. "/" then
    return nil, mod.origin .. " holds the mods folder itself, so it cannot be copied there"
  end

  local write = bind(put, folder, mod, taken, installed.replaced)
  local ok, raised = pcall(folders.stage, folder, mod.origin, write)
  if ok then return installed end
  return nil, ("cannot install %s: %s"):format(mod.origin, problem.from(raised).message)
end
