-- A campaign's levels, and a picture of each. They come from a guest of their own, which is kept
-- until another campaign is looked at or the mods change.

local Catalog = require("host.catalog")
local data = require("native.data")
local problem = require("lib.problem")
local progress = require("host.keeping.progress")
local request = require("host.request")
local style = require("ui.style")

---@class Gallery
---@field mode CatalogMode
---@field levels CampaignLevel[]
---@field private guest native.Guest
---@field private looks table<integer, string> The size and style that each was painted in.
---@field private broken table<integer, true>
local Gallery = {}
Gallery.__index = Gallery

local latest ---@type Gallery?

---@param catalog Catalog
---@param mode CatalogMode
---@return Gallery
function Gallery.of(catalog, mode)
  if latest and latest.mode == mode then return latest end
  local guest = problem.must(Catalog.open_guest(catalog.plugins))
  local spec = request.spec(catalog, { mode = mode.id, seed = progress.SEED })
  local listed, levels = guest:call("campaign.levels", spec)
  if not listed then
    guest:close()
    error(levels, 0)
  end
  if latest then latest.guest:close() end
  latest = { mode = mode, levels = levels, guest = guest, looks = {}, broken = {} }
  return setmetatable(latest, Gallery)
end

---Paints a level's picture, unless it has one of that size or cannot have one.
---@param number integer
---@param box Box In pixels.
---@return boolean worked Whether there was anything to do.
function Gallery:paint(number, box)
  local look = data.encode({ box.w, box.h, style.high_contrast })
  if self ~= latest or self.broken[number] or self.looks[number] == look then return false end
  local painted, found = self.guest:call("campaign.paint", number, box.w, box.h, style.options)
  if painted then
    self.looks[number] = look
  else
    self.broken[number] = true
    print(problem.format(found))
  end
  return true
end

---A guest has a drawing state of its own, so it must be told of the host's.
---@param number integer
---@param box Box In pixels, as is the clip.
---@param clip Box
---@param opacity number
function Gallery:draw(number, box, clip, opacity)
  if self ~= latest or not self.looks[number] then return end
  local _, drawn = self.guest:call("campaign.draw", number, box, clip, opacity)
  if drawn ~= true then self.looks[number] = nil end
end

return Gallery
