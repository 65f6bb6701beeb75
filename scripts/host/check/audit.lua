-- Plays a seed again in ways that must make no difference, to catch rules that break the run's
-- promises: that all its state is in it, and that drawing only reads it.

local Session = require("host.session")
local window = require("native.window")

local audit = {}

local STOPS, STOPS_PER_HAND_OVER = 24, 6

---The tick of one of the stops along a run. Odd ones catch what counts every other tick.
---@param expected table
---@param stop integer
---@return integer
local function tick_of(expected, stop)
  return math.min(expected.ticks, expected.ticks * stop // STOPS | 1)
end

---@param session Session
local function draw(session)
  window.begin_frame()
  session:draw(1, 1 / 60)
  if session.problem then error(session.problem, 0) end
end

---Moves the run into a fresh guest a few times along the way, and under its first dialogs.
---@param catalog Catalog
---@param asked Request
---@param expected table The result of the unbroken run.
---@param asked_at integer[] The ticks of those dialogs.
---@param trail string[]? From `drawing`. A difference may pass before the end, or only be drawn.
---@return string? reason
function audit.hidden_state(catalog, asked, expected, asked_at, trail)
  local session <close> = Session.start(catalog, asked)
  local function hand_over()
    session:revive(session:ask("run.progress"))
    if trail then draw(session) end
  end

  local same = pcall(function()
    local dialog = 1
    for stop = 1, STOPS do
      while asked_at[dialog] and asked_at[dialog] <= tick_of(expected, stop) do
        session:run(asked_at[dialog])
        hand_over()
        dialog = dialog + 1
      end
      session:run(tick_of(expected, stop))
      assert(not trail or session:result().hash == trail[stop])
      if stop % STOPS_PER_HAND_OVER == 0 and stop < STOPS then hand_over() end
    end
    session:run(expected.ticks + (expected.outcome == "running" and 0 or 1))
    assert(session:result().hash == expected.hash)
  end)
  if same then return nil end
  return "the run differs once it is saved and restored: keep whatever a hook changes in "
    .. "self.state or self.run_state, not in a local variable"
end

---Draws the run now and then, and lets its effects react to every event.
---@param catalog Catalog
---@param asked Request
---@param expected table
---@return string? reason
---@return string[]? trail The hash at each stop, if all was well.
function audit.drawing(catalog, asked, expected)
  assert(window.open({ offscreen = true, width = 160, height = 120 }))
  local session <close> = Session.start(catalog, asked)
  local trail = {}
  for stop = 0, STOPS do
    session:run(tick_of(expected, stop))
    trail[stop] = session:result().hash
    draw(session)
  end
  session:run(expected.ticks + (expected.outcome == "running" and 0 or 1))
  if session:result().hash == expected.hash then return nil, trail end
  return "the run differs once it is drawn: hud, draw, effects and allows may only read it"
end

return audit
