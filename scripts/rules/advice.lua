-- On request, shows the next move of a solution. Unasked, it says only when there is none.

local mw = require("mazewright")

local LIGHT, DARK = "#7fe6ff", "#0b2430"
local ARROW = { 0, 0.09, 0.25, 0.09, 0.25, 0.25, 0.6, 0, 0.25, -0.25, 0.25, -0.09, 0, -0.09 }
local LOST = "This can no longer be won."

---@param advice mw.Advice
---@return Text?
local function words(advice)
  if advice.verdict == "unsolvable" then
    local back = "This can no longer be won. Take back {count} {count|move|moves}."
    if not advice.asked then return LOST end
    if advice.looking then return "This can no longer be won. Looking for the way back…" end
    return advice.back and { text = back, count = advice.back } or LOST
  end
  if not advice.asked then return nil end
  if advice.verdict == "thinking" then return "Thinking…" end
  if advice.verdict == "unknown" then return "There is no hint to give." end
  local text = advice.choice and "Choose: {label}"
    or advice.action and "Next: {label}"
    or advice.wait and "Wait a turn."
    or "This way. {count} {count|move|moves} to go."
  if advice.choice and not advice.label then return nil end
  return { text = text, label = advice.label, count = advice.moves }
end

---The way that a move sets out.
---@param run mw.Run
---@param from Cell
---@param advice mw.Advice
---@return number dx
---@return number dy
local function bearing(run, from, advice)
  if advice.cell then
    local _, _, dx, dy = run.maze:passage(from, advice.cell)
    return dx or 0, dy or 0
  end
  local way = advice.direction --[[@as string]] -- into a wall
  return way:find("left") and -1 or way:find("right") and 1 or 0,
    way:find("up") and -1 or way:find("down") and 1 or 0
end

mw.rule({
  id = "advice",
  options = { hint = { type = "action", default = "hint" } },
  aids = { "hint" },
  trusted = true,

  hud = function(_, run, ui)
    local line = run.outcome == "running" and words(run:advice())
    if line then ui:hint(line) end
  end,

  draw_over = function(_, run, view)
    local advice, from = run:advice(), run:player(1).cell
    if not (advice.asked and advice.moves) or advice.choice then return end
    local x, y = run.maze:position(from)
    local beat = view.reduced_motion and 0 or math.sin(view.time * 5)
    if not (advice.direction or advice.cell) then
      view:circle(x, y, 0.52 + 0.03 * beat, DARK, 0.11)
      return view:circle(x, y, 0.52 + 0.03 * beat, LIGHT, 0.06)
    end
    local dx, dy = bearing(run, from, advice)
    local spots = view:turn({ 0.5 + 0.05 * beat, 0, 0.7, 0 }, x, y, dx, dy)
    local arrow = view:turn(ARROW, spots[1], spots[2], dx, dy)
    view:glow(spots[3], spots[4], 0.5, view:fade(LIGHT, 0.4))
    view:polygon(arrow, DARK, 0.08)
    view:polygon(arrow, LIGHT)
  end,

  effects = function(_, _, fx, event)
    if event.name == "aid" and event.aid == "hint" then fx:sound("hint") end
  end,
})
