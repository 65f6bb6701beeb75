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
    for _, bytes in ipairs({ "program" .. zip.build(SOUND), "program" .. wide, padded }) do
      assert(mount_bytes(bytes))
      assert.equal("return 2", files.read("t/lib/b.lua"))
    end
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
