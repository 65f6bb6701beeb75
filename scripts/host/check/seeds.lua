-- Checks a range of seeds of one mode, in this process.

local Session = require("host.session")
local audit = require("host.check.audit")
local request = require("host.request")
local survey = require("host.check.survey")
local tables = require("lib.tables")

local seeds = {}

---@class CheckedSeed: Trial
---@field seed integer|string
---@field round integer? Of a staged match, if one after the first has failed.
---@field command string?
---@field picture string?
---@field replay string?

local MOST_DOUBTS = 3 -- after so many running, a shared guest is not worth its trouble

---What plays one seed.
---@param options table
---@param mode string
---@param seed integer|string
---@return Request
function seeds.request(options, mode, seed)
  local fixed = { mode = mode, seed = tostring(seed), bot = true, headless = true }
  return tables.merge(options, fixed, { ticks = options.ticks or request.MOST_TICKS })
end

---@param catalog Catalog
---@param asked Request
---@param with_drawing boolean
---@return Trial
local function check_thoroughly(catalog, asked, with_drawing)
  local ok, found = pcall(function()
    local session <close> = Session.start(catalog, asked)
    session:ask("inspect.read_levels", true) -- the bot may pass a room by
    local played, asked_at = session:ask("inspect.trial")
    if played.verdict == "not_understood" then return played end
    local verdict, reason = audit.fault(session, asked_at, with_drawing)
    return tables.merge(played, { verdict = verdict, reason = reason })
  end)
  return ok and found or tables.merge(survey.script_error(found), { ticks = 0 })
end

---Plays a seed of the game's own rules, which need no second look unless the bot fails.
---@param guest native.Guest
---@param spec RunSpec
---@param drive Drive
---@return Trial?
local function play_trusted(guest, spec, drive)
  if not guest:call("run.start", spec, drive) then return nil end
  local ok, found = guest:call("inspect.trial")
  return ok and not found.reason and found or nil
end

---Plays the seeds of one mode. They share a guest, to save loading the rules again, and are audited
---only if there is a doubt. The game's own rules are suspected on the first seed alone.
---@class Examiner
---@field catalog Catalog
---@field spec RunSpec
---@field modded boolean
---@field guest native.Guest?
---@field doubts integer
---@field trusted boolean? Nil until the first seed has been played.
---@field need "always"|"if the bot fails"|nil Of the solver.
---@field round integer?
---@field later Examiner? For the next round of a staged match, which is a run of its own.
local Examiner = {}
Examiner.__index = Examiner

---@param catalog Catalog
---@param asked Request For any of the seeds.
---@param round integer?
---@return Examiner
function Examiner.new(catalog, asked, round)
  local spec = request.spec(catalog, tables.merge(asked, { number = round }))
  local self = { catalog = catalog, spec = spec, doubts = 0, round = round }
  local mode = catalog:find(asked.mode)
  self.modded = mode.mods[1] ~= nil
  self.guest = assert(catalog.open_guest(catalog.plugins))
  local known, need = self.guest:call("survey.need", self.spec)
  self.need = known and need or nil -- a mistake is reported when the seed is played
  local whole_match = mode.match and mode.match.staged and not (asked.number or asked.level)
  if whole_match and (round or 1) < (mode.levels or 2 * mode.match.wins - 1) then
    self.later = Examiner.new(catalog, asked, (round or 1) + 1)
  end
  return setmetatable(self, Examiner)
end

function Examiner:__close()
  if self.guest then self.guest:close() end
  if self.later then self.later:__close() end
end

---@param asked Request
---@return Trial
function Examiner:play(asked)
  local spec, is_first, found = self.spec, self.trusted == nil, nil
  spec.seed = asked.seed
  if self.trusted or is_first or (self.modded and self.doubts < MOST_DOUBTS) then
    local drive = request.drive(spec, asked)
    self.guest = self.guest or assert(self.catalog.open_guest(self.catalog.plugins))
    if self.trusted then
      found = play_trusted(self.guest, spec, drive)
    else
      found = audit.screen(self.guest, spec, drive, is_first)
      if found and is_first and not self.guest:call("inspect.read_levels", true) then
        found = nil
      end
      if not found then self.guest = self.guest:close() end
      self.doubts = found and 0 or self.doubts + 1
    end
  end
  found = found or check_thoroughly(self.catalog, asked, self.modded or is_first)
  if is_first then self.trusted = not self.modded and not found.reason end
  return found
end

---@param asked Request
---@param play fun(self: Examiner, asked: Request): Trial
---@return Trial
function Examiner:check_run(asked, play)
  if self.need ~= "always" then
    local found = play(self, asked)
    if not (self.need and survey.may_settle(found)) then return found end
    self.need = "always" -- which gives the same verdicts, and spares the bot a failure
  end
  local surveyed = survey.make(self.catalog, asked)
  return survey.judge(surveyed, play(self, tables.merge(asked, { solutions = surveyed.solutions })))
end

---The first round that fails; or else the first of all, with the ticks of the whole match.
---@param asked Request
---@param play fun(self: Examiner, asked: Request): Trial
---@return Trial
function Examiner:check(asked, play)
  local found = self:check_run(tables.merge(asked, { number = self.round }), play)
  if found.reason then return tables.merge(found, { round = self.round }) end
  if not self.later then return found end
  local rest = self.later:check(asked, play)
  return rest.reason and rest or tables.merge(found, { ticks = found.ticks + rest.ticks })
end

---Checks one seed, which may be any text.
---@param catalog Catalog
---@param options table
---@param mode string
---@param seed string
---@return CheckedSeed
function seeds.check_text(catalog, options, mode, seed)
  local asked = seeds.request(options, mode, seed)
  local examiner <close> = Examiner.new(catalog, asked)
  local found = examiner:check(asked, function(_, given)
    return check_thoroughly(catalog, given, true)
  end)
  return tables.merge(found, { seed = seed })
end

---@param catalog Catalog
---@param options table
---@param mode string
---@param first integer
---@param last integer
---@param report fun(checked: CheckedSeed)
function seeds.check(catalog, options, mode, first, last, report)
  local examiner <close> = Examiner.new(catalog, seeds.request(options, mode, first))
  for seed = first, last do
    local found = examiner:check(seeds.request(options, mode, seed), Examiner.play)
    report(tables.merge(found, { seed = seed }))
  end
end

return seeds
