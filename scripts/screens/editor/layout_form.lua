--- The dialogs that choose a level's game, shape and size: for a new level, or to change this one.
local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Stepper = require("ui.widgets.stepper")
local failure = require("screens.failure")
local fields = require("screens.fields")
local guests = require("screens.editor.guests")
local layouts = require("screens.editor.edits.layouts")
local library = require("screens.library")
local stack = require("screens.stack")
local starters = require("screens.editor.starters")
local tables = require("lib.tables")
local ways = require("screens.editor.ways")

local form = {}

local SHAPES = {
  { value = "tiles", label = "Solid tiles" },
  { value = "hex tiles", label = "Solid hexes" },
  { value = "square", label = "Square" },
  { value = "hex", label = "Hex" },
  { value = "polar", label = "Polar" },
  { value = "triangle", label = "Triangle" },
}
local WRAPS = {
  { label = "None" },
  { value = "cylinder", label = "Left and right" },
  { value = "torus", label = "All four" },
}
local STAGGER = { axis = "y", index = "odd" }
local MOST_SIDE, MOST_RADIUS = 500, 120

--- What a form holds.
---@class LayoutValues
---@field mode string
---@field shape string one of `SHAPES`
---@field width integer
---@field height integer
---@field radius integer
---@field stagger? MazeStagger
---@field wrap? MazeWrap
---@field title? string

---@param mode string
---@param layout LevelLayout
---@return LayoutValues
local function values_of(mode, layout)
  local round, size = layouts.is_round(layout.shape), layout.size
  return {
    mode = mode,
    shape = layout.stagger and "hex tiles" or layout.shape,
    width = round and 13 or size[1],
    height = round and 9 or size[2],
    radius = round and size[1] or 5,
    stagger = layout.stagger,
    wrap = layout.wrap,
  }
end

---@param values LayoutValues
---@return LevelLayout
local function layout_of(values)
  local shape = values.shape:match("%a+$")
  return layouts.fit({
    shape = shape,
    size = layouts.is_round(shape) and { values.radius } or { values.width, values.height },
    stagger = values.shape == "hex tiles" and (values.stagger or STAGGER) or nil,
    wrap = values.wrap,
  })
end

---@param values LayoutValues
---@return Widget[]
local function size_rows(values)
  local function row(key, label, min, max)
    local option = { key = key, label = label, type = "integer", default = values[key] }
    option.min, option.max = math.min(min, values[key]), math.max(max, values[key])
    return fields.option(option, values)
  end
  if layouts.is_round(values.shape) then return { row("radius", "Rings", 1, MOST_RADIUS) } end
  return { row("width", "Width", 3, MOST_SIDE), row("height", "Height", 3, MOST_SIDE) }
end

---@param mode string
---@param change fun(mode: string)
---@return Widget
local function mode_row(mode, change)
  local choices = {}
  for _, each in ipairs(library.catalog.modes) do
    local offered = each.id == mode or not each.pack and tables.index(library.offered(), each)
    choices[#choices + 1] = offered and { value = each.id, label = each.title } or nil
  end
  return Stepper.among("Game", choices, mode, change)
end

--- Asks what to begin with.
---@param mode string
---@param begin fun(mode: string, level: Level)
---@param more? Widget another way to begin
---@param settled? boolean no other game can be chosen
---@return Screen
function form.new_level(mode, begin, more, settled)
  local dialog = Dialog.new({ title = "New level", width = 700 })
  local palette, values ---@type ThingPalette, LayoutValues
  local function button(label, make)
    return Button.of(label, function()
      begin(values.mode, make(layout_of(values)))
    end)
  end
  local footer = {
    button("Blank", function(layout)
      return starters.plain(palette, layout)
    end),
    button("A maze", function(layout)
      return starters.maze(values.mode, palette, layout)
    end),
    more,
  }
  footer[#footer + 1] = ways.back()
  dialog.edge = "top" -- so that no row moves from under the pointer when there are fewer

  local games ---@type Widget
  local function fill(focus)
    local shapes = Stepper.among("Shape", SHAPES, values.shape, function(shape)
      values.shape = shape
      fill()
    end)
    local rows = settled and { shapes } or { games, shapes }
    dialog.menu:fill(tables.append(rows, size_rows(values)), footer, focus)
  end
  local function take_mode(id)
    palette = guests.palette(id)
    values = values_of(id, palette.layout)
  end
  games = mode_row(mode, function(id)
    take_mode(id)
    fill()
  end)
  take_mode(mode)
  fill(footer[1])
  return dialog
end

--- Changes the current level's title, size and wrapping, and the game that all are for.
---@param hand Hand
---@return Screen
function form.settings(hand)
  local document = hand.document
  local level = document:level()
  local values = tables.merge(values_of(document.mode, level), { title = level.title })
  local body = {
    fields.option({ key = "title", label = "Title", type = "text", empty = "None" }, values),
    mode_row(values.mode, function(mode)
      values.mode = mode
    end),
  }
  tables.append(body, size_rows(values))
  if not layouts.is_round(level.shape) then
    body[#body + 1] = Stepper.among("Joined edges", WRAPS, values.wrap, function(wrap)
      values.wrap = wrap
    end)
  end

  local function done()
    stack.pop()
    local layout, titled = layout_of(values), tables.merge(level)
    titled.title = values.title
    local changed = values.title ~= level.title and document:put(titled)
    if values.mode ~= document.mode and failure.attempt(guests.palette, values.mode) then
      document:change({ mode = values.mode }, changed)
      changed = true
    end
    if layouts.key(layout) ~= layouts.key(level) then hand:resize(layout, changed) end
  end
  local footer = { Button.of("Done", done) }
  footer[1].primary = true
  local dialog = Dialog.new({ title = "Title and size", body = body, footer = footer, width = 600 })
  dialog.dismiss = done
  return dialog
end

return form
