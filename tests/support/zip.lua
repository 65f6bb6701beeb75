-- Writes zips byte by byte, so that a spec can make any kind, sound or not.

local zip = {}

local CRC = {}
for byte = 0, 255 do
  local value = byte
  for _ = 1, 8 do
    value = (value >> 1) ~ (value & 1) * 0xedb88320
  end
  CRC[byte] = value
end

function zip.crc32(bytes)
  local value = 0xffffffff
  for i = 1, #bytes do
    value = CRC[(value ~ bytes:byte(i)) & 0xff] ~ (value >> 8)
  end
  return value ~ 0xffffffff
end

---The two headers of an entry, each followed by what goes with it.
local function headers(entry, offset, wide)
  local name, bytes = entry[1], entry[2] or ""
  local method, packed = entry.method or 8, bytes
  if method ~= 0 then packed = string.pack("<BI2I2", 1, #bytes, #bytes ~ 0xffff) .. bytes end
  packed = entry.packed or packed

  local size, packed_size, extra = entry.size or #bytes, #packed, entry.extra or ""
  if wide then
    extra, size, packed_size = string.pack("<I2I2I8I8", 1, 16, size, #packed), -1, -1
  end
  local shared = string.pack("<I2I2I2I2I4", entry.flags or 0, method, 0, 33, zip.crc32(bytes))
    .. string.pack("<I4I4I2I2", packed_size & 0xffffffff, size & 0xffffffff, #name, #extra)

  local made_by, mode = entry.mode and 0x314 or 20, (entry.mode or 0) << 16
  local first = "PK\3\4" .. string.pack("<I2", entry.local_version or 20) .. shared
  local second = "PK\1\2"
    .. string.pack("<I2I2", made_by, 20)
    .. shared
    .. string.pack("<I2I2I2I4I4", 0, 0, 0, mode, offset)
  return first .. name .. extra .. packed, second .. name .. extra
end

---The bytes of a zip of `entries`, each { name, bytes }. An entry may also give a `method`,
---`flags`, a false `size`, its `packed` bytes, an `extra` field, a Unix `mode` or a
---`local_version`; the list, `zip64` and a `comment`.
function zip.build(entries)
  local body, directory, offset = {}, {}, 0
  for i, entry in ipairs(entries) do
    body[i], directory[i] = headers(entry, offset, entries.zip64)
    offset = offset + #body[i]
  end

  local listing, count, comment = table.concat(directory), #entries, entries.comment or ""
  local ending = string.pack("<I4I2I2I4I4s2", 0, count, count, #listing, offset, comment)
  local wide = ""
  if entries.zip64 then
    wide = "PK\6\6"
      .. string.pack("<I8I2I2I8I8I8I8I8", 44, 45, 45, 0, count, count, #listing, offset)
      .. "PK\6\7"
      .. string.pack("<I4I8I4", 0, offset + #listing, 1)
    ending = "\0\0\0\0" .. ("\xff"):rep(12) .. string.pack("<s2", comment)
  end
  return table.concat(body) .. listing .. wide .. "PK\5\6" .. ending
end

---The names in a zip's bytes, in order, and the Unix mode of each by name. Anything may come first.
function zip.names(bytes)
  local count, size = string.unpack("<I2I4", bytes, #bytes - 11)
  local names, modes, at = {}, {}, #bytes - 22 - size
  for i = 1, count do
    local name, extra, comment, mode = string.unpack("<I2I2I2xxxxxxI2", bytes, at + 29)
    names[i] = bytes:sub(at + 47, at + 46 + name)
    modes[names[i]] = ("%o"):format(mode)
    at = at + 46 + name + extra + comment
  end
  return names, modes
end

return zip
