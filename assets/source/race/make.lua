-- Paints the race's sprites and pictures. From the top of the project:
--
--   lua5.4 assets/source/race/make.lua
package.path = "assets/source/race/?.lua"

local characters = require("characters")
local figure = require("figure")
local ornament = require("ornament")
local svg = require("svg")

local BLACK, CLAY = svg.BLACK, svg.CLAY
local STRIDE = 8

local function poses(...)
  local list = {}
  for frame = 1, STRIDE do
    list[frame] = figure.running(frame / STRIDE)
  end
  return table.move({ ... }, 1, select("#", ...), STRIDE + 1, list)
end

--- A row for each heading from up, through right, to down; the game mirrors the other three.
local function board_sheet(name, who)
  local SIZE = 128
  local frames = {}
  for row, heading in ipairs({ -90, -45, 0, 45, 90 }) do
    for column, pose in ipairs(poses(figure.STANDING)) do
      -- On the board a runner is some forty pixels tall, and needs a stout build and a large head.
      local place = { (column - 0.5) * SIZE, row * SIZE - 13, scale = 0.77, widen = 1.3 }
      table.insert(frames, svg.at(place, figure.paint(who, pose, heading, 1.75)))
    end
  end
  svg.save("sprites/" .. name, (STRIDE + 1) * SIZE, 5 * SIZE, frames)
end

--- Large frames in profile, for portraits and the ending.
local function profile_sheet(name, who, size)
  local frames = {}
  for column, pose in ipairs(poses(figure.STANDING, figure.CHEERING, figure.FLAILING)) do
    if who.carrying and column <= STRIDE then pose.arms[2] = who.carrying end
    local place = { (column - 0.5) * size, size * 0.96, scale = size / 156 }
    frames[column] = svg.at(place, figure.paint(who, pose, 0, 1.08))
  end
  svg.save("sprites/" .. name, #frames * size, size, frames)
end

local function backdrop()
  local WIDTH, HEIGHT = 1920, 1080
  local tongue = svg.shape("M3 0 V34 a12 12 0 0 0 24 0 V0 Z", BLACK, 0)
    .. svg.shape("M33 0 V34 a12 12 0 0 0 24 0 V0 Z", "#7c2a1c", 0)
  local palmette = svg.at({ 0, 0, scale = 0.97 }, ornament.palmette(BLACK))
  svg.save("pictures/race_backdrop", WIDTH, HEIGHT, {
    ornament.clay(WIDTH, HEIGHT),
    svg.rect(0, 0, WIDTH, 22, BLACK),
    ornament.band(tongue, 27, WIDTH, 60),
    svg.rect(0, 82, WIDTH, 4, BLACK),
    ornament.meander(102, WIDTH, 32, BLACK),
    svg.rect(0, 149, WIDTH, 4, BLACK),
    svg.rect(0, 868, WIDTH, 4, BLACK),
    ornament.band(palmette, 974, WIDTH, 120),
    svg.rect(0, 990, WIDTH, 4, BLACK),
    ornament.band(svg.shape("M0 0 L20 -58 L40 0 Z", BLACK, 0), 1059, WIDTH, 40),
    svg.rect(0, 1058, WIDTH, 22, BLACK),
  })
end

--- The picture in the list of modes.
local function poster()
  local WIDTH, HEIGHT = 768, 432
  local labyrinth = { svg.disc(0, 0, 150, BLACK) }
  for ring = 1, 5 do
    local form = '<circle r="%d" fill="none" stroke="%s" stroke-width="4" stroke-linecap="round" '
      .. 'stroke-dasharray="%g 22" transform="rotate(%d)"/>'
    local radius = 24 + ring * 23
    local arc = 2 * math.pi * radius / ring - 22
    table.insert(labyrinth, form:format(radius, svg.WHITE, arc, ring * 67))
    for spoke = 1, ring - 1 do
      local wall = svg.line(("M%d 0 h-23"):format(radius), svg.WHITE, 4)
      table.insert(labyrinth, svg.at({ 0, 0, turn = ring * 67 + spoke * 360 / ring + 25 }, wall))
    end
  end
  table.insert(labyrinth, svg.disc(0, 0, 36, CLAY))
  table.insert(labyrinth, svg.at({ 0, 2, scale = 1.35 }, characters.emblem))

  local stride = figure.running(0.72)
  svg.save("pictures/race", WIDTH, HEIGHT, {
    ornament.clay(WIDTH, HEIGHT),
    ornament.meander(18, WIDTH, 28, BLACK),
    svg.rect(0, 62, WIDTH, HEIGHT - 124, BLACK),
    ornament.meander(HEIGHT - 46, WIDTH, 28, BLACK),
    svg.at({ WIDTH / 2, HEIGHT / 2 }, labyrinth),
    svg.at({ 128, 340, scale = 2.15 }, figure.paint(characters.theseus, stride, 0, 1.08)),
    svg.at(
      { 644, 340, scale = 2.15, flip = true },
      figure.paint(characters.ariadne, stride, 0, 1.08)
    ),
  })
end

board_sheet("runner_1", characters.theseus)
board_sheet("runner_2", characters.ariadne)
profile_sheet("portrait_1", characters.theseus, 320)
profile_sheet("portrait_2", characters.ariadne, 320)
profile_sheet("minotaur_portrait", characters.minotaur, 372)
svg.save("sprites/bull", 256, 256, { svg.at({ 128, 136, scale = 5.6 }, characters.emblem) })
backdrop()
poster()
