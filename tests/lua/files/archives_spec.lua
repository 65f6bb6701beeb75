local files = require("native.files")
local scratch = require("support.scratch")
local system = require("native.system")
local zip = require("support.zip")

local function mount_bytes(bytes)
  return system.mount(scratch.file("a.zip", bytes), "t")
end

local function mount(entries)
  return mount_bytes(zip.build(entries))
end

local function refusal(entries)
  local ok, message = mount(entries)
  assert.is_nil(ok)
  assert.is_nil(files.kind("t"))
  return message
end

describe("a zip", function()
  local SOUND = { { "init.lua", "return 1" }, { "lib/b.lua", "return 2", method = 0 } }

  it("lists each name once, sorted, with or without entries for folders", function()
    assert(mount({ { "z.txt" }, { "d\\" }, { "d\\b" }, { "./d/a" }, { "d.txt" }, { "/e/f/g" } }))
    assert.same({ "d", "d.txt", "e", "z.txt" }, files.list("t"))
    assert.same({ "a", "b" }, files.list("t/d"))
    assert.equal("folder", files.kind("t/e/f"))
    assert.equal("", files.read("t/z.txt"))
  end)

  it("finds files under folders that differ only in case", function()
    assert(mount({ { "Lib/a.lua", "A" }, { "lib/b.lua", "B" }, { "x" } }))
    assert.same({ "A", "B" }, { files.read("t/lib/a.lua"), (files.read("t/LIB/b.lua")) })
  end)

  it("prefers the exact name, and the later of two entries with one name", function()
    assert(mount({ { "A", "upper" }, { "a", "old" }, { "a", "new" } }))
    assert.same({ "upper", "new" }, { files.read("t/A"), (files.read("t/a")) })
  end)

  it("may follow a program, carry a comment or be padded", function()
    local wide = zip.build({ SOUND[1], SOUND[2], zip64 = true, comment = "PK\5\6 hello" })
    local padded = wide .. ("\0"):rep(99)
    local plain = zip.build(SOUND)
    local gapped = plain:sub(1, -23) .. "gap" .. plain:sub(-22) .. "\0\0"
    for _, bytes in ipairs({ "program" .. plain, "program" .. wide, padded, gapped }) do
      assert(mount_bytes(bytes))
      assert.equal("return 2", files.read("t/lib/b.lua"))
    end
  end)

  it("has names in UTF-8, in CP437 or in a field of their own", function()
    local function unicode(name, of)
      return string.pack("<I2s2", 0x7075, string.pack("<BI4", 1, zip.crc32(of)) .. name)
    end
    assert(mount({
      { "a\x80\x9f\xa0\xbf\xc0\xdf\xe0\xfe\xff" },
      { "b\u{e9}" },
      { "c?", extra = unicode("c\u{436}", "c?") },
      { "d", extra = unicode("stale", "its old name") },
    }))
    assert.same({ "aÇƒá┐└▀α■\u{a0}", "b\u{e9}", "c\u{436}", "d" }, files.list("t"))
  end)

  it("is read back as it was written", function()
    local path = scratch.folder() .. "/a.zip"
    local long = ("maze "):rep(9999)
    assert(system.write_zip(path, { { "d/caf\u{e9}", long }, { "empty", "" } }))
    assert(system.mount(path, "t"))
    assert.same({ long, "" }, { files.read("t/d/caf\u{e9}"), (files.read("t/empty")) })
  end)

  it("is not mistaken, when cut short, for a zip that it holds", function()
    local outer = zip.build({ { "inner.zip", zip.build(SOUND), method = 0 }, SOUND[1] })
    assert.matches("damaged or incomplete", select(2, mount_bytes(outer:sub(1, -30))))
  end)

  it("is refused by cause if it is encrypted, split or packed in a rare way", function()
    assert.matches("needs a password", refusal({ { "a", "text", flags = 1 } }))
    assert.matches("of a %(Deflate64%) is not supported", refusal({ { "a", "text", method = 9 } }))
    local last_part = zip.build(SOUND):gsub("PK\5\6\0\0\0", "PK\5\6\1\0\1")
    assert.matches("split archives", select(2, mount_bytes(last_part)))
  end)

  it("lies over a folder that is mounted about it", function()
    assert(system.mount(scratch.folder({ ["a/b/own"] = "own", ["a/z"] = "" }), "over"))
    assert(system.mount(scratch.file("a.zip", zip.build(SOUND)), "over/a/b"))
    assert(system.mount(scratch.file("a.zip", zip.build(SOUND)), "over/c/d"))
    assert.same({ "a", "c" }, files.list("over"))
    assert.same({ "b", "z" }, files.list("over/a"))
    assert.same({ "init.lua", "lib", "own" }, files.list("over/a/b"))
    assert.same({ "folder", "own" }, { files.kind("over/c"), (files.read("over/a/b/own")) })
    system.unmount("over/c/d")
    assert.same({ "a" }, files.list("over"))
  end)

  it("may have headers that disagree as Windows Explorer leaves them", function()
    assert(mount({ { "init.lua", "edited", local_version = 10 } }))
    assert.equal("edited", files.read("t/init.lua"))
  end)

  it("is read right or refused, whichever bit flips", function()
    local sound, path = zip.build(SOUND), scratch.file("a.zip", "")
    for bit = 0, 8 * #sound - 1 do
      local at = bit // 8 + 1
      local flipped = string.char(sound:byte(at) ~ 1 << bit % 8)
      scratch.write(path, sound:sub(1, at - 1) .. flipped .. sound:sub(at + 1))
      if system.mount(path, "t") then
        local read = { files.read("t/init.lua"), (files.read("t/lib/b.lua")) }
        assert.same({ "return 1", "return 2" }, read, "bit " .. bit)
      end
    end
  end)

  it("is refused wherever it is cut short", function()
    local sound = zip.build(SOUND)
    for length = 0, #sound - 1 do
      assert.matches("damaged or incomplete", select(2, mount_bytes(sound:sub(1, length))))
    end
  end)

  it("is refused if it is another kind of archive", function()
    assert.matches("RAR", select(2, mount_bytes("Rar!\26\7\1\0")))
  end)

  it("may hold no link and no way out", function()
    assert.matches("leave its folder", refusal({ { "..\\evil.lua" } }))
    assert.matches("init.lua is a link", refusal({ { "init.lua", "b.lua", mode = 0xa1ff } }))
  end)

  it("has limits, which are met before anything is unpacked", function()
    local many, heavy = {}, {}
    for i = 1, 20001 do
      many[i] = { tostring(i) }
    end
    for i = 1, 9 do
      heavy[i] = { tostring(i), size = 60 << 20 }
    end
    assert.matches("over 20000 entries", refusal(many))
    assert.matches("over 512 MiB", refusal(heavy))
    assert.matches("big is over the limit of 64 MiB", refusal({ { "big", size = 65 << 20 } }))
    assert.matches("32 deep", refusal({ { ("d/"):rep(33) .. "f" } }))
    assert.matches("wrong size", refusal({ { "liar", "more than it says", size = 2 } }))
  end)

  it("gives no wrong bytes when it is overwritten while mounted", function()
    local path = scratch.file("a.zip", zip.build({ { "f", "first" } }))
    assert(system.mount(path, "t"))
    scratch.write(path, zip.build({ { "f", "other" } }))
    assert.matches("damaged, or was changed", select(2, files.read("t/f")))
    assert(system.mount(path, "t"))
    assert.equal("other", files.read("t/f"))
  end)

  it("can be mounted in two places", function()
    local path = scratch.file("a.zip", zip.build(SOUND))
    assert(system.mount(path, "t") and system.mount(path, "u"))
    system.unmount("t")
    assert.is_nil(files.kind("t/init.lua"))
    assert.equal("return 1", files.read("u/init.lua"))
  end)
end)
