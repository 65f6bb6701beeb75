-- Writes PNG files byte by byte, so that a spec can make any kind, sound or not.

local zip = require("support.zip")

local png = {}

function png.chunk(name, bytes)
  return (">I4"):pack(#bytes) .. name .. bytes .. (">I4"):pack(zip.crc32(name .. bytes))
end

local function stored(bytes)
  local low, high = 1, 0
  for i = 1, #bytes do
    low = (low + bytes:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return ("<I2BI2I2"):pack(0x178, 1, #bytes, #bytes ~ 0xffff) .. bytes .. (">I2I2"):pack(high, low)
end

---`rows` are the bytes of each row, and `chunks` go before them.
function png.build(width, colour_type, depth, rows, chunks)
  return "\x89PNG\r\n\x1a\n"
    .. png.chunk("IHDR", (">I4I4BBI3"):pack(width, #rows, depth, colour_type, 0))
    .. (chunks or "")
    .. png.chunk("IDAT", stored("\0" .. table.concat(rows, "\0")))
    .. png.chunk("IEND", "")
end

local INKS = {
  r = "\xff\0\0\xff",
  g = "\0\xff\0\xff",
  b = "\0\0\xff\xff",
  w = "\xff\xff\xff\xff",
  y = "\xff\xff\0\xff",
  ["."] = "\0\0\0\0",
}

---A picture with a letter for each pixel, and a dot where it is clear: png.of({ "r.", "gb" }).
function png.of(letters, chunks)
  local rows = {}
  for i, row in ipairs(letters) do
    rows[i] = row:gsub(".", INKS)
  end
  return png.build(#letters[1], 6, 8, rows, chunks)
end

return png
