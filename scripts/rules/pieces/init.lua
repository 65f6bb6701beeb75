-- What the puzzle rules share: straight lines, weight, colours, and doors that shut on nobody.

local pieces = {}

---The next cell straight on, where a walk might veer.
---@param maze Maze
---@param cell Cell
---@param direction Direction
---@return Cell?
function pieces.ahead(maze, cell, direction)
  local to = maze:toward(cell, direction)
  if to and (to == maze:facing(cell, direction) or maze:direction(cell, to) == direction) then
    return to
  end
  return nil
end

---Whether a player is in a cell, or a thing that moves: only those have a `spot`.
---@param run mw.Run
---@param cell Cell
---@return boolean
function pieces.occupied(run, cell)
  for _, thing in ipairs(run:things(nil, cell)) do
    if thing.spot then return true end
  end
  for n = 1, run.players do
    local player = run:player(n)
    if player.cell == cell and not player.out then return true end
  end
  return false
end

---Opens or shuts a door. One that somebody is in stays open, and is `ajar`.
---@param run mw.Run
---@param door mw.Thing
---@param open boolean?
---@return boolean moved
function pieces.swing(run, door, open)
  local was = door.open or nil
  door.ajar = not open and pieces.occupied(run, door.cell) or nil
  door.open = open or door.ajar
  return door.open ~= was
end

---An `allows` hook by which the shut things of a kind bar everybody.
---@param kind string
---@return fun(self: mw.Rule, run: mw.Run, action: mw.Action): boolean
function pieces.bars(kind)
  return function(_, run, action)
    local door = action.thing and action.type == "move" and run:thing_at(action.cell, kind)
    return not door or door.open == true
  end
end

local COLOURS = { red = true, blue = true, yellow = true, green = true }

---A kind's sprite, by its thing's colour and by whether a field of it is set.
---@param plain string
---@param field string?
---@param changed string?
---@return fun(thing: mw.Thing): string
function pieces.sprite(plain, field, changed)
  return function(thing)
    local colour = COLOURS[thing.colour] and thing.colour or "red"
    return ("%s_%s"):format(field and thing[field] and changed or plain, colour)
  end
end

return pieces
