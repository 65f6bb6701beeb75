-- What passes: sparks, rising words, shaking and flashes. Each is a function of its age, so it
-- needs no updating, looks the same at any frame rate, and is over if no frame came in time.

local gfx = require("native.gfx")
local noise = require("view.noise")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local shove = require("ui.paint").shove
local strict = require("lib.strict")
local style = require("ui.style")
local text = require("lib.text")

local MOST_ALIVE, MOST_SPARKS = 64, 80
local BURST_TIME, FLOAT_TIME, SHAKE_TIME, FLASH_TIME = 0.7, 1.2, 0.35, 0.45
local GAIN, LOSS = "#ffe08a", "#ff9a8a"
local REVEAL_TIME = 0.6
local PULSE_TIME, PULSE_DEPTH = 1.1, 0.16 -- seconds, and a share of the shorter side
local FLOAT_GAP = 0.02 -- corridors
local BURST = { colour = "string|integer?", count = "integer?", reach = "number?" }
local VOICE = { volume = "number?", pitch = "number?" }

---@class Effect
---@field born number
---@field life number
---@field draw fun(effect: Effect, progress: number, taken: Box[])
---@field [string] any

---@class Effects
---@field fx mw.Fx what hooks get
---@field private clock mw.View
---@field private world World
---@field private alive Effect[]
---@field private made integer
---@field private revealed number when the present maze began to appear
---@field package shaken { born: number, amount: number }
---@field package flashed { born: number, colour: Colour }
---@field package pulsed? { born: number, colour: Colour, strength: number }
local Effects = {}
Effects.__index = Effects

---@param burst Effect
---@param progress number
local function draw_burst(burst, progress)
  for i = 1, burst.count do
    local own = progress / (0.55 + 0.45 * noise(burst.seed, i))
    if own < 1 then
      local angle = (i + noise(burst.seed, -i)) / burst.count * 2 * math.pi
      local out = style.reduced_motion and 0.6 or 1 - (1 - own) * (1 - own) * (1 - own)
      local far = burst.reach * out * (0.4 + 0.6 * noise(i, burst.seed))
      local drop = style.reduced_motion and 0 or 0.25 * own * own
      local x, y = burst.x + math.cos(angle) * far, burst.y + math.sin(angle) * far + drop
      local long = 0.1 * (1 - own * own)
      local thin = long / 3.5
      -- stylua: ignore
      gfx.polygon({
        x, y - long, x + thin, y - thin, x + long, y, x + thin, y + thin,
        x, y + long, x - thin, y + thin, x - long, y, x - thin, y - thin,
      }, gfx.mix("#ffffff", burst.colour, math.min(1, 0.3 + own * 2)))
    end
  end
end

---@param ring Effect
---@param progress number
local function draw_ring(ring, progress)
  local left = 1 - progress
  local radius = style.reduced_motion and 0.3 or 0.2 + 0.25 * left * left
  gfx.circle(ring.x, ring.y, radius, gfx.alpha("#1d1420", left), 0.11)
  gfx.circle(ring.x, ring.y, radius, gfx.alpha("#ffffff", left), 0.06)
end

---Words rise, and are pushed up over whatever they would cover.
---@param float Effect
---@param progress number
---@param taken Box[] to which it adds its own
local function draw_float(float, progress, taken)
  local _, _, scale = gfx.to_pixels(0, 0)
  local risen = style.reduced_motion and 0.3 or 0.55 * (1 - (1 - progress) * (1 - progress))
  local size, words = math.max(0.22, 15 / scale) * style.text_size, text.format(float.text)
  local width = gfx.measure(words, { font = "bold", size = 100 }) / 100 * size + size * 0.7
  local top = math.min(float.top or math.huge, float.y - 0.65 - risen - size * 0.6)
  local box = { x = float.x - width / 2, y = top, w = width, h = size * 1.2 }
  shove(box, taken, -FLOAT_GAP)
  taken[#taken + 1], float.top = box, box.y
  gfx.push()
  gfx.fade(math.min(1, 3 * (1 - progress)))
  gfx.rect(box.x, box.y, box.w, box.h, "#1d1420c0", box.h / 2)
  local look = { font = "bold", size = size, align = "centre", valign = "middle" }
  look.colour = float.colour
  gfx.text(words, float.x, box.y + box.h / 2, look)
  gfx.pop()
end

---@param world World
---@param theme Theme
---@param clock mw.View
---@return Effects
function Effects.new(world, theme, clock)
  local self = setmetatable({ world = world, clock = clock, alive = {}, made = 0 }, Effects)
  self.revealed = -math.huge
  self.shaken, self.flashed = { born = -math.huge, amount = 0 }, { born = -math.huge, colour = 0 }

  local fx = strict({}, "fx")
  function fx.sound(_, name, voice)
    voice = schema.check(voice or {}, VOICE, "a sound's voice")
    theme:play(name, theme:caller(), voice.volume, voice.pitch)
  end
  function fx.burst(_, place, burst)
    burst = schema.check(burst or {}, BURST, "a burst")
    self:add(place, {
      life = BURST_TIME,
      draw = draw_burst,
      colour = gfx.alpha(burst.colour or "#ffd866", 1),
      count = math.min(MOST_SPARKS, burst.count or 12),
      reach = math.max(0, math.min(20, burst.reach or 0.7)),
    })
  end
  function fx.float(_, place, words, colour)
    self:float(place, schema.expect(words, "text", "the words to float"), colour)
  end
  function fx.shake(_, amount)
    amount = math.max(0, math.min(1, schema.expect(amount, "number", "the amount to shake")))
    self.shaken = { born = clock.time, amount = amount }
  end
  function fx.flash(_, colour)
    self.flashed = { born = clock.time, colour = gfx.alpha(colour, 1) }
  end
  function fx.pulse(_, colour, strength)
    strength =
      math.max(0, math.min(1, schema.expect(strength or 1, "number", "a pulse's strength")))
    self.pulsed = { born = clock.time, colour = gfx.alpha(colour, 1), strength = strength }
  end
  local function read(_, name)
    return name == "time" and clock.time or fx[name]
  end
  self.fx = sandbox.seal(setmetatable({}, { __index = read }), "fx")
  return self
end

---@package
---@param place mw.Place
---@param effect table
function Effects:add(place, effect)
  if type(place) == "table" then
    effect.x = schema.expect(place[1], "number", "the x of a place")
    effect.y = schema.expect(place[2], "number", "the y of a place")
  else
    effect.x, effect.y = self.world.maze:position(place)
  end
  self.made = self.made + 1
  effect.born, effect.seed = self.clock.time, self.made
  if #self.alive == MOST_ALIVE then table.remove(self.alive, 1) end
  self.alive[#self.alive + 1] = effect
end

---@param place mw.Place
---@param words Text
---@param colour? Colour
function Effects:float(place, words, colour)
  colour = gfx.alpha(colour or "#ffffff", 1)
  self:add(place, { life = FLOAT_TIME, draw = draw_float, text = words, colour = colour })
end

---Floats points. Those that come to one place before a frame has shown them make one sum.
---@param place mw.Place
---@param points number
function Effects:score(place, points)
  for i, effect in ipairs(self.alive) do
    if effect.scored == place and effect.born == self.clock.time then
      points = points + table.remove(self.alive, i).points
      break
    end
  end
  if points == 0 then return end
  self:float(place, ("%+.14g"):format(points), points > 0 and GAIN or LOSS)
  local float = self.alive[#self.alive]
  float.scored, float.points = place, points
end

---A ring that closes on a cell.
---@param cell Cell
function Effects:ring(cell)
  self:add(cell, { life = BURST_TIME, draw = draw_ring })
end

---Has the board open out of the dark, round the first player.
function Effects:reveal()
  self.revealed = self.clock.time
end

---Drops what belongs to a maze that is gone. The points for leaving it follow the player.
function Effects:enter_maze()
  local left = self.alive
  self.alive = {}
  self:reveal()
  for _, effect in ipairs(left) do
    if effect.text and effect.born == self.clock.time then
      self:float({ self.world.run:position(1) }, effect.text, effect.colour)
    end
  end
end

---How far the board is thrown in this frame, as a share of the screen.
---@return number x
---@return number y
function Effects:shake()
  local age = self.clock.time - self.shaken.born
  if age >= SHAKE_TIME or style.reduced_motion then return 0, 0 end
  local size = 0.025 * self.shaken.amount * (1 - age / SHAKE_TIME)
  return size * math.sin(age * 90), size * math.sin(age * 67)
end

---Draws in the maze's coordinates.
---@param subjects fun(): Box[] what words must not cover
function Effects:draw(subjects)
  local kept, taken = {}, self.alive[1] and subjects()
  for _, effect in ipairs(self.alive) do
    local progress = (self.clock.time - effect.born) / effect.life
    if progress < 1 then
      effect:draw(progress, taken)
      kept[#kept + 1] = effect
    end
  end
  self.alive = kept
end

---@private
---@param camera Camera
function Effects:draw_reveal(camera)
  local view = self.clock
  local progress = (view.time - self.revealed) / REVEAL_TIME
  if progress >= 1 then return end
  local paint = gfx.rgb(0, 0, 0, 1 - progress) ---@type Paint
  if not style.reduced_motion then
    local x, y = camera:to_screen(self.world.run:position(1, view.alpha))
    local radius = view.scale * 1.5 + progress * progress * 2 * math.max(view.width, view.height)
    paint = { 0, 0, gfx.rgb(0, 0, 0, math.min(1, 3 * (1 - progress))), radial = { x, y, radius } }
  end
  gfx.rect(0, 0, view.width, view.height, paint)
end

---With reduced motion it is steady, so a pulse each second is one even glow.
---@private
function Effects:draw_pulse()
  local pulse = self.pulsed
  local left = pulse and 1 - (self.clock.time - pulse.born) / PULSE_TIME or 0
  if not pulse or left <= 0 then return end
  local strength = style.reduced_motion and 0.3 or pulse.strength * 0.75 * left
  local colour, clear = gfx.alpha(pulse.colour, strength), gfx.alpha(pulse.colour, 0)
  local w, h = self.clock.width, self.clock.height
  local depth = math.floor(PULSE_DEPTH * math.min(w, h))
  gfx.rect(0, 0, w, depth, { colour, clear, linear = { 0, 0, 0, depth } })
  gfx.rect(0, h - depth, w, depth, { colour, clear, linear = { 0, h, 0, h - depth } })
  gfx.rect(0, 0, depth, h, { colour, clear, linear = { 0, 0, depth, 0 } })
  gfx.rect(w - depth, 0, depth, h, { colour, clear, linear = { w, 0, w - depth, 0 } })
end

---@private
function Effects:draw_flash()
  local left = 1 - (self.clock.time - self.flashed.born) / FLASH_TIME
  if left <= 0 or style.reduced_motion then return end
  local colour = gfx.alpha(self.flashed.colour, 0.6 * left * left)
  gfx.rect(0, 0, self.clock.width, self.clock.height, colour)
end

---Draws those that cover the whole board, in pixels.
---@param camera Camera
function Effects:draw_over(camera)
  self:draw_reveal(camera)
  self:draw_pulse()
  self:draw_flash()
end

return Effects
