-- The pictures and sounds of a view. Each is tried when it is first wanted, and one that cannot be
-- used is noted for the host to report.

local assets = require("plugins.assets")
local audio = require("native.audio")
local media = require("media")
local tables = require("lib.tables")

local TOKEN = { use = "picture", path = "assets/sprites/token.png" }

---@class Supplies
---@field private pixel_art boolean? for the sprites that do not say
---@field private sprites table<Sprite, Sprite|false> ready to draw, by their declarations
---@field private tokens table<Sprite, Sprite>
---@field private silent table<Asset, true>
---@field private faults MediaFault[]?
local Supplies = {}
Supplies.__index = Supplies

---@param pixel_art boolean?
---@return Supplies
function Supplies.new(pixel_art)
  return setmetatable({ pixel_art = pixel_art, sprites = {}, tokens = {}, silent = {} }, Supplies)
end

---@param fault MediaFault?
function Supplies:note(fault)
  -- That a replay has outlived a file is no one's mistake.
  if not fault or assets.is_gone(fault.path) then return end
  self.faults = tables.append(self.faults or {}, { fault })
end

---Those since this was last called.
---@return MediaFault[]?
function Supplies:take_faults()
  local faults = self.faults
  self.faults = nil
  return faults
end

---@param declared Sprite
---@return Sprite|false
function Supplies:sprite(declared)
  if self.sprites[declared] == nil then
    local fault, sheet = media.try(declared.asset)
    self:note(fault)
    self.sprites[declared] = (not fault or fault.harmless == true)
      and tables.merge({ pixel_art = self.pixel_art }, declared, sheet)
  end
  return self.sprites[declared]
end

---A plain counter, as large as a sprite that cannot be drawn.
---@param declared Sprite
---@return Sprite
function Supplies:token_for(declared)
  if not self.tokens[declared] then
    self.tokens[declared] = tables.merge(declared, { asset = TOKEN, pixel_art = false })
    self.tokens[declared].facings = nil
  end
  return self.tokens[declared]
end

---@param sound { asset: Asset, volume: number, pitch: number, vary: number }
---@param voice { volume: number, pitch: number, stray: number }
---@return boolean played
function Supplies:play(sound, voice)
  if self.silent[sound.asset] then return false end
  local played, message = audio.play(sound.asset.path, {
    volume = sound.volume * voice.volume,
    pitch = sound.pitch * voice.pitch * (1 + sound.vary * voice.stray),
  })
  if played then return true end
  self.silent[sound.asset] = true
  self:note(media.fault(sound.asset, tostring(message)))
  return false
end

---Plays the first piece that can be played.
---@param choices Asset[]
function Supplies:start_music(choices)
  for _, asset in ipairs(choices) do
    local playing, message = audio.music(asset.path)
    if playing then return end
    self:note(media.fault(asset, tostring(message)))
  end
  audio.music(nil)
end

return Supplies
