-- Things are indexed, and yet are the plain tables that they seem.

local open_guest = require("support.guest")
local play = require("support.play")
local scratch = require("support.scratch")

local MOD = [[
local mw = require("mazewright")
mw.kind({ id = "box" })
mw.kind({ id = "gem" })
mw.mode({ id = "room", maze = { size = 40 }, rules = { mw.rule({ id = "own" })() } })
]]

local ask = open_guest("moments", scratch.folder({ ["trial.lua"] = MOD }))

local function script(source)
  return ask("script", "trial:room", nil, source)
end

describe("looking at a cell or a kind", function()
  it("gives what a scan would, whatever a rule has written to the things", function()
    assert.is_true(script([[
      local dice, gone, moments = world.rules[1].random, {}, {}
      local kinds = { "trial:box", "trial:gem" }
      local function check(kind, cell)
        local found, count = run:things(kind, cell), 0
        for _, thing in ipairs(run:things()) do
          if (not kind or thing.kind == kind) and (not cell or thing.cell == cell) then
            count = count + 1
            assert(found[count] == thing)
          end
        end
        assert(#found == count and (not cell or run:thing_at(cell, kind) == found[1]))
      end
      for i = 1, 3000 do
        local deed, cell, kind = i * 7 % 11, i * i % 5 + 30, kinds[i % 2 + 1]
        local thing = dice:pick(run:things(kind)) or run:spawn(kind, cell)
        if deed <= 1 then run:spawn(kind, cell)
        elseif deed == 2 then run:remove(thing); gone[1] = thing
        elseif deed == 3 then thing.cell = cell + 0.0
        elseif deed == 4 then rawset(thing, "cell", cell)
        elseif deed == 5 then thing.kind = dice:pick(kinds)
        elseif deed == 6 then thing.cell = dice:pick({ "nowhere", false, 0 / 0, -1 })
        elseif deed == 7 then thing.cell = nil
        elseif deed == 8 and gone[1] then gone[1].cell = cell
        elseif deed == 9 and i > 1000 then moments[#moments + 1] = world:save()
        elseif deed == 10 and moments[1] and i % 3 == 0 then world:load(dice:pick(moments))
        end
        check(nil, cell) check(kind) check(kind, cell)
      end
      return #run:things() > 20
    ]]))
  end)

  it("reads no thing that is elsewhere", function()
    assert.equal(
      0,
      script([[
      local reads = 0
      local spy = { __index = function() reads = reads + 1 end }
      for cell = 2, 500 do
        local thing = setmetatable(run:spawn("box", cell), spy)
        thing.cell, thing.kind = nil, nil
      end
      local gem = run:spawn("gem", 700)
      assert(run:thing_at(700) == gem and run:things("gem")[1] == gem)
      reads = 0
      gem.cell = 701
      assert(run:thing_at(701, "gem") == gem and #run:things(nil, 700) + #run:things("gem") == 1)
      return reads
    ]])
    )
  end)
end)

for what, made in pairs({
  ["a thing"] = 'local t = run:spawn("box", 5)',
  ["a rule's table after a save"] = [[local t = { id = 2, kind = "trial:box", cell = 5 }
    world.rules[1].self.state.t = t
    world:save()]],
}) do
  describe(what, function()
    it("is a plain table to the standard library", function()
      assert.same(
        { "table", "cell id kind", "cell", 5, true, 0, 7 },
        script(made .. [[
        local keys = {}
        for key in pairs(t) do keys[#keys + 1] = key end
        return { type(t), table.concat(keys, " "), next(t), rawget(t, "cell"),
          getmetatable(t) == nil, #t + rawlen(t), rawset(t, "mass", 7).mass }
      ]])
      )
    end)

    it("takes a metatable", function()
      assert.same(
        { "box 5", 3, true, "called", 6, 42, true },
        script(made .. [[
        local Box = { __call = function() return "called" end, __len = function() return 42 end }
        function Box:name() return "box " .. self.cell end
        function Box:__newindex(key, value) rawset(self, key, value + 1) end
        setmetatable(t, Box)
        Box.__index = Box
        local name = t:name()
        t.mass, t.cell = 2, 6
        local seen = { name, t.mass, getmetatable(t) == Box, t(), t.cell, #t }
        seen[7] = setmetatable(t, nil).name == nil and not pcall(t)
        return seen
      ]])
      )
    end)
  end)
end

describe("a rule's lists, after a save,", function()
  it("still pass for cells, options and costs", function()
    assert.is_true(script([[
      local state, maze = world.rules[1].self.state, run.maze
      state.from, state.options = { 1, 9 }, { blocked = { maze:links(1)[1] }, costs = { 2, 3 } }
      local before = table.concat(maze:distances(state.from, state.options), " ")
      world:save()
      return before == table.concat(maze:distances(state.from, state.options), " ")
    ]]))
  end)
end)

describe("the effects of a level's last events", function()
  it("see that level, though the step has gone on to a smaller one", function()
    assert(require("native.window").open({ offscreen = true, width = 160, height = 120 }))
    local session <close> = play.start(
      play.catalog([[
      local probe = mw.rule({ id = "probe", events = { "far" },
        on_tick = function(self, run)
          self.state.mark = true
          run:emit("far", { cell = run.maze.cells })
          run:clear_level()
        end,
        effects = function(self, run, _, event)
          if event.name ~= "far" then return end
          error(("%d %s %s"):format(run.level, run:seen(event.cell), self.state.mark))
        end })
      mw.mode({ id = "test", rules = { probe() },
        stages = { { maze = { size = 9 } }, { maze = { size = 3 } } } })
    ]]),
      {}
    )
    require("native.window").begin_frame()
    session:draw(1, 0)
    session:tick({})
    assert.matches("1 true true$", session.problem.message)
  end)
end)
