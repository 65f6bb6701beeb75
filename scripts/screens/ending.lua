--- The screen after a run: won, lost or drawn, or the standing of a match.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Figures = require("ui.widgets.figures")
local medals = require("screens.medals")
local share = require("screens.share")
local text = require("lib.text")

local ending = {}

---@param status Status
---@param seat integer
---@return Text
local function name_of(status, seat)
  local name = status.names[seat]
  return name and text.plain(name) or { text = "Player {number}", number = seat }
end

---@param status Status
---@param standing? Match
---@return Text title, Text? explanation
local function verdict(status, standing)
  local rivals = #status.names > 1 and #status.winners == 1
  local why = status.explanation

  if standing and standing.champion then
    return { text = "{name} wins the match!", name = name_of(status, standing.champion) }, why
  elseif rivals then
    local source = standing and "{name} takes the round" or "{name} wins!"
    return { text = source, name = name_of(status, status.winners[1]) }, why
  end
  return ({ won = "You win!", lost = "Game over", draw = "A draw" })[status.outcome], why
end

---@param status Status
---@param standing? Match
---@return Figures
local function figures(status, standing)
  local list = {}
  if standing then
    for seat = 1, #status.names do
      local wins =
        { text = "{wins} of {goal}", wins = standing.wins[seat] or 0, goal = standing.goal }
      list[seat] = { label = name_of(status, seat), value = wins }
    end
    return Figures.new(list)
  end
  if status.score ~= 0 then
    list[1] = { label = "Score", value = text.plain(text.format(status.score)) }
  end
  list[#list + 1] = { label = "Time", value = text.plain(text.clock(status.ticks / 60)) }
  if status.levels > 1 then
    local level = { text = "{level} of {levels}", level = status.level, levels = status.levels }
    list[#list + 1] = { label = "Level", value = level }
  end
  return Figures.new(list)
end

---@param play Play
---@param standing? Match
---@return Widget[]
local function buttons(play, standing)
  local exits, list = play.exits, {}
  if standing and not standing.champion then
    list[1] = Button.of("Next round", exits.next_round, standing)
  elseif standing then
    list[1] = Button.of("Rematch", exits.anew)
  elseif play.session.status.outcome == "lost" then
    list = { Button.of("Retry level", play.retry, play), Button.of("New game", exits.anew) }
  else
    list[1] = Button.of("Play again", exits.anew)
    local measured = play.session.keeper and play.session.keeper.standing
    if measured and measured.best then list[2] = Button.of("Race your ghost", exits.again) end
  end
  list[#list + 1] = Button.of("Main menu", play.leave, play, standing)
  return list
end

---@param play Play
---@return Screen
function ending.new(play)
  local status = play.session.status
  local standing = play.match and play.match:after(status.winners)
  local title, why = verdict(status, standing)
  local body, footer =
    { figures(status, standing), medals.describe(play.session) }, buttons(play, standing)
  body[#body + 1] = share.row(play.session)
  local dialog = Dialog.new({
    title = title,
    text = why,
    body = body,
    footer = footer,
    focus = footer[1],
    width = 640,
    role = "title",
    tone = status.outcome == "lost" and "bad" or "accent",
  })
  dialog.dismiss, dialog.dim = false, 0.45
  return dialog
end

return ending
