--- Reads a file or a pack as work for the editor, and lists what had to be left out of it.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Note = require("ui.widgets.note")
local guests = require("screens.editor.guests")
local homes = require("screens.editor.work.homes")
local levels = require("levels")
local packs = require("screens.editor.work.packs")
local problem = require("lib.problem")
local request = require("host.request")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local ways = require("screens.editor.ways")

local reading = {}

local MOST_SKIPS = 60

---@param all Level[]
---@return LevelSkip[]
local function skips_of(all)
  local skips = {}
  for _, level in ipairs(all) do
    tables.append(skips, level.skipped)
  end
  return skips
end

--- Reads a file for whichever mode it fits best, and of those the first. A level need not be
--- finished, so a missing goal counts only once its things have shown it to be another game's.
---@param file GivenLevel
---@param modes string[]
---@return string mode
---@return Reading
local function read_for_best(file, modes)
  local guest <close> = guests.open()
  local best, chosen, least, refusal, is_foreign = nil, nil, math.huge, nil, false
  for _, mode in ipairs(modes) do
    local read, found = guest:call("editor.filing.read", mode, file)
    if read then
      is_foreign = is_foreign or not best and found.strange > 0
      local misfit = #skips_of(found.levels) + found.strange
      misfit = misfit + (is_foreign and found.goalless and 0.5 or 0)
      if misfit < least then
        best, chosen, least = found, mode, misfit
      end
    end
    refusal = refusal or not read and found
    if least == 0 or not read and found.limit then break end
  end
  if not best then error(refusal, 0) end
  return assert(chosen), best
end

--- Raises a problem if it cannot be read.
---@param path string
---@param modes string[]
---@return Contents
function reading.read(path, modes)
  local pack = packs.at(path)
  if pack then
    local contents, home = packs.open(pack)
    return tables.assign(contents, { work = { home = home } })
  end
  -- First, so that no change after the reading goes unseen.
  local bytes = problem.must(system.read_file(path))
  local mode, found = read_for_best(request.read_level(path), modes)
  local work, real = {}, system.resolve(path) or path
  work.map = found.tiles and { path = real }
  if found.notation and not system.page("address") then
    local made = guests.ask("editor.filing.write", mode, found.levels, found.notation)[1].text
    work.home = homes.new(real, found.notation, { [real] = bytes }, { [real] = made })
  end
  return { mode = mode, levels = found.levels, title = "", work = work }
end

--- Lists what was left out, if anything was.
---@param all Level[]
---@param path string
---@param choose_walls? fun()
function reading.tell_skipped(all, path, choose_walls)
  local body, skips = {}, skips_of(all)
  for i = 1, math.min(#skips, MOST_SKIPS) do
    -- Each class that is unknown comes with all that are known.
    local words = levels.explain(skips[i], path).message:gsub(" %(choose from: .-%)", "")
    local line = skips[i].line
      and { text = "Line {line}: {words}", line = skips[i].line, words = words }
    body[i] = Note.new({ label = line or text.plain(words), role = "small", bullet = true })
  end
  if not body[1] then return end
  if skips[MOST_SKIPS + 1] then
    local label = { text = "{count} more", count = #skips - MOST_SKIPS }
    body[#body + 1] = Note.new({ label = label, role = "small", bullet = true })
  end
  local footer = { Button.of("Continue", stack.pop) }
  footer[2] = choose_walls and ways.on("Choose the walls", choose_walls)
  local title = "Left out of the level"
  stack.push(Dialog.new({ title = title, body = body, footer = footer, width = 720 }))
end

return reading
