-- A session that plays a replay, with the replay's own plugin files. Those are untrusted, and like
-- any mod's they run only in a guest.

local Catalog = require("host.catalog")
local Session = require("host.session")
local tables = require("lib.tables")

---@class Playback: Session
---@field replay Replay
---@field next integer The keyframe being played toward.
---@field fed boolean Whether the guest has that keyframe's inputs.
---@field diverged integer? The first tick that was not as recorded.
---@field first_tick integer
---@field last_tick integer
local Playback = setmetatable({ __close = Session.close }, Session)
Playback.__index = Playback

local FAR = 120 -- ticks beyond which a jump to a keyframe beats playing on

---@param replay Replay
---@param installed Plugin[]? Those loaded today, which may have its pictures and sounds.
---@return Playback
function Playback.open(replay, installed)
  for _, plugin in ipairs(replay.plugins) do
    local today = type(plugin) == "table" and tables.where(installed or {}, "id", plugin.id)
    if today then plugin.installed_root = today[1] and today[1].root end
  end
  local keyframes = replay.keyframes
  local self = setmetatable({
    replay = replay,
    spec = replay.spec,
    mode = replay.mode,
    drive = { bots = {} },
    notices = {},
    first_tick = keyframes[1].tick,
    last_tick = keyframes[#keyframes].tick,
  }, Playback)
  self:jump(1)
  return self
end

---@return native.Guest?
---@return Problem?
function Playback:open_guest()
  return Catalog.open_guest(self.replay.plugins, self.replay.sources)
end

---@param index integer
function Playback:jump(index)
  local keyframes, saved = self.replay.keyframes, self.replay.spec.saved
  local journals = {}
  for i = 1, index do
    journals[#journals + 1] = keyframes[i].journal and { journal = keyframes[i].journal }
    if keyframes[i].saved then saved = tables.merge(saved, keyframes[i].saved) end
  end
  self.spec = tables.merge(self.replay.spec, { saved = saved })
  self:revive({
    snapshot = keyframes[index].snapshot,
    cleared = keyframes[index].cleared,
    journals = journals,
    bots = {},
  })
  self.next, self.fed = index + 1, false
end

---@return boolean
function Playback:finished()
  return self.next > #self.replay.keyframes
end

---Plays on to `tick`, or to the end. Where the run strays from the recording, it goes on from the
---next keyframe.
---@param tick integer?
---@param strict boolean? Stops where it strays.
function Playback:run(tick, strict)
  while not self:finished() do
    local keyframe = not self.fed and self.replay.keyframes[self.next] or nil
    local ok, status, outcome = self.guest:call("replay.rerun", keyframe, tick)
    self.fed = true
    if ok then self.status = status end
    if ok and not outcome then return end
    if outcome == "arrived" then
      self.next, self.fed = self.next + 1, false
    else
      self.diverged = self.diverged or self.status.ticks + (ok and 0 or 1)
      if strict then return end
      self:jump(self.next)
    end
  end
end

---Goes to any tick, by way of the last keyframe before it.
---@param tick integer
function Playback:seek(tick)
  local index = 1
  for i, keyframe in ipairs(self.replay.keyframes) do
    if keyframe.tick <= tick then index = i end
  end
  local ahead = tick - self.status.ticks
  if ahead < 0 or ahead > FAR then self:jump(index) end
  self:run(tick)
end

---Reruns the replay as far as it agrees, from the seed if that is where it begins.
---@return integer? tick The first that differs.
function Playback:verify()
  local first = self.replay.keyframes[1]
  if first.tick == 0 and not first.resumed then
    self:revive()
    if self:ask("run.progress").snapshot ~= first.snapshot then return 0 end
  end
  self:run(nil, true)
  return self.diverged
end

---Keeps a ghost level with a live run.
---@param tick integer
function Playback:keep_pace(tick)
  if self.problem then return end
  local done, raised =
    pcall(self.seek, self, math.max(self.first_tick, math.min(tick, self.last_tick)))
  if not done then
    self.problem = raised --[[@as Problem]]
  end
end

---@return Ghost?
function Playback:whereabouts()
  return not self:finished() and self:try("ghosts.locate") or nil
end

return Playback
