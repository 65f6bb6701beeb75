--- Plural rules for whole numbers. Each picks, from 1, which form of `{n|form|form}` to use.
local plurals = {}

---@alias PluralRule fun(n: number): integer

---@param n number
---@return boolean
local function is_few(n)
  return n % 10 >= 2 and n % 10 <= 4 and (n % 100 < 12 or n % 100 > 14)
end

---@type PluralRule
local function one_other(n)
  return n == 1 and 1 or 2
end

---@type table<string, PluralRule> by the languages that follow the rule
local FAMILIES = {
  ["id ja km ko lo ms my th vi zh"] = function()
    return 1
  end,
  ["bn fa fr hi pt"] = function(n)
    return n < 2 and 1 or 2
  end,
  ["be bs hr ru sr uk"] = function(n)
    return n % 10 == 1 and n % 100 ~= 11 and 1 or is_few(n) and 2 or 3
  end,
  ["pl"] = function(n)
    return n == 1 and 1 or is_few(n) and 2 or 3
  end,
  ["cs sk"] = function(n)
    return n == 1 and 1 or n >= 2 and n <= 4 and 2 or 3
  end,
  ["ro"] = function(n)
    return n == 1 and 1 or (n == 0 or n % 100 >= 1 and n % 100 <= 19) and 2 or 3
  end,
  ["lt"] = function(n)
    if n % 10 == 0 or n % 100 >= 11 and n % 100 <= 19 then return 3 end
    return n % 10 == 1 and 1 or 2
  end,
  ["sl"] = function(n)
    return ({ 1, 2, 3, 3 })[n % 100] or 4
  end,
  ["ar"] = function(n)
    if n <= 2 then return math.floor(n) + 1 end
    return n % 100 >= 11 and 5 or n % 100 >= 3 and 4 or 6
  end,
}

--- The rule for a language code such as "de" or "pt-BR". Most languages follow English.
---@param language string
---@return PluralRule
function plurals.rule(language)
  local code = " " .. language:match("^%a*"):lower() .. " "
  for languages, rule in pairs(FAMILIES) do
    if (" " .. languages .. " "):find(code, 1, true) then return rule end
  end
  return one_other
end

return plurals
