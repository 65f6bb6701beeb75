-- Checks a range of seeds of one mode, in this process.

local Session = require("host.session")
local audit = require("host.check.audit")
local problem = require("lib.problem")
local request = require("host.request")
local tables = require("lib.tables")

local seeds = {}

---@class CheckedSeed: Trial
---@field seed integer|string
---@field command string?
---@field picture string?
---@field replay string?

local AN_HOUR = 216000
local MOST_DOUBTS = 3 -- after so many running, a shared guest is not worth its trouble

---What plays one seed.
---@param options table
---@param mode string
---@param seed integer|string
---@return Request
function seeds.request(options, mode, seed)
  local fixed = { mode = mode, seed = tostring(seed), bot = true, headless = true }
  return tables.merge(options, fixed, { ticks = options.ticks or AN_HOUR })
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
  if ok then return found end
  local raised = problem.from(found)
  if raised.status == problem.WRONG_USAGE then error(raised, 0) end
  return { verdict = "script_error", reason = problem.format(raised), ticks = 0, level = 0 }
end

---Checks one seed, which may be any text.
---@param catalog Catalog
---@param options table
---@param mode string
---@param seed string
---@return CheckedSeed
function seeds.check_text(catalog, options, mode, seed)
  local found = check_thoroughly(catalog, seeds.request(options, mode, seed), true)
  return tables.merge(found, { seed = seed })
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

---The seeds share a guest, to save loading the rules again, and are audited only if there is a
---doubt. The game's own rules are suspected on the first seed alone.
---@param catalog Catalog
---@param options table
---@param mode string
---@param first integer
---@param last integer
---@param report fun(checked: CheckedSeed)
function seeds.check(catalog, options, mode, first, last, report)
  local spec = request.spec(catalog, seeds.request(options, mode, first))
  local modded = catalog:find(mode).mods[1] ~= nil
  local guest, doubts, trusted = nil, 0, false
  for seed = first, last do
    local asked, found = seeds.request(options, mode, seed), nil
    spec.seed = asked.seed
    if trusted or seed == first or (modded and doubts < MOST_DOUBTS) then
      local drive = request.drive(spec, asked)
      guest = guest or assert(catalog.open_guest(catalog.plugins))
      if trusted then
        found = play_trusted(guest, spec, drive)
      else
        found = audit.screen(guest, spec, drive, seed == first)
        if not found then guest = guest:close() end
        doubts = found and 0 or doubts + 1
      end
    end
    found = found or check_thoroughly(catalog, asked, modded or seed == first)
    if seed == first then trusted = not modded and not found.reason end
    report(tables.merge(found, { seed = seed }))
  end
  if guest then guest:close() end
end

return seeds
