-- Every link in the README and the manual leads to a file, and to a heading in it.

local lfs = require("lfs")
local scratch = require("support.scratch")

---A page without its code, in which nothing is a link or a heading.
local function prose(path)
  return (scratch.read(path):gsub("```.-```", ""))
end

---The anchors that GitHub gives to a page's headings.
local function anchors(path)
  local found = {}
  for heading in ("\n" .. prose(path)):gmatch("\n#+ ([^\n]+)") do
    found[heading:lower():gsub("[^%w _-]", ""):gsub(" ", "-")] = true
  end
  return found
end

describe("the links", function()
  local pages = {}
  for _, folder in ipairs({ "./", "docs/", "scripts/" }) do
    for name in lfs.dir(folder) do
      if name:find("%.md$") then pages[#pages + 1] = folder .. name end
    end
  end
  table.sort(pages)

  it("of the README's table reach every page", function()
    local contents = prose("README.md"):match("## The manual.*")
    for _, page in ipairs(pages) do
      if page ~= "./README.md" then assert.matches("(" .. page .. ")", contents, 1, true) end
    end
  end)

  for _, page in ipairs(pages) do
    it("of " .. page .. " all lead somewhere", function()
      local broken = {}
      for link in prose(page):gsub("`[^`]*`", ""):gmatch("%]%(([^)]+)%)") do
        local file, anchor = link:match("^([^#]*)#?(.*)$")
        local path = file == "" and page or page:match("^.*/") .. file
        local found = scratch.exists(path) and (anchor == "" or anchors(path)[anchor])
        if not found and not link:find("^https?:") then broken[#broken + 1] = link end
      end
      assert.same({}, broken)
    end)
  end
end)
