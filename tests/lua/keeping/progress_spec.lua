-- What earns progress in a campaign, and what it outlives.

local Gallery = require("host.gallery")
local play = require("support.play")
local progress = require("host.keeping.progress")
local saves = require("host.keeping.saves")
local scratch = require("support.scratch")
local store = require("host.keeping.store")
local tables = require("lib.tables")

local MODE = [[
  local mw = require("mazewright")
  local judge = mw.rule({
    id = "judge",
    options = { stars = { default = 2 } },
    on_clear = function(self, run) run:award(self.options.stars) end,
  })
  local function level(file, stage)
    stage = stage or {}
    stage.maze = { file = file .. ".txt" }
    return stage
  end
  mw.mode({
    id = "test",
    campaign = true,
    move = { style = "step" },
    rules = { mw.rules.exit(), judge() },
    stages = { %s },
  })
]]

local ABC = 'level("a"), level("b"), level("c", { id = "last", title = "Old name" })'

local function catalog_of(stages, earlier)
  local catalog = play.catalog({
    ["test/init.lua"] = MODE:format(stages),
    ["test/a.txt"] = "Alpha\n####\n#SE#\n####\n",
    ["test/b.txt"] = "#####\n#SE.#\n#####\n",
    ["test/c.txt"] = "######\n#SE..#\n######\n",
    ["test/broken.txt"] = "####\n#S.#\n####\n",
  })
  if earlier then catalog.options.user = earlier.options.user end
  return catalog
end

local function start(catalog, asked)
  return play.start(catalog, tables.merge({ headless = false }, asked))
end

local function clear(session)
  local level = session.status.level
  for _ = 1, 30 do
    if session.status.level > level or session.status.stopped then return session end
    session:tick({})
    session:tick({ { direction = "right" } })
  end
  error("the level was not cleared")
end

---The stars of each level, with "-" for one that is not cleared.
local function stars_of(catalog)
  local stars, marks = progress.read(catalog.options, "test:test"), {}
  for number, level in ipairs(Gallery.of(catalog, catalog:find("test")).levels) do
    marks[number] = stars[level.key] or "-"
  end
  return table.concat(marks)
end

describe("progress", function()
  it("is stored as each level is cleared, the last too", function()
    local catalog = catalog_of(ABC)
    local session <close> = start(catalog, { number = 2 })
    clear(session)
    assert.equal("-2-", stars_of(catalog))
    clear(session)
    assert.equal("-22", stars_of(catalog))
  end)

  it("is never lowered, and two games add to it", function()
    local catalog = catalog_of(ABC)
    local one <close> = start(catalog)
    local other <close> = start(catalog, { number = 3 })
    progress.raise(catalog.options, "test:test", "title Alpha", 3)
    clear(other)
    clear(one)
    assert.equal("3-2", stars_of(catalog))
  end)

  it("follows the levels when they are reordered, added to or renamed", function()
    local before = catalog_of(ABC)
    for number = 1, 3 do
      local session <close> = start(before, { number = number })
      clear(session)
    end
    local changed = [[level("c", { id = "last", title = "New name" }), level("broken"), level("b"),
      level("c", { title = "Fresh" }), level("a"), level("a")]]
    assert.equal("2-2-2-", stars_of(catalog_of(changed, before)))
  end)

  it("goes to the level that a save was in, whatever its number is now", function()
    local before, path = catalog_of(ABC), scratch.folder() .. "/game.save"
    do
      local session <close> = start(before)
      saves.write(path, session)
    end
    local after = catalog_of('level("b"), level("c"), level("a")', before)
    local session <close> = start(after, { resume = path })
    clear(session)
    assert.equal("--2", stars_of(after))
  end)

  for what, asked in pairs({
    ["a bot"] = { bot = true },
    ["a script"] = { inputs = "1 right/9 none" },
    ["changed options"] = { set = { "judge.stars=3" } },
    ["a level from a file"] = { level = "Alpha/####/#SE#/####" },
    ["a run that nobody watches"] = { headless = true },
  }) do
    it("is not earned by " .. what, function()
      local catalog = catalog_of(ABC)
      local session <close> = start(catalog, asked)
      clear(session)
      assert.is_true(session.status.level > 1 or session.status.outcome == "won")
      assert.equal("---", stars_of(catalog))
    end)
  end

  it("is not earned after the console or a bot, even through a save", function()
    local catalog, path = catalog_of(ABC), scratch.folder() .. "/game.save"
    for _, bot in ipairs({ false, true }) do
      local session <close> = start(catalog, { bot = bot })
      if not bot then require("host.hot_reload").new(session):evaluate("run:add_score(1)") end
      saves.write(path, session)
      local resumed <close> = start(catalog, { resume = path })
      clear(session)
      clear(resumed)
    end
    assert.equal("---", stars_of(catalog))
  end)

  it("from a newer version is left alone, and the game goes on", function()
    local catalog = catalog_of(ABC)
    local file = store.file(catalog.options, "progress/test:test", 2)
    file:write({ future = true })
    local session <close> = start(catalog)
    session.tell = function(_, message)
      session.said = message or session.said
    end
    assert.matches("newer version", clear(session).said)
    assert.same({ future = true }, (file:read()))
  end)

  it("opens three levels that are not cleared, and any after one that is", function()
    local levels = {}
    for number = 1, 9 do
      levels[number] = { key = number }
    end
    local open = progress.open(levels, { [2] = 0, [7] = 3 })
    assert.same({ true, true, true, true, false, false, true, true, false }, open)
  end)
end)
