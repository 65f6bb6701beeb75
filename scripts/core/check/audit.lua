-- Plays a seed again in ways that must make no difference, to catch rules that break the run's
-- promises: that all its state is in it, and that drawing only reads it.

local Session = require("core.host.session")
local window = require("native.window")

local audit = {}

local HAND_OVERS = 3
local FRAMES = 24

---Moves the run into a fresh guest a few times along the way.
---@param catalog Catalog
---@param asked Request
---@param expected table The result of the unbroken run.
---@return string? reason
function audit.hidden_state(catalog, asked, expected)
  local session <close> = Session.start(catalog, asked)
  local same = pcall(function()
    for part = 1, HAND_OVERS do
      session:run(expected.ticks * part // (HAND_OVERS + 1))
      session:revive(session:ask("progress"))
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
function audit.drawing(catalog, asked, expected)
  assert(window.open({ offscreen = true, width = 160, height = 120 }))
  local session <close> = Session.start(catalog, asked)
  for frame = 0, FRAMES do
    session:run(expected.ticks * frame // FRAMES)
    window.begin_frame()
    session:draw(1, 1 / 60)
    if session.problem then error(session.problem, 0) end
  end
  session:run(expected.ticks + (expected.outcome == "running" and 0 or 1))
  if session:result().hash == expected.hash then return nil end
  return "the run differs once it is drawn: hud, draw, effects and allows may only read it"
end

return audit
