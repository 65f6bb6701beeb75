--- The one type scale, palette and spacing, for the menus and the HUD. Sizes are in *units*: call
--- `style.fit`, then `gfx.scale` by its answer, and lay out on a page of at least 860 by 600 units
--- (600 by 860 in portrait), whatever the window's size.
local problem = require("lib.problem")
local schema = require("lib.schema")

local style = {}

---@class Palette
local PALETTE = {
  backdrop = "#0d1020", -- behind everything
  glow = "#27305a", -- the backdrop's light
  panel = "#171b30",
  raised = "#242a47", -- a control on a panel
  edge = "#3b4370",
  text = "#f4eddc",
  muted = "#a9aecb",
  accent = "#f2b84b", -- whatever has the focus
  on_accent = "#20160a",
  good = "#7fd8a0",
  bad = "#ff8a7a",
  shadow = "#000000a0",
}

---@type Palette
local HIGH_CONTRAST = {
  backdrop = "#000000",
  glow = "#101010",
  panel = "#000000",
  raised = "#1c1c1c",
  edge = "#ffffff",
  text = "#ffffff",
  muted = "#e6e6e6",
  accent = "#ffe600",
  on_accent = "#000000",
  good = "#6dffa8",
  bad = "#ff9d91",
  shadow = "#000000ff",
}

---@alias TextRole "display"|"title"|"heading"|"label"|"body"|"small"|"caption"

---@type table<TextRole, { font: string, size: number, spacing?: number }>
local TYPE = {
  display = { font = "title", size = 76 },
  title = { font = "title", size = 40 },
  heading = { font = "title", size = 27 },
  label = { font = "bold", size = 20 },
  body = { font = "body", size = 19 },
  small = { font = "body", size = 16 },
  caption = { font = "bold", size = 14, spacing = 0.6 },
}

style.space = { small = 8, medium = 16, large = 24, huge = 40 }
style.radius = { small = 6, medium = 10, large = 16 }

---@class StyleOptions
---@field text_size? number multiplies the type scale: 1 to 1.4
---@field finger? number on a phone, the least height of anything to press
---@field high_contrast? boolean
---@field reduced_motion? boolean nothing shakes, flashes, slides or drifts
---@field palette? table<string, string> a skin's colours, in place of the usual ones

--- Applies the player's preferences to this Lua state.
---@param options StyleOptions
function style.configure(options)
  --- What was last applied, as plain data to hand to a guest.
  style.options = options
  style.text_size = options.text_size or 1
  style.finger = options.finger or 0
  style.high_contrast = options.high_contrast or false
  style.reduced_motion = options.reduced_motion or false

  local own = style.high_contrast and HIGH_CONTRAST or options.palette or {}
  local colours = {}
  for name, usual in pairs(PALETTE) do
    colours[name] = own[name] or usual
  end
  ---@type Palette
  style.colours = colours
end

---@param colour string
---@return boolean
function style.is_light(colour)
  local rgb = tonumber(colour:sub(2, 7), 16)
  return 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 255) + 0.11 * (rgb & 255) > 140
end

--- The colours to use on a panel that is not the skin's, whose dark words may be lost on it.
---@param panel? string
---@return Palette
function style.colours_on(panel)
  local lost = panel and not style.is_light(panel) and not style.is_light(style.colours.text)
  return lost and PALETTE or style.colours
end

--- Draws in other colours.
---@param colours Palette? nil for the usual ones
---@param draw function
---@param ... any for it
function style.wearing(colours, draw, ...)
  local usual = style.colours
  style.colours = colours or usual
  draw(...)
  style.colours = usual
end

--- Raises unless these are the colours of a skin.
---@param colours table
function style.check_colours(colours)
  local fields = {}
  for name in pairs(PALETTE) do
    fields[name] = "string?"
  end
  for name, colour in pairs(schema.check(colours, fields, "the colours of a skin")) do
    if not colour:find("^#%x+$") or (#colour ~= 7 and #colour ~= 9) then
      local message = 'the colour "%s" must look like "#rrggbb", not %s'
      problem.raise(message:format(name, schema.show(colour)))
    end
  end
end

--- How a target of this many pixels is laid out.
---@param width number
---@param height number
---@return number scale pixels per unit
---@return number width in units
---@return number height
function style.fit(width, height)
  local scale = math.min(math.max(width, height) / 860, math.min(width, height) / 600)
  return scale, width / scale, height / scale
end

--- The size of a role's letters, in units. Titles are large already and grow half as much.
---@param role TextRole
---@return number
function style.size(role)
  local face = TYPE[role]
  local growth = style.text_size - 1
  return face.size * (1 + (face.font == "title" and growth / 2 or growth))
end

--- A style for `gfx.text`: `fields`, completed with the role's font, size and the usual colour.
---@param role TextRole
---@param fields? TextStyle
---@return TextStyle
function style.text(role, fields)
  local face = TYPE[role]
  fields = fields or {}
  fields.font = fields.font or face.font
  fields.size = fields.size or style.size(role)
  fields.spacing = fields.spacing or face.spacing
  fields.colour = fields.colour or style.colours.text
  return fields
end

style.configure({})

return style
