local Button = require("ui.widgets.button")
local Dialog = require("ui.widgets.dialog")
local Document = require("screens.editor.document")
local Jury = require("screens.editor.work.jury")
local Link = require("ui.widgets.link")
local Miniatures = require("screens.editor.work.miniatures")
local Page = require("ui.widgets.page")
local Stepper = require("ui.widgets.stepper")
local actions = require("screens.editor.actions")
local bind = require("lib.bind")
local failure = require("screens.failure")
local fields = require("screens.fields")
local gfx = require("native.gfx")
local icons = require("screens.editor.icons")
local opening = require("screens.editor.opening")
local pack_edits = require("screens.editor.work.pack_edits")
local paint = require("ui.paint")
local saving = require("screens.editor.work.saving")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local style = require("ui.style")
local tables = require("lib.tables")
local text = require("lib.text")
local tiles = require("screens.level_tiles")
local ways = require("screens.editor.ways")

--- The document's levels as a pack: a picture and a verdict for each, to be chosen or dragged.
---@class PackPage: MenuPage
---@field document Document
---@field private shown Contents what the widgets stand for
---@field private tiles Tile[]
---@field private pictures Miniatures
---@field private jury Jury
---@field private held? { number: integer, moved: boolean? } the level under the mouse's button
local PackPage = setmetatable({}, Page)
PackPage.__index = PackPage

local LONGEST_TITLE = 60

---@param level Level
---@param number integer
---@return Text
local function title_of(level, number)
  return level.title and text.plain(level.title) or { text = "Level {level}", level = number }
end

--- What can be done with one level, for any device.
---@param number integer
function PackPage:offer(number)
  local document, moved = self.document, false
  local dialog = Dialog.new({ title = title_of(document.levels[number], number), width = 660 })
  local function move(to)
    if not pack_edits.move(document, number, to, moved) then return false end
    number, moved, dialog.title = to, true, title_of(document.levels[to], to)
    self:fill(number)
    return true
  end
  local body = {
    self.pictures:widget(function()
      return document.levels[number]
    end, dialog, 170),
    fields.text("Title", function()
      return document.levels[number].title or ""
    end, function(words)
      local levels = tables.append({}, document.levels)
      levels[number] = tables.merge(levels[number])
      levels[number].title, moved = words ~= "" and words or nil, false
      document:change({ levels = levels })
      dialog.title = title_of(levels[number], number)
    end, { limit = LONGEST_TITLE, empty = "None" }),
    Stepper.new({
      label = "Place",
      show = function()
        return text.plain(("%d / %d"):format(number, #document.levels))
      end,
      step = function(step)
        return move(number + step)
      end,
      edit = function()
        stack.open("entry", "Place", tostring(number), 4, function(words)
          move(math.max(1, math.min(#document.levels, math.tointeger(tonumber(words)) or number)))
        end)
      end,
    }),
  }
  local footer = {
    ways.on("Edit", function()
      document:turn_to(number)
      stack.pop()
    end),
    ways.on("Duplicate", function()
      pack_edits.add(document, { document.levels[number] }, number)
    end),
    document.levels[2] and ways.on("Remove", function()
      pack_edits.remove(document, number)
    end),
  }
  footer[#footer + 1] = ways.back()
  dialog.menu:fill(body, footer, footer[1])
  dialog.dim = 1
  stack.push(dialog)
end

---@private
---@param tile Tile
---@param box Box
function PackPage:draw_picture(tile, box)
  local level, colours = self.shown.levels[tile.number], style.colours
  self.pictures:draw(level, box, self.menu.view, self.opacity)
  local outcome, x, y = self.jury:outcome(level), box.x + box.w - 13, box.y + 13
  if not outcome then return end
  gfx.circle(x, y, 15, colours.raised)
  icons.draw_outcome(outcome, x, y, 12.5)
end

--- Makes the widgets anew.
---@private
---@param focus? integer a level's number
function PackPage:fill(focus)
  local document = self.document
  if not self.shown or self.shown.mode ~= document.mode then
    if self.shown then self:close() end
    self.pictures, self.jury = Miniatures.new(document.mode), Jury.new(document.mode)
  end
  self.shown, self.tiles = document:contents(), {}
  for number, level in ipairs(document.levels) do
    self.tiles[number] = tiles.Tile.new({
      label = title_of(level, number),
      number = number,
      picture = bind(self.draw_picture, self),
      action = bind(self.offer, self, number),
    })
  end
  local name = Link.new({
    label = "Name of the pack",
    wide = true,
    show = function()
      if document.title == "" then return "None", "muted" end
      return text.plain(document.title)
    end,
    action = bind(saving.name_pack, document, nil),
  })
  local footer = {
    Button.of("Add a level", opening.add_level, document),
    Button.of("Undo", self.act, self, actions.ALL.undo),
    Button.of("Save the pack", failure.attempt, saving.save_pack, document, false),
  }
  footer[3].primary = true
  local old = self.menu.focus and tables.index(self.menu.footer, self.menu.focus)
  self.menu:fill(tables.append({ name }, self.tiles), footer, self.tiles[focus] or footer[old])
end

--- Undoes or redoes.
---@private
---@param action EditorAction
function PackPage:act(action)
  local editor = stack.scene() --[[@as Editor]]
  editor:act(action)
end

---@param width number
---@param height number
function PackPage:layout(width, height)
  local old, new = self.shown, self.document
  if not Document.alike(old, new) then
    self:fill(#new.levels > #old.levels and new.current or nil)
  end
  Page.layout(self, width, height)
end

--- A finger's drag scrolls, and the mouse's carries a level.
---@private
---@param event ScreenEvent
---@return boolean used
function PackPage:carry(event)
  local held, over = self.held, tables.index(self.tiles, self.menu:widget_at(event))
  if event.type == "down" then self.held = over and not event.touch and { number = over } or nil end
  if event.type ~= "drag" or not held then
    return event.type == "tap" and held and held.moved or false
  end
  if over and pack_edits.move(self.document, held.number, over, held.moved) then
    held.number, held.moved = over, true
    sounds.play("move")
    self:fill(over)
    local _, width, height = style.fit(gfx.size())
    self:layout(width, height)
  end
  return true
end

---@param event ScreenEvent
function PackPage:handle(event)
  local action = event.type == "press" and event.pad == 0 and actions.of(event) or nil
  local number = tables.index(self.tiles, self.menu.focus)
  if action == actions.ALL.undo or action == actions.ALL.redo then
    return self:act(assert(action))
  end
  if action == actions.ALL.save then return failure.attempt(saving.save_pack, self.document) end
  if event.type == "press" and event.control == "key:Delete" and number then
    return sounds.play(pack_edits.remove(self.document, number) and "back" or "error")
  end
  if event.command or not self:carry(event) then Page.handle(self, event) end
end

--- A file that is dropped here adds its levels.
---@param path string
function PackPage:take_drop(path)
  opening.add_file(self.document, path)
end

---@private
---@return Level[]
function PackPage:in_sight()
  local view, levels = self.menu.view, {}
  for number, tile in ipairs(self.tiles) do
    local shows = tile.y < view.y + view.h and tile.y + tile.h > view.y
    levels[#levels + 1] = shows and self.document.levels[number] or nil
  end
  return levels
end

---@param dt number
function PackPage:draw(dt)
  local is_top = stack.top() == self
  if is_top then self.pictures:begin_frame() end
  Page.draw(self, dt)
  local look = { align = "right", colour = style.colours.muted }
  local count = { text = "{count} {count|level|levels}", count = #self.tiles }
  paint.line(count, self.heading, "label", look)
  if is_top then self.jury:think(self:in_sight(), dt) end
end

function PackPage:close()
  self.pictures:close()
  self.jury:close()
end

---@param document Document
---@return Screen
function PackPage.new(document)
  local self = Page.new({ title = "Pack", body = {}, width = 1000, column_width = 150 })
  self = setmetatable(self, PackPage) --[[@as PackPage]]
  self.document, self.dim = document, 1
  self:fill(document.current)
  return self
end

return PackPage
