-- Cats that sleep until the last key jingles, and then take a step for each of the rat's.

local mw = require("mazewright")
local pursuit = require("pursuit")

local BEDS_TRIED = 6
local LONGEST_DETOUR = 14 -- steps beyond the least that a board asks
local PRINTS = 4 -- steps of a cat's way that are shown
local IN_THE_WAY, IN_REACH = "Not into the cat!", "The cat would pounce there!"

mw.sprite({
  id = "burrows_cat",
  file = "sprites/cat.png",
  columns = 2,
  animations = { idle = { 1, 1 }, asleep = { 2, 2 } },
  anchor = { 0.5, 0.8 },
})
mw.sound({ id = "burrows_mew", file = "sounds/roar.ogg", pitch = 2, volume = 0.6 })

-- The rule draws them, so that they face the rat. `at` is a cat's cell once its hop has ended.
local CAT = mw.kind({ id = "burrows_cat", mover = true, sprite = function() end })

---@param run mw.Run
---@return Cell[]
local function cat_cells(run)
  local cells = {}
  for i, cat in ipairs(run:things(CAT)) do
    cells[i] = cat.at
  end
  return cells
end

---Beds the cats in dead ends from which they cost the rat a detour, but cannot stop it.
---@param self mw.Rule
---@param run mw.Run
---@return Cell[]? escape
local function put_to_bed(self, run)
  local keys, home, options = run:cells("key"), run:cells("exit")[1], self.options
  local key, ground = keys[#keys], pursuit.ground(run)
  local direct, beds = run:distance(key, home), {}
  local prowl = run.maze:distances(key, { blocked = ground.holes })
  for _, cell in ipairs(self.random:shuffle(run:free_cells(run.maze:dead_ends()))) do
    if prowl[cell] >= 3 and prowl[cell] <= direct + 2 then beds[#beds + 1] = cell end
  end
  for first = 1, math.min(BEDS_TRIED, #beds - options.count + 1) do
    local cats = table.move(beds, first, first + options.count - 1, 1, {})
    local escape = pursuit.escape(ground, key, cats, home)
    local spare = escape and #escape - direct - options.detour
    if spare and spare >= 0 and spare <= (options.detour > 0 and LONGEST_DETOUR or 0) then
      for _, cell in ipairs(cats) do
        run:spawn(CAT, cell, { at = cell })
      end
      run:emit("detour", { steps = #escape - direct })
      return escape
    end
  end
  return nil
end

---@param view mw.View
---@param x number
---@param y number
local function draw_print(view, x, y)
  view:circle(x, y - 0.03, 0.2, "#fff6dc")
  view:ellipse(x, y + 0.03, 0.1, 0.08, "#b0301c")
  for toe = -1, 1 do
    view:circle(x + toe * 0.1, y - 0.125 + 0.045 * math.abs(toe), 0.047, "#b0301c")
  end
end

return mw.rule({
  id = "burrows_cats",
  options = {
    count = { default = 0, min = 0, max = 3, hidden = true },
    detour = { default = 0, min = 0, max = 40, hidden = true },
  },
  -- `escape` is what is left of the shortest way home, for as long as the rat keeps to it.
  state = { escape = {} },
  events = { "detour", "cats_wake" },
  endings = { pounced = { lost = "The cat got you. Lead it round a loop, and slip past." } },

  setup = function(self, run)
    if self.options.count == 0 or not run:cells("key")[1] then return end
    self.state.escape = put_to_bed(self, run)
      or run:reject_maze("there is no fair place for a cat: raise maze.size")
      or {}
  end,

  -- As in chess, a rat is caught only when it has no way out, and never by a slip of the finger.
  allows = function(self, run, action)
    local cats = action.type == "move" and cat_cells(run) or {}
    for _, cell in ipairs(cats) do
      if cell == action.cell then return false, IN_THE_WAY end
    end
    if not (self.state.awake and action.from == run:player(1).cell) then return true end
    local chase = { rat = action.from, cats = cats }
    return not pursuit.is_blunder(pursuit.ground(run), chase, action.cell), IN_REACH
  end,

  on_bump = function(_, run, event)
    if event.reason == IN_THE_WAY or event.reason == IN_REACH then run:say(event.reason) end
  end,

  on_enter = function(self, run, event)
    local state = self.state
    if not state.awake then
      state.awake = state.escape[1] and not run:cells("key")[1] or nil
      if state.awake then run:emit("cats_wake") end
      return
    end
    if table.remove(state.escape, 1) ~= event.cell then state.escape = {} end
    local ground = pursuit.ground(run)
    for _, cat in ipairs(run:things(CAT)) do
      local to = pursuit.step(ground, cat.at, event.cell)
      if to ~= cat.at then
        if cat.cell ~= cat.at then run:move(cat, cat.at) end
        run:move(cat, to, 1.5 * run.speed)
        cat.at = to
      end
    end
    -- A rat that cannot move would never be moved against.
    local cornered = not run:ways(event.player)[1]
    for _, cat in ipairs(run:things(CAT)) do
      if cat.at == event.cell or cornered and run.maze:linked(cat.at, event.cell) then
        run:move(cat, cat.at)
        return run:eliminate(event.player, "pounced")
      end
    end
  end,

  bot_input = function(self)
    return self.state.awake and self.state.escape[1] and "goto:" .. self.state.escape[1] or nil
  end,

  draw = function(self, run, view)
    if not self.state.awake then return end
    local ground, rat = pursuit.ground(run), run:player(1).cell
    for _, cell in ipairs(cat_cells(run)) do
      for _ = 1, PRINTS do
        local ahead = pursuit.step(ground, cell, rat)
        if ahead == cell or ahead == rat then break end
        cell = ahead
        draw_print(view, run.maze:position(cell))
      end
    end
  end,

  draw_over = function(self, run, view)
    for _, cat in ipairs(run:things(CAT)) do
      local x, y = run:position(cat, view.alpha)
      local t = cat.motion and not view.reduced_motion and cat.motion.step / cat.motion.span or 0
      view:ellipse(x + 0.03, y + 0.2, 0.4, 0.18, "#24150c59")
      view:sprite("burrows_cat", x, y + 0.12 - t * (1 - t), {
        size = 1.25,
        animation = self.state.awake and "idle" or "asleep",
        flip = self.state.awake and run:position(1) < x,
      })
    end
  end,

  effects = function(_, run, fx, event)
    if event.name ~= "cats_wake" and event.name ~= "eliminate" then return end
    fx:sound("burrows_mew")
    fx:shake(0.25)
    for _, cell in ipairs(cat_cells(run)) do
      fx:float(cell, "Mrrow!")
    end
  end,
})
