--- The dialog for the fields of what is in a cell: its things, and its portals.
local Dialog = require("ui.widgets.dialog")
local Note = require("ui.widgets.note")
local directions = require("lib.directions")
local fields = require("screens.fields")
local notices = require("screens.notices")
local stack = require("screens.stack")
local tables = require("lib.tables")
local ways = require("screens.editor.ways")

local properties = {}

local LABELS = { text = "Words", shift = "Harder by" }

---@param key string
---@return Text
function properties.label_of(key)
  return LABELS[key] or (key:gsub("[-_]", " "):gsub("^%l", string.upper))
end

--- The fields that its kind is known to have, and any more that a file gave this one.
---@param thing table
---@param palette ThingPalette
---@return ThingField[]
local function fields_of(thing, palette)
  local all = tables.append({}, palette.fields[thing.kind])
  local listed = tables.set(tables.append({ "kind", "cell" }, tables.pluck(all, "key")))
  for _, key in ipairs(tables.names(thing)) do
    local value = thing[key]
    if not listed[key] and type(value) ~= "table" then
      local sort = type(value) == "string" and "text" or math.type(value) == "integer" and "integer"
      all[#all + 1] = {
        key = key,
        type = sort or type(value) --[[@as "number"|"boolean"]],
      }
    end
  end
  return all
end

--- A widget that changes `values`, which keep their own gaps until it does.
---@param field ThingField
---@param values table
---@return Widget?
local function widget_for(field, values)
  local option =
    tables.merge(field, { label = properties.label_of(field.key), min = field.min or -999 })
  option.empty = "None"
  local shown = setmetatable({}, {
    __index = function(_, key)
      if values[key] == nil then return field.default end
      return values[key]
    end,
    __newindex = function(_, key, value)
      values[key] = value or (field.default and value)
    end,
  })
  return fields.option(option, shown)
end

--- A portal as seen from one of its ends.
---@param portal MazePortal
---@param cell Cell
---@return table values, ThingField[]
local function portal_form(portal, cell)
  local is_far = portal.to == cell
  local aim = { key = "direction", type = "choice", choices = directions.NAMES }
  local values = { direction = portal[is_far and "back" or "direction"], one_way = portal.one_way }
  return values, { { key = "one_way", type = "boolean" }, values.direction and aim or nil }
end

---@param draft Draft
---@param portal MazePortal
---@param cell Cell
---@param values table
local function change_portal(draft, portal, cell, values)
  local old = portal_form(portal, cell)
  if old.direction == values.direction and not old.one_way == not values.one_way then return end
  local new = tables.merge(portal, { one_way = values.one_way or false })
  if portal.to == cell then
    new.from, new.to, new.direction, new.back =
      portal.to, portal.from, portal.back, portal.direction
  end
  new.direction, new.back, new.offset = values.direction, not new.one_way and new.back or nil, nil
  draft:remove_portal(portal)
  if draft:add_portal(new) then return end
  draft:add_portal(portal)
  notices.show("The portal cannot lead that way.")
end

--- Opens the dialog, if anything in the cell has fields.
---@param editor Editor
---@param cell Cell
---@param unasked? boolean only if a thing there still needs its words
---@return boolean opened
function properties.offer(editor, cell, unasked)
  local hand, body, things, forms = editor.hand, {}, {}, {}
  local wordless ---@type Widget|false|nil
  local function add(heading, list, values)
    body[#body + 1] = list[1] and Note.heading(heading)
    for _, field in ipairs(list) do
      body[#body + 1] = widget_for(field, values)
      wordless = wordless or (field.key == "text" and not values.text and body[#body])
    end
  end
  for i, thing in ipairs(hand:draft():things(cell)) do
    things[i] = tables.merge(thing)
    add(
      editor.palette.labels[thing.kind] or thing.kind,
      fields_of(thing, editor.palette),
      things[i]
    )
  end
  local portals = hand:draft():portals(cell)
  for i, portal in ipairs(portals) do
    local values, list = portal_form(portal, cell)
    forms[i] = values
    add("Portal", list, values)
  end
  if not body[1] or (unasked and not wordless) then return false end

  local function keep(draft)
    draft:furnish(cell, things)
    for i, portal in ipairs(portals) do
      change_portal(draft, portal, cell, forms[i])
    end
  end
  local function remove(draft)
    draft:furnish(cell, {})
    for _, portal in ipairs(portals) do
      draft:remove_portal(portal)
    end
  end
  local footer =
    { ways.on("Done", hand.edit, hand, keep), ways.on("Remove", hand.edit, hand, remove) }
  footer[1].primary = true
  local dialog = Dialog.new({ title = "What is here", body = body, footer = footer })
  dialog.dismiss = footer[1].action
  stack.push(dialog)
  if unasked and wordless then wordless.action() end
  return true
end

return properties
