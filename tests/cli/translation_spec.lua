-- Holds the example German translation against the words in the game's and the examples' source.

local lfs = require("lfs")
local scratch = require("support.scratch")

local GERMAN = "mods/frost/german"

-- stylua: ignore
local SHOWN = {
  "mods", "scripts/modes", "scripts/rules", "scripts/screens", "scripts/ui", "scripts/view",
  "scripts/host/asset_reports.lua", "scripts/host/cards.lua",
  "scripts/host/keeper.lua", "scripts/plugins/compose/layout.lua",
  "scripts/guest/refit.lua", "scripts/guest/live/overlay.lua", "scripts/host/game/stock.lua",
}

---Names, which are the same in German.
local NAMES = { "^Mazewright$", "^Ariadne$", "^Theseus$", "^Deutsch$", "^English$", "^Keypad %d$" }

local function sources(path, found)
  if path == GERMAN then return found end
  if lfs.attributes(path, "mode") == "directory" then
    for name in lfs.dir(path) do
      if name:sub(1, 1) ~= "." then sources(path .. "/" .. name, found) end
    end
  elseif path:find("%.lua$") then
    found[#found + 1] = scratch.read(path)
  elseif path:find("^scripts/.*%.txt$") then
    for words in ("\n" .. scratch.read(path)):gmatch("\n[;?]:? ([^\n]*)") do -- titles and signs
      found[#found + 1] = ("%q"):format(words)
    end
  end
  return found
end

---Each string in double quotes, with those that `..` joins made one.
local function literals()
  local found = {}
  for _, path in ipairs(SHOWN) do
    for _, source in ipairs(sources(path, {})) do
      local code = source:gsub("%f[%S]%-%-[^\n]*", ""):gsub('"%s*%.%.%s*"', "")
      for literal in code:gmatch('"([^"\n]*)"') do
        found[literal] = true
      end
      -- The editor makes labels of a kind's id, less its mode's, and of its fields.
      for name in code:gmatch('id = "%l+_(%l+)"') do
        found[name] = true
      end
      for name in code:gmatch("fields = { (%l+) =") do
        found[name] = true
      end
    end
  end
  return found
end

---Whether a string reads as words for the player: it starts as a sentence, or takes a value.
local function is_text(literal)
  for _, name in ipairs(NAMES) do
    if literal:find(name) then return false end
  end
  local bare = literal:gsub("{[%w_]+}", "")
  return literal:find("^%u[%l ]") or (literal:find("{[%w_]+[|}]") and bare:find("%a%a"))
end

local function placeholders(text)
  local found = {}
  for name in text:gmatch("{([%w_]+)") do
    found[name] = true
  end
  return found
end

describe("the German translation", function()
  local german, english = {}, literals()
  for name in lfs.dir(GERMAN) do
    for source, words in pairs(name:find("%.lua$") and dofile(GERMAN .. "/" .. name) or {}) do
      assert(not german[source], source .. " is translated twice")
      german[source] = words
    end
  end

  it("has all of the game's text", function()
    assert.is_true(english.Settings)
    local missing = {}
    for literal in pairs(english) do
      if is_text(literal) and not german[literal] then missing[#missing + 1] = literal end
    end
    table.sort(missing)
    assert(not missing[1], ("add to %s:\n%s"):format(GERMAN, table.concat(missing, "\n")))
  end)

  it("has no text that the game has lost", function()
    local lost = {}
    for source in pairs(german) do
      -- The menus capitalise an option's choices and a kind's id, and the shapes are named in C.
      local is_shape = ("Square Hex Polar Triangle"):find(source, 1, true)
      if not (english[source] or english[source:lower():gsub(" ", "_")] or is_shape) then
        lost[#lost + 1] = source
      end
    end
    table.sort(lost)
    assert(not lost[1], ("remove from %s:\n%s"):format(GERMAN, table.concat(lost, "\n")))
  end)

  it("has one word for a level", function()
    for source, words in pairs(german) do
      assert.is_nil(words:find("Ebene"), source)
    end
  end)

  it("keeps each placeholder", function()
    for source, words in pairs(german) do
      assert.same(placeholders(source), placeholders(words), source)
    end
  end)
end)
