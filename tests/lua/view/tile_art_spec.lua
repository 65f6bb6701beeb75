local gfx = require("native.gfx")
local png = require("support.png")
local stage = require("support.stage")
local window = require("native.window")

-- Tile 1 is white, 2 has a colour in each quarter, 3 is blue and a coin, and 4 is green.
local TILES = png.of({ "wwrg", "wwby", "bbgg", "bbgg" })

local function map(row, more)
  return ([[<map orientation="orthogonal" width="5" height="3" tilewidth="2" tileheight="2">
    <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="../art/t.png" width="4"/>
    <tile id="2" type="coin"/><tile id="3" type="wall"/></tileset>
    <layer name="ground"><data encoding="csv">%s1</data></layer>
    <layer name="floor"><data encoding="csv">%s, 0,0,0,0,0, 4,3,0,0,0</data></layer>%s
    <objectgroup><object type="start" x="9" y="5"/></objectgroup></map>]]):format(
    ("1,"):rep(14),
    row,
    more or ""
  )
end

local function play_of(text, options)
  options = options or {}
  gfx.forget()
  local source = [[mw.theme({ id = "plain", ground = "#000000" })
    mw.mode({ id = "test", theme = "plain", tile_art = %s, maze = { file = "maps/a.tmx" },
      rules = { %s } })]]
  local files = { ["maps/a.tmx"] = text, ["art/t.png"] = options.tiles or TILES }
  source = source:format(options.art ~= false, options.rule or "")
  return stage.play(source, { files = files, style = options.style }):draw(1)
end

local LETTERS = { [0] = "k", "b", "g", "c", "r", "m", "y", "w" }

---The colours of a cell's quarters, in reading order.
local function quarters(play, cell)
  local x, y = play:pixel_of(cell)
  local step, letters = (play:pixel_of(2) - play:pixel_of(1)) // 4, ""
  for _, at in ipairs({ { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } }) do
    local red, green, blue = window.pixel(x + at[1] * step, y + at[2] * step)
    letters = letters .. LETTERS[red // 200 * 4 + green // 200 * 2 + blue // 200]
  end
  return letters
end

describe("a mode with tile_art", function()
  local EMPTY = "0,0,0,0,0"

  it("draws layers in order, and leaves out the tiles that are things", function()
    local play <close> = play_of(map("2,0,0,0,0"))
    assert.same(
      { "rgby", "wwww", "gggg" },
      { quarters(play, 1), quarters(play, 2), quarters(play, 11) }
    )
    assert.not_matches("bb", quarters(play, 12))
    play:restore()
    assert.equal("rgby", quarters(play:draw(1), 1))
  end)

  it("flips and turns tiles as Tiled does", function()
    for flags, expected in ipairs({ "rbgy", "byrg", "gyrb", "gryb", "bryg", "ybgr", "ygbr" }) do
      local play <close> = play_of(map((flags << 29 | 2) .. ",0,0,0,0"))
      assert.equal(expected, quarters(play, 1))
    end
  end)

  it("draws offset layers and tile objects, but nothing hidden", function()
    local layer = '<layer class="decoration" %s><data encoding="csv">2%s</data></layer>'
    local rest = (",0"):rep(14)
    local more = layer:format('offsetx="4"', rest)
      .. layer:format('visible="0"', rest)
      .. '<objectgroup class="decoration"><object gid="2" x="2" y="2" rotation="90"/></objectgroup>'
    local play <close> = play_of(map(EMPTY, more))
    assert.same(
      { "wwww", "rgby", "bryg" },
      { quarters(play, 1), quarters(play, 3), quarters(play, 7) }
    )
  end)

  it("leaves to the theme a wall that has been broken", function()
    local rule = [[mw.rule({ id = "dig", on_tick = function(_, run)
      run.maze:set_floor(11, true) end })()]]
    local play <close> = play_of(map(EMPTY), { rule = rule })
    assert.equal("kkkk", quarters(play:tick(1):draw(1), 11))
  end)

  it("shows the theme if it is not asked for, in high contrast, or with a bad picture", function()
    for _, options in ipairs({
      { art = false },
      { style = { high_contrast = true } },
      { tiles = "?" },
    }) do
      local play <close> = play_of(map(EMPTY), options)
      assert.equal("kkkk", quarters(play, 1))
    end
  end)
end)
