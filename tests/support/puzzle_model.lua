-- The puzzle pieces as docs/puzzles.md tells of them, on squares, and a brute force over that. It
-- uses nothing of the game's. A level is as in level JSON.

local model = {}

local STEPS = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local OPPOSITE = { up = "down", right = "left", down = "up", left = "right" }
local PRESSES = { "up", "right", "down", "left", "wait" }

-- The keys that are held follow from those that are gone.
local SETS = { "blocks", "stalkers", "gone", "holes", "flipped" }

local function place(level, cell)
  return (cell - 1) % level.size[1], (cell - 1) // level.size[1]
end

---The cell beside another, wall or no wall.
function model.beside(level, cell, direction)
  local width, height = table.unpack(level.size)
  local x, y = place(level, cell)
  x, y = x + STEPS[direction][1], y + STEPS[direction][2]
  if level.wrap then x = x % width end
  if level.wrap == "torus" then y = y % height end
  return x >= 0 and x < width and y >= 0 and y < height and y * width + x + 1 or nil
end

local function read(level, options)
  local board = { level = level, options = options, ways = {}, at = {}, all = {} }
  local start = { blocks = {}, stalkers = {}, gone = {}, holes = {}, keys = {}, flipped = {} }
  for direction in pairs(STEPS) do
    board.ways[direction] = {}
  end
  for cell = 1, level.size[1] * level.size[2] do
    board.at[cell] = {}
  end
  local function join(from, to)
    for direction in pairs(STEPS) do
      if model.beside(level, from, direction) == to then board.ways[direction][from] = to end
    end
  end
  for _, link in ipairs(level.links) do
    join(link[1], link[2])
    join(link[2], link[1])
  end
  for _, link in ipairs(level.one_way) do
    join(link[1], link[2])
  end
  for _, portal in ipairs(level.portals) do
    board.ways[portal.direction][portal.from] = portal.to
    if not portal.one_way then board.ways[OPPOSITE[portal.direction]][portal.to] = portal.from end
  end
  for _, thing in ipairs(level.things) do
    local kind, cell = thing.kind, thing.cell
    board.at[cell][kind], board.all[kind] = thing, board.all[kind] or {}
    table.insert(board.all[kind], thing)
    if kind == "start" then start.player = cell end
    if kind == "block" or kind == "stalker" or kind == "hole" then
      start[kind .. "s"][cell] = true
    end
  end
  return board, start
end

local function copy(state)
  local new = {}
  for key, item in pairs(state) do
    new[key] = type(item) == "table" and copy(item) or item
  end
  return new
end

local function name_of(state)
  local words = {}
  for _, field in ipairs(SETS) do
    for key, value in pairs(state[field]) do
      words[#words + 1] = value and field .. key or nil
    end
  end
  table.sort(words)
  return state.player .. table.concat(words)
end

---Plays one press on a state. Its `over` may become "won" or "lost".
local function turn(board, state, press)
  local function at(kind, cell)
    local thing = board.at[cell][kind]
    return thing and not state.gone[kind .. cell] and thing or nil
  end
  local function occupied(cell)
    return state.player == cell or state.blocks[cell] or state.stalkers[cell]
  end

  local function plates_held(colour)
    local found = false
    for _, plate in ipairs(board.all.plate or {}) do
      if plate.colour == colour and not occupied(plate.cell) then return false end
      found = found or plate.colour == colour
    end
    return found
  end

  local function ground_is_open(who, cell)
    local door, shutter, lock = at("door", cell), at("shutter", cell), at("lock", cell)
    if door and not (occupied(cell) or plates_held(door.colour)) then return false end
    local is_up = shutter and (shutter.open or false) ~= (state.flipped[shutter.colour] or false)
    if shutter and not (is_up or occupied(cell)) then return false end
    if lock and (who ~= "player" or (state.keys[lock.colour] or 0) == 0) then return false end
    return who == "blocks" or not state.holes[cell]
  end

  local function is_open(who, cell)
    if not cell or state.blocks[cell] or not ground_is_open(who, cell) then return false end
    if who == "player" then return true end
    return not state.stalkers[cell] and (who == "stalkers" or state.player ~= cell)
  end

  local function in_place()
    local matched, wanted = 0, 0
    for _, goal in ipairs(board.all.goal or {}) do
      matched, wanted = matched + (state.blocks[goal.cell] and 1 or 0), wanted + 1
    end
    if board.options.every == "block" then
      wanted = 0
      for _ in pairs(state.blocks) do
        wanted = wanted + 1
      end
    end
    return matched == wanted, wanted
  end

  local function put(who, from, to)
    if who == "player" then
      state.player = to
    else
      state[who][from], state[who][to] = nil, true
    end
  end

  local function answer(who, from, to)
    if at("crumbling", from) and not occupied(from) then
      state.gone["crumbling" .. from], state.holes[from] = true, true
    end
    local switch = at("switch", to)
    if switch then state.flipped[switch.colour] = not state.flipped[switch.colour] end
    if who == "blocks" then
      local counts = state.holes[to] or at("goal", to)
      if state.holes[to] then
        state.holes[to], state.blocks[to] = nil, nil
      end
      local done, wanted = in_place()
      if counts and done and wanted > 0 and not board.all.exit then state.over = "won" end
    elseif who == "player" then
      for kind, change in pairs({ glass_key = 1, lock = -1 }) do
        local thing = at(kind, to)
        if thing then
          state.gone[kind .. to] = true
          state.keys[thing.colour] = (state.keys[thing.colour] or 0) + change
        end
      end
      if at("exit", to) and in_place() then state.over = "won" end
    end
    if state.stalkers[state.player] then state.over = "lost" end
  end

  local function slide(who, cell)
    local passed = {}
    while not state.over and at("ice", cell) and not passed[cell] do
      local to = board.ways[press][cell]
      if not is_open(who, to) then return end
      put(who, cell, to)
      answer(who, cell, to)
      passed[cell], cell = true, to
    end
  end

  local function span(from, to, size, wraps)
    local gap = (to - from) % size
    if not wraps then return to - from end
    return gap * 2 >= size and gap - size or gap
  end

  local function stalk(cell)
    local level = board.level
    local x, y = place(level, cell)
    local to_x, to_y = place(level, state.player)
    local across = span(x, to_x, level.size[1], level.wrap)
    local down = span(y, to_y, level.size[2], level.wrap == "torus")
    local sideways = across ~= 0 and board.ways[across > 0 and "right" or "left"][cell]
    local upright = down ~= 0 and board.ways[down > 0 and "down" or "up"][cell]
    local to = is_open("stalkers", sideways) and sideways
      or is_open("stalkers", upright) and upright
    if state.over or not to then return cell end
    put("stalkers", cell, to)
    answer("stalkers", cell, to)
    return to
  end

  local from = state.player
  local to = press ~= "wait" and board.ways[press][from]
  local beyond = to and board.ways[press][to]
  if is_open("player", to) then
    put("player", from, to)
    answer("player", from, to)
    slide("player", to)
  elseif state.blocks[to] and is_open("blocks", beyond) then
    put("blocks", to, beyond)
    put("player", from, to)
    answer("blocks", to, beyond)
    answer("player", from, to)
    if state.blocks[beyond] then
      slide("blocks", beyond)
    else
      slide("player", to)
    end
  end

  local stalkers = {}
  for cell in pairs(state.stalkers) do
    stalkers[#stalkers + 1] = cell
  end
  table.sort(stalkers)
  for _, cell in ipairs(stalkers) do
    for _ = 1, board.options.steps do
      cell = stalk(cell)
    end
  end
  return state
end

---The fewest moves; false if there are none; nil if that takes over `most` positions to tell.
---@param options { every: string, steps: integer }
function model.fewest(level, options, most)
  local board, start = read(level, options)
  local layer, seen, count, moves = { start }, { [name_of(start)] = true }, 1, 0
  while layer[1] do
    local following = {}
    moves = moves + 1
    for _, state in ipairs(layer) do
      for _, press in ipairs(PRESSES) do
        local after = turn(board, copy(state), press)
        if after.over == "won" then return moves end
        local name = name_of(after)
        if not (after.over or seen[name]) then
          seen[name], following[#following + 1], count = true, after, count + 1
        end
      end
      if count > most then return nil end
    end
    layer = following
  end
  return false
end

---How some presses end: "won", "lost" or nil.
function model.play(level, options, presses)
  local board, state = read(level, options)
  for _, press in ipairs(presses) do
    if not state.over then turn(board, state, press) end
  end
  return state.over
end

return model
