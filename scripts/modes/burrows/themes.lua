-- Key and Gate's table, in each room's own paint. Gives the rooms' themes by their names.

local mw = require("mazewright")

mw.theme({
  id = "burrows_table",
  extends = "tabletop",
  camera = { style = "fit", margin = 0.55, top = 58, bottom = 44 },
  -- Tunnels go by letters, as a number would pass for a scent.
  passage = function(_, _, view, passage)
    local number = math.tointeger(tonumber(passage.label))
    if number then passage.label = string.char(65 + (number - 1) % 26) end
    view:passage(passage)
  end,
})

---@param id string
---@param music string
---@param colours table<string, Colour>
---@return string id
local function room(id, music, colours)
  local tunes = { music, "music/keygate.ogg" }
  mw.theme({ id = id, extends = "burrows_table", music = tunes, colours = colours })
  return id
end

-- stylua: ignore
return {
  ["The Cellar"] = room("burrows_cellar", "music/depths_cellars.ogg",
    { varnish = "#1c2436b0", rim = "#b4b4ac", wall = "#4a4a58" }),
  ["The Kitchen"] = room("burrows_kitchen", "music/vault.ogg",
    { varnish = "#a8cfe0b0", rim = "#f4f0e4" }),
  ["The Garden"] = room("burrows_garden", "music/depths_garden.ogg",
    { varnish = "#3f8038a8", rim = "#d4d49c" }),
  ["The Barn"] = room("burrows_barn", "music/menu.ogg",
    { varnish = "#78201890", rim = "#e8c868", wall = "#80281c" }),
}
