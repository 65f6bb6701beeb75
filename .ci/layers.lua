-- Fails if a `require` in the scripts points back or crosses the sandbox, or if a plugin requires
-- what a mod could not. From the project's folder:
--
--   lua5.4 .ci/layers.lua $(find scripts -name '*.lua')

-- Every folder of scripts/, and the side of the sandbox that it runs on. Each may require only
-- itself and those above it, so no two can require each other, unless one stands `beside` another.
local LAYERS = {
  { "lib", "both" },
  { "levels/tiled", "both" },
  { "levels/picture", "both" },
  { "levels", "both" },
  { "levels/write", "both" },
  { "media", "both" },
  { "ui", "both" },

  { "plugins", "guest" },
  { "plugins/compose", "guest" },
  { "plugins/api", "guest" },
  { "plugins/loader", "guest" },
  { "sim", "guest" },
  { "sim/movement", "guest" },
  { "sim/methods", "guest" },
  { "sim/world", "guest" },
  { "solve/bot", "guest" },
  { "solve/search", "guest" },
  { "solve", "guest" },
  { "view", "guest" },
  { "guest/driver", "guest" },
  { "guest/live", "guest" },
  { "guest/editor", "guest" },
  { "guest", "guest" },

  { "ui/widgets", "host" },
  { "host/game", "host" },
  { "host/keeping", "host" },
  { "host/mods", "host" },
  { "host", "host" },
  { "host/check", "host" },
  { "host/export/windows", "host" },
  { "host/export", "host" },
  { "screens/editor/edits", "host" },
  { "screens", "host" },
  { "screens/editor", "host", beside = "screens" },
  { "screens/editor/work", "host", beside = "screens" },
  { "commands", "host" },
}

-- The root of each plugin, from which its own requires start.
local PLUGINS = { "^rules/", "^themes/", "^template/", "^modes/[^/]+/" }

-- As in engine/script/bindings/modules.c.
local HOST_NATIVES = { guest = true, input = true, system = true, window = true, workers = true }

-- What a file reaches when its source cannot show it.
local DECLARED = { ["screens/live.lua"] = "screens." }

local layers = {}
for rank, layer in ipairs(LAYERS) do
  local peer = layers[layer.beside]
  layers[layer[1]] = { folder = layer[1], side = layer[2], rank = peer and peer.rank or rank }
end

---@param path string
---@return string?
local function read(path)
  local file <close> = io.open(path)
  return file and file:read("a")
end

---Where the comment or string that begins at `at` ends, if one does.
---@param source string
---@param at integer
---@return integer?
local function end_of_quoted(source, at)
  local level = source:match("^%-%-%[(=*)%[", at) or source:match("^%[(=*)%[", at)
  if level then return select(2, source:find("]" .. level .. "]", at, true)) end
  local quote = source:match("^[\"']", at)
  if not quote then return select(2, source:find("^%-%-[^\n]*", at)) end
  repeat
    local step = source:sub(at, at) == "\\" and 2 or 1
    at = assert(source:find("[\\" .. quote .. "]", at + step))
  until source:sub(at, at) == quote
  return at
end

---@class RequireUse
---@field line integer
---@field name string? The module; or if it is computed, how its name begins; nil if not even that.
---@field computed boolean

---Every use of the global `require`, wherever it stands.
---@param source string
---@return RequireUse[]
local function uses_in(source)
  local uses, at = {}, 1
  while at <= #source do
    local word = source:match("^%.%.+", at) or source:match("^[.:]?[%w_]+", at)
    local after = (word and at + #word - 1 or end_of_quoted(source, at) or at) + 1
    if word == "require" and not source:find("^%s*=[^=]", after) then
      local _, name, rest = source:match("^%s*%(?%s*([\"'])(.-)%1%s*(%.?)", after)
      local line = select(2, source:sub(1, at):gsub("\n", "")) + 1
      uses[#uses + 1] = { line = line, name = name, computed = rest ~= "" }
    end
    at = after
  end
  return uses
end

---The file that a module's name leads to from `root`, as the engine looks for it.
---@param root string
---@param name string
---@return string?
local function file_of(root, name)
  local stem = root .. name:gsub("%.", "/")
  for _, path in ipairs({ stem .. ".lua", stem .. "/init.lua" }) do
    if read("scripts/" .. path) then return path end
  end
  return nil
end

---The folders that a use may reach. A computed one may be any module of the folder that it names.
---@param use RequireUse
---@return string[]
local function folders_of(use)
  if not use.computed then return { (file_of("", use.name) or ""):match("^(.*)/") } end
  local folders = { use.name:gsub("%.", "/"):match("^(.*)/") }
  for _, layer in ipairs(LAYERS) do
    local is_child = folders[1] and layer[1]:match("^(.*)/") == folders[1]
    if is_child and read("scripts/" .. layer[1] .. "/init.lua") then
      folders[#folders + 1] = layer[1]
    end
  end
  return folders
end

---@param from { folder: string, side: string, rank: integer }
---@param use RequireUse
---@return string? fault
local function judge(from, use)
  if not use.name then return 'hides its module; begin the name with a folder: "ui." .. name' end
  local native = use.name:match("^native%.(.*)")
  if native then
    local barred = from.side ~= "host" and (HOST_NATIVES[native] or use.computed)
    return barred and "crosses the sandbox: only the host has it" or nil
  end

  local folders = folders_of(use)
  if not folders[1] then return "names no module" end
  for _, folder in ipairs(folders) do
    local to = layers[folder]
    if not to then return ("reaches %s/, which is no layer"):format(folder) end
    if to.side ~= "both" and to.side ~= from.side then
      return ("crosses the sandbox: %s/ runs only in the %s"):format(folder, to.side)
    elseif to.rank > from.rank then
      return ("points back: %s/ comes after %s/"):format(folder, from.folder)
    end
  end
  return nil
end

---@param root string
---@param use RequireUse
---@return string? fault
local function judge_plugin(root, use)
  local name = not use.computed and use.name
  if name == "mazewright" or (name and file_of(root, name)) then return nil end
  return 'is out of a mod\'s reach: a plugin names only "mazewright" and its own files'
end

---@param path string Within scripts/.
---@param report fun(line: integer, words: string)
local function check(path, report)
  local root, layer = nil, layers[path:match("^(.*)/")]
  for _, pattern in ipairs(PLUGINS) do
    root = root or path:match(pattern)
  end
  if not root and not layer then return report(1, "its folder has no place in .ci/layers.lua") end

  local source = assert(read("scripts/" .. path))
  assert(load(source, "@scripts/" .. path))
  for _, use in ipairs(uses_in(source)) do
    if not use.name then
      use.name, use.computed = DECLARED[path], true
    end
    local fault
    if root then
      fault = judge_plugin(root, use)
    else
      fault = judge(layer, use)
    end
    local shown = use.name and (' "%s"%s'):format(use.name, use.computed and " .." or "") or ""
    if fault then report(use.line, ("require%s %s"):format(shown, fault)) end
  end
end

local sound = true
for _, file in ipairs(arg) do
  local path = assert(file:match("^scripts/(.*)"), file .. " is not in scripts/")
  if not path:find("^types/") then
    check(path, function(line, words)
      io.stderr:write(("%s:%d: %s\n"):format(file, line, words))
      sound = false
    end)
  end
end
os.exit(sound)
