-- Lists a campaign's levels and draws their pictures, for host.gallery. No run is played here.

local View = require("view")
local World = require("solve.world")
local album = require("view.album")
local data = require("native.data")
local level_files = require("sim.level_files")
local recipe = require("plugins.compose.recipe")
local registry = require("plugins.registry")
local sandbox = require("lib.sandbox")
local stages = require("plugins.compose.stages")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")

local campaign = { draw = album.draw }

---@class CampaignLevel
---@field key string Names it wherever it stands in the list.
---@field title Text?
---@field room Text?

local MOST_LEVELS = 1000

local spec ---@type RunSpec

---@param mode Mode
---@param number integer
---@return CampaignLevel
local function describe(mode, number)
  local about, made = stages.about(mode, number), recipe.make(mode, number)
  local file = not about.title and made.maze.file and level_files.parse(mode, made) or nil
  local title = about.title or (file and file.title)
  local key = (about.id and "id " .. about.id)
    or (title and "title " .. text.format(title))
    or (file and ("map %016x"):format(
      data.hash(data.encode({ file.maze:render("json"), file.things }))
    ))
    or "level " .. number
  return { key = key, title = title, room = about.room }
end

---@param given RunSpec
---@return CampaignLevel[]
function campaign.levels(given)
  spec = tables.merge(given, { portrait = true })
  local mode, levels, seen = registry.find("mode", spec.mode), {}, {}
  -- A broken level says what is wrong when it is played, and must not hide the others.
  local built, first = pcall(World.start, spec)
  for number = 1, math.min(built and first.state.levels or recipe.levels(mode), MOST_LEVELS) do
    sandbox.renew()
    local sound, level = pcall(describe, mode, number)
    if not sound then level = { key = "level " .. number } end
    local namesakes = seen[level.key] or 0
    seen[level.key] = namesakes + 1
    if namesakes > 0 then level.key = ("%s #%d"):format(level.key, namesakes + 1) end
    levels[number] = level
  end
  return levels
end

---@param number integer
---@param width integer
---@param height integer
---@param options StyleOptions
function campaign.paint(number, width, height, options)
  style.configure(options)
  local world = World.start(tables.merge(spec, { number = number }))
  world.state.vision = nil
  album.keep(number, View.portrait(world, width, height))
end

return campaign
