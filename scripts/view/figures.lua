-- How things and players look unless the theme draws them.

local data = require("native.data")
local gfx = require("native.gfx")
local naming = require("lib.naming")
local noise = require("view.noise")
local sprites = require("view.sprites")
local style = require("ui.style")
local text = require("lib.text")

local figures = {}

local INK = "#1d1420"
local TOKENS = { "#f0a04a", "#6cc7f0", "#8fd672", "#e58ac8", "#f07a6a", "#b39af5", "#e8d85a" }
local HEROES = { "hero_1", "hero_2", "hero_3", "hero_4" }
local CLOAKS = { "#ff8f85", "#8fc0ff", "#93e09a", "#dcaaf5" }

---Small words on a dark tag, centred on a point of the board.
---@param words string
---@param x number
---@param y number
---@param colour Colour
function figures.tag(words, x, y, colour)
  local _, _, scale = gfx.to_pixels(0, 0)
  local size = math.max(0.17 * scale, 12) * style.text_size
  local look = { font = "bold", size = size, colour = colour, align = "centre", valign = "middle" }
  local width, height = gfx.measure(words, look)
  width = math.max(height, width + size * 0.8)
  gfx.push()
  gfx.translate(x, y)
  gfx.scale(1 / scale)
  gfx.rect(-width / 2, -height / 2, width, height, gfx.alpha(INK, 0.85), height / 2)
  gfx.text(words, 0, 0, look)
  gfx.pop()
end

---A counter with the kind's initial, in a colour that its name picks.
---@param theme Theme
---@param kind string
---@param x number
---@param y number
---@param tint Colour?
function figures.token(theme, kind, x, y, tint)
  local colour = gfx.mix(TOKENS[data.hash(kind) % #TOKENS + 1], tint or INK, tint and 0.2 or 0)
  sprites.draw(theme:sprite("token"), x, y, { tint = colour })
  local look = { font = "title", size = 0.32, colour = INK, align = "centre", valign = "middle" }
  gfx.text(naming.bare(kind):sub(1, 1):upper(), x, y - 0.03, look)
end

---@param world World
---@param theme Theme
---@param actor DrawnActor
---@param x number
---@param y number
---@param time number
function figures.thing(world, theme, actor, x, y, time)
  local thing = actor.thing --[[@as mw.Thing]]
  local sprite, kind = actor.sprite, world.kinds[thing.kind]
  if sprite then
    local walking = thing.motion and not thing.motion.slide
    local pose = { animation = walking and "walk" or "idle", facing = thing.facing }
    pose.time, pose.tint = time + 9 * noise(thing.id), actor.tint
    local appear, age = sprite.animations.appear, time - (actor.changed or -math.huge)
    if appear and age * appear.fps < appear.count then
      pose.animation, pose.time = "appear", age
    elseif style.reduced_motion and not thing.motion then
      pose.time = 0
    end
    if sprite.glow and not actor.remembered then
      gfx.light(x, y, sprite.size * 0.9, gfx.mix(sprite.glow, "#000000", 0.55))
    end
    sprites.draw(sprite, x, y, pose)
  elseif not kind.sprite then
    figures.token(theme, thing.kind, x, y, actor.tint)
  end
  local words = kind.label and not actor.remembered and kind.label(thing, world.run)
  if words then figures.tag(text.format(words), x, y + 0.38, "#ffffff") end
end

---@param world World
---@param theme Theme
---@param player mw.Player
---@param x number
---@param y number
---@param time number
function figures.player(world, theme, player, x, y, time)
  local seat, several = (player.id - 1) % #HEROES + 1, world.run.players > 1
  local walking = player.x ~= player.last_x or player.y ~= player.last_y
  if player.motion then walking = not player.motion.slide end
  local pose = { facing = player.facing, time = time + seat * 0.37 }
  pose.animation = walking and world.run.outcome == "running" and "walk" or "idle"
  if player.out then pose = { rotation = -1.4, tint = "#9a94b0", anchor = { 0.5, 0.55 } } end
  -- Players who share a cell stand a little apart.
  if several and not player.x then
    x, y = x + (seat % 2 == 1 and -0.15 or 0.15), y + (seat <= 2 and -0.08 or 0.12)
  end
  sprites.draw(theme:sprite(HEROES[seat]), x, y, pose)
  if several then
    figures.tag(tostring(player.id), x, y + (seat <= 2 and -0.72 or 0.4), CLOAKS[seat])
  end
end

return figures
