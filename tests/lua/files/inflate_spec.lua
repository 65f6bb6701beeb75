local codec = require("native.codec")
local files = require("native.files")
local scratch = require("support.scratch")
local system = require("native.system")
local zip = require("support.zip")

local TEXT = ""
for i = 1, 40 do
  TEXT = TEXT .. i .. " bottles, "
end

-- That text as zlib packs it.
local ZLIB = codec.base64([[
eNpN0LsJgAAAA9FVHMDCJH7XEewEC90fy1x33YPTcD7fd1/vOLiZ5txcmmtza+7No6kJLTRAQRRIwRRQQRVYwTVcwzVcwzVc
wzVcwzVcww3cwA0Hww3cwA3cwA3cwJ3h/plclq0=
]])
local BARE = ZLIB:sub(3, -5)

local function gzip(flags, optional)
  local header = string.pack("<c3BI6", "\x1f\x8b\8", flags, 0) .. optional
  if flags & 2 ~= 0 then header = header .. string.pack("<I2", zip.crc32(header) & 0xffff) end
  return header .. BARE .. string.pack("<I4I4", zip.crc32(TEXT), #TEXT)
end

local function flips(bytes)
  local bit = -1
  return function()
    bit = bit + 1
    local at = bit // 8 + 1
    if at > #bytes then return nil end
    return bytes:sub(1, at - 1) .. string.char(bytes:byte(at) ~ 1 << bit % 8) .. bytes:sub(at + 1)
  end
end

describe("deflated data", function()
  for name, packed in pairs({
    zlib = ZLIB,
    gzip = gzip(0, ""),
    ["gzip with every optional part"] = gzip(30, "\2\0\0\0name\0comment\0"),
  }) do
    it("as " .. name .. " is read right or refused", function()
      local method = name:sub(1, 4)
      assert.equal(TEXT, codec.decompress(packed, method, #TEXT))
      assert.is_nil(codec.decompress(packed, method, #TEXT - 1))
      assert.is_nil(codec.decompress(packed, method, #TEXT + 1))
      for length = 0, #packed - 1 do
        assert.is_nil(codec.decompress(packed:sub(1, length), method, #TEXT))
      end
      for flipped in flips(packed) do
        assert.equal(TEXT, codec.decompress(flipped, method, #TEXT) or TEXT)
      end
    end)
  end

  it("in a zip is read right or refused", function()
    local path = scratch.file("a.zip", zip.build({ { "f", TEXT, packed = BARE } }))
    assert(system.mount(path, "t"))
    assert.equal(TEXT, files.read("t/f"))
    for flipped in flips(BARE) do
      scratch.write(path, zip.build({ { "f", TEXT, packed = flipped } }))
      local ok, message = system.mount(path, "t")
      assert(ok and files.read("t/f") == TEXT or message:find("damaged at f"))
    end
  end)
end)
