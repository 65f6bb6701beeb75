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

---What plays one seed.
---@param options table
---@param mode string
---@param seed integer|string
---@return Request
function seeds.request(options, mode, seed)
  local fixed = { mode = mode, seed = tostring(seed), bot = true, headless = true }
  return tables.merge(options, fixed, { ticks = options.ticks or AN_HOUR })
end

---@param session Session
---@param found Trial
---@param asked_at integer[]
---@param with_drawing boolean
local function look_deeper(session, found, asked_at, with_drawing)
  local catalog, asked, expected = session.catalog, session.asked, session:result()
  local drawn, trail
  if with_drawing then
    drawn, trail = audit.drawing(catalog, asked, expected)
  end
  local hidden = audit.hidden_state(catalog, asked, expected, asked_at, trail)
  if hidden or drawn then
    found.verdict, found.reason =
      hidden and "hidden_state" or "drawing_changes_run", hidden or drawn
  end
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
    if played.verdict ~= "not_understood" then
      look_deeper(session, played, asked_at, with_drawing)
    end
    return played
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

---@param catalog Catalog
---@param options table
---@param mode string
---@param first integer
---@param last integer
---@param report fun(checked: CheckedSeed)
function seeds.check(catalog, options, mode, first, last, report)
  local asked = seeds.request(options, mode, first)
  local spec = request.spec(catalog, asked)
  local guest <close> = assert(catalog.open_guest(catalog.plugins))

  -- The game's own rules are audited once, and then share one guest to save loading them again.
  local modded, trusted = catalog:find(mode).mods[1] ~= nil, false
  for seed = first, last do
    asked, spec.seed = seeds.request(options, mode, seed), tostring(seed)
    local ok, found = false, nil
    if trusted and guest:call("run.start", spec, request.drive(spec, asked)) then
      ok, found = guest:call("inspect.trial")
    end
    if not ok or not found or found.reason then
      found = check_thoroughly(catalog, asked, modded or seed == first)
    end
    if seed == first then trusted = not modded and not found.reason end
    report(tables.merge(found, { seed = seed }))
  end
end

return seeds
