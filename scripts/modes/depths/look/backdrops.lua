-- The caves beyond the torch's reach. Each is painted once, and fades to black in the middle, where
-- the light goes.

local backdrops = {}

---@param tint Colour Of the rock.
---@param paint fun(view: mw.View, width: number) In hundredths of the window's height.
---@return fun(theme: mw.Theme, run: mw.Run, view: mw.View)
local function cave(tint, paint)
  return function(_, _, view)
    if view.high_contrast then return end
    local width, height = view.width, view.height
    view:rect(0, 0, width, height, { pattern = "rock", size = height * 0.8, tint = tint })
    view:group({ scale = height / 100 }, function()
      paint(view, 100 * width / height)
    end)
    local dark = { "#000000ff", "#000000fa", "#000000d8", "#00000088", "#00000040" }
    dark.radial = { width / 2, height / 2, math.sqrt(width * width + height * height) / 2 }
    view:rect(0, 0, width, height, dark)
  end
end

---Calls `draw` at uneven steps across the window, with how near the side that is, and a number.
---@param view mw.View
---@param width number
---@param step number
---@param draw fun(x: number, outward: number, chance: number)
local function across(view, width, step, draw)
  for i = 0, math.ceil(width / step) do
    local x = (i + view:noise(i, 1) - 0.5) * step
    draw(x, (2 * x / width - 1) ^ 2, view:noise(i, 2))
  end
end

backdrops.garden = cave("#508870", function(view, width)
  across(view, width, 5, function(x, outward, chance)
    local length = 8 + (20 + 50 * chance) * outward
    view:line({ x, 0, x, length }, "#1f5030", 0.5)
    for y = 1, length, 3 do
      local side = y % 2 == 0 and 1.3 or -1.3
      view:ellipse(x + side, y, 1.6, 0.9, y % 4 < 2 and "#2f7040" or "#245c38")
    end
  end)
  across(view, width, 11, function(x, outward, chance)
    local top, radius = 98 - (8 + 18 * chance) * outward, 2.5 + 4 * outward
    local colour = chance < 0.5 and "#30988c" or "#8048a8"
    view:rect(x - radius / 5, top, radius / 2.5, 100 - top, "#587068", 1)
    view:glow(x, top, 3 * radius, view:fade(colour, 0.5))
    view:ellipse(x, top, radius, radius / 2, colour)
    view:circle(x - radius / 3, top - radius / 6, radius / 8, "#c0e0d8")
    view:circle(x + radius / 2.5, top, radius / 10, "#c0e0d8")
  end)
end)

backdrops.glacier = cave("#6090d8", function(view, width)
  across(view, width, 5, function(x, outward, chance)
    local tip, half = 6 + (14 + 40 * chance) * outward, 2 + 2 * chance
    view:polygon({ x - half, 0, x, tip, x + half, 0 }, "#4878b0")
    view:polygon({ x - half, 0, x, tip, x - half / 4, 0 }, "#80b0d8")
  end)
  across(view, width, 9, function(x, outward, chance)
    local top, lean = 96 - (34 - 24 * chance) * outward, 10 * chance - 5
    local peak = x + lean
    view:polygon(
      { x - 4, 101, peak - 4, top + 6, peak, top, peak + 4, top + 6, x + 4, 101 },
      "#305c98"
    )
    view:polygon({ x - 4, 101, peak - 4, top + 6, peak, top, x, 101 }, "#5890c8")
  end)
end)

backdrops.furnace = cave("#a05048", function(view, width)
  view:rect(0, 55, width, 45, { "#ff400000", "#c0301060", linear = { 0, 55, 0, 90 } })
  for _, x in ipairs({ 9, width - 12 }) do
    view:glow(x, 60, 30, "#a0280880")
    view:polygon({ x, 0, x + 2, 0, x + 4, 50, x + 5, 92, x - 2, 92, x, 40 }, "#d04810")
    view:line({ x + 1, 0, x + 2, 45, x + 1.5, 92 }, "#ffa030", 0.8)
  end
  view:rect(0, 91, width, 9, { "#ffa030", "#d03808", linear = { 0, 91, 0, 100 } })
  across(view, width, 12, function(x, outward, chance)
    local top = 92 - (4 + 18 * chance) * outward
    view:polygon({ x - 6, 101, x - 2, top + 3, x, top, x + 3, top + 5, x + 6, 101 }, "#180a0c")
    view:circle(x + 5, 85 - 60 * chance, 0.35, "#ffb050")
  end)
end)

return backdrops
