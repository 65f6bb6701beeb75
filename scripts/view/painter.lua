-- The `view` that rules and themes draw with: `native.gfx`, less all that could name a file, hold
-- a canvas or outlast the call.

local arguments = require("sim.arguments")
local gfx = require("native.gfx")
local noise = require("view.noise")
local schema = require("lib.schema")
local signs = require("view.signs")
local sprites = require("view.sprites")
local tables = require("lib.tables")
local text = require("lib.text")

local GRADIENT_COLOURS = 8
local BLENDS = { add = true, multiply = true }

-- stylua: ignore
local LOOK = tables.set({
  "font", "size", "colour", "width", "lines", "align", "valign", "leading", "spacing", "shadow",
})
-- stylua: ignore
local POSE = tables.set({
  "size", "height", "frame", "animation", "time", "facing", "anchor", "flip", "rotation", "tint",
  "alpha",
})

local painter = {}

---Refuses a misspelt field. `gfx` checks the values, which is quicker than `schema.check`.
---@param given table?
---@param fields table<string, true>
---@param what string
---@return table?
local function known(given, fields, what)
  for key in next, schema.expect(given, "table?", what) or {} do
    if not fields[key] then schema.among(key, tables.names(fields), what .. " has no field") end
  end
  return given
end

---Adds the methods of `mw.View` to `view`, whose fields the board keeps up to date.
---@param view table
---@param world World
---@param theme Theme
---@param board Board
function painter.fill(view, world, theme, board)
  ---A table is always copied, so that what was checked is what gets drawn.
  ---@param given mw.Paint
  ---@return Paint
  local function paint(given)
    if type(given) ~= "table" then
      return given --[[@as Colour]]
    end
    local name = given.pattern
    if name then
      local sprite = theme:sprite(name, theme:caller())
      return {
        pattern = sprite.asset.path,
        pixel_art = sprite.pixel_art,
        size = given.size,
        tint = given.tint,
      }
    end
    local gradient = { linear = given.linear, radial = given.radial }
    return table.move(given, 1, GRADIENT_COLOURS + 1, 1, gradient)
  end

  function view.rect(_, x, y, width, height, with, radius, stroke)
    gfx.rect(x, y, width, height, paint(with), radius, stroke)
  end

  function view.circle(_, x, y, radius, with, stroke)
    gfx.circle(x, y, radius, paint(with), stroke)
  end

  function view.ellipse(_, x, y, radius_x, radius_y, with, stroke)
    gfx.ellipse(x, y, radius_x, radius_y, paint(with), stroke)
  end

  function view.arc(_, x, y, radius, from, to, with, stroke)
    gfx.arc(x, y, radius, from, to, paint(with), stroke)
  end

  function view.polygon(_, points, with, stroke)
    gfx.polygon(points, paint(with), stroke)
  end

  function view.line(_, points, with, stroke)
    gfx.line(points, paint(with), stroke)
  end

  function view.segments(_, segments, with, stroke, cap)
    gfx.segments(segments, paint(with), stroke, cap)
  end

  function view.route(_, cells, with, stroke)
    for _, strand in ipairs(board.passages:strands(schema.expect(cells, "list", "a route"))) do
      gfx.line(strand, paint(with), stroke)
    end
  end

  function view.glow(_, x, y, radius, colour)
    gfx.light(x, y, radius, colour)
  end

  function view.sprite(_, name, x, y, pose)
    pose = tables.merge(known(pose, POSE, "a sprite's pose"))
    pose.time = pose.time or view.time
    sprites.draw(theme:sprite(name, theme:caller()), x, y, pose)
  end

  function view.thing(_, thing, x, y)
    board.actors:draw_thing(thing, x, y)
  end

  function view.player(_, player, x, y)
    board.actors:draw_player(player, x, y)
  end

  function view.passage(_, passage)
    signs.draw(schema.expect(passage, "table", "a passage"), view.time)
  end

  function view.text(_, words, x, y, look)
    return gfx.text(text.format(words), x, y, known(look, LOOK, "a text's style"))
  end

  function view.measure(_, words, look)
    local width, height = gfx.measure(text.format(words), known(look, LOOK, "a text's style"))
    return width, height
  end

  function view.group(_, group, draw)
    schema.expect(group, "table", "a group")
    schema.expect(draw, "function", "what a group draws")
    local depth, clip, blend = gfx.depth(), group.clip, group.blend
    if blend and not BLENDS[blend] then error('a group\'s blend is "add" or "multiply"', 2) end
    gfx.push()
    if clip then gfx.clip(clip[1], clip[2], clip[3], clip[4]) end
    gfx.translate(group.x or 0, group.y or 0)
    gfx.scale(group.scale or 1)
    gfx.fade(group.alpha or 1)
    if blend then gfx.blend(blend) end
    draw()
    gfx.unwind(depth)
  end

  function view.turn(_, points, x, y, dx, dy)
    return signs.turn(schema.expect(points, "table", "what is turned"), x, y, dx, dy)
  end

  function view.to_screen(_, x, y)
    return board.camera:to_screen(board.camera:nearest(x, y))
  end

  function view.cells()
    return tables.append({}, board:cells())
  end

  function view.shows(_, cell)
    return board:shows(arguments.cell(world, cell))
  end

  function view.redraw(_, cell)
    board:redraw(cell)
  end

  function view.noise(_, a, b)
    local first, second = math.tointeger(a), math.tointeger(b or 0)
    if not (first and second) then error("view:noise takes whole numbers", 2) end
    return noise(first, second)
  end

  function view.mix(_, from, to, amount)
    return gfx.mix(from, to, amount)
  end

  function view.fade(_, colour, alpha)
    return gfx.alpha(colour, alpha)
  end
end

return painter
