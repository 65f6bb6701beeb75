--- The level picker of a campaign.
local Button = require("ui.widgets.button")
local Gallery = require("host.gallery")
local Page = require("ui.widgets.page")
local calendar = require("host.keeping.calendar")
local failure = require("screens.failure")
local launch = require("screens.launch")
local library = require("screens.library")
local motion = require("ui.motion")
local notices = require("screens.notices")
local paint = require("ui.paint")
local problem = require("lib.problem")
local progress = require("host.keeping.progress")
local saves = require("host.keeping.saves")
local setup = require("screens.setup")
local sounds = require("ui.sounds")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")
local tiles = require("screens.level_tiles")

---@class Picker: MenuPage
---@field mode CatalogMode
---@field seats? Seat[]
---@field gallery Gallery
---@field stars Stars
---@field tally Tally
---@field save? Save the game of this campaign that was left
---@field play? Play the game under it, if that is of this campaign
---@field paint_until number by the clock; later pictures wait for the next frame
---@field largest_room integer
---@field placed? boolean
local Picker = setmetatable({}, Page)
Picker.__index = Picker

local PAINTING = 0.008 -- seconds of each frame
local LOCKED = 0.22 -- how much a locked level's picture shows
local NARROWEST, MARGINS, FEWEST_ACROSS = 140, 64, 4
local TALLY = 190 -- room beside the title

--- A game that is under way in that very level carries on.
---@param key string
---@param request Request
function Picker:start(key, request)
  local play, save = self.play, self.save
  if play and play:is_running() and play.session:earns() and play.session.credit.key == key then
    stack.pop()
    return stack.pop()
  end
  if save and save.key == key then return launch.start({ save_game = save }) end
  launch.start(tables.merge(request, { mode = self.mode.id, seats = self.seats }))
end

---@param tile Tile
---@param box Box
function Picker:draw_picture(tile, box)
  box = paint.in_pixels(box)
  if system.clock() >= self.paint_until or self.gallery:paint(tile.number, box) then
    motion.stir()
  end
  local opacity = (self.opacity or 1) * (tile.locked and LOCKED or 1)
  self.gallery:draw(tile.number, box, paint.in_pixels(self.menu.view), opacity)
end

---@param number integer
---@param locked boolean
---@return Tile
function Picker:tile(number, locked)
  local level = self.gallery.levels[number]
  return tiles.Tile.new({
    label = level.title or { text = "Level {level}", level = number },
    number = number,
    stars = self.stars[level.key],
    locked = locked,
    sound = not locked and "select",
    picture = function(tile, box)
      self:draw_picture(tile, box)
    end,
    action = function()
      if not locked then return self:start(level.key, { number = number }) end
      sounds.play("error")
      notices.show("Clear an earlier level to open this one.")
    end,
  })
end

--- The level that the player is in, or has left uncleared; or else the first with the most to win.
---@return integer
function Picker:next_level()
  local credit = self.play and self.play.session.credit
  local left = self.save and not self.stars[self.save.key] and self.save.key
  return progress.next(self.gallery.levels, self.stars, credit and credit.key or left or nil)
end

---@return Widget[] body
---@return Widget focus
function Picker:body()
  local levels, body, focus = self.gallery.levels, {}, nil
  local open, wanted = progress.open(levels, self.stars), self:next_level()
  local heading, members = nil, {}
  for number, level in ipairs(levels) do
    if level.room and not (heading and text.format(level.room) == text.format(heading.label)) then
      heading, members = tiles.Heading.new({ label = level.room }), {}
      body[#body + 1] = heading
    end
    members[#members + 1], body[#body + 1] = level, self:tile(number, not open[number])
    if heading then heading.tally = progress.tally(members, self.stars) end
    self.largest_room = math.max(self.largest_room or FEWEST_ACROSS, #members)
    if number <= wanted then focus = body[#body] end
  end
  return body, assert(focus)
end

---@return Widget[]
function Picker:footer()
  local mode, buttons = self.mode, {}
  if mode.daily then
    local seed = calendar.daily_seed(system.time())
    local label = self.stars[seed] and "Daily puzzle: cleared" or "Daily puzzle"
    buttons[1] = Button.of(label, self.start, self, seed, { seed = seed })
  end
  -- Whoever comes from a game or from the setup has been offered these.
  if self.seats then return buttons end
  buttons[#buttons + 1] = setup.has_choices(mode)
      and Button.of("Custom game", stack.open, "setup", mode)
    or nil
  buttons[#buttons + 1] = Button.of("How to play", stack.open, "help", mode, mode.players.min)
  return buttons
end

---@param width number
---@param height number
function Picker:layout(width, height)
  -- A room takes as few rows as it can, and fills them evenly.
  local span = math.min(self.width, width - MARGINS)
  local rows = math.ceil(self.largest_room / math.max(1, span // (NARROWEST * style.text_size)))
  self.column_width = span // math.ceil(self.largest_room / rows)
  Page.layout(self, width, height)
  self.heading.w = self.heading.w - TALLY
  if self.placed then return end
  -- It opens on its level, and does not scroll there.
  self.placed, self.menu.scroll = true, self.menu.scroll_goal
end

---@param dt number
function Picker:draw(dt)
  self.paint_until = system.clock() + PAINTING
  Page.draw(self, dt)
  tiles.draw_tally(self.tally, tables.merge(self.heading, { w = self.heading.w + TALLY }))
end

function Picker:refresh()
  local mode = tables.where(library.catalog.modes, "id", self.mode.id)[1]
  if mode and mode.campaign then return stack.remake() end
  stack.pop()
end

--- The game of a campaign that was left, if it counts.
---@param mode CatalogMode
---@param seats? Seat[]
---@return Save?
local function save_of(mode, seats)
  for _, save in ipairs((saves.list(library.options))) do
    local fits = save.spec.mode == mode.id and #save.spec.seats == (seats and #seats or 1)
    if fits and save.key and not save.assisted then return save end
  end
  return nil
end

--- Goes straight to the next level to play, or to a daily one. With all cleared, it asks which.
---@param mode CatalogMode
---@param request Request
function Picker.carry_on(mode, request)
  local listed, gallery = pcall(Gallery.of, library.catalog, mode)
  local save, stars = save_of(mode, request.seats), progress.read(library.options, mode.id)
  local key = request.seed
  if listed and not key then
    local left = save and not stars[save.key] and save.key or nil
    request.number = progress.next(gallery.levels, stars, left)
    key = gallery.levels[request.number].key
  end
  if not listed or (request.number and stars[key]) then
    return stack.open("levels", mode.id, request.seats)
  end
  launch.start(save and save.key == key and { save_game = save } or request)
end

---@param id string the mode's
---@param seats? Seat[] who plays, if that is settled
---@return Screen
function Picker.new(id, seats)
  local mode = library.catalog:find(id)
  local listed, gallery = pcall(Gallery.of, library.catalog, mode)
  if not listed then
    return failure.report(problem.from(gallery), { { label = "Back", action = stack.pop } })
  end
  local self = Page.new({ title = mode.title, body = {}, width = 1000 }) --[[@as Picker]]
  setmetatable(self, Picker)
  local stars, message = progress.read(library.options, mode.id)
  notices.tell(message)
  self.mode, self.seats, self.gallery, self.stars = mode, seats, gallery, stars
  self.tally, self.play = progress.tally(gallery.levels, stars), stack.scene() --[[@as Play?]]
  if self.play then self.dim = 1 end -- or its HUD would show through the title
  self.save = not self.play and save_of(mode, seats) or nil
  local body, focus = self:body()
  self.menu:fill(body, self:footer(), focus)
  return self
end

return Picker
