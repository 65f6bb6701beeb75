--- The screen after a run: won, lost or drawn, or the standing of a match.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Figures = require("ui.widgets.figures")
local aftermath = require("screens.aftermath")
local daily = require("screens.daily")
local medals = require("screens.medals")
local progress = require("host.keeping.progress")
local share = require("screens.share")
local stars = require("screens.stars")
local tables = require("lib.tables")
local text = require("lib.text")

local ending = {}

local ENDLESS = 1000000 -- levels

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

---@param session Session
---@param standing? Match
---@param summed_up boolean the rules have said how the level went
---@return Figures?
local function figures(session, standing, summed_up)
  local status, list = session.status, {}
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
  local mode = session.mode
  local unhurried = mode.campaign and (mode.turns or mode.measure == "steps")
  local needless = unhurried and (status.levels > 1 or summed_up)
  list[#list + 1] = not needless and medals.figure(session) or nil
  if status.levels > 1 then
    ---@type Text
    local level = { text = "{level} of {levels}", level = status.level, levels = status.levels }
    if status.levels == ENDLESS then level = text.plain(tostring(status.level)) end
    list[#list + 1] = { label = text.reword(mode, "Level"), value = level }
  end
  return list[1] and Figures.new(list)
end

---@param tally Tally
---@return Figures
local function campaign_figures(tally)
  local function part(label, count, most)
    return { label = label, value = { text = "{wins} of {goal}", wins = count, goal = most } }
  end
  local won = tally.stars > 0 and part("Stars", tally.stars, progress.MOST_STARS * tally.levels)
  return Figures.new({ part("Levels cleared", tally.cleared, tally.levels), won or nil })
end

---@param play Play
---@param standing? Match
---@return Widget[]
local function buttons(play, standing)
  local exits, status, list = play.exits, play.session.status, {}
  local levels = exits.levels and Button.of("Levels", exits.levels)
  if standing and not standing.champion then
    list[1] = Button.of("Next round", exits.next_round, standing)
  elseif standing then
    list[1] = Button.of("Rematch", exits.anew)
  elseif status.outcome == "lost" then
    list[1] = status.undo
      and play.controls.seats[1]
      and Button.of("Undo", play.take_back, play, status.undo)
    list[#list + 1] = Button.of(text.reword(play.session.mode, "Retry level"), play.retry, play)
    list[#list + 1] = levels or Button.of("New game", exits.anew)
  elseif levels then
    list[1] = levels
  else
    list[1] = Button.of("Play again", exits.anew)
    local measured = play.session.keeper and play.session.keeper.standing
    if measured and measured.best then list[2] = Button.of("Race your ghost", exits.again) end
  end
  if exits.leave_label then return { Button.of(exits.leave_label, exits.leave), list[1] } end
  list[#list + 1] = Button.of("Main menu", play.leave, play, standing)
  return list
end

---@param play Play
---@return Screen
function ending.new(play)
  local session, status = play.session, play.session.status
  local standing = play.match and play.match:after(status.winners)
  local title, why = verdict(status, standing)
  local body, footer = {}, buttons(play, standing)
  body[1] = status.outcome == "won" and not standing and stars.verdict(session, status.level) or nil
  local tally = status.outcome == "won" and session.credit and session.credit:tally()
  if tally and tally.cleared < tally.levels then
    title, why = aftermath.title(session, status.level), nil
  end
  local notes = aftermath.summary(session)
  tables.append(body, notes)
  body[#body + 1] = tally and campaign_figures(tally) or figures(session, standing, notes[1] ~= nil)
  body[#body + 1] = medals.describe(session)
  body[#body + 1] = daily.after(session) or share.row(session)
  local dialog = Dialog.new({
    title = title,
    text = why and text.reword(session.mode, why),
    body = body,
    footer = footer,
    focus = footer[1],
    width = 470,
    tone = status.outcome == "lost" and "bad" or "accent",
  })
  aftermath.present(dialog, play)
  function dialog.handle(self, event)
    local free = event.type == "press" and (event.command or "back") == "back"
    local action = free and play.controls:action_of(event.control)
    if action and (action == status.undo or action == status.restart) then
      return play:take_back(action)
    end
    Dialog.handle(self, event)
  end
  return dialog
end

return ending
