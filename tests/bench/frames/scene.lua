-- The scene that both engines draw: 984 scrolling tiles, 200 moving sprites, five lines of text.

local scene = { WIDTH = 1280, HEIGHT = 720, SIDE = 32, TILES = 8, FRAMES = 12 }
scene.WARM_UP, scene.MEASURED = 30, 300

---`with` has tile(number, x, y), sprite(number, x, y) and text(words, x, y).
function scene.draw(frame, with)
  local side = scene.SIDE
  local left, top = math.floor(3 * frame / side), math.floor(frame / side)
  for row = 0, 23 do
    for column = 0, 40 do
      local number = ((left + column) * 7 + (top + row) * 13) % scene.TILES + 1
      with.tile(number, column * side - 3 * frame % side, row * side - frame % side)
    end
  end
  for i = 1, 200 do
    local x, y = (i * 197 + frame * 2) % scene.WIDTH, (i * 89 + frame) % scene.HEIGHT
    with.sprite((i + frame) % scene.FRAMES + 1, x, y)
  end
  for line = 1, 5 do
    with.text(("Line %d of the display, in frame %d"):format(line, frame), 10, 24 * line)
  end
end

return scene
