-- Takes a tree of tables back or forward to any saved point, at the cost of what differs.
--
-- The first save makes the tables hollow, so a run that never saves pays nothing. Writes since the
-- last save or load are logged, and undone one by one. A point has a version of each table's
-- fields, and shares with the point before it every unchanged version, and branch of them. So to
-- go to another point is to put in place the versions that the two do not share.

local hollow = require("lib.hollow")
local native = require("native.hollow")

local metatable_of, unpack = debug.getmetatable, table.unpack

---@class Shell
---@field log Log? That of the history which has it.
---@field dirty boolean? Set by each write, for whoever cares to clear it.
---@field round integer? The log's, when it was last written to.
---@field slot integer? Its place in the present point, if it has one there; from 0.

---Three items for each write: the table, the key, and the value before.
---@class Log
---@field size integer
---@field round integer How many times it has been undone.
---@field shells Shell[] Begins with those that have been written to in this round.
---@field written integer How many those are.
---@field noted table<table, table<any, true>>? Keeps a long log free of repeats.

---A list of branches, each a list of leaves, in which each shell is followed by its fields.
---@class Point
---@field slots integer
---@field room integer The slots that it may have before those of dropped tables are cleared out.

---@class History
---@field private log Log
---@field private point Point
local History = {}
History.__index = History

local IN_LEAF, IN_BRANCH = 16, 512 -- slots
local SHORT_LOG = 3 * 96
local SHORT_LIST = 8
local SPARE_SLOTS = 64
local NONE = {}

---@param log Log
---@param holder table
---@param key any
---@return boolean
local function is_news(log, holder, key)
  log.noted = log.noted or {}
  local keys = log.noted[holder] or {}
  local noted = keys[key]
  log.noted[holder], keys[key] = keys, true
  return not noted
end

---Sets a field of a hollow table.
---@type Writer
function History.write(target, key, value)
  local shell = metatable_of(target)
  if shell.watched then shell.__index(target) end
  local fields, log = shell.__index, shell.log
  if not log then
    fields[key] = value
    return target
  end
  local before
  if shell.fallback then
    before = rawget(fields, key)
  else
    before = fields[key]
  end
  if value == nil and before == nil then return target end
  fields[key], shell.dirty = value, true
  local size = log.size
  if size < SHORT_LOG or is_news(log, fields, key) then
    log[size + 1], log[size + 2], log[size + 3], log.size = fields, key, before, size + 3
  end
  if shell.round ~= log.round then
    local written = log.written + 1
    shell.round, log.written, log.shells[written] = log.round, written, shell
  end
  return target
end

local HANDLERS = hollow.handlers(History.write)

---@param shell Shell
---@param fields table
local function put(shell, fields)
  shell.__index = fields
  if shell.fallback then setmetatable(fields, shell.fallback) end
end

---As `table.remove`, but two entries in the log however many items it shifts.
---@param list any[]
---@param position integer
function History.remove(list, position)
  local shell = hollow.shell(list)
  if not shell then return table.remove(list, position) end
  local fields, log = shell.__index, shell.log --[[@as Log]]
  local count = #fields
  if count - position <= SHORT_LIST then
    for i = position, count do
      list[i] = fields[i + 1]
    end
    return
  end
  if is_news(log, shell, "__index") then
    list[position] = fields[position] -- which tells the log of the list
    local size = log.size
    log[size + 1], log[size + 2], log[size + 3], log.size = shell, "__index", fields, size + 3
    put(shell, native.copy(fields))
  end
  table.remove(shell.__index, position)
end

---@param log Log
local function undo(log)
  for i = log.size, 3, -3 do
    log[i - 2][log[i - 1]] = log[i]
  end
  log.size, log.written, log.round, log.noted = 0, 0, log.round + 1, nil
end

---@param point Point
---@param shell Shell
---@return boolean
local function has(point, shell)
  local slot = shell.slot
  if not slot or slot >= point.slots then return false end
  local leaf = point[slot // IN_BRANCH + 1][slot % IN_BRANCH // IN_LEAF + 1]
  return leaf[slot % IN_LEAF * 2 + 1] == shell
end

---The child of a new point's node, copied unless it is new too.
---@param node table
---@param old table The same node of the point before.
---@param index integer
---@return table child
---@return table old_child
local function own_child(node, old, index)
  local child, old_child = node[index], old[index]
  if child == old_child then
    child = { unpack(child or NONE) }
    node[index] = child
  end
  return child, old_child or NONE
end

---Gives a new point the present fields of a table, and of all below it that the point lacks.
---@param point Point
---@param old Point
---@param shell Shell
---@param log Log
local function record(point, old, shell, log)
  if not has(point, shell) then
    shell.slot, shell.log, point.slots = point.slots, log, point.slots + 1
  end
  local slot = shell.slot
  local branch, old_branch = own_child(point, old, slot // IN_BRANCH + 1)
  local leaf = own_child(branch, old_branch, slot % IN_BRANCH // IN_LEAF + 1)
  leaf[slot % IN_LEAF * 2 + 1], leaf[slot % IN_LEAF * 2 + 2] = shell, shell.__index
  local children = native.tables_in(shell.__index) or NONE
  for i = 1, #children do
    local below = hollow.shell(children[i]) or hollow.make(children[i], HANDLERS)
    if not has(point, below) then record(point, old, below, log) end
  end
end

local BLANK = { slots = 0, room = -1 }

---@return History
function History.new()
  local log = { size = 0, round = 0, shells = {}, written = 0 }
  return setmetatable({ log = log, point = BLANK }, History)
end

---@param root table All that is to be kept must be reachable from it.
---@return Point
function History:save(root)
  local log, old = self.log, self.point
  local changed, count, versions = log.shells, log.written, {}
  for i = 1, count do
    versions[i] = native.copy(changed[i].__index)
  end
  undo(log)
  for i = 1, count do
    put(changed[i], versions[i])
  end

  if old.slots > old.room then
    old, count = BLANK, 0
  end
  local point = { slots = old.slots, room = old.room, unpack(old) }
  for i = 1, count do
    record(point, old, changed[i], log)
  end
  local top = hollow.shell(root) or hollow.make(root, HANDLERS)
  if not has(point, top) then record(point, old, top, log) end
  if old == BLANK then point.room = point.slots * 3 // 2 + SPARE_SLOTS end
  self.point = point
  return point
end

---@param branch table
---@param old table
---@param first integer The branch's first slot.
local function load_branch(branch, old, first)
  for index = 1, #branch do
    local leaf, old_leaf = branch[index], old[index] or NONE
    for i = 2, leaf ~= old_leaf and #leaf or 0, 2 do
      local fields = leaf[i]
      if fields ~= old_leaf[i] then
        local shell = leaf[i - 1]
        shell.slot = first + (index - 1) * IN_LEAF + i // 2 - 1
        if fields ~= shell.__index then put(shell, fields) end
      end
    end
  end
end

---@param point Point One that this history has saved.
function History:load(point)
  undo(self.log)
  local old = self.point
  if point == old then return end
  for index = 1, #point do
    if point[index] ~= old[index] then
      load_branch(point[index], old[index] or NONE, (index - 1) * IN_BRANCH)
    end
  end
  self.point = point
end

return History
