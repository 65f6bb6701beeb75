-- LÖVE's side. With the argument "launch" it shows one line of text and quits; otherwise it draws
-- the shared scene, and prints the milliseconds of CPU time that a frame takes.

local scene = require("scene")
local graphics = love.graphics

local frame, launching, began = 0, false, 0
local with = {}

---A function that draws one frame of a sheet at the scene's size.
local function sheet(file, count)
  local image, quads = graphics.newImage(file), {}
  local width, height = image:getWidth() / count, image:getHeight()
  for i = 1, count do
    quads[i] = graphics.newQuad((i - 1) * width, 0, width, height, image)
  end
  return function(number, x, y)
    graphics.draw(image, quads[number], x, y, 0, scene.SIDE / width)
  end
end

function love.load(arguments)
  launching = arguments[1] == "launch"
  if launching then return end
  graphics.setNewFont("body.ttf", 16)
  with.tile, with.sprite = sheet("tiles.png", scene.TILES), sheet("coin.png", scene.FRAMES)
  with.text = graphics.print
end

function love.draw()
  if launching then
    graphics.print("Menu", 10, 10)
    return love.event.quit()
  end
  frame = frame + 1
  if frame == scene.WARM_UP then began = os.clock() end
  if frame == scene.WARM_UP + scene.MEASURED then
    print(1000 * (os.clock() - began) / scene.MEASURED)
    love.event.quit()
  end
  scene.draw(frame, with)
end
