-- A save is a snapshot with its maze, so it outlives edits to the rules and generators.

local envelope = require("host.keeping.envelope")
local folders = require("host.game.folders")
local problem = require("lib.problem")
local schema = require("lib.schema")
local store = require("host.keeping.store")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local saves = {}

---@class Save
---@field spec RunSpec
---@field progress Progress
---@field mods string[] Those that it cannot do without.
---@field title Text
---@field level integer
---@field retries integer
---@field tainted boolean?
---@field assisted boolean? Only a campaign's save has this and `key`.
---@field key string? Names its level.
---@field time integer? When an autosave was made.

local FORMAT = 1

local FIELDS = {
  spec = "table",
  progress = "table",
  mods = "list",
  title = "text",
  level = "integer",
  retries = "integer",
  tainted = "boolean?",
  assisted = "boolean?",
  key = "string?",
  time = "integer?",
}

---@param session Session
---@param in_play boolean? The game is running, so it must be quick.
---@return Save
function saves.capture(session, in_play)
  local progress = session:ask(in_play and "run.light_progress" or "run.progress")
  -- Saved data has files of its own, which will be newer than any copy.
  local spec = tables.merge(session.spec)
  spec.saved = nil
  -- A script that has run out starts afresh if it is given again.
  if session.status.ticks ~= session.drive.last_tick then progress.cursor = nil end
  return {
    spec = spec,
    progress = progress,
    mods = select(2, session:ask("replay.ruleset")),
    title = session.mode.title,
    level = session.status.level,
    retries = session.retries,
    tainted = session.tainted,
    assisted = session.mode.campaign and session.assisted or nil,
    key = session.credit and session.credit.key,
  }
end

---@param path string
---@param session Session
function saves.write(path, session)
  envelope.write(path, "save", FORMAT, saves.capture(session))
end

---@param path string
---@return Save
function saves.read(path)
  return schema.check(envelope.read(path, "save", FORMAT), FIELDS, "the save " .. path)
end

---Raises if the save cannot be played here.
---@param save Save
---@param catalog Catalog
---@param asked Request
local function check_playable(save, catalog, asked)
  local loaded, name = tables.set(tables.pluck(catalog.plugins, "id")), asked.resume or "this save"
  for _, id in ipairs(save.mods) do
    if not loaded[id] then
      problem.raise(("%s needs the mod %s, which is missing, off or broken"):format(name, id))
    end
  end

  local spec = save.spec
  local found, mode = pcall(catalog.find, catalog, spec.mode)
  if not found then problem.raise(("%s is of %s, a mode that is gone"):format(name, spec.mode)) end
  if asked.mode and catalog:find(asked.mode) ~= mode then
    problem.raise(("%s is a save of %s, not of %s"):format(name, spec.mode, asked.mode))
  end
  if asked.seed and asked.seed ~= spec.seed then
    print(('%s keeps its own seed, "%s"'):format(name, spec.seed))
  end
  if asked.level or asked.number or (asked.players and asked.players ~= #spec.seats) then
    print(name .. " keeps its own level and players")
  end
end

---What to carry on with, under the mods as they are now.
---@param save Save
---@param session Session
---@return RunSpec
---@return Progress
---@return Text[] adjustments
function saves.open(save, session)
  local asked = session.asked
  check_playable(save, session.catalog, asked)
  local guest <close> = problem.must(session:open_guest())
  local lent = session:with_latest(guest, save.spec)
  local spec, progress, notes = problem.relay(guest:call("refit.save", lent, save.progress))
  spec.latest = nil

  for _, note in ipairs(notes) do
    print(("%s: %s"):format(asked.resume or "the save", text.format(note)))
  end
  if asked.set and asked.set[1] then
    spec.set, progress.recording = tables.append(spec.set, asked.set), nil
  end
  return spec, progress, notes
end

---Where a mode's autosave is kept.
---@param options table
---@param mode string
---@return StoreFile
function saves.slot(options, mode)
  return store.file(options, "saves/" .. mode, FORMAT)
end

---The autosaves, newest first, and any news about those that cannot be read.
---@param options table
---@return Save[]
---@return string[] messages
function saves.list(options)
  store.catch_up()
  local found, messages = {}, {}
  for _, name in ipairs(system.list(folders.user(options) .. "/saves") or {}) do
    if not name:find(".", 1, true) then
      local save, message = saves.slot(options, text.unescape(name)):read()
      messages[#messages + 1] = message
      if pcall(schema.check, save, FIELDS, "a save") then found[#found + 1] = save end
    end
  end
  table.sort(found, function(a, b)
    return (a.time or 0) > (b.time or 0)
  end)
  return found, messages
end

return saves
