-- Blocks that players push, one at a time, onto goals.

local mw = require("mazewright")
local pieces = require("pieces")
local pushes = require("pieces.pushes")

mw.kind({ id = "goal", sprite = "goal" })
mw.kind({
  id = "block",
  solid = true,
  mover = true,
  sprite = function(block, run)
    return not block.motion and run:thing_at(block.cell, "goal") and "block_home" or "block"
  end,
})

---@param self mw.Rule
---@param run mw.Run
---@return integer matched
---@return integer wanted
local function count(self, run)
  local each, other = self.options.goal, self.options.kind
  if self.options.every == "block" then
    each, other = other, each
  end
  local cells, matched = run:cells(each), 0
  for _, cell in ipairs(cells) do
    if run:thing_at(cell, other) then matched = matched + 1 end
  end
  return matched, #cells
end

---@param self mw.Rule
---@param run mw.Run
local function judge(self, run)
  local matched, wanted = count(self, run)
  if matched < wanted or wanted == 0 or run:cells("exit")[1] then return end
  run:clear_level()
end

---@param self mw.Rule
---@param run mw.Run
---@param event mw.Event Of an entry.
---@return mw.Thing? goal
local function comes_home(self, run, event)
  local is_block = event.creature and event.creature.kind == self.options.kind
  return is_block and event.thing and run:thing_at(event.cell, self.options.goal) or nil
end

---The pushes that are left, at the least. The walks between them would add little, and cost much.
---@param self mw.Rule
---@param run mw.Run
---@return number
local function pushes_left(self, run)
  local every_block = self.options.every == "block"
  -- A block that is in the way might be got rid of.
  if every_block and (run:cells("hole")[1] or run:cells("crumbling")[1]) then return 0 end
  -- The solver files answers by what was read, in order, so what stays put is read first.
  local goals, ice = run:cells(self.options.goal), run:cells("ice")
  local blocks = run:cells(self.options.kind)
  if (every_block and #goals - #blocks or #blocks - #goals) < 0 then return math.huge end
  return pushes.fewest(run.maze, blocks, goals, ice)
end

mw.rule({
  id = "blocks",
  options = {
    kind = { type = "kind", default = "block" },
    goal = { type = "kind", default = "goal" },
    every = { default = "goal", choices = { "goal", "block" }, hidden = true },
  },
  legend = { ["$"] = "block", x = "goal", ["*"] = { "goal", "block" } },
  events = { "push" },
  creatures = { "on_enter", "effects" },
  trusted = true,
  assumes = { "exit", "ice", "key_gate", "quota", "timer" },
  endings = { exit = { won = "Everything is in its place." } },

  on_bump = function(self, run, event)
    local block, direction, player = event.thing, event.direction, event.player
    if not block or block.kind ~= self.options.kind then return end
    local cell, from = event.cell, run:player(player).cell
    local action =
      { type = "move", player = player, from = from, cell = cell, thing = block, kind = block.kind }
    local free = pieces.ahead(run.maze, cell, direction) and run:allows(action)
    if not (free and run:walk(block, direction)) then return end
    run:walk(player, direction)
    run:emit("push", { player = player, thing = block, cell = block.cell })
  end,

  on_enter = function(self, run, event)
    if comes_home(self, run, event) then judge(self, run) end
  end,

  on_fill = judge,

  estimate = pushes_left,

  allows = function(self, run, action)
    if action.type ~= "exit" then return true end
    local matched, wanted = count(self, run)
    return matched == wanted, "The blocks are not all in place."
  end,

  effects = function(self, run, fx, event)
    if event.name == "push" then fx:sound("push") end
    if event.name == "enter" and comes_home(self, run, event) then
      fx:sound("chime")
      fx:burst(event.cell, { colour = "#ffe08a" })
    end
  end,

  hud = function(self, run, ui)
    local matched, wanted = count(self, run)
    if wanted == 0 then return end
    local value = ("%d / %d"):format(matched, wanted)
    ui:stat({ label = "In place", kind = self.options.goal, value = value })
  end,
})
