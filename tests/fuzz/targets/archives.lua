-- Zip archives, and the decoding of the text in them.

local files = require("native.files")
local harness = require("fuzz.harness")

local function crc32(bytes)
  local crc = 0xffffffff
  for i = 1, #bytes do
    crc = crc ~ bytes:byte(i)
    for _ = 1, 8 do
      crc = (crc >> 1) ~ (0xedb88320 * (crc & 1))
    end
  end
  return crc ~ 0xffffffff
end

local function zip(entries)
  local body, index, count = "", "", 0
  for name, bytes in pairs(entries) do
    local facts = ("<I2I2I2I4I4I4I4I2I2"):pack(10, 0, 0, 0, crc32(bytes), #bytes, #bytes, #name, 0)
    index = index .. "PK\1\2\10\0" .. facts .. ("<I6I4I4"):pack(0, 0, #body) .. name
    body, count = body .. "PK\3\4" .. facts .. name .. bytes, count + 1
  end
  return body .. index .. "PK\5\6" .. ("<I4I2I2I4I4I2"):pack(0, count, count, #index, #body, 0)
end

local function read_all(path)
  local text = files.text(path)
  assert(not text or utf8.len(text))
  for _, name in ipairs(files.list(path) or {}) do
    read_all(path .. "/" .. name)
  end
end

local function test(bytes)
  for _, path in ipairs({ "mods/sample.zip", "mods/sample.lua" }) do
    if harness.mount(bytes, path) then read_all(path) end
  end
end

return {
  seeds = {
    zip({ ["init.lua"] = "return 1\r\n", ["a/b.txt"] = "\xff\xfea\0\r\0\n\0" }),
    zip({ ["./wrap\\caf\x82.lua"] = "\xe9", ["wrap\\"] = "", ["__MACOSX/._x"] = "" }),
    "\xfe\xff\0a\xd8\x3d\xde\0\0\r",
    "\xef\xbb\xbfcaf\xc3\xa9\r\n",
  },
  test = test,
}
