-- What Explorer, the taskbar and Task Manager show of a game: its icon, title, version and author.

local executable = require("host.export.windows.executable")
local gfx = require("native.gfx")
local problem = require("lib.problem")

local ICON, ICON_GROUP, VERSION = 3, 14, 16
local SIDES = { 16, 24, 32, 48, 64, 256 }

---A bitmap of 32 bits a pixel, bottom row first, and then a mask that its alpha makes needless.
---@param png string
---@param side integer
---@return string
local function bitmap(png, side)
  local pixels = problem.must(gfx.thumbnail(png, side, "the game's icon"))
  local parts = { ("<I4i4i4I2I2c24"):pack(40, side, 2 * side, 1, 32, "") }
  for row = side, 1, -1 do
    parts[#parts + 1] = pixels:sub(4 * side * (row - 1) + 1, 4 * side * row)
  end
  return table.concat(parts) .. ("\0"):rep((side + 31) // 32 * 4 * side)
end

---@param text string
---@return string
local function utf16(text)
  local units = {}
  for _, code in utf8.codes(utf8.len(text) and text or text:gsub("[\128-\255]", "?")) do
    units[#units + 1] = code < 0x10000 and ("<I2"):pack(code)
      or ("<I2I2"):pack(0xd800 + (code - 0x10000 >> 10), 0xdc00 + (code & 0x3ff))
  end
  return table.concat(units) .. "\0\0"
end

---A node of the version's tree. That of a text counts its value in characters.
---@param key string
---@param value string
---@param is_text boolean
---@param ... string Its children.
---@return string
local function node(key, value, is_text, ...)
  local length = is_text and #value // 2 or #value
  local bytes = ("<I2I2I2"):pack(0, length, is_text and 1 or 0) .. utf16(key)
  for _, part in ipairs({ value, ... }) do
    bytes = executable.padded(bytes, 4) .. part
  end
  return ("<I2"):pack(#bytes) .. bytes:sub(3)
end

---@param export Export
---@param program string
---@return string
local function version_of(export, program)
  local numbers = {}
  for digits in ((export.version or ""):match("%d[%d.]*") or ""):gmatch("%d+") do
    numbers[#numbers + 1] = math.min(tonumber(digits) or 0, 0xffff)
  end
  local number = ("<I2I2I2I2"):pack(
    numbers[2] or 0,
    numbers[1] or 0,
    numbers[4] or 0,
    numbers[3] or 0
  )
  -- A signature; the file's version and the product's; no flags; for Windows NT; a program.
  local fixed = ("<I4I4c8c8c8I4I4c12"):pack(0xfeef04bd, 0x10000, number, number, "", 0x40004, 1, "")

  local texts = {}
  for _, pair in ipairs({
    { "CompanyName", export.author },
    { "FileDescription", export.title },
    { "FileVersion", export.version },
    { "OriginalFilename", program },
    { "ProductName", export.title },
    { "ProductVersion", export.version },
  }) do
    -- The whole tree's size must fit 16 bits.
    if pair[2] and #pair[2] < 4096 then texts[#texts + 1] = node(pair[1], utf16(pair[2]), true) end
  end
  -- Both name English and Unicode.
  local strings = node("StringFileInfo", "", true, node("040904B0", "", true, table.unpack(texts)))
  local languages = node("VarFileInfo", "", true, node("Translation", "\x09\x04\xb0\x04", false))
  return node("VS_VERSION_INFO", fixed, false, strings, languages)
end

---@param export Export
---@param program string The executable's name.
---@return Resource[]
return function(export, program)
  local icons, group = {}, { ("<I2I2I2"):pack(0, 1, #SIDES) }
  for id, side in ipairs(SIDES) do
    icons[id] = bitmap(export.icon, side)
    group[id + 1] = ("<BBI2I2I2I4I2"):pack(side % 256, side % 256, 0, 1, 32, #icons[id], id)
  end
  return {
    { type = ICON, items = icons },
    { type = ICON_GROUP, items = { table.concat(group) } },
    { type = VERSION, items = { version_of(export, program) } },
  }
end
