-- What the rules of the depths share. Rules cannot read each other's state, so it is kept in an
-- unseen thing, which `descent` puts in each maze.

local mw = require("mazewright")

---@class depths.Carried What goes from floor to floor.
---@field purse integer
---@field boons table<string, integer> The rank of each that has been bought.
---@field streak integer Floors cleared untouched, one after another.
---@field shopping boolean? A floor has been cleared, and its boon is yet to be chosen.

---@class depths.Haul What has been done on this floor, in however many mazes.
---@field coins integer
---@field points number Before the terms scale them.
---@field wounds integer
---@field robbed boolean? A bat has struck.
---@field dug integer? Walls broken.
---@field longest integer The longest chain.
---@field ticks integer Since the landing was left.
---@field limit integer? The ticks allowed.
---@field need integer? The quota.
---@field rich boolean? This is the maze beyond a teleporter.

---@class depths.Terms What the difficulty and the omen make of a floor.
---@field hearts integer
---@field quota number A share of the coins.
---@field time number This and the rest are factors.
---@field haste number
---@field sight number
---@field gold number
---@field points number

---@class depths.Pack: mw.Thing
---@field carried depths.Carried
---@field haul depths.Haul
---@field terms depths.Terms
---@field target integer? The coins that win a gold hunt.
---@field begun boolean? The landing has been left.
---@field lesson string? The rule that this floor brings in.
---@field uses table<string, string> What each cell is kept for: see `site`.

local pack = {}

pack.KIND = mw.kind({ id = "depths_pack", trusted = true, sprite = function() end })

---@param run mw.Run
---@return depths.Pack
function pack.of(run)
  return run:things(pack.KIND)[1] --[[@as depths.Pack]]
end

---@param held depths.Pack
---@param boon string
---@return integer
function pack.rank(held, boon)
  return held.carried.boons[boon] or 0
end

---@param held depths.Pack
---@return integer? ticks Nil if there is no clock.
function pack.time_left(held)
  local haul = held.haul
  return haul.limit and haul.limit + 600 * pack.rank(held, "hourglass") - haul.ticks
end

---@param held depths.Pack
---@return Text
function pack.wealth(held)
  local text = held.target and "You have {n} of the {all} coins that you came for."
    or "Your purse holds {n} {n|coin|coins}."
  return { text = text, n = held.carried.purse, all = held.target }
end

---Scores points, as the floor's terms scale them.
---@param run mw.Run
---@param points number
---@param cell Cell?
---@return integer points
function pack.score(run, points, cell)
  local held = pack.of(run)
  local scaled = math.floor(points * held.terms.points + 0.5)
  held.haul.points = held.haul.points + points
  run:add_score(scaled, cell)
  return scaled
end

return pack
