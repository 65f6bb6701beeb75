-- The theme of a run: calls its hooks, and says which sprite or sound a name stands for.

local assets = require("core.plugins.assets")
local audio = require("native.audio")
local gfx = require("native.gfx")
local noise = require("ui.view.noise")
local problem = require("core.problem")
local registry = require("core.plugins.registry")
local style = require("ui.style")
local tables = require("core.tables")

---@class Theme
---@field record ThemeRecord
---@field private world World
---@field private replaced table<string, table<string, string>> what `mw.replace` said, by category
---@field private instance mw.Theme what its hooks get as `self`
---@field private plugin? Plugin whose code is running, unless it is a rule's
---@field private played integer
local Theme = {}
Theme.__index = Theme

---@param world World
---@return Theme
function Theme.new(world)
  local replaced = { sprite = {}, sound = {}, theme = {}, music = {} }
  for _, each in ipairs(registry.all("replacement")) do
    replaced[each.category][each.original] = each.stand_in
  end
  local name = world.mode.theme
  local record = registry.find("theme", replaced.theme[name] or name)
  local self = setmetatable({ record = record, world = world, replaced = replaced }, Theme)
  self.played = 0
  self:reset()
  return self
end

---Empties the hooks' scratch space, for a new maze.
function Theme:reset()
  self.instance = { state = {}, colours = tables.merge(self.record.colours) }
end

---@param hook string
---@return boolean
function Theme:has(hook)
  return self.record.hooks[hook] ~= nil
end

---Calls a plugin's function, so that the names it uses are looked up as that plugin's.
---@param plugin Plugin?
---@param call function
---@return any
function Theme:as(plugin, call, ...)
  local outer = self.plugin
  self.plugin = plugin
  local result = call(...)
  self.plugin = outer
  return result
end

---Calls a hook as `hook(self, run, ...)`, if the theme has it.
---@param name string
---@return any
function Theme:call(name, ...)
  local hook = self.record.hooks[name]
  return hook and self:as(hook.plugin, hook.call, self.instance, self.world.run, ...)
end

---The plugin whose code is running.
---@return Plugin?
function Theme:caller()
  return self.plugin or self.world:plugin()
end

---@private
---@param category "sprite"|"sound"
---@param swaps table<string, string|false>
---@param name string
---@param plugin Plugin?
---@return any
function Theme:find(category, swaps, name, plugin)
  local _, full = registry.find(category, name, plugin)
  local swapped = swaps[full]
  if swapped == false then return nil end
  swapped = swapped or full
  return (registry.find(category, self.replaced[category][swapped] or swapped))
end

---@param name string
---@param plugin Plugin?
---@return Sprite
function Theme:sprite(name, plugin)
  return self:find("sprite", self.record.sprites, name, plugin)
end

---@param name string
---@param plugin Plugin?
---@param volume? number
---@param pitch? number
function Theme:play(name, plugin, volume, pitch)
  local sound = self:find("sound", self.record.sounds, name, plugin)
  if not sound or assets.is_gone(sound.path) then return end
  self.played = self.played + 1
  local strayed = 1 + sound.vary * (2 * noise(self.played) - 1)
  local voice =
    { volume = sound.volume * (volume or 1), pitch = sound.pitch * (pitch or 1) * strayed }
  local ok, message = audio.play(sound.path, voice)
  if not ok then
    problem.raise(message --[[@as string]])
  end
end

function Theme:start_music()
  local path = self.record.music
  path = path and (self.replaced.music[path] or path)
  local ok, message = audio.music(path and not assets.is_gone(path) and path or nil)
  if not ok then
    problem.raise(message --[[@as string]])
  end
end

---The HUD's colours: the theme's where it has them, unless the player needs high contrast.
---@return table<string, Colour>
function Theme:hud_colours()
  local own, usual = style.high_contrast and {} or self.record.colours, style.colours
  return {
    panel = own.panel or gfx.alpha(usual.panel, style.high_contrast and 1 or 0.9),
    edge = own.edge or usual.edge,
    text = own.text or usual.text,
    muted = own.muted or usual.muted,
    accent = own.accent or usual.accent,
    alert = own.alert or usual.bad,
  }
end

return Theme
