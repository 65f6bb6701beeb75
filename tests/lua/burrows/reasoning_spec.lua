-- Players that know only what the board shows: its walls, its face-down tiles, and the scent.

local play = require("support.play")

-- `smell` is the number by the rat.
local PLAYER = [[
  local function tiles_between(maze, a, b)
    local dx, dy = maze:offset(a, b)
    local rows = dy * 2 / math.sqrt(3)
    local twice = math.abs(rows) + math.abs(dx - rows / 2) + math.abs(dx + rows / 2)
    return math.floor(twice / 2 + 0.5)
  end
  local function smell(run, cell) return tiles_between(run.maze, cell, run:cells("key")[1]) end

  local function think(self, run, cell)
    local maze, state, shut = run.maze, self.state, {}
    for _, gate in ipairs(run:things("gate")) do
      if not gate.open then shut[#shut + 1] = gate.cell end
    end
    state.next = nil
    if #run:cells("key") < #shut or not shut[1] then state.smelt = {} return end
    state.smelt[#state.smelt + 1] = { cell, smell(run, cell) }
    local near, suspects = maze:distances(cell, { blocked = shut }), {}
    for _, tile in ipairs(run:cells("tile_back")) do
      local fits = near[tile] > 0
      for _, smelt in ipairs(%s and state.smelt or {}) do
        fits = fits and tiles_between(maze, smelt[1], tile) == smelt[2]
      end
      suspects[#suspects + 1] = fits and tile or nil
    end
    table.sort(suspects, function(a, b) return near[a] * 1000 + a < near[b] * 1000 + b end)
    for _, way in ipairs(self.random:shuffle(maze:links(cell))) do
      local good = true
      for i = 1, %s do good = good and run:distance(way, suspects[i]) < near[suspects[i] ] end
      if good then state.next = way end
    end
    assert(state.next, "it would have to guess")
  end

  mw.patch("burrows", { add = { mw.rule({
    id = "player",
    state = { smelt = {} },
    on_start = function(self, run) think(self, run, run:player(1).cell) end,
    on_enter = function(self, run, event) think(self, run, event.cell) end,
    on_tick = function(_, run) run:set_speed(1, 30) end,
    bot_input = function(self) return self.state.next and "goto:" .. self.state.next end,
  })() } })
]]

---The stars of each board, for a player who takes no detour once a key is in hand.
local function stars_of(source, seed)
  local asked = { mode = "burrows", seed = seed, bot = true }
  local session <close> = play.start(play.catalog(source), asked)
  local stars = {}
  while session.status.outcome == "running" do
    session:run(session.status.ticks + 12)
    assert(not session.problem, session.problem and session.problem.message)
    local award = session.status.award
    if award then stars[award.level] = award.stars end
  end
  return stars
end

describe("in burrows", function()
  local REASONS, SEARCHES = PLAYER:format("true", "#suspects"), PLAYER:format("false", "1")

  for _, seed in ipairs({ "1", "2", "3", "daily-2030-01-01" }) do
    it("whoever reasons never guesses, and gets three stars, on seed " .. seed, function()
      local boards = seed:find("daily") and 1 or 20
      assert.equal(("3"):rep(boards), table.concat(stars_of(REASONS, seed)))
    end)
  end

  it("whoever ignores the scent, and tries the nearest tile, seldom does", function()
    local stars = table.concat(stars_of(SEARCHES, "1"))
    assert.equal(20, #stars)
    assert.is_true(select(2, stars:gsub("3", "")) <= 4, stars)
  end)
end)
