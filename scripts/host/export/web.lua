-- The export for browsers: a page, and the engine and the game in bundles that it loads in stages.
-- game/ports/web/page/download.js reads them.

local Catalog = require("host.catalog")
local archive = require("host.export.archive")
local base64 = require("lib.base64")
local data = require("native.data")
local game = require("host.game")
local tables = require("lib.tables")

local PAGE, SCRIPT, GLUE, ENGINE = "index.html", "page.js", "mazewright.js", "mazewright.wasm"

-- A piece is one step of the loading bar. A large game has larger ones, as itch.io takes at most
-- 1,000 files, and each bundle may end in a short piece.
local PIECE_BYTES, MOST_PIECES = 320 << 10, 300
local SOUND_BYTES = 128 << 10 -- more is taken for music

---Changes with the bytes, so that no browser mixes a new export with its copy of an old one.
---@param bytes string
---@return string
local function edition(bytes)
  return ("%016x"):format(data.hash(bytes))
end

---@param export Export
---@param bytes string
---@return string packed
---@return boolean deflated False if that would not have made them smaller.
local function deflate(export, bytes)
  local zip = export.zip({ bundle = bytes })
  local method, size, name_size, extra_size, rest = ("<I2 xxxxxxxx I4 xxxx I2 I2"):unpack(zip, 9)
  local start = rest + name_size + extra_size
  return zip:sub(start, start + size - 1), method ~= 0
end

---When the page needs a file: to show the title, to play, or only to be heard.
---@param name string
---@return "title"|"play"|"later"
local function stage_of(name)
  local lower = name:lower()
  if lower:find("%.ogg$") or lower:find("%.wav$") then return "later" end
  local is_picture = lower:find("%.png$") or lower:find("%.jpe?g$")
  -- There is no knowing what a game's own title screen draws.
  local is_shown = name == game.picture or game.screens.title
  return is_picture and not is_shown and "play" or "title"
end

---Sounds come before music, and the menu's before that of the modes.
---@param files Files
---@return string[]
local function in_order_of_need(files)
  local function rank(name)
    if name:find("/music/menu%.") then return 2 end
    return #files[name] < SOUND_BYTES and 1 or 3
  end
  local names = tables.names(files)
  table.sort(names, function(a, b)
    if rank(a) ~= rank(b) then return rank(a) < rank(b) end
    return a < b
  end)
  return names
end

---One bundle for each stage; but what is heard comes in several, each of use as soon as it arrives.
---@param files Files
---@param piece_bytes integer
---@return { stage: string, files: table[] }[]
local function bundles_of(files, piece_bytes)
  local bundles, open, heard = {}, {}, 0
  for _, name in ipairs(in_order_of_need(files)) do
    local stage, size = stage_of(name), #files[name]
    if stage == "later" then
      if heard >= piece_bytes then
        open.later, heard = nil, 0
      end
      heard = heard + size
    end
    if not open[stage] then
      open[stage] = { stage = stage, files = {} }
      bundles[#bundles + 1] = open[stage]
    end
    table.insert(open[stage].files, { name, size })
  end
  return bundles
end

---Adds the scripts that carry `files` to `entries`.
---@param export Export
---@param files Files
---@param entries Files
---@return table[] bundles As the page's manifest lists them.
local function add_bundles(export, files, entries)
  local total = 0
  for _, bytes in pairs(files) do
    total = total + #bytes
  end
  local piece_bytes = math.max(PIECE_BYTES, total // MOST_PIECES)

  local bundles = bundles_of(files, piece_bytes) --[=[@as table[]]=]
  for number, bundle in ipairs(bundles) do
    local contents = {}
    for i, file in ipairs(bundle.files) do
      contents[i] = files[file[1]]
    end
    local packed, deflated = deflate(export, table.concat(contents))
    bundle.pieces, bundle.deflated = {}, deflated
    for at = 1, #packed, piece_bytes do
      local piece = packed:sub(at, at + piece_bytes - 1)
      local name = ("data/%d-%d-%s.js"):format(number, #bundle.pieces + 1, edition(piece))
      entries[name] = ('receivePiece("%s", "%s");\n'):format(name, base64(piece))
      table.insert(bundle.pieces, name)
    end
  end
  return bundles
end

---@param words string?
---@return string
local function as_html(words)
  return (
    (words or ""):gsub('[&<>"]', function(mark)
      return ("&#%d;"):format(mark:byte())
    end)
  )
end

---@param export Export
---@return Files
return function(export)
  local entries = { ["icon.png"] = export.icon, [GLUE] = export.take(GLUE) }
  local files = tables.merge(export.files, {
    [ENGINE] = export.take(ENGINE),
    [Catalog.PRINTED] = export.catalog:printed(),
  })
  archive.drop_notes(files) -- nobody can open them in a page
  local manifest = {
    id = export.id,
    glue = GLUE .. "?" .. edition(entries[GLUE]),
    arguments = { "play", "--data", "/game" },
    bundles = add_bundles(export, files, entries),
  }
  entries[PAGE] = export.take(PAGE):gsub("{{(%l+)}}", {
    title = as_html(export.title),
    author = as_html(export.author),
    script = export.take(SCRIPT), -- in the page itself, so that loading begins at once
    manifest = data.to_json(manifest):gsub("<", "\\u003c"),
  })
  return entries
end
