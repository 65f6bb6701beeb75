-- The theme of a run: calls its hooks, and says which sprite or sound a name stands for.

local Supplies = require("view.supplies")
local audio = require("native.audio")
local gfx = require("native.gfx")
local noise = require("view.noise")
local registry = require("plugins.registry")
local style = require("ui.style")
local tables = require("lib.tables")

local NONE = {}

---@class Theme
---@field record ThemeRecord
---@field private world World
---@field supplies Supplies
---@field private replaced table<string, table<string, any[]>> what `mw.replace` said, latest first
---@field private instance mw.Theme what its hooks get as `self`
---@field private plugin? Plugin whose code is running, unless it is a rule's
---@field private known table<Plugin, table<string, Sprite>> what each name has been found to mean
---@field private turn? integer of the piece that is playing
---@field private rested? boolean
---@field private played integer
local Theme = {}
Theme.__index = Theme

---@param world World
---@return Theme
function Theme.new(world)
  local replaced = { sprite = {}, sound = {}, theme = {}, music = {} }
  for _, each in ipairs(registry.all("replacement")) do
    local said = replaced[each.category]
    said[each.original] = tables.append({ each.stand_in }, said[each.original])
  end
  local self = setmetatable({ world = world, replaced = replaced, played = 0 }, Theme)
  self:reset()
  return self
end

---Takes up the theme of a new maze, whose stage may have its own, with empty scratch space.
---@return boolean changed
function Theme:reset()
  local name = self.world.recipe.theme
  local record = registry.find("theme", (self.replaced.theme[name] or { name })[1])
  local changed = record ~= self.record
  self.record, self.instance = record, { state = {}, colours = tables.merge(record.colours) }
  if changed then
    self.known, self.supplies = {}, Supplies.new(record.pixel_art)
  end
  return changed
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

---Offers `use` what a name stands for, and if that is no good, whatever it took the place of.
---@private
---@param category "sprite"|"sound"
---@param swaps table<string, string|false>
---@param name string
---@param plugin Plugin?
---@param use fun(supplies: Supplies, record: any, ...): any
---@return any
function Theme:find(category, swaps, name, plugin, use, ...)
  local _, full = registry.find(category, name, plugin)
  local swapped = swaps[full]
  if swapped == false then return nil end
  for choice = swapped and 1 or 2, 2 do
    local meant = choice == 1 and swapped or full
    local replacements = self.replaced[category][meant] or NONE
    for i = 1, #replacements + 1 do
      local used = use(self.supplies, (registry.find(category, replacements[i] or meant)), ...)
      if used then return used end
    end
  end
  return nil
end

---@param name string
---@param plugin Plugin?
---@return Sprite
function Theme:sprite(name, plugin)
  local known = self.known[plugin or NONE] or {}
  if not known[name] then
    known[name] = self:find("sprite", self.record.sprites, name, plugin, Supplies.sprite)
      or self.supplies:token_for((registry.find("sprite", name, plugin)))
    self.known[plugin or NONE] = known
  end
  return known[name]
end

---@param name string
---@param plugin Plugin?
---@param volume? number
---@param pitch? number
function Theme:play(name, plugin, volume, pitch)
  self.played = self.played + 1
  local voice = { volume = volume or 1, pitch = pitch or 1, stray = 2 * noise(self.played) - 1 }
  self:find("sound", self.record.sounds, name, plugin, Supplies.play, voice)
end

---The pieces that it plays in turn. A mod that replaces the first has replaced them all.
---@private
---@return Asset[][] each after its stand-ins
function Theme:playlist()
  local list = {}
  for i, own in ipairs(self.record.tunes) do
    list[i] = tables.join(self.replaced.music[own.path], { own })
    if list[1][2] then break end
  end
  return list
end

---Each round and each level has a view of its own, which goes on with the last one's piece.
function Theme:start_music()
  local list, _, playing = self:playlist(), audio.has_rested()
  self.turn = 1
  for turn, choices in ipairs(list) do
    if choices[1].path == playing then self.turn = turn end
  end
  self.supplies:start_music(list[self.turn] or NONE)
end

---Goes on to the next piece as a rest ends. Call it every frame.
function Theme:keep_music()
  local rested = audio.has_rested()
  if rested and not self.rested and self.turn and self.record.tunes[2] then
    local list = self:playlist()
    self.turn = self.turn % #list + 1
    self.supplies:start_music(list[self.turn])
  end
  self.rested = rested
end

---The HUD's colours: the theme's where it has them, unless the player needs high contrast.
---@return table<string, Colour>
function Theme:hud_colours()
  local own = style.high_contrast and {} or self.record.colours
  local usual = style.colours_on(own.panel)
  return {
    panel = own.panel or gfx.alpha(usual.panel, style.high_contrast and 1 or 0.9),
    edge = own.edge or usual.edge,
    text = own.text or usual.text,
    muted = own.muted or usual.muted,
    accent = own.accent or usual.accent,
    alert = own.alert or usual.bad,
  }
end

---The colours of a panel over the game, if the theme has a look of its own.
---@return Palette?
function Theme:palette()
  if style.high_contrast or not self.record.colours.panel then return nil end
  local hud, light = self:hud_colours(), style.is_light(self.record.colours.panel)
  local panel = self.record.colours.panel:sub(1, 7)
  return tables.merge(style.colours, tables.pick(hud, "edge", "text", "accent"), {
    panel = panel,
    muted = self.record.colours.muted or gfx.mix(hud.text, panel, 0.3),
    backdrop = gfx.mix(panel, light and hud.edge or "#000000", light and 0.14 or 0.4),
    raised = gfx.mix(panel, light and "#ffffff" or hud.text, light and 0.55 or 0.09),
    on_accent = panel,
    good = light and "#23703f" or "#7fd8a0",
    bad = hud.alert,
  })
end

return Theme
