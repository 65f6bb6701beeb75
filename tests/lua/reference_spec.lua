-- Holds the manual and the editor's types against the real API, in both directions.

local files = require("native.files")
local hooks = require("plugins.hooks")
local loader = require("plugins.loader")
local registry = require("plugins.registry")
local scratch = require("support.scratch")
local tables = require("lib.tables")

local function joined(folder, names)
  local texts = {}
  for i, name in ipairs(names) do
    texts[i] = scratch.read(folder .. name)
  end
  return table.concat(texts, "\n")
end

local manual =
  joined("docs/", { "api.md", "actors.md", "solver.md", "api-look.md", "api-menus.md" })
local types = joined("scripts/types/mazewright/", files.list("scripts/types/mazewright"))

local function found(text, pattern)
  local names = {}
  for name in text:gmatch(pattern) do
    names[name] = true
  end
  return tables.names(names)
end

local function source_fields(path, table_name)
  return found(scratch.read(path):match("local " .. table_name .. " = .-(%b{})"), '([%w_]+) = "')
end

local function assert_documented(names, page)
  assert.is_string(names[1])
  for _, name in ipairs(names) do
    assert(page:find("`" .. name .. "[`(]"), name .. " is not in the manual")
  end
end

describe("the reference and the types", function()
  it("have every function of mw, and no other", function()
    local mw = {}
    for _, file in ipairs(files.list("scripts/plugins/api")) do
      require("plugins.api." .. file:gsub("%.lua$", ""))(mw, {})
    end
    assert.same(tables.names(mw), found(manual, "%f[%w]mw%.([%l_]+)"))
    mw.rules = nil
    assert.same(tables.names(mw), found(types, "function mw%.([%w_]+)"))
  end)

  it("have every method of the run, and no other", function()
    local methods = {}
    for _, file in ipairs(files.list("scripts/sim/methods")) do
      local topic = require("sim.methods." .. file:gsub("%.lua$", ""))
      methods = tables.merge(methods, topic.reads, topic.changes)
    end
    local real = tables.names(methods)
    assert.same(real, found(manual, "%f[%w]run:([%w_]+)"))
    assert.same(real, found(types, "function Run:([%w_]+)"))
  end)

  it("have every field of the run, and no other", function()
    local real = found(scratch.read("scripts/sim/world/handle.lua"), "shown%.([%w_]+)")
    assert.same(real, found(manual, "`run%.([%w_]+)"))
    assert.same(real, found(types:match("@class mw.Run\n(.-)\nlocal"), "@field ([%w_]+)"))
  end)

  it("have every hook", function()
    local real = tables.append({}, hooks.CALLED)
    for _, event in ipairs(hooks.EVENTS) do
      real[#real + 1] = "on_" .. event
    end
    assert_documented(real, manual)
    tables.append(real, source_fields("scripts/plugins/api/rules.lua", "RULE"))
    table.sort(real)
    assert.same(real, found(types:match("@class mw.RuleDef\n(.-)\n\n"), "@field ([%w_]+)"))
  end)

  it("have every field of a mode, a maze, a kind and a demand", function()
    assert_documented(source_fields("scripts/plugins/api/modes.lua", "MODE"), manual)
    assert_documented(tables.names(require("plugins.compose.layout").OPTIONS), manual)
    assert_documented(source_fields("scripts/plugins/api/rules.lua", "KIND"), manual)
    assert_documented(source_fields("scripts/solve/bot/demands.lua", "FIELDS"), manual)
  end)

  it("have every method of a maze", function()
    local library = scratch.read("docs/maze-library.md")
    local maze = require("native.maze").new({ size = 2 })
    local declared = scratch.read("scripts/types/maze.lua")
    for _, name in ipairs(found(declared, "function Maze:([%w_]+)")) do
      assert.is_function(maze[name])
      assert(library:find("[`:]" .. name .. "[`(]"), name .. " is not in the manual")
    end
  end)

  it(
    "have every bundled rule, with its options, their defaults and ranges, and its events",
    function()
      loader.load_bundled()
      local page, options = joined("docs/", { "rules.md", "puzzles.md", "aids.md" }), {}
      for _, rule in ipairs(registry.all("rule")) do
        assert.matches("## `" .. rule.name .. "`", page, 1, true)
        assert.matches("@field " .. rule.name .. " fun", types, 1, true)
        for name, option in pairs(rule.options) do
          local key = rule.name .. "." .. name
          if rule.hooks.drive and not page:find(key, 1, true) then key = "RULE." .. name end
          local default, range = page:match("| `" .. key .. "` | `?(.-)`? |(.-)|")
          options[key] = true
          if option.default ~= nil then assert.equal(tostring(option.default), default, key) end
          if option.min then
            assert.equal((" %s to %s "):format(option.min, option.max), range, key)
          end
        end
      end
      assert.same(tables.names(options), found(page, "| `([%w_]+%.[%w_]+)` |"))
      assert_documented(registry.names("event"), page)
    end
  )
end)
