-- Tries the file of a picture or a sound. Declaring one only sees that it is there: reading it is
-- left until it is used, or until `host.asset_trial` asks.

local audio = require("native.audio")
local files = require("native.files")
local gfx = require("native.gfx")
local problem = require("lib.problem")

local media = {}

---@class Grid
---@field columns integer
---@field rows integer
---@field margin? integer
---@field spacing? integer

---@class Sheet
---@field cuts Cut[]
---@field animations table<string, Animation>

---@class MediaFault: Problem
---@field path string The file at fault.
---@field harmless boolean? It can be used all the same.

---Puts what is wrong with an asset at the line that declared it.
---@param asset Asset
---@param message string
---@param more table? Further fields.
---@return MediaFault
function media.fault(asset, message, more)
  local fault = more or {}
  fault.message, fault.status, fault.path = message, problem.BAD_CONTENT, fault.path or asset.path
  fault.mod, fault.file, fault.line = asset.mod, asset.file, asset.line
  return fault
end

---@param asset Asset
---@param grid Grid
---@param width integer
---@param height integer
---@return MediaFault?
local function try_grid(asset, grid, width, height)
  local margin, spacing, uneven = grid.margin or 0, grid.spacing or 0, nil
  local gaps = (" with a margin of %d and spacing of %d"):format(margin, spacing)
  for _, axis in ipairs({ { width, "columns" }, { height, "rows" } }) do
    local pixels, count = axis[1], grid[axis[2]]
    local room = pixels - 2 * margin - (count - 1) * spacing
    local flaw = room < count and "are too few for" or room % count ~= 0 and "do not divide into"
    if flaw then
      local message = ("%s: %d pixels %s %d %s"):format(asset.path, pixels, flaw, count, axis[2])
      if margin + spacing > 0 then message = message .. gaps end
      if room < count then return media.fault(asset, message) end
      uneven = uneven or message
    end
  end
  local advice = '; check the count, and the sheet\'s "margin" and "spacing"'
  return uneven and media.fault(asset, uneven .. advice, { harmless = true })
end

---@param asset Asset
---@param width integer
---@param height integer
---@return Sheet
local function read_sheet(asset, width, height)
  local sheet = require("media.aseprite").read(problem.must(files.text(asset.frames)))
  for i, cut in ipairs(sheet.cuts) do
    if cut.x + cut.width > width or cut.y + cut.height > height then
      local message = "frame %d lies outside %s, which is %d by %d; export the two together"
      problem.raise(message:format(i, asset.path, width, height))
    end
  end
  return sheet
end

---@param asset Asset
---@return MediaFault?
---@return Sheet? sheet If it has a file of frames.
function media.try(asset)
  if asset.use ~= "picture" then
    local _, message = audio.check(asset.path, asset.use --[[@as "effect"|"music"]])
    return message and media.fault(asset, message)
  end

  local width, height = gfx.image_size(asset.path)
  if not width then return media.fault(asset, tostring(height)) end
  ---@cast height integer
  if not asset.frames then return asset.grid and try_grid(asset, asset.grid, width, height) end

  local read, sheet = pcall(read_sheet, asset, width, height)
  if read then return nil, sheet end
  local message = problem.from(sheet).message
  if not message:find(asset.frames, 1, true) then message = asset.frames .. ": " .. message end
  return media.fault(asset, message, { path = asset.frames })
end

return media
