--- Turns a Text into the words that the player reads. The English source is the key into the
--- translation table, `{name}` inserts a value, and `{name|form|form}` picks a form by the plural
--- rule. Only drawing formats: a run holds Texts, so its state is the same in every language.
local plurals = require("lib.plurals")
local tables = require("lib.tables")

local text = {}

---@class Translation
---@field language string a code such as "de" or "pt-BR", which picks the plural rule
---@field name? string the language's own name for itself
---@field strings table<string, string> by English source

-- A mod's Text may nest and repeat itself, and formatting it must stay quick.
local MOST_VALUES, LONGEST = 64, 8192

local english_rule = plurals.rule("en")

local strings = {} ---@type table<string, string>
local rule = english_rule

--- Chooses the language of this Lua state; without a translation, English.
---@param translation? Translation
function text.use(translation)
  --- What was last chosen, as plain data to hand to a guest.
  text.translation = translation
  strings = translation and translation.strings or {}
  rule = translation and plurals.rule(translation.language) or english_rule
end

---@param forms string such as "|coin|coins"
---@param index integer
---@return string
local function pick(forms, index)
  local chosen = ""
  for form in forms:gmatch("|([^|]*)") do
    chosen, index = form, index - 1
    if index == 0 then break end
  end
  return chosen
end

---@param value any
---@param budget { values: integer }
---@return string
local function format(value, budget)
  if type(value) == "string" then return (strings[value] or value):sub(1, LONGEST) end
  if type(value) == "number" then return ("%.14g"):format(value) end
  if type(value) == "boolean" then return tostring(value) end
  local source = value and value.text
  if type(source) ~= "string" then return "" end

  local translated = strings[source]
  -- Whatever is not translated is still English, and counts like English.
  local form_for = translated and rule or english_rule
  local function fill(name, forms)
    local inserted = value[name]
    budget.values = budget.values - 1
    if inserted == nil or budget.values < 0 then return nil end
    if forms == "" then
      return type(inserted) == "string" and inserted:sub(1, LONGEST) or format(inserted, budget)
    end
    if type(inserted) ~= "number" or forms:sub(1, 1) ~= "|" then return nil end
    return pick(forms, form_for(math.abs(inserted)))
  end
  local template = (translated or source):sub(1, LONGEST)
  return template:gsub("{([%w_]+)%f[^%w_]([^{}]*)}", fill):sub(1, LONGEST)
end

--- The Text in the current language. A placeholder without a value is left as it is written.
---@param value Text|number
---@return string
function text.format(value)
  return format(value, { values = MOST_VALUES })
end

--- A Text that shows `words` exactly, untranslated: for what a player typed, or a file's name.
---@param words string
---@return Text
function text.plain(words)
  return { text = "{words}", words = words }
end

--- A stock Text as a mode would put it.
---@param mode? { words: table<string, string>? }
---@param value Text
---@return Text
function text.reword(mode, value)
  local words = mode and mode.words or {}
  if type(value) == "string" then return words[value] or value end
  return tables.merge(value, { text = words[value.text] })
end

--- Undoes the escapes of an address or a file's name, such as "%3A" for ":".
---@param escaped string
---@return string
function text.unescape(escaped)
  return (escaped:gsub("%%(%x%x)", function(code)
    return string.char(tonumber(code, 16))
  end))
end

--- A length of time as "m:ss", or "h:mm:ss" from an hour up.
---@param seconds number
---@return string
function text.clock(seconds)
  local whole = math.max(0, math.floor(seconds))
  if whole < 3600 then return ("%d:%02d"):format(whole // 60, whole % 60) end
  return ("%d:%02d:%02d"):format(whole // 3600, whole // 60 % 60, whole % 60)
end

return text
