-- Copies a mod into a mods folder, without losing anything that is there.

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
---@param staged string A hidden path in `folder`, so that no half-made copy is ever loaded.
---@param taken table<string, true>
---@return string[] replaced
local function put(folder, mod, staged, taken)
  must(system.make_folder(folder))
  if system.kind(mod.path) == "folder" then
    copy_tree(mod.root, staged, { files = MOST_FILES })
  else
    must(system.write_file(staged, must(system.read_file(mod.path))))
  end

  local replaced = {}
  for _, name in ipairs(must(system.list(folder))) do
    local path = folder .. "/" .. name
    if
      name == mod.origin or candidates.is_meant(path) and candidates.at(path, taken).id == mod.id
    then
      replaced[#replaced + 1] = set_aside(folder, name)
    end
  end
  must(system.rename(staged, folder .. "/" .. mod.origin))
  return replaced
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

  local staged = ("%s/.%016x.part"):format(folder, system.entropy())
  local ok, result = pcall(put, folder, mod, staged, taken)
  if not ok then
    folders.remove_staged(staged)
    return nil, ("cannot install %s: %s"):format(mod.origin, problem.from(result).message)
  end
  installed.replaced = result
  return installed
end
