-- mw.sprite, mw.sound, mw.theme and mw.replace. They only declare: `view` loads and draws.

local assets = require("plugins.assets")
local directions = require("lib.directions")
local plugins = require("plugins")
local problem = require("lib.problem")
local registry = require("plugins.registry")
local schema = require("lib.schema")
local tables = require("lib.tables")

local SPRITE = {
  id = "string",
  file = "string",
  columns = "integer?",
  rows = "integer?",
  margin = "integer?",
  spacing = "integer?",
  frames = "string?",
  pixel_art = "boolean?",
  fps = "number?",
  size = "number?",
  anchor = "list?",
  facings = "list?",
  animations = "table?",
  flat = "boolean?",
  glow = "colour?",
}

local GRID_FIELDS = { "columns", "rows", "margin", "spacing", "fps", "animations" }

local SOUND =
  { id = "string", file = "string", volume = "number?", pitch = "number?", vary = "number?" }

-- stylua: ignore
local HOOKS = {
  "background", "terrain", "floor", "passage", "thing", "player", "overlay",
  "effects", "scene_length", "scene",
}

local THEME = {
  id = "string",
  extends = "string?",
  music = "string|list?",
  colours = "table?",
  sprites = "table?",
  sounds = "table?",
  camera = "table?",
  light = "table|boolean?",
  ground = "colour?",
  pixel_art = "boolean?",
}
for _, hook in ipairs(HOOKS) do
  THEME[hook] = "function?"
end

local CAMERA =
  { style = "string?", span = "number?", margin = "number?", top = "number?", bottom = "number?" }
local LIGHT = {
  torch = "colour",
  memory = "colour",
  ambient = "colour?",
  spill = "number?",
  height = "number?",
}
local REPLACEMENT =
  { sprite = "string?", sound = "string?", theme = "string?", music = "string?", with = "string" }

local within = schema.within

---@param def mw.SpriteDef
---@param frames integer how many there are for one facing
---@return table<string, Animation>
local function animations(def, frames)
  local fps = within(def.fps, 0, 120, '"fps" of a sprite') or 10
  local all = { idle = { first = 1, count = frames, fps = fps } }
  for _, name in ipairs(tables.names(def.animations or {})) do
    local what = ('the animation "%s"'):format(name)
    local span = schema.expect(def.animations[name], "table", what)
    local first = schema.expect(span[1], "integer", "the first frame of " .. what)
    local last = schema.expect(span[2], "integer", "the last frame of " .. what)
    within(first, 1, frames, "the first frame of " .. what)
    within(last, first, frames, "the last frame of " .. what)
    local speed = within(span.fps, 0, 120, '"fps" of ' .. what) or fps
    all[name] = { first = first, count = last - first + 1, fps = speed }
  end
  return all
end

---@class Animation
---@field first integer
---@field count integer
---@field fps number
---@field frames? integer[] in place of those from `first` on, each with a length of its own:
---@field ends? integer[] the milliseconds after which it gives way

---@class Sprite
---@field asset Asset
---@field cuts? Cut[] from `asset.frames`, once the view has read it
---@field pixel_art? boolean
---@field size number
---@field anchor_x number
---@field anchor_y number
---@field facings? Direction[]
---@field animations table<string, Animation>
---@field flat? boolean
---@field glow? string
---@field poses table<Direction, { row: integer, flip: boolean }> filled in as it is drawn

---@param def mw.SpriteDef
---@param plugin Plugin
---@return Sprite
local function sprite(def, plugin)
  schema.check(def, SPRITE, "a sprite")
  local facings = def.facings and tables.append({}, def.facings)
  for _, facing in ipairs(facings or {}) do
    schema.among(facing, directions.NAMES, "a sprite's facing cannot be")
  end
  for _, field in ipairs(def.frames and GRID_FIELDS or {}) do
    if def[field] then
      problem.raise(('a sprite with "frames" takes its "%s" from that file'):format(field))
    end
  end
  local needed = facings and math.max(1, #facings) or 1
  local columns = within(def.columns, 1, 256, '"columns" of a sprite') or 1
  local rows = within(def.rows, needed, 256, '"rows" of a sprite') or needed
  local anchor = def.anchor or {}
  local asset = assets.declare(plugin, def.file, "picture")
  asset.frames = def.frames and assets.resolve(plugin, def.frames)
  asset.grid = {
    columns = columns,
    rows = rows,
    margin = within(def.margin, 0, 1024, '"margin" of a sprite'),
    spacing = within(def.spacing, 0, 1024, '"spacing" of a sprite'),
  }
  return {
    asset = asset,
    pixel_art = def.pixel_art,
    size = within(def.size, 0.01, 16, '"size" of a sprite') or 0.8,
    anchor_x = within(anchor[1], -4, 4, "a sprite's anchor") or 0.5,
    anchor_y = within(anchor[2], -4, 4, "a sprite's anchor") or 0.5,
    facings = facings,
    animations = animations(def, facings and columns or columns * rows),
    poses = {},
    flat = def.flat,
    glow = def.glow,
  }
end

---A theme's table of stand-ins, by full names.
---@param category "sprite"|"sound"
---@param given table<string, string|false>?
---@param plugin Plugin
---@return table<string, string|false>
local function swaps(category, given, plugin)
  local all = {}
  for _, name in ipairs(tables.names(given or {})) do
    local stand_in = (given or {})[name]
    local _, original = registry.find(category, name, plugin)
    local silenced = category == "sound" and stand_in == false
    all[original] = not silenced and select(2, registry.find(category, stand_in, plugin))
  end
  return all
end

---@param given mw.Camera
---@return mw.Camera
local function camera(given)
  schema.check(given, CAMERA, "a theme's camera")
  if given.style then
    schema.among(given.style, { "follow", "fit" }, "a camera's style cannot be")
  end
  return {
    style = given.style,
    span = within(given.span, 3, 60, "a camera's span"),
    margin = within(given.margin, 0, 20, "a camera's margin"),
    top = within(given.top, 0, 200, "a camera's top"),
    bottom = within(given.bottom, 0, 200, "a camera's bottom"),
  }
end

---@param given mw.Light
---@return mw.Light
local function light(given)
  schema.check(given, LIGHT, "a theme's light")
  return tables.merge(tables.pick(given, "torch", "memory", "ambient"), {
    spill = within(given.spill, 0, 2, "a light's spill") or 0.1,
    height = within(given.height, 0, 2, "a light's height") or 0.22,
  })
end

---@param music string|string[]
---@param plugin Plugin
---@return Asset[]
local function playlist(music, plugin)
  local tunes = {}
  local files = type(music) == "table" and music or { music } ---@type any[]
  for i, file in ipairs(files) do
    tunes[i] = assets.declare(plugin, schema.expect(file, "string", "a piece of music"), "music")
  end
  return tunes
end

local BLANK = { camera = { style = "follow", span = 9, margin = 0.6, top = 64, bottom = 0 } }

---Folds a theme into the one it extends, so that drawing never looks further.
---@param def mw.ThemeDef
---@param plugin Plugin
---@return ThemeRecord
local function theme(def, plugin)
  schema.check(def, THEME, "a theme")
  local parent = def.extends and registry.find("theme", def.extends, plugin) or BLANK
  local tunes = def.music and playlist(def.music, plugin) or parent.tunes or {}
  ---@class ThemeRecord
  ---@field light? mw.Light|false
  ---@field hooks table<string, { call: function, plugin: Plugin }>
  local record = {
    tunes = tunes,
    music = tunes[1] and tunes[1].path,
    pixel_art = def.pixel_art or (def.pixel_art == nil and parent.pixel_art),
    colours = tables.merge(parent.colours),
    sprites = tables.merge(parent.sprites, swaps("sprite", def.sprites, plugin)),
    sounds = tables.merge(parent.sounds, swaps("sound", def.sounds, plugin)),
    camera = tables.merge(parent.camera, def.camera and camera(def.camera)),
    light = def.light == nil and parent.light or def.light and light(def.light --[[@as mw.Light]]),
    ground = def.ground or parent.ground,
    hooks = tables.merge(parent.hooks),
  }
  for _, name in ipairs(tables.names(def.colours or {})) do
    record.colours[name] =
      schema.expect(def.colours[name], "colour", ('the colour "%s"'):format(name))
  end
  for _, name in ipairs(HOOKS) do
    if def[name] then record.hooks[name] = { call = def[name], plugin = plugin } end
  end
  return record
end

---@param def mw.Replacement
---@param plugin Plugin
---@return { category: string, original: string, stand_in: string|Asset, mod: string }
local function replacement(def, plugin)
  schema.check(def, REPLACEMENT, "a replacement")
  local fields = tables.names(def)
  if #fields ~= 2 then
    problem.raise('mw.replace needs "with" and one of "sprite", "sound", "theme" and "music"')
  end
  local category = fields[1]
  -- What is replaced is never the mod's own, though it may have one of the same name.
  local outsider = { id = "", bundled = true, depends = plugin.depends, origin = "the game" }
  local function full(name, owner)
    return (select(2, registry.find(category, name, owner)))
  end
  local is_music = category == "music"
  return {
    category = category,
    original = is_music and assets.resolve(outsider, def.music) or full(def[category], outsider),
    stand_in = is_music and assets.declare(plugin, def.with, "music") or full(def.with, plugin),
    mod = plugin.id,
  }
end

return function(mw, plugin)
  local replaced = 0

  function mw.sprite(def)
    plugins.declaring("mw.sprite")
    local record = sprite(def, plugin)
    registry.define("sprite", plugin, def.id, record)
  end

  function mw.sound(def)
    plugins.declaring("mw.sound")
    schema.check(def, SOUND, "a sound")
    registry.define("sound", plugin, def.id, {
      asset = assets.declare(plugin, def.file, "effect"),
      volume = within(def.volume, 0, 1, '"volume" of a sound') or 1,
      pitch = within(def.pitch, 0.5, 2, '"pitch" of a sound') or 1,
      vary = within(def.vary, 0, 0.5, '"vary" of a sound') or 0,
    })
  end

  function mw.theme(def)
    plugins.declaring("mw.theme")
    local record = theme(def, plugin)
    registry.define("theme", plugin, def.id, record)
  end

  function mw.replace(def)
    plugins.declaring("mw.replace")
    replaced = replaced + 1
    registry.define("replacement", plugin, tostring(replaced), replacement(def, plugin))
  end
end
