local bindings = require("screens.bindings")
local navigation = require("screens.navigation")

--- Keeps track of what each seat holds; guest.driver.steering reads that as a move. A lone person
--- has every key and pad; with more, the first has the first set of keys and pad, and so on.
---@class PlayerControls
---@field seats SeatControls[] those that people sit in
local Controls = {}
Controls.__index = Controls

local BOTS = { easy = "Easy bot", normal = "Normal bot", hard = "Hard bot" }
local WITHOUT_KEYS = { pad = "You: left stick", touch = "You: stick or finger" }

---@alias Meaning { move?: Direction, wait?: boolean, action?: string }

---@class SeatControls
---@field number integer
---@field meanings table<Control, Meaning>
---@field pad? integer the only pad that it hears
---@field waiting { source: string, meaning: Meaning, down: boolean }[]
---@field held { source: string, meaning: Meaning }[] oldest first

---@param sets string[]
---@param actions string[]
---@return table<Control, Meaning>
local function meanings_of(sets, actions)
  local meanings = {}
  local function assign(name, meaning)
    for _, set in ipairs(sets) do
      for _, control in ipairs(bindings.controls(set, name)) do
        meanings[control] = meaning
      end
    end
  end
  assign(bindings.WAIT.name, { wait = true })
  for _, move in ipairs(bindings.MOVES) do
    assign(move.name, { move = move.name })
  end
  -- A mode's own action wins a key that a move has too.
  for _, action in ipairs(actions) do
    assign(action, { action = action })
  end
  return meanings
end

---@param people integer[] the numbers of the seats that people sit in
---@param actions string[] the mode's
---@return PlayerControls
function Controls.new(people, actions)
  local seats = {}
  for i, number in ipairs(people) do
    local sets = { "pad", bindings.KEY_SETS[i] }
    if #people == 1 then sets = { "pad", table.unpack(bindings.KEY_SETS) } end
    local meanings, pad = meanings_of(sets, actions), #people > 1 and i or nil
    seats[i] = { number = number, meanings = meanings, pad = pad, waiting = {}, held = {} }
  end
  return setmetatable({ seats = seats }, Controls)
end

---@param event InputEvent
function Controls:handle(event)
  if (event.type ~= "press" and event.type ~= "release") or event.repeated then return end
  for _, seat in ipairs(self.seats) do
    local meaning = seat.meanings[event.control]
    if meaning and (event.pad == 0 or event.pad == (seat.pad or event.pad)) then
      local source = event.control .. event.pad
      table.insert(
        seat.waiting,
        { source = source, meaning = meaning, down = event.type == "press" }
      )
    end
  end
end

--- What each seat is played with, in a few letters.
---@param bots (string|false)[] by seat
---@return Text[]
function Controls:describe(bots)
  local words = {}
  for number, skill in ipairs(bots) do
    words[number] = BOTS[skill] or BOTS.hard
  end
  for i, seat in ipairs(self.seats) do
    local set, arrows = bindings.KEY_SETS[i], true
    for _, move in ipairs(bindings.STRAIGHT) do
      arrows = arrows and (bindings.controls(set, move)[1] or ""):lower() == "key:" .. move
    end
    local keys = arrows and { text = "Arrow keys" }
      or table.concat(bindings.labels(set, bindings.STRAIGHT), " ")
    if #self.seats == 1 then
      words[seat.number] = WITHOUT_KEYS[navigation.device] or { text = "You: {keys}", keys = keys }
    else
      local source = navigation.device == "pad" and "Pad {number} or {keys}" or "{keys}"
      words[seat.number] = { text = source, keys = keys, number = seat.pad }
    end
  end
  return words
end

--- The action that a key or button stands for, if any.
---@param control Control
---@return string?
function Controls:action_of(control)
  for _, seat in ipairs(self.seats) do
    local meaning = seat.meanings[control]
    if meaning and meaning.action then return meaning.action end
  end
  return nil
end

--- Holds or lets go of a direction or an action for the first person, as touch controls do.
---@param source string
---@param meaning Meaning
---@param down boolean
function Controls:simulate(source, meaning, down)
  local seat = self.seats[1]
  if seat then table.insert(seat.waiting, { source = source, meaning = meaning, down = down }) end
end

--- Applies waiting presses and releases, up to the first that would undo one of this same tick. So
--- every tap, however quick, lasts a tick, and two taps of one key have a tick between them.
---@param seat SeatControls
local function advance(seat)
  local changed = {}
  while seat.waiting[1] and not changed[seat.waiting[1].source] do
    local change = table.remove(seat.waiting, 1)
    changed[change.source] = true
    for i = #seat.held, 1, -1 do
      if seat.held[i].source == change.source then table.remove(seat.held, i) end
    end
    if change.down then table.insert(seat.held, change) end
  end
end

--- What each seat holds in this tick.
---@return table<integer, Controls> controls by seat number
function Controls:read()
  local controls = {}
  for _, seat in ipairs(self.seats) do
    advance(seat)
    local moves, actions, wait = {}, {}, nil
    for _, held in ipairs(seat.held) do
      local meaning = held.meaning
      moves[#moves + 1], actions[#actions + 1] = meaning.move, meaning.action
      wait = wait or meaning.wait
    end
    local newest = table.remove(moves)
    controls[seat.number] = {
      direction = newest,
      earlier = moves[1] and moves,
      wait = wait,
      actions = actions[1] and actions,
    }
  end
  return controls
end

return Controls
