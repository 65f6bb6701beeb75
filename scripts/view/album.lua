-- Small pictures that a guest has painted, and keeps for the host to show.

local gfx = require("native.gfx")

local album = {}

local MOST = 120

local pictures, kept = {}, 0 ---@type table<integer, Canvas>, integer

---When it is full, all the others are let go.
---@param number integer
---@param canvas Canvas
function album.keep(number, canvas)
  for other, old in pairs(kept == MOST and pictures or { [number] = pictures[number] }) do
    old:release()
    pictures[other], kept = nil, kept - 1
  end
  pictures[number], kept = canvas, kept + 1
end

---Draws a picture, in pixels, if it is kept.
---@param number integer
---@param box Box
---@param clip Box
---@param opacity number
---@return boolean drawn
function album.draw(number, box, clip, opacity)
  if not pictures[number] then return false end
  gfx.push()
  gfx.clip(clip.x, clip.y, clip.w, clip.h)
  gfx.draw(pictures[number], box.x, box.y, box.w, box.h, { alpha = opacity })
  gfx.pop()
  return true
end

return album
