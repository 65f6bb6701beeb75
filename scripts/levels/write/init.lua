-- Writes levels. What is written is read back and compared, so nothing is lost without a word.

local bind = require("lib.bind")
local compare = require("levels.write.losses")
local drawn = require("levels.write.drawn")
local level = require("levels.level")
local levels = require("levels")
local problem = require("lib.problem")
local sandbox = require("lib.sandbox")
local to_json = require("levels.write.json")

---@alias Notation "text"|"thin"|"sokoban"|"json"

---@class LevelLoss
---@field what string Such as "a portal".
---@field message string Such as "a text map cannot hold a portal".
---@field cells Cell[] To mark.
---@field number integer Which of the levels.

---@class Written
---@field text? string The file. There is none if anything would be lost.
---@field notation Notation
---@field extension string For its name, without the dot.
---@field losses LevelLoss[]

---@class WriteOptions
---@field wrap? MazeWrap The mode's, which a file that does not say is read with.

local write = {}

---The most readable first.
---@type Notation[]
write.NOTATIONS = { "text", "thin", "sokoban", "json" }

local ABOUT = {
  text = { name = "a text map", extension = "txt", shape = "tiles" },
  thin = { name = "thin-wall text", extension = "txt", shape = "square" },
  sokoban = { name = "Sokoban notation", extension = "xsb", shape = "tiles" },
  json = { name = "level JSON", extension = "json" },
}

---@param all Level[]
---@param notation Notation
---@param legend Legend
---@param wrap MazeWrap?
---@return string
local function compose(all, notation, legend, wrap)
  if notation == "json" then return to_json(all, wrap) end
  local parts = {}
  for i, each in ipairs(all) do
    local title = each.title and each.title:gsub("%c", " ")
    if title and notation == "sokoban" and title:find(":") then title = "Title: " .. title end
    local heading = title and "; " .. title .. "\n\n" or all[2] and ";\n\n" or ""
    parts[i] = heading .. drawn[notation](each, legend)
  end
  return table.concat(parts, "\n")
end

---Writes a level, or a list of them as one file, in a notation.
---@param given Level|Level[]
---@param notation Notation
---@param legend Legend That it will be read with.
---@param options WriteOptions?
---@return Written
function write.as(given, notation, legend, options)
  local all, about, losses, found = given.shape and { given } or given, ABOUT[notation], {}, {}
  local written = { notation = notation, extension = about.extension, losses = losses }
  local function loser(number)
    return function(what, cell)
      local key = number .. what
      if not found[key] then
        local message = ("%s cannot hold %s"):format(about.name, what)
        found[key] = { what = what, message = message, cells = {}, number = number }
        losses[#losses + 1] = found[key]
      end
      local cells = found[key].cells
      if cell ~= cells[#cells] then cells[#cells + 1] = cell end
    end
  end

  for number, each in ipairs(about.shape and all or {}) do
    if each.stagger then
      loser(number)("hexagonal tiles")
    elseif each.shape ~= about.shape then
      loser(number)(('the shape "%s"'):format(each.shape))
    end
  end
  if losses[1] then return written end

  local wrap = (options or {}).wrap
  local text, reader = compose(all, notation, legend, wrap), nil
  for number, each in ipairs(all) do
    local lose, before = loser(number), #losses
    local held = notation == "json" or each.wrap == wrap and not (wrap and notation == "sokoban")
    if not held then
      lose(each.wrap and "wrapped edges" or "edges that do not wrap, in this game")
    end
    -- With an exit as its goal, since a mode that has one reads a lone "G" as that.
    local asked = { number = number, wrap = wrap, goals = { exit = "exit" } }
    -- A wrap that is lost has been named, and is not to hide what else is.
    if not held then asked.wrap = each.wrap end
    local afresh = bind(levels.read, text, "level." .. about.extension, legend, asked)
    local read, back, source = pcall(held and reader or afresh, number)
    if held and read and source.count == #all then reader = source.read end
    sandbox.renew()
    if not read then
      lose(("this level, which would be refused (%s)"):format(problem.from(back).message))
    elseif source.count ~= #all then
      lose("this map, which would be read as another")
    elseif not level.same(each, back) then
      compare(each, back, lose)
      if #losses == before then lose("this map, which would be read as another") end
    end
  end
  written.text = not losses[1] and text or nil
  return written
end

---Writes in the most readable notation that holds everything. JSON holds any level within the
---limits whose words are UTF-8, so only one that is not has losses.
---@param given Level|Level[]
---@param legend Legend
---@param options WriteOptions?
---@return Written
function write.best(given, legend, options)
  local written
  for _, notation in ipairs(write.NOTATIONS) do
    written = write.as(given, notation, legend, options)
    if written.text then break end
  end
  return written
end

return write
