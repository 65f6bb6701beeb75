--- Verdicts in words.
local text = require("lib.text")

local wording = {}

local MOST_NUMBERS = 10

---@type table<VerdictCause, string>
local CAUSES = {
  missing = "Place this first: {kind}.",
  buried = "This is inside a wall: {kind}.",
  cut_off = "{kind}: no way leads there from the start.",
  shut_in = "No way leads out from the marked start.",
  foreign = "This game has no such thing: {kind}.",
  locked = "A key is locked away, behind its own gate or another.",
  uncollectable = "Too much of what must be collected is out of reach.",
  barred = "Something that never opens bars the way.",
  clock = "The time runs out on every route.",
  one_way = "Every way round the one-way passages leaves something out.",
  hopeless = "The marked pieces can never all be brought home.",
  exhausted = "Every move has been tried, and none wins.",
  lacking = "It lacks things that this game's levels have: {kind}.",
  bot = "The bot did not win. Win it yourself to prove it.",
  search = "The search gave no answer. Win it yourself to prove it.",
  played = "You have won it yourself.",
}

---@param verdict LevelVerdict
---@return Text headline
---@return Text detail
local function of_win(verdict)
  if verdict.moves then
    return { text = "Can be won in {count} {count|move|moves}", count = verdict.moves },
      verdict.fewest and "There is no shorter way." or "There may be a shorter way."
  end
  local seconds = math.ceil(assert(verdict.ticks) / 6) / 10
  return { text = "Can be won in {count} {count|second|seconds}", count = seconds },
    CAUSES[verdict.cause] or "The bot has won it."
end

---@param kinds string[]
---@param labels table<string, Text>
---@return Text
local function listed(kinds, labels)
  local words = {}
  for i, kind in ipairs(kinds) do
    words[i] = labels[kind] and text.format(labels[kind]) or kind
  end
  return text.plain(table.concat(words, ", "))
end

---@param verdict LevelVerdict
---@param labels table<string, Text> by kind
---@return Text headline
---@return Text detail
function wording.of(verdict, labels)
  if verdict.outcome == "won" then return of_win(verdict) end
  local cause, named = CAUSES[verdict.cause], listed(verdict.kinds or { verdict.kind }, labels)
  local detail = cause and { text = cause, kind = named } or text.plain(verdict.words or "")
  return verdict.outcome == "lost" and "Cannot be won" or "Not known", detail
end

---@param positions integer
---@return Text headline
---@return Text detail
function wording.thinking(positions)
  local tried = { text = "{count} positions tried…", count = positions }
  return "Not known yet", positions > 1000 and tried or "Working it out…"
end

--- The first few of some levels' numbers.
---@param numbers integer[]
---@return string
function wording.numbers(numbers)
  local list = table.concat(numbers, ", ", 1, math.min(#numbers, MOST_NUMBERS))
  return numbers[MOST_NUMBERS + 1] and list .. "…" or list
end

return wording
