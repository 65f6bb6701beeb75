-- Plays a mod's mode offscreen, and reads the picture.
--
--   local play <close> = stage.play([[ mw.mode({ id = "test", ... }) ]])
--   local red, green, blue = play:draw():colour_of(cell)

local Catalog = require("host.catalog")
local Session = require("host.session")
local data = require("native.data")
local scratch = require("support.scratch")
local style = require("ui.style")
local window = require("native.window")

local stage = {}

local Play = {}
Play.__index = Play

---Loads `source`, with `mw` and `rules` at hand on its first line, as the mod "test".
function stage.catalog(source, files)
  local all = {
    ["test/init.lua"] = 'local mw = require("mazewright") local rules = mw.rules ' .. source,
  }
  for name, bytes in pairs(files or {}) do
    all["test/" .. name] = bytes
  end
  return Catalog.load({ mods = scratch.folder(all), user = scratch.folder() })
end

---`options` has `files`, `size` and `style`, beside the fields of a session's request.
function stage.play(source, options)
  options = options or {}
  local width, height = table.unpack(options.size or { 640, 480 })
  assert(window.open({ offscreen = true, width = width, height = height }))
  style.configure(options.style or {})
  local catalog = stage.catalog(source, options.files)
  for _, mod in ipairs(catalog.mods) do
    assert(not mod.problem, mod.problem and mod.problem.message)
  end
  options.mode, options.seed = options.mode or "test", options.seed or "1"
  options.files, options.size, options.style = nil, nil, nil
  return setmetatable({ session = Session.start(catalog, options) }, Play)
end

function Play:__close()
  self.session:close()
end

function Play:tick(count, controls)
  for _ = 1, count do
    self.session:tick({ controls })
  end
  return self
end

---Draws a frame, and returns the problem if a script fails.
function Play:try_draw(dt)
  window.begin_frame()
  self.session:draw(1, dt or 0)
  return self.session.problem
end

function Play:draw(dt)
  local found = self:try_draw(dt)
  assert(not found, found and found.message)
  return self
end

---The middle of the pixels over a cell; nil if it is off screen.
function Play:pixel_of(cell)
  local width, height = window.size()
  local sum_x, sum_y, count = 0, 0, 0
  for y = 0, height - 1, 12 do
    for x = 0, width - 1, 12 do
      if self.session:view("cell_at", x, y) == cell then
        sum_x, sum_y, count = sum_x + x, sum_y + y, count + 1
      end
    end
  end
  if count == 0 then return nil end
  return sum_x // count, sum_y // count
end

function Play:colour_of(cell)
  return window.pixel(self:pixel_of(cell))
end

function Play:brightness_of(cell)
  local red, green, blue = self:colour_of(cell)
  return red + green + blue
end

---A hash of a fine grid of the frame's pixels.
function stage.picture()
  local width, height = window.size()
  local pixels = {}
  for y = 0, height - 1, 3 do
    for x = y % 2, width - 1, 3 do
      pixels[#pixels + 1] = string.char(window.pixel(x, y))
    end
  end
  return data.hash(table.concat(pixels))
end

Play.picture = stage.picture

---Carries the run on in a new guest, as resuming a save does.
function Play:restore()
  self.session:revive(self.session:ask("run.progress"))
  return self
end

return stage
