-- Plays a seed again in ways that must make no difference, to catch rules that break the run's
-- promises: that all its state is in it, and that drawing only reads it.

local Session = require("host.session")
local window = require("native.window")

local audit = {}

local STOPS, STOPS_PER_HAND_OVER = 24, 6

---@class Stop
---@field tick integer
---@field regular boolean? Otherwise a dialog is showing.
---@field hand_over boolean The run is saved and restored here.

---The places along a run at which to draw it or restore it.
---@param ticks integer How long it is.
---@param asked_at integer[] The ticks of its first dialogs.
---@return Stop[]
local function stops_along(ticks, asked_at)
  local stops, dialog = {}, 1
  for stop = 0, STOPS do
    -- Odd ticks catch what counts every other tick.
    local tick = math.min(ticks, ticks * stop // STOPS | 1)
    while asked_at[dialog] and asked_at[dialog] <= tick do
      stops[#stops + 1], dialog = { tick = asked_at[dialog], hand_over = true }, dialog + 1
    end
    local hand_over = stop % STOPS_PER_HAND_OVER == 0 and stop > 0 and stop < STOPS
    stops[#stops + 1] = { tick = tick, regular = true, hand_over = hand_over }
  end
  return stops
end

---A tick at which a run has gone as far as it did, and has answered its last dialogs.
---@param expected table
---@return integer
local function end_of(expected)
  return expected.ticks + (expected.outcome == "running" and 0 or 1)
end

local function open_window()
  assert(window.open({ offscreen = true, width = 160, height = 120 }))
end

---@param session Session
local function draw(session)
  window.begin_frame()
  session:draw(1, 1 / 60)
  if session.problem then error(session.problem, 0) end
end

---Whether the run stays the same when it is moved into a fresh guest now and then.
---@param played Session
---@param expected table
---@param stops Stop[]
---@param trail string[]? From `survives_drawing`. A difference may pass, or only be drawn.
---@return boolean
local function survives_restoring(played, expected, stops, trail)
  local session <close> = Session.start(played.catalog, played.asked)
  return (
    pcall(function()
      for i, stop in ipairs(stops) do
        session:run(stop.tick)
        assert(not (trail and trail[i]) or session:result().hash == trail[i])
        if stop.hand_over then
          session:revive(session:ask("run.progress"))
          if trail then draw(session) end
        end
      end
      session:run(end_of(expected))
      assert(session:result().hash == expected.hash)
    end)
  )
end

---Draws the run now and then, and lets its effects react to every event.
---@param played Session
---@param expected table
---@param stops Stop[]
---@return string[]? trail The hash at each regular stop, if the run stayed the same.
local function survives_drawing(played, expected, stops)
  open_window()
  local session <close> = Session.start(played.catalog, played.asked)
  local trail = {}
  for i, stop in ipairs(stops) do
    if stop.regular then
      session:run(stop.tick)
      trail[i] = session:result().hash
      draw(session)
    end
  end
  session:run(end_of(expected))
  return session:result().hash == expected.hash and trail or nil
end

---Plays a session's run again, and says what is wrong with it, if anything is.
---@param played Session
---@param asked_at integer[]
---@param with_drawing boolean
---@return Verdict?
---@return string? reason
function audit.fault(played, asked_at, with_drawing)
  local expected = played:result()
  local stops = stops_along(expected.ticks, asked_at)
  local trail = with_drawing and survives_drawing(played, expected, stops) or nil
  if not survives_restoring(played, expected, stops, trail) then
    return "hidden_state",
      "the run differs once it is saved and restored: keep whatever a hook changes in "
        .. "self.state or self.run_state, not in a local variable"
  elseif with_drawing and not trail then
    return "drawing_changes_run",
      "the run differs once it is drawn: hud, draw, effects and allows may only read it"
  end
  return nil
end

---Plays a seed in a guest that is kept from one to the next, and looks for reasons to audit it.
---@param guest native.Guest
---@param spec RunSpec
---@param drive Drive
---@param with_stock boolean Suspect the game's own code too.
---@return Trial? cleared Nil if there is any; the guest may then be spoilt.
function audit.screen(guest, spec, drive, with_stock)
  open_window()
  local played, found, asked_at = guest:call("screening.play", spec, drive, with_stock)
  if not played then return nil end
  local _, expected = guest:call("run.result")
  local stops = stops_along(found.ticks, asked_at)
  return guest:call("screening.revisit", stops, end_of(expected), found.hash) and found or nil
end

return audit
