local navigation = require("screens.navigation")
local paint = require("ui.paint")
local shell = require("support.shell")
local style = require("ui.style")
local window = require("native.window")

local FINGER, DENSITY = 44, 2

local LADEN = [[local mw = require("mazewright")
mw.theme({ id = "loud", colours = { panel = "#ff00ff" } })
mw.mode({ id = "laden", extends = "dungeon", theme = "loud", add = { mw.rule({
  id = "load",
  hud = function(_, _, ui)
    for _ = 1, 7 do ui:item({ sprite = "star", label = "A star" }) end
    for _ = 1, 2 do ui:widget({ width = 120, height = 150, draw = function() end }) end
  end,
})() } })]]

local function is_a_finger_high(box)
  return box.h * style.fit(window.size()) / DENSITY >= FINGER
end

--- Fails if the HUD, known by its colour, is anywhere under the touch controls.
local function assert_clear(game, is_hud)
  local pointer, seen = game:frame().pointer, 0
  stub(pointer, "draw")
  game:draw(8)
  local scale, width, height = style.fit(window.size())
  for y = 0, height - 1, 3 do
    for x = 0, width - 1, 3 do
      if is_hud(window.pixel(x * scale // 1, y * scale // 1)) then
        seen = seen + 1
        for _, box in ipairs(pointer:boxes()) do
          if paint.contains(box, { x = x, y = y }) then error(("HUD at %d, %d"):format(x, y)) end
        end
      end
    end
  end
  assert.is_true(seen > 100)
end

for name, size in pairs({ upright = { 780, 1560 }, sideways = { 1560, 780 } }) do
  describe("a phone held " .. name, function()
    local function start(options)
      options.window, navigation.device = size, "touch"
      return shell.start(options)
    end

    before_each(function()
      stub(window, "density", DENSITY)
    end)

    after_each(function()
      window.density:revert()
      navigation.device = "keys"
    end)

    it("has controls that a finger can hit", function()
      local game = start({})
      for _, label in ipairs({ "Play", "The Vault", "Crack the vault" }) do
        for _, widget in ipairs(game:menu():widgets()) do
          assert.is_true(not widget.activate or is_a_finger_high(widget), label)
        end
        assert.is_true(label == "Play" or is_a_finger_high(game:frame().back))
        game:choose(label, "touch")
      end
      local boxes = game:await_game():frame().pointer:boxes()
      assert.equal(5, #boxes)
      for _, box in ipairs(boxes) do
        assert.is_true(is_a_finger_high(box))
      end
    end)

    it("has no panel of the HUD under its touch controls", function()
      local game = start({ target = "laden", mods = { ["laden.lua"] = LADEN } }):tick(30)
      assert_clear(game, function(red, green, blue)
        return red > 200 and green < 60 and blue > 200
      end)
    end)

    it("keeps the race's cards from under the stick", function()
      -- The names and the discs are the only paint that is brighter than the clay.
      assert_clear(start({ target = "trials", seed = "1" }):tick(300), function(_, green)
        return green > 170
      end)
    end)
  end)
end
