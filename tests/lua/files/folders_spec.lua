local files = require("native.files")
local lfs = require("lfs")
local scratch = require("support.scratch")
local system = require("native.system")

describe("a mounted folder", function()
  local outer

  before_each(function()
    outer = scratch.folder({ ["secret"] = "no", ["mod/Levels/Cafe\u{301}.txt"] = "yes" })
    assert(system.mount(outer .. "/mod", "t"))
  end)

  it("matches names as a zip does", function()
    assert.equal("yes", files.read("t/./levels\\CAF\u{c9}.TXT"))
    assert.matches("t/levels/x: there is no such file", select(2, files.read("t/levels/x")))
    assert.matches("it is a folder", select(2, files.read("t/levels")))
  end)

  it("has no way out", function()
    assert(lfs.link(outer .. "/secret", outer .. "/mod/link", true))
    assert(lfs.link(outer, outer .. "/mod/up", true))
    assert.matches("leave its folder", select(2, files.read("t/../secret")))
    assert.matches("links are not followed", select(2, files.read("t/link")))
    assert.matches("links are not followed", select(2, files.read("t/up/secret")))
    assert.is_nil(files.read("t/UP/Secret"))
    assert.same({ "Levels" }, files.list("t"))
    assert.has_error(function()
      files.read("t/levels\0")
    end)
  end)

  it("does not wait on a pipe", function()
    assert(os.execute("mkfifo " .. scratch.quote(outer .. "/mod/pipe")))
    assert.is_nil(files.read("t/pipe"))
  end)

  it("never stands in for a mount whose name differs in case", function()
    assert(system.mount(scratch.folder(), "T"))
    assert.is_nil(files.kind("T/Levels"))
  end)

  it("shows a save in its stamp, but not an editor's swap file", function()
    local before = files.stamp("t")
    scratch.write(outer .. "/mod/.init.lua.swp", "")
    assert.equal(before, files.stamp("t"))
    assert(system.write_file(outer .. "/mod/Levels/Cafe\u{301}.txt", "YES"))
    assert.not_equal(before, files.stamp("t"))
    assert.equal(0, files.stamp("t/none"))
  end)
end)

describe("text", function()
  local function decoded(bytes)
    return system.read_text(scratch.file("text", bytes))
  end

  for name, bytes in pairs({
    ["UTF-8 with a mark and CRLF"] = "\xef\xbb\xbfa\xc3\xa9\r\n\xe2\x82\xac",
    ["Windows-1252 with CR"] = "a\xe9\r\x80",
    ["both of those in one file"] = "a\xc3\xa9\n\x80",
    ["UTF-16LE"] = "\xff\xfea\0\xe9\0\r\0\n\0\xac\x20",
    ["UTF-16BE"] = "\xfe\xff\0a\0\xe9\0\n\x20\xac",
    ["UTF-16LE with no mark"] = "a\0\xe9\0\n\0\xac\x20",
    ["UTF-16BE with no mark"] = "\0a\0\xe9\0\n\x20\xac",
  }) do
    it("is read from " .. name, function()
      assert.equal("a\u{e9}\n\u{20ac}", decoded(bytes))
    end)
  end

  it("joins surrogate pairs and replaces halves", function()
    assert.equal("\u{1f600}\u{fffd}a\u{fffd}", decoded("\xff\xfe\x3d\xd8\x00\xde\x3d\xd8a\0z"))
  end)
end)

describe("writing a file", function()
  it("goes through a link, and leaves nothing else behind", function()
    local folder = scratch.folder({ real = "old" })
    assert(lfs.link(folder .. "/real", folder .. "/link", true))
    assert(system.write_file(folder .. "/link", "new"))
    assert.equal("new", scratch.read(folder .. "/real"))
    assert.same({ "link", "real" }, system.list(folder))
  end)

  it("keeps the permissions of the file that it replaces", function()
    local path = scratch.file("private", "old")
    assert(os.execute("chmod 600 " .. scratch.quote(path)))
    assert(system.write_file(path, "new"))
    assert.equal("rw-------", lfs.attributes(path, "permissions"))
  end)

  it("says which file and why when it fails", function()
    local path = scratch.folder() .. "/missing/file"
    local _, message = system.write_file(path, "")
    assert.equal("cannot write " .. path .. ": No such file or directory", message)
  end)
end)
