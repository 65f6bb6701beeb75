-- What each medal asks, against the bot's par, in whatever a mode is measured by.

local tables = require("lib.tables")

local grades = {}

---@alias Grade "gold"|"silver"|"bronze"

---@type Grade[] The best first.
grades.ALL = { "gold", "silver", "bronze" }

-- The bot sees the whole maze and never hesitates, so a person is allowed a good deal.
local PERCENT_OF_PAR = {
  time = { 150, 210, 300 },
  steps = { 150, 210, 300 },
  score = { 90, 70, 50 },
}

---Steps are counted level by level, so a longer game than one is timed.
---@param mode CatalogMode
---@param status Status
---@return mw.Measure
function grades.measure(mode, status)
  return mode.measure == "steps" and status.levels > 1 and "time" or mode.measure
end

---@param measure mw.Measure
---@param result { ticks: integer?, steps: integer?, score: number? }
---@return number?
function grades.mark(measure, result)
  return result[measure == "time" and "ticks" or measure]
end

---@param measure mw.Measure
---@param mark number
---@param other number?
---@return boolean
function grades.beats(measure, mark, other)
  if not other then return true end
  return mark ~= other and (mark > other) == (measure == "score")
end

---The worst mark that earns each medal, in the order of `ALL`.
---@param measure mw.Measure
---@param par number
---@return number[]
function grades.limits(measure, par)
  local limits = {}
  for i, percent in ipairs(PERCENT_OF_PAR[measure]) do
    limits[i] = (measure == "score" and math.ceil or math.floor)(par * percent / 100)
  end
  return limits
end

---@param measure mw.Measure
---@param mark number
---@param par number?
---@return Grade?
function grades.earned(measure, mark, par)
  for i, limit in ipairs(par and grades.limits(measure, par) or {}) do
    if not grades.beats(measure, limit, mark) then return grades.ALL[i] end
  end
  return nil
end

---@param a Grade?
---@param b Grade?
---@return Grade?
function grades.better(a, b)
  if not (a and b) then return a or b end
  return tables.index(grades.ALL, a) < tables.index(grades.ALL, b) and a or b
end

return grades
