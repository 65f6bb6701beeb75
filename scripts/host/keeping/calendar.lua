-- Dates in UTC, so that the whole world has the same daily maze.

local calendar = {}

local DAY = 86400
local MONTHS = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 }

---@param year integer
---@return integer
local function leap_days(year)
  return (year % 4 == 0 and (year % 100 ~= 0 or year % 400 == 0)) and 1 or 0
end

---@param time integer Seconds since 1970 began.
---@return string date As "2031-07-04".
function calendar.date(time)
  local year, day = 1970, time // DAY
  while day >= 365 + leap_days(year) do
    year, day = year + 1, day - 365 - leap_days(year)
  end
  for month, length in ipairs(MONTHS) do
    length = length + (month == 2 and leap_days(year) or 0)
    if day < length then return ("%04d-%02d-%02d"):format(year, month, day + 1) end
    day = day - length
  end
  error("a year has twelve months")
end

---@param time integer
---@return string time As "235959".
function calendar.time(time)
  return ("%02d%02d%02d"):format(time % DAY // 3600, time % 3600 // 60, time % 60)
end

---@param time integer
---@return string
function calendar.daily_seed(time)
  return "daily-" .. calendar.date(time)
end

---@param seed string
---@return string? date If it is a daily seed.
function calendar.day_of(seed)
  return seed:match("^daily%-(%d%d%d%d%-%d%d%-%d%d)$")
end

---How many days in a row are among `dates`, up to today. One that ended yesterday is still alive.
---@param dates table<string, any>
---@param time integer Now.
---@return integer
function calendar.streak(dates, time)
  local last, count = dates[calendar.date(time)] and time or time - DAY, 0
  while dates[calendar.date(last - count * DAY)] do
    count = count + 1
  end
  return count
end

return calendar
