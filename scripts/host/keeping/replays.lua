-- A replay holds a run's inputs and keyframes, and the files of the plugins that it used. People
-- share replays, so one holds nothing else: no other mod, no other data, and no path.

local calendar = require("host.keeping.calendar")
local envelope = require("host.keeping.envelope")
local folders = require("host.game.folders")
local naming = require("lib.naming")
local problem = require("lib.problem")
local schema = require("lib.schema")
local system = require("native.system")
local tables = require("lib.tables")

local replays = {}

---@class Replay
---@field simulation integer
---@field spec RunSpec
---@field plugins Plugin[]
---@field sources table<string, string>
---@field keyframes Keyframe[]
---@field mode CatalogMode
---@field result table
---@field people integer[]? The seats that people had, if they played against bots.

local FORMAT = 1
local KEPT = 50 -- automatic replays, besides each best run

---Goes up whenever the engine would play the same inputs differently.
replays.SIMULATION = 1

local FIELDS = {
  simulation = "integer",
  spec = "table",
  plugins = "list",
  sources = "table",
  keyframes = "list",
  mode = "table",
  result = "table",
  people = "list?",
}

local KEYFRAME = {
  tick = "integer",
  snapshot = "string",
  cleared = "table?",
  inputs = "string",
  digests = "string",
  resumed = "boolean?",
  saved = "table?",
  journal = "table?",
}

---@param installed Plugin[]
---@param used string[] Their ids.
---@param texts table<string, string>
---@return Plugin[]
---@return table<string, string> texts
local function only_used(installed, used, texts)
  local plugins, kept = {}, {}
  for path, text in pairs(texts) do
    if not path:find("^mods/") then kept[path] = text end
  end
  for _, plugin in ipairs(installed) do
    local is_used = tables.index(used, plugin.id) ~= nil
    for path, text in pairs(texts) do
      if naming.is_file_of(plugin, path) then kept[path] = is_used and text or nil end
    end
    local known = tables.pick(plugin, "id", "bundled", "root", "entry", "origin", "depends")
    if is_used then plugins[#plugins + 1] = known end
  end
  return plugins, kept
end

---@param bots (string|false)[]
---@return integer[]? seats Nil unless both people and bots play.
local function people_among(bots)
  local seats = {}
  for seat, bot in ipairs(bots) do
    seats[#seats + 1] = not bot and seat or nil
  end
  return seats[1] and #seats < #bots and seats or nil
end

---@param path string
---@param session Session
function replays.write(path, session)
  local keyframes, all_texts, used, saved = session:ask("replay.recording")
  local plugins, texts = only_used(session.catalog.plugins, used, all_texts)
  local spec = tables.merge(session.spec)
  spec.saved = saved
  if spec.level then
    spec.level = tables.merge(spec.level, { name = spec.level.name:match("[^/\\]*$") })
  end
  envelope.write(path, "replay", FORMAT, {
    simulation = replays.SIMULATION,
    spec = spec,
    plugins = plugins,
    sources = texts,
    people = people_among(session.drive.bots),
    keyframes = keyframes,
    mode = { id = session.mode.id, title = session.mode.title },
    result = session:result(),
  })
end

---@param path string
---@return Replay
function replays.read(path)
  local what = "the replay " .. path
  local replay = schema.check(envelope.read(path, "replay", FORMAT), FIELDS, what)
  schema.check(replay.mode, { id = "string", title = "text" }, what)
  if not replay.keyframes[1] then problem.raise(what .. " is empty") end
  for _, keyframe in ipairs(replay.keyframes) do
    schema.check(keyframe, KEYFRAME, what)
  end
  return replay
end

---@param options table
---@return string
function replays.folder(options)
  return folders.user(options) .. "/replays"
end

---The paths of the automatic replays, newest first.
---@param options table
---@return string[]
function replays.list(options)
  local folder, paths = replays.folder(options), {}
  for _, name in ipairs(system.list(folder) or {}) do
    if name:find("^%d+%-%d%d%-%d%d_%d+_%x+%.replay$") then
      table.insert(paths, 1, folder .. "/" .. name)
    end
  end
  return paths
end

---A path for a new automatic replay. Its random end keeps two copies of the game apart.
---@param options table
---@return string
function replays.new_path(options)
  local now, tail = system.time(), system.entropy() & 0xffff
  local name = ("%s_%s_%04x.replay"):format(calendar.date(now), calendar.time(now), tail)
  return replays.folder(options) .. "/" .. name
end

---Removes the oldest automatic replays.
---@param options table
function replays.prune(options)
  local paths = replays.list(options)
  for i = KEPT + 1, #paths do
    system.remove(paths[i])
  end
end

return replays
