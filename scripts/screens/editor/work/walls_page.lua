--- The page on which to say which tiles of a Tiled map are walls. The map is read again at each
--- change, and the result shows beside the tiles.
local Button = require("ui.widgets.button")
local Miniatures = require("screens.editor.work.miniatures")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local Widget = require("ui.widgets.widget")
local bind = require("lib.bind")
local failure = require("screens.failure")
local gfx = require("native.gfx")
local guests = require("screens.editor.guests")
local levels = require("levels")
local paint = require("ui.paint")
local problem = require("lib.problem")
local request = require("host.request")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local walls_page = {}

--- A Tiled map that work came from. It is plain data, and goes into the autosave.
---@class WorkMap
---@field path string
---@field walls? integer[] the tiles that a person has chosen

local INSET, SIDE = 6, 56

---@class TileToggle: Widget
---@field new fun(fields: table): TileToggle
---@field tile TiledTile
---@field image? string its picture's file, in the packaged filesystem
---@field walls table<integer, true>
local TileToggle = Widget.class()

---@return number
function TileToggle:measure()
  return SIDE + 2 * INSET + style.size("caption") + 12
end

---@param box Box
function TileToggle:draw_picture(box)
  local picture = self.tile.picture
  gfx.rect(box.x, box.y, box.w, box.h, style.colours.backdrop)
  if not (picture and self.image) then
    local words = self.tile.id == 0 and "Empty" or text.plain("#" .. self.tile.id)
    return paint.line(words, box, "caption", { align = "centre", colour = style.colours.muted })
  end
  local cut = tables.merge(picture, { left = 0, top = 0 })
  cut.full_width, cut.full_height = cut.width, cut.height
  local scale = SIDE / math.max(cut.width, cut.height)
  local look = { cut = cut, pixel_art = true, anchor_x = 0.5, anchor_y = 0.5 }
  local x, y = box.x + box.w / 2, box.y + box.h / 2
  -- A tileset may promise more than its picture has.
  if not pcall(gfx.draw, self.image, x, y, cut.width * scale, cut.height * scale, look) then
    self.image = nil
  end
end

function TileToggle:draw()
  local colours, is_wall = style.colours, self.walls[self.tile.id]
  paint.plate(self, self.glow)
  self:draw_picture({ x = self.x + (self.w - SIDE) / 2, y = self.y + INSET, w = SIDE, h = SIDE })
  local line = { x = self.x + INSET, y = self.y + SIDE + INSET + 4, w = self.w - 2 * INSET }
  line.h = self.y + self.h - line.y - INSET
  if is_wall then gfx.rect(line.x, line.y, line.w, line.h, colours.accent, style.radius.small) end
  local look = { align = "centre", colour = is_wall and colours.on_accent or colours.muted }
  paint.line(is_wall and "Wall" or "Floor", line, "caption", look)
end

--- Makes the map's pictures drawable, for as long as the page is open.
---@param map WorkMap
---@param mounted string[] gains their prefixes
---@return table<string, string|false> by the path that the map gives
local function images_of(map, mounted)
  return tables.lazy(function(path)
    local prefix = ("editing/%x.png"):format(system.entropy())
    -- In a browser, files that were dropped together lie side by side.
    for _, near in ipairs({ path, path:match("[^/\\]*$") }) do
      local file = levels.beside(map.path, near)
      if system.kind(file) == "file" and system.mount(file, prefix) then
        mounted[#mounted + 1] = prefix
        return gfx.image_size(prefix) and prefix or false
      end
    end
    return false
  end)
end

--- Raises a problem if the map cannot be read.
---@param document Document
---@return Screen
function walls_page.new(document)
  local map = assert(document.work.map)
  local read = bind(guests.ask, "editor.filing.read", document.mode, request.read_level(map.path))
  local reading, mounted, walls, body = read(map.walls), {}, {}, {}
  local tiles = reading.tiles or problem.raise(map.path .. " is no longer a Tiled map")
  local images, pictures, chosen = images_of(map, mounted), Miniatures.new(document.mode), nil
  local function toggle(id)
    walls[id], chosen = not walls[id] or nil, {}
    for _, tile in ipairs(tiles) do
      chosen[#chosen + 1] = walls[tile.id] and tile.id
    end
    reading = read(chosen)
  end

  local advice = "Choose the tiles that are walls. The level is then made anew from the map."
  body[1] = Note.new({ label = advice, role = "small", tone = "muted" })
  for _, tile in ipairs(tiles) do
    local is_wall = tile.wall
    if map.walls then is_wall = tables.index(map.walls, tile.id) ~= nil end
    walls[tile.id] = is_wall or nil
    body[#body + 1] = TileToggle.new({
      label = text.plain("#" .. tile.id),
      tile = tile,
      walls = walls,
      image = tile.picture and images[tile.picture.path] or nil,
      action = bind(failure.attempt, toggle, tile.id),
    })
  end
  local done = Button.of("Done", function()
    stack.pop()
    if not chosen then return end
    map.walls = chosen
    document:put(reading.levels[1])
  end)
  done.primary = true

  local page = Page.new({ title = "Walls", body = body, footer = { done }, width = 960 })
  page.dim, page.column_width = 1, 92
  page.aside = pictures:widget(function()
    return reading.levels[1]
  end, page, 280)
  function page.close()
    pictures:close()
    for _, prefix in ipairs(mounted) do
      system.unmount(prefix)
    end
  end
  return page
end

return walls_page
