-- `save`, `load` and `position`. MW_SEEDS=100 makes the first a long check.

local open_guest = require("support.guest")
local scratch = require("support.scratch")
local window = require("native.window")

local SEEDS = tonumber(os.getenv("MW_SEEDS")) or 1
local ROUNDS = 25

local MOD = [[
local mw = require("mazewright")
local rules = mw.rules
mw.kind({ id = "box" })
mw.kind({ id = "gem", pickup = true })
mw.kind({ id = "bat", mover = true })

-- Writes to all that a rule may, and in every way.
local churn = mw.rule({
  id = "churn",
  state = { list = {}, spare = true },
  run_state = { seen = {} },
  on_touch = function(self) self.state.touches = (self.state.touches or 0) + 1 end,
  on_choice = function(self, _, event) self.run_state.choice = event.choice end,
  on_tick = function(self, run)
    local dice, state, maze = self.random, self.state, run.maze
    local cell, thing = dice:int(maze.cells), dice:pick(run:things(dice:pick({ "box", "bat" })))
    local deed = dice:int(20)
    if deed <= 4 then
      run:spawn(dice:pick({ "box", "bat", "gem" }), cell, { bag = {} })
    elseif deed == 5 and thing then
      run:remove(thing)
    elseif deed == 6 and thing then
      thing.cell = cell
    elseif deed == 7 and thing then
      run:move(thing, maze:neighbours(thing.cell)[1], 6)
    elseif deed == 8 and thing then
      table.insert(thing.bag, { #run:things(nil, cell), #run:things("gem") })
    elseif deed == 9 and thing then
      rawset(thing, "kind", "trial:box")
    elseif deed == 10 then
      table.insert(state.list, 1, { cell })
    elseif deed == 11 then
      self.run_state.last = table.remove(state.list)
    elseif deed == 12 then
      self.state = { list = state.list, far = maze:distances(1, { blocked = state.list[1] })[cell] }
    elseif deed == 13 then
      (dice:chance(0.5) and maze.link or maze.unlink)(maze, cell, maze:neighbours(cell)[1])
    elseif deed == 14 then
      run:set_vision(dice:chance(0.8) and 2 or nil, true)
    elseif deed == 15 then
      run:dialog({ text = "Well?", choices = { "Yes", "No" } })
    elseif deed == 16 then
      run:saved().count = (run:saved().count or 0) + 1
    elseif deed == 17 then
      self.run_state.seen[tostring(cell)] = run:seen(cell) or nil
    end
  end,
})
mw.mode({ id = "churn", maze = { size = 5 }, rules = { rules.exit(), churn() }, stages = {
  {}, { remove = { "churn" }, move = { style = "step" } }, { maze = { shape = "hex", size = 2 } },
  { remove = { "churn" } }, { add = { rules.coins({ count = 2 }) } }, {},
} })

local notes = mw.rule({ id = "notes", state = { count = 0, log = {} } })
mw.mode({ id = "room", move = { style = "step" }, rules = { notes() } })
mw.mode({ id = "rink", rules = { notes() } })
mw.mode({ id = "floors", extends = "room", add = { rules.coins() }, places = { {}, {}, {} } })
]]

local trial = open_guest("moments", scratch.folder({ ["trial.lua"] = MOD }))

describe("save, any steps, load and the same steps give the same bytes", function()
  local ask = open_guest("moments", "mods")
  local modes = ask("modes")
  assert(#modes > 6, "the examples were not found")
  for _, mode in ipairs(modes) do
    it("in " .. mode, function()
      for seed = 1, SEEDS do
        assert.is_true(ask("wander", mode, seed, ROUNDS) > 1, "it never left its first maze")
      end
    end)
  end

  it("under a rule that changes all that it can", function()
    for seed = 1, 2 * SEEDS do
      assert.is_true(trial("wander", "trial:churn", seed, ROUNDS) > 1)
    end
  end)
end)

local function in_room(source)
  local own = "local own = world.rules[1].self "
  return trial("script", "trial:room", "#####/#S..#/#...#/#...#/#####", own .. source)
end

describe("load", function()
  it("goes back and forth between places, with what was carried", function()
    local source = [[
      local moments, bytes = {}, {}
      local function trip(i)
        run:go_to(({ 2, 3, 1, 3, 2 })[i], { with = { run:things("coin")[1] } })
        world:settle()
        return world:snapshot()
      end
      for i = 1, 5 do
        moments[i] = world:save()
        bytes[i] = trip(i)
      end
      for _, i in ipairs({ 3, 1, 5, 2, 4, 4 }) do
        world:load(moments[i])
        assert(trip(i) == bytes[i], "trip " .. i)
      end
      return true]]
    local ask = open_guest("moments", scratch.folder({ ["trial.lua"] = MOD }))
    assert.is_true(ask("script", "trial:floors", "S.C", source))
  end)

  it("brings back the very things that were there", function()
    assert.is_true(in_room([[
      local box = run:spawn("box", 8, { bag = { "key" } })
      local before, bag = world:save(), box.bag
      box.cell, bag[1] = 9, nil
      run:remove(box)
      local after = world:save()
      world:load(before)
      assert(run:thing_at(8) == box and box.bag == bag and bag[1] == "key" and not run:thing_at(9))
      world:load(after)
      return not run:thing_at(8) and not run:thing(box.id) and box.cell == 9
    ]]))
  end)

  it("leaves the view as it was", function()
    assert(window.open({ offscreen = true, width = 160, height = 120 }))
    for _, mode in ipairs({ "dungeon", "keygate", "trial:churn" }) do
      local pictures = {}
      for i, detour in ipairs({ false, true }) do
        window.begin_frame()
        trial("draw", mode, detour)
        pictures[i] = window.screenshot()
      end
      assert.is_true(pictures[1] == pictures[2], mode)
    end
  end)

  it("takes back nothing that a mod has stored", function()
    assert.same(
      { true, false },
      in_room([[
      run:saved().best = 5
      world.ledger:changes(true)
      local before = world:save()
      run:saved().best = 3
      local stored = world.ledger:changes(true).trial ~= nil
      world:load(before)
      return { stored, world.ledger:changes(true).trial ~= nil }
    ]])
    )
  end)

  it("drops what a step that was cut short had left to settle", function()
    assert.same(
      { 0, "running" },
      in_room([[
      local before = world:save()
      run:say("Too late")
      run:lose()
      world:load(before)
      return { #world:step({}), run.outcome }
    ]])
    )
  end)

  it("lets dialogs be tried without end", function()
    assert.equal(
      0,
      in_room([[
      local before = world:save()
      for _ = 1, 2000 do
        run:dialog({ text = "Well?" })
        world:step({ choice = 1 })
        world:load(before)
      end
      return run.tick
    ]])
    )
  end)

  it("keeps the memory of a long run bounded", function()
    assert.is_true(in_room([[
      local moment
      for _ = 1, 2000 do
        own.state.log = { {} }
        moment = world:save()
      end
      for i = 1, 2000 do
        own.state.count = i
      end
      return moment.point.slots < 200 and world.history.log.size < 300
    ]]))
  end)
end)

describe("position", function()
  ---Whether two ways of going on from the start end in one position.
  local function same(first, second, omit)
    return in_room(([[
      local start, omit = world:save(), %s
      do %s end
      local position = world:position(omit)
      world:load(start)
      do %s end
      return position == world:position(omit)
    ]]):format(omit, first, second))
  end
  local BOX, GEM = 'run:spawn("box", 18) ', 'run:spawn("gem", 19) '

  for what, ways in pairs({
    ["the tick and the steps"] = { 'press("rd")', 'press("rlrd..")' },
    ["the score"] = { "", "run:add_score(5)" },
    ["a picture that is catching up"] = { 'press("r")', 'press("r.....")' },
    ["the order and ids of things"] = {
      BOX .. GEM,
      'run:remove(run:spawn("box", 8)) ' .. GEM .. BOX,
    },
    ["a wall that has gone and come back"] = { "", "run.maze:unlink(8, 9) run.maze:link(8, 9)" },
    ["the order of writing"] = {
      "own.state.a = 1 own.state.b = 2",
      "own.state.b = 2 own.state.a = 1",
    },
  }) do
    it("does not tell by " .. what, function()
      assert.is_true(same(ways[1], ways[2]))
    end)
  end

  for what, ways in pairs({
    ["where a player is"] = { 'press("r")', 'press("rr")' },
    ["where a player faces"] = { 'press("rd")', 'press("dr")' },
    ["a key that is still held"] = { 'press("r")', 'world:step({ { direction = "right" } })' },
    ["a frozen player"] = { "", "run:freeze(1, 5)" },
    ["where a thing is"] = { BOX, 'run:spawn("box", 19)' },
    ["which thing is where"] = { BOX .. GEM, 'run:spawn("box", 19) run:spawn("gem", 18)' },
    ["how many things are in a cell"] = { BOX, BOX .. BOX .. BOX },
    ["a field of a thing"] = { BOX, 'run:spawn("box", 18, { bag = {} })' },
    ["a thing that is on its way"] = { BOX, 'run:move(run:spawn("box", 18), 19, 1)' },
    ["a wall"] = { "", "run.maze:unlink(8, 9)" },
    ["a rule's state"] = { "own.state.log = { 1, 2 }", "own.state.log = { 2, 1 }" },
    ["a rule's run_state"] = { "own.run_state.a = 1", 'own.run_state.a = "1"' },
    ["a rule's own field called id"] = { "own.state.id = 1", "own.state.id = 2" },
    ["a random number that was drawn"] = { "", "own.random:int(6)" },
    ["a dialog"] = { "", 'run:dialog({ text = "Well?" })' },
    ["saved data"] = { "run:saved().a = 1", "run:saved().a = 2" },
    ["the outcome"] = { 'press(".")', 'run:lose() press(".")' },
  }) do
    it("tells by " .. what, function()
      assert.is_false(same(ways[1], ways[2]))
    end)
  end

  it("tells by a slide that has reached a cell and will go on, where time runs", function()
    assert.is_false(trial(
      "script",
      "trial:rink",
      "#######/#S....#/#######",
      [[
      local start = world:save()
      local function after(cells)
        world:load(start)
        run:slide(1, "right", cells)
        repeat world:step({}) until run:player(1).cell == 10
        return world:position()
      end
      return after(1) == after(2)
    ]]
    ))
  end)

  it("leaves out what it is asked to", function()
    local omit = '{ players = { facing = true }, rules = { ["trial:notes"] = { log = true } } }'
    assert.is_true(same('press("rd") own.state.log = { 1 }', 'press("dr")', omit))
    assert.is_false(same("own.state.count = 1", "", omit))
  end)
end)
